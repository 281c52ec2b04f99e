//! The exhibit's dealings with the machine: the watchdog, the screen and the cursor.

#[cfg(target_os = "linux")]
mod linux;

use std::time::Duration;

use bevy::picking::pointer::PointerInput;
use bevy::prelude::*;
use bevy::window::{CursorOptions, PrimaryWindow};

use super::{Kiosk, config};

/// A touch also moves the mouse cursor on some systems, so the cursor stays hidden this long after.
const AFTER_TOUCH: Duration = Duration::from_secs(2);

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, offer_template)
        .add_systems(Update, show_cursor_for_mice);
    #[cfg(target_os = "linux")]
    app.add_plugins(linux::plugin);
}

fn offer_template(kiosk: Res<Kiosk>) {
    if let Err(error) = config::offer_template(&kiosk.folders.data) {
        warn!("kiosk.toml cannot be written: {error}");
    }
}

fn show_cursor_for_mice(
    time: Res<Time<Real>>,
    mut inputs: MessageReader<PointerInput>,
    mut cursor: Single<&mut CursorOptions, With<PrimaryWindow>>,
    mut mouse_in_use: Local<bool>,
    mut hidden_until: Local<Duration>,
) {
    for input in inputs.read() {
        if input.pointer_id.is_touch() {
            *hidden_until = time.elapsed() + AFTER_TOUCH;
        }
        *mouse_in_use = time.elapsed() > (*hidden_until).max(AFTER_TOUCH);
    }
    cursor
        .reborrow()
        .map_unchanged(|cursor| &mut cursor.visible)
        .set_if_neq(*mouse_in_use);
}
