//! The list of past games.

use std::sync::Arc;

use bevy::prelude::*;

use crate::art::Icon;
use crate::game::core::localization::Phrase;
use crate::game::core::requests::OpenReplay;
use crate::game::core::saving::Disk;
use crate::game::core::table::Player;
use crate::game::hud::avatar;
use crate::game::menus::{Slot, add_to_title, open_tools};
use crate::game::ui::{BODY, Element, Menu, OpenMenu, SMALL, Ui, column, row};
use crate::record::Record;
use crate::rules::Side;

pub const PAST_GAMES: Menu = Menu::new("past-games", view);

/// Older games stay in the folder, and open like any other record.
const MOST_LISTED: usize = 500;
const ROW: f32 = 58.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PastGames>()
        .add_observer(read_list)
        .add_observer(|read: On<ListRead>, mut games: ResMut<PastGames>| {
            games.0 = Some(read.0.clone())
        });
    add_to_title(app, Slot::Right, |ui| {
        Some(
            ui.button("past-games", OpenMenu(PAST_GAMES))
                .icon(Icon::History),
        )
    });
}

/// `None` while they are being read.
#[derive(Resource, Default)]
struct PastGames(Option<Vec<Arc<Record>>>);

#[derive(Event)]
struct ListRead(Vec<Arc<Record>>);

fn read_list(open: On<OpenMenu>, disk: Res<Disk>, mut games: ResMut<PastGames>) {
    if open.0.id == PAST_GAMES.id {
        games.0 = None;
        disk.fetch(|saves| {
            ListRead(
                saves
                    .past_games(MOST_LISTED)
                    .into_iter()
                    .map(Arc::new)
                    .collect(),
            )
        });
    }
}

fn view(ui: &Ui, page: usize) -> Element {
    let room = ui.card_room();
    let per_page = ((room.y + 8.0) / (ROW + 8.0)) as usize * if ui.layout.upright { 1 } else { 2 };
    let games = ui.get::<PastGames>().0.as_deref();
    let pages: Vec<_> = games.unwrap_or_default().chunks(per_page.max(1)).collect();
    let page = page.min(pages.len().saturating_sub(1));
    let list = match pages.get(page) {
        Some(games) => ui.cells(
            games
                .iter()
                .enumerate()
                .map(|(index, record)| entry(ui, record, page * per_page + index)),
        ),
        None => {
            let ink = ui.color(|p| p.muted);
            let words =
                games.map(|_| ui.text("no-past-games", BODY, ink, vec2(room.x - 40.0, 120.0)));
            column()
                .gap(12.0)
                .height(180.0)
                .child(ui.icon(Icon::History, 48.0, ink))
                .children(words)
        }
    };
    let mut tools = ui.pager(page, pages.len());
    tools.extend(open_tools(ui));
    let height = if pages.len() > 1 {
        px(room.y)
    } else {
        Val::Auto
    };
    let body = column()
        .style(|node| (node.height, node.justify_content) = (height, JustifyContent::Start));
    ui.card("past-games", tools).child(body.child(list))
}

fn entry(ui: &Ui, record: &Arc<Record>, index: usize) -> Element {
    let [south, north] = Side::BOTH.map(|side| Player::new(record, side));
    let stores = record.game.position().stores();
    let score = Phrase::new("past-score")
        .with("south", south.name())
        .with("north", north.name());
    let score = score
        .number("south-score", stores.south)
        .number("north-score", stores.north);
    let details = Phrase::new(if record.game.is_over() {
        "past-details"
    } else {
        "past-unfinished"
    })
    .with("game", Phrase::of("game", record.game.rules().variant()))
    .with(
        "date",
        record.date.map(|date| date.to_string()).unwrap_or_default(),
    );
    let width = ui.cell_width() - 64.0;
    let lines = [
        ui.text(
            score.clone(),
            BODY,
            ui.color(|p| p.on_panel),
            vec2(width, 32.0),
        )
        .heavy(),
        ui.text(
            details,
            SMALL - 1.0,
            ui.color(|p| p.muted),
            vec2(width, 19.0),
        ),
    ];
    let body = row().size(vec2(ui.cell_width(), ROW)).gap(6.0);
    let body = body.children([
        avatar(ui, north, 42.0),
        column().width(width).children(lines),
    ]);
    ui.button(score, OpenReplay::of(record.clone()))
        .id(format!("past-{index}"))
        .shell(body, 18.0)
}
