//! The list of the games in a file. Only those on show are read.

use std::sync::Arc;

use bevy::prelude::*;

use super::{describe_doubt, reason, refuse};
use crate::art::Icon;
use crate::game::core::FrameSystems;
use crate::game::core::localization::Phrase;
use crate::game::core::requests::{OpenReplay, Toast};
use crate::game::core::table::{Table, score_line};
use crate::game::menus::BackToList;
use crate::game::modes::replay::REPLAY;
use crate::game::modes::replay::past_games::{PAST_GAMES, occasion, state};
use crate::game::ui::{
    Action, BODY, Control, Effect, Element, Menu, Menus, SMALL, TARGET, TurnPage, Ui, column, pin,
    row,
};
use crate::record::{Collection, Record, RecordError};

/// The list's page is the index of the first game shown.
const LIST: Menu = Menu::new("file", view);

const ROW: f32 = 62.0;
const GAP: f32 = 8.0;
/// No window has room for more games than this.
const MOST_SHOWN: usize = 8;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(show)
        .add_observer(choose)
        .add_observer(note_other_replay)
        .add_observer(come_back)
        .add_systems(
            Update,
            follow_page
                .in_set(FrameSystems::Conclude)
                .run_if(resource_exists::<OpenFile>),
        );
}

#[derive(Event)]
pub struct ShowList(pub Arc<Collection>);

/// Opens the game with this index.
#[derive(Event, Clone)]
struct Choose(usize);

#[derive(Resource)]
struct OpenFile {
    games: Arc<Collection>,
    /// The index of the first of `shown`.
    first: usize,
    /// Each game on show, with the other readings of its text.
    shown: Vec<Result<(Arc<Record>, Vec<Record>), RecordError>>,
    /// The last replay was of one of these games, so its way back leads to this list.
    is_replayed: bool,
    is_coming_back: bool,
}

impl OpenFile {
    fn turn_to(&mut self, first: usize) {
        let read = |index| {
            let reading = self.games.game(index)?;
            Ok((Arc::new(reading.record.shared()), reading.others))
        };
        self.shown = (first..self.games.count())
            .take(MOST_SHOWN)
            .map(read)
            .collect();
        self.first = first;
    }
}

fn show(list: On<ShowList>, mut menus: ResMut<Menus>, mut commands: Commands) {
    let mut file = OpenFile {
        games: list.0.clone(),
        first: 0,
        shown: Vec::new(),
        is_replayed: false,
        is_coming_back: false,
    };
    file.turn_to(0);
    commands.insert_resource(file);
    if menus.shows(LIST) {
        menus.close_top();
    }
    menus.open(LIST);
}

fn choose(choice: On<Choose>, file: Res<OpenFile>, mut commands: Commands) {
    let place = choice.0.checked_sub(file.first);
    match place.and_then(|place| file.shown.get(place)) {
        Some(Ok((record, others))) => {
            commands.trigger(OpenReplay::of(record.clone()));
            if let Some(other) = others.first() {
                commands.trigger(Toast(describe_doubt(record, other)));
            }
        }
        Some(Err(error)) => refuse(error, &mut commands),
        None => {}
    }
}

fn note_other_replay(open: On<OpenReplay>, file: Option<ResMut<OpenFile>>) {
    if let Some(mut file) = file {
        file.is_replayed = file.shown.iter().any(|game| match game {
            Ok((record, _)) => Arc::ptr_eq(record, &open.record),
            Err(error) => (error.candidates.iter()).any(|it| it.game == open.record.game),
        });
    }
}

fn come_back(back: On<BackToList>, file: Option<ResMut<OpenFile>>) {
    if let Some(mut file) = file {
        file.is_coming_back = file.is_replayed && back.0.id == PAST_GAMES.id;
    }
}

/// Reads the games on show, and lets go of the file once nothing leads back to it.
fn follow_page(
    table: Res<Table>,
    mut file: ResMut<OpenFile>,
    mut menus: ResMut<Menus>,
    mut commands: Commands,
) {
    if file.is_coming_back {
        (file.is_coming_back, file.is_replayed) = (false, false);
        menus.open(LIST.at(file.first));
    }
    match menus.top().filter(|_| menus.shows(LIST)) {
        Some(list) if list.page != file.first => file.turn_to(list.page),
        _ if menus.holds(LIST) || (file.is_replayed && table.mode() == REPLAY) => {}
        _ => commands.remove_resource::<OpenFile>(),
    }
}

fn view(ui: &Ui, _: usize) -> Element {
    let file = ui.get::<OpenFile>();
    let (first, count) = (file.first, file.games.count());
    let room = ui.card_room().y - TARGET - GAP;
    let columns = if ui.layout.upright { 1 } else { 2 };
    let rows = (((room + GAP) / (ROW + GAP)) as usize).clamp(1, MOST_SHOWN / columns);
    let per_page = rows * columns;
    let end = count.min(first + per_page);
    let title = Phrase::new("file-games")
        .number("first", first + 1)
        .number("last", end)
        .count(count);
    let entries = ui.cells((first..end).map(|index| entry(ui, file, index)));
    let card = ui.card(title.clone(), Vec::new());
    if first == 0 && end == count {
        return card.child(entries);
    }
    let turn = |label, icon, to: Option<usize>| {
        let button = ui.button(label, TurnPage(to.unwrap_or(first)));
        button.icon(icon).enabled(to.is_some()).round()
    };
    let pager = row().gap(GAP).children([
        turn(
            "page-previous",
            Icon::Previous,
            (first > 0).then(|| first.saturating_sub(per_page)),
        ),
        slider(ui, title, first, count, per_page),
        turn("page-next", Icon::Next, (end < count).then_some(end)),
    ]);
    let body = column()
        .height(rows as f32 * (ROW + GAP) - GAP)
        .style(|node| node.justify_content = JustifyContent::Start);
    card.child(body.child(entries)).child(pager)
}

/// The slider crosses thousands of games in one stroke.
fn slider(ui: &Ui, label: Phrase, first: usize, count: usize, per_page: usize) -> Element {
    let size = vec2(ui.card_room().x - 2.0 * (TARGET + GAP), TARGET);
    let track = Rect::new(20.0, TARGET / 2.0 - 3.0, size.x - 20.0, TARGET / 2.0 + 3.0);
    let last_page = ((count - 1) / per_page).max(1);
    let share = (first.div_ceil(per_page) as f32 / last_page as f32).min(1.0);
    let knob = vec2(track.min.x + track.width() * share, track.center().y);
    let accent = ui.color(|p| p.accent);
    let slide = move |along: f32| {
        let share = ((along * size.x - track.min.x) / track.width()).clamp(0.0, 1.0);
        let page = (share * last_page as f32).round() as usize;
        Action::new(TurnPage((page * per_page).min(count - 1)))
    };
    let mut slider = row()
        .size(size)
        .fill(ui.color(|p| p.raised), TARGET / 2.0)
        .children([
            row().place(track).fill(ui.color(|p| p.panel), 3.0),
            pin(knob, row().size(Vec2::splat(22.0)).fill(accent, 11.0)),
        ]);
    slider.outline = ui.has_focus("file-place").then(|| ui.color(|p| p.on_panel));
    slider.control(Control::new(
        "file-place",
        ui.say(label),
        Effect::Slide(Arc::new(slide)),
    ))
}

fn entry(ui: &Ui, file: &OpenFile, index: usize) -> Element {
    let (headline, details) = match &file.shown[index - file.first] {
        Ok((record, _)) => (
            score_line(record),
            ui.list(occasion(record).chain(state(record))),
        ),
        Err(error) if error.candidates.is_empty() => ("file-bad-game".into(), reason(error)),
        Err(error) => ("record-which-game".into(), reason(error)),
    };
    let (ink, muted) = (ui.color(|p| p.on_panel), ui.color(|p| p.muted));
    let (margin, width) = (44.0, ui.cell_width() - 56.0);
    let number = Phrase::verbatim((index + 1).to_string());
    let label = ui.list([number.clone(), headline.clone(), details.clone()]);
    let number = ui.text(number, SMALL, ui.color(|p| p.accent), vec2(margin, 36.0));
    let lines = column().width(width).children([
        ui.text(headline, BODY, ink, vec2(width, 24.0)).heavy(),
        ui.text(details, SMALL - 1.0, muted, vec2(width, 34.0)),
    ]);
    let body = row()
        .size(vec2(ui.cell_width(), ROW))
        .children([row().width(margin).child(number.heavy()), lines]);
    ui.button(label, Choose(index))
        .id(format!("file-game-{index}"))
        .shell(body, 18.0)
}
