//! On Windows the game has no console of its own, since one would open beside the window.

use std::os::windows::io::AsRawHandle;

use rfd::{MessageDialog, MessageLevel};

const ATTACH_PARENT_PROCESS: u32 = u32::MAX;

#[link(name = "kernel32")]
unsafe extern "system" {
    safe fn AttachConsole(process: u32) -> i32;
}

/// Prints to the console that started the game, if one did.
pub fn attach() {
    AttachConsole(ATTACH_PARENT_PROCESS);
}

/// A game that was started by a click has nowhere to print.
pub fn show_if_unseen(error: &str) {
    if std::io::stderr().as_raw_handle().is_null() {
        MessageDialog::new()
            .set_level(MessageLevel::Error)
            .set_title("Mancala")
            .set_description(error)
            .show();
    }
}
