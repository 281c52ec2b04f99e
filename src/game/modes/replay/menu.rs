//! The replay's menu, and the summary of a review.

use bevy::prelude::*;

use super::deleting::delete_tool;
use super::past_games::{PAST_GAMES, PastGames};
use super::{Autoplay, Replay, ReplayCommand, SwitchSide};
use crate::art::Icon;
use crate::game::core::localization::Phrase;
use crate::game::core::requests::{ContinueGame, StartGame};
use crate::game::core::table::Table;
use crate::game::hud::avatar;
use crate::game::input::CopyPressed;
use crate::game::menus::{BackToList, SETTINGS, ShowHome, export_button, link_tools};
use crate::game::platform::CopyGame;
use crate::game::player::SavedGame;
use crate::game::ui::{
    BODY, BackAtTable, COLUMN, Element, HEADING, Menu, Menus, OpenMenu, Ui, Voice, flow, row,
};
use crate::record::Record;
use crate::rules::Side;

const MENU: Menu = Menu::dialog("replay-menu", view);
pub const SUMMARY: Menu = Menu::page("summary", summary);

pub fn open(_: On<BackAtTable>, mut replay: ResMut<Replay>, mut menus: ResMut<Menus>) {
    match &mut replay.demonstration {
        Some(demonstration) => demonstration.stop(),
        None => menus.open(MENU),
    }
}

pub fn copy(_: On<CopyPressed>, replay: Res<Replay>, table: Res<Table>, mut commands: Commands) {
    commands.trigger(CopyGame(replay.shown_line(&table).shared()));
}

fn view(ui: &Ui, _: usize) -> Element {
    let (replay, table) = (ui.get::<Replay>(), ui.get::<Table>());
    let shown = replay.shown_line(table);
    let is_in_play = replay.record.id.is_some() && replay.record.id == ui.get::<SavedGame>().id();
    let back = match is_in_play {
        true => ui.button("back-to-game", ContinueGame),
        false => ui.button("replay-resume", ReplayCommand::GoTo(replay.ply(table))),
    };
    let game = table.game();
    // Under review a small window has no room for it beside the graph.
    let autoplay = replay.analysis.as_ref().map(|_| {
        let button = ui.button("autoplay", ReplayCommand::Autoplay(Some(Autoplay::Game)));
        button
            .icon(Icon::Watch)
            .enabled(game.ply() < game.line().len())
    });
    let first = [
        back.icon(Icon::Back).main(true),
        ui.button("play-from-here", play_from(table.record()))
            .icon(Icon::Play)
            .enabled(!game.is_over()),
        ui.button("replay-analyse", ReplayCommand::Analyse)
            .icon(Icon::Pencil),
    ];
    let rest = [
        ui.button("replay-start", ReplayCommand::GoTo(0))
            .icon(Icon::First),
        ui.button("replay-end", ReplayCommand::GoTo(usize::MAX))
            .icon(Icon::Last),
        export_button(ui, &shown),
        ui.button("settings", OpenMenu(SETTINGS))
            .icon(Icon::Settings),
        ui.button(
            "past-games",
            BackToList(PAST_GAMES.at(ui.get::<PastGames>().place)),
        )
        .icon(Icon::History),
        ui.button("main-menu", ShowHome).icon(Icon::Home),
    ];
    let buttons = first.into_iter().chain(autoplay).chain(rest);
    let tools = Vec::from_iter(delete_tool(ui).into_iter().chain(link_tools(ui, &shown)));
    ui.titled_dialog("replay", tools).child(ui.choices(buttons))
}

fn play_from(shown: &Record) -> StartGame {
    let mut played = shown.clone();
    played.game.drop_undone();
    let mut copy = played.practice_copy();
    if !copy.is_between_people() {
        // Against the computer, whoever it was, the person is now the one at this screen.
        (copy.names, copy.options) = default();
    }
    StartGame::Given(copy.into())
}

fn summary(ui: &Ui, _: usize) -> Element {
    let (replay, table) = (ui.get::<Replay>(), ui.get::<Table>());
    let page = ui.page("review").width(COLUMN * 1.25).centred();
    let Some(analysis) = &replay.analysis else {
        return page.build();
    };
    let review = &analysis.review;
    let state = match (analysis.is_complete(), review.is_exact()) {
        (false, _) => Phrase::new("review-progress").count((review.progress() * 100.0) as u8),
        (true, true) => "review-exact".into(),
        (true, false) => "review-estimated".into(),
    };
    let done = row()
        .style(|node| (node.width, node.min_width) = (percent(100.0 * review.progress()), px(6)))
        .height(6.0)
        .fill(ui.color(|p| p.accent), 3.0);
    let meter = row().fill(ui.color(|p| p.raised), 3.0).spread().child(done);
    // Until every move is judged, any of them may be the one.
    let turning = review.turning_point().filter(|_| analysis.is_complete());
    let story = match turning {
        _ if !analysis.is_complete() => "review-waiting".into(),
        None => Phrase::new("review-no-turn").proven(review.is_exact()),
        Some(grade) => {
            let story = table.player(grade.played.side).phrase("review-turn");
            // A move is the turning point only if no later move is.
            let exact = review.grades().skip(grade.ply).all(|grade| grade.exact);
            story
                .number("move", replay.numbers[grade.ply])
                .count(grade.cost())
                .proven(exact)
        }
    };
    let ply = turning.map_or(replay.ply(table), |grade| grade.ply);
    let show = ui.button(
        if turning.is_some() {
            "review-show-turn"
        } else {
            "review-browse"
        },
        ReplayCommand::GoTo(ply),
    );
    let show = show.id("review-show").icon(Icon::Review).main(true);
    let switch = replay.has_two_views(table).then(|| {
        let label = table.player(replay.side).phrase("review-side");
        ui.button(label, SwitchSide).icon(Icon::Flip)
    });
    let buttons = [show].into_iter().chain(switch);
    let size = if ui.is_roomy() { HEADING } else { BODY };
    page.child(ui.text(story, size).heavy().centred())
        .child(ui.fields(Side::BOTH.map(|side| player_summary(ui, replay, side))))
        .children([meter, ui.caption(state).centred().voice(Voice::Quiet)])
        .foot(flow(buttons))
        .build()
}

fn player_summary(ui: &Ui, replay: &Replay, side: Side) -> Element {
    let player = ui.get::<Table>().player(side);
    let share = replay.complete_review().and_then(|review| {
        let id = if review.is_exact() {
            "review-share"
        } else {
            "review-share-estimated"
        };
        Some(player.phrase(id).count(review.best_move_percent(side)?))
    });
    let share = share.unwrap_or(player.name());
    let share = ui.text(share, BODY).share(1.0);
    let mistakes = replay.costliest_mistakes(side);
    let offered = !mistakes.is_empty();
    let retry = ui.button("retry", ReplayCommand::Retry(mistakes, 0));
    let retry = retry
        .id(format!("retry-{}", side as usize))
        .icon(Icon::Rematch)
        .enabled(offered);
    let face = avatar(ui, player, if ui.is_roomy() { 96.0 } else { 48.0 });
    ui.card()
        .spread()
        .children([row().gap(12.0).children([face, share]), retry.pill()])
}
