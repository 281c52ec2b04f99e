//! The journey's map, and the way from it into each stage. The stages are played in the other modes.

mod map;
mod result;
mod story;

use bevy::prelude::*;
use map::MAP;

use crate::art::Icon;
use crate::coach::journey::{JourneyStage, Task};
use crate::coach::lesson::lessons;
use crate::game::core::localization::Phrase;
use crate::game::core::requests::{ContinueGame, OpenJourney, SetPuzzles, StartGame, StartLesson};
use crate::game::core::table::Table;
use crate::game::explaining::{aim_of, standing_of};
use crate::game::hud::Notes;
use crate::game::lifecycle::result::result_menu;
use crate::game::lifecycle::{GameStarted, Policy, count_results, register_policy};
use crate::game::menus::{ReturnTo, ShowHome, Slot, add_entry, add_route};
use crate::game::player::SavedGame;
use crate::game::player::progress::Progress;
use crate::game::ui::{Button, OpenMenu, Ui};
use crate::record::{Record, Source, SourceKind};

pub(super) fn plugin(app: &mut App) {
    add_entry(app, Slot::Journey, |ui| Some(map::home_card(ui)));
    add_route(app, MAP);
    register_policy(app, SourceKind::Journey, POLICY);
    count_results(
        app,
        |game| game.source.kind() == SourceKind::Journey,
        Progress::count_stars,
    );
    app.add_plugins(map::plugin)
        .add_observer(open)
        .add_observer(start)
        .add_observer(state_aim);
}

const POLICY: Policy = Policy {
    may_change_level: false,
    shows_counts: |game| JourneyStage::of(game).is_none_or(|(_, challenge)| !challenge.no_counts),
    rematch: |_, last, next| {
        JourneyStage::of(last)
            .and_then(|(stage, _)| stage.record())
            .unwrap_or(next)
    },
    caption,
    ways_out,
    occasion: |_, game| {
        JourneyStage::of(game).map(|(stage, _)| Phrase::new("journey-stage").count(stage.index + 1))
    },
    is_success: |_, game| JourneyStage::of(game).map(|(_, challenge)| challenge.stars(game) > 0),
    result: result_menu(result::view),
    ..Policy::USUAL
};

fn ways_out<'a>(ui: &'a Ui) -> Vec<Button<'a>> {
    let stage = JourneyStage::of(ui.get::<Table>().record());
    let restart = stage.and_then(|(stage, _)| stage.record()).map(|attempt| {
        ui.button("stage-restart", StartGame::Given(attempt.into()))
            .icon(Icon::Rematch)
    });
    Vec::from_iter(
        [ui.button("map", OpenJourney).icon(Icon::Flag)]
            .into_iter()
            .chain(restart),
    )
}

fn caption(game: &Record) -> Vec<Phrase> {
    let Some((stage, challenge)) = JourneyStage::of(game) else {
        return Vec::new();
    };
    let number = Phrase::new("stage").count(stage.index + 1);
    Vec::from_iter(
        [number]
            .into_iter()
            .chain(standing_of(challenge, &game.game)),
    )
}

fn state_aim(started: On<GameStarted>, mut notes: ResMut<Notes>) {
    if let Some((_, challenge)) = JourneyStage::of(&started.0) {
        notes.opening = Some(aim_of(challenge));
    }
}

#[derive(Event, Clone)]
struct StartStage(&'static JourneyStage);

fn open(_: On<OpenJourney>, mut commands: Commands) {
    commands.trigger(ShowHome);
    commands.trigger(OpenMenu(MAP));
}

/// A stage that was left half way goes on from there.
fn start(
    start: On<StartStage>,
    progress: Res<Progress>,
    saved: Res<SavedGame>,
    mut return_to: ResMut<ReturnTo>,
    mut commands: Commands,
) {
    let stage = start.0;
    return_to.0 = stage.challenge().is_none().then_some(MAP);
    let is_in_play = saved
        .0
        .as_ref()
        .is_some_and(|it| it.source == Source::Journey(stage.id.clone()));
    match &stage.task {
        Task::Lessons(series) => {
            let next = series
                .clone()
                .find(|&index| !progress.lessons.contains(lessons()[index].id));
            commands.trigger(StartLesson(next.unwrap_or(series.start)));
        }
        Task::Puzzles(puzzles) => {
            let weakest = puzzles
                .iter()
                .filter(|it| progress.puzzle_stars(it) == progress.stars(stage));
            commands.trigger(SetPuzzles(weakest.map(|&puzzle| puzzle.clone()).collect()));
        }
        Task::Play(_) if is_in_play && saved.is_unfinished() => commands.trigger(ContinueGame),
        Task::Play(_) => {
            if let Some(attempt) = stage.record() {
                commands.trigger(StartGame::Given(attempt.into()));
            }
        }
    }
}
