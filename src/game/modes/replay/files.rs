//! Opening a file that the player brings.

use bevy::prelude::*;

use crate::game::hud::Toasts;
use crate::game::saving::Disk;
use crate::game::words::Phrase;
use crate::game::{FrameSystems, kiosk};
use crate::record::{ErrorKind, Record, RecordError};
use crate::rules::IllegalMove;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        open_dropped_files
            .in_set(FrameSystems::Input)
            .run_if(not(kiosk::is_on)),
    );
}

fn open_dropped_files(mut drops: MessageReader<FileDragAndDrop>, disk: Res<Disk>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            let path = path_buf.clone();
            disk.fetch(move |_| Record::read(&path), open);
        }
    }
}

pub fn open(world: &mut World, read: Result<Record, RecordError>) {
    match read {
        _ if kiosk::is_on(world) => {}
        Ok(record) => super::open(world, record),
        Err(error) => world.resource_mut::<Toasts>().show(describe_error(&error)),
    }
}

fn describe_error(error: &RecordError) -> Phrase {
    let reason = Phrase::new(match error.kind {
        ErrorKind::Unreadable(_) => "record-unreadable",
        ErrorKind::TooLarge => "record-too-large",
        ErrorKind::NoGame => "record-no-game",
        ErrorKind::NewerFormat => "record-newer",
        ErrorKind::MalformedTag | ErrorKind::TagValue(_) | ErrorKind::ConflictingTag => {
            "record-bad-tag"
        }
        ErrorKind::OutOfOrder => "record-out-of-order",
        ErrorKind::Unbalanced => "record-unbalanced",
        ErrorKind::NotAMove => "record-not-a-move",
        ErrorKind::WordOrMoves | ErrorKind::NumberOrMove => "record-ambiguous",
        ErrorKind::Illegal(IllegalMove::GameOver) => "record-after-end",
        ErrorKind::Illegal(IllegalMove::WrongSide(_)) => "record-wrong-side",
        ErrorKind::Illegal(IllegalMove::EmptyPit) => "record-empty-pit",
        ErrorKind::Illegal(IllegalMove::MustFeed) => "record-must-feed",
    });
    match error.line {
        Some(line) => Phrase::new("record-error-at")
            .number("line", line)
            .with("text", error.token.clone()),
        None => Phrase::new("record-error"),
    }
    .with("reason", reason)
}
