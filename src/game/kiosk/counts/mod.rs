//! Counts visits, games and lessons.

mod backlog;
mod days;
mod visits;

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use bevy::prelude::*;
use bevy::time::common_conditions::on_real_timer;
use jiff::civil::Date;

use backlog::Backlog;
pub use days::{Day, Days, HOURS};
pub use visits::CountedVisit;

use super::{Clock, Kiosk};
use crate::game::core::FrameSystems;
use crate::game::core::table::Table;
use crate::game::lifecycle::{GameFinished, Policies};
use crate::game::modes::lessons::LESSON_DONE;
use crate::game::modes::play::PLAY;
use crate::game::ui::Menus;
use crate::record::GameId;
use crate::storage::Saves;

/// How often a full disk is tried again.
const RETRY: Duration = Duration::from_secs(60);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Counts>()
        .init_resource::<CountedVisit>()
        .add_observer(count_finished_game)
        .add_systems(
            Update,
            (
                visits::count,
                count_play,
                count_from_now.run_if(resource_exists::<AlreadyCounted>),
                retry.run_if(on_real_timer(RETRY)),
            )
                .chain()
                .in_set(FrameSystems::Conclude),
        );
}

/// What the first frame shows was counted before the page loaded again.
#[derive(Resource)]
pub struct AlreadyCounted;

#[derive(Resource, Default)]
pub struct Counts(Arc<Mutex<Backlog>>);

impl Counts {
    /// Runs `job` on the kiosk's worker.
    fn run(&self, kiosk: &Kiosk, job: impl FnOnce(&mut Backlog, &mut Saves) + Send + 'static) {
        let backlog = self.0.clone();
        kiosk.worker.run(move |saves| {
            job(
                &mut backlog.lock().unwrap_or_else(PoisonError::into_inner),
                saves,
            );
        });
    }

    fn add(&self, kiosk: &Kiosk, date: Date, day: Day) {
        self.run(kiosk, move |backlog, saves| {
            backlog.add(&Days([(date, day)].into()));
            backlog.write(saves);
        });
    }

    pub fn fetch(&self, kiosk: &Kiosk, post: impl FnOnce(Days) + Send + 'static) {
        self.run(kiosk, |backlog, saves| post(backlog.all_days(saves)));
    }
}

fn count_from_now(mut commands: Commands) {
    commands.remove_resource::<AlreadyCounted>();
}

fn retry(counts: Res<Counts>, kiosk: Res<Kiosk>) {
    counts.run(&kiosk, Backlog::write);
}

fn count_finished_game(
    finished: On<GameFinished>,
    mut last_counted: Local<Option<GameId>>,
    policies: Res<Policies>,
    counts: Res<Counts>,
    kiosk: Res<Kiosk>,
    clock: Res<Clock>,
    already: Option<Res<AlreadyCounted>>,
) {
    let is_new = std::mem::replace(&mut *last_counted, finished.0.id) != finished.0.id;
    if is_new && policies.of(&finished.0).counts && already.is_none() {
        counts.add(
            &kiosk,
            clock.now.date(),
            Day {
                finished: 1,
                ..default()
            },
        );
    }
}

/// Counts each game that is begun, and each lesson that is finished, once.
fn count_play(
    mut last_counted: Local<[u64; 2]>,
    counts: Res<Counts>,
    kiosk: Res<Kiosk>,
    clock: Res<Clock>,
    table: Res<Table>,
    menus: Res<Menus>,
    already: Option<Res<AlreadyCounted>>,
) {
    let mut once = |kind: usize, happened: bool| {
        let deal = table.games_started();
        u32::from(happened && std::mem::replace(&mut last_counted[kind], deal) != deal)
    };
    let day = Day {
        begun: once(0, table.mode() == PLAY),
        lessons: once(1, menus.holds(LESSON_DONE)),
        ..default()
    };
    if day != Day::default() && already.is_none() {
        counts.add(&kiosk, clock.now.date(), day);
    }
}
