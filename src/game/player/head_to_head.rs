//! The games that two people have played against each other, kept in `head_to_head.toml`.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::record::Record;
use crate::rules::{BySide, Side};
use crate::storage::Document;

/// It keeps the file far below the limit for any file.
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
        let (people, score) = (people_of(record)?, record.score());
        let winner = Side::BOTH
            .into_iter()
            .find(|&side| score[side] > score[side.other()]);
        record.is_over().then_some(Self {
            id: record.id?.to_string(),
            winner: winner.map(|side| people[side as usize].clone()),
            people,
        })
    }
}

fn people_of(record: &Record) -> Option<[String; 2]> {
    let BySide { south, north } = record.options.people.clone();
    Some([south?, north?]).filter(|[south, north]| south != north)
}

impl HeadToHead {
    /// It has ended, and has not been counted as it now stands.
    pub fn lacks(&self, record: &Record) -> bool {
        HeadToHeadGame::of(record).is_some_and(|meeting| !self.games.contains(&meeting))
    }

    /// Each game counts once, by its last result.
    pub fn count(&mut self, record: &Record) {
        if let Some(meeting) = HeadToHeadGame::of(record) {
            self.games.retain(|other| other.id != meeting.id);
            self.games.push(meeting);
            (self.games).drain(..self.games.len().saturating_sub(MOST_REMEMBERED));
        }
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
