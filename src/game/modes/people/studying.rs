//! While a player's page is open, the coach goes through their latest games.

use bevy::prelude::*;

use super::page::PAGE;
use crate::coach::Findings;
use crate::game::core::FrameSystems;
use crate::game::core::jobs::{JobHandle, JobRunner};
use crate::game::core::saving::{Disk, Edit};
use crate::game::platform::Awake;
use crate::game::player::progress::{MOST_STUDIED, Progress};
use crate::game::ui::{Menus, OpenMenu};
use crate::jobs::Study;
use crate::record::{GameId, Record};

/// How many past games are searched for games against the computer.
const LOOKED_AT: usize = 100;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Studying>()
        .add_observer(read_games)
        .add_observer(|read: On<GamesRead>, mut studying: ResMut<Studying>| {
            (studying.latest, studying.job) = (read.0.clone(), None);
        })
        .add_systems(Update, study.in_set(FrameSystems::Follow));
}

#[derive(Resource, Default)]
pub struct Studying {
    /// Finished games against the computer, the latest first.
    latest: Vec<Record>,
    job: Option<(GameId, JobHandle<Findings>)>,
}

impl Studying {
    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }
}

#[derive(Event)]
struct GamesRead(Vec<Record>);

fn read_games(open: On<OpenMenu>, disk: Res<Disk>, mut studying: ResMut<Studying>) {
    if open.0.id == PAGE.id {
        *studying = default();
        disk.fetch(|saves| {
            let games = saves.past_games(LOOKED_AT).into_iter();
            let own = games.filter(|record| record.game.is_over() && record.challenger().is_some());
            Some(GamesRead(own.take(MOST_STUDIED).collect()))
        });
    }
}

fn study(
    mut studying: ResMut<Studying>,
    mut jobs: ResMut<JobRunner>,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
    menus: Res<Menus>,
    progress: Res<Progress>,
) {
    let Studying { latest, job } = &mut *studying;
    if !menus.shows(PAGE) {
        *job = None;
    } else if let Some((game, handle)) = job {
        if let Some(findings) = handle.poll() {
            let (game, latest) = (*game, Vec::from_iter(latest.iter().filter_map(|it| it.id)));
            commands.trigger(Edit::new(move |progress: &mut Progress| {
                progress.add_study(game, findings.clone(), &latest);
            }));
            *job = None;
            awake.request_redraw();
        }
    } else {
        *job = latest.iter().find_map(|record| {
            let id = record.id.filter(|&id| !progress.studies.has(id))?;
            Some((
                id,
                jobs.spawn(Study(record.game.clone(), record.challenger()?)),
            ))
        });
    }
}
