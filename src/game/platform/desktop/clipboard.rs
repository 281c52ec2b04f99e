//! The system's clipboard, off the frame: the program that owns it may take seconds to answer.

use bevy::clipboard::{Clipboard, ClipboardError};
use bevy::prelude::*;

use super::Worker;
use crate::game::platform::MAIN_THREAD;
use crate::game::platform::{
    ClipboardResult, CopyGame, CopyText, FileOpened, LinkShared, Paste, ShareLink,
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(ClipboardWorker(Worker::new(Clipboard::default())))
        .add_observer(copy)
        .add_observer(|copy: On<CopyText>, worker: Res<ClipboardWorker>| {
            worker.copy(copy.0.clone(), |world| {
                world.trigger(ClipboardResult::TextCopied)
            });
        })
        .add_observer(share)
        .add_observer(paste);
}

#[derive(Resource)]
struct ClipboardWorker(Worker<Clipboard>);

impl ClipboardWorker {
    fn copy(&self, text: String, on_success: impl FnOnce(&mut World) + Send + 'static) {
        self.0.run(move |clipboard| match clipboard.set_text(text) {
            Ok(()) => MAIN_THREAD.run(on_success),
            Err(_) => MAIN_THREAD.trigger(ClipboardResult::Unreachable),
        });
    }
}

fn copy(copy: On<CopyGame>, worker: Res<ClipboardWorker>) {
    worker.copy(copy.0.to_string(), |world| {
        world.trigger(ClipboardResult::GameCopied);
    });
}

fn share(link: On<ShareLink>, worker: Res<ClipboardWorker>) {
    let query = link.query.clone();
    worker.copy(link.address.clone() + &query, |world| {
        world.trigger(LinkShared { query });
        world.trigger(ClipboardResult::LinkCopied);
    });
}

fn paste(_: On<Paste>, worker: Res<ClipboardWorker>) {
    use ClipboardError::{ContentNotAvailable, ConversionFailure};
    worker
        .0
        .run(|clipboard| match clipboard.fetch_text().poll_result() {
            Some(Ok(text)) => MAIN_THREAD.trigger(FileOpened(text.into_bytes())),
            Some(Err(ContentNotAvailable | ConversionFailure)) => {
                MAIN_THREAD.trigger(ClipboardResult::NoText)
            }
            _ => MAIN_THREAD.trigger(ClipboardResult::Unreachable),
        });
}
