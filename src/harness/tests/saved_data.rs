//! Stored data is lost only when the player deletes it, and then it is really gone.

use std::fs;

use super::*;
use crate::game::core::settings::Settings;
use crate::game::modes::tournament::CurrentTournament;
use crate::game::platform::{FileOpened, StorageAtRisk};
use crate::harness::screens::contests::enter;
use crate::record::GameId;

const QUICK: &str = "--speed instant";
const REMOVE: &str = "player edit-player remove-player remove-yes";
/// Mia, who is the current player, beats a guest called Kofi.
const MIA_BEATS_KOFI: &str = "two-players who-0 player-1 name-1 key-k key-o key-f key-i done start \
    bowl-0 menu resign-or-draw resigns-1 answer-yes main-menu";

impl Robot {
    fn rewrite(self, name: &str, change: impl Fn(&str) -> String) -> Self {
        let path = self.folder.path().join(name);
        let text = fs::read_to_string(&path).unwrap();
        assert_ne!(change(&text), text);
        fs::write(path, change(&text)).unwrap();
        self.relaunch(QUICK)
    }

    fn files_naming(&self, word: &str) -> Vec<PathBuf> {
        let files = self.files().into_iter();
        files
            .filter(|(_, text)| text.contains(word))
            .map(|(name, _)| name)
            .collect()
    }

    fn take_in(&mut self, file: impl Into<Vec<u8>>) {
        self.world().trigger(FileOpened(file.into()));
        (0..3).for_each(|_| self.settle());
    }

    /// Stores this many finished games for the first player.
    fn fill_archive(&self, count: usize) {
        let folder = self.folder.path().join("games");
        fs::create_dir_all(&folder).unwrap();
        for number in 1..=count {
            let id = GameId::of_text(&number.to_string());
            let text = format!("[SaveId \"{id}\"] [Termination \"resignation\"] 1. A 0-1");
            fs::write(folder.join(format!("{number:05}-undated-{id}.ogn")), text).unwrap();
        }
    }

    fn export_player(&mut self) -> String {
        self.tap("player edit-player export-player");
        self.settle();
        self.exported("toml")
    }
}

fn scores(robot: &Robot) -> Vec<[u16; 2]> {
    let rounds = robot.get::<CurrentTournament>().overview().rounds;
    let bouts = rounds.into_iter().flat_map(|round| round.bouts);
    bouts.filter_map(|bout| bout.verdict?.score()).collect()
}

#[test]
fn a_faulty_value_costs_that_value_alone() {
    let mut robot = Robot::ready(QUICK);
    robot.beat(Level::FOX);
    let mut robot = robot.rewrite("progress.toml", |text| {
        text.replace("best-run = 0", "best-run = -1")
            .replace("draws = 0", "draws = 'x'")
    });
    robot.assert_shows("progress.toml are faulty and were skipped: best-run, results[0].draws");
    assert_eq!(robot.tally(Level::FOX), [1, 0, 0, 0]);

    robot.tap(&format!("dismiss {ADD_MIA}"));
    enter(&mut robot, "Ann, Bo, Cy");
    robot
        .tap("start enter-score digit-2 digit-8 save-score enter-score digit-3 digit-0 save-score");
    let robot = robot.rewrite("players.toml", |text| {
        text.replace("picture = 6", "picture = 300")
    });
    assert_eq!(robot.names(), ["", "Mia"]);
    let robot = robot.rewrite("tournament.toml", |text| text.replace("[28, 20]", "[28]"));
    assert_eq!(scores(&robot), [[30, 18]]);
}

#[test]
fn a_file_that_is_cut_short_gives_way_to_its_last_good_copy() {
    let mut robot = Robot::ready(QUICK);
    enter(&mut robot, "Ann, Bo, Cy");
    robot.tap("start enter-score digit-3 digit-0 save-score");
    let mut robot = robot.rewrite("tournament.toml", |text| {
        text[..text.find("[results]").unwrap()].into()
    });
    robot.assert_shows("its last good copy is in use");
    assert_eq!(scores(&robot), [[30, 18]]);
}

#[test]
fn a_removed_player_leaves_no_name_and_no_game() {
    let mut robot = Robot::ready(QUICK);
    robot.tap(ADD_MIA);
    robot.beat(Level::FOX);
    let id = robot.get::<People>().current().id.clone();
    // This game is stored with the first player, who keeps it.
    robot.tap(&format!("player players player-0 {MIA_BEATS_KOFI} player players player-1 player edit-player remove-player"));
    assert!(robot.offers("export-player") && robot.files_naming("Mia").len() >= 4);
    robot.tap("remove-yes");
    robot.rest();
    assert_eq!(robot.files_naming("Mia"), [""; 0].map(PathBuf::from));
    assert_eq!(
        robot.files_naming(&id),
        ["players.toml", "players.toml.bak"].map(PathBuf::from)
    );
    assert!(!robot.folder.path().join("players").exists());
    assert_eq!(robot.past_games()[0].names.north, "Kofi");
}

#[test]
fn removing_the_first_player_on_a_full_disk_spares_the_others_and_the_users_own_files() {
    let mut robot = Robot::ready(QUICK);
    robot.beat(Level::FOX);
    robot.tap(ADD_MIA);
    robot.beat(Level::RABBIT);
    fs::write(robot.folder.path().join("games to read.txt"), "mine").unwrap();
    robot.tap("player players player-0");
    robot.folder.set_full(true);
    robot.tap(REMOVE);
    assert!(robot.past_games().is_empty() && !robot.folder.path().join("progress.toml").exists());
    robot.folder.set_full(false);
    let robot = robot.relaunch("");
    assert_eq!(
        (robot.names(), robot.tally(Level::RABBIT)[0]),
        (vec!["Mia"], 1)
    );
    assert_eq!(robot.files_naming("mine").len(), 1);
}

#[test]
fn a_second_window_stops_playing_as_a_removed_player() {
    let mut first = Robot::ready(QUICK);
    first.tap(ADD_MIA);
    let mut second = first.beside("--mode computer --speed instant");
    first.tap(REMOVE);
    second.tap("bowl-2");
    second.rest();
    second.assert_shows("Mia was removed in another window");
    assert_eq!(
        (second.names(), second.files_naming("Mia")),
        (vec![""], vec![])
    );
}

#[test]
fn a_past_game_can_be_deleted_and_its_result_stays() {
    let mut robot = Robot::ready(QUICK);
    robot.beat(Level::FOX);
    robot.beat(Level::RABBIT);
    robot.tap("player past-games past-0 menu delete-game answer-no");
    assert_eq!(robot.past_games().len(), 2);
    robot.tap("delete-game answer-yes");
    assert!(robot.offers("past-0") && !robot.offers("past-1"));
    let robot = robot.relaunch("--mode local");
    assert_eq!(
        (robot.files_naming("Rabbit"), robot.past_games().len()),
        (vec![], 1)
    );
    assert_eq!(robot.tally(Level::RABBIT)[0], 1);
}

#[test]
fn room_can_be_made_on_a_full_disk() {
    let mut robot = Robot::ready(QUICK);
    robot.fill_archive(103);
    let latest = robot.past_games()[..100].to_vec();
    robot.folder.set_full(true);
    robot.tap("player players saved-data make-room answer-yes");
    robot.settle();
    robot.assert_shows("Games deleted: 3");
    assert_eq!(robot.past_games(), latest);
}

#[test]
fn an_export_has_every_game_of_its_player_and_nobody_elses_name() {
    let mut robot = Robot::ready(QUICK);
    robot.fill_archive(501);
    assert_eq!(robot.export_player().matches("[SaveId").count(), 501);

    let mut robot = Robot::ready(QUICK);
    robot.tap(&format!("{ADD_MIA} {MIA_BEATS_KOFI}"));
    enter(&mut robot, "Ann, Bob, Cyril");
    robot.tap("start play-here");
    robot.settle();
    robot.tap("bowl-0 menu main-menu");
    let file = robot.export_player().to_lowercase();
    assert!(
        file.contains("[south \"mia\"]") && file.matches("[saveid").count() == 1,
        "{file}"
    );
    assert!(
        !["kofi", "\"ann", "bob", "cyril"]
            .iter()
            .any(|name| file.contains(name)),
        "{file}"
    );
}

#[test]
fn an_import_is_all_or_nothing_and_asks_before_a_second_copy() {
    let mut home = Robot::ready(QUICK);
    home.beat(Level::FOX);
    let file = home.export_player();
    let mut school = Robot::ready(QUICK);
    school.tap("player players");
    let untouched = school.files();
    let in_windows_1252 = [file.as_bytes(), b"# Jos\xe9"].concat();
    let line = format!(
        "Line {} of that file is not UTF-8",
        file.lines().count() + 1
    );
    for (bytes, is_full, cause) in [
        (
            &file.as_bytes()[..file.find("[[progress.results]]").unwrap()],
            false,
            "cut short",
        ),
        (
            file.replace("wins = 1", "wins = -1").as_bytes(),
            false,
            "damaged",
        ),
        (&in_windows_1252, false, &line),
        (file.as_bytes(), true, "nothing was added"),
    ] {
        school.folder.set_full(is_full);
        school.take_in(bytes);
        school.assert_shows(cause);
        school.folder.set_full(false);
        school.tap("dismiss");
        school.rest();
        let mut files = school.files();
        files.retain(|name, _| !name.ends_with(".lock"));
        assert_eq!((school.names().len(), &files), (1, &untouched));
    }

    school.take_in(file.clone());
    school.tap("dismiss player players");
    for (answer, players) in [("answer-no", 2), ("answer-yes", 3)] {
        school.take_in(file.clone());
        school.tap(answer);
        school.settle();
        assert_eq!(school.names().len(), players);
    }
}

#[test]
fn a_backup_is_offered_where_saves_are_at_risk_and_restores_the_whole_device() {
    let mut home = Robot::ready(QUICK);
    home.beat(Level::FOX);
    home.tap(&format!("settings theme-sand back {ADD_MIA}"));
    home.beat(Level::RABBIT);
    assert!(!home.offers("keep-saves"));
    home.world().insert_resource(StorageAtRisk(true));
    home.settle();
    home.tap("keep-saves back");
    assert!(!home.offers("keep-saves"), "the offer is made once");
    enter(&mut home, "Ann, Bo, Cy");
    home.tap("start back player players saved-data back-up");
    home.settle();
    let backup = home.exported("toml");

    let mut new = Robot::ready(QUICK);
    new.beat(Level::OWL);
    new.tap("player players saved-data");
    let before = new.files();
    new.take_in(backup.replace("\"settings.toml\"", "\"../settings.toml\""));
    new.assert_shows("not a player’s file or a backup");
    new.tap("dismiss");
    new.take_in(backup);
    assert_eq!(new.files(), before, "it asks first");
    new.tap("answer-yes");
    new.rest();
    assert_eq!(
        (new.names(), new.tally(Level::RABBIT)[0]),
        (vec!["", "Mia"], 1)
    );
    assert_eq!(new.get::<Settings>().theme, home.get::<Settings>().theme);
    assert_eq!(new.get::<CurrentTournament>().entrants.len(), 3);
    assert_eq!(new.past_games(), home.past_games());
}

#[test]
fn a_backup_of_format_1_opens_whole() {
    let mut robot = Robot::ready(QUICK);
    robot.tap("player players");
    robot.take_in(include_str!("../../../tests/data/formats/backup-1.toml"));
    robot.tap("answer-yes");
    robot.rest();
    robot.tap("dismiss continue");
    assert_eq!(
        (robot.names(), robot.moves()),
        (vec!["Ama", "Zoë"], "C".into())
    );
    assert_eq!(robot.get::<Progress>().best_run, 7);
}
