//! The people who share this device, kept in `players.toml`.

use std::sync::LazyLock;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::game::core::localization::Phrase;
use crate::game::core::table::short_name;
use crate::record::Record;
use crate::rules::Side;
use crate::setup::{Opponent, SeatChoice, Setup, assign_identities};
use crate::storage::Document;

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct People {
    /// The id of whoever is playing.
    pub current: String,
    pub players: Vec<Person>,
    /// The ids of removed players, by which another window learns to stop playing as one.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub removed: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Person {
    /// The id names the folder of their files, and is empty for the first player.
    pub id: String,
    pub name: String,
    pub picture: Option<u8>,
    /// The player's choices for a new game, while someone else is playing.
    pub setup: Option<Setup>,
}

/// Nobody has to make a player, because the first is always there.
impl Default for People {
    fn default() -> Self {
        Self {
            current: String::new(),
            players: vec![Person::default()],
            removed: Vec::new(),
        }
    }
}

impl Document for People {
    const NAME: &'static str = "players.toml";
    const FORMAT: u32 = 1;
}

impl People {
    pub fn current(&self) -> &Person {
        static FIRST: LazyLock<Person> = LazyLock::new(Person::default);
        let named = self.players.iter().find(|person| person.id == self.current);
        named.or(self.players.first()).unwrap_or(&FIRST)
    }

    pub fn ids(&self) -> Vec<String> {
        self.players
            .iter()
            .map(|person| person.id.clone())
            .collect()
    }

    pub fn get_mut(&mut self, id: &str) -> Option<&mut Person> {
        self.players.iter_mut().find(|person| person.id == id)
    }

    /// The game that `setup` describes. Two people get their own names and pictures.
    pub fn new_game(&self, setup: &Setup, luck: u64) -> Record {
        let mut record = setup.record(luck);
        if setup.opponent != Opponent::Local {
            return record;
        }
        for side in Side::BOTH {
            let SeatChoice { player, picture } = &setup.seats[side];
            let person = self
                .players
                .iter()
                .find(|it| Some(&it.id) == player.as_ref());
            record.options.pictures[side] = person.map_or(*picture, |person| person.picture);
            if let Some(person) = person {
                record.names[side] = person.name.trim().to_owned();
                record.options.people[side] = Some(identity(&person.id));
            }
        }
        assign_identities(&mut record);
        record
    }

    /// Someone with no name is "You", or among several has a number.
    pub fn name_of(&self, person: &Person) -> Phrase {
        let place = self.players.iter().position(|other| other.id == person.id);
        short_name(&person.name).unwrap_or_else(|| match self.players.len() {
            0 | 1 => "name-you".into(),
            _ => Phrase::new("name-numbered").count(place.unwrap_or(0) + 1),
        })
    }
}

/// How records and head-to-head scores refer to the player with this id.
pub fn identity(id: &str) -> String {
    format!("player:{id}")
}
