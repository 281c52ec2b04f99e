//! Notices that the visitor has gone.

use bevy::a11y::ActionRequest;
use bevy::input::keyboard::KeyboardInput;
use bevy::picking::pointer::{PointerAction, PointerInput};
use bevy::prelude::*;

use super::attract::Wake;
use super::gate::STAFF_KEYS;
use super::panel::PANEL;
use super::{EndVisit, Kiosk, is_attracting, is_dark};
use crate::game::board::BoardAnimation;
use crate::game::core::FrameSystems;
use crate::game::core::table::Table;
use crate::game::platform::Awake;
use crate::game::ui::{BODY, Element, Entrance, HUGE, Menu, Menus, Ui, Voice, row};

pub const STILL_PLAYING: Menu = Menu::dialog("still-playing", view);

/// A faulty screen can tap one spot for ever. Beyond this many taps there, it is not a visitor.
const MOST_TAPS_ON_ONE_SPOT: u32 = 30;
const SAME_SPOT: f32 = 4.0;
/// The most quiet seconds for which the operator's panel stays open.
const PANEL_LOCKS: u32 = 45;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Quiet>().add_systems(
        Update,
        count_quiet
            .after(FrameSystems::Input)
            .before(FrameSystems::Act),
    );
}

/// This event needs no observer, since any press dismisses the dialog.
#[derive(Event, Clone)]
struct KeepPlaying;

#[derive(Resource, Default)]
pub struct Quiet {
    seconds: f32,
    last_tap: Vec2,
    taps_there: u32,
    /// The last frame left the exhibit waiting for a visitor.
    was_unattended: bool,
    /// A staff key went down while the exhibit was waiting, and it has been waiting since.
    staff_key_down: bool,
}

impl Quiet {
    /// A staff key wakes the exhibit only as it is let go, since a long press is no visit.
    fn wakes(&mut self, key: &KeyboardInput) -> bool {
        let is_down = key.state.is_pressed();
        if STAFF_KEYS.contains(&key.key_code) {
            std::mem::replace(&mut self.staff_key_down, is_down) && !is_down
        } else {
            is_down
        }
    }

    /// Only a new press counts, so a finger or key that is stuck down keeps nothing awake.
    fn is_alive(&mut self, input: &PointerInput) -> bool {
        if !matches!(input.action, PointerAction::Press(_)) {
            return false;
        }
        if input.location.position.distance(self.last_tap) > SAME_SPOT {
            (self.last_tap, self.taps_there) = (input.location.position, 0);
        }
        self.taps_there = self.taps_there.saturating_add(1);
        self.taps_there <= MOST_TAPS_ON_ONE_SPOT
    }
}

fn count_quiet(
    mut commands: Commands,
    mut pointers: MessageReader<PointerInput>,
    mut keys: MessageReader<KeyboardInput>,
    mut screen_reader: MessageReader<ActionRequest>,
    mut quiet: ResMut<Quiet>,
    mut menus: ResMut<Menus>,
    mut awake: ResMut<Awake>,
    gamepads: Query<&Gamepad>,
    time: Res<Time<Real>>,
    kiosk: Res<Kiosk>,
    table: Res<Table>,
    animation: Res<BoardAnimation>,
) {
    let dark = is_dark(&table, &menus);
    if dark {
        // The watchdog and the opening hours still need a frame now and then.
        awake.doze();
    } else {
        awake.tick();
    }
    let touched = pointers
        .read()
        .filter(|input| quiet.is_alive(input))
        .count()
        > 0;
    let keys = Vec::from_iter(keys.read().filter(|key| !key.repeat));
    let button_pressed = gamepads
        .iter()
        .any(|gamepad| gamepad.get_just_pressed().next().is_some());
    let pressed = button_pressed || keys.iter().any(|key| key.state.is_pressed());
    let asking = menus.shows(STILL_PLAYING);
    let unattended = dark || is_attracting(&table, &menus);
    // The press that closes the PIN pad or the panel starts no visit.
    let is_waiting = std::mem::replace(&mut quiet.was_unattended, unattended) && unattended;
    quiet.staff_key_down &= is_waiting;
    let wakes = is_waiting && (button_pressed || keys.iter().any(|key| quiet.wakes(key)));

    if touched || pressed || screen_reader.read().count() > 0 || unattended {
        quiet.seconds = 0.0;
    } else if menus.is_open() || animation.is_still() && !table.awaits_computer() {
        quiet.seconds += time.delta_secs();
    }
    // Whoever comes next must not find the panel open.
    if menus.holds(PANEL) && quiet.seconds >= kiosk.config.idle.min(PANEL_LOCKS) as f32 {
        return commands.trigger(EndVisit);
    }
    let Some(left) = seconds_left(&quiet, &kiosk) else {
        if asking {
            menus.close_top();
        } else if wakes {
            commands.trigger(Wake);
        }
        return;
    };
    if left <= 0.0 {
        commands.trigger(EndVisit);
    } else if !asking {
        menus.open(STILL_PLAYING);
    }
}

/// `None` until the countdown begins.
fn seconds_left(quiet: &Quiet, kiosk: &Kiosk) -> Option<f32> {
    let overdue = quiet.seconds - kiosk.config.idle as f32;
    (overdue >= 0.0).then_some(kiosk.config.countdown as f32 - overdue)
}

fn view(ui: &Ui, _: usize) -> Element {
    let left = seconds_left(ui.get(), ui.get()).unwrap_or(0.0).ceil() as u32;
    let how = match ui.get::<Kiosk>().config.touch {
        true => "touch-to-go-on",
        false => "press-to-go-on",
    };
    let count = ui
        .line(left.to_string(), HUGE, ui.color(|p| p.on_panel))
        .heavy();
    ui.dialog().at_most(440.0).children([
        ui.heading("still-playing").centred(),
        row()
            .child(count.enter_on(Entrance::Pulse, left))
            .voice(Voice::Quiet),
        ui.text(how, BODY).centred(),
        // The button keeps Enter from pressing a button outside the dialog as well.
        ui.button("keep-playing", KeepPlaying).main(true).pill(),
    ])
}
