//! What is played, and how.

use clap::ValueEnum;

use super::{Held, change};
use crate::game::core::localization::Phrase;
use crate::game::menus::{allowance_fields, name_of_allowance, name_of_match};
use crate::game::ui::{Element, Menu, Ui};
use crate::record::Series;
use crate::rules::Variant;
use crate::tournament::{FEWEST_ENTRANTS, System};

pub const TERMS: Menu = Menu::new("tournament-terms", view);

pub fn summary(ui: &Ui) -> Phrase {
    let held = ui.get::<Held>();
    let count = held.entrants.len();
    let parts = [
        (count > 0).then(|| Phrase::new("entrants-count").count(count)),
        Some(Phrase::of("system", held.system)),
        (count >= FEWEST_ENTRANTS).then(|| Phrase::new("rounds-count").count(held.rounds())),
        Some(Phrase::of("game", held.game)),
        held.clock.clock().map(|_| name_of_allowance(held.clock)),
    ];
    ui.list(parts.into_iter().flatten())
}

fn view(ui: &Ui, _: usize) -> Element {
    let held = ui.get::<Held>();
    let lengths = Vec::from_iter([None].into_iter().chain(Series::LENGTHS.map(Some)));
    let cells = [
        ui.cycler(
            "system",
            System::value_variants(),
            held.system,
            |system| Phrase::of("system", system),
            |system| change(held, move |it| it.system = system),
        ),
        ui.cycler(
            "match-length",
            &lengths,
            held.match_length,
            |length| length.map_or("single-game".into(), name_of_match),
            |length| change(held, move |it| it.match_length = length),
        ),
        ui.cycler(
            "choose-game",
            &Variant::ALL,
            held.game,
            |game| Phrase::of("game", game),
            |game| change(held, move |it| (it.game, it.stones) = (game, None)),
        ),
        ui.cycler(
            "stones",
            &Vec::from_iter(held.game.facts().stones.clone()),
            held.rules().stones(),
            |stones| Phrase::verbatim(stones.to_string()),
            |stones| change(held, move |it| it.stones = Some(stones)),
        ),
    ];
    let labels = ["minutes-each".into(), "increment-each".into()];
    let clock = allowance_fields(ui, labels, held.clock, |clock| {
        change(held, move |it| it.clock = clock)
    });
    ui.card("tournament-terms", Vec::new())
        .child(ui.cells(cells.into_iter().chain(clock)))
}
