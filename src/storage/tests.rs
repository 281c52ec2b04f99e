//! What is kept, and what is never lost, whatever state the files are in.

use std::fs;

use serde::{Deserialize, Serialize};

use super::folder::TEMP_PREFIX;
use super::*;
use crate::record::{EarlyEnd, GameId, Record, Source};
use crate::rules::tests::random_game;
use crate::rules::{Game, Rules, Side};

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
    record.id = Some(GameId::of_text(&seed.to_string()));
    record.source = Source::Casual;
    record
}

/// One and the same game for two people, after these moves.
fn after(moves: &str) -> Record {
    let mut game = Game::new(Rules::default(), Side::South);
    crate::record::play_moves(&mut game, moves).unwrap();
    Record { game, ..record(0) }
}

/// Two copies of the program that both have the game in play after these moves.
fn two_copies(open: &dyn Fn() -> Box<dyn Store>, moves: &str) -> [Saves; 2] {
    [(); 2].map(|()| {
        let mut saves = Saves::new(open());
        saves.save_current(&after(moves));
        saves
    })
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
        let mut current = after("CFbaEe");
        current.game.seek(5);
        let tally = Tally {
            wins: 3,
            name: "\"Ama\"\n[x]".into(),
        };
        saves.save_current(&current);
        let copy = tally.clone();
        saves.update(move |stored: &mut Tally| *stored = copy.clone());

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
            (b"format = 2\nwins = ", "tally.toml.damaged-3"),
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
            ("current.ogn", "[Variant \"Bao\"]\n[Format \"3\"]\n1. G7"),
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
fn a_full_disk_is_reported_once_and_what_it_refused_is_written_when_it_clears() {
    let store = Memory::default();
    let open = || Saves::new(Box::new(store.clone()));
    let mut saves = open();
    saves.save_current(&record(1));
    store.set_full(true);
    saves.save_current(&record(2));
    assert_eq!(saves.take_notices(), [Notice::CannotSave]);
    saves.save_current(&after("C"));
    saves.save_current(&record(3));
    (0..2).for_each(|_| add_win(&mut saves));
    assert!(saves.export_text("game", ".ogn", "").is_err());
    assert_eq!(saves.take_notices(), []);
    assert_eq!(open().load_current(), Some(record(1)));
    let games = [record(3), after("C"), record(2), record(1)];
    assert_eq!(saves.past_games(9), games);

    store.set_full(false);
    drop(saves);
    assert_eq!(open().load_current(), Some(record(3)));
    assert_eq!(open().past_games(9), games);
    assert_eq!(open().load::<Tally>().wins, 2);
}

#[test]
fn a_stale_copy_gives_way_to_the_newer_line() {
    on_each_store(|open| {
        let [mut stale, mut newer] = two_copies(open, "CFba");
        newer.save_current(&after("CFbaEe"));
        assert_eq!(
            stale.external_change(),
            Some(ExternalChange::Newer(after("CFbaEe")))
        );
        for behind in ["CFba", "CFbaE"] {
            stale.save_current(&after(behind));
            assert_eq!(
                stale.external_change(),
                Some(ExternalChange::Overtaken(after("CFbaEe")))
            );
        }
        stale.adopt(&after("CFbaEe"));
        // Now this copy has seen those moves, and may take them back.
        stale.save_current(&after("CFbaD"));
        assert_eq!(
            (stale.external_change(), stale.past_games(9)),
            (None, vec![])
        );
        assert_eq!(
            newer.external_change(),
            Some(ExternalChange::Newer(after("CFbaD")))
        );
    });
}

#[test]
fn two_lines_that_differ_are_both_kept_and_only_one_counts() {
    on_each_store(|open| {
        let [mut first, mut second] = two_copies(open, "CF");
        let counted = |moves| Record {
            counts_against: Some(3),
            ..after(moves)
        };
        first.save_current(&counted("CFb"));
        second.save_current(&counted("CFd"));
        // The table has not heard of the fork yet.
        second.save_current(&counted("CFdA"));
        let Some(ExternalChange::Forked(fork)) = second.external_change() else {
            panic!("the second line is not kept apart");
        };
        assert_eq!(
            (&fork.game, fork.counts_against),
            (&after("CFdA").game, None)
        );
        assert_eq!(first.past_games(9), [counted("CFb")]);
        first.save_current(&counted("CFba"));
        assert_eq!(first.past_games(9), [fork, counted("CFba")]);
    });
}

#[test]
fn a_game_has_one_entry_and_none_without_a_persons_move() {
    on_each_store(|open| {
        let mut saves = Saves::new(open());
        let same_moves = Record {
            id: record(3).id,
            ..record(2)
        };
        let mut watched = record(4);
        watched.levels = crate::rules::BySide::from_fn(|_| Some(1));
        for game in [
            &record(1),
            &record(1),
            &same_moves,
            &watched,
            &after(""),
            &record(5),
        ] {
            saves.save_current(game);
        }
        assert_eq!(saves.past_games(9), [record(5), same_moves, record(1)]);
    });
}

#[test]
fn games_stored_without_ids_keep_their_one_entry_and_are_not_counted_again() {
    on_each_store(|open| {
        let mut old = record(1).shared();
        old.levels.north = Some(2);
        open()
            .write("games/00001-2026-03-09.ogn", old.to_string().as_bytes())
            .unwrap();
        old.game.seek(3);
        open()
            .write("current.ogn", old.to_string().as_bytes())
            .unwrap();
        let mut saves = Saves::new(open());
        let current = saves.load_current().unwrap();
        old.game.seek(usize::MAX);
        assert_eq!(
            (current.clone().shared(), current.counts_against),
            (old, None),
            "the undone end stands"
        );
        saves.adopt(&current);
        saves.save_current(&current);
        saves.save_current(&record(2));
        assert_eq!(saves.past_games(9), [record(2), current]);
    });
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
            saves.adopt(game);
            saves.save_current(game);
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
        assert_eq!(
            saves
                .export_text(&game.file_stem(), ".ogn", &game.to_string())
                .unwrap(),
            path.display().to_string()
        );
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
    assert_eq!(files, [".lock", "current.ogn", "games"]);
}

#[test]
fn each_player_has_their_own_games_and_shares_the_rest() {
    on_each_store(|open| {
        let mut saves = Saves::new(open());
        for (player, seed) in [("", 1), ("ama", 2), ("../kofi", 3)] {
            saves.switch_to(player);
            assert_eq!(saves.load_current(), None);
            saves.save_current(&record(seed));
            assert_eq!(saves.past_games(9), [record(seed)]);
            add_win(&mut saves);
        }
        let mut first = Saves::new(open());
        assert_eq!(first.load_current(), Some(record(1)));
        assert_eq!(first.load::<Tally>().wins, 3);
        assert!(
            open()
                .read("players/___kofi/current.ogn")
                .unwrap()
                .is_some()
        );
    });
}

#[test]
fn a_finished_game_is_never_rewritten() {
    on_each_store(|open| {
        let resigned = Record {
            early_end: Some(EarlyEnd::Resigned(Side::North)),
            ..after("CF")
        };
        let mut saves = Saves::new(open());
        saves.save_current(&resigned);
        saves.mark_hinted(resigned.clone());
        let renamed = Record {
            levels: crate::rules::BySide {
                south: None,
                north: Some(4),
            },
            ..resigned.clone()
        };
        saves.add_past_games(vec![renamed.clone()]);
        for changed in [renamed, after("C"), after("CF")] {
            saves.save_current(&changed);
            assert_eq!(
                saves.external_change(),
                Some(ExternalChange::Overtaken(resigned.clone()))
            );
        }
        assert_eq!(saves.load_current().as_ref(), Some(&resigned));
        saves.save_current(&after("CFb"));
        assert_eq!(saves.load_current().unwrap().source, Source::Practice);
        assert_eq!(saves.past_games(9), [resigned]);
    });
}

#[test]
fn a_document_that_is_cut_anywhere_comes_back_whole() {
    let store = Memory::default();
    let open = || Saves::new(Box::new(store.clone()));
    let tally = Tally {
        wins: 123,
        name: "Zoë".into(),
    };
    let copy = tally.clone();
    open().update(move |stored: &mut Tally| *stored = copy.clone());
    let whole = store.read(Tally::NAME).unwrap().unwrap();
    for length in 0..whole.len() - 1 {
        store.write(Tally::NAME, &whole[..length]).unwrap();
        let mut saves = open();
        assert_eq!(saves.load::<Tally>(), tally, "cut to {length} bytes");
        assert!(matches!(
            saves.take_notices()[..],
            [Notice::Restored { .. }]
        ));
    }
}

#[test]
fn a_faulty_value_is_skipped_and_named() {
    let store = Memory::default();
    store
        .write(Tally::NAME, b"wins = -1\nname = 'Ama'")
        .unwrap();
    let mut saves = Saves::new(Box::new(store));
    add_win(&mut saves);
    assert_eq!(
        saves.load::<Tally>(),
        Tally {
            wins: 1,
            name: "Ama".into()
        }
    );
    assert_eq!(
        saves.take_notices(),
        [Notice::Skipped {
            name: Tally::NAME.into(),
            keys: vec!["wins".into()]
        }]
    );
}

#[test]
fn saving_lists_the_past_games_only_when_another_copy_has_added_one() {
    let store = Memory::default();
    let [mut first, mut second] = [(); 2].map(|()| Saves::new(Box::new(store.clone())));
    first.save_current(&record(1));
    let listed = store.times_listed();
    for game in [after("C"), after("CF"), record(2), record(3)] {
        first.save_current(&game);
        first.external_change();
    }
    assert_eq!(store.times_listed(), listed);
    second.save_current(&record(4));
    first.save_current(&record(4));
    assert_eq!(
        first.past_games(9),
        [record(4), record(3), record(2), after("CF"), record(1)]
    );
}

#[test]
fn a_backup_that_does_not_fit_leaves_the_old_files() {
    let [mut old, mut new] = [1, 2].map(|seed| {
        let store = Memory::default();
        let mut saves = Saves::new(Box::new(store.clone()));
        saves.save_current(&record(seed));
        (store, saves)
    });
    let players = [String::new()];
    let backup = new.1.back_up(&players).unwrap();
    old.0.set_full(true);
    assert!(old.1.restore(&backup, &players).is_err());
    assert_eq!(old.1.past_games(9), [record(1)]);
    old.0.set_full(false);
    old.1.restore(&backup, &players).unwrap();
    assert_eq!(
        (old.1.load_current(), old.1.past_games(9)),
        (Some(record(2)), vec![record(2)])
    );
}
