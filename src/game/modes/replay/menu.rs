//! The replay's menu, and the summary of a review.

use bevy::prelude::*;

use super::past_games::PAST_GAMES;
use super::{Order, Replay};
use crate::art::Icon;
use crate::game::core::localization::Phrase;
use crate::game::core::requests::StartGame;
use crate::game::core::table::Table;
use crate::game::hud::avatar;
use crate::game::input::CopyPressed;
use crate::game::menus::{BackToList, SETTINGS, ShowTitle, export_button, link_tools};
use crate::game::platform::CopyGame;
use crate::game::ui::{BODY, BackAtTable, Element, Menu, Menus, OpenMenu, SMALL, Ui, column, row};
use crate::record::Record;
use crate::rules::Side;

const MENU: Menu = Menu::new("replay-menu", view);
pub const SUMMARY: Menu = Menu::new("summary", summary);

pub fn open(_: On<BackAtTable>, mut menus: ResMut<Menus>) {
    menus.open(MENU);
}

pub fn copy(_: On<CopyPressed>, replay: Res<Replay>, mut commands: Commands) {
    commands.trigger(CopyGame(replay.record.clone()));
}

fn view(ui: &Ui, _: usize) -> Element {
    let (replay, table) = (ui.get::<Replay>(), ui.get::<Table>());
    let back_to_game = Order::GoTo(replay.left_at.unwrap_or(table.game().ply()));
    let buttons = [
        ui.button("study-resume", back_to_game)
            .icon(Icon::Back)
            .main(true),
        ui.button("play-from-here", play_from(table.record()))
            .icon(Icon::Play)
            .enabled(!table.game().is_over()),
        ui.button("study-start", Order::GoTo(0)).icon(Icon::First),
        ui.button("study-end", Order::GoTo(usize::MAX))
            .icon(Icon::Last),
        export_button(ui, &replay.record),
        ui.button("settings", OpenMenu(SETTINGS))
            .icon(Icon::Settings),
        ui.button("past-games", BackToList(PAST_GAMES))
            .icon(Icon::History),
        ui.button("main-menu", ShowTitle).icon(Icon::Home),
    ];
    ui.card("replay", link_tools(ui, &replay.record))
        .child(ui.cells(buttons.map(|button| button.wide(ui.cell_width()))))
}

fn play_from(shown: &Record) -> StartGame {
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
    StartGame::Given(record.into())
}

fn summary(ui: &Ui, _: usize) -> Element {
    let (replay, table) = (ui.get::<Replay>(), ui.get::<Table>());
    let card = ui.card("review", Vec::new());
    let Some(analysis) = &replay.analysis else {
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
        Order::GoTo(ply),
    );
    let story_room = vec2(width, if ui.layout.upright { 72.0 } else { 40.0 });
    card.child(ui.cells(Side::BOTH.map(|side| player_summary(ui, replay, side))))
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

fn player_summary(ui: &Ui, replay: &Replay, side: Side) -> Element {
    let player = ui.get::<Table>().player(side);
    let percent = replay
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
    let mistakes = replay.mistakes(side);
    let offered = !mistakes.is_empty();
    let retry = ui.button("retry", Order::Retry(mistakes, 0));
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
