//! What is played, and how.

use clap::ValueEnum;

use super::{CurrentTournament, change};
use crate::game::core::localization::Phrase;
use crate::game::menus::{name_of_match, name_of_time_control, time_control_fields};
use crate::game::ui::{Element, Menu, Ui};
use crate::record::Series;
use crate::rules::Variant;
use crate::tournament::{FEWEST_ENTRANTS, System};

pub const TERMS: Menu = Menu::new("tournament-terms", view);

pub fn summary(ui: &Ui) -> Phrase {
    let current = ui.get::<CurrentTournament>();
    let count = current.entrants.len();
    let parts = [
        (count > 0).then(|| Phrase::new("entrants-count").count(count)),
        Some(Phrase::of("system", current.system)),
        (count >= FEWEST_ENTRANTS).then(|| Phrase::new("rounds-count").count(current.rounds())),
        Some(Phrase::of("game", current.game)),
        current
            .clock
            .clock()
            .map(|_| name_of_time_control(current.clock)),
    ];
    ui.list(parts.into_iter().flatten())
}

fn view(ui: &Ui, _: usize) -> Element {
    let current = ui.get::<CurrentTournament>();
    let lengths = Vec::from_iter([None].into_iter().chain(Series::LENGTHS.map(Some)));
    let cells = [
        ui.cycler(
            "system",
            System::value_variants(),
            current.system,
            |system| Phrase::of("system", system),
            |system| change(current, move |it| it.system = system),
        ),
        ui.cycler(
            "match-length",
            &lengths,
            current.match_length,
            |length| length.map_or("single-game".into(), name_of_match),
            |length| change(current, move |it| it.match_length = length),
        ),
        ui.cycler(
            "choose-game",
            &Variant::ALL,
            current.game,
            |game| Phrase::of("game", game),
            |game| change(current, move |it| (it.game, it.stones) = (game, None)),
        ),
        ui.cycler(
            "stones",
            &Vec::from_iter(current.game.facts().stones.clone()),
            current.rules().stones(),
            |stones| Phrase::verbatim(stones.to_string()),
            |stones| change(current, move |it| it.stones = Some(stones)),
        ),
    ];
    let labels = ["minutes-each".into(), "increment-each".into()];
    let clock = time_control_fields(ui, labels, current.clock, |clock| {
        change(current, move |it| it.clock = clock)
    });
    ui.card("tournament-terms", Vec::new())
        .child(ui.cells(cells.into_iter().chain(clock)))
}
