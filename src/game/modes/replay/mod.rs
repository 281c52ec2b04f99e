//! Going through a recorded game: replaying it, reviewing it, and trying other moves.

mod analysis;
pub mod files;
mod menu;
mod retry;
mod scene;
mod timeline;

use bevy::prelude::*;

pub use menu::{MENU, SUMMARY};
pub use scene::scene;

use super::FrameSystems;
use super::board::Stage;
use super::input::Intent;
use super::menus::Menus;
use super::platform::Awake;
use super::table::{Activity, Table, during};
use crate::record::Record;
use analysis::Analysis;
use retry::{Phase, Retry};

/// Seconds between moves when a game plays itself.
const BEAT: f32 = 0.45;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(files::plugin).add_systems(
        Update,
        (
            (answer_intents, retry::proceed, play_on)
                .chain()
                .in_set(FrameSystems::Act)
                .run_if(during(Activity::Study)),
            close
                .in_set(FrameSystems::Follow)
                .run_if(not(during(Activity::Study))),
            analysis::keep_up
                .after(FrameSystems::Follow)
                .before(FrameSystems::Scenery)
                .run_if(during(Activity::Study)),
        ),
    );
}

#[derive(Resource)]
pub struct Study {
    /// The game as it was played. The table may hold another line from it.
    record: Record,
    /// The ply at which the table left the game's line.
    left_at: Option<usize>,
    autoplay: Option<Autoplay>,
    /// Seconds for which the stones have lain still.
    rested: f32,
    analysis: Option<Analysis>,
    retry: Option<Retry>,
}

#[derive(Clone, Copy, PartialEq)]
enum Autoplay {
    Game,
    BestLine,
}

/// Shows a record from its start. The game in play is left as it is.
pub fn open(world: &mut World, mut record: Record) {
    record.game.drop_undone();
    let mut shown = record.clone();
    shown.game.seek(0);
    shown.touch_move = false;
    world.insert_resource(Study {
        record,
        left_at: None,
        autoplay: None,
        rested: 0.0,
        analysis: None,
        retry: None,
    });
    world.resource_mut::<Menus>().close_all();
    world.resource_mut::<Table>().deal(Activity::Study, shown);
}

pub fn open_review(world: &mut World, record: Record) {
    open(world, record);
    world.resource_mut::<Study>().start_review();
    world.resource_mut::<Menus>().open(SUMMARY);
}

/// What a button of the study does.
fn act(
    action: impl Fn(&mut Study, &mut Table) + Send + Sync + 'static,
) -> impl Fn(&mut World) + Send + Sync {
    move |world| {
        world.resource_mut::<Menus>().close_all();
        world.resource_scope(|world, mut study: Mut<Study>| {
            action(&mut study, &mut world.resource_mut())
        });
    }
}

impl Study {
    fn start_review(&mut self) {
        self.analysis
            .get_or_insert_with(|| Analysis::new(&self.record.game));
    }

    /// Goes to a position of the game as it was played.
    fn go_to(&mut self, table: &mut Table, ply: usize) {
        (self.autoplay, self.retry) = (None, None);
        if self.left_at.take().is_some() {
            let mut record = Record {
                touch_move: false,
                ..self.record.clone()
            };
            record.game.seek(ply);
            table.lay(Activity::Study, record);
        } else {
            table.seek(ply);
        }
    }

    fn step_back(&mut self, table: &mut Table) {
        let ply = table.game().ply().saturating_sub(1);
        if self.left_at.is_some_and(|left_at| ply > left_at) {
            self.autoplay = None;
            table.seek(ply);
        } else {
            self.go_to(table, ply);
        }
    }

    /// Plays a pit, staying on the game's own line if that is the move that was played.
    fn try_move(&mut self, table: &mut Table, bowl: crate::rules::Bowl) {
        let ply = table.game().ply();
        if table
            .game()
            .line()
            .get(ply)
            .is_some_and(|played| played.bowl() == bowl)
        {
            table.step();
        } else if table.pick(bowl) {
            self.left_at.get_or_insert(ply);
        }
    }

    /// Plays the best move, once it is known. Says whether it has.
    fn play_best(&mut self, table: &mut Table) -> bool {
        let best = self
            .analysis
            .as_ref()
            .and_then(|analysis| analysis.best_move(table));
        best.inspect(|best| self.try_move(table, best.bowl()))
            .is_some()
    }
}

/// Stops any search once something else is on the table.
fn close(mut commands: Commands, study: Option<Res<Study>>) {
    if study.is_some() {
        commands.remove_resource::<Study>();
    }
}

fn answer_intents(
    mut intents: MessageReader<Intent>,
    mut study: ResMut<Study>,
    mut table: ResMut<Table>,
) {
    for intent in intents.read() {
        match (*intent, &mut study.retry) {
            (Intent::Pick(_), Some(retry)) if matches!(retry.phase, Phase::Wrong { .. }) => {
                let (mistakes, index) = (retry.mistakes.clone(), retry.index);
                study.retry(&mut table, mistakes, index);
            }
            (Intent::Pick(bowl), Some(retry)) => retry.answer(&mut table, bowl),
            (Intent::Pick(bowl), None) => {
                study.autoplay = None;
                study.try_move(&mut table, bowl);
            }
            (Intent::Undo, None) => study.step_back(&mut table),
            (Intent::Redo, None) => {
                study.autoplay = None;
                table.step();
            }
            _ => {}
        }
    }
}

fn play_on(
    time: Res<Time>,
    stage: Res<Stage>,
    mut study: ResMut<Study>,
    mut table: ResMut<Table>,
    mut awake: ResMut<Awake>,
) {
    study.rested = stage.rest(&table, study.rested, time.delta_secs());
    awake.keep_if(study.rested < BEAT && !time.delta().is_zero());
    let game = table.game();
    match study
        .autoplay
        .filter(|_| study.rested >= BEAT && !time.delta().is_zero())
    {
        Some(Autoplay::Game) if game.ply() < game.line().len() => table.step(),
        Some(Autoplay::BestLine) if !game.is_over() => _ = study.play_best(&mut table),
        Some(_) => study.autoplay = None,
        None => {}
    }
}
