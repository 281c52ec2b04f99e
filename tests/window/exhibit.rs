//! The kiosk as its service manager sees it, with a monkey at the screen.

use std::os::unix::net::UnixDatagram;
use std::process::Stdio;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::desktop::{Desktop, Running, wait_for};

#[test]
fn it_fills_the_screen_feeds_the_watchdog_through_a_monkey_and_ends_on_sigterm() {
    let desktop = Desktop::new("800x600");
    let manager = UnixDatagram::bind(desktop.file("notify")).unwrap();
    manager.set_nonblocking(true).unwrap();
    let mut command = desktop.game("--kiosk --seed 1");
    let mut game = Running(
        command
            .env("NOTIFY_SOCKET", desktop.file("notify"))
            .stderr(Stdio::null())
            .spawn()
            .unwrap(),
    );
    let fed = || {
        let mut message = [0; 64];
        let messages = std::iter::from_fn(|| {
            manager
                .recv(&mut message)
                .ok()
                .map(|length| message[..length].to_vec())
        });
        messages
            .last()
            .filter(|last| String::from_utf8_lossy(last).contains("WATCHDOG=1"))
    };
    wait_for("the watchdog", fed);
    desktop.wait_for_picture();
    let window = desktop.window();
    let fills = |size: &str| {
        fed();
        desktop
            .xdotool(&format!("getwindowgeometry {window}"))
            .contains(size)
            .then_some(())
    };
    wait_for("the whole screen", || fills("800x600"));
    desktop.set_resolution(720, 450);
    wait_for("the new resolution", || fills("720x450"));

    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut acts = 0;
    wait_for("the monkey to start a game", || {
        fed();
        desktop.click((rng.random_range(0..720), rng.random_range(0..450)));
        desktop.xdotool(&format!(
            "key {}",
            ["Escape", "F11", "alt+F4", "ctrl+q", "Return", "Tab", "3"]
                .choose(&mut rng)
                .unwrap()
        ));
        acts += 1;
        (acts > 100 && desktop.file("kiosk-ledger.toml").exists()).then_some(())
    });
    fed();
    wait_for("the watchdog again", fed);
    assert!(game.terminate().success());
    assert!(desktop.file("kiosk.toml").exists() && !desktop.file("current.ogn").exists());
}
