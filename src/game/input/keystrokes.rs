//! Key presses, each with the modifiers that were down at that moment.

use bevy::ecs::system::SystemParam;
use bevy::input::keyboard::KeyboardInput;
use bevy::prelude::*;

pub struct Keystroke {
    pub key: KeyboardInput,
    pub shift: bool,
    /// Whether Control or Command is down.
    pub control: bool,
    /// Whether the left Alt is down. The right Alt types letters on many layouts.
    pub alt: bool,
}

/// `ButtonInput` tells only how a frame ended, and a slow frame can hold a plain key and a chord.
#[derive(SystemParam)]
pub struct Keystrokes<'w, 's> {
    keys: MessageReader<'w, 's, KeyboardInput>,
    held_now: Res<'w, ButtonInput<KeyCode>>,
    held_before: Local<'s, Vec<KeyCode>>,
}

impl Keystrokes<'_, '_> {
    /// Returns this frame's keystrokes. Call it in every frame, or a modifier's change is missed.
    pub fn read(&mut self) -> Vec<Keystroke> {
        use KeyCode::*;
        let held_now = self.held_now.get_pressed().copied().collect();
        let mut held = std::mem::replace(&mut *self.held_before, held_now);
        let mut strokes = Vec::new();
        for key in self.keys.read() {
            held.retain(|&code| code != key.key_code);
            if key.state.is_pressed() {
                let any_held = |codes: &[KeyCode]| codes.iter().any(|code| held.contains(code));
                strokes.push(Keystroke {
                    key: key.clone(),
                    shift: any_held(&[ShiftLeft, ShiftRight]),
                    control: any_held(&[ControlLeft, ControlRight, SuperLeft, SuperRight]),
                    alt: any_held(&[AltLeft]),
                });
                held.push(key.key_code);
            }
        }
        strokes
    }
}
