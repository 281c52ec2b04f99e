//! Frames are drawn only while something changes.

use std::sync::OnceLock;

use std::time::Duration;

use bevy::a11y::AccessibilityRequested;
use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent};
use winit::event_loop::EventLoopProxy;

/// The longest sleep. Linux and browsers wake the game for a new gamepad; elsewhere only a frame
/// finds one.
const SLEEP: Duration = match cfg!(target_os = "linux") || super::IS_WEB {
    true => Duration::from_secs(60),
    false => Duration::from_secs(1),
};
const DOZE: Duration = Duration::from_secs(8);
const TICK: Duration = Duration::from_millis(250);
/// Gamepads and screen readers cannot wake the event loop, so they are polled.
const POLL: Duration = Duration::from_millis(50);
/// Layout and text can take this many frames to reach the screen.
const SETTLING_FRAMES: u8 = 3;

static EVENT_LOOP: OnceLock<EventLoopProxy<WinitUserEvent>> = OnceLock::new();

pub(super) fn plugin(app: &mut App) {
    EVENT_LOOP.get_or_init(|| (**app.world().resource::<EventLoopProxyWrapper>()).clone());
    app.add_systems(Last, plan_next_frame);
}

/// Whatever is in motion says so here, every frame.
#[derive(Resource)]
pub struct Awake {
    frames: u8,
    /// The longest that the game may sleep after this frame.
    patience: Duration,
}

impl Default for Awake {
    fn default() -> Self {
        Self {
            frames: SETTLING_FRAMES,
            patience: SLEEP,
        }
    }
}

impl Awake {
    pub fn request_redraw(&mut self) {
        self.frames = SETTLING_FRAMES;
    }

    /// Nothing moves, but a clock is running that needs a few frames a second.
    pub fn tick(&mut self) {
        self.patience = TICK;
    }

    /// Something waits on the time, and can be seconds late.
    pub fn doze(&mut self) {
        self.patience = self.patience.min(DOZE);
    }

    pub fn request_redraw_if(&mut self, in_motion: bool) {
        if in_motion {
            self.request_redraw();
        }
    }
}

/// Asks for a frame, from any thread.
pub fn wake() {
    if let Some(event_loop) = EVENT_LOOP.get() {
        // Sending fails only once the window has closed.
        event_loop.send_event(WinitUserEvent::WakeUp).ok();
    }
}

fn plan_next_frame(
    mut awake: ResMut<Awake>,
    mut winit: ResMut<WinitSettings>,
    screen_reader: Res<AccessibilityRequested>,
    gamepads: Query<(), With<Gamepad>>,
    windows: Query<&Window>,
) {
    awake.frames = awake.frames.saturating_sub(1);
    let patience = std::mem::replace(&mut awake.patience, SLEEP);
    let has_focus = super::IS_WEB || windows.iter().any(|window| window.focused);
    // In a page, screen readers do wake the game.
    let polling = screen_reader.get() && !super::IS_WEB || has_focus && !gamepads.is_empty();
    let mode = match awake.frames {
        0 if polling => UpdateMode::reactive_low_power(POLL),
        0 => UpdateMode::reactive_low_power(patience),
        _ => UpdateMode::Continuous,
    };
    *winit = WinitSettings {
        focused_mode: mode,
        unfocused_mode: mode,
    };
}
