//! A timed game in a window that really sleeps between frames.

use std::fs;
use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::desktop::{Desktop, wait_for};

const TIMED_GAME: &str =
    r#"[SaveId "1"] [SouthClock "600 of 10+0"] [NorthClock "600 of 10+0"] 1. A"#;
/// Longer than the time between two saves of a running clock.
const PAUSE: Duration = Duration::from_secs(3);
/// The place of Resume in a 640×360 window.
const RESUME: (u32, u32) = (170, 130);

/// The seconds that the mover has left, as last saved.
fn seconds_left(desktop: &Desktop) -> f64 {
    let record = fs::read_to_string(desktop.file("current.ogn")).unwrap();
    let (_, clock) = record.split_once("[NorthClock \"").unwrap();
    clock.split(' ').next().unwrap().parse().unwrap()
}

/// Waits until the clock has stood still for a whole pause, and returns what it shows.
fn wait_out_pause(desktop: &Desktop) -> f64 {
    wait_for("the clock to stop", || {
        let before = seconds_left(desktop);
        sleep(PAUSE);
        (seconds_left(desktop) == before).then_some(before)
    })
}

#[test]
fn a_pause_costs_the_mover_nothing_and_hiding_the_window_pauses() {
    let desktop = Desktop::new("640x360");
    fs::write(desktop.file("current.ogn"), TIMED_GAME).unwrap();
    let _game = desktop.launch("--window 640x360 --continue --speed instant");
    wait_for("the clock to run", || {
        (seconds_left(&desktop) < 600.0).then_some(())
    });
    let (window, (x, y)) = (desktop.window(), RESUME);
    desktop.xdotool(&format!("mousemove {x} {y} windowfocus --sync {window}"));
    let hide_and_show = format!("windowunmap --sync {window} windowmap --sync {window}");
    for (pause, resume) in [("key Escape", "key Escape"), (&hide_and_show, "click 1")] {
        desktop.xdotool(pause);
        let before = wait_out_pause(&desktop);
        let resumed = Instant::now();
        desktop.xdotool(resume);
        let after = wait_for("the clock to run", || {
            Some(seconds_left(&desktop)).filter(|&it| it < before)
        });
        // However slow the machine, no more can be charged than has passed since the pause ended.
        assert!(
            before - after <= resumed.elapsed().as_secs_f64() + 0.1,
            "{resume}: {before} to {after}"
        );
    }
}
