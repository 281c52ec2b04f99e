//! The scrubber, which under review is also the graph.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Replay, ReplayCommand};
use crate::coach::{Mark, Review, Value};
use crate::game::core::localization::Phrase;
use crate::game::core::table::Table;
use crate::game::explaining::signed_value;
use crate::game::ui::{Action, Control, Effect, Element, Ui, pin, row};
use crate::rules::{Lead, Side};

/// A longer game's graph shows evenly spaced positions, each at least this wide.
const NARROWEST_BAR: f32 = 3.0;
/// The width of the scale, at the graph's left.
const SCALE: f32 = 40.0;
const SCALE_TEXT: f32 = 11.0;

/// Where the plies and the leads lie within the control.
#[derive(Clone, Copy)]
struct Track {
    area: Rect,
    moves: usize,
}

impl Track {
    fn x_of(self, ply: usize) -> f32 {
        self.area.min.x + self.area.width() * ply as f32 / self.moves.max(1) as f32
    }

    fn ply_at(self, x: f32) -> usize {
        let share = ((x - self.area.min.x) / self.area.width()).clamp(0.0, 1.0);
        (share * self.moves as f32).round() as usize
    }
}

/// A replay names the move that it has just shown, and a review the one that it is about to.
pub fn place(replay: &Replay, table: &Table) -> Phrase {
    let passed = replay.ply(table) + usize::from(replay.analysis.is_some());
    let last = |numbers: &[usize]| numbers.last().copied().unwrap_or(0);
    Phrase::new("replay-place")
        .number(
            "move",
            last(&replay.numbers[..passed.min(replay.numbers.len())]),
        )
        .number("moves", last(&replay.numbers))
}

pub fn view(ui: &Ui, replay: &Replay, table: &Table, room: Vec2) -> Element {
    let review = replay.analysis.as_ref().map(|analysis| &analysis.review);
    let (tallest, left) = if review.is_some() {
        (88.0, SCALE + 4.0)
    } else {
        (48.0, 16.0)
    };
    let size = vec2(room.x.min(560.0), (room.y - 4.0).min(tallest));
    let track = Track {
        area: Rect::new(left, 6.0, size.x - 16.0, size.y - 8.0),
        moves: replay.numbers.len(),
    };
    let here = track.x_of(replay.ply(table));
    let mut body = row()
        .size(size)
        .fill(
            ui.color(|p| p.panel),
            if review.is_some() { 14.0 } else { 20.0 },
        )
        .rim(ui.color(|p| p.on_panel))
        .shadow()
        .children(match review {
            Some(review) => graph(ui, replay, review, track, here),
            None => rail(ui, track, here),
        });
    body.outline = ui.has_focus("timeline").then(|| ui.color(|p| p.ink));
    let slide = move |along: f32| Action::new(ReplayCommand::GoTo(track.ply_at(along * size.x)));
    let label = ui.say(place(replay, table));
    body.control(Control::new(
        "timeline",
        label,
        Effect::Slide(Arc::new(slide)),
    ))
}

fn stroke(from: Vec2, to: Vec2, color: Color, radius: f32) -> Element {
    row()
        .place(Rect::from_corners(from, to))
        .fill(color, radius)
}

fn rail(ui: &Ui, Track { area, .. }: Track, here: f32) -> Vec<Element> {
    let (middle, accent) = (area.center().y, ui.color(|p| p.accent));
    let up_to = |x, color| {
        stroke(
            vec2(area.min.x, middle - 3.0),
            vec2(x, middle + 3.0),
            color,
            3.0,
        )
    };
    vec![
        up_to(area.max.x, ui.color(|p| p.raised)),
        up_to(here, accent),
        pin(
            vec2(here, middle),
            row().size(Vec2::splat(22.0)).fill(accent, 11.0),
        ),
    ]
}

/// The graph, which rises while the reviewed player is ahead and has a dot at each of their mistakes.
fn graph(ui: &Ui, replay: &Replay, review: &Review, track: Track, here: f32) -> Vec<Element> {
    let (area, middle) = (track.area, track.area.center().y);
    let seen = |value| replay.as_seen(Side::South, value);
    let values = Vec::from_iter(review.graph().map(|value| value.map(seen)));
    let leads = values.iter().flatten().map(|value| value.lead.abs());
    let most = (leads.fold(1, Lead::max) + 4) / 5 * 5;
    let y_of = |lead: Lead| middle - area.height() / 2.0 * f32::from(lead) / f32::from(most);
    let (ink, panel) = (ui.color(|p| p.on_panel), ui.color(|p| p.panel));
    let behind = ui.color(|p| p.warning).mix(&ink, 0.12);
    let level = |lead, color| {
        let y = y_of(lead);
        stroke(
            vec2(area.min.x, y - 0.5),
            vec2(area.max.x, y + 0.5),
            color,
            0.0,
        )
    };
    let mut parts = Vec::new();
    for (lead, inwards) in [(most, 4.0), (-most, -4.0)] {
        let label = signed_value(Value {
            lead,
            exact: review.is_exact(),
        });
        let label = ui.line(label, SCALE_TEXT, ink).heavy();
        parts.push(pin(vec2(SCALE / 2.0 + 2.0, y_of(lead) + inwards), label));
        parts.push(level(lead, ui.color(|p| p.raised)));
    }

    let pitch = area.width() / track.moves.max(1) as f32;
    let every = (NARROWEST_BAR / pitch).ceil().max(1.0) as usize;
    for (ply, value) in values.iter().enumerate().step_by(every) {
        let Some(value) = value.filter(|value| value.lead != 0) else {
            continue;
        };
        // An estimate gets a thinner bar.
        let share = if value.exact { 0.42 } else { 0.25 };
        let (x, half) = (
            track.x_of(ply),
            (pitch * every as f32 * share).clamp(1.0, 14.0 * share),
        );
        let color = if value.lead > 0 {
            ui.color(|p| p.accent)
        } else {
            behind
        };
        parts.push(stroke(
            vec2(x - half, middle),
            vec2(x + half, y_of(value.lead)),
            color,
            1.0,
        ));
    }
    parts.push(level(0, ink));

    let name = ui.get::<Table>().player(replay.side).name();
    let name = ui.fitted(name, SCALE_TEXT, ink, vec2(area.width(), 14.0));
    let name = row()
        .pad(3.0, 0.0)
        .fill(panel.with_alpha(0.75), 4.0)
        .child(name);
    parts.push(name.key("name").style(|node| {
        node.position_type = PositionType::Absolute;
        (node.left, node.top) = (px(area.min.x - 3.0), px(1.0));
    }));
    let cursor = stroke(
        vec2(here - 1.0, 2.0),
        vec2(here + 1.0, area.max.y + 4.0),
        ink,
        1.0,
    );
    parts.push(cursor.key("cursor"));
    for grade in replay
        .complete_review()
        .iter()
        .flat_map(|it| it.mistakes(replay.side))
    {
        let size = (pitch * 3.0).clamp(6.0, 10.0)
            + if grade.mark() == Mark::Blunder {
                3.0
            } else {
                0.0
            };
        let dot = row()
            .size(Vec2::splat(size))
            .fill(ui.color(|p| p.warning), size);
        let dot = dot
            .edge(ink, size / 5.0)
            .key(format!("mistake-at-{}", grade.ply));
        parts.push(pin(
            vec2(track.x_of(grade.ply), y_of(grade.best_value)),
            dot,
        ));
    }
    parts
}
