//! The study's menu, and the summary of a review.

use bevy::prelude::*;

use super::{Study, act};
use crate::art::Icon;
use crate::game::hud::avatar;
use crate::game::menus::{self, Menu, opener};
use crate::game::play;
use crate::game::table::Table;
use crate::game::ui::{BODY, Element, SMALL, Ui, column, row};
use crate::game::words::Phrase;
use crate::record::Record;
use crate::rules::Side;

pub const MENU: Menu = Menu::new("study", view);
pub const SUMMARY: Menu = Menu::new("summary", summary);

fn record(world: &World) -> &Record {
    &world.resource::<Study>().record
}

fn view(ui: &Ui, _: usize) -> Element {
    let back_to_game =
        act(|study, table| study.go_to(table, study.left_at.unwrap_or(table.game().ply())));
    let past_games = |world: &mut World| {
        menus::go_home(world);
        menus::open_past_games(world);
    };
    let buttons = [
        ui.button("study-resume", back_to_game)
            .icon(Icon::Back)
            .main(true),
        ui.button("play-from-here", play_from_here)
            .icon(Icon::Play)
            .enabled(!ui.get::<Table>().game().is_over()),
        ui.button("study-start", act(|study, table| study.go_to(table, 0)))
            .icon(Icon::First),
        ui.button(
            "study-end",
            act(|study, table| study.go_to(table, usize::MAX)),
        )
        .icon(Icon::Last),
        menus::export_button(ui, record),
        ui.button("settings", opener(menus::SETTINGS))
            .icon(Icon::Settings),
        ui.button("past-games", past_games).icon(Icon::History),
        ui.button("main-menu", menus::go_home).icon(Icon::Home),
    ];
    ui.card("replay", menus::link_tools(ui, record))
        .child(ui.cells(buttons.map(|button| button.wide(ui.cell_width()))))
}

fn play_from_here(world: &mut World) {
    let shown = world.resource::<Table>().record();
    let mut game = shown.game.clone();
    game.drop_undone();
    // Going back in a game is as much help as undo.
    let undo_used = game.ply() > 0;
    let record = Record {
        names: shown.names.clone(),
        levels: shown.levels,
        undo_used,
        ..Record::new(game)
    };
    play::begin(world, record);
}

fn summary(ui: &Ui, _: usize) -> Element {
    let (study, table) = (ui.get::<Study>(), ui.get::<Table>());
    let card = ui.card("review", Vec::new());
    let Some(analysis) = &study.analysis else {
        return card;
    };
    let (review, width) = (&analysis.review, ui.card_room().x);
    let state = match (analysis.is_complete(), review.is_exact()) {
        (false, _) => Phrase::new("review-progress").count((review.progress() * 100.0) as u8),
        (true, true) => "review-exact".into(),
        (true, false) => "review-estimated".into(),
    };
    let done = row()
        .size(vec2((width * review.progress()).max(6.0), 6.0))
        .fill(ui.color(|p| p.accent), 3.0);
    let meter = row()
        .width(width)
        .fill(ui.color(|p| p.raised), 3.0)
        .spread()
        .child(done);
    let turning = review.turning_point();
    let story = turning.map_or("review-no-turn".into(), |grade| {
        table
            .player(grade.played.side)
            .phrase("review-turn")
            .number("move", grade.ply + 1)
            .count(grade.cost())
    });
    let ply = turning.map_or(table.game().ply(), |grade| grade.ply);
    let show = ui.button(
        if turning.is_some() {
            "review-show-turn"
        } else {
            "review-browse"
        },
        act(move |study, table| study.go_to(table, ply)),
    );
    let story_room = vec2(width, if ui.layout.upright { 72.0 } else { 40.0 });
    card.child(ui.cells(Side::BOTH.map(|side| player_summary(ui, study, side))))
        .child(row().size(story_room).child(ui.text(
            story,
            BODY,
            ui.color(|p| p.on_panel),
            story_room,
        )))
        .child(
            show.id("review-show")
                .icon(Icon::Review)
                .main(true)
                .wide(ui.cell_width()),
        )
        .child(column().gap(3.0).children([
            meter,
            ui.text(state, SMALL, ui.color(|p| p.muted), vec2(width, 20.0)),
        ]))
}

fn player_summary(ui: &Ui, study: &Study, side: Side) -> Element {
    let player = ui.get::<Table>().player(side);
    let percent = study
        .analysis
        .as_ref()
        .and_then(|analysis| analysis.review.best_move_percent(side));
    let share = percent.map_or(player.name(), |percent| {
        player.phrase("review-share").count(percent)
    });
    let share = ui.text(
        share,
        BODY,
        ui.color(|p| p.on_panel),
        vec2(ui.cell_width() - 60.0, 48.0),
    );
    let mistakes = study.mistakes(side);
    let offered = !mistakes.is_empty();
    let retry = ui.button(
        "retry",
        act(move |study, table| study.retry(table, mistakes.clone(), 0)),
    );
    let retry = retry
        .id(format!("retry-{}", side as usize))
        .icon(Icon::Rematch)
        .enabled(offered);
    let heading = row()
        .gap(8.0)
        .height(52.0)
        .children([avatar(ui, player, 48.0), share]);
    column()
        .gap(4.0)
        .width(ui.cell_width())
        .children([heading, retry.wide(ui.cell_width())])
}
