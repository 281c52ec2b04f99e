//! The system's clipboard, off the frame: the program that owns it may take seconds to answer.

use bevy::clipboard::{Clipboard, ClipboardError};
use bevy::prelude::*;

use super::Worker;
use super::news::tell;
use crate::game::platform::{ClipboardNews, CopyGame, FileOpened, PasteGame};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Clerk(Worker::new(Clipboard::default())))
        .add_observer(copy)
        .add_observer(paste);
}

#[derive(Resource)]
struct Clerk(Worker<Clipboard>);

fn copy(copy: On<CopyGame>, clerk: Res<Clerk>) {
    let text = copy.0.to_string();
    clerk.0.run(|clipboard| match clipboard.set_text(text) {
        Ok(()) => tell(ClipboardNews::GameCopied),
        Err(_) => tell(ClipboardNews::Unreachable),
    });
}

fn paste(_: On<PasteGame>, clerk: Res<Clerk>) {
    use ClipboardError::{ContentNotAvailable, ConversionFailure};
    clerk
        .0
        .run(|clipboard| match clipboard.fetch_text().poll_result() {
            Some(Ok(text)) => tell(FileOpened(text.into_bytes())),
            Some(Err(ContentNotAvailable | ConversionFailure)) => tell(ClipboardNews::NoText),
            _ => tell(ClipboardNews::Unreachable),
        });
}
