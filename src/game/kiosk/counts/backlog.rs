//! Counts on their way to the ledger. While the disk is full they are added up here, since
//! [`Saves`] would hold a change for each.

use bevy::prelude::*;

use super::Days;
use crate::game::kiosk::ledger::Ledger;
use crate::storage::{Document, Saves};

#[derive(Default)]
pub struct Backlog {
    /// What `Saves` has been given, and has yet to write.
    held: Changes,
    waiting: Changes,
}

#[derive(Clone, Default)]
struct Changes {
    added: Days,
    /// The languages that visits were counted under and have since left.
    left: Days,
}

impl Changes {
    fn apply(&self, days: &mut Days) {
        days.add(&self.added);
        days.remove_languages(&self.left);
    }
}

impl Backlog {
    pub fn add(&mut self, days: &Days) {
        self.waiting.added.add(days);
    }

    pub fn remove_languages(&mut self, days: &Days) {
        self.waiting.left.add(days);
    }

    pub fn write(&mut self, saves: &mut Saves) {
        saves.retry();
        while saves.is_all_saved() {
            self.held = std::mem::take(&mut self.waiting);
            if self.held.added.0.is_empty() {
                break;
            }
            let changes = self.held.clone();
            saves.update(move |ledger: &mut Ledger| changes.apply(&mut ledger.days));
        }
        for notice in saves.take_notices() {
            warn!("{}: {notice:?}", Ledger::NAME);
        }
    }

    /// Everything counted, written or not.
    pub fn all_days(&mut self, saves: &mut Saves) -> Days {
        self.write(saves);
        let mut days = saves.load::<Ledger>().days;
        self.held.apply(&mut days);
        self.waiting.apply(&mut days);
        days
    }
}
