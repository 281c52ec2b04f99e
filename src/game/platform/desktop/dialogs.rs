//! The system's dialogs for opening and saving a file.

use std::thread::JoinHandle;

use bevy::prelude::*;
use bevy::tasks::block_on;
use rfd::AsyncFileDialog;

use crate::game::platform::MAIN_THREAD;
use crate::game::platform::sharing::{ChooseFile, ExportFile, Exported, FileChosen};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Dialog>()
        .add_observer(choose_file.run_if(none_is_open))
        .add_observer(export.run_if(none_is_open));
}

/// The thread that waits for the player's answer. Quitting does not wait for it.
#[derive(Resource, Default)]
struct Dialog(Option<JoinHandle<()>>);

impl Dialog {
    fn wait_for(&mut self, answer: impl Future<Output = ()> + Send + 'static) {
        self.0 = Some(std::thread::spawn(|| block_on(answer)));
    }
}

fn none_is_open(dialog: Res<Dialog>) -> bool {
    dialog.0.as_ref().is_none_or(JoinHandle::is_finished)
}

/// It has no filter, since records from elsewhere have all kinds of names.
fn choose_file(_: On<ChooseFile>, mut dialog: ResMut<Dialog>) {
    let choice = AsyncFileDialog::new().pick_file();
    dialog.wait_for(async { MAIN_THREAD.trigger(FileChosen(choice.await.map(Into::into))) });
}

fn export(export: On<ExportFile>, mut dialog: ResMut<Dialog>) {
    let export = export.clone();
    let choice = AsyncFileDialog::new()
        .set_file_name(export.name())
        .add_filter(export.extension.to_uppercase(), &[export.extension])
        .save_file();
    dialog.wait_for(async {
        let Some(file) = choice.await else {
            return MAIN_THREAD.trigger(Exported::Nowhere(export));
        };
        MAIN_THREAD.trigger(match std::fs::write(file.path(), export.text) {
            Ok(()) => Exported::As(file.path().display().to_string()),
            Err(error) => Exported::Failed(error.to_string()),
        });
    });
}
