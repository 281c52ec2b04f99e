//! Finds room round the board for a scene's plaques, buttons and words.
//!
//! Lying, they share a bar above the board and one below. Upright, the words have those bars to
//! themselves and the rest stands in a column on each side.

use bevy::prelude::*;

use super::{Scene, plaque};
use crate::game::layout::Layout;
use crate::game::ui::{BODY, Element, Entrance, TARGET, Ui, column, row};
use crate::rules::Side;

const GAP: f32 = 8.0;
/// Between the board and a bar, leaving room for the line that marks the turn.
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
        (board.min.x - CLEARANCE - 2.0).min(128.0),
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

pub fn view(ui: &Ui, scene: Scene) -> Vec<Element> {
    let Scene {
        tools,
        corner,
        status,
        note,
        far,
        ..
    } = scene;
    let opposite = far.is_some();
    let (far_tools, far_words) = far.unwrap_or_else(|| {
        let room = status_room(ui.layout, corner.len());
        let note = note.map(|note| {
            let text = ui.text(note.clone(), BODY + 4.0, ui.color(|p| p.ink), room);
            text.key(note.id).enter(Entrance::Fade)
        });
        (corner, row().children(note))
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
        let far_parts = match opposite {
            true => [buttons(far_tools), far_words, plaque(Side::North)],
            false => [plaque(Side::North), far_words, buttons(far_tools)],
        };
        vec![
            bar(bottom, [buttons(tools), status, plaque(Side::South)]),
            bar(top, far_parts).turned(opposite),
        ]
    }
}
