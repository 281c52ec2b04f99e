//! Opening a file that the player brings.

mod list;

use std::sync::Arc;

use bevy::prelude::*;
use list::ShowList;

use crate::game::core::localization::Phrase;
use crate::game::core::requests::{OpenAnalysis, OpenLink, OpenReplay, Toast};
use crate::game::core::saving::Disk;
use crate::game::core::{Allowed, FrameSystems};
use crate::game::platform::{FileChosen, FileOpened};
use crate::game::ui::Menus;
use crate::record::{
    Collection, Doubt, ErrorKind, LinkGame, MAX_BYTES, MoveList, Reading, Record, RecordError,
};
use crate::rules::IllegalMove;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(list::plugin)
        .add_observer(read_given_file.run_if(is_for_replay))
        .add_observer(read_chosen_file.run_if(is_for_replay))
        .add_observer(open)
        .add_systems(Update, pass_on_drops.in_set(FrameSystems::Input));
}

#[derive(Event)]
enum FileRead {
    One(Box<Reading>),
    Many(Arc<Collection>),
    Refused(RecordError),
}

impl FileRead {
    fn of(file: Result<Collection, RecordError>) -> Self {
        let read = file.and_then(|games| match games.count() {
            1 => Ok(Self::One(games.game(0)?.into())),
            _ => Ok(Self::Many(games.into())),
        });
        read.unwrap_or_else(Self::Refused)
    }
}

fn is_for_replay(allowed: Res<Allowed>, menus: Res<Menus>) -> bool {
    allowed.files
        && !menus
            .top()
            .is_some_and(|menu| menu.takes_files || menu.takes_text)
}

fn read_given_file(mut file: On<FileOpened>, disk: Res<Disk>, mut commands: Commands) {
    let bytes = std::mem::take(&mut file.0);
    if let Some((address, code)) = LinkGame::find(&bytes) {
        return commands.trigger(OpenLink { address, code });
    }
    disk.fetch(move |_| Some(FileRead::of(Collection::from_bytes(&bytes))));
}

fn read_chosen_file(chosen: On<FileChosen>, disk: Res<Disk>, mut commands: Commands) {
    match chosen.0.clone() {
        Some(path) => disk.fetch(move |_| Some(FileRead::of(Collection::read(&path)))),
        // The machine may have no dialog.
        None => commands.trigger(Toast("no-file-chosen".into())),
    }
}

/// A file that is dropped has been chosen, by whichever card takes it.
fn pass_on_drops(mut drops: MessageReader<FileDragAndDrop>, mut commands: Commands) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            commands.trigger(FileChosen(Some(path_buf.clone())));
        }
    }
}

fn open(read: On<FileRead>, mut commands: Commands) {
    match &*read {
        // That is how a position is copied.
        FileRead::One(reading) if is_bare_position(&reading.record) => {
            commands.trigger(OpenAnalysis(reading.record.game.clone().into()));
        }
        FileRead::One(reading) => {
            commands.trigger(OpenReplay::of(reading.record.clone().shared()));
            if let Some(doubt) = &reading.doubt {
                commands.trigger(Toast(describe_doubt(doubt)));
            }
        }
        FileRead::Many(games) => commands.trigger(ShowList(games.clone())),
        FileRead::Refused(error) => commands.trigger(Toast(describe_error(error))),
    }
}

fn is_bare_position(record: &Record) -> bool {
    record.game.line().is_empty() && !record.is_over()
}

fn describe_doubt(doubt: &Doubt) -> Phrase {
    let way = |id, moves: &MoveList| Phrase::new(id).with("moves", moves.letters.clone());
    let mut ways = [
        way("reading-plain", &doubt.plain),
        way("reading-from-to", &doubt.from_to),
    ];
    ways.rotate_left(doubt.took_from_to.into());
    let [taken, other] = ways;
    Phrase::new("record-two-readings")
        .with("taken", taken)
        .with("other", other)
}

fn describe_error(error: &RecordError) -> Phrase {
    match error.line {
        Some(line) => Phrase::new("record-error-at")
            .number("line", line)
            .with("text", error.token.clone()),
        None => Phrase::new("record-error"),
    }
    .with("reason", reason(error))
}

fn reason(error: &RecordError) -> Phrase {
    Phrase::new(match error.kind {
        ErrorKind::Unreadable(_) => "record-unreadable",
        ErrorKind::TooLarge => return Phrase::new("record-too-large").count(MAX_BYTES >> 20),
        ErrorKind::TooLong => "record-too-long",
        ErrorKind::WrongLanding(..) => "record-wrong-landing",
        ErrorKind::NoGame => "record-no-game",
        ErrorKind::NewerFormat => "record-newer",
        ErrorKind::MalformedTag | ErrorKind::TagValue(_) | ErrorKind::ConflictingTag => {
            "record-bad-tag"
        }
        ErrorKind::OutOfOrder => "record-out-of-order",
        ErrorKind::Unbalanced => "record-unbalanced",
        ErrorKind::NotAMove(_) | ErrorKind::Illegal(IllegalMove::NoSuchPit) => "record-not-a-move",
        ErrorKind::WordOrMoves | ErrorKind::NumberOrMove => "record-ambiguous",
        ErrorKind::Illegal(IllegalMove::GameOver) => "record-after-end",
        ErrorKind::Illegal(IllegalMove::WrongSide(_)) => "record-wrong-side",
        ErrorKind::Illegal(IllegalMove::EmptyPit) => "record-empty-pit",
        ErrorKind::Illegal(IllegalMove::MustFeed) => "record-must-feed",
    })
}
