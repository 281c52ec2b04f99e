//! The study's buttons, words and graph.

use std::sync::Arc;

use bevy::prelude::*;

use super::retry::{Phase, Retry};
use super::{Autoplay, SUMMARY, Study, act};
use crate::art::Icon;
use crate::coach::{Grade, Mark, Value};
use crate::game::board::Stage;
use crate::game::hud::{self, Badge, BadgeKind, Notes, Scene, status_room};
use crate::game::input::Intent;
use crate::game::menus::{self, Menus};
use crate::game::table::Table;
use crate::game::ui::{Control, Effect, Element, Ui, pin, row};
use crate::game::words::Phrase;
use crate::rules::{Bowl, Pit};

/// A longer game's graph shows evenly spaced positions.
const MOST_BARS: usize = 72;

pub fn scene(ui: &Ui) -> Scene {
    let (study, table) = (ui.get::<Study>(), ui.get::<Table>());
    if let Some(retry) = &study.retry {
        return retry_scene(ui, retry);
    }
    let game = table.game();
    let more = game.ply() < game.line().len();
    let intend = |label, icon, intent| {
        ui.button(label, move |world| _ = world.write_message(intent))
            .icon(icon)
    };
    let toggle = |label, icon, wanted: Autoplay| {
        let playing = study.autoplay == Some(wanted);
        let press = act(move |study, _| study.autoplay = (!playing).then_some(wanted));
        ui.button(if playing { "stop" } else { label }, press)
            .id(label)
            .icon(if playing { Icon::Pause } else { icon })
    };
    let tools = [
        intend("step-back", Icon::Previous, Intent::Undo).enabled(game.ply() > 0),
        toggle("autoplay", Icon::Play, Autoplay::Game)
            .enabled(more)
            .main(true),
        intend("step-on", Icon::Next, Intent::Redo).enabled(more),
    ];
    let review = |world: &mut World| {
        world.resource_mut::<Study>().start_review();
        world.resource_mut::<Menus>().open(SUMMARY);
    };
    let best_line = study
        .analysis
        .as_ref()
        .map(|_| toggle("best-line", Icon::Sparkle, Autoplay::BestLine).enabled(!game.is_over()));
    let corner = best_line
        .into_iter()
        .chain([ui.button("review", review).icon(Icon::Review)]);
    let still = ui.get::<Stage>().is_still();
    let grade = study
        .analysis
        .as_ref()
        .filter(|_| study.left_at.is_none())
        .and_then(|analysis| analysis.review.grade(game.ply()));
    Scene {
        tools: tools.map(|button| button.on_table().round()).into(),
        corner: corner
            .map(|button| button.on_table().round())
            .chain([menus::pause_button(ui, "")])
            .collect(),
        status: Some(timeline(ui, study, table, status_room(ui.layout, 3))),
        note: Some(
            ui.get::<Notes>()
                .note
                .clone()
                .filter(|_| !still)
                .unwrap_or_else(|| note(study, table, grade)),
        ),
        lit: grade
            .filter(|_| still)
            .map(|grade| grade.played.bowl())
            .into_iter()
            .collect(),
        badges: if still {
            value_badges(ui, study, table)
        } else {
            Vec::new()
        },
        inviting: study.autoplay.is_none(),
        previews: ui.settings.previews && study.analysis.is_none(),
        ..default()
    }
}

fn note(study: &Study, table: &Table, grade: Option<Grade>) -> Phrase {
    match grade {
        Some(grade) => describe_grade(table, grade),
        None if study.autoplay == Some(Autoplay::BestLine) => "study-best-line".into(),
        None if study.left_at.is_some() => "study-other-line".into(),
        None => Phrase::new("study-place")
            .number("move", table.game().ply())
            .number("moves", table.game().line().len()),
    }
}

fn describe_grade(table: &Table, grade: Grade) -> Phrase {
    let verdict = match grade.mark() {
        Mark::Best => "grade-best",
        Mark::Slip => "grade-slip",
        Mark::Mistake => "grade-mistake",
        Mark::Blunder => "grade-blunder",
    };
    let phrase = table.player(grade.played.side).phrase(if grade.exact {
        "grade"
    } else {
        "grade-estimated"
    });
    phrase
        .number("move", grade.ply + 1)
        .with("verdict", Phrase::new(verdict).count(grade.cost()))
}

/// `+4`, or `~+4` for an estimate.
fn signed(value: Value) -> String {
    let sign = ["−", "", "+"][(value.lead.signum() + 1) as usize];
    format!(
        "{}{sign}{}",
        if value.exact { "" } else { "~" },
        value.lead.unsigned_abs()
    )
}

fn value_badges(ui: &Ui, study: &Study, table: &Table) -> Vec<Badge> {
    let values = study
        .analysis
        .as_ref()
        .and_then(|analysis| analysis.values(table));
    let Some((values, side)) = values.zip(ui.get::<Stage>().turn()) else {
        return Vec::new();
    };
    let best = values.best().map(|(_, value)| value.lead);
    let badge = |pit: Pit| {
        let value = values.of(pit)?;
        let kind = if Some(value.lead) == best {
            BadgeKind::Good
        } else {
            BadgeKind::Plain
        };
        Some(Badge {
            bowl: Bowl::Pit(side, pit),
            text: signed(value),
            kind,
        })
    };
    Pit::ALL.into_iter().filter_map(badge).collect()
}

/// The scrubber. Under review it is also the graph: bars hang down towards South when South is
/// winning, and rise towards North when North is.
fn timeline(ui: &Ui, study: &Study, table: &Table, room: Vec2) -> Element {
    let size = vec2(
        room.x.min(560.0),
        (room.y - 4.0).min(if study.analysis.is_some() { 80.0 } else { 48.0 }),
    );
    let moves = study.record.game.line().len();
    let ply = study.left_at.unwrap_or(table.game().ply());
    let track = Rect::new(16.0, 7.0, size.x - 16.0, size.y - 7.0);
    let x_of = |ply: usize| track.min.x + track.width() * ply as f32 / moves.max(1) as f32;
    let middle = track.center().y;
    let (ink, accent) = (ui.color(|p| p.on_panel), ui.color(|p| p.accent));
    let mut graph = row()
        .size(size)
        .fill(ui.color(|p| p.panel), 20.0)
        .rim(ink)
        .shadow();
    let stroke =
        |from: Vec2, to: Vec2, color| row().place(Rect::from_corners(from, to)).fill(color, 3.0);
    if let Some(analysis) = &study.analysis {
        let values: Vec<_> = analysis.review.graph().collect();
        let most = values
            .iter()
            .flatten()
            .map(|value| value.lead.unsigned_abs())
            .fold(4, u8::max);
        let every = values.len().div_ceil(MOST_BARS);
        let half_width = (track.width() * every as f32 / values.len() as f32 * 0.4).min(7.0);
        let bars = values
            .iter()
            .enumerate()
            .step_by(every)
            .filter_map(|(ply, value)| {
                let value = (*value)?;
                let tip = middle + track.height() / 2.0 * f32::from(value.lead) / f32::from(most);
                // An estimate is thin as well as dim.
                let (half_width, color) = if value.exact {
                    (half_width, accent)
                } else {
                    (half_width * 0.4, ui.color(|p| p.muted))
                };
                Some(stroke(
                    vec2(x_of(ply) - half_width, middle),
                    vec2(x_of(ply) + half_width, tip),
                    color,
                ))
            });
        graph = graph.children(bars).child(stroke(
            vec2(track.min.x, middle - 0.5),
            vec2(track.max.x, middle + 0.5),
            ink,
        ));
        graph = graph.child(
            stroke(
                vec2(x_of(ply) - 1.5, 3.0),
                vec2(x_of(ply) + 1.5, size.y - 5.0),
                ink,
            )
            .key("cursor"),
        );
    } else {
        let rail = |to: f32, color| {
            stroke(
                vec2(track.min.x, middle - 4.0),
                vec2(to, middle + 2.0),
                color,
            )
        };
        let knob = row().size(Vec2::splat(22.0)).fill(accent, 11.0);
        graph = graph.children([
            rail(track.max.x, ui.color(|p| p.raised)),
            rail(x_of(ply), accent),
            pin(vec2(x_of(ply), middle - 1.0), knob),
        ]);
    }
    let slide = move |world: &mut World, along: f32| {
        let share = ((along * size.x - track.min.x) / track.width()).clamp(0.0, 1.0);
        act(move |study, table| study.go_to(table, (share * moves as f32).round() as usize))(world);
    };
    let place = Phrase::new("study-place")
        .number("move", ply)
        .number("moves", moves);
    graph.outline = ui.has_focus("timeline").then(|| ui.color(|p| p.ink));
    graph.control(Control::new(
        "timeline",
        ui.say(place),
        Effect::Slide(Arc::new(slide)),
    ))
}

fn retry_scene(ui: &Ui, retry: &Retry) -> Scene {
    let go = |label, icon, index: usize| {
        let mistakes = retry.mistakes.clone();
        ui.button(
            label,
            act(move |study, table| study.retry(table, mistakes.clone(), index)),
        )
        .icon(icon)
        .on_table()
    };
    let (mistake, phase) = (retry.mistake(), retry.phase);
    let seeking = phase == Phase::Seeking;
    let place = Phrase::new("retry-place")
        .number("number", retry.index + 1)
        .count(retry.mistakes.len());
    let played = Badge {
        bowl: mistake.played.bowl(),
        text: String::new(),
        kind: BadgeKind::Warning,
    };
    Scene {
        tools: vec![
            go("retry-again", Icon::Rematch, retry.index)
                .enabled(!seeking)
                .main(matches!(phase, Phase::Wrong { .. }))
                .round(),
            go("next", Icon::Next, retry.index + 1)
                .main(phase == Phase::Right)
                .round(),
        ],
        corner: vec![go("retry-stop", Icon::Close, retry.mistakes.len()).round()],
        status: Some(hud::status(ui, place, 2)),
        note: Some(match phase {
            Phase::Seeking => Phrase::new("retry-seek").count(mistake.cost()),
            Phase::Judging(_) => "thinking".into(),
            Phase::Right => "retry-right".into(),
            Phase::Punishing { cost, .. } => Phrase::new("retry-punishing").count(cost),
            Phase::Wrong { cost } => Phrase::new("retry-wrong").count(cost),
        }),
        badges: seeking.then_some(played).into_iter().collect(),
        inviting: seeking,
        ..default()
    }
}
