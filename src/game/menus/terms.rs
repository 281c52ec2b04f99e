//! The options that a game and a tournament share: the game, the time control, and the length of a match.

use crate::game::core::localization::Phrase;
use crate::game::ui::{Element, Ui, UiEvent};
use crate::record::{Series, TimeControl};
use crate::rules::Rules;

/// The game's name, with its number of stones if that is unusual.
pub fn name_of_game(rules: Rules) -> Phrase {
    let name = Phrase::of("game", rules.variant());
    match rules.stones() == rules.facts().usual_stones {
        true => name,
        false => Phrase::new("game-with-stones")
            .with("game", name)
            .count(rules.stones()),
    }
}

pub fn name_of_match(length: u8) -> Phrase {
    if Series::first_of(length).adds_stones() {
        Phrase::new("match-by-stones")
    } else {
        Phrase::new("match-by-games").count(length)
    }
}

pub fn name_of_time_control(time_control: TimeControl) -> Phrase {
    match time_control.minutes {
        0 => "no-clock".into(),
        minutes => Phrase::new("allowance")
            .number("minutes", minutes)
            .number("seconds", time_control.increment),
    }
}

/// The fields for a time control's minutes and increment, under these labels.
pub fn time_control_fields<E: UiEvent>(
    ui: &Ui,
    [minutes, increment]: [Phrase; 2],
    time_control: TimeControl,
    set: impl Fn(TimeControl) -> E,
) -> [Element; 2] {
    [
        ui.cycler(
            minutes,
            &TimeControl::MINUTES,
            time_control.minutes,
            |minutes| match minutes {
                0 => "no-clock".into(),
                _ => Phrase::new("in-minutes").count(minutes),
            },
            |minutes| set(TimeControl::new(minutes, time_control.increment)),
        ),
        ui.cycler(
            increment,
            &TimeControl::INCREMENTS,
            time_control.increment,
            |seconds| Phrase::new("in-seconds").count(seconds),
            |seconds| set(TimeControl::new(time_control.minutes, seconds)),
        ),
    ]
}
