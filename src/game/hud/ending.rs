//! The end of a game, set round the board. Only the emptied pits are covered.

use bevy::prelude::*;

use super::{bars, columns, plaque};
use crate::game::core::localization::Phrase;
use crate::game::core::table::Table;
use crate::game::ui::{Button, Element, Entrance, HEADING, HUGE, Ui, Voice, column, pin, row};
use crate::rules::Side;

const GAP: f32 = 8.0;

pub struct Ending<'a> {
    pub headline: Phrase,
    /// What is shown on the board, within [`ribbon_room`].
    pub ribbon: Vec<Element>,
    pub next_step: Button<'a>,
    /// Up to three more buttons.
    pub others: Vec<Button<'a>>,
    /// A button that stands out of the way, and is left out face to face.
    pub corner: Option<Button<'a>>,
    pub face_to_face: bool,
}

/// The room between the stores. Face to face, the two headlines take their share.
pub fn ribbon_room(ui: &Ui, face_to_face: bool) -> Vec2 {
    let length = 2.0 * ui.get::<Table>().shape().row_half() - 8.0;
    let room = ui
        .layout
        .extent(vec2(length, 2.0 * ui.layout.depth.half().y - 16.0))
        - 2.0 * padding(ui);
    let headlines = if face_to_face { 2.0 } else { 0.0 } * (headline_height(ui) + 4.0);
    room.min(vec2(520.0, 420.0)) - Vec2::Y * headlines
}

fn padding(ui: &Ui) -> Vec2 {
    vec2(if ui.layout.upright { 12.0 } else { 22.0 }, 8.0)
}

fn headline_height(ui: &Ui) -> f32 {
    if ui.layout.upright { 64.0 } else { 36.0 }
}

pub fn view(ui: &Ui, ending: Ending) -> Element {
    let Ending {
        headline,
        mut ribbon,
        next_step,
        others,
        corner,
        face_to_face,
    } = ending;
    let ([top, bottom], [left, right]) = (bars(ui.layout), columns(ui.layout));
    let plaque = |side| plaque::final_score(ui, side, face_to_face);
    let beside = bottom.width() - plaque::size(ui.layout).x - GAP;
    let tile = match ui.layout.upright {
        true => vec2(left.width(), 70.0),
        false => vec2((beside * 0.195).floor(), bottom.height().min(70.0)),
    };
    let next_size = match ui.layout.upright {
        true => vec2(bottom.width().min(280.0), bottom.height().min(64.0) - 6.0),
        false => vec2(beside - others.len() as f32 * (tile.x + GAP), 58.0).min(Vec2::splat(280.0)),
    };
    let buttons = |is_far: bool| {
        let placed = |button: &Button<'_>, shape: &dyn Fn(Button) -> Element| match is_far {
            true => shape(button.clone().on_table().for_far_player()),
            false => shape(button.clone().on_table()),
        };
        (
            placed(&next_step, &|it| it.main(true).sized(next_size, HEADING)),
            Vec::from_iter(
                others
                    .iter()
                    .map(|button| placed(button, &|it| it.sized_tile(tile))),
            ),
        )
    };
    let words = |size, color, room| ui.fitted(headline.clone(), size, color, room).heavy();
    let (near_step, near_tiles) = buttons(false);
    let (far_step, far_tiles) = if face_to_face {
        let room = ribbon_room(ui, true).with_y(headline_height(ui));
        let said = words(HEADING, ui.color(|p| p.accent), room);
        ribbon.insert(0, said.clone().voice(Voice::Hidden).turned(true));
        ribbon.insert(1, said);
        buttons(true)
    } else {
        let room = match ui.layout.upright {
            true => top.size(),
            false => vec2(beside - tile.x - 2.0 * GAP, top.height()),
        };
        let said = words(HUGE, ui.color(|p| p.ink), room).enter(Entrance::Pop);
        (
            said,
            Vec::from_iter(corner.map(|it| it.on_table().sized_tile(tile))),
        )
    };
    let frame = if ui.layout.upright {
        let tiles = |tiles| column().gap(GAP).children(tiles);
        let stack = |area, parts: [Element; 2]| column().spread().place(area).children(parts);
        vec![
            row().place(bottom).child(near_step),
            row().place(top).child(far_step).turned(face_to_face),
            stack(
                right,
                [plaque(Side::North).turned(face_to_face), tiles(near_tiles)],
            ),
            stack(
                left,
                [tiles(far_tiles).turned(face_to_face), plaque(Side::South)],
            ),
        ]
    } else {
        let bar = |area, tiles, step, side| {
            let parts = [row().gap(GAP).children(tiles), step, plaque(side)];
            row().spread().place(area).children(parts)
        };
        let far = bar(top, far_tiles, far_step, Side::North);
        vec![
            bar(bottom, near_tiles, near_step, Side::South),
            match face_to_face {
                true => far.turned(true),
                false => far.style(|node| node.flex_direction = FlexDirection::RowReverse),
            },
        ]
    };
    let ribbon = (!ribbon.is_empty()).then(|| {
        let pad = padding(ui);
        let card = column().gap(4.0).pad(pad.x, pad.y).children(ribbon);
        let card = card
            .fill(ui.color(|p| p.panel), 20.0)
            .rim(ui.color(|p| p.accent));
        pin(ui.layout.centre, card.shadow().enter(Entrance::Pop))
    });
    let whole = Rect::from_corners(Vec2::ZERO, ui.layout.size);
    row().place(whole).children(frame).children(ribbon)
}
