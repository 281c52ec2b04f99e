//! Lessons, played on the board one step at a time.

use bevy::prelude::*;

use super::against_the_owl;
use super::lesson_menus::LESSON_DONE;
use crate::art::Icon;
use crate::coach::{Action, Lesson, Step, Topic, lessons};
use crate::game::FrameSystems;
use crate::game::audio::Play;
use crate::game::board::{Celebrate, Stage};
use crate::game::hud::{Scene, status_room};
use crate::game::input::Intent;
use crate::game::menus::{self, Menus};
use crate::game::platform::Awake;
use crate::game::progress::Progress;
use crate::game::settings::Settings;
use crate::game::table::{Activity, Table, during};
use crate::game::ui::{Element, HEADING, Ui, column, row};
use crate::game::words::Phrase;
use crate::game::{kiosk, saving};
use crate::rules::{Bowl, Game, Side};
use crate::sound::Sound;

/// Seconds to read a sentence before the other side moves, and to see the board after a move.
const READING: f32 = 2.2;
const LOOKING: f32 = 0.7;
/// The frame in which the game wakes up is as long as its sleep.
const LONGEST_STEP: f32 = 0.25;

/// A kiosk teaches only this many of the basics, which take a minute.
const SHORT_BASICS: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        follow_lesson
            .in_set(FrameSystems::Act)
            .run_if(during(Activity::Lesson)),
    );
}

#[derive(Resource, Clone, Copy, Default)]
pub struct Course {
    /// An index into [`lessons`].
    pub index: usize,
    step: usize,
    /// The step's move has been made.
    moved: bool,
    /// A wrong pit has been tried in this step.
    missed: bool,
    /// Seconds for which the stones have lain still.
    rested: f32,
}

impl Course {
    pub fn lesson(&self) -> &'static Lesson {
        &lessons()[self.index]
    }

    fn step(&self) -> &'static Step {
        &self.lesson().steps[self.step]
    }
}

pub fn begin_lesson(world: &mut World, index: usize) {
    world.resource_mut::<Menus>().close_all();
    set_step(world, Course { index, ..default() });
}

/// A kiosk's lesson in the game that the visitor has chosen.
pub fn begin_short_lesson(world: &mut World) {
    let game = world.resource::<Settings>().setup.game;
    begin_lesson(
        world,
        lessons()
            .iter()
            .position(|lesson| lesson.rules.variant() == game)
            .unwrap_or(0),
    );
}

fn set_step(world: &mut World, course: Course) {
    world.insert_resource(course);
    let (rules, position) = (course.lesson().rules, course.step().position);
    let mut table = world.resource_mut::<Table>();
    let follows_on = table.activity() == Activity::Lesson
        && course.step > 0
        && *table.game().position() == position;
    if let Some(game) = Game::from_position(rules, position)
        .ok()
        .filter(|_| !follows_on)
    {
        table.deal(Activity::Lesson, against_the_owl(game));
    }
}

/// The basics run into one another; other lessons end one by one.
fn next_step(world: &mut World) {
    let Course { index, step, .. } = *world.resource();
    let lesson = &lessons()[index];
    if step + 1 < lesson.steps.len() {
        return set_step(
            world,
            Course {
                index,
                step: step + 1,
                ..default()
            },
        );
    }
    saving::change(world, |progress: &mut Progress| {
        _ = progress.lessons.insert(lesson.id.to_owned())
    });
    world.write_message(Play(Sound::Correct));
    let time_is_up = kiosk::is_on(world) && index + 1 == SHORT_BASICS;
    if !time_is_up
        && lessons()
            .get(index + 1)
            .is_some_and(|next| next.topic == Topic::Basics)
    {
        begin_lesson(world, index + 1);
    } else {
        world.write_message(Celebrate);
        world.resource_mut::<Course>().rested = f32::NEG_INFINITY;
        world.resource_mut::<Menus>().open(LESSON_DONE);
    }
}

fn follow_lesson(
    mut commands: Commands,
    mut intents: MessageReader<Intent>,
    mut course: ResMut<Course>,
    mut table: ResMut<Table>,
    mut awake: ResMut<Awake>,
    time: Res<Time<Real>>,
    stage: Res<Stage>,
    menus: Res<Menus>,
) {
    let picked = intents.read().find_map(|intent| {
        if let Intent::Pick(bowl) = *intent {
            Some(bowl)
        } else {
            None
        }
    });
    if menus.is_open() {
        return;
    }
    // Reading takes as long at every speed, so this is real time.
    course.rested = stage.rest(&table, course.rested, time.delta_secs().min(LONGEST_STEP));
    awake.keep_if(course.rested.is_finite() && course.rested < READING);
    match (course.step().action, picked) {
        _ if course.moved && course.rested >= LOOKING => commands.queue(next_step),
        _ if course.moved => {}
        (Action::Look, Some(_)) => commands.queue(next_step),
        (Action::Play(pit), Some(bowl)) if bowl == Bowl::Pit(Side::South, pit) => {
            (course.moved, course.rested) = (table.pick(bowl), 0.0);
        }
        (Action::Play(_), Some(bowl)) => {
            course.missed = true;
            table.refuse(bowl, None);
        }
        (Action::Watch(pit), _) if picked.is_some() || course.rested >= READING => {
            (course.moved, course.rested) = (table.pick(Bowl::Pit(Side::North, pit)), 0.0);
        }
        _ => {}
    }
}

pub fn lesson_scene(ui: &Ui) -> Scene {
    let course = ui.get::<Course>();
    let step = course.step();
    let waiting = !course.moved && ui.get::<Stage>().is_still();
    let next = ui
        .button("next", next_step)
        .icon(Icon::Next)
        .main(true)
        .on_table();
    let words = if course.missed && !course.moved {
        "lesson-missed".into()
    } else {
        title_of(course.lesson())
    };
    Scene {
        tools: (step.action == Action::Look)
            .then(|| next.round())
            .into_iter()
            .collect(),
        corner: vec![
            ui.button("skip", menus::back)
                .icon(Icon::Close)
                .on_table()
                .round(),
        ],
        status: Some(progress(ui, words, course)),
        note: Some(step.message.into()),
        lit: if waiting {
            step.point_at.clone()
        } else {
            Vec::new()
        },
        hand: step.point_at.first().copied().filter(|_| waiting),
        ..default()
    }
}

pub fn title_of(lesson: &Lesson) -> Phrase {
    Phrase::new(format!("lesson-{}", lesson.id))
}

/// The lesson's name over a dot for each step.
fn progress(ui: &Ui, words: Phrase, course: &Course) -> Element {
    let ink = ui.color(|p| p.ink);
    let dots = (0..course.lesson().steps.len()).map(|step| {
        let dot = row().size(Vec2::splat(11.0));
        if step <= course.step {
            dot.fill(ink, 6.0)
        } else {
            dot.fill(Color::NONE, 6.0).edge(ink, 2.0)
        }
    });
    let words = ui
        .text(
            words,
            HEADING,
            ink,
            status_room(ui.layout, 1) - Vec2::Y * 18.0,
        )
        .heavy();
    column()
        .gap(3.0)
        .children([words, row().gap(7.0).children(dots)])
}
