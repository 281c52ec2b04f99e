//! Who sits on each side, what to call them, and who has won.

use crate::ai::Level;
use crate::game::core::localization::Phrase;
use crate::record::{GameId, Record, Series};
use crate::rules::{BySide, Game, Side};

/// A longer name from a record is cut short on screen.
pub const NAME_CHARS: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    Person,
    Computer(Level),
}

impl Seat {
    /// As a record's level tag has it.
    pub fn tag(self) -> Option<u8> {
        match self {
            Self::Person => None,
            Self::Computer(level) => Some(level.number()),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Player<'a> {
    record: &'a Record,
    pub side: Side,
}

impl<'a> Player<'a> {
    pub fn new(record: &'a Record, side: Side) -> Self {
        Self { record, side }
    }

    pub fn other(self) -> Self {
        Self::new(self.record, self.side.other())
    }

    pub fn seat(self) -> Seat {
        let level = self.record.levels[self.side].and_then(Level::new);
        level.map_or(Seat::Person, Seat::Computer)
    }

    /// `None` for a person.
    pub fn level(self) -> Option<Level> {
        match self.seat() {
            Seat::Person => None,
            Seat::Computer(level) => Some(level),
        }
    }

    pub fn is_person(self) -> bool {
        self.seat() == Seat::Person
    }

    /// The one person in this device's own game against the computer, who is addressed as "you".
    pub fn is_you(self) -> bool {
        self.record.id.is_some() && self.is_person() && !self.other().is_person()
    }

    pub fn name(self) -> Phrase {
        let given = self.record.names[self.side]
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" ");
        match self.level() {
            Some(level) if self.other().level() == Some(level) => Phrase::new("name-twin")
                .with("name", title_of(level))
                .number("seat", self.side as u8 + 1),
            Some(level) => title_of(level),
            None if given.chars().count() > NAME_CHARS => {
                let start = String::from_iter(given.chars().take(NAME_CHARS - 1));
                Phrase::verbatim(format!("{}…", start.trim_end()))
            }
            None if !given.is_empty() => Phrase::verbatim(given),
            None if self.is_you() => Phrase::new("name-you"),
            None => Phrase::of("name", self.side),
        }
    }

    /// A message about this player, with `$name`, and `$who` set to `you` or `other`.
    pub fn phrase(self, id: &'static str) -> Phrase {
        let who = if self.is_you() { "you" } else { "other" };
        Phrase::new(id)
            .with("name", self.name())
            .with("who", who.to_owned())
    }
}

/// A record in which a learner is South, and the owl takes the other side.
pub fn against_the_owl(game: Game) -> Record {
    let mut record = Record::new(game);
    record.levels.north = Seat::Computer(Level::OWL).tag();
    record.id = Some(GameId::random());
    record
}

/// The name of a level's character.
pub fn title_of(level: Level) -> Phrase {
    Phrase::new(format!("level-{}", level.number()))
}

/// The stores, with the first game's added after a match's second.
pub fn totals(record: &Record) -> BySide<u16> {
    let earlier = match record.series {
        Some(Series::Second { earlier }) => earlier,
        _ => BySide::default(),
    };
    BySide::from_fn(|side| u16::from(record.game.position().store(side)) + u16::from(earlier[side]))
}

/// Both names and both stores.
pub fn score_line(record: &Record) -> Phrase {
    let [south, north] = Side::BOTH.map(|side| Player::new(record, side).name());
    let stores = record.game.position().stores();
    Phrase::new("past-score")
        .with("south", south)
        .with("north", north)
        .number("south-score", stores.south)
        .number("north-score", stores.north)
}

pub fn winner(record: &Record) -> Option<Player<'_>> {
    let totals = totals(record);
    Side::BOTH
        .into_iter()
        .find(|&side| totals[side] > totals[side.other()])
        .map(|side| Player::new(record, side))
}
