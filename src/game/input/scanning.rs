//! Playing with two keys: one steps through whatever can be pressed, and the other presses it.

use bevy::input_focus::InputFocus;
use bevy::prelude::*;

use super::{focus, is_playable};
use crate::game::ui::{Control, Controls};

/// While this resource exists, a keypad's signs and these switches step and press.
#[derive(Resource, Default)]
pub struct Scanning {
    /// The switch that steps, and the switch that presses.
    pub switches: Option<[Switch; 2]>,
}

/// The keys that switch boxes send.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Switch {
    Space,
    #[value(alias = "return")]
    Enter,
    Tab,
    Left,
    Right,
    Up,
    Down,
    #[value(name = "1")]
    One,
    #[value(name = "2")]
    Two,
    #[value(name = "3")]
    Three,
    #[value(name = "4")]
    Four,
}

impl Switch {
    pub(super) fn of(code: KeyCode) -> Option<Self> {
        use KeyCode::*;
        Some(match code {
            Space => Self::Space,
            Enter | NumpadEnter => Self::Enter,
            Tab => Self::Tab,
            ArrowLeft => Self::Left,
            ArrowRight => Self::Right,
            ArrowUp => Self::Up,
            ArrowDown => Self::Down,
            Digit1 | Numpad1 => Self::One,
            Digit2 | Numpad2 => Self::Two,
            Digit3 | Numpad3 => Self::Three,
            Digit4 | Numpad4 => Self::Four,
            _ => return None,
        })
    }
}

/// Every press is an effort, so unlike Tab this passes over whatever would do nothing.
pub(super) fn step(world: &mut World, backwards: bool) {
    if !focus::reveal(world) {
        return;
    }
    let mut controls = world.resource::<Controls>().0.clone();
    if backwards {
        controls.reverse();
    }
    let focused = world.resource::<InputFocus>().get();
    let place = controls.iter().position(|&entity| Some(entity) == focused);
    controls.rotate_left(place.map_or(0, |place| place + 1));
    let is_useful = |control: &Control| {
        control.enabled && (control.main || control.bowl().is_none_or(|it| is_playable(world, it)))
    };
    let next = controls
        .into_iter()
        .find(|&entity| world.get::<Control>(entity).is_some_and(is_useful));
    if let Some(next) = next {
        focus::move_to(world, next);
    }
}
