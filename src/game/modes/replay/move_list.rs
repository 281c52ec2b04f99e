//! Every move of a reviewed game, with its mark and its value.

use bevy::prelude::*;

use super::menu::SUMMARY;
use super::scene::spoken_value;
use super::{Replay, ReplayCommand, SwitchSide};
use crate::art::Icon;
use crate::coach::{Mark, Value};
use crate::game::core::localization::Phrase;
use crate::game::core::table::Table;
use crate::game::explaining::signed_value;
use crate::game::ui::{Element, Menu, OpenMenu, SMALL, TARGET, Ui, column, row};

pub const MOVE_LIST: Menu = Menu::new("move-list", view);

/// The moves on a page: eight across in a landscape window, and four in an upright one.
const PER_PAGE: usize = 32;
const GAP: f32 = 4.0;

pub fn page_of(replay: &Replay, ply: usize) -> usize {
    ply.min(replay.numbers.len().saturating_sub(1)) / PER_PAGE
}

fn view(ui: &Ui, page: usize) -> Element {
    let (replay, table) = (ui.get::<Replay>(), ui.get::<Table>());
    let (moves, width) = (replay.numbers.len(), ui.card_room().x);
    let across = if ui.layout.upright { 4 } else { 8 };
    let size = vec2(((width + GAP) / across as f32 - GAP).floor(), TARGET);
    let rows = moves.min(PER_PAGE).div_ceil(across);
    let cells = (page * PER_PAGE..moves).take(PER_PAGE);
    // Every page has the same height, so that the buttons that turn the pages stay under the finger.
    let grid = row()
        .wrap()
        .gap(GAP)
        .size(vec2(
            width + 2.0,
            (rows as f32 * (TARGET + GAP) - GAP).max(0.0),
        ))
        .style(|node| {
            (node.justify_content, node.align_content) =
                (JustifyContent::Start, AlignContent::Start)
        })
        .children(cells.map(|ply| cell(ui, replay, table, ply, size)));
    let room = vec2(
        width - 2.0 * (TARGET + 8.0),
        if ui.layout.upright { 80.0 } else { 52.0 },
    );
    let legend = table.player(replay.side).phrase("moves-legend");
    let switch = replay.has_two_views(table).then(|| {
        ui.button("review-switch", SwitchSide)
            .icon(Icon::Flip)
            .round()
    });
    let foot = row().spread().size(room.with_x(width)).children([
        ui.button("review", OpenMenu(SUMMARY))
            .icon(Icon::Review)
            .round(),
        ui.text(legend, SMALL, ui.color(|p| p.muted), room),
        switch.unwrap_or_else(|| row().width(TARGET)),
    ]);
    ui.card("moves", ui.pager(page, moves.div_ceil(PER_PAGE)))
        .children([grid, foot])
}

fn cell(ui: &Ui, replay: &Replay, table: &Table, ply: usize, size: Vec2) -> Element {
    let (played, number) = (replay.record.game.line()[ply], replay.numbers[ply]);
    let grade = replay.analysis.as_ref().and_then(|it| it.review.grade(ply));
    let value = grade.map(|grade| {
        let (lead, exact) = (grade.value, grade.exact);
        replay.as_seen(played.side, Value { lead, exact })
    });
    let final_grade = grade.filter(|_| replay.complete_review().is_some());
    let (sign, mark) = match final_grade.map(|grade| grade.mark()) {
        None | Some(Mark::Best) => ("", None),
        Some(Mark::Slip) => ("?!", Some("mark-slip")),
        Some(Mark::Mistake) => ("?", Some("mark-mistake")),
        Some(Mark::Blunder) => ("??", Some("mark-blunder")),
    };
    let written = if ply > 0 && replay.numbers[ply - 1] == number {
        format!("{played}{sign}")
    } else {
        format!("{number}. {played}{sign}")
    };
    let entry = table.player(played.side).phrase("moves-entry");
    let entry = entry.number("move", number).with("pit", played.to_string());
    let worth = value.map(|value| spoken_value(replay, table, value));
    let spoken = [entry]
        .into_iter()
        .chain(mark.map(Phrase::new))
        .chain(worth);
    let is_shown = ply == replay.ply(table);
    let button = ui.button(ui.list(spoken), ReplayCommand::GoTo(ply));
    let button = button.id(format!("move-{ply}")).main(is_shown);
    let is_flagged =
        played.side == replay.side && final_grade.is_some_and(|grade| grade.is_mistake());
    let ink = if is_flagged && !is_shown {
        ui.color(|p| p.on_warning)
    } else {
        button.ink()
    };
    let line = |text, wanted, height| {
        ui.text(
            Phrase::verbatim(text),
            wanted,
            ink,
            vec2(size.x - 6.0, height),
        )
    };
    let lines = column()
        .size(size)
        .child(line(written, 16.5, 21.0).heavy())
        .child(line(value.map_or(String::new(), signed_value), 13.5, 17.0));
    let mut cell = button.shell(lines, 12.0);
    if is_flagged && !is_shown {
        cell.fill = Some(ui.color(|p| p.warning));
    }
    cell
}
