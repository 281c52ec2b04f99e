//! Orders for the painter: the pictures behind a game, and the interface's illustrations.

use serde::{Deserialize, Serialize};

use super::geometry::BoardShape;
use super::{
    Illustration, PIECE_KINDS, PIECE_SPAN, Picture, StoneSet, THEMES, Theme, piece_shadow,
};
use crate::rules::{Capture, Rules, Variant};

/// Everything that the pictures depend on.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct SceneryOrder {
    /// A [`Theme::id`].
    pub theme: std::borrow::Cow<'static, str>,
    pub stones: Option<StoneSet>,
    pub shape: BoardShape,
    /// The size of the table's picture, in pixels.
    pub table: [u32; 2],
    pub pixels_per_unit: f32,
    pub upright: bool,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Painted {
    pub table: Picture,
    pub board: Picture,
    /// As [`Picture::rim`].
    pub board_rim: u32,
    pub pieces: Vec<Picture>,
    pub shadow: Picture,
    /// As [`Theme::pieces_turn`].
    pub pieces_turn: bool,
}

impl SceneryOrder {
    pub fn paint(&self) -> Painted {
        let theme = Theme::named(&self.theme)
            .unwrap_or(&THEMES[0])
            .with_stones(self.stones);
        // Pieces are painted half as large again as they are at rest, since lifted stones come nearer.
        let piece =
            (3.0 * PIECE_SPAN * self.shape.stone_radius * self.pixels_per_unit).max(8.0) as u32;
        let board = theme.board(&self.shape, self.pixels_per_unit, self.upright);
        Painted {
            table: theme.table(self.table[0], self.table[1]),
            board_rim: board.rim(),
            board,
            pieces: Vec::from_iter((0..PIECE_KINDS).map(|kind| theme.piece(kind, piece))),
            shadow: piece_shadow(piece),
            pieces_turn: theme.pieces_turn,
        }
    }
}

/// A picture that takes too long to paint within a frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Subject {
    Illustration(Illustration),
    /// The board of a game with this many stones in each pit, in the theme with this index.
    Board(Variant, u8, usize, Option<StoneSet>),
    /// A few stones of a set, or of the theme with this index.
    Stones(usize, Option<StoneSet>),
}

/// Pictures for the interface, each with its size in pixels.
#[derive(Serialize, Deserialize)]
pub struct PicturesOrder(pub Vec<(Subject, [u32; 2])>);

impl Subject {
    pub fn paint(self, [width, height]: [u32; 2]) -> Picture {
        match self {
            Self::Illustration(illustration) => illustration.paint(width, height),
            Self::Stones(theme, set) => THEMES[theme].with_stones(set).handful(width, height),
            Self::Board(game, stones, theme, set) => {
                let rules = Rules::new(game, Some(stones), Capture::Standard);
                THEMES[theme].with_stones(set).set_board(
                    rules.unwrap_or(Rules::of(game)),
                    width,
                    height,
                )
            }
        }
    }
}
