//! Entering, arriving late, withdrawing and returning.

use super::format::MOST_IN_ALL_PLAY_ALL;
use super::names::{numbered, shortened};
use super::{Entrant, LONGEST_NAME, MOST_ENTRANTS, System, Tournament};
use crate::ai::Level;

/// Why nobody was added.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The tournament has room for this many in all.
    TooMany(usize),
    /// A latecomer joins a knockout in place of a bye, and none is left to take.
    NoPlaceInBracket,
    Over,
}

impl Tournament {
    /// Adds all of the names or none, before the start or after it. `picture_of` knows those who have a
    /// picture of their own.
    pub fn enter(
        &mut self,
        names: &[String],
        picture_of: impl Fn(&str) -> Option<u8>,
    ) -> Result<(), Refusal> {
        self.admits(names.len())?;
        let arrived = if self.has_begun() {
            self.current_round()
        } else {
            0
        };
        for name in names {
            self.entrants.push(Entrant {
                picture: picture_of(name).unwrap_or(self.entrants.len() as u8),
                name: self.unused(name),
                arrived,
                ..Entrant::default()
            });
        }
        self.pair_newcomers();
        self.settle();
        Ok(())
    }

    /// Whether this many more can enter now.
    pub fn admits(&self, more: usize) -> Result<(), Refusal> {
        let count = self.entrants.len() + more;
        let system = self.has_begun().then(|| self.system());
        match system {
            _ if self.is_over() => Err(Refusal::Over),
            Some(System::AllPlayAll) if count > MOST_IN_ALL_PLAY_ALL => {
                Err(Refusal::TooMany(MOST_IN_ALL_PLAY_ALL))
            }
            _ if count > MOST_ENTRANTS => Err(Refusal::TooMany(MOST_ENTRANTS)),
            Some(System::Knockout) if !self.has_byes_for(count) => Err(Refusal::NoPlaceInBracket),
            _ => Ok(()),
        }
    }

    /// Whether the bracket holds this many, with no newcomer's opponent gone on to the second round.
    fn has_byes_for(&self, count: usize) -> bool {
        let size = self.entrants.len().next_power_of_two();
        if count > size || self.current_round() > 1 {
            return false;
        }
        let opponents = size - count..size - self.entrants.len();
        let mut played = self.bouts().into_iter().filter(|it| it.verdict.is_some());
        !played.any(|bout| bout.pairing.players.iter().any(|it| opponents.contains(it)))
    }

    /// Enters a character or takes it out again, before the start.
    pub fn set_character(&mut self, level: Level, is_entered: bool) {
        if self.has_begun() {
            return;
        }
        let is_it = |it: &Entrant| it.level == Some(level);
        if !is_entered {
            self.entrants.retain(|it| !is_it(it));
        } else if !self.entrants.iter().any(is_it) && self.admits(1).is_ok() {
            self.entrants.push(Entrant {
                level: Some(level),
                ..Entrant::default()
            });
        }
    }

    /// Takes an entrant off the list, before the start. An index would not do, since another window may
    /// have changed the list.
    pub fn remove(&mut self, entrant: &Entrant) {
        if !self.has_begun() {
            self.entrants
                .retain(|it| (&it.name, it.level) != (&entrant.name, entrant.level));
        }
    }

    /// The entrant keeps their results, loses the games already arranged, and is drawn no more.
    pub fn withdraw(&mut self, entrant: usize) {
        if self.has_begun() && entrant < self.entrants.len() {
            self.entrants[entrant].withdrawn = true;
            self.settle();
        }
    }

    /// Takes back a withdrawal, unless a knockout has been played on without the entrant.
    pub fn bring_back(&mut self, entrant: usize) {
        if entrant < self.entrants.len() && !self.has_bracket_passed(&self.bracket(), entrant) {
            self.entrants[entrant].withdrawn = false;
            self.pair_newcomers();
            self.settle();
        }
    }

    /// Makes a name unique, so that a second Mia is Mia 2.
    fn unused(&self, name: &str) -> String {
        let others = (2..).map(|number| numbered(name, number, LONGEST_NAME));
        let mut names = [shortened(name, LONGEST_NAME)].into_iter().chain(others);
        let is_free = |name: &String| self.entrants.iter().all(|it| it.name != *name);
        names.find(is_free).unwrap_or_default()
    }
}
