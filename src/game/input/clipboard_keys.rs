//! Ctrl+C and Ctrl+V, or the same with Command.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;

use crate::game::core::{Allowed, FrameSystems};
use crate::game::platform::{IS_WEB, PasteGame};
use crate::game::ui::Menus;

pub(super) fn plugin(app: &mut App) {
    // In a page they belong to the browser.
    if !IS_WEB {
        app.add_systems(Update, read_keys.in_set(FrameSystems::Input));
    }
}

/// For a mode to observe, if it has a game that is worth copying.
#[derive(Event)]
pub struct CopyPressed;

fn read_keys(
    mut commands: Commands,
    mut keys: MessageReader<KeyboardInput>,
    held: Res<ButtonInput<KeyCode>>,
    allowed: Res<Allowed>,
    menus: Res<Menus>,
) {
    use KeyCode::{ControlLeft, ControlRight, SuperLeft, SuperRight};
    let modifiers = [ControlLeft, ControlRight, SuperLeft, SuperRight];
    // A quick chord can begin and end within one frame.
    let chord = held.any_pressed(modifiers) || held.any_just_released(modifiers);
    let wanted = chord && allowed.files && menus.top().is_none_or(|menu| !menu.takes_text);
    for key in keys.read().filter(|key| key.state.is_pressed()) {
        if let Key::Character(letter) = &key.logical_key
            && wanted
            && !key.repeat
        {
            match letter.as_str() {
                "c" | "C" => commands.trigger(CopyPressed),
                "v" | "V" => commands.trigger(PasteGame),
                _ => {}
            }
        }
    }
}
