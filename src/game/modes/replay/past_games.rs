//! The list of past games.

use std::sync::Arc;

use bevy::prelude::*;

use crate::ai::Level;
use crate::art::Icon;
use crate::game::core::FrameSystems;
use crate::game::core::localization::Phrase;
use crate::game::core::requests::{OpenReplay, StartGame};
use crate::game::core::saving::Disk;
use crate::game::core::table::{Player, score_line, title_of};
use crate::game::hud::avatar;
use crate::game::menus::{Slot, add_bookmark, add_to_title, open_tools};
use crate::game::player::SavedGame;
use crate::game::player::reviews::Reviews;
use crate::game::ui::{BODY, Element, Menu, Menus, OpenMenu, SMALL, TARGET, Ui, column, row};
use crate::record::{GameId, Record, Source};
use crate::rules::{BySide, Side};

pub const PAST_GAMES: Menu = Menu::new("past-games", view);

/// Older games stay in the folder, and open like any other record.
const MOST_LISTED: usize = 500;
const ROW: f32 = 76.0;

pub(super) fn plugin(app: &mut App) {
    add_bookmark(app, "past-games", bookmark, |page, world| {
        world.trigger(OpenMenu(PAST_GAMES.at(page.parse().unwrap_or(0))));
    });
    app.init_resource::<PastGames>()
        .add_systems(Update, remember_page.in_set(FrameSystems::Follow))
        .add_observer(read_list)
        .add_observer(|read: On<ListRead>, mut list: ResMut<PastGames>| {
            list.games = Some(read.0.clone())
        });
    add_to_title(app, Slot::Personal, |ui| {
        Some(
            ui.button("past-games", OpenMenu(PAST_GAMES))
                .icon(Icon::History),
        )
    });
}

#[derive(Resource, Default)]
pub struct PastGames {
    /// `None` while the games are being read.
    games: Option<Vec<Listed>>,
    /// The page that was last shown.
    pub page: usize,
}

#[derive(Clone)]
struct Listed {
    record: Arc<Record>,
    best_moves: Option<BySide<Option<u8>>>,
}

#[derive(Event)]
struct ListRead(Vec<Listed>);

fn read_list(open: On<OpenMenu>, disk: Res<Disk>, mut list: ResMut<PastGames>) {
    if open.0.id == PAST_GAMES.id {
        list.games = None;
        disk.fetch(|saves| {
            let reviews = saves.load::<Reviews>();
            let listed = |record| Listed {
                best_moves: reviews.best_moves(&record),
                record: Arc::new(record),
            };
            let games = saves.past_games(MOST_LISTED);
            Some(ListRead(games.into_iter().map(listed).collect()))
        });
    }
}

fn remember_page(menus: Res<Menus>, mut list: ResMut<PastGames>) {
    if let Some(menu) = menus.top().filter(|_| menus.shows(PAST_GAMES)) {
        list.page = menu.page;
    }
}

fn bookmark(world: &World) -> Option<String> {
    let page = world.resource::<PastGames>().page;
    world
        .resource::<Menus>()
        .shows(PAST_GAMES)
        .then(|| page.to_string())
}

fn view(ui: &Ui, page: usize) -> Element {
    // Upright, the header has no room for the pager, which goes under the list.
    let foot = if ui.layout.upright { TARGET + 8.0 } else { 0.0 };
    let room = ui.card_room() - Vec2::Y * foot;
    let per_page = ((room.y + 8.0) / (ROW + 8.0)) as usize * if ui.layout.upright { 1 } else { 2 };
    let games = ui.get::<PastGames>().games.as_deref();
    let pages: Vec<_> = games.unwrap_or_default().chunks(per_page.max(1)).collect();
    let page = page.min(pages.len().saturating_sub(1));
    let list = match pages.get(page) {
        Some(games) => ui.cells(
            games
                .iter()
                .enumerate()
                .map(|(index, game)| entry(ui, game, page * per_page + index)),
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
    let foot = (foot > 0.0 && !tools.is_empty()).then(|| row().gap(24.0).children(tools.drain(..)));
    tools.extend(open_tools(ui));
    let height = if pages.len() > 1 {
        px(room.y)
    } else {
        Val::Auto
    };
    let body = column()
        .style(|node| (node.height, node.justify_content) = (height, JustifyContent::Start));
    ui.card("past-games", tools)
        .child(body.child(list))
        .children(foot)
}

/// A match's game leads on to the next only until that has begun.
fn can_go_on(ui: &Ui, record: &Record, index: usize) -> bool {
    if !record.is_over() {
        return true;
    }
    let games = ui.get::<PastGames>().games.as_deref().unwrap_or_default();
    let in_play = ui.get::<SavedGame>().0.as_ref();
    let (sequel, due) = (record.id.map(GameId::sequel), record.next_in_match());
    // Games from before they had ids are matched by their order and the score.
    let next = index
        .checked_sub(1)
        .map_or(in_play, |newer| games.get(newer).map(|it| &*it.record));
    let mut others = games.iter().map(|it| &*it.record).chain(in_play);
    due.is_some()
        && next.is_none_or(|next| next.series != due)
        && others.all(|other| other.id != sequel)
}

/// The game, and when it was played.
pub(super) fn occasion(record: &Record) -> impl Iterator<Item = Phrase> + use<> {
    let when = record.date.map(|date| match record.time {
        Some(time) => format!("{date} {}", time.strftime("%H:%M")),
        None => date.to_string(),
    });
    let game = Phrase::of("game", record.game.rules().variant());
    [game].into_iter().chain(when.map(Phrase::verbatim))
}

/// How the game stopped, unless its stones decided it.
pub(super) fn state(record: &Record) -> Option<Phrase> {
    Phrase::early_ending(record).or((!record.is_over()).then(|| "tag-unfinished".into()))
}

/// The share of best moves of each side that a person played.
fn best_moves(Listed { record, best_moves }: &Listed) -> Option<Phrase> {
    let shares = (*best_moves)?;
    let of = |side| shares[side].filter(|_| Player::new(record, side).is_person());
    Some(match Side::BOTH.map(of) {
        [Some(south), Some(north)] => Phrase::new("tag-best-both")
            .number("south", south)
            .number("north", north),
        [south, north] => Phrase::new("tag-best").count(south.or(north)?),
    })
}

fn details(ui: &Ui, game: &Listed) -> Phrase {
    let record = &game.record;
    let computer = Side::BOTH
        .into_iter()
        .find_map(|side| Player::new(record, side).level());
    let lowered = record
        .counts_against
        .and_then(Level::new)
        .filter(|&it| Some(it) != computer);
    let match_score = record.final_match_score().map(|score| {
        Phrase::new("tag-match-total")
            .number("south", score.south)
            .number("north", score.north)
    });
    let tags = [
        best_moves(game),
        match_score.or(record.series.map(Phrase::place_in_match)),
        state(record),
        (record.source == Source::Practice).then(|| "tag-practice".into()),
        (record.hints_used || record.undo_used).then(|| "tag-helped".into()),
        lowered.map(|level| Phrase::new("tag-against").with("name", title_of(level))),
    ];
    ui.list(occasion(record).chain(tags.into_iter().flatten()))
}

/// A row that opens the replay. A game that can go on has a button for that in place of its picture.
fn entry(ui: &Ui, game: &Listed, index: usize) -> Element {
    let record = &game.record;
    let (score, width) = (score_line(record), ui.cell_width() - 64.0);
    let lines = column().width(width).children([
        ui.text(
            score.clone(),
            BODY,
            ui.color(|p| p.on_panel),
            vec2(width, 26.0),
        )
        .heavy(),
        ui.text(
            details(ui, game),
            SMALL - 1.0,
            ui.color(|p| p.muted),
            vec2(width, 46.0),
        ),
    ]);
    let open = ui
        .button(score, OpenReplay::of(record.clone()))
        .id(format!("past-{index}"));
    let body = |width| row().size(vec2(width, ROW)).gap(6.0);
    if !can_go_on(ui, record, index) {
        let picture = avatar(ui, Player::new(record, Side::North), 42.0);
        return open.shell(body(ui.cell_width()).children([picture, lines]), 18.0);
    }
    let resume = ui
        .button("continue", StartGame::Stored(record.clone()))
        .id(format!("resume-{index}"));
    body(ui.cell_width()).children([
        resume.icon(Icon::Play).round(),
        open.shell(body(ui.cell_width() - TARGET - 6.0).child(lines), 18.0),
    ])
}
