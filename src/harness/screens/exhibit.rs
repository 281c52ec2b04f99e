//! A curator's exhibit, and the maps.

use std::fs;
use std::path::Path;

use super::*;
use crate::game::kiosk::exhibit::{IMPORT, Slideshow, load_exhibit};

pub const EXAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/kiosk/example");

screens! {
    "exhibit-attract", "--kiosk", example;
    "exhibit-slide", "--kiosk", |robot| { example(robot); await_slide(robot) };
    "exhibit-welcome", "--kiosk", |robot| { example(robot); robot.tap("wake") };
    "exhibit-page", "--kiosk", |robot| { example(robot); robot.tap("wake about-this-game") };
    "exhibit-fullest-attract", "--kiosk", fullest;
    "exhibit-fullest-slide", "--kiosk", |robot| { fullest(robot); await_slide(robot) };
    "exhibit-fullest-welcome", "--kiosk", |robot| { fullest(robot); robot.tap("wake") };
    "exhibit-fullest-page", "--kiosk", |robot| { fullest(robot); robot.tap("wake about-this-game") };
    "exhibit-import", "--kiosk", |robot| {
        open_panel(robot);
        // Only a page has the button.
        robot.world().trigger(crate::game::ui::OpenMenu(IMPORT));
        robot.settle();
    };
    "exhibit-map-slide", "--kiosk", await_slide;
    "exhibit-map-avalanche", "--kiosk --game avalanche", map;
    "exhibit-map-oware", "--kiosk --game oware", map;
    "exhibit-map-mangala", "--kiosk --game mangala", map;
    "exhibit-map-toguz", "--kiosk --game toguz", map;
    "exhibit-map-bestemshe", "--kiosk --game bestemshe", map;
}

fn example(robot: &mut Robot) {
    load_exhibit(robot.world(), Path::new(EXAMPLE));
}

fn map(robot: &mut Robot) {
    robot.tap("wake about-this-game");
}

/// Every text is as long as it may be, on a light ground, with all the games on offer.
fn fullest(robot: &mut Robot) {
    let words = |letters| {
        String::from_iter(
            "Muscheln wandern um Mulden herum. "
                .chars()
                .cycle()
                .take(letters),
        )
    };
    let (heading, credit) = (words(40), words(80));
    let text = [words(20), words(318), words(60)].join("\\n\\n");
    let folder = robot.folder.path().to_owned();
    let exhibit = format!(
        "title = '{heading}'\nlogo = 'sand.jpg'\ncolours = {{ card = '#fff8ee', accent = '#8a1c2b' }}\n\
        [[page]]\nheading = '{heading}'\npicture = 'sand.jpg'\ncredit = '{credit}'\ntext = \"{text}\""
    );
    fs::copy(format!("{EXAMPLE}/sand.jpg"), folder.join("sand.jpg"))
        .and_then(|_| fs::write(folder.join("exhibit.toml"), exhibit))
        .expect("the folder can be written");
    load_exhibit(robot.world(), &folder);
    robot.world().resource_mut::<Kiosk>().config.games = crate::rules::Variant::ALL.into();
}

pub fn await_slide(robot: &mut Robot) {
    robot.until(Duration::from_secs(2), |robot| {
        robot.get::<Slideshow>().slide.is_some()
    });
}
