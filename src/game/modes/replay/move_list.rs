//! Every move of a reviewed game, with its mark and its value.

use super::menu::SUMMARY;
use super::scene::spoken_value;
use super::{Replay, ReplayCommand, SwitchSide};
use crate::art::Icon;
use crate::coach::{Mark, Value};
use crate::game::core::localization::Phrase;
use crate::game::core::table::Table;
use crate::game::explaining::signed_value;
use crate::game::ui::{Element, List, Menu, OpenMenu, PAGE_BODY, ROW_RADIUS, SMALL, Ui, column};

pub const MOVE_LIST: Menu = Menu::page("move-list", view);

fn view(ui: &Ui, _: usize) -> Element {
    let (replay, table) = (ui.get::<Replay>(), ui.get::<Table>());
    let switch = ui.button("review-switch", SwitchSide).icon(Icon::Flip);
    let summary = ui.button("review", OpenMenu(SUMMARY)).icon(Icon::Review);
    let tools = [summary]
        .into_iter()
        .chain(replay.has_two_views(table).then_some(switch));
    let list = List {
        revealed: replay
            .ply(table)
            .min(replay.numbers.len().saturating_sub(1)),
        gap: 6.0,
        ..List::new(replay.numbers.len(), ui.columns(72.0).min(10), 56.0)
    };
    ui.page("moves")
        .tools(tools.map(|tool| tool.round()))
        .child(ui.list(PAGE_BODY, list, |ply| cell(ui, replay, table, ply)))
        .foot(
            ui.caption(table.player(replay.side).phrase("moves-legend"))
                .centred(),
        )
        .build()
}

fn cell(ui: &Ui, replay: &Replay, table: &Table, ply: usize) -> Element {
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
    let button = ui.button(ui.joined(spoken), ReplayCommand::GoTo(ply));
    let button = button.id(format!("move-{ply}")).main(is_shown);
    let is_flagged =
        played.side == replay.side && final_grade.is_some_and(|grade| grade.is_mistake());
    let ink = if is_flagged && !is_shown {
        ui.color(|p| p.on_warning)
    } else {
        button.ink()
    };
    let lines = column().children([
        ui.line(written, SMALL, ink).heavy(),
        ui.line(value.map_or(String::new(), signed_value), SMALL, ink),
    ]);
    let cell = button.shell(lines, ROW_RADIUS);
    match is_flagged && !is_shown {
        true => ui.raise(cell, ui.color(|p| p.warning), ROW_RADIUS),
        false => cell,
    }
}
