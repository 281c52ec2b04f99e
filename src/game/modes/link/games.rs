//! The games by link that this device has a side in, kept in `links.toml`.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::game::core::localization::{Localization, Phrase};
use crate::record::{GameId, LinkError, LinkGame, Record};
use crate::rules::Side;
use crate::storage::Document;

pub const MOST_GAMES: usize = 20;

#[derive(Resource, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Links {
    /// The one that changed last comes first.
    pub games: Vec<Linked>,
}

impl Document for Links {
    const NAME: &'static str = "links.toml";
    const FORMAT: u32 = 1;
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Linked {
    pub mine: Side,
    /// The game as the other player may have seen it, which nothing can take back.
    pub settled: LinkGame,
    /// The same, with what has been played here since.
    pub link: LinkGame,
    /// That of the page that the other player uses, if a link has shown it.
    #[serde(default)]
    pub address: String,
    /// The day on which it came to this device.
    pub begun: jiff::civil::Date,
}

impl Linked {
    pub fn new(link: LinkGame, mine: Side) -> Self {
        Self {
            mine,
            settled: link.clone(),
            link,
            address: String::new(),
            begun: jiff::Zoned::now().date(),
        }
    }

    pub fn is_my_turn(&self) -> bool {
        self.link.turn() == Some(self.mine)
    }

    /// The other player is waiting for its link.
    pub fn is_unsent(&self) -> bool {
        !self.is_my_turn() && self.link != self.settled
    }

    /// The player here has the near row. Those with no name keep their numbers on both screens.
    pub fn record(&self, localization: &Localization) -> Record {
        let mut link = self.link.clone();
        for side in Side::BOTH {
            if link.names[side].trim().is_empty() {
                link.names[side] = localization.say(&Phrase::of("name", side));
            }
        }
        link.record(self.mine)
    }
}

/// Why a link was not taken.
pub enum Refusal {
    Faulty(LinkError),
    Full,
}

impl Links {
    pub fn get(&self, id: GameId) -> Option<&Linked> {
        self.games.iter().find(|game| game.link.id == id)
    }

    pub fn remove(&mut self, id: GameId) {
        self.games.retain(|game| game.link.id != id);
    }

    /// The oldest finished game makes room.
    pub fn put(&mut self, game: Linked) -> Result<(), Refusal> {
        self.remove(game.link.id);
        if self.games.len() >= MOST_GAMES {
            let is_done = |it: &Linked| it.link.turn().is_none() && !it.is_unsent();
            let done = self.games.iter().rposition(is_done).ok_or(Refusal::Full)?;
            self.games.remove(done);
        }
        self.games.insert(0, game);
        Ok(())
    }

    /// An old link changes nothing.
    pub fn receive(&mut self, link: &LinkGame, address: &str) -> Result<(), Refusal> {
        let mut game = match self.get(link.id) {
            None => Linked::new(link.clone(), link.reader()),
            Some(known)
                if link
                    .is_news(&known.link, known.mine)
                    .map_err(Refusal::Faulty)? =>
            {
                known.clone()
            }
            Some(_) => return Ok(()),
        };
        (game.link, game.settled) = (link.clone(), link.clone());
        if !address.is_empty() {
            game.address = address.to_owned();
        }
        self.put(game)
    }

    /// Takes a move, or its undoing, unless another window has already sent something else.
    pub fn play(&mut self, link: &LinkGame) {
        let known = self
            .get(link.id)
            .filter(|known| link.follows(&known.settled));
        if let Some(known) = known.cloned() {
            let link = link.clone();
            _ = self.put(Linked { link, ..known });
        }
    }

    pub fn settle(&mut self, link: &LinkGame) {
        if let Some(known) = self.games.iter_mut().find(|known| known.link == *link) {
            known.settled = link.clone();
        }
    }
}
