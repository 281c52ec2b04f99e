//! Ctrl+C and Ctrl+V, or the same with Command.

use bevy::input::keyboard::Key;
use bevy::prelude::*;

use super::keystrokes::Keystrokes;
use crate::game::core::{Allowed, FrameSystems};
use crate::game::platform::{IS_WEB, Paste};
use crate::game::ui::Menus;

pub(super) fn plugin(app: &mut App) {
    // In a page, these keys belong to the browser.
    if !IS_WEB {
        app.add_systems(Update, read_keys.in_set(FrameSystems::Input));
    }
}

/// The player pressed the copy key. A mode observes this if it has a game that is worth copying.
#[derive(Event)]
pub struct CopyPressed;

fn read_keys(
    mut commands: Commands,
    mut keystrokes: Keystrokes,
    allowed: Res<Allowed>,
    menus: Res<Menus>,
) {
    let wanted = allowed.files
        && menus
            .top()
            .is_none_or(|menu| !menu.takes_text || menu.takes_files);
    for stroke in keystrokes.read() {
        if let Key::Character(letter) = &stroke.key.logical_key
            && wanted
            && stroke.control
            && !stroke.key.repeat
        {
            match letter.as_str() {
                "c" | "C" => commands.trigger(CopyPressed),
                "v" | "V" => commands.trigger(Paste),
                _ => {}
            }
        }
    }
}
