//! Games come and go by the real clipboard, and by a dialog.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Stdio;

use crate::desktop::{Desktop, Running, wait_for};

/// Places in a 640×360 window.
const EXPORT: (u32, u32) = (470, 233);
const PLAYER: (u32, u32) = (440, 36);
const PAST_GAMES: (u32, u32) = (470, 90);
const OPEN_FILE: (u32, u32) = (603, 30);

/// The game sees no program but a `zenity` with this script, which it asks when there is no portal.
fn launch(desktop: &Desktop, flags: &str, zenity: Option<&str>) -> Running {
    if let Some(script) = zenity {
        let file = desktop.file("zenity");
        fs::write(&file, format!("#!/bin/sh\n{script}")).unwrap();
        fs::set_permissions(file, fs::Permissions::from_mode(0o755)).unwrap();
    }
    let mut game = desktop.game(&format!("--window 640x360 --speed instant {flags}"));
    let game = Running::quietly(game.env("PATH", desktop.folder.path()));
    desktop.wait_for_picture();
    game
}

fn copy_until_clipboard_has(desktop: &Desktop, moves: &str) {
    wait_for("the game on the clipboard", || {
        desktop.xdotool("key ctrl+c");
        let mut xclip = desktop.command("xclip");
        let held = xclip.args(["-out", "-selection", "clipboard"]).output();
        let held = String::from_utf8(held.unwrap().stdout).unwrap();
        (held.contains("[Variant") && held.contains(moves)).then_some(())
    });
}

#[test]
fn a_game_is_copied_and_another_pasted() {
    let desktop = Desktop::new("640x360");
    let _game = launch(&desktop, "--mode local", None);
    desktop.xdotool("key 2");
    copy_until_clipboard_has(&desktop, "1. B");
    // A Ctrl+C that is still queued would take the clipboard back from xclip.
    wait_for("a later key to be obeyed", || {
        desktop.xdotool("key 1 sleep 0.6");
        let position = desktop.saved_position()?;
        (!position.contains("/4,4,4,4,4,4/")).then_some(())
    });

    fs::write(desktop.file("other.ogn"), "1. A a").unwrap();
    let mut xclip = desktop.command("xclip");
    xclip.args("-quiet -loops 1 -selection clipboard".split(' '));
    let mut xclip = Running::quietly(xclip.arg(desktop.file("other.ogn")).stdout(Stdio::null()));
    wait_for("the game to take the text", || {
        desktop.xdotool("key ctrl+v sleep 0.5");
        xclip.0.try_wait().unwrap()
    });
    copy_until_clipboard_has(&desktop, "1. A a");
}

#[test]
fn a_game_is_exported_where_the_dialog_says_or_with_none_to_the_data_folder() {
    for (zenity, folder) in [(None, "exports"), (Some("echo chosen/game.ogn"), "chosen")] {
        let desktop = Desktop::new("640x360");
        fs::create_dir(desktop.file("chosen")).unwrap();
        let _game = launch(&desktop, "--mode local", zenity);
        desktop.xdotool("key 2");
        wait_for("the move", || {
            desktop.saved_position().filter(|it| it.ends_with('N'))
        });
        desktop.xdotool("key Escape");
        wait_for("the exported game", || {
            desktop.click_and_pause(EXPORT);
            let mut files = fs::read_dir(desktop.file(folder)).ok()?.flatten();
            files.find(|file| fs::read_to_string(file.path()).is_ok_and(|it| it.contains("1. B")))
        });
    }
}

#[test]
fn a_cancelled_export_writes_nothing() {
    let desktop = Desktop::new("640x360");
    let _game = launch(&desktop, "--mode local", Some("echo >>asked; exit 1"));
    desktop.xdotool("key 2");
    wait_for("the move", || {
        desktop.saved_position().filter(|it| it.ends_with('N'))
    });
    desktop.xdotool("key Escape");
    // A dialog opens only once the one before has been answered.
    wait_for("three dialogs", || {
        desktop.click_and_pause(EXPORT);
        fs::read(desktop.file("asked"))
            .ok()
            .filter(|it| it.len() >= 3)
    });
    assert!(!desktop.file("exports").exists());
}

#[test]
fn a_file_is_opened_from_the_dialog() {
    let desktop = Desktop::new("640x360");
    fs::write(desktop.file("other.ogn"), "1. A a").unwrap();
    let _game = launch(&desktop, "", Some(": >asked; echo other.ogn"));
    desktop.click_and_pause(PLAYER);
    desktop.click_and_pause(PAST_GAMES);
    wait_for("the dialog", || {
        desktop.click_and_pause(OPEN_FILE);
        desktop.file("asked").exists().then_some(())
    });
    copy_until_clipboard_has(&desktop, "1. A a");
}
