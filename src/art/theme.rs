//! A theme: colours, sounds and three painters.

use glam::{Vec2, vec2};

use super::geometry::{BOARD_MARGIN, BoardShape};
use super::picture::{Frame, Picture};
use super::sample_board::MID_GAME;
use super::themes::THEMES;
use crate::rules::{Rules, Side};
use crate::sound::SoundSet;

/// How many different pieces a theme has.
pub const PIECE_KINDS: usize = 12;
/// A piece's picture reaches this many stone radii from its middle.
pub const PIECE_SPAN: f32 = 1.25;
/// The length of a table's longer side in its painter's units: about the board's scale.
const TABLE_SPAN: f32 = 1000.0;

/// The interface's colours, in sRGB.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Palette {
    /// The table's average colour, shown until its picture is ready.
    pub table: [u8; 3],
    /// Text straight on the table.
    pub ink: [u8; 3],
    /// Cards, plaques and buttons.
    pub panel: [u8; 3],
    /// A button or chip on a panel.
    pub raised: [u8; 3],
    /// Text on `panel` and `raised`.
    pub on_panel: [u8; 3],
    /// Secondary text on `panel` and `raised`.
    pub muted: [u8; 3],
    /// Primary buttons, badges and the active player's plaque. Also reads as text on `panel`.
    pub accent: [u8; 3],
    pub on_accent: [u8; 3],
    /// Rings round bowls.
    pub glow: [u8; 3],
    pub warning: [u8; 3],
    pub on_warning: [u8; 3],
    /// The numbers written on the board.
    pub count: [u8; 3],
}

#[derive(Clone, Copy, Debug)]
pub struct Theme {
    pub id: &'static str,
    pub palette: Palette,
    pub sounds: SoundSet,
    /// Whether piece sprites may be rotated, which is wrong if their highlights are painted in.
    pub pieces_turn: bool,
    pub(super) paint_table: fn(&Frame) -> Picture,
    /// Paints the board, in board units.
    pub(super) paint_board: fn(&Frame, &BoardShape) -> Picture,
    /// Paints a piece, in stone radii.
    pub(super) paint_piece: fn(&Frame, usize) -> Picture,
}

impl Theme {
    pub fn named(id: &str) -> Option<&'static Self> {
        THEMES.iter().find(|theme| theme.id == id)
    }

    /// The opaque backdrop.
    pub fn table(&self, width: u32, height: u32) -> Picture {
        (self.paint_table)(&Frame::across(TABLE_SPAN, width, height))
    }

    /// The board and its shadow, covering `±(shape.half() + BOARD_MARGIN)` as seen on screen.
    pub fn board(&self, shape: &BoardShape, pixels_per_unit: f32, upright: bool) -> Picture {
        let half = shape.half() + BOARD_MARGIN;
        (self.paint_board)(&Frame::spanning(half, pixels_per_unit, upright), shape)
    }

    /// A piece without its shadow. Kinds repeat after [`PIECE_KINDS`].
    pub fn piece(&self, kind: usize, size: u32) -> Picture {
        (self.paint_piece)(&Frame::square(PIECE_SPAN, size), kind % PIECE_KINDS).bled()
    }

    /// One end of the board with a game under way, for choosing a theme by.
    pub fn thumbnail(&self, width: u32, height: u32) -> Picture {
        const SHOWN: Vec2 = vec2(330.0, 290.0);
        let mut frame = Frame::across(1.0, width, height);
        frame.pixel = Vec2::splat((SHOWN / frame.size()).min_element());
        frame.centre = vec2(-462.0, 170.0) + frame.half() * vec2(1.0, -1.0);
        self.sample_board(&frame, &BoardShape::default(), &MID_GAME)
            .rounded(0.1)
    }

    /// Five pieces in two rows, on nothing.
    pub fn handful(&self, width: u32, height: u32) -> Picture {
        let mut picture = Picture::blank(width.max(1), height.max(1));
        let size = vec2(width as f32, height as f32);
        let pitch = (size / vec2(3.4, 2.2)).min_element();
        let places = [
            (-0.5, -0.42),
            (0.5, -0.42),
            (-1.0, 0.42),
            (0.0, 0.42),
            (1.0, 0.42),
        ];
        for (kind, place) in places.into_iter().enumerate() {
            let piece = self.piece(kind, (pitch * 0.95 * PIECE_SPAN) as u32);
            picture.stamp(&piece, size / 2.0 + Vec2::from(place) * pitch, [255; 4]);
        }
        picture
    }

    /// A game's board at its start, as a player at the table sees it.
    pub fn set_board(&self, rules: Rules, width: u32, height: u32) -> Picture {
        const FAR_EDGE: f32 = 0.88;
        let shape = BoardShape::of(rules.variant());
        let half = shape.half() + BOARD_MARGIN / 2.0;
        let frame = Frame::spanning(half, 1.3 * width as f32 / (2.0 * half.x), false);
        let counts = Vec::from_iter(rules.start(Side::South).counts());
        self.laid_board(&frame, &shape, &counts)
            .in_perspective(width, height, FAR_EDGE)
    }
}
