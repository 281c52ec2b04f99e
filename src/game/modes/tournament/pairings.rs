//! Who meets whom in each round, with the scores so far.

use bevy::prelude::*;

use super::CurrentTournament;
use super::cards::{GAP, name, shelf};
use super::score_sheet::OpenSheet;
use crate::art::Icon;
use crate::game::core::localization::Phrase;
use crate::game::ui::{BODY, Element, Menu, SMALL, TARGET, Ui, row};
use crate::tournament::{Pairing, System};

pub const PAIRINGS: Menu = Menu::new("pairings", view);
const CAPTION: f32 = 40.0;

pub fn title_of_round(ui: &Ui, round: usize) -> Phrase {
    let current = ui.get::<CurrentTournament>();
    match current.system == System::Knockout && round == current.rounds() {
        true => "round-final".into(),
        false => Phrase::new("round-of")
            .count(round)
            .number("rounds", current.rounds()),
    }
}

/// Each page holds pairings of one round only.
fn pages(ui: &Ui) -> Vec<Vec<Pairing>> {
    let rows = ((ui.card_room().y - CAPTION) / (TARGET + GAP)) as usize;
    let per_page = rows * if ui.layout.upright { 1 } else { 2 };
    let pairings = ui.get::<CurrentTournament>().pairings();
    let rounds = pairings.chunk_by(|one, next| one.round == next.round);
    (rounds.flat_map(|round| round.chunks(per_page).map(Vec::from))).collect()
}

pub fn page_of(ui: &Ui, pairing: &Pairing) -> usize {
    pages(ui)
        .iter()
        .position(|page| page.contains(pairing))
        .unwrap_or(0)
}

fn view(ui: &Ui, page: usize) -> Element {
    let (pages, room) = (pages(ui), ui.card_room());
    let page = page.min(pages.len().saturating_sub(1));
    let pairings = pages.get(page).map_or(&[][..], Vec::as_slice);
    let round = pairings.first().map_or(1, |pairing| pairing.round);
    let most = pages.iter().map(Vec::len).max().unwrap_or(0);
    let rows = most.div_ceil(if ui.layout.upright { 1 } else { 2 });
    let words = ui.list(
        resting(ui, round)
            .into_iter()
            .chain(["pairings-how".into()]),
    );
    ui.card(title_of_round(ui, round), ui.pager(page, pages.len()))
        .children([
            shelf(rows as f32 * (TARGET + GAP) - GAP)
                .child(ui.cells(pairings.iter().map(|it| pairing(ui, *it)))),
            shelf(CAPTION).child(ui.text(
                words,
                SMALL,
                ui.color(|p| p.muted),
                room.with_y(CAPTION),
            )),
        ])
}

fn resting(ui: &Ui, round: usize) -> Option<Phrase> {
    let current = ui.get::<CurrentTournament>();
    let pairings = current.pairings();
    let plays = |entrant| {
        pairings
            .iter()
            .any(|it| it.round == round && it.players.contains(&entrant))
    };
    let resting = Vec::from_iter((0..current.entrants.len()).filter(|&entrant| !plays(entrant)));
    match current.system {
        System::AllPlayAll => {
            Some(Phrase::new("sits-out").with("name", name(ui, *resting.first()?)))
        }
        System::Knockout if round > 1 || resting.is_empty() => None,
        System::Knockout => Some(Phrase::new("byes").count(resting.len())),
    }
}

fn pairing(ui: &Ui, pairing: Pairing) -> Element {
    let current = ui.get::<CurrentTournament>();
    let [first, second] = pairing.players.map(|entrant| name(ui, entrant));
    let score = current
        .score(&pairing)
        .map(|[first, second]| format!("{first}–{second}"));
    let label = Phrase::new("spoken-pairing")
        .with("first", first)
        .with("second", second);
    let label = ui.list(
        [label]
            .into_iter()
            .chain(score.as_ref().map(Phrase::verbatim)),
    );
    let button = ui
        .button(label, OpenSheet(pairing))
        .id(format!("bout-{}", pairing.key()));
    let side = vec2((ui.cell_width() - 84.0) / 2.0, TARGET - 4.0);
    let [first, second] = pairing.players.map(|entrant| {
        let color = ui.color(|p| {
            if current.winner(&pairing) == Some(entrant) {
                p.accent
            } else {
                p.on_panel
            }
        });
        row()
            .size(side)
            .child(ui.name(name(ui, entrant), BODY, color, side).heavy())
    });
    let middle = match score {
        Some(score) => ui.text(
            Phrase::verbatim(score),
            BODY,
            button.ink(),
            side.with_x(66.0),
        ),
        None if current.is_open(&pairing) => ui.icon(Icon::Pencil, 20.0, button.ink()),
        None => ui.icon(Icon::Exit, 20.0, button.ink()),
    };
    let parts = [first, row().width(68.0).child(middle.heavy()), second];
    button.shell(
        row().size(vec2(ui.cell_width(), TARGET)).children(parts),
        16.0,
    )
}
