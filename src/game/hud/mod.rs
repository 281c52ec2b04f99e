//! What is shown round and over the board.

mod bowls;
mod frame;
mod notes;
mod plaque;
#[path = "../modes/play/scene.rs"]
mod playing;
mod preview;
#[path = "../menus/title.rs"]
mod title;
#[path = "../ui/toasts.rs"]
mod toasts;

use bevy::prelude::*;

pub use frame::{sentence, status, status_room};
pub use notes::{Notes, describe_ending};
pub use plaque::avatar;
use playing::turn_phrase;
pub use toasts::Toasts;

use super::menus::Menus;
use super::table::{Activity, Table};
use super::ui::{Element, Entrance, Ui, row};
use super::words::Phrase;
use super::{kiosk, study, teach};
use crate::rules::Bowl;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((notes::plugin, toasts::plugin));
}

/// What an activity wants shown. The frame finds room for it, either way up.
#[derive(Default)]
pub struct Scene {
    /// Round buttons by the near player's hand.
    pub tools: Vec<Element>,
    /// Round buttons out of the way, such as the menu.
    pub corner: Vec<Element>,
    /// Under the board, in [`status_room`].
    pub status: Option<Element>,
    /// A sentence over the board.
    pub note: Option<Phrase>,
    /// A few large words in place of the note.
    pub headline: Option<Phrase>,
    /// A second set of tools and status for a player sitting opposite.
    pub far: Option<(Vec<Element>, Element)>,
    pub lit: Vec<Bowl>,
    pub badges: Vec<Badge>,
    pub hand: Option<Bowl>,
    /// The mover's pits are to be chosen from now.
    pub inviting: bool,
    pub previews: bool,
    pub hide_counts: bool,
}

/// A small label on a bowl.
pub struct Badge {
    pub bowl: Bowl,
    pub text: String,
    pub kind: BadgeKind,
}

impl Badge {
    pub fn warning(bowl: Bowl) -> Self {
        Self {
            bowl,
            text: String::new(),
            kind: BadgeKind::Warning,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BadgeKind {
    /// At the rim, in the accent colour.
    Good,
    /// At the rim, quietly.
    Plain,
    Warning,
    /// In the middle: what the move comes to.
    Outcome,
}

/// The layers under any menu. What stands round the board gives way to a menu altogether.
pub fn table_layers(ui: &Ui) -> Vec<Element> {
    let in_view = !ui.get::<Menus>().is_open();
    let alone = |layer: Element| Vec::from_iter(in_view.then_some(layer));
    let mut scene = match ui.get::<Table>().activity() {
        Activity::Title if kiosk::is_on(ui.world) => {
            return alone(kiosk::welcome(ui).key("welcome").enter(Entrance::Rise));
        }
        Activity::Title => return alone(title::view(ui).key("title").enter(Entrance::Fade)),
        Activity::Play => playing::scene(ui),
        Activity::Study => study::scene(ui),
        Activity::Lesson => teach::lesson_scene(ui),
        Activity::Puzzle => teach::puzzle_scene(ui),
        Activity::Attract => kiosk::attract_scene(ui),
    };
    preview::add_to(&mut scene, ui);
    let layer = |key| row().key(key).enter(Entrance::Fade);
    let board = layer("board")
        .child(narrator(ui, &scene))
        .children(bowls::view(ui, &scene));
    [board]
        .into_iter()
        .chain(alone(layer("frame").children(frame::view(ui, scene))))
        .collect()
}

/// Tells a screen reader the scene's sentence, and where the hand points.
fn narrator(ui: &Ui, scene: &Scene) -> Element {
    // The table's own notes are announced with their moves, and a kiosk's captions never end.
    let is_news = |note: &Phrase| {
        ui.is_read_aloud()
            && ui.get::<Notes>().note.as_ref() != Some(note)
            && ui.get::<Table>().activity() != Activity::Attract
    };
    let note = scene.note.clone().filter(is_news);
    let announcement = note.map(|note| match scene.hand {
        Some(bowl) => format!("{} {}", ui.say(note), ui.say(bowls::name_of(ui, bowl))),
        None => ui.say(note),
    });
    Element {
        announcement: Some(announcement.unwrap_or_default()),
        ..row().key("narrator")
    }
}

/// The layer over everything.
pub fn top_layer(ui: &Ui) -> Element {
    let announcer = Element {
        announcement: ui
            .is_read_aloud()
            .then(|| ui.say(ui.get::<Notes>().announcement.clone())),
        ..row()
    };
    row()
        .key("top")
        .child(announcer.key("announcer"))
        .children(kiosk::overlay(ui))
        .children(toasts::view(ui))
}
