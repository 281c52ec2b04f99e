//! The window's size, icon and fullscreen mode.

use bevy::ecs::system::NonSendMarker;
use bevy::platform::time::Instant;
use bevy::prelude::*;
use bevy::window::{
    Monitor, OnMonitor, PrimaryWindow, WindowCreated, WindowFocused, WindowMode, WindowOccluded,
};
use bevy::winit::WINIT_WINDOWS;

use crate::art;
use crate::game::platform::{Awake, Presentation, WindowHidden};

/// Weston ignores a request for fullscreen until the window has been drawn without it.
const FRAMES_BEFORE_REGAINING: u8 = 4;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(outlive_monitor).add_systems(
        PostUpdate,
        (
            set_icon,
            report_hiding,
            regain_fullscreen,
            follow_fullscreen.run_if(resource_changed::<Presentation>),
        )
            .chain(),
    );
}

pub fn describe(size: UVec2) -> Window {
    Window {
        name: Some("mancala".into()),
        resolution: size.into(),
        resize_constraints: WindowResizeConstraints {
            min_width: 240.0,
            min_height: 240.0,
            ..default()
        },
        ..default()
    }
}

fn set_icon(mut created: MessageReader<WindowCreated>, _main_thread: NonSendMarker) {
    for event in created.read() {
        let picture = art::app_icon(128);
        let icon = winit::window::Icon::from_rgba(picture.rgba, picture.width, picture.height);
        WINIT_WINDOWS.with_borrow(|windows| {
            if let Some(window) = windows.get_window(event.window) {
                window.set_window_icon(icon.ok());
            }
        });
    }
}

/// Windows and Wayland never report a window as covered, so losing the focus counts as well.
fn report_hiding(
    mut occlusions: MessageReader<WindowOccluded>,
    mut focus_changes: MessageReader<WindowFocused>,
    mut has_focus: Local<bool>,
    mut commands: Commands,
) {
    let is_covered = occlusions.read().last().is_some_and(|it| it.occluded);
    // X11 reports a new window as unfocused, though it has lost nothing.
    let is_left = (focus_changes.read().last())
        .is_some_and(|it| std::mem::replace(&mut *has_focus, it.focused) && !it.focused);
    if is_covered || is_left {
        commands.trigger(WindowHidden(Instant::now()));
    }
}

/// Bevy 0.19 despawns a window with the monitor that it is linked to (bevy#24867).
fn outlive_monitor(link: On<Insert, OnMonitor>, mut commands: Commands) {
    commands.entity(link.entity).try_remove::<OnMonitor>();
}

/// A compositor ends fullscreen when the monitor goes, and Bevy does not notice.
fn regain_fullscreen(
    added: Query<(), Added<Monitor>>,
    mut removed: RemovedComponents<Monitor>,
    window: Single<(Entity, &Window), With<PrimaryWindow>>,
    mut frames_left: Local<Option<u8>>,
    mut awake: ResMut<Awake>,
    _main_thread: NonSendMarker,
) {
    let (entity, window) = *window;
    let monitors_changed = removed.read().count() > 0 || !added.is_empty();
    *frames_left = match window.mode {
        WindowMode::Windowed => None,
        _ if monitors_changed => Some(FRAMES_BEFORE_REGAINING),
        _ => frames_left.and_then(|frames| frames.checked_sub(1)),
    };
    awake.request_redraw_if(frames_left.is_some());
    if *frames_left == Some(0) {
        WINIT_WINDOWS.with_borrow(|windows| {
            if let Some(window) = windows.get_window(entity) {
                window.set_fullscreen(Some(winit::window::Fullscreen::Borderless(None)));
            }
        });
    }
}

fn follow_fullscreen(
    presentation: Res<Presentation>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
) {
    // Weston centres a fullscreen window together with the frame that it had before.
    window.decorations = !(presentation.fullscreen && cfg!(target_os = "linux"));
    window.mode = if presentation.fullscreen {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    };
}
