//! From Home to the result and a rematch, by clicks.

use crate::desktop::{Desktop, Running, wait_for};

pub const SHORT_GAME: &str = "--seed 4 --stones 3 --speed fast";

/// Places in a 640×360 window.
const PLAY: (u32, u32) = (180, 258);
const REMATCH: (u32, u32) = (100, 318);

fn near_pit(index: usize) -> (u32, u32) {
    (157 + 65 * index as u32, 215)
}

#[test]
fn a_whole_game_is_clicked_through() {
    let desktop = Desktop::new("640x360");
    let game = desktop.launch(&format!("--window 640x360 {SHORT_GAME}"));
    click_through(&desktop, game);
}

/// Plays a game that was started with [`SHORT_GAME`] and fills a 640×360 screen.
pub fn click_through(desktop: &Desktop, mut game: Running) {
    desktop.wait_for_picture();
    let mut position = wait_for("a game to begin", || {
        desktop.saved_position().or_else(|| {
            desktop.click_and_pause(PLAY);
            None
        })
    });
    assert_eq!(position, "3,3,3,3,3,3/0/3,3,3,3,3,3/0 S");
    let mut moves = 0;
    while !position.ends_with('-') {
        let pit = position
            .split([',', '/'])
            .position(|stones| stones != "0")
            .unwrap();
        let ours = position.ends_with('S');
        moves += u32::from(ours);
        position = wait_for("the next move", || {
            desktop
                .saved_position()
                .filter(|saved| *saved != position)
                .or_else(|| {
                    // While stones fly a click only hurries them, so it may take several.
                    desktop.click_and_pause(if ours { near_pit(pit) } else { (320, 10) });
                    None
                })
        });
    }
    assert!(
        moves >= 3 && position.starts_with("0,0,0,0,0,0/"),
        "{position}"
    );

    wait_for("the rematch", || {
        desktop.click_and_pause(REMATCH);
        desktop.saved_position().filter(|saved| *saved != position)
    });
    let record = std::fs::read_to_string(desktop.file("current.ogn")).unwrap();
    assert!(
        record.contains("-0-0-N\"]"),
        "North starts the rematch: {record}"
    );
    assert!(game.terminate().success());
    let files = std::fs::read_dir(desktop.file("games")).unwrap().flatten();
    let games = files.filter(|file| file.path().extension().is_some_and(|it| it == "ogn"));
    assert_eq!(games.count(), 1);
}

#[test]
fn keys_play_and_the_board_follows_the_window_upright() {
    let desktop = Desktop::new("640x640");
    let _game = desktop.launch("--window 640x360 --mode local --speed instant");
    desktop.wait_for_picture();
    let window = desktop.window();
    let saved_is = |position: &str| desktop.saved_position().filter(|saved| saved == position);
    desktop.xdotool("key 3");
    wait_for("pit 3", || saved_is("4,4,0,5,5,5/1/4,4,4,4,4,4/0 S"));
    desktop.xdotool(&format!("key z windowsize {window} 360 640"));
    wait_for("undo", || saved_is("4,4,4,4,4,4/0/4,4,4,4,4,4/0 S"));
    wait_for("the last pit, now at the bottom left", || {
        desktop.click_and_pause((148, 466));
        saved_is("4,4,4,4,4,0/1/5,5,5,4,4,4/0 N")
    });
}
