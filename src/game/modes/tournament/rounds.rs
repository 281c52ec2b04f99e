//! Who meets whom in each round, as a list or as a knockout's bracket.

use bevy::prelude::*;

use super::boards::byes;
use super::score_sheet::OpenSheet;
use super::scoring::pair;
use super::shown::{Shown, name, short_name, title_of_round};
use crate::art::Icon;
use crate::game::core::localization::Phrase;
use crate::game::ui::{
    BODY, Element, List, Menu, PAGE_BODY, ROW_RADIUS, ShowItem, Ui, grid, row, stack,
};
use crate::tournament::{Bout, Slot, Tie, Verdict};

/// The item is the round, counted from 1.
pub const ROUNDS: Menu = Menu::page("pairings", view);

const ROW: f32 = 64.0;
/// The width of the lines that join a bracket's ties.
const JOINT: f32 = 14.0;

fn view(ui: &Ui, round: usize) -> Element {
    let overview = &ui.get::<Shown>().overview;
    let round = round.clamp(1, overview.rounds.len().max(1));
    let turn = |label, icon, to: usize| {
        let button = ui.button(label, ShowItem(to)).icon(icon);
        button
            .enabled((1..=overview.rounds.len()).contains(&to))
            .round()
    };
    let turns = [
        turn("round-previous", Icon::Previous, round - 1),
        turn("round-next", Icon::Next, round + 1),
    ];
    let page = ui
        .page(title_of_round(ui, round))
        .tools(turns)
        .child(ui.caption("pairings-how"));
    if let Some(rounds) = overview
        .bracket
        .get(round - 1..)
        .filter(|rounds| !rounds.is_empty())
    {
        return page
            .child(bracket(
                ui,
                &rounds[..rounds.len().min(ui.columns(210.0))],
                round,
            ))
            .build();
    }
    let bouts = overview
        .rounds
        .get(round - 1)
        .map_or(&[][..], |round| &round.bouts);
    let shape = List {
        above: 160.0,
        ..List::new(bouts.len(), ui.columns(290.0), ROW)
    };
    let list = match bouts.is_empty() {
        true => ui.empty_state(Icon::History, "round-not-drawn"),
        false => ui.list(PAGE_BODY, shape, |index| {
            bout_button(ui, bouts[index], name)
        }),
    };
    page.children(byes(ui, round).map(|byes| ui.text(byes, BODY)))
        .child(list)
        .build()
}

fn line(ui: &Ui, words: Phrase, color: Color, end: Option<Element>) -> Element {
    row()
        .gap(6.0)
        .child(ui.text(words, BODY).heavy().ink(color).share(1.0))
        .children(end)
}

fn bout_button(ui: &Ui, bout: Bout, name: fn(&Ui, usize) -> Phrase) -> Element {
    let marks = [0, 1].map(
        |seat| match (bout.verdict.and_then(Verdict::score), bout.winner) {
            (Some(score), _) => score[seat].to_string(),
            (None, Some(winner)) => u8::from(winner == bout.pairing.players[seat]).to_string(),
            (None, None) => String::from(if bout.is_drawn() { "½" } else { "" }),
        },
    );
    let score = (!marks[0].is_empty()).then(|| Phrase::verbatim(marks.join("–")));
    let label = ui.joined([pair(ui, bout.pairing)].into_iter().chain(score));
    let lines = bout
        .pairing
        .players
        .into_iter()
        .zip(marks)
        .map(|(entrant, mark)| {
            let color = ui.color(|p| {
                if bout.winner == Some(entrant) {
                    p.accent
                } else {
                    p.on_panel
                }
            });
            line(
                ui,
                name(ui, entrant),
                color,
                Some(ui.line(mark, BODY, color).heavy()),
            )
        });
    let button = ui
        .button(label, OpenSheet(bout))
        .id(format!("bout-{}", bout.pairing.key()));
    let body = stack()
        .gap(2.0)
        .pad(12.0, 6.0)
        .at_middle()
        .min_height(ROW)
        .children(lines);
    button.shell(body, ROW_RADIUS)
}

/// A column for each round. The grid's rows keep each tie between the two that lead to it.
fn bracket(ui: &Ui, rounds: &[Vec<Tie>], first: usize) -> Element {
    let color = ui.color(|p| p.muted).with_alpha(0.5);
    let ties = rounds.iter().enumerate().flat_map(|(column, ties)| {
        ties.iter().enumerate().map(move |(index, tie)| {
            let span = 1 << column;
            let fork = row()
                .width(JOINT / 2.0)
                .edge(color, 2.0)
                .style(|node| (node.height, node.border.left) = (percent(50), px(0)));
            let joint = [fork, row().size(vec2(JOINT / 2.0, 2.0)).fill(color, 0.0)];
            let cell = row()
                .pad(0.0, 4.0)
                .children(joint.into_iter().filter(|_| column > 0));
            cell.child(tie_card(ui, tie).share(1.0))
                .key(format!("tie-{}-{index}", first + column))
                .style(|node| {
                    node.grid_column = GridPlacement::start(column as i16 + 1);
                    node.grid_row =
                        GridPlacement::start_span((index * span) as i16 + 1, span as u16);
                    node.min_width = px(0);
                })
        })
    });
    grid(rounds.len()).gap(0.0).children(ties)
}

fn tie_card(ui: &Ui, tie: &Tie) -> Element {
    let tournament = &ui.get::<Shown>().tournament;
    if !tie.pairings.is_empty() {
        let games = tie
            .pairings
            .iter()
            .map(|pairing| bout_button(ui, tournament.bout(pairing), short_name));
        return stack().gap(2.0).children(games);
    }
    let lines = tie.slots.map(|slot| match slot {
        Slot::Entrant(entrant) => line(ui, short_name(ui, entrant), ui.color(|p| p.on_panel), None),
        Slot::Bye => line(ui, "bye".into(), ui.color(|p| p.muted), None),
        Slot::Undecided => line(ui, Phrase::verbatim("?"), ui.color(|p| p.muted), None),
    });
    ui.well(
        stack()
            .gap(2.0)
            .pad(12.0, 6.0)
            .at_middle()
            .min_height(ROW)
            .children(lines),
    )
}
