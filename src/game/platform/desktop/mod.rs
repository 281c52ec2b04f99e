//! A program in a window of its own, with threads and files.

mod clipboard;
#[cfg(windows)]
pub mod console;
mod dialogs;
pub mod gpu;
#[cfg(target_os = "linux")]
mod hotplug;
mod job_thread;
mod signals;
mod voice;
mod window;
mod worker;
#[cfg(target_os = "linux")]
pub mod x11;

use std::fs::File;
use std::io::{self, BufRead, Read};
use std::path::Path;

use bevy::prelude::*;

pub use job_thread::{JobThread, Ticket};
pub use worker::Worker;

use super::Failure;
use crate::record::{Collection, GivenRules, Record};

/// Adds Bevy's plugins with a real window, or says in a sentence why there can be none.
pub fn open_window(app: &mut App, size: UVec2, closable: bool) -> Result<(), Failure> {
    let plugins = desktop_plugins(size, closable);
    // Bevy panics when it finds no display or no GPU, and offers no way to ask first.
    let report_panic = std::panic::take_hook();
    std::panic::set_hook(Box::new(|_| {}));
    let opened = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| {
        app.add_plugins(plugins);
    }));
    std::panic::set_hook(report_panic);
    if let Err(panic) = opened {
        let cause = panic
            .downcast_ref::<String>()
            .map_or("unknown cause", String::as_str);
        return Err(if cause.contains("event loop") {
            "there is no display to open a window on; run the game from a desktop.".into()
        } else if cause.to_lowercase().contains("gpu") {
            "no graphics driver was found; install one for Vulkan, Metal or DirectX 12.".into()
        } else {
            format!("the window cannot be opened: {cause}").into()
        });
    }
    app.add_plugins((
        gpu::plugin,
        super::event_loop_plugin,
        signals::plugin,
        window::plugin,
        dialogs::plugin,
        clipboard::plugin,
        voice::plugin,
    ));
    #[cfg(target_os = "linux")]
    app.add_plugins((hotplug::plugin, x11::plugin));
    Ok(())
}

pub fn desktop_plugins(size: UVec2, closable: bool) -> bevy::app::PluginGroupBuilder {
    super::bevy_plugins(window::describe(size), closable)
        .disable::<bevy::app::TerminalCtrlCHandlerPlugin>()
}

/// A game that is covered or minimised plays on.
pub fn is_hidden() -> bool {
    false
}

/// A window cannot call up a keyboard on a touch screen.
pub fn has_own_keyboard() -> bool {
    false
}

pub fn ask_for_pin() -> Result<String, Failure> {
    eprintln!("Type the new PIN and press Enter:");
    let mut pin = String::new();
    std::io::stdin().lock().take(64).read_line(&mut pin)?;
    Ok(pin)
}

/// The first game of the file that an argument names.
pub fn record_in(argument: &Path, given: GivenRules) -> Result<Record, Failure> {
    let games = Collection::read(argument).map(|games| games.with_rules(given));
    let record = games.and_then(super::sharing::first_record);
    record.map_err(|error| format!("{}: {error}", argument.display()).into())
}

/// Up to `most_bytes` of one of an exhibit's files, if it is there.
pub fn exhibit_file(folder: &Path, name: &str, most_bytes: usize) -> io::Result<Option<Vec<u8>>> {
    let path = folder.join(name);
    match path.metadata() {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        // Opening a pipe would wait for a writer.
        Ok(metadata) if !metadata.is_file() => return Err(io::Error::other("it is not a file")),
        _ => {}
    }
    let mut bytes = Vec::new();
    File::open(path)?
        .take(most_bytes as u64)
        .read_to_end(&mut bytes)?;
    Ok(Some(bytes))
}

/// Makes memory follow what is in use, over weeks. By default glibc soon takes even megabytes from
/// its heap, where the gaps that they leave are never given back.
pub fn keep_memory_tight() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: both calls only tune the allocator, and take its locks.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 128 << 10);
        libc::malloc_trim(0);
    }
}
