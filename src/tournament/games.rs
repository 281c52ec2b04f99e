//! The games that are played on this screen.

use super::{Pairing, Score, Tournament, Verdict};
use crate::ai::Level;
use crate::record::{GameId, GameOptions, HintsFor, Record, Source};
use crate::rules::{BySide, Game, Side};

impl Tournament {
    /// Whoever starts has the near row, but a person always has it against the computer.
    fn starters_side(&self, pairing: &Pairing) -> Side {
        let [first, second] = pairing.players.map(|it| self.is_character(it));
        Side::BOTH[usize::from(first && !second)]
    }

    /// The name by which a record refers to the pairing.
    pub fn tag(&self, pairing: &Pairing) -> String {
        format!("{} {}", self.id, pairing.key())
    }

    pub fn pairing_of(&self, record: &Record) -> Option<Pairing> {
        let Source::Tournament(tag) = &record.source else {
            return None;
        };
        let pairing = Pairing::from_key(tag.strip_prefix(&self.id)?.strip_prefix(' ')?)?;
        self.pairings().into_iter().find(|it| *it == pairing)
    }

    /// The pairing's first game, with no moves. Two windows that both begin it give it the same id.
    pub fn record(&self, pairing: &Pairing) -> Record {
        let first = self.starters_side(pairing);
        let player = |side| pairing.players[usize::from(side != first)];
        let seated = |side| &self.entrants[player(side)];
        let names = self.short_names();
        let is_person = |side| seated(side).level.is_none();
        let mut ids =
            (1..).map(|attempt| GameId::of_text(&format!("{} {attempt}", self.tag(pairing))));
        Record {
            id: ids.find(|id| !self.games.contains(&id.to_string())),
            source: Source::Tournament(self.tag(pairing)),
            names: BySide::from_fn(|side| names[player(side)].clone()),
            levels: BySide::from_fn(|side| seated(side).level.map(Level::number)),
            series: self.series(pairing),
            options: GameOptions {
                clocks: BySide::from_fn(|side| self.clock.clock().filter(|_| is_person(side))),
                pictures: BySide::from_fn(|side| is_person(side).then(|| seated(side).picture)),
                hints: HintsFor::Nobody,
                ..GameOptions::default()
            },
            ..Record::new(Game::new(self.rules(), first))
        }
    }

    /// The score that a finished game gives its pairing, unless more of its match is to come.
    pub fn score_from(&self, pairing: &Pairing, record: &Record) -> Option<Score> {
        if record.is_unfinished() {
            return None;
        }
        let stones = BySide::from_fn(|side| record.score()[side].into());
        let score = record.final_match_score().unwrap_or(stones);
        let first = self.starters_side(pairing);
        Some([score[first], score[first.other()]])
    }

    /// Takes in a finished game, once. A result that has been entered already stands.
    pub fn report(&mut self, record: &Record) {
        let Some((pairing, id)) = self.pairing_of(record).zip(record.id) else {
            return;
        };
        if !record.is_over() || self.games.contains(&id.to_string()) {
            return;
        }
        self.games.push(id.to_string());
        if let Some(score) = self.score_from(&pairing, record) {
            let result = self.results.entry(pairing.key());
            result.or_insert(Verdict::Score(score));
            self.settle();
        }
    }
}
