//! What is kept, and what is never lost, whatever state the files are in.

use std::fs;

use serde::{Deserialize, Serialize};

use super::folder::TEMP_PREFIX;
use super::*;
use crate::record::Record;
use crate::rules::Rules;
use crate::rules::tests::random_game;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Tally {
    wins: u32,
    name: String,
}

impl Document for Tally {
    const NAME: &'static str = "tally.toml";
    const FORMAT: u32 = 2;
}

fn add_win(saves: &mut Saves) {
    saves.update(|tally: &mut Tally| tally.wins += 1);
}

fn record(seed: u64) -> Record {
    let mut record = Record::new(random_game(Rules::default(), seed));
    record.date = Some(jiff::civil::date(2026, 3, 9));
    record
}

fn damaged(name: &str, kept_as: &str) -> Notice {
    Notice::Damaged {
        name: name.into(),
        kept_as: kept_as.into(),
    }
}

/// Runs `test` on an empty store of each kind. Its argument opens another handle on that store.
fn on_each_store(test: impl Fn(&dyn Fn() -> Box<dyn Store>)) {
    let memory = Memory::default();
    test(&|| Box::new(memory.clone()));
    let parent = tempfile::tempdir().unwrap();
    test(&|| Box::new(Folder::new(parent.path().join("not/made/yet"))));
}

#[test]
fn the_game_in_play_and_documents_outlast_a_restart() {
    on_each_store(|open| {
        let mut saves = Saves::new(open());
        assert_eq!(saves.load_current(), None);
        assert_eq!(saves.load::<Tally>(), Tally::default());
        let mut current = record(1);
        current.game.seek(5);
        let tally = Tally {
            wins: 3,
            name: "\"Ama\"\n[x]".into(),
        };
        saves.save_current(&current);
        saves.update(|stored: &mut Tally| *stored = tally.clone());

        let mut restarted = Saves::new(open());
        assert_eq!(restarted.load_current(), Some(current));
        assert_eq!(restarted.load::<Tally>(), tally);

        assert_eq!([saves.take_notices(), restarted.take_notices()], [[], []]);
    });
}

#[test]
fn older_and_hand_typed_documents_are_read() {
    for text in ["format = 1\nwins = 4", "\u{feff}wins = 4\r\n"] {
        let store = Memory::default();
        store.write(Tally::NAME, text.as_bytes()).unwrap();
        assert_eq!(Saves::new(Box::new(store)).load::<Tally>().wins, 4);
    }
}

#[test]
fn each_damaged_file_is_kept_under_a_name_of_its_own() {
    on_each_store(|open| {
        let (store, mut saves) = (open(), Saves::new(open()));
        let oversized = format!("wins = 1{}", "\n".repeat(MAX_BYTES));
        let cases: [(&[u8], &str); 4] = [
            (b"", "tally.toml.damaged"),
            (b"\xff\0\0", "tally.toml.damaged-2"),
            (b"format = 2\nwins = 'many'", "tally.toml.damaged-3"),
            (oversized.as_bytes(), "tally.toml.damaged-4"),
        ];
        for (bytes, kept_as) in cases {
            store.write(Tally::NAME, bytes).unwrap();
            assert_eq!(saves.load::<Tally>(), Tally::default());
            assert_eq!(saves.take_notices(), [damaged(Tally::NAME, kept_as)]);
            assert_eq!(store.read(Tally::NAME).unwrap(), None);
        }
        for (bytes, kept_as) in cases {
            assert!(bytes.starts_with(&store.read(kept_as).unwrap().unwrap()));
        }
    });
}

#[test]
fn saving_sets_a_damaged_file_aside_even_if_it_was_never_loaded() {
    on_each_store(|open| {
        let (store, mut saves) = (open(), Saves::new(open()));
        store.write("current.ogn", b"[Variant \"Kal").unwrap();
        saves.save_current(&record(1));
        let kept_as = "current.ogn.damaged";
        assert_eq!(saves.take_notices(), [damaged("current.ogn", kept_as)]);
        assert_eq!(store.read(kept_as).unwrap().unwrap(), b"[Variant \"Kal");
        assert_eq!(saves.load_current(), Some(record(1)));
    });
}

#[test]
fn files_of_a_newer_version_are_left_untouched() {
    on_each_store(|open| {
        let (store, mut saves) = (open(), Saves::new(open()));
        let files = [
            ("current.ogn", "[Variant \"Bao\"]\n[Format \"2\"]\n1. G7"),
            (Tally::NAME, "format = 3\nwins = [1, 2]"),
        ];
        for (name, text) in files {
            store.write(name, text.as_bytes()).unwrap();
        }
        saves.save_current(&record(1));

        add_win(&mut saves);
        assert_eq!(saves.load_current(), None);
        assert_eq!(saves.load::<Tally>(), Tally::default());
        let newer = files.map(|(name, _)| Notice::Newer { name: name.into() });
        assert_eq!(saves.take_notices(), newer);
        for (name, text) in files {
            assert_eq!(store.read(name).unwrap().unwrap(), text.as_bytes());
        }
    });
}

#[test]
fn a_full_disk_is_reported_once_and_saving_resumes_when_it_clears() {
    let store = Memory::default();
    let mut saves = Saves::new(Box::new(store.clone()));
    saves.save_current(&record(1));
    store.set_full(true);
    saves.save_current(&record(2));
    assert_eq!(saves.take_notices(), [Notice::CannotSave]);
    saves.archive(&record(2));
    add_win(&mut saves);
    assert!(saves.export(&record(2)).is_err());
    assert_eq!(saves.take_notices(), []);
    assert_eq!(saves.load_current(), Some(record(1)));
    store.set_full(false);
    saves.save_current(&record(3));
    assert_eq!(saves.load_current(), Some(record(3)));
}

#[test]
fn a_damaged_file_that_cannot_be_moved_stays_where_it_is() {
    let store = Memory::default();
    store.write("current.ogn", b"\0").unwrap();
    store.set_full(true);
    let mut saves = Saves::new(Box::new(store.clone()));
    assert_eq!(saves.load_current(), None);
    saves.save_current(&record(1));
    let notices = [damaged("current.ogn", "current.ogn"), Notice::CannotSave];
    assert_eq!(saves.take_notices(), notices);
    assert_eq!(store.read("current.ogn").unwrap().unwrap(), b"\0");
}

#[test]
fn what_cannot_be_read_is_not_replaced() {
    let dir = tempfile::tempdir().unwrap();
    fs::create_dir(dir.path().join("current.ogn")).unwrap();
    fs::write(dir.path().join("plain-file"), "mine").unwrap();
    for root in [dir.path(), &dir.path().join("plain-file")] {
        let mut saves = Saves::new(Box::new(Folder::new(root)));
        assert_eq!(saves.load_current(), None);
        saves.save_current(&record(1));
        assert_eq!(saves.take_notices(), [Notice::CannotSave]);
    }
    assert!(dir.path().join("current.ogn").is_dir());
    assert_eq!(fs::read(dir.path().join("plain-file")).unwrap(), b"mine");
}

#[test]
fn past_games_come_newest_first_once_each_and_without_the_damaged() {
    on_each_store(|open| {
        let mut saves = Saves::new(open());
        let mut after_a_clock_change = record(3);
        after_a_clock_change.date = Some(jiff::civil::date(1970, 1, 1));
        for game in [&record(1), &record(2), &record(1), &after_a_clock_change] {
            saves.archive(game);
        }
        open().write("games/00009-x.ogn", b"{").unwrap();
        let expected = [after_a_clock_change, record(2), record(1)];
        assert_eq!(saves.past_games(2), expected[..2]);
        assert_eq!(saves.past_games(10), expected);
        let notice = damaged("games/00009-x.ogn", "games/00009-x.ogn.damaged");
        assert_eq!(saves.take_notices(), [notice]);
    });
}

#[test]
fn exports_get_safe_names_and_never_replace_each_other() {
    let dir = tempfile::tempdir().unwrap();
    let mut saves = Saves::new(Box::new(Folder::new(dir.path())));
    let mut game = record(1);
    game.names.south = "../Ɔkɔtɔ: 1?".into();
    for file in [
        "Kalah-2026-03-09-Ɔkɔtɔ1.ogn",
        "Kalah-2026-03-09-Ɔkɔtɔ1-2.ogn",
    ] {
        let path = dir.path().join("exports").join(file);
        assert_eq!(saves.export(&game).unwrap(), path.display().to_string());
        assert_eq!(Record::read(&path).unwrap(), game);
    }
}

#[test]
fn two_writers_lose_nothing_and_never_show_half_a_file() {
    const ROUNDS: u64 = 20;
    on_each_store(|open| {
        std::thread::scope(|scope| {
            for writer in 0..2 {
                let mut saves = Saves::new(open());
                scope.spawn(move || {
                    for round in 0..ROUNDS {
                        let game = record(writer * ROUNDS + round);
                        add_win(&mut saves);
                        saves.save_current(&game);
                        saves.archive(&game);
                        assert!(saves.load_current().unwrap().game.is_over());
                    }
                    assert_eq!(saves.take_notices(), []);
                });
            }
        });
        let mut saves = Saves::new(open());
        assert_eq!(u64::from(saves.load::<Tally>().wins), 2 * ROUNDS);
        assert_eq!(saves.past_games(100).len() as u64, 2 * ROUNDS);
    });
}

#[test]
fn a_temporary_file_left_by_a_crash_is_removed() {
    let dir = tempfile::tempdir().unwrap();
    let stale = dir.path().join(format!("{TEMP_PREFIX}abc"));
    fs::write(&stale, "[Varia").unwrap();
    Saves::new(Box::new(Folder::new(dir.path()))).save_current(&record(1));
    let mut files = Folder::new(dir.path()).list("").unwrap();
    files.sort();
    assert_eq!(files, [".lock", "current.ogn"]);
}
