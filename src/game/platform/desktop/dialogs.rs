//! The system's dialogs for opening and saving a file.

use std::path::PathBuf;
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

/// The dialog has no filter, since records from elsewhere have all kinds of names.
fn choose_file(_: On<ChooseFile>, mut dialog: ResMut<Dialog>) {
    let choice = AsyncFileDialog::new().pick_file();
    dialog.wait_for(async { MAIN_THREAD.trigger(FileChosen(choice.await.map(Into::into))) });
}

fn export(export: On<ExportFile>, mut dialog: ResMut<Dialog>) {
    let export = export.clone();
    let choice = ask_where_to_save(export.name(), export.extension);
    dialog.wait_for(async {
        match choice.await {
            Ok(Some(path)) => MAIN_THREAD.trigger(match std::fs::write(&path, export.text) {
                Ok(()) => Exported::As(path.display().to_string()),
                Err(error) => Exported::Failed(error.to_string()),
            }),
            Ok(None) => {}
            Err(NoDialog) => MAIN_THREAD.trigger(Exported::Nowhere(export)),
        }
    });
}

/// The machine has neither a desktop portal nor `zenity`.
#[cfg_attr(not(target_os = "linux"), allow(dead_code))]
struct NoDialog;

/// Gives no path if the player cancels. Windows and macOS always have a dialog.
#[cfg(not(target_os = "linux"))]
fn ask_where_to_save(
    name: String,
    extension: &'static str,
) -> impl Future<Output = Result<Option<PathBuf>, NoDialog>> + use<> {
    let choice = AsyncFileDialog::new()
        .set_file_name(name)
        .add_filter(extension.to_uppercase(), &[extension])
        .save_file();
    async { Ok(choice.await.map(Into::into)) }
}

/// Gives no path if the player cancels. rfd returns `None` for a failure too, and tells the two apart
/// only in its log: it ends with an error once the portal and `zenity` have both failed.
#[cfg(target_os = "linux")]
async fn ask_where_to_save(
    name: String,
    extension: &'static str,
) -> Result<Option<PathBuf>, NoDialog> {
    use std::sync::Arc;
    use std::sync::atomic::{AtomicBool, Ordering};

    use bevy::log::tracing::{self, Level, Subscriber};
    use bevy::log::tracing_subscriber::layer::{Context, Layer};
    use bevy::log::tracing_subscriber::registry;

    struct EndsInError(Arc<AtomicBool>);

    impl<S: Subscriber> Layer<S> for EndsInError {
        fn on_event(&self, event: &tracing::Event, _: Context<S>) {
            let is_error = *event.metadata().level() == Level::ERROR;
            self.0.store(is_error, Ordering::Relaxed);
        }
    }

    let dialog = rfd::FileDialog::new()
        .set_file_name(name)
        .add_filter(extension.to_uppercase(), &[extension]);
    let failed = Arc::new(AtomicBool::new(false));
    let log = EndsInError(failed.clone()).with_subscriber(registry());
    match tracing::subscriber::with_default(log, || dialog.save_file()) {
        None if failed.load(Ordering::Relaxed) => Err(NoDialog),
        choice => Ok(choice),
    }
}
