//! The standings and their tie-breaks.

use std::cmp::Reverse;

use super::{Bout, System, Tournament, Verdict};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    pub entrant: usize,
    /// The entrant's place, counted from 1 and shared by those whom no tie-break separates.
    pub place: usize,
    pub shares_place: bool,
    /// Wins include Swiss byes, and games won by a withdrawal.
    pub won: usize,
    pub drawn: usize,
    pub lost: usize,
    pub byes: usize,
    /// The entrant's scores less their opponents', in the games whose score is known.
    pub margin: i32,
    buchholz_halves: usize,
}

impl Standing {
    fn half_points(&self) -> usize {
        2 * self.won + self.drawn
    }

    /// The entrant's points: one for a win and a half for a draw.
    pub fn points(&self) -> f32 {
        self.half_points() as f32 / 2.0
    }

    /// The opponents' points added up. A bye counts as an opponent with the entrant's own points.
    pub fn buchholz(&self) -> f32 {
        self.buchholz_halves as f32 / 2.0
    }
}

/// Each entrant's totals, and the opponent and the half points of each of their games.
struct Table {
    rows: Vec<Standing>,
    games: Vec<Vec<(usize, usize)>>,
}

impl Tournament {
    /// The standings. A knockout goes by the round reached. The others go by points, then in a Swiss by
    /// Buchholz, then by the games between those who are level, and then by margin.
    pub fn standings(&self) -> Vec<Standing> {
        let (table, system) = (self.table(), self.system());
        let (everyone, rows) = (Vec::from_iter(0..self.entrants.len()), &table.rows);
        let level = match system {
            System::Swiss => split(&everyone, |it| {
                (rows[it].half_points(), rows[it].buchholz_halves)
            }),
            System::AllPlayAll => split(&everyone, |it| rows[it].half_points()),
            System::Knockout => {
                let progress = self.progress();
                split(&everyone, |it| progress[it])
            }
        };
        let mut standings = Vec::new();
        for group in level.into_iter().flat_map(|it| table.break_tie(it, system)) {
            let (place, shares_place) = (standings.len() + 1, group.len() > 1);
            standings.extend(group.iter().map(|&it| Standing {
                place,
                shares_place,
                ..rows[it]
            }));
        }
        standings.sort_by_key(|row| (row.place, Reverse(row.won)));
        standings
    }

    fn table(&self) -> Table {
        let count = self.entrants.len();
        let mut rows = Vec::from_iter((0..count).map(|entrant| Standing {
            entrant,
            ..Standing::default()
        }));
        let mut games = vec![Vec::new(); count];
        let bouts = self.bouts();
        let last_round = last_round_played(&bouts);
        // A withdrawal gives no points for rounds that an early finish has called off.
        let counts = |it: &&Bout| !it.is_open && (!self.finished || it.pairing.round <= last_round);
        for bout in bouts.iter().filter(counts) {
            let score = bout.verdict.and_then(Verdict::score).unwrap_or_default();
            for seat in 0..2 {
                let [own, other] = [seat, 1 - seat].map(|it| bout.pairing.players[it]);
                match bout.half_points(own) {
                    2 => rows[own].won += 1,
                    1 => rows[own].drawn += 1,
                    _ => rows[own].lost += 1,
                }
                rows[own].margin += i32::from(score[seat]) - i32::from(score[1 - seat]);
                games[own].push((other, bout.half_points(own)));
            }
        }
        for entrant in (1..=last_round).flat_map(|round| self.swiss_byes(round)) {
            rows[entrant].won += 1;
            rows[entrant].byes += 1;
        }
        for own in 0..count {
            let opponents: usize = games[own].iter().map(|it| rows[it.0].half_points()).sum();
            rows[own].buchholz_halves = opponents + rows[own].byes * rows[own].half_points();
        }
        Table { rows, games }
    }
}

/// The last round that has a result, or else the last before a game that is still to be played. A bye in
/// a later round does not count yet, so that nobody leads by a round that has only been drawn.
fn last_round_played(bouts: &[Bout]) -> usize {
    let with_result = bouts.iter().rfind(|it| it.verdict.is_some());
    let complete = match bouts.iter().find(|it| it.is_open) {
        Some(open) => open.pairing.round - 1,
        None => bouts.last().map_or(0, |it| it.pairing.round),
    };
    with_result.map_or(0, |it| it.pairing.round).max(complete)
}

impl Table {
    /// Orders a group that is level. Whenever a tie-break splits it, each part starts again from the
    /// games among its own members.
    fn break_tie(&self, group: Vec<usize>, system: System) -> Vec<Vec<usize>> {
        if group.len() < 2 || system == System::Knockout {
            return vec![group];
        }
        let within = |own: usize| {
            self.games[own]
                .iter()
                .filter(|it| group.binary_search(&it.0).is_ok())
        };
        let have_all_met = group
            .iter()
            .all(|&own| within(own).count() + 1 >= group.len());
        let mut parts = Vec::new();
        if system == System::AllPlayAll || have_all_met {
            parts = split(&group, |own| within(own).map(|it| it.1).sum::<usize>());
        }
        if parts.len() < 2 {
            parts = split(&group, |own| self.rows[own].margin);
        }
        if parts.len() < 2 {
            return parts;
        }
        parts
            .into_iter()
            .flat_map(|it| self.break_tie(it, system))
            .collect()
    }
}

/// Groups entrants by a key, highest first. Each group is in the order of the seeding.
fn split<K: Ord>(entrants: &[usize], key: impl Fn(usize) -> K) -> Vec<Vec<usize>> {
    let mut keyed = Vec::from_iter(entrants.iter().map(|&it| (Reverse(key(it)), it)));
    keyed.sort();
    let groups = keyed.chunk_by(|one, other| one.0 == other.0);
    groups
        .map(|group| group.iter().map(|it| it.1).collect())
        .collect()
}
