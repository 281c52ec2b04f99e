//! The system's clipboard, off the frame: the program that owns it may take seconds to answer.

use bevy::clipboard::{Clipboard, ClipboardError};
use bevy::prelude::*;

use super::Worker;
use super::news::tell;
use crate::game::platform::{ClipboardNews, CopyGame, FileOpened, Paste, ShareLink};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Clerk(Worker::new(Clipboard::default())))
        .add_observer(copy)
        .add_observer(share)
        .add_observer(paste);
}

#[derive(Resource)]
struct Clerk(Worker<Clipboard>);

impl Clerk {
    fn copy(&self, text: String, success: ClipboardNews) {
        self.0.run(move |clipboard| match clipboard.set_text(text) {
            Ok(()) => tell(success),
            Err(_) => tell(ClipboardNews::Unreachable),
        });
    }
}

fn copy(copy: On<CopyGame>, clerk: Res<Clerk>) {
    clerk.copy(copy.0.to_string(), ClipboardNews::GameCopied);
}

fn share(link: On<ShareLink>, clerk: Res<Clerk>) {
    clerk.copy(
        link.address.clone() + &link.query,
        ClipboardNews::LinkCopied,
    );
}

fn paste(_: On<Paste>, clerk: Res<Clerk>) {
    use ClipboardError::{ContentNotAvailable, ConversionFailure};
    clerk
        .0
        .run(|clipboard| match clipboard.fetch_text().poll_result() {
            Some(Ok(text)) => tell(FileOpened(text.into_bytes())),
            Some(Err(ContentNotAvailable | ConversionFailure)) => tell(ClipboardNews::NoText),
            _ => tell(ClipboardNews::Unreachable),
        });
}
