//! One chapter of the path, and what the chosen stage asks.

use bevy::prelude::*;

use super::StartStage;
use crate::art::{Icon, on_path};
use crate::coach::journey::{CHAPTER, Goal, JourneyStage, Task, stages};
use crate::coach::lesson::{Topic, lessons};
use crate::game::core::localization::Phrase;
use crate::game::explaining::aim_of;
use crate::game::hud::picture_of;
use crate::game::player::people::People;
use crate::game::player::progress::Progress;
use crate::game::ui::images::Art;
use crate::game::ui::{
    BODY, Element, Entrance, Menu, SMALL, TARGET, TurnPage, Ui, column, picture, pin, row,
};

/// Page 0 chooses the stage that comes next, and any other the stage with that number.
pub const MAP: Menu = Menu::new("journey", view);

const STOP: f32 = 50.0;
const HOST: f32 = 68.0;
const WORDS: f32 = 58.0;

fn choose(stage: &JourneyStage) -> TurnPage {
    TurnPage(stage.index + 1)
}

fn view(ui: &Ui, page: usize) -> Element {
    let progress = ui.get::<Progress>();
    let numbered = page.checked_sub(1).and_then(|index| stages().get(index));
    let chosen = numbered.unwrap_or_else(|| progress.next_stage());
    let chapter = chosen.index / CHAPTER;
    let turn = |label, icon, to: Option<usize>| {
        let first = to.and_then(|chapter| stages().get(chapter * CHAPTER));
        let button = ui.button(label, choose(first.unwrap_or(chosen)));
        button.icon(icon).enabled(first.is_some()).round()
    };
    let pager = vec![
        turn("page-previous", Icon::Previous, chapter.checked_sub(1)),
        turn("page-next", Icon::Next, Some(chapter + 1)),
    ];
    let room = ui.card_room();
    let foot = if ui.layout.upright {
        WORDS + TARGET + 24.0
    } else {
        WORDS + 8.0
    };
    let size = (room - Vec2::Y * foot).floor();
    let land = picture(Art::Landscape(chapter as u8, CHAPTER), size, Color::WHITE);
    let stops = stages()[chapter * CHAPTER..][..CHAPTER].iter();
    let map = row()
        .size(size)
        .child(land)
        .children(stops.flat_map(|stage| stop(ui, stage, chosen, size)));
    ui.card(Phrase::new(format!("chapter-{}", chapter + 1)), pager)
        .child(map.key(format!("chapter-{chapter}")).enter(Entrance::Fade))
        .child(footer(ui, chosen))
}

fn icon_of(stage: &JourneyStage) -> Icon {
    match &stage.task {
        Task::Lessons(_) => Icon::Lesson,
        Task::Puzzles(_) => Icon::Puzzle,
        Task::Play(challenge) => match challenge.goal {
            Goal::Captures(_) => Icon::Target,
            Goal::ExtraTurns(_) => Icon::Rematch,
            _ if challenge.position.is_some() => Icon::Flag,
            _ if challenge.no_counts => Icon::HowMany,
            _ if challenge.handicap < 0 => Icon::Chart,
            _ => Icon::Trophy,
        },
    }
}

/// A stage's button and stars. The player's picture stands on the chosen stage.
fn stop(ui: &Ui, stage: &'static JourneyStage, chosen: &JourneyStage, map: Vec2) -> Vec<Element> {
    let (progress, place) = (ui.get::<Progress>(), stage.index % CHAPTER);
    let (stars, is_open) = (progress.stars(stage), progress.is_open(stage));
    let at = on_path(place as f32 / (CHAPTER - 1) as f32, CHAPTER, map);
    let is_chosen = stage.index == chosen.index;
    let label = ui.list([heading(stage), Phrase::new("spoken-stars").count(stars)]);
    let button = ui
        .button(label, choose(stage))
        .id(format!("stage-{}", stage.index + 1));
    let button = button.selected(is_chosen).on_table();
    let (size, face) = match place + 1 == CHAPTER {
        true => (
            HOST,
            picture(
                Art::Portrait(stage.host().number()),
                Vec2::splat(HOST - 10.0),
                Color::WHITE,
            ),
        ),
        false if is_open => (STOP, ui.icon(icon_of(stage), 28.0, button.ink())),
        false => (
            STOP,
            ui.icon(Icon::Lock, 22.0, button.ink().with_alpha(0.55)),
        ),
    };
    let mut parts = vec![pin(
        at,
        button.shell(row().size(Vec2::splat(size)).child(face), size / 2.0),
    )];
    if is_open {
        let ink = ui.color(|p| if stars > 0 { p.accent } else { p.muted });
        let ribbon = row().pad(5.0, 1.0).fill(ui.color(|p| p.panel), 9.0);
        let ribbon = ribbon
            .child(ui.stars(stars, 15.0, ink))
            .key(format!("stars-{place}"));
        parts.push(pin(at + Vec2::Y * (size / 2.0 + 5.0), ribbon));
    }
    if is_chosen && is_open {
        let player = picture_of(ui, ui.get::<People>().current().picture, 30.0);
        let player = row()
            .fill(Color::WHITE, 17.0)
            .pad(2.0, 2.0)
            .shadow()
            .child(player);
        let player = player.key(format!("player-{place}")).enter(Entrance::Pop);
        parts.push(pin(at - vec2(0.36, 0.6) * size, player));
    }
    parts
}

/// A stage's number and game.
fn heading(stage: &JourneyStage) -> Phrase {
    let game = match &stage.task {
        Task::Lessons(series) => lessons()[series.start].rules.variant(),
        Task::Puzzles(puzzles) => puzzles[0].pack.variant(),
        Task::Play(challenge) => challenge.game,
    };
    let mut name = Phrase::of("game", game);
    let stones = stage
        .challenge()
        .map(|challenge| challenge.rules().stones());
    if let Some(stones) = stones.filter(|&stones| stones != game.facts().usual_stones) {
        name = Phrase::new("game-with-stones")
            .with("game", name)
            .count(stones);
    }
    Phrase::new("stage-of")
        .count(stage.index + 1)
        .with("game", name)
}

fn task_of(stage: &JourneyStage) -> Phrase {
    match &stage.task {
        Task::Lessons(series) => match &lessons()[series.start] {
            lesson if lesson.topic == Topic::Strategy => "aim-lesson".into(),
            _ => "aim-rules".into(),
        },
        Task::Puzzles(_) => "aim-puzzles".into(),
        Task::Play(challenge) => aim_of(challenge),
    }
}

fn footer(ui: &Ui, stage: &'static JourneyStage) -> Element {
    let (width, is_open) = (ui.card_room().x, ui.get::<Progress>().is_open(stage));
    let button_width = if ui.layout.upright { width } else { 150.0 };
    let room = if ui.layout.upright {
        vec2(width, WORDS + 8.0)
    } else {
        vec2(width - 160.0, WORDS)
    };
    let task = if is_open {
        task_of(stage)
    } else {
        "stage-closed".into()
    };
    let words = column().size(room).children([
        ui.text(
            heading(stage),
            SMALL,
            ui.color(|p| p.accent),
            room.with_y(19.0),
        )
        .heavy(),
        ui.text(task, BODY, ui.color(|p| p.on_panel), room - Vec2::Y * 22.0),
    ]);
    let play = ui
        .button("play", StartStage(stage))
        .id("play-stage")
        .icon(Icon::Play);
    ui.cells([
        words,
        play.main(is_open).enabled(is_open).wide(button_width),
    ])
}
