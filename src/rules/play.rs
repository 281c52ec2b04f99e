//! Making a move: what all the variants share.

use super::oware::AtMajority;
use super::{Bowl, Ending, Event, Move, Pit, Position, Rules, Side, Variant, kalah, oware};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalMove {
    #[error("the game is over")]
    GameOver,
    #[error("it is {0}'s turn")]
    WrongSide(Side),
    #[error("the pit is empty")]
    EmptyPit,
    #[error("the other row is empty and this move does not feed it")]
    MustFeed,
}

/// A position that names a side to move although the game has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the game is already over in this position: {}", match .0 {
    Ending::EmptyRow(side) => format!("{side}'s row is empty"),
    Ending::Majority(side) => format!("{side} has {} seeds or more", oware::WINNING_SEEDS),
    Ending::CannotFeed(side) => format!("{side} cannot feed the other row"),
    Ending::Repetition => "it has occurred before".to_owned(),
})]
pub struct UnplayablePosition(pub Ending);

impl Rules {
    /// Checks that play under these rules could have stopped at `position`.
    pub fn validate(self, position: &Position) -> Result<(), UnplayablePosition> {
        let ending = position
            .turn()
            .and_then(|mover| self.ending(position, mover, AtMajority::Stop));
        ending.map_or(Ok(()), |ending| Err(UnplayablePosition(ending)))
    }

    /// The move that playing `pit` would be, if it is legal.
    pub fn check(self, position: &Position, pit: Pit) -> Result<Move, IllegalMove> {
        let side = position.turn().ok_or(IllegalMove::GameOver)?;
        if position[Bowl::Pit(side, pit)] == 0 {
            Err(IllegalMove::EmptyPit)
        } else if self.variant() == Variant::Oware && oware::starves(position, side, pit) {
            Err(IllegalMove::MustFeed)
        } else {
            Ok(Move { side, pit })
        }
    }

    pub fn legal_pits(self, position: &Position) -> impl Iterator<Item = Pit> + use<> {
        let position = *position;
        Pit::ALL
            .into_iter()
            .filter(move |&pit| self.check(&position, pit).is_ok())
    }

    /// The position after a move, leaving repetition aside.
    pub fn after(self, position: &Position, pit: Pit) -> Result<Position, IllegalMove> {
        self.play(position, pit, |_| false, |_| {})
    }

    /// Plays `pit` for the side to move, telling `emit` each event.
    ///
    /// `seen` says whether a position has occurred before; only Oware asks.
    pub fn play(
        self,
        position: &Position,
        pit: Pit,
        seen: impl FnOnce(&Position) -> bool,
        emit: impl FnMut(Event),
    ) -> Result<Position, IllegalMove> {
        self.play_to(AtMajority::Stop, position, pit, seen, emit)
    }

    pub(super) fn play_to(
        self,
        at_majority: AtMajority,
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
        let next = match self.variant() {
            Variant::Kalah => kalah::sow_and_capture(&mut board, pit, self.capture()),
            Variant::Avalanche => kalah::sow_in_relays(&mut board, pit),
            Variant::Oware => oware::sow_and_capture(&mut board, pit),
        };
        board.position.turn = Some(next);
        let ending = self.ending(&board.position, next, at_majority).or_else(|| {
            (self.variant() == Variant::Oware && seen(&board.position))
                .then_some(Ending::Repetition)
        });
        match ending {
            Some(ending) => board.finish(ending),
            None if next == played.side => (board.emit)(Event::ExtraTurn { side: next }),
            None => (board.emit)(Event::NextTurn { side: next }),
        }
        Ok(board.position)
    }

    fn ending(self, position: &Position, mover: Side, at_majority: AtMajority) -> Option<Ending> {
        match self.variant() {
            Variant::Kalah | Variant::Avalanche => kalah::ending(position),
            Variant::Oware => oware::ending(position, mover, at_majority),
        }
    }
}

/// A position in mid-move. Each change to it is told as an event.
pub(super) struct Board<Emit> {
    pub position: Position,
    pub mover: Side,
    pub emit: Emit,
}

impl<Emit: FnMut(Event)> Board<Emit> {
    /// Lifts a pit and drops its stones into the following bowls. Returns where the last one fell.
    pub fn sow(&mut self, from: Bowl, skips: impl Fn(Bowl) -> bool) -> Bowl {
        let stones = self.position.take(from);
        (self.emit)(Event::Lift { from, stones });
        let mut bowl = from;
        for _ in 0..stones {
            bowl = bowl.next();
            while skips(bowl) {
                bowl = bowl.next();
            }
            self.position.add(bowl, 1);
            (self.emit)(match bowl {
                Bowl::Pit(..) => Event::Sow { into: bowl },
                Bowl::Store(side) => Event::StoreDrop { side },
            });
        }
        bowl
    }

    pub fn capture(&mut self, from: Bowl) {
        let by = self.mover;
        self.empty_into_store(from, by, |stones| Event::Capture { by, from, stones });
    }

    fn finish(&mut self, ending: Ending) {
        for from in Side::BOTH.into_iter().flat_map(Bowl::row) {
            self.empty_into_store(from, from.side(), |stones| Event::Sweep { from, stones });
        }
        self.position.turn = None;
        (self.emit)(Event::GameOver { ending });
    }

    fn empty_into_store(&mut self, from: Bowl, owner: Side, event: impl FnOnce(u8) -> Event) {
        let stones = self.position.take(from);
        if stones > 0 {
            self.position.add(Bowl::Store(owner), stones);
            (self.emit)(event(stones));
        }
    }
}
