//! For `#[serde(with)]`: a game as the text of its record.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serializer};

use super::Record;
use super::read::read_game;
use crate::rules::Game;

pub fn serialize<S: Serializer>(game: &Game, output: S) -> Result<S::Ok, S::Error> {
    output.serialize_str(&Record::new(game.clone()).to_string())
}

pub fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<Game, D::Error> {
    // Our own text needs no decoding, whose tables would fill a sixth of the page's worker.
    let reading = read_game(&String::deserialize(input)?, 1, Default::default(), &[]);
    Ok(reading.map_err(Error::custom)?.record.game)
}
