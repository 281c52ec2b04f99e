//! Finds room round the board for a scene's plaques, buttons and words.
//!
//! In a landscape window they share a bar above the board and one below. In an upright window the words
//! have those bars to themselves, and the rest stands in a column on each side.

use bevy::prelude::*;

use super::{Scene, character, plaque};
use crate::art::Icon;
use crate::game::core::layout::Layout;
use crate::game::core::localization::Phrase;
use crate::game::ui::{
    BODY, Back, Element, Entrance, HEADING, HUGE, LARGE, SMALL, TARGET, Ui, column, row,
};
use crate::rules::Side;

const GAP: f32 = 8.0;
/// The gap between the board and a bar, which leaves room for the line that marks the turn.
const CLEARANCE: f32 = 12.0;

/// The bars above and below the board.
pub fn bars(layout: Layout) -> [Rect; 2] {
    let board = layout.board();
    let clearance = if layout.upright { 3.0 } else { CLEARANCE };
    let width = if layout.upright {
        layout.size.x - 2.0 * GAP
    } else {
        board.width().max(602.0)
    };
    let height = (board.min.y - clearance - 2.0).min(92.0);
    let bar = |y: f32| Rect::from_center_size(vec2(layout.centre.x, y), vec2(width, height));
    [
        bar(board.min.y - clearance - height / 2.0),
        bar(board.max.y + clearance + height / 2.0),
    ]
}

/// The columns left and right of an upright board.
pub fn columns(layout: Layout) -> [Rect; 2] {
    let board = layout.board();
    let size = vec2(
        (board.min.x - CLEARANCE - 3.0).min(128.0),
        board.height() - 2.0 * GAP,
    );
    let offset = board.half_size().x + CLEARANCE + size.x / 2.0;
    [-offset, offset].map(|x| Rect::from_center_size(layout.centre + Vec2::X * x, size))
}

/// The room in a bar that also holds a plaque and this many round buttons.
pub fn status_room(layout: Layout, buttons: usize) -> Vec2 {
    let bar = bars(layout)[0].size();
    let taken = plaque::size(layout).x + buttons as f32 * (TARGET + GAP) + 2.0 * GAP;
    if layout.upright {
        bar
    } else {
        bar - Vec2::X * taken
    }
}

/// Large words for a bar that holds this many round buttons.
pub fn status(ui: &Ui, words: Phrase, buttons: usize) -> Element {
    words_in_bar(ui, words, LARGE, buttons).heavy()
}

/// As [`status`], over a line of small print.
pub fn captioned_status(
    ui: &Ui,
    words: Phrase,
    caption: Option<Phrase>,
    buttons: usize,
) -> Element {
    let Some(caption) = caption else {
        return status(ui, words, buttons);
    };
    let (room, ink) = (status_room(ui.layout, buttons), ui.color(|p| p.ink));
    let small = room.with_y(if ui.layout.upright { 18.0 } else { 27.0 });
    let key = words.id.clone();
    let words = ui
        .fitted(words, HEADING, ink, room - small.with_x(0.0))
        .heavy();
    column().children([
        words.key(key).enter(Entrance::Fade),
        ui.fitted(caption, SMALL, ink, small),
    ])
}

/// A sentence for a bar that holds this many round buttons.
pub fn sentence(ui: &Ui, words: Phrase, buttons: usize) -> Element {
    words_in_bar(ui, words, HEADING, buttons)
}

fn words_in_bar(ui: &Ui, words: Phrase, size: f32, buttons: usize) -> Element {
    let key = words.id.clone();
    let text = ui.fitted(
        words,
        size,
        ui.color(|p| p.ink),
        status_room(ui.layout, buttons),
    );
    text.key(key).enter(Entrance::Fade)
}

/// A character's remark over any note, at the speaker's end of the bar.
fn spoken_over(ui: &Ui, quip: Phrase, note: Option<Phrase>, buttons: usize) -> Element {
    let room = status_room(ui.layout, buttons);
    let line = room.with_y((room.y * 0.42).floor());
    let note = note.map(|note| ui.fitted(note, BODY, ui.color(|p| p.ink), line));
    let bubble = character::bubble(
        ui,
        quip,
        if note.is_some() {
            room - line.with_x(0.0)
        } else {
            room
        },
    );
    let (end, parts) = if ui.layout.upright {
        (
            AlignItems::End,
            Vec::from_iter(note.into_iter().chain([bubble])),
        )
    } else {
        (
            AlignItems::Start,
            Vec::from_iter([bubble].into_iter().chain(note)),
        )
    };
    column()
        .width(room.x)
        .style(|node| node.align_items = end)
        .children(parts)
}

pub fn menu_button(ui: &Ui) -> Element {
    ui.button("menu", Back).icon(Icon::Menu).on_table().round()
}

pub fn view(ui: &Ui, scene: Scene) -> Vec<Element> {
    let Scene {
        tools,
        mut corner,
        status,
        note,
        note_has_voice,
        quip,
        headline,
        far,
        ..
    } = scene;
    let reader = note
        .clone()
        .filter(|_| note_has_voice)
        .and_then(|note| ui.read_aloud_button(note));
    corner.splice(..0, reader);
    let opposite = far.is_some();
    let (far_tools, far_words) = far.unwrap_or_else(|| {
        if let Some(quip) = quip {
            let words = spoken_over(ui, quip, note, corner.len());
            return (corner, words);
        }
        let headline = headline.map(|words| words_in_bar(ui, words, HUGE, corner.len()).heavy());
        let note = note.map(|words| words_in_bar(ui, words, HEADING, corner.len()));
        (corner, row().children(headline.or(note)))
    });
    let [top, bottom] = bars(ui.layout);
    let plaque = |side| plaque::view(ui, side, opposite);
    let status = status.unwrap_or_else(row);
    if ui.layout.upright {
        let [left, right] = columns(ui.layout);
        let buttons = |buttons| column().gap(GAP).children(buttons);
        let stack = |area, parts: [Element; 2]| column().spread().place(area).children(parts);
        vec![
            row().place(bottom).child(status),
            stack(
                right,
                [plaque(Side::North).turned(opposite), buttons(tools)],
            ),
            stack(
                left,
                [buttons(far_tools).turned(opposite), plaque(Side::South)],
            ),
            row().place(top).child(far_words).turned(opposite),
        ]
    } else {
        let buttons = |buttons| row().gap(GAP).children(buttons);
        let bar = |area, parts: [Element; 3]| row().spread().place(area).children(parts);
        let far_parts = if opposite {
            [buttons(far_tools), far_words, plaque(Side::North)]
        } else {
            [plaque(Side::North), far_words, buttons(far_tools)]
        };
        vec![
            bar(bottom, [buttons(tools), status, plaque(Side::South)]),
            bar(top, far_parts).turned(opposite),
        ]
    }
}
