//! The terms that a game and a tournament share: the clock, and the length of a match.

use crate::game::core::localization::Phrase;
use crate::game::ui::{Element, Ui, UiEvent};
use crate::record::{Allowance, Series};

pub fn name_of_match(length: u8) -> Phrase {
    match Series::first_of(length).adds_stones() {
        true => Phrase::new("match-by-stones"),
        false => Phrase::new("match-by-games").count(length),
    }
}

pub fn name_of_allowance(allowance: Allowance) -> Phrase {
    match allowance.minutes {
        0 => "no-clock".into(),
        minutes => Phrase::new("allowance")
            .number("minutes", minutes)
            .number("seconds", allowance.increment),
    }
}

/// Its minutes and its increment, under these labels.
pub fn allowance_fields<E: UiEvent>(
    ui: &Ui,
    [minutes, increment]: [Phrase; 2],
    allowance: Allowance,
    set: impl Fn(Allowance) -> E,
) -> [Element; 2] {
    [
        ui.cycler(
            minutes,
            &Allowance::MINUTES,
            allowance.minutes,
            |minutes| match minutes {
                0 => "no-clock".into(),
                _ => Phrase::new("in-minutes").count(minutes),
            },
            |minutes| set(Allowance::new(minutes, allowance.increment)),
        ),
        ui.cycler(
            increment,
            &Allowance::INCREMENTS,
            allowance.increment,
            |seconds| Phrase::new("in-seconds").count(seconds),
            |seconds| set(Allowance::new(allowance.minutes, seconds)),
        ),
    ]
}
