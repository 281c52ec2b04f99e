//! A curator's exhibit as visitors meet it.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::time::Duration;

use clap::Parser;

use super::*;
use crate::game::cli::Flags;
use crate::game::core::localization::{Language, Localization};
use crate::game::core::settings::{Settings, ThemeChoice};
use crate::game::kiosk::exhibit::Slideshow;
use crate::game::kiosk::{self, ATTRACT, Kiosk};
use crate::game::menus::AT_HOME;
use crate::game::platform::Presentation;
use crate::harness::DataFolder;
use crate::harness::screens::exhibit::{EXAMPLE, await_slide};
use crate::harness::screens::{PIN, enter_pin, hold_corner, open_panel};

/// The example, with each of these in its `exhibit.toml` replaced.
fn example(changes: &[(&str, &str)]) -> DataFolder {
    let folder = DataFolder::default();
    for file in fs::read_dir(EXAMPLE).unwrap().flatten() {
        fs::copy(file.path(), folder.path().join(file.file_name())).unwrap();
    }
    let path = folder.path().join("exhibit.toml");
    let text = fs::read_to_string(&path).unwrap();
    fs::write(
        path,
        changes
            .iter()
            .fold(text, |text, (old, new)| text.replace(old, new)),
    )
    .unwrap();
    folder
}

fn open(folder: DataFolder) -> Robot {
    let mut robot = Robot::start("--kiosk --speed instant", folder, false);
    robot.wait(0.5);
    robot
}

fn has_fill(robot: &mut Robot, hex: &str) -> bool {
    let wanted = Color::from(Srgba::hex(hex).unwrap());
    let is_shaded = |gradient: &Gradient| matches!(gradient, Gradient::Radial(it) if it.stops.iter().any(|stop| stop.color == wanted));
    let world = robot.world();
    let mut fills = world.query::<(&BackgroundColor, Option<&BackgroundGradient>)>();
    fills.iter(world).any(|(fill, shading)| {
        fill.0 == wanted || shading.is_some_and(|it| it.0.iter().any(is_shaded))
    })
}

fn check(data: &DataFolder, exhibit: Option<&Path>) -> Result<String, String> {
    let data = format!("--data-dir={}", data.path().display());
    let exhibit = exhibit.map(|it| format!("--exhibit={}", it.display()));
    let flags = ["mancala".into(), "--check-kiosk".into(), data];
    let report = Flags::parse_from(flags.into_iter().chain(exhibit)).run_headless();
    report.unwrap().map_err(|error| error.to_string())
}

fn contents(folder: &DataFolder) -> BTreeSet<(std::ffi::OsString, Vec<u8>)> {
    let files = fs::read_dir(folder.path()).unwrap().flatten();
    files
        .map(|file| (file.file_name(), fs::read(file.path()).unwrap()))
        .collect()
}

#[test]
fn the_exhibits_folder_is_only_read_and_the_panels_settings_outlast_a_new_one() {
    let ours = example(&[]);
    let (before, flags) = (
        contents(&ours),
        format!("--kiosk --exhibit {}", ours.path().display()),
    );
    let mut robot = Robot::ready(&flags);
    robot.assert_shows("Seeds and Stones");
    robot.tap("wake game-mangala");
    open_panel(&mut robot);
    robot.tap("operator-times idle-time-next");
    let idle = robot.get::<Kiosk>().config.idle;
    robot.get::<Kiosk>().worker.flush();
    assert!(idle > 60 && contents(&ours) == before);

    fs::write(ours.path().join("kiosk.toml"), "idle = 20\nvolume = 2").unwrap();
    let mut robot = robot.relaunch(&flags);
    let config = &robot.get::<Kiosk>().config;
    assert_eq!((config.idle, config.volume), (idle, 2));
    hold_corner(&mut robot);
    enter_pin(&mut robot, PIN);
    assert_eq!(robot.menu(), Some("operator"));

    let (exhibit, data) = (ours.path().display(), robot.folder.path().display());
    assert_eq!(
        check(&robot.folder, Some(ours.path())).unwrap(),
        format!(
            "{exhibit}/exhibit.toml: “Seeds and Stones”; pages: 2; pictures: 3\n\
             {exhibit}/kiosk.toml: sets idle, volume\n\
             {data}/kiosk.toml: sets idle, whatever the exhibit says\n\
             These files are fine."
        )
    );
}

#[test]
fn the_check_passes_no_exhibit_that_is_missing_or_holds_a_ledger() {
    let (data, ours) = (DataFolder::default(), example(&[]));
    let report = check(&data, None).unwrap();
    assert!(report.starts_with("There is no exhibit.toml") && !report.contains("fine"));
    kiosk::set_pin(ours.path(), PIN).unwrap();
    for (exhibit, fault) in [
        (
            &*data.path().join("typo"),
            "typo: there is no exhibit.toml or kiosk.toml",
        ),
        (
            ours.path(),
            "kiosk-ledger.toml: this file has a machine's PIN",
        ),
        (data.path(), "--data-dir must name another folder"),
    ] {
        let report = check(&data, Some(exhibit)).unwrap_err();
        assert!(report.contains(fault), "{report}");
    }
}

#[test]
fn a_visitor_reads_the_curators_pages_and_then_the_maps() {
    let folder = example(&[]);
    assert!(check(&folder, None).is_ok());
    let mut robot = open(folder);
    robot.assert_shows("Seeds and Stones");
    robot.tap("wake about-this-game");
    robot.assert_shows("the tide tidies up");
    assert!(has_fill(&mut robot, "2b1b3d"));
    robot.tap("page-next language");
    robot.assert_shows("Fabrique le tien");
    robot.tap("page-next");
    robot.assert_shows("aux États-Unis en 1940");

    robot.world().resource_mut::<Settings>().theme = "contrast".parse::<ThemeChoice>().unwrap();
    robot.wait(0.5);
    assert!(!has_fill(&mut robot, "2b1b3d"));
}

#[test]
fn faults_are_named_by_the_check_and_skipped_and_text_stays_text() {
    const MARKUP: &str = "{ $count } <b>{-brand}</b> *x* %s";
    let folder = example(&[
        ("No board needed", MARKUP),
        ("the tide", "the 潮"),
        ("maps = true", "maps = false"),
    ]);
    fs::write(folder.path().join("sand.jpg"), "").unwrap();
    let report = check(&folder, None).unwrap_err();
    let lines = Vec::from_iter(report.lines());
    assert!(
        lines.len() == 2 && lines[0].contains("sand.jpg") && lines[1].contains("`text.en`"),
        "{report}"
    );

    let mut robot = open(folder);
    robot.tap("wake about-this-game");
    robot.assert_shows(MARKUP);
    robot.assert_shows("Creuse deux rangées");
    robot.tap("page-next");
    assert!(robot.shows("An egg carton") && !robot.offers("page-next"));
}

#[test]
fn the_attract_loop_shows_every_page_in_every_language_and_a_touch_wakes_it() {
    let mut robot = open(example(&[("maps = true", "maps = false")]));
    let mut seen = BTreeSet::new();
    for _ in 0..6 {
        await_slide(&mut robot);
        robot.wait(0.3);
        let headings = [
            "No board",
            "Pas besoin",
            "Es geht ohne",
            "Make your",
            "Fabrique",
            "Bau dein",
        ];
        seen.extend(headings.into_iter().filter(|heading| robot.shows(heading)));
        robot.until(Duration::from_secs(2), |robot| {
            robot.get::<Slideshow>().slide.is_none()
        });
    }
    assert_eq!(seen.len(), 6, "{seen:?}");
    await_slide(&mut robot);
    robot.tap("wake");
    assert_eq!(robot.get::<Table>().mode(), AT_HOME);
}

#[test]
fn with_no_exhibit_the_pages_open_at_the_chosen_games_map() {
    let mut robot = Robot::ready("--kiosk --game toguz");
    robot.tap("wake about-this-game");
    robot.assert_shows("Kyrgyzstan");
}

#[test]
fn a_german_invitation_leads_to_a_german_welcome() {
    let mut robot = Robot::ready("--kiosk");
    robot.until(Duration::from_secs(1), |robot| {
        robot.get::<Localization>().language() == Language::De
    });
    robot.tap("wake");
    robot.assert_shows("Über das Spiel");
}

#[test]
fn a_visit_goes_on_after_the_page_has_restarted() {
    let mut robot = Robot::ready("--kiosk --speed instant");
    assert_eq!(robot.get::<Presentation>().visit, "");
    robot.tap("wake language medium bowl-2 bowl-0");
    let mut launch = harness::launch("--kiosk", &robot.folder);
    launch.opening.bookmark = Some(robot.get::<Presentation>().visit.clone());
    let mut again = Robot::launch(launch, robot.folder.clone(), false);
    again.settle();
    assert!(robot.game().ply() > 2 && again.game() == robot.game());
    assert_eq!(
        again.get::<Table>().record().levels,
        robot.get::<Table>().record().levels
    );
    assert_eq!(again.get::<Localization>().language(), Language::Es);

    again.until(Duration::from_secs(5), |robot| {
        robot.get::<Table>().mode() == ATTRACT
    });
    again.wait(0.2);
    assert_eq!(again.get::<Presentation>().visit, "");
}

#[test]
fn the_panel_says_when_a_flag_will_undo_a_change() {
    for (flags, is_warned) in [("--kiosk --idle 60", true), ("--kiosk", false)] {
        let mut robot = Robot::ready(flags);
        kiosk::set_pin(robot.folder.path(), PIN).unwrap();
        hold_corner(&mut robot);
        enter_pin(&mut robot, PIN);
        robot.tap("operator-times idle-time-next");
        assert_eq!(robot.shows("--idle"), is_warned);
    }
}
