//! The unattended exhibit. `docs/kiosk.md` is the operator's manual.

mod attract;
mod config;
mod gate;
mod host;
mod idle;
mod ledger;
mod panel;
mod visitor;

use std::path::PathBuf;

use bevy::prelude::*;

pub use attract::attract_scene;
pub use config::Config;
pub use host::plugin as host_plugin;
pub use ledger::set_pin;
pub use visitor::{LEAVE, overlay, welcome};

use config::Stance;

use super::FrameSystems;
use super::layout::Framing;
use super::menus::Menus;
use super::platform::{self, Worker};
use super::play::SavedGame;
use super::progress::Progress;
use super::saving::Disk;
use super::settings::Settings;
use super::table::{Activity, Table};
use super::thinker::Thinker;
use crate::rules::Rules;
use crate::storage::{Folder, Memory, Saves};

/// The exit status after the panel's Quit. `mancala-kiosk.service` restarts the game after any other.
pub const STAFF_QUIT: u8 = 10;

/// The strip along the bottom that holds the language button, in points.
const STRIP: f32 = 56.0;

/// What the command line settles about the exhibit.
pub struct Exhibit {
    pub folder: PathBuf,
    pub config: Config,
    /// In place of the first game's usual rules.
    pub rules: Option<Rules>,
}

/// It exists only in kiosk mode.
#[derive(Resource)]
pub struct Kiosk {
    config: Config,
    folder: PathBuf,
    /// The operator's files. Visitors get a [`Disk`] that is only memory.
    pub worker: Worker<Saves>,
    /// What every visitor starts with.
    fresh: Settings,
}

pub fn is_on(world: &World) -> bool {
    world.contains_resource::<Kiosk>()
}

pub fn is_attracting(table: &Table, menus: &Menus) -> bool {
    table.activity() == Activity::Attract && !menus.is_open()
}

pub(super) fn open(
    app: &mut App,
    Exhibit {
        folder,
        config,
        rules,
    }: Exhibit,
) {
    let worker = Worker::new(Saves::new(Box::new(Folder::new(&folder))));
    let mut fresh = app.world().resource::<Settings>().clone();
    fresh
        .setup
        .set_rules(rules.unwrap_or(Rules::of(config.games[0])));
    app.insert_resource(Kiosk {
        config,
        folder,
        worker,
        fresh,
    })
    .add_plugins((attract::plugin, idle::plugin, gate::plugin, ledger::plugin))
    .add_systems(Update, frame_the_screen.in_set(FrameSystems::Follow));
    end_visit(app.world_mut());
}

/// Forgets the visitor and returns to the attract screen.
pub fn end_visit(world: &mut World) {
    world.insert_resource(world.resource::<Kiosk>().visitor_settings());
    world.insert_resource(Progress::default());
    world.insert_resource(SavedGame(None));
    world
        .resource::<Disk>()
        .write(|saves| *saves = Saves::new(Box::new(Memory::default())));
    world.resource_mut::<Menus>().close_all();
    // Hints make the solver's tables grow.
    world.insert_resource(Thinker::default());
    platform::keep_memory_tight();
    attract::next_game(world);
}

impl Kiosk {
    fn visitor_settings(&self) -> Settings {
        let Config {
            languages,
            volume,
            layout,
            ..
        } = &self.config;
        Settings {
            language: languages.first().copied(),
            effects: *volume,
            music: volume / 2,
            face_to_face: *layout == Stance::Table,
            ..self.fresh.clone()
        }
    }
}

/// On the attract screen everything wanders, so that nothing burns in.
fn frame_the_screen(
    time: Res<Time<Real>>,
    kiosk: Res<Kiosk>,
    table: Res<Table>,
    menus: Res<Menus>,
    mut framing: ResMut<Framing>,
) {
    let wandering = is_attracting(&table, &menus);
    let sway =
        |period: f64| (time.elapsed_secs_f64() / period * std::f64::consts::TAU).sin() as f32;
    framing.set_if_neq(Framing {
        low: kiosk.config.layout == Stance::Low,
        strip: STRIP,
        wander: wandering.then(|| vec2(sway(97.0), sway(61.0))),
    });
}
