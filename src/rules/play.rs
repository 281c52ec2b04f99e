//! Making a move: what all the variants share.

use super::board::Board;
use super::{Bowl, Ending, Event, Move, Pit, Position, Rules, Side, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalMove {
    #[error("the game is over")]
    GameOver,
    #[error("it is {0}'s turn")]
    WrongSide(Side),
    #[error("this board has no such pit")]
    NoSuchPit,
    #[error("the pit is empty")]
    EmptyPit,
    #[error("the other row is empty and this move does not feed it")]
    MustFeed,
}

/// Why a game cannot begin at a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum UnplayablePosition {
    #[error("{} has {} pits in a row, not {}", .0.facts().name, .0.facts().width.count(), .1)]
    Width(Variant, usize),
    #[error("the position has more than {0} stones")]
    TooManyStones(u8),
    #[error("{} has no tuzdyk (X)", .0.facts().name)]
    Tuzdyk(Variant),
    /// The position names a side to move although the game has ended.
    #[error("the game is already over in this position: {}", match .0 {
        Ending::EmptyRow(side) => format!("{side}'s row is empty"),
        Ending::Majority(side) => format!("{side} has stored enough to win"),
        Ending::CannotFeed(side) => format!("{side} cannot feed the other row"),
        Ending::Repetition => "it has occurred before".to_owned(),
    })]
    Over(Ending),
}

/// Whether a majority or a repetition ends the game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum AtEnd {
    Stop,
    PlayOn,
}

impl Rules {
    /// Checks that play under these rules could have stopped at `position`.
    pub fn validate(self, position: &Position) -> Result<(), UnplayablePosition> {
        let facts = self.facts();
        let has_tuzdyk = Side::BOTH
            .into_iter()
            .any(|side| position.tuzdyk_of(side).is_some());
        if position.width() != facts.width {
            Err(UnplayablePosition::Width(
                self.variant(),
                position.width().count(),
            ))
        } else if position.total_stones() > facts.most_stones {
            Err(UnplayablePosition::TooManyStones(facts.most_stones))
        } else if has_tuzdyk && !facts.has_tuzdyks {
            Err(UnplayablePosition::Tuzdyk(self.variant()))
        } else {
            let ending = position
                .turn()
                .and_then(|mover| self.ending(position, mover, AtEnd::Stop));
            ending.map_or(Ok(()), |ending| Err(UnplayablePosition::Over(ending)))
        }
    }

    /// The move that playing `pit` would be, if it is legal.
    pub fn check(self, position: &Position, pit: Pit) -> Result<Move, IllegalMove> {
        let side = position.turn().ok_or(IllegalMove::GameOver)?;
        if !position.width().has(pit) {
            Err(IllegalMove::NoSuchPit)
        } else if position[Bowl::Pit(side, pit)] == 0 {
            Err(IllegalMove::EmptyPit)
        } else if self.variant().starves(position, side, pit) {
            Err(IllegalMove::MustFeed)
        } else {
            Ok(Move { side, pit })
        }
    }

    pub fn legal_pits(self, position: &Position) -> impl Iterator<Item = Pit> + use<> {
        let position = *position;
        position
            .width()
            .pits()
            .filter(move |&pit| self.check(&position, pit).is_ok())
    }

    /// The position after a move, leaving repetition aside.
    pub fn after(self, position: &Position, pit: Pit) -> Result<Position, IllegalMove> {
        self.play(position, pit, |_| false, |_| {})
    }

    /// Plays `pit` for the side to move, telling `emit` each event.
    ///
    /// `seen` says whether a position has occurred before. A game that sows into the stores never asks.
    pub fn play(
        self,
        position: &Position,
        pit: Pit,
        seen: impl FnOnce(&Position) -> bool,
        emit: impl FnMut(Event),
    ) -> Result<Position, IllegalMove> {
        self.play_to(AtEnd::Stop, position, pit, seen, emit)
    }

    pub(super) fn play_to(
        self,
        at_end: AtEnd,
        position: &Position,
        pit: Pit,
        seen: impl FnOnce(&Position) -> bool,
        emit: impl FnMut(Event),
    ) -> Result<Position, IllegalMove> {
        let played = self.check(position, pit)?;
        let mut board = Board {
            position: *position,
            mover: played.side,
            emit,
        };
        let next = self.variant().play(&mut board, pit, self.capture());
        board.position.turn = Some(next);
        let ending = self.ending(&board.position, next, at_end).or_else(|| {
            (at_end == AtEnd::Stop && !self.facts().sows_store && seen(&board.position))
                .then_some(Ending::Repetition)
        });
        match ending {
            Some(ending) => board.finish(ending, self.variant()),
            None if next == played.side => (board.emit)(Event::ExtraTurn { side: next }),
            None => (board.emit)(Event::NextTurn { side: next }),
        }
        Ok(board.position)
    }

    fn ending(self, position: &Position, mover: Side, at_end: AtEnd) -> Option<Ending> {
        let majority = self.facts().majority.filter(|_| at_end == AtEnd::Stop);
        let winner = majority.and_then(|enough| {
            Side::BOTH
                .into_iter()
                .find(|&side| position.store(side) >= enough)
        });
        winner
            .map(Ending::Majority)
            .or_else(|| self.variant().ending(position, mover))
    }
}
