//! The animations with which an element appears.

use std::f32::consts::PI;

use bevy::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Entrance {
    Fade,
    /// Fades in while moving up into place.
    Rise,
    /// Fades in while sliding from the right, or for a negative direction from the left.
    Slide(f32),
    /// Grows from nothing.
    Pop,
    /// Swells for a moment, only when its number changes.
    Pulse,
    Shake,
    /// Moves down and up a few times, as a finger taps.
    Beckon,
}

impl Entrance {
    /// Moves `transform` as at `age` seconds, and returns the opacity. `None` once it is over.
    pub(super) fn play(self, age: f32, transform: &mut UiTransform) -> Option<f32> {
        let length = match self {
            Self::Beckon => 4.0,
            Self::Shake => 0.4,
            _ => 0.24,
        };
        let progress = (age / length).min(1.0);
        if progress == 1.0 {
            return None;
        }
        let eased = EaseFunction::CubicOut.sample_clamped(progress);
        match self {
            Self::Fade => return Some(eased),
            Self::Rise => {
                transform.translation.y = px(28.0 * (1.0 - eased));
                return Some(eased);
            }
            Self::Slide(direction) => {
                transform.translation.x = px(64.0 * direction * (1.0 - eased));
                return Some(eased);
            }
            Self::Pop => {
                transform.scale *= 0.4.lerp(1.0, EaseFunction::BackOut.sample_clamped(progress))
            }
            Self::Pulse => transform.scale *= 1.0 + 0.32 * (progress * PI).sin(),
            Self::Shake => {
                transform.translation.x = px(7.0 * (1.0 - progress) * (progress * 5.0 * PI).sin())
            }
            Self::Beckon => transform.translation.y = px(9.0 * (progress * 5.0 * PI).sin().powi(2)),
        }
        Some(1.0)
    }
}
