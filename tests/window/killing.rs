//! The saved game survives the process being killed. `MANCALA_KILLS` sets how often.

use std::fs;
use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::desktop::{Desktop, wait_for};

/// The saved game's moves, without their numbers and marks.
fn saved_moves(desktop: &Desktop) -> String {
    let text = fs::read_to_string(desktop.file("current.ogn")).unwrap_or_default();
    let moves = text.lines().filter(|line| !line.starts_with('['));
    moves
        .flat_map(str::chars)
        .filter(char::is_ascii_alphabetic)
        .collect()
}

#[test]
fn a_kill_at_any_instant_leaves_a_game_that_continues() {
    let kills = std::env::var("MANCALA_KILLS").map_or(4, |kills| kills.parse().unwrap());
    let desktop = Desktop::new("320x240");
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for kill in 0..kills {
        let unfinished = desktop
            .saved_position()
            .is_some_and(|position| !position.ends_with('-'));
        if !unfinished {
            fs::remove_file(desktop.file("current.ogn")).ok();
        }
        let before = saved_moves(&desktop);
        let start = if unfinished {
            "--continue"
        } else {
            "--mode watch --game oware --level 2"
        };
        let game = desktop.launch(&format!(
            "{start} --seed {kill} --speed instant --window 320x240 --theme contrast"
        ));
        wait_for("a move", || (saved_moves(&desktop) != before).then_some(()));
        std::thread::sleep(Duration::from_micros(rng.random_range(0..150_000)));
        let last_seen = saved_moves(&desktop);
        drop(game);
        assert!(desktop.saved_position().is_some());
        assert!(
            last_seen.starts_with(&before) && saved_moves(&desktop).starts_with(&last_seen),
            "kill {kill}"
        );
    }
    let mut names = fs::read_dir(desktop.folder.path())
        .unwrap()
        .map(|entry| entry.unwrap().file_name());
    assert!(names.all(|name| !name.to_string_lossy().contains("damaged")));
}
