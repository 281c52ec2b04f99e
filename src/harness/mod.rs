//! Works the game through its real input, for tests and tools.

mod data_folder;
pub mod devices;
pub mod endings;
pub mod household;
pub mod inspect;
mod lockstep;
mod model;
pub mod monkey;
pub mod photo;
pub mod screens;
#[cfg(feature = "dev")]
pub mod season;
#[cfg(test)]
mod tests;

use std::time::Duration;

use bevy::core_pipeline::CorePipelinePlugin;
use bevy::gilrs::GilrsPlugin;
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::WgpuSettings;
use bevy::time::TimeUpdateStrategy;
use bevy::winit::WinitPlugin;
use clap::Parser;
pub use data_folder::DataFolder;
use lockstep::Lockstep;

use crate::game::board::BoardAnimation;
use crate::game::board::scenery::{LongestSide, Scenery};
use crate::game::cli::{Flags, Launch};
use crate::game::core::jobs::JobRunner;
use crate::game::core::requests::StartGame;
use crate::game::core::saving::Disk;
use crate::game::core::table::Table;
use crate::game::kiosk::{ATTRACT, Clock, Kiosk};
use crate::game::modes::play::Begin;
use crate::game::platform::{ExportFile, Exported};
use crate::game::ui::Menus;
use crate::game::ui::images::UiImages;
use crate::game::{add_game, platform};
use crate::record::Record;
use crate::storage::{Folder, Saves};

const FRAME: Duration = Duration::from_millis(100);

/// The game with no window, on a clock of its own and an empty data folder.
pub struct Robot {
    /// Comes first, so that it is dropped before the app.
    lockstep: Option<Lockstep>,
    pub app: App,
    pub folder: DataFolder,
    /// The control that the mouse was last put on.
    hovered: Option<String>,
}

/// `flags` are split at spaces; in one, `_` stands for a space.
pub fn launch(flags: &str, folder: &DataFolder) -> Launch {
    let seed = if flags.contains("--seed") {
        ""
    } else {
        "--seed 1"
    };
    let lang = if flags.contains("--lang") {
        ""
    } else {
        "--lang en"
    };
    let words = format!("mancala {seed} {lang} {flags} --data-dir");
    let words = words
        .split_whitespace()
        .map(|word| word.replace('_', " ").into());
    let flags = Flags::try_parse_from(words.chain([folder.path().as_os_str().to_owned()]));
    flags
        .expect("the flags are valid")
        .into_launch()
        .expect("the flags agree")
}

impl Robot {
    /// Lays everything out, but draws nothing.
    #[cfg(test)]
    pub fn new(flags: &str) -> Self {
        Self::start(flags, DataFolder::default(), false)
    }

    pub fn start(flags: &str, folder: DataFolder, draws: bool) -> Self {
        let mut launch = launch(flags, &folder);
        launch.store = folder.fallible(launch.store);
        Self::launch(launch, folder, draws)
    }

    /// A robot whose runs repeat exactly: its threads answer only between frames, and its searches are
    /// small and ignore the clock.
    pub fn repeatable(flags: &str, folder: DataFolder) -> Self {
        let mut launch = launch(flags, &folder);
        launch.store = folder.fallible(launch.store);
        let mut robot = Self::build(launch, folder, false);
        robot.lockstep = Some(Lockstep::new(&mut robot.app));
        robot.paint();
        robot
    }

    pub fn launch(launch: Launch, folder: DataFolder, draws: bool) -> Self {
        let mut robot = Self::build(launch, folder, draws);
        robot.paint();
        robot
    }

    fn build(launch: Launch, folder: DataFolder, draws: bool) -> Self {
        let backends = WgpuSettings::default().backends.filter(|_| draws);
        let render = RenderPlugin {
            render_creation: WgpuSettings {
                backends,
                ..default()
            }
            .into(),
            synchronous_pipeline_compilation: true,
            ..default()
        };
        let mut plugins = platform::desktop_plugins(launch.window, launch.exhibit.is_none())
            .set(render)
            .disable::<WinitPlugin>()
            .disable::<LogPlugin>()
            .disable::<GilrsPlugin>();
        if !draws {
            // Preprocessing this plugin's shaders is half of the time that a start takes.
            plugins = plugins.disable::<CorePipelinePlugin>();
        }
        let mut app = App::new();
        app.add_plugins(plugins);
        if draws {
            app.add_plugins(platform::gpu::plugin);
        } else {
            app.insert_resource(LongestSide(48.0));
        }
        // Exports behave as on a machine that has no file dialogs.
        app.add_observer(|export: On<ExportFile>, mut commands: Commands| {
            commands.trigger(Exported::Nowhere(export.clone()));
        });
        add_game(&mut app, launch);
        app.world_mut().resource_mut::<UiImages>().painter.is_off = !draws;
        if let Some(kiosk) = app.world().get_resource::<Kiosk>() {
            let store = folder.fallible(Box::new(Folder::new(folder.path())));
            kiosk.worker.run(|saves| *saves = Saves::new(store));
        }
        app.finish();
        app.cleanup();
        Self {
            lockstep: None,
            app,
            folder,
            hovered: None,
        }
    }

    pub fn world(&mut self) -> &mut World {
        self.app.world_mut()
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub fn step(&mut self, length: Duration) {
        self.step_with_late_workers(length);
        if let Some(lockstep) = &mut self.lockstep {
            lockstep.finish_searches(self.app.world());
        }
    }

    /// Runs a frame. A [repeatable](Self::repeatable) robot's searches then wait for the next
    /// [`Self::step`], so flushing the job runner before that would never return.
    fn step_with_late_workers(&mut self, length: Duration) {
        self.app
            .insert_resource(TimeUpdateStrategy::ManualDuration(length));
        match &mut self.lockstep {
            Some(lockstep) => lockstep.update(&mut self.app),
            None => self.app.update(),
        }
    }

    /// Sets the kiosk's clock, which then runs with the game's.
    pub fn set_clock(&mut self, now: &jiff::Zoned) {
        let launched = now - self.get::<Time<Real>>().elapsed();
        self.world().resource_mut::<Clock>().launched = Some(launched);
        self.step(Duration::ZERO);
    }

    pub fn wait(&mut self, seconds: f32) {
        for _ in 0..(seconds / FRAME.as_secs_f32()).ceil() as u32 {
            self.step(FRAME);
        }
    }

    /// Runs frames of `length` until `done`. The limit only turns a hang into a failure.
    pub fn until(&mut self, length: Duration, done: impl Fn(&Self) -> bool) {
        for _ in 0..200_000 {
            self.step(length);
            if done(self) {
                return;
            }
            self.get::<Scenery>().flush();
            std::thread::yield_now();
        }
        panic!(
            "the game never got there; it shows {:?}",
            inspect::texts(self.world())
        );
    }

    /// Waits, with the clock stopped, for the pictures of the present size and theme.
    pub fn paint(&mut self) {
        self.step(Duration::ZERO);
        self.until(Duration::ZERO, |robot| robot.get::<Scenery>().is_final());
        // A picture that covers its room is ordered a frame after the room is known.
        for _ in 0..2 {
            self.until(Duration::ZERO, |robot| {
                robot.get::<UiImages>().painter.is_idle()
            });
        }
    }

    /// Runs until the stones lie still and the computer has had its turn.
    pub fn settle(&mut self) {
        self.until(FRAME * 2, |robot| {
            let table = robot.get::<Table>();
            if !robot.get::<Scenery>().shows(table.shape()) {
                return false;
            }
            if table.awaits_computer() && robot.get::<BoardAnimation>().is_still() {
                // Frames run meanwhile would only take a core from the search.
                robot.get::<JobRunner>().0.worker.flush();
            }
            // The attract screen never stops playing.
            robot.get::<BoardAnimation>().is_still()
                && (!table.awaits_computer() || table.mode() == ATTRACT)
                || robot.get::<Time<Virtual>>().is_paused() && robot.get::<Menus>().is_open()
        });
        self.get::<Disk>().worker.flush();
        self.wait(0.4);
    }

    /// Starts a game as a link would.
    pub fn begin(&mut self, record: Record) {
        self.world().trigger(Begin(StartGame::Given(record.into())));
        self.settle();
    }

    /// Drops a file with this text on the window.
    pub fn drop_file(&mut self, text: &str) {
        let path_buf = self.folder.path().join("dropped.ogn");
        std::fs::write(&path_buf, text).expect("the folder can be written");
        let window = devices::window(self.world());
        self.world()
            .write_message(FileDragAndDrop::DroppedFile { window, path_buf });
        self.settle();
    }

    /// Where the control with this id is, once it has been scrolled into view.
    pub fn place_of(&mut self, id: &str) -> Vec2 {
        if devices::scroll_to(self.world(), id) {
            self.wait(0.6);
        }
        let controls = inspect::controls(self.world());
        let found = controls
            .iter()
            .find(|(control, _)| control.id == id)
            .map(|(_, area)| area.center());
        found.unwrap_or_else(|| {
            panic!(
                "no `{id}` among {:?}",
                Vec::from_iter(controls.iter().map(|(control, _)| &control.id))
            )
        })
    }

    /// Taps a control and runs one frame.
    pub fn touch(&mut self, id: &str) {
        let at = self.place_of(id);
        devices::tap(self.world(), at);
        self.step(FRAME);
    }

    /// Touches each control in turn, and lets things settle after each.
    pub fn tap(&mut self, ids: &str) {
        for id in ids.split_whitespace() {
            self.touch(id);
            self.settle();
        }
    }

    pub fn hover(&mut self, id: &str) {
        let at = self.place_of(id);
        devices::mouse_to(self.world(), at);
        self.step(FRAME);
        self.hovered = Some(id.into());
    }

    /// Resizes the window, and keeps the mouse on its control, so that a preview stays in view.
    pub fn refit(&mut self, size: Vec2) {
        devices::resize(self.world(), size);
        if let Some(id) = self.hovered.take() {
            self.wait(0.2);
            self.hover(&id);
            self.wait(1.0);
        }
    }
}
