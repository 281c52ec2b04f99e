//! Everything that the pages show, worked out once for each change.

use super::{Call, Estimate, Format, Pairing, Refusal, Standing, System, Tie, Tournament, Verdict};

/// A pairing and how it stands. One with no verdict that is not open was settled by a withdrawal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bout {
    pub pairing: Pairing,
    pub verdict: Option<Verdict>,
    /// The winner, as an index into the entrants.
    pub winner: Option<usize>,
    pub is_open: bool,
}

impl Bout {
    pub fn is_drawn(&self) -> bool {
        self.verdict.is_some() && self.winner.is_none()
    }

    pub(super) fn half_points(&self, player: usize) -> usize {
        2 * usize::from(self.winner == Some(player)) + usize::from(self.is_drawn())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Round {
    pub bouts: Vec<Bout>,
    /// These get a point in a Swiss, go through in a knockout, and rest in a round robin.
    pub byes: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Overview {
    pub format: Format,
    pub estimate: Estimate,
    /// The round being played, counted from 1.
    pub round: usize,
    pub is_over: bool,
    /// The tournament was ended by [`Tournament::finish`], which can be taken back.
    pub can_resume: bool,
    /// Every round of the format. One that is not yet known has no bouts.
    pub rounds: Vec<Round>,
    /// Each real board. A decided bout stays until the next pair is seated there.
    pub boards: Vec<Option<Bout>>,
    /// The pairs that wait for a real board, in order.
    pub waiting: Vec<Pairing>,
    pub next_call: Option<Call>,
    /// The pairs that are to play on this screen, in order.
    pub on_screen: Vec<Pairing>,
    /// These came too late for a game in this Swiss round, and play from the next, if there is one.
    pub joining: Vec<usize>,
    pub standings: Vec<Standing>,
    /// The first three places, which ties can give to more than three. It is empty before any result.
    pub podium: Vec<Standing>,
    /// A knockout's ties, round by round.
    pub bracket: Vec<Vec<Tie>>,
    /// The short name of each entrant. A character's is empty.
    pub short_names: Vec<String>,
    /// Whether one more entrant can be added.
    pub admission: Result<(), Refusal>,
    /// These have withdrawn and can still return.
    pub may_return: Vec<usize>,
}

impl Default for Overview {
    fn default() -> Self {
        Tournament::default().overview()
    }
}

impl Tournament {
    pub fn overview(&self) -> Overview {
        let (format, round) = (self.format(), self.current_round());
        let (bouts, bracket, standings) = (self.bouts(), self.bracket(), self.standings());
        let seating = self.seating(&bouts);
        let rounds = self.by_round(&bouts, &bracket);
        let has_result = bouts.iter().any(|bout| bout.verdict.is_some());
        let podium = standings
            .iter()
            .take_while(|row| has_result && row.place <= 3);
        let is_joining = format.system == System::Swiss && self.next_pairing().is_some();
        let may_return =
            |&it: &usize| self.entrants[it].withdrawn && !self.has_bracket_passed(&bracket, it);
        Overview {
            format,
            estimate: self.estimate(format),
            round,
            is_over: self.is_over(),
            can_resume: self.finished,
            next_call: seating.next_call(),
            boards: seating.boards,
            waiting: seating.waiting,
            on_screen: seating.on_screen,
            joining: if is_joining {
                self.left_out_of(&rounds[round - 1])
            } else {
                Vec::new()
            },
            rounds,
            podium: podium.copied().collect(),
            standings,
            short_names: self.short_names(),
            admission: self.admits(1),
            may_return: (0..self.entrants.len()).filter(may_return).collect(),
            bracket,
        }
    }

    fn by_round(&self, bouts: &[Bout], bracket: &[Vec<Tie>]) -> Vec<Round> {
        let format = self.format();
        let mut rounds = vec![Round::default(); format.rounds];
        for bout in bouts {
            rounds[bout.pairing.round - 1].bouts.push(*bout);
        }
        for (index, round) in rounds.iter_mut().enumerate() {
            round.byes = match format.system {
                _ if !self.has_begun() => Vec::new(),
                System::Swiss => self.swiss_byes(index + 1).collect(),
                System::Knockout => bracket
                    .get(index)
                    .into_iter()
                    .flatten()
                    .filter_map(Tie::bye)
                    .collect(),
                System::AllPlayAll => {
                    let resting = self.left_out_of(round).into_iter();
                    resting
                        .filter(|&it| self.entrants[it].arrived <= index + 1)
                        .collect()
                }
            };
        }
        rounds
    }

    /// The entrants who are present but have neither a game nor a bye.
    fn left_out_of(&self, round: &Round) -> Vec<usize> {
        let mut is_left_out = Vec::from_iter(self.entrants.iter().map(|it| !it.withdrawn));
        let playing = round.bouts.iter().flat_map(|bout| &bout.pairing.players);
        for &entrant in playing.chain(&round.byes) {
            is_left_out[entrant] = false;
        }
        (0..is_left_out.len())
            .filter(|&it| is_left_out[it])
            .collect()
    }
}
