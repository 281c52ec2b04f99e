//! The current player's game in play and progress, as loaded and saved.

use bevy::prelude::*;

use super::progress::Progress;
use crate::game::core::saving::Disk;
use crate::record::{GameId, Record};
use crate::storage::Saves;

/// What one player has saved.
#[derive(Event)]
pub struct PlayerLoaded {
    pub progress: Progress,
    pub current: Option<Record>,
}

/// Goes on with this player's files.
pub fn load_player(saves: &mut Saves, player: &str) -> PlayerLoaded {
    saves.switch_to(player);
    let current = saves.load_current();
    if let Some(current) = &current {
        saves.adopt(current);
    }
    let progress = saves.load();
    PlayerLoaded { progress, current }
}

/// The game in play as last saved. The game outlasts whatever else is put on the board.
#[derive(Resource)]
pub struct SavedGame(pub Option<Record>);

impl SavedGame {
    pub fn save(&mut self, record: Record, disk: &Disk) {
        self.0 = Some(record.clone());
        disk.write(move |saves| saves.save_current(&record));
    }

    pub fn is_unfinished(&self) -> bool {
        self.0.as_ref().is_some_and(Record::is_unfinished)
    }

    pub fn id(&self) -> Option<GameId> {
        self.0.as_ref()?.id
    }
}
