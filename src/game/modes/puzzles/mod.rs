//! A puzzle on the board.

use bevy::prelude::*;

use super::against_the_owl;
use super::puzzle_menus::{PUZZLE_DONE, pack_name};
use crate::art::Icon;
use crate::coach::{Answer, Attempt, Goal, Puzzle};
use crate::game::FrameSystems;
use crate::game::audio::Play;
use crate::game::board::{Celebrate, Stage};
use crate::game::hud::{self, Badge, Scene};
use crate::game::input::Intent;
use crate::game::menus::{self, Menus};
use crate::game::platform::Awake;
use crate::game::progress::Progress;
use crate::game::saving;
use crate::game::table::{Activity, Table, during};
use crate::game::ui::Ui;
use crate::game::words::Phrase;
use crate::rules::{Bowl, Side};
use crate::sound::Sound;

/// Seconds of stillness before the other side replies, or the stars are shown.
const BEAT: f32 = 0.5;
/// After this many wrong answers in a row, the hand shows the right one.
const MISSES_BEFORE_HELP: u8 = 3;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        follow_puzzle
            .in_set(FrameSystems::Act)
            .run_if(during(Activity::Puzzle)),
    );
}

#[derive(Resource)]
pub struct Solving {
    pub attempt: Attempt,
    misses: u8,
    rested: f32,
    rewarded: bool,
}

pub fn begin_puzzle(world: &mut World, puzzle: &'static Puzzle) {
    world.insert_resource(Solving {
        attempt: Attempt::new(puzzle),
        misses: 0,
        rested: 0.0,
        rewarded: false,
    });
    world.resource_mut::<Menus>().close_all();
    world
        .resource_mut::<Table>()
        .deal(Activity::Puzzle, against_the_owl(puzzle.game()));
}

fn follow_puzzle(
    mut commands: Commands,
    mut intents: MessageReader<Intent>,
    mut solving: ResMut<Solving>,
    mut table: ResMut<Table>,
    mut awake: ResMut<Awake>,
    time: Res<Time>,
    stage: Res<Stage>,
) {
    for intent in intents.read() {
        let Intent::Pick(bowl) = *intent else {
            continue;
        };
        match solving.attempt.answer(bowl) {
            Answer::Right(pit) => {
                solving.misses = 0;
                table.pick(Bowl::Pit(Side::South, pit));
            }
            Answer::Wrong => {
                solving.misses = solving.misses.saturating_add(1);
                table.refuse(bowl, None);
            }
            Answer::Ignored => table.refuse(bowl, None),
        }
    }
    solving.rested = stage.rest(&table, solving.rested, time.delta_secs());
    awake.keep_if(solving.rested < BEAT && !time.delta().is_zero());
    if solving.rested < BEAT {
        return;
    }
    if let Some(pit) = solving.attempt.reply() {
        table.pick(Bowl::Pit(Side::North, pit));
    } else if solving.attempt.is_solved() && !std::mem::replace(&mut solving.rewarded, true) {
        commands.queue(reward);
    }
}

fn reward(world: &mut World) {
    let attempt = &world.resource::<Solving>().attempt;
    let (puzzle, stars) = (attempt.puzzle(), attempt.stars());
    saving::change(world, move |progress: &mut Progress| {
        let best = progress.puzzles.entry(puzzle.id.clone()).or_default();
        *best = stars.max(*best);
    });
    world.write_message(Play(Sound::Correct));
    world.write_message(Celebrate);
    world.resource_mut::<Menus>().open(PUZZLE_DONE);
}

pub fn puzzle_scene(ui: &Ui) -> Scene {
    let solving = ui.get::<Solving>();
    let (puzzle, answer) = (solving.attempt.puzzle(), solving.attempt.right_answer());
    let unmoved = ui.get::<Table>().game().ply() == 0;
    let own = |pit| Some(Bowl::Pit(Side::South, pit)).filter(|_| unmoved);
    let (goal, lit, threatened) = match puzzle.goal {
        Goal::Land { pit } => ("goal-land".into(), own(pit), None),
        Goal::GoAgain { times } => (Phrase::new("goal-again").count(times), None, None),
        Goal::Capture { stones } => (Phrase::new("goal-capture").count(stones), None, None),
        Goal::ClearRow => ("goal-clear".into(), None, None),
        Goal::Defend { pit } => ("goal-defend".into(), None, own(pit)),
        Goal::Win => ("goal-win".into(), None, None),
    };
    let number = puzzle
        .pack
        .puzzles()
        .position(|other| other == puzzle)
        .unwrap_or(0)
        + 1;
    let words = match solving.misses {
        0 => Phrase::new("puzzle-place")
            .with("pack", pack_name(puzzle.pack))
            .number("number", number),
        _ => "puzzle-missed".into(),
    };
    let restart = ui.button("puzzle-restart", move |world| begin_puzzle(world, puzzle));
    Scene {
        tools: vec![
            restart
                .icon(Icon::Rematch)
                .enabled(!unmoved)
                .on_table()
                .round(),
        ],
        corner: vec![
            ui.button("puzzles", menus::back)
                .icon(Icon::Close)
                .on_table()
                .round(),
        ],
        status: Some(hud::status(ui, words, 1)),
        note: Some(goal),
        lit: lit.into_iter().collect(),
        badges: Vec::from_iter(threatened.map(Badge::warning)),
        hand: answer.filter(|_| solving.misses >= MISSES_BEFORE_HELP),
        inviting: answer.is_some() && lit.is_none(),
        ..default()
    }
}
