//! Under weston's desktop shell, whose monitors are windows on the X server.

use x11rb::protocol::xproto::{ClientMessageEvent, ConnectionExt, EventMask};

use crate::desktop::{Desktop, Running, wait_for};
use crate::playing::{SHORT_GAME, click_through};

/// A bare background, in a colour that no theme has.
const CONFIG: &str = "[core]\nidle-time=0\n[shell]\nbackground-color=0xffff00ff\n\
                      panel-position=none\nstartup-animation=none\n";
const BACKGROUND: &str = "FF00FF";

fn weston(desktop: &Desktop, flags: &str) -> Running {
    std::fs::write(desktop.file("weston.ini"), CONFIG).unwrap();
    let mut weston = desktop.command("weston");
    weston
        .args(["--backend=x11-backend.so", "--use-pixman", "--socket=wl"])
        .arg(format!("--config={}", desktop.file("weston.ini").display()))
        .args(flags.split(' '));
    let weston = Running::quietly(&mut weston);
    wait_for("weston", || {
        corners(desktop).contains(BACKGROUND).then_some(())
    });
    weston
}

fn launch(desktop: &Desktop, flags: &str) -> Running {
    let mut game = desktop.game(flags);
    Running::quietly(game.env_remove("DISPLAY").env("WAYLAND_DISPLAY", "wl"))
}

/// The colours at two opposite corners of the screen.
fn corners(desktop: &Desktop) -> String {
    desktop.measure("%[hex:p{0,0}] %[hex:p{w-1,h-1}]")
}

fn wait_until_filled(desktop: &Desktop) {
    desktop.wait_for_picture();
    wait_for("the game to fill the screen", || {
        let corners = corners(desktop);
        (!corners.contains(BACKGROUND) && !corners.contains("000000")).then_some(())
    });
}

/// Weston drops a monitor whose window is asked to close.
fn unplug(desktop: &Desktop, window: u32) {
    let (server, _) = x11rb::connect(Some(&desktop.display)).unwrap();
    let [protocols, delete] = ["WM_PROTOCOLS", "WM_DELETE_WINDOW"].map(|name| {
        let atom = server.intern_atom(false, name.as_bytes()).unwrap();
        atom.reply().unwrap().atom
    });
    let request = ClientMessageEvent::new(32, window, protocols, [delete, 0, 0, 0, 0]);
    let sent = server.send_event(false, window, EventMask::NO_EVENT, request);
    sent.unwrap().check().unwrap();
}

#[test]
fn a_kiosk_fills_a_screen_that_is_narrower_than_the_usual_window() {
    let desktop = Desktop::new("450x800");
    let _weston = weston(&desktop, "--width=450 --height=800");
    let _game = launch(&desktop, "--kiosk");
    wait_until_filled(&desktop);
}

#[test]
fn a_whole_game_is_clicked_through() {
    let desktop = Desktop::new("640x360");
    let _weston = weston(&desktop, "--width=640 --height=360");
    let game = launch(
        &desktop,
        &format!("--fullscreen --window 320x240 {SHORT_GAME}"),
    );
    wait_until_filled(&desktop);
    // Weston moves its pointer by X's steps, and may start out of step. In a corner the two agree.
    desktop.xdotool("mousemove 639 359 sleep 0.2 mousemove 0 0");
    click_through(&desktop, game);
}

#[test]
fn the_game_outlives_its_monitor() {
    let desktop = Desktop::new("480x360");
    let _weston = weston(&desktop, "--width=480 --height=360 --output-count=2");
    let monitors = desktop.xdotool("search --class weston");
    let first = monitors.lines().flat_map(str::parse).min().unwrap();
    desktop.xdotool(&format!("windowraise {first} mousemove 200 200"));
    let mut game = launch(
        &desktop,
        "--fullscreen --window 320x240 --mode watch --game oware --level 2",
    );
    wait_until_filled(&desktop);
    // Bevy looks for the window's monitor only when something about the window changes.
    desktop.xdotool("mousemove 210 210");
    let mut wait_for_moves = || {
        for _ in 0..2 {
            let before = desktop.saved_position();
            wait_for("a move", || {
                assert_eq!(game.0.try_wait().unwrap(), None, "the game has ended");
                (desktop.saved_position() != before).then_some(())
            });
        }
    };
    wait_for_moves();
    unplug(&desktop, first);
    wait_for_moves();
    wait_until_filled(&desktop);
}
