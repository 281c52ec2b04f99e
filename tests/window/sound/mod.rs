//! Sound through ALSA's pulse plugin.

mod server;
mod timing;

use std::fs::{File, read_to_string};

use server::{Server, route_alsa_to_server};

use crate::desktop::{Desktop, Running, wait_for};

const WARNING: &str = "there is no sound";

#[test]
#[ignore = "needs PulseAudio: scripts/test-sound"]
fn a_server_that_comes_late_or_restarts_is_found_after_one_warning() {
    let desktop = Desktop::new("320x240");
    route_alsa_to_server(&desktop);
    let mut command = desktop.game("--window 320x240 --mode local");
    command.stderr(File::create(desktop.file("log")).unwrap());
    let mut game = Running(command.spawn().unwrap());
    let log = || read_to_string(desktop.file("log")).unwrap();
    wait_for("the warning", || log().contains(WARNING).then_some(()));
    for _ in 0..3 {
        let mut server = Server::start(&desktop);
        wait_for("music", || (0..500).find(|_| server.level() > 50));
    }
    assert!(game.terminate().success());
    let log = log();
    assert_eq!(log.matches(WARNING).count(), 1, "{log}");
    assert!(
        !log.contains("ALSA lib") && !log.contains("panicked"),
        "{log}"
    );
}
