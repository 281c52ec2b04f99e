//! What a game allows and shows, according to its source.

use bevy::prelude::*;

use super::result::RESULT;
use crate::game::core::localization::Phrase;
use crate::game::core::table::{Player, winner};
use crate::game::ui::{Button, Menu, Ui};
use crate::record::{Record, SourceKind};

#[derive(Clone, Copy)]
pub struct Policy {
    /// The result goes into the player's results and head-to-head scores.
    pub counts: bool,
    /// Others depend on the result. Undo needs the other person's consent, the computer never gives
    /// it, and a player who wants to stop must resign.
    pub is_binding: bool,
    pub may_change_level: bool,
    /// Whether the pits may show their counts and previews.
    pub shows_counts: fn(&Record) -> bool,
    /// A game of this source to start in place of the one that the settings describe.
    pub propose: fn(&World, &Proposal) -> Option<Record>,
    /// Adjusts the rematch of the finished game, which is the first record.
    pub rematch: fn(&World, &Record, Record) -> Record,
    /// What the line under the board says about the game.
    pub caption: fn(&Record) -> Vec<Phrase>,
    /// A sentence to show above the board.
    pub note: fn(&Ui) -> Option<Phrase>,
    /// The pause menu's buttons in place of New game.
    pub ways_out: for<'a> fn(&'a Ui<'a>) -> Vec<Button<'a>>,
    /// What the game was part of, for the list of past games.
    pub occasion: fn(&World, &Record) -> Option<Phrase>,
    /// Whether the end is one to celebrate or to regret. `None` is neither.
    pub is_success: fn(&World, &Record) -> Option<bool>,
    pub result: Menu,
}

/// The game that the settings describe, which is about to start.
pub struct Proposal {
    pub record: Record,
    /// The player asked for any game against the computer, and did not set one up.
    pub is_quick_start: bool,
}

impl Policy {
    /// The policy of a casual game, and of any source that has none of its own.
    pub const USUAL: Self = Self {
        counts: true,
        is_binding: false,
        may_change_level: true,
        shows_counts: |_| true,
        propose: |_, _| None,
        rematch: |_, _, next| next,
        caption: |_| Vec::new(),
        note: |_| None,
        ways_out: |_| Vec::new(),
        occasion: |_, _| None,
        is_success: |_, record| winner(record).map(|winner| !winner.other().is_you()),
        result: RESULT,
    };

    /// Undo needs the other player's consent, and there is no redo.
    pub fn is_contest(&self, record: &Record) -> bool {
        self.is_binding || record.is_contest()
    }

    /// The ply that undo goes back to: the last at which a person was to move.
    pub fn undo_target(&self, record: &Record) -> Option<usize> {
        let has_nobody_to_ask = record.is_over() || !record.is_between_people();
        if record.touch_move || self.is_binding && has_nobody_to_ask {
            return None;
        }
        (0..record.game.ply())
            .rev()
            .find(|&ply| is_stop(record, ply))
    }

    pub fn redo_target(&self, record: &Record) -> Option<usize> {
        // In a contest, redo would play the other side's move for them.
        if self.is_contest(record) {
            return None;
        }
        let end = record.game.line().len();
        (record.game.ply() + 1..=end).find(|&ply| ply == end || is_stop(record, ply))
    }
}

/// Undo and redo pass over the computer's moves, unless it plays both sides.
fn is_stop(record: &Record, ply: usize) -> bool {
    let mover = Player::new(record, record.game.line()[ply].side);
    mover.is_person() || !mover.other().is_person()
}

#[derive(Resource, Default)]
pub struct Policies(Vec<(SourceKind, Policy)>);

pub fn register_policy(app: &mut App, source: SourceKind, policy: Policy) {
    app.world_mut()
        .resource_mut::<Policies>()
        .0
        .push((source, policy));
}

impl Policies {
    pub fn of(&self, record: &Record) -> &Policy {
        let found = self
            .0
            .iter()
            .find(|(source, _)| *source == record.source.kind());
        found.map_or(&Policy::USUAL, |(_, policy)| policy)
    }

    /// The game to start: the first that a source proposes, or else the usual one.
    pub fn choose_game(&self, world: &World, usual: Proposal) -> Record {
        let proposed = self
            .0
            .iter()
            .find_map(|(_, policy)| (policy.propose)(world, &usual));
        proposed.unwrap_or(usual.record)
    }
}
