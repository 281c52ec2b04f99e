//! Entering, checking and correcting results.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::{Bout, Pairing, System, Tournament};
use crate::record::Series;
use crate::rules::Side;

/// Stones, or in a longer match games won, in the order of [`Pairing::players`].
pub type Score = [u16; 2];

/// A pairing's result, with or without its score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    FirstWon,
    SecondWon,
    Draw,
    #[serde(untagged)]
    Score(Score),
}

impl Verdict {
    /// A win for the player at this index of [`Pairing::players`].
    pub fn win_for(seat: usize) -> Self {
        if seat == 0 {
            Self::FirstWon
        } else {
            Self::SecondWon
        }
    }

    /// The winner's index in [`Pairing::players`], or `None` for a draw.
    pub fn winning_seat(self) -> Option<usize> {
        match self {
            Self::FirstWon => Some(0),
            Self::SecondWon => Some(1),
            Self::Draw => None,
            Self::Score([first, second]) => {
                (first != second).then_some(usize::from(second > first))
            }
        }
    }

    pub fn score(self) -> Option<Score> {
        match self {
            Self::Score(score) => Some(score),
            _ => None,
        }
    }
}

/// Why no game can have ended with a score. Each holds [`Tournament::total`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScoreError {
    TooMany(u16),
    TooFew(u16),
}

/// Why a result was not entered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ResultError {
    /// Another window has changed the result to this, which stands.
    Conflict(Option<Verdict>),
    /// A correction has since parted the two players.
    NoSuchPairing,
    Score(ScoreError),
}

/// What else a change of result would change.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Consequences {
    /// These knockout games would lose their results.
    pub discarded: Vec<Bout>,
    /// This Swiss round has not begun, and would be drawn again.
    pub redrawn_round: Option<usize>,
}

impl Tournament {
    pub fn verdict(&self, pairing: &Pairing) -> Option<Verdict> {
        self.results.get(&pairing.key()).copied()
    }

    pub fn is_open(&self, pairing: &Pairing) -> bool {
        self.bout(pairing).is_open
    }

    /// The pairing with its result. With none, an entrant wins if only the opponent has withdrawn.
    pub fn bout(&self, pairing: &Pairing) -> Bout {
        let verdict = self.verdict(pairing);
        let draw = self.draws.get(pairing.round.wrapping_sub(1));
        let present = pairing.players.map(|player| {
            self.entrants.get(player).is_some_and(|it| !it.withdrawn)
                && !draw.is_some_and(|draw| draw.absent.contains(&player))
        });
        let seat = match (verdict, present) {
            (Some(verdict), _) => verdict.winning_seat(),
            (None, [true, false]) => Some(0),
            (None, [false, true]) => Some(1),
            (None, _) => None,
        };
        Bout {
            pairing: *pairing,
            verdict,
            winner: seat.map(|seat| pairing.players[seat]),
            is_open: verdict.is_none() && present == [true; 2],
        }
    }

    pub(super) fn bouts(&self) -> Vec<Bout> {
        self.pairings().iter().map(|it| self.bout(it)).collect()
    }

    /// A play-off is a single game.
    pub(super) fn series(&self, pairing: &Pairing) -> Option<Series> {
        let length = self.match_length.filter(|it| Series::LENGTHS.contains(it));
        length
            .filter(|_| pairing.play_off == 0)
            .map(Series::first_of)
    }

    pub fn counts_games(&self, pairing: &Pairing) -> bool {
        self.series(pairing).is_some_and(|it| !it.adds_stones())
    }

    /// The most that the two sides of a score can add up to.
    pub fn total(&self, pairing: &Pairing) -> u16 {
        let games = self
            .series(pairing)
            .map_or(1, |series| series.length.into());
        if self.counts_games(pairing) {
            return games;
        }
        games * u16::from(self.rules().start(Side::South).total_stones())
    }

    /// A score must add up to the total, with two exceptions. Drawn and unneeded games of a match count
    /// for neither side, and people leave stones in the pits when a majority ends the game.
    pub fn check_score(&self, pairing: &Pairing, score: Score) -> Result<(), ScoreError> {
        let total = self.total(pairing);
        let has_majority =
            self.game.facts().majority.is_some() && score[0].max(score[1]) > total / 2;
        match score[0].saturating_add(score[1]).cmp(&total) {
            Ordering::Greater => Err(ScoreError::TooMany(total)),
            Ordering::Less if !has_majority && !self.counts_games(pairing) => {
                Err(ScoreError::TooFew(total))
            }
            _ => Ok(()),
        }
    }

    /// Enters or corrects a result, or with `None` takes it back. `seen` is the result that the window
    /// showed, and a different one is never overwritten.
    pub fn enter_result(
        &mut self,
        pairing: &Pairing,
        seen: Option<Verdict>,
        new: Option<Verdict>,
    ) -> Result<(), ResultError> {
        if !self.pairings().contains(pairing) {
            return Err(ResultError::NoSuchPairing);
        }
        let stored = self.verdict(pairing);
        if stored == new {
            return Ok(());
        }
        if stored != seen {
            return Err(ResultError::Conflict(stored));
        }
        if let Some(score) = new.and_then(Verdict::score) {
            self.check_score(pairing, score)
                .map_err(ResultError::Score)?;
        }
        let consequences = self.consequences(pairing, new);
        self.store(pairing, new);
        for bout in consequences.discarded {
            self.store(&bout.pairing, None);
        }
        if consequences.redrawn_round.is_some() {
            self.draws.pop();
            self.round = 0;
        }
        self.settle();
        Ok(())
    }

    /// What [`Self::enter_result`] would do besides, so that the organiser can be asked first. A first
    /// result can discard others too, if it is a play-off that follows a correction.
    pub fn consequences(&self, pairing: &Pairing, new: Option<Verdict>) -> Consequences {
        let mut consequences = Consequences::default();
        match self.system() {
            System::AllPlayAll => {}
            System::Swiss => {
                let [before, after] =
                    [self.verdict(pairing), new].map(|it| it.map(Verdict::winning_seat));
                let last = self.draws.len();
                if before != after && pairing.round < last && !self.is_under_way(last) {
                    consequences.redrawn_round = Some(last);
                }
            }
            System::Knockout => {
                let mut changed = self.clone();
                changed.store(pairing, new);
                let already = self.unreachable_results();
                let lost = changed
                    .unreachable_results()
                    .into_iter()
                    .filter(|it| !already.contains(it));
                consequences.discarded = lost.map(|it| self.bout(&it)).collect();
            }
        }
        consequences
    }

    fn store(&mut self, pairing: &Pairing, verdict: Option<Verdict>) {
        match verdict {
            Some(verdict) => self.results.insert(pairing.key(), verdict),
            None => self.results.remove(&pairing.key()),
        };
    }
}
