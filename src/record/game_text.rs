//! For `#[serde(with)]`: a game as the text of its record.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serializer};

use super::Record;
use crate::rules::Game;

pub fn serialize<S: Serializer>(game: &Game, output: S) -> Result<S::Ok, S::Error> {
    output.serialize_str(&Record::new(game.clone()).to_string())
}

pub fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<Game, D::Error> {
    let record: Record = String::deserialize(input)?.parse().map_err(Error::custom)?;
    Ok(record.game)
}
