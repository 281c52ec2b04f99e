//! Every program hears a gamepad, so the game listens only while its window has the focus.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::game::platform::IS_WEB;

#[derive(SystemParam)]
pub struct Gamepads<'w, 's> {
    connected: Query<'w, 's, &'static Gamepad>,
    windows: Query<'w, 's, &'static Window>,
    had_focus: Local<'s, bool>,
}

impl Gamepads<'_, '_> {
    /// The gamepads whose input counts in this frame.
    pub fn heard(&mut self) -> Vec<&Gamepad> {
        // A browser decides this itself, and the focus may be on the page but not its canvas.
        let has_focus = IS_WEB || self.windows.iter().any(|window| window.focused);
        // The first frame back brings what was pressed while the game slept.
        let listening = std::mem::replace(&mut *self.had_focus, has_focus) && has_focus;
        self.connected.iter().filter(|_| listening).collect()
    }
}
