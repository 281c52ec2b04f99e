//! The journey's map, and the way from it into each stage. The stages are played in the other modes.

mod map;

use bevy::prelude::*;
use map::MAP;

use crate::coach::journey::{JourneyStage, Task};
use crate::coach::lesson::lessons;
use crate::game::core::requests::{ContinueGame, OpenJourney, SetPuzzles, StartGame, StartLesson};
use crate::game::menus::{ReturnTo, ShowTitle, Slot, add_bookmark, add_to_title};
use crate::game::player::SavedGame;
use crate::game::player::progress::Progress;
use crate::game::ui::images::Art;
use crate::game::ui::{Menus, OpenMenu};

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
    app.add_observer(open).add_observer(start);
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
        .is_some_and(|it| it.stage.as_ref() == Some(&stage.id));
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
