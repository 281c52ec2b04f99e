//! The standings, and their CSV.

use std::cmp::Reverse;

use super::{Pairing, System, Tournament};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    pub entrant: usize,
    /// The entrant's place, counted from 1 and shared by those whom no tie-break separates.
    pub place: usize,
    pub won: usize,
    pub drawn: usize,
    pub lost: usize,
    /// The entrant's scores less their opponents'.
    pub margin: i32,
}

impl Standing {
    fn half_points(&self) -> usize {
        2 * self.won + self.drawn
    }

    /// The entrant's points: one for a win and a half for a draw.
    pub fn points(&self) -> f32 {
        self.half_points() as f32 / 2.0
    }
}

impl Tournament {
    /// The standings. A round robin goes by points, then by points against those who have as many, then
    /// by margin. A knockout goes by the round reached.
    pub fn standings(&self) -> Vec<Standing> {
        let pairings = self.pairings();
        let entrants = 0..self.entrants.len();
        let mut table = Vec::from_iter(entrants.map(|it| self.tally(it, &pairings, |_| true)));
        let hint_reasons = Vec::from_iter(table.iter().map(|own| match self.system {
            System::AllPlayAll => {
                let is_level = |other: usize| table[other].half_points() == own.half_points();
                let among_level = self.tally(own.entrant, &pairings, is_level);
                (own.half_points(), among_level.half_points(), own.margin)
            }
            System::Knockout => (self.round_reached(own.entrant, &pairings), 0, 0),
        }));
        for own in &mut table {
            own.place = 1 + hint_reasons
                .iter()
                .filter(|&&it| it > hint_reasons[own.entrant])
                .count();
        }
        table.sort_by_key(|own| (own.place, Reverse(own.won)));
        table
    }

    fn tally(
        &self,
        entrant: usize,
        pairings: &[Pairing],
        against: impl Fn(usize) -> bool,
    ) -> Standing {
        let mut standing = Standing {
            entrant,
            ..Standing::default()
        };
        for pairing in pairings {
            let seat = pairing.players.iter().position(|&player| player == entrant);
            let Some(seat) = seat.filter(|seat| against(pairing.players[1 - seat])) else {
                continue;
            };
            match (self.winner(pairing), self.score(pairing)) {
                (Some(winner), _) if winner == entrant => standing.won += 1,
                (None, Some(_)) => standing.drawn += 1,
                _ if self.is_open(pairing) => {}
                _ => standing.lost += 1,
            }
            let score = self.score(pairing).unwrap_or_default().map(i32::from);
            standing.margin += score[seat] - score[1 - seat];
        }
        standing
    }

    /// The round in which an entrant went out, or a number past the last round if they are not out.
    fn round_reached(&self, entrant: usize, pairings: &[Pairing]) -> usize {
        let last = pairings
            .iter()
            .rfind(|pairing| pairing.players.contains(&entrant));
        last.filter(|pairing| !self.is_open(pairing) && self.winner(pairing) != Some(entrant))
            .map_or(self.rounds() + 1, |pairing| pairing.round)
    }

    /// The standings as CSV. The text opens with a byte-order mark, without which Excel does not read
    /// UTF-8.
    pub fn to_csv(&self, name_of: impl Fn(usize) -> String) -> String {
        let rows = self.standings().into_iter().map(|row| {
            let Standing {
                place,
                won,
                drawn,
                lost,
                margin,
                ..
            } = row;
            let (name, points) = (as_text(&name_of(row.entrant)), row.points());
            let withdrawn = if self.entrants[row.entrant].withdrawn {
                "yes"
            } else {
                "no"
            };
            format!("{place},{name},{points},{won},{drawn},{lost},{margin},{withdrawn}\r\n")
        });
        "\u{feff}place,name,points,won,drawn,lost,margin,withdrawn\r\n".to_owned()
            + &String::from_iter(rows)
    }
}

/// Makes a spreadsheet read a name as text. Quotes alone do not stop it from finding a formula, a
/// number, a date or a truth value.
fn as_text(name: &str) -> String {
    let is_word = name.starts_with(char::is_alphabetic)
        && !name.contains(|letter: char| letter.is_ascii_digit())
        && name.to_lowercase().parse::<bool>().is_err();
    let guard = if is_word { "" } else { "'" };
    format!("\"{guard}{}\"", name.replace('"', "\"\""))
}
