//! What the game says when it cannot start.

use std::process::Command;

use crate::desktop::Desktop;

#[track_caller]
fn assert_refuses(game: &mut Command, cause: &str) {
    let output = game
        .env("XDG_RUNTIME_DIR", std::env::temp_dir())
        .output()
        .unwrap();
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(
        !output.status.success() && said.contains(cause) && !said.contains("panicked"),
        "{said}"
    );
}

#[test]
fn no_display_or_gpu_gets_a_plain_sentence() {
    let desktop = Desktop::new("320x240");
    assert_refuses(
        desktop.game("").env_remove("DISPLAY"),
        "there is no display",
    );
    let no_drivers = desktop.file("none.json");
    assert_refuses(
        desktop
            .game("")
            .env("VK_ICD_FILENAMES", &no_drivers)
            .env("VK_DRIVER_FILES", &no_drivers),
        "no graphics driver",
    );
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    let desktop = Desktop::new("320x240");
    std::fs::write(desktop.file("bad.ogn"), "1. C\nF z").unwrap();
    std::fs::write(desktop.file("kiosk.toml"), "\nvolume = 11").unwrap();
    for (flags, cause) in [
        ("--stones 9", "1 to 8 stones"),
        ("--theme oak", "wood, carton, sand, contrast"),
        ("--window 0x0", "from 240 to 8192"),
        ("--position 1,2,3", "--position: a position looks like"),
        ("--mode local --level 7", "1 to 6"),
        ("missing.ogn", "missing.ogn"),
        ("bad.ogn", "line 2"),
        ("--check-kiosk", "line 2, key `volume`"),
        ("--exhibit ours", "--exhibit goes with --kiosk"),
        ("--set-pin", "4 to 12 digits"),
    ] {
        assert_refuses(&mut desktop.game(flags), cause);
    }
}
