//! The list of the games in a file. Only those on show are read.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use bevy::prelude::*;

use super::{describe_doubt, reason, refuse};
use crate::game::core::FrameSystems;
use crate::game::core::localization::Phrase;
use crate::game::core::requests::{OpenReplay, Toast};
use crate::game::core::table::{Table, score_line};
use crate::game::menus::BackToList;
use crate::game::modes::replay::REPLAY;
use crate::game::modes::replay::past_games::{PAST_GAMES, occasion, state};
use crate::game::ui::{BODY, Element, List, Menu, Menus, PAGE_BODY, SMALL, Ui, row};
use crate::record::{Collection, Record, RecordError};

/// The item is the game that is in view when the list opens.
const LIST: Menu = Menu::page("file", view);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(show)
        .add_observer(choose)
        .add_observer(note_other_replay)
        .add_observer(come_back)
        .add_systems(
            Update,
            follow_list
                .in_set(FrameSystems::Conclude)
                .run_if(resource_exists::<OpenFile>),
        );
}

#[derive(Event)]
pub struct ShowList(pub Arc<Collection>);

/// Opens the game with this index.
#[derive(Event, Clone)]
struct Choose(usize);

/// A game, with the other readings of its text.
type Read = Result<(Arc<Record>, Vec<Record>), RecordError>;

/// The games that are kept once read. No window shows half as many.
const MOST_KEPT: usize = 200;

#[derive(Resource)]
struct OpenFile {
    games: Arc<Collection>,
    /// The games are read as the list shows them, and a view cannot change the world.
    read: Mutex<BTreeMap<usize, Read>>,
    chosen: usize,
    /// The last replay was of the chosen game, so its way back leads to this list.
    is_replayed: bool,
    is_coming_back: bool,
}

impl OpenFile {
    fn game(&self, index: usize) -> Read {
        let mut read = self.read.lock().expect("no holder of the lock panics");
        if read.len() > MOST_KEPT {
            read.retain(|&other, _| other == self.chosen || other.abs_diff(index) < MOST_KEPT / 3);
        }
        let game = read.entry(index).or_insert_with(|| {
            let reading = self.games.game(index)?;
            Ok((Arc::new(reading.record.shared()), reading.others))
        });
        game.clone()
    }
}

fn show(list: On<ShowList>, mut menus: ResMut<Menus>, mut commands: Commands) {
    commands.insert_resource(OpenFile {
        games: list.0.clone(),
        read: default(),
        chosen: 0,
        is_replayed: false,
        is_coming_back: false,
    });
    if menus.shows(LIST) {
        menus.close_top();
    }
    menus.open(LIST);
}

fn choose(choice: On<Choose>, mut file: ResMut<OpenFile>, mut commands: Commands) {
    file.chosen = choice.0;
    match file.game(choice.0) {
        Ok((record, others)) => {
            commands.trigger(OpenReplay::of(record.clone()));
            if let Some(other) = others.first() {
                commands.trigger(Toast(describe_doubt(&record, other)));
            }
        }
        Err(error) => refuse(&error, &mut commands),
    }
}

fn note_other_replay(open: On<OpenReplay>, file: Option<ResMut<OpenFile>>) {
    if let Some(mut file) = file {
        file.is_replayed = match file.game(file.chosen) {
            Ok((record, _)) => Arc::ptr_eq(&record, &open.record),
            Err(error) => (error.candidates.iter()).any(|it| it.game == open.record.game),
        };
    }
}

fn come_back(back: On<BackToList>, file: Option<ResMut<OpenFile>>) {
    if let Some(mut file) = file {
        file.is_coming_back = file.is_replayed && back.0.id == PAST_GAMES.id;
    }
}

/// Opens the list again after a replay, and lets go of the file once nothing leads back to it.
fn follow_list(
    table: Res<Table>,
    mut file: ResMut<OpenFile>,
    mut menus: ResMut<Menus>,
    mut commands: Commands,
) {
    if file.is_coming_back {
        (file.is_coming_back, file.is_replayed) = (false, false);
        menus.open(LIST.at(file.chosen));
    }
    if !(menus.holds(LIST) || file.is_replayed && table.mode() == REPLAY) {
        commands.remove_resource::<OpenFile>();
    }
}

fn view(ui: &Ui, revealed: usize) -> Element {
    let file = ui.get::<OpenFile>();
    let height = 16.0 + 1.25 * ui.enlarged(BODY) + 2.5 * ui.enlarged(SMALL);
    let list = List {
        revealed,
        ..List::new(file.games.count(), ui.columns(400.0), height)
    };
    let list = ui.list(PAGE_BODY, list, |index| entry(ui, file, index));
    ui.page(Phrase::new("file-games").count(file.games.count()))
        .child(list)
        .build()
}

fn entry(ui: &Ui, file: &OpenFile, index: usize) -> Element {
    let (headline, details) = match &file.game(index) {
        Ok((record, _)) => (
            score_line(record),
            ui.joined(occasion(record).chain(state(record))),
        ),
        Err(error) if error.candidates.is_empty() => ("file-bad-game".into(), reason(error)),
        Err(error) => ("record-which-game".into(), reason(error)),
    };
    let number = ui
        .line((index + 1).to_string(), SMALL, ui.color(|p| p.accent))
        .heavy();
    let number = row().style(|node| node.min_width = px(28)).child(number);
    let button = ui
        .button(headline, Choose(index))
        .id(format!("file-game-{index}"));
    button.caption(details).entry(Some(number), None)
}
