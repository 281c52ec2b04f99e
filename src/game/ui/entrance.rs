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
    /// Hops into place from this far away.
    Walk(Vec2),
    /// Waits for some seconds, tumbles down by some points, and is then gone.
    Fall {
        delay: f32,
        distance: f32,
    },
}

impl Entrance {
    /// The opacity once the animation is over.
    pub(super) fn final_opacity(self) -> f32 {
        f32::from(!matches!(self, Self::Fall { .. }))
    }

    /// Moves `transform` as at `age` seconds, and returns the opacity. `None` once it is over.
    pub(super) fn play(self, age: f32, transform: &mut UiTransform) -> Option<f32> {
        let length = match self {
            Self::Beckon => 4.0,
            Self::Shake => 0.4,
            Self::Walk(_) => 1.1,
            Self::Fall { delay, .. } => delay + 2.0,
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
            Self::Walk(from) => {
                let walked = ((progress - 0.25) / 0.75).max(0.0);
                let at = from * (1.0 - walked) - Vec2::Y * 16.0 * (walked * 3.0 * PI).sin().abs();
                transform.translation = Val2::px(at.x, at.y);
            }
            Self::Fall { delay, distance } => {
                let fallen = ((age - delay) / 2.0).max(0.0);
                let sway = 24.0 * (fallen * 7.0 + delay * 40.0).sin();
                transform.translation = Val2::px(sway, distance * fallen * (0.5 + 0.5 * fallen));
                transform.rotation = Rot2::radians(fallen * 9.0 + delay * 30.0);
                return Some((fallen * 20.0).min(4.0 * (1.0 - fallen)).min(1.0));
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
