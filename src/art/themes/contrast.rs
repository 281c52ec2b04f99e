//! Flat shapes in black, white and yellow, for low vision.

use glam::Vec3;

use crate::art::geometry::BoardShape;
use crate::art::maths::*;
use crate::art::picture::{Frame, Picture, Spot};
use crate::art::theme::{Palette, Theme};
use crate::sound::SoundSet;

pub const THEME: Theme = Theme {
    id: "contrast",
    palette: Palette {
        table: bytes(0x000000),
        ink: bytes(0xffffff),
        panel: bytes(0x14204a),
        raised: bytes(0x263c8c),
        on_panel: bytes(0xffffff),
        muted: bytes(0xe0e6ff),
        accent: bytes(0xffe600),
        on_accent: bytes(0x000000),
        glow: bytes(0xffe600),
        warning: bytes(0xff9d8a),
        on_warning: bytes(0x000000),
        count: bytes(0xffffff),
    },
    sounds: SoundSet::CONTRAST,
    pieces_turn: true,
    paint_table: |frame| frame.paint(|_| (Vec3::ZERO, 1.0)),
    paint_board: board,
    paint_piece: counter,
};

fn board(frame: &Frame, shape: &BoardShape) -> Picture {
    frame.paint(|Spot { at, pixel, .. }| {
        let edge = rounded_box(at, shape.half(), 60.0);
        let rim = shape.hollow_at(at).distance(at);
        // The white line lies inside the rim, so that a ring shows beside it and not only on it.
        let colour = rgb(0x0c1a52)
            .lerp(
                Vec3::ONE,
                inside(-4.0 - edge, pixel).max(inside(rim + 2.5, pixel)),
            )
            .lerp(Vec3::ZERO, inside(rim + 4.7, pixel));
        (colour, inside(edge, pixel))
    })
}

/// A bright disc whose black outline parts it from its neighbours in a heap.
fn counter(frame: &Frame, kind: usize) -> Picture {
    let face = [rgb(0xffffff), rgb(0xffe600), rgb(0x5cf0ff)][kind % 3];
    frame.paint(|Spot { at, pixel, .. }| {
        let radius = at.length();
        (
            face * inside(radius - 0.9, pixel),
            inside(radius - 1.08, pixel),
        )
    })
}
