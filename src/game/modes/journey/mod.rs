//! The journey's map, and the way from it into each stage. The stages are played in the other modes.

mod map;
mod result;

use bevy::prelude::*;
use map::MAP;

use crate::coach::journey::{JourneyStage, Task};
use crate::coach::lesson::lessons;
use crate::game::core::localization::Phrase;
use crate::game::core::requests::{ContinueGame, OpenJourney, SetPuzzles, StartGame, StartLesson};
use crate::game::explaining::{aim_of, standing_of};
use crate::game::hud::Notes;
use crate::game::lifecycle::result::result_menu;
use crate::game::lifecycle::{GameStarted, Policy, count_results, register_policy};
use crate::game::menus::{ReturnTo, ShowTitle, Slot, add_bookmark, add_to_title};
use crate::game::player::SavedGame;
use crate::game::player::progress::Progress;
use crate::game::ui::images::Art;
use crate::game::ui::{Menus, OpenMenu};
use crate::record::{Record, Source, SourceKind};

pub(super) fn plugin(app: &mut App) {
    add_to_title(app, Slot::Learning, |ui| {
        let button = ui.button("journey", OpenMenu(MAP)).caption("journey-is");
        Some(button.art(Some(Art::Landscape(0, 5))))
    });
    add_bookmark(
        app,
        "journey",
        |world| world.resource::<Menus>().shows(MAP).then(String::new),
        |_, world| world.trigger(OpenMenu(MAP)),
    );
    register_policy(app, SourceKind::Journey, POLICY);
    count_results(
        app,
        |game| game.source.kind() == SourceKind::Journey,
        Progress::count_stars,
    );
    app.add_observer(open)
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
    is_success: |_, game| JourneyStage::of(game).map(|(_, challenge)| challenge.stars(game) > 0),
    result: result_menu(result::view),
    ..Policy::USUAL
};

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
    commands.trigger(ShowTitle);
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
