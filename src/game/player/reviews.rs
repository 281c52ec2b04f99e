//! The share of best moves in each past game that has been reviewed, kept in `reviews.toml`.
//!
//! The share is not in the game's own file, because a finished game never changes.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::game::core::requests::GameReviewed;
use crate::game::core::saving::Disk;
use crate::record::{GameId, Record};
use crate::rules::{BySide, Move};
use crate::storage::Document;

/// Twice as many games as Past games lists.
const MOST_REMEMBERED: usize = 1000;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(save);
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Reviews {
    /// The latest review comes last.
    games: Vec<Reviewed>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
struct Reviewed {
    id: String,
    /// A digest of the moves that were reviewed.
    moves: String,
    best_moves: BySide<Option<u8>>,
}

impl Document for Reviews {
    const NAME: &'static str = "reviews.toml";
    const FORMAT: u32 = 1;
}

impl Reviews {
    /// Each side's percentage, unless the game's moves have changed since its review.
    pub fn best_moves(&self, record: &Record) -> Option<BySide<Option<u8>>> {
        let id = record.id?.to_string();
        let reviewed = self.games.iter().find(|reviewed| reviewed.id == id)?;
        (reviewed.moves == digest(record)).then_some(reviewed.best_moves)
    }

    fn add(&mut self, reviewed: Reviewed) {
        self.games.retain(|other| other.id != reviewed.id);
        self.games.push(reviewed);
        self.games
            .drain(..self.games.len().saturating_sub(MOST_REMEMBERED));
    }
}

fn digest(record: &Record) -> String {
    let moves = String::from_iter(record.game.moves().iter().map(Move::to_string));
    GameId::of_text(&moves).to_string()
}

/// A record from elsewhere has no id, and is not among the past games.
fn save(review: On<GameReviewed>, disk: Res<Disk>) {
    let Some(id) = review.record.id else {
        return;
    };
    let reviewed = Reviewed {
        id: id.to_string(),
        moves: digest(&review.record),
        best_moves: review.best_moves,
    };
    disk.write(move |saves| {
        saves.update(move |reviews: &mut Reviews| reviews.add(reviewed.clone()))
    });
}
