//! The unattended exhibit. `docs/kiosk.md` is the operator's manual.

mod attract;
mod check;
mod clock;
mod closing;
mod comfort;
mod config;
mod counts;
pub mod exhibit;
mod files;
mod gate;
mod host;
mod idle;
mod interruption;
mod ledger;
mod overruled;
mod panel;
mod take_home;
mod visitor;

use bevy::input_focus::InputFocusVisible;
use bevy::prelude::*;

#[cfg(any(test, feature = "dev"))]
pub use attract::ATTRACT;
pub use check::check;
pub use clock::Clock;
#[cfg(any(test, feature = "dev"))]
pub use closing::CLOSED;
pub use config::Config;
#[cfg(target_family = "wasm")]
pub use config::without_repeats;
pub use files::Folders;
pub use host::plugin as host_plugin;
pub use interruption::resume_visit;
#[cfg(feature = "dev")]
pub use ledger::Ledger;
#[cfg(target_family = "wasm")]
pub use ledger::demand_pin;
pub use ledger::set_pin;

use config::ScreenLayout;

use crate::game::core::jobs::JobRunner;
use crate::game::core::layout::Framing;
use crate::game::core::saving::Disk;
use crate::game::core::settings::Settings;
use crate::game::core::table::Table;
use crate::game::core::{Allowed, FrameSystems};
use crate::game::input::Scanning;
use crate::game::platform;
use crate::game::platform::Worker;
use crate::game::player::SavedGame;
use crate::game::player::head_to_head::HeadToHead;
use crate::game::player::progress::Progress;
use crate::game::ui::Menus;
use crate::game::ui::images::ForgetDrawn;
use crate::rules::Rules;
use crate::storage::{Folder, Memory, Saves};

/// The strip along the bottom that holds the language button, in points.
const STRIP: f32 = 56.0;
/// A visitor is taught only this many of the basics, which take a minute.
const SHORT_BASICS: usize = 3;

/// What the command line settles about the exhibit.
pub struct Exhibit {
    pub folders: Folders,
    pub config: Config,
    /// The flags' rules, which replace the first game's usual rules.
    pub rules: Option<Rules>,
    /// The names of the flags that have replaced a part of `config`.
    pub flagged: Vec<&'static str>,
    /// The program's exit status after the operator's Quit.
    pub quit_status: u8,
}

/// This resource exists only in kiosk mode.
#[derive(Resource)]
pub struct Kiosk {
    pub config: Config,
    folders: Folders,
    /// The operator's files. Visitors get a [`Disk`] that is only memory.
    pub worker: Worker<Saves>,
    /// What every visitor starts with.
    fresh: Settings,
    quit_status: u8,
}

/// Forgets the visitor and returns to the attract screen.
#[derive(Event, Clone)]
struct EndVisit;

fn is_attracting(table: &Table, menus: &Menus) -> bool {
    table.mode() == attract::ATTRACT && !menus.is_open()
}

/// No visit is under way.
fn is_unattended(table: &Table) -> bool {
    [attract::ATTRACT, closing::CLOSED].contains(&table.mode())
}

fn is_dark(table: &Table, menus: &Menus) -> bool {
    table.mode() == closing::CLOSED && !menus.is_open()
}

fn is_for_staff(menus: &Menus) -> bool {
    menus.holds(gate::PIN_PAD) || menus.holds(panel::PANEL)
}

pub(super) fn open(
    app: &mut App,
    Exhibit {
        folders,
        config,
        rules,
        flagged,
        quit_status,
    }: Exhibit,
) {
    let worker = Worker::new(Saves::new(Box::new(Folder::new(&folders.data))));
    let mut fresh = app.world().resource::<Settings>().clone();
    fresh
        .setup
        .set_rules(rules.unwrap_or(Rules::of(config.games[0])));
    app.insert_resource(Kiosk {
        config,
        folders,
        worker,
        fresh,
        quit_status,
    })
    .insert_resource(overruled::Flagged(flagged))
    .insert_resource(Allowed {
        settings: false,
        saving: false,
        files: false,
        browsing: false,
        basic_lessons: SHORT_BASICS,
    })
    .add_plugins((
        exhibit::plugin,
        interruption::plugin,
        overruled::plugin,
        attract::plugin,
        visitor::plugin,
        idle::plugin,
        gate::plugin,
        panel::plugin,
        clock::plugin,
        closing::plugin,
        comfort::plugin,
        counts::plugin,
        take_home::plugin,
    ))
    .add_observer(|_: On<EndVisit>, mut commands: Commands| commands.queue(end_visit))
    .add_systems(Update, frame_the_screen.in_set(FrameSystems::Follow));
    end_visit(app.world_mut());
}

fn end_visit(world: &mut World) {
    world.insert_resource(world.resource::<Kiosk>().visitor_settings());
    let switches = world.resource::<Kiosk>().config.switches;
    world.insert_resource(Scanning { switches });
    world.insert_resource(InputFocusVisible(false));
    world.insert_resource(Progress::default());
    world.insert_resource(HeadToHead::default());
    world.insert_resource(SavedGame(None));
    world
        .resource::<Disk>()
        .replace(Box::new(Memory::default()));
    world.resource_mut::<Menus>().close_all();
    // Hints make the solver's tables grow.
    world.insert_resource(JobRunner::default());
    world.trigger(ForgetDrawn);
    platform::keep_memory_tight();
    attract::next_game(world);
}

impl Kiosk {
    fn invitation(&self) -> &'static str {
        if self.config.touch {
            "touch-to-play"
        } else {
            "press-to-play"
        }
    }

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
            face_to_face: *layout == ScreenLayout::Table,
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
        low: kiosk.config.layout == ScreenLayout::Low,
        strip: STRIP,
        wander: wandering.then(|| vec2(sway(97.0), sway(61.0))),
    });
}
