//! The games that two people have played against each other, kept in `head_to_head.toml`.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::game::core::localization::Phrase;
use crate::game::core::table::Player;
use crate::record::Record;
use crate::rules::{BySide, Side};
use crate::storage::Document;

/// This limit keeps the file far below the limit for any file.
const MOST_REMEMBERED: usize = 2000;

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct HeadToHead {
    games: Vec<HeadToHeadGame>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct HeadToHeadGame {
    id: String,
    people: [String; 2],
    /// `None` for a draw.
    winner: Option<String>,
}

impl Document for HeadToHead {
    const NAME: &'static str = "meetings.toml";
    const FORMAT: u32 = 1;
}

impl HeadToHeadGame {
    fn of(record: &Record) -> Option<Self> {
        let (people, outcome) = (people_of(record)?, record.outcome()?);
        Some(Self {
            id: record.id?.to_string(),
            winner: outcome.winner.map(|side| people[side as usize].clone()),
            people,
        })
    }
}

fn people_of(record: &Record) -> Option<[String; 2]> {
    let BySide { south, north } = record.options.people.clone();
    Some([south?, north?]).filter(|[south, north]| south != north)
}

impl HeadToHead {
    /// Takes in a finished game, once.
    pub fn count(&mut self, record: &Record) {
        if let Some(game) = HeadToHeadGame::of(record)
            && self.games.iter().all(|other| other.id != game.id)
        {
            self.games.push(game);
            self.games
                .drain(..self.games.len().saturating_sub(MOST_REMEMBERED));
        }
    }

    /// Forgets the games of whoever has this identity.
    pub fn forget(&mut self, identity: &str) {
        self.games
            .retain(|game| game.people.iter().all(|person| person != identity));
    }

    /// A sentence with the games that this record's two players have won against each other.
    pub fn running_score(&self, record: &Record) -> Option<Phrase> {
        let wins = self.wins(record)?;
        let name = |side| Player::new(record, side).name();
        Some(
            Phrase::new("running-score")
                .with("south", name(Side::South))
                .with("north", name(Side::North))
                .number("south-score", wins.south)
                .number("north-score", wins.north),
        )
    }

    /// The games that this record's two players have won against each other, if they have met.
    pub fn wins(&self, record: &Record) -> Option<BySide<usize>> {
        let people = people_of(record)?;
        let is_theirs =
            |it: &&HeadToHeadGame| people.iter().all(|person| it.people.contains(person));
        let theirs = Vec::from_iter(self.games.iter().filter(is_theirs));
        let wins = |side: Side| {
            let has_won =
                |it: &&&HeadToHeadGame| it.winner.as_ref() == Some(&people[side as usize]);
            theirs.iter().filter(has_won).count()
        };
        (!theirs.is_empty()).then(|| BySide::from_fn(wins))
    }
}
