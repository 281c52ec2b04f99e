//! A game's life cycle: what its source allows, the events of its start and end, and its result screen.
//!
//! The modes register a [`Policy`] for each source that they own, and observe the two events.

mod policy;
pub mod result;

use std::sync::Arc;

use bevy::ecs::component::Mutable;
use bevy::prelude::*;
pub use policy::{Policies, Policy, Proposal, register_policy};

use crate::ai::Level;
use crate::game::core::rng::{RngSeed, Stream};
use crate::game::core::saving::Disk;
use crate::game::core::table::Table;
use crate::game::player::head_to_head::HeadToHead;
use crate::game::player::progress::Progress;
use crate::record::Record;
use crate::storage::Document;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Policies>().add_plugins(result::plugin);
    count_results(
        app,
        |game| game.counts_against.is_some(),
        Progress::count_result,
    );
    count_results(app, Record::is_between_people, HeadToHead::count);
}

/// A new game has been put in play.
#[derive(Event)]
pub struct GameStarted(pub Arc<Record>);

/// A game has ended. This is the only way in which anything learns of a result.
///
/// The event comes again when a finished game is loaded or shown, in case the program was killed
/// before the result was counted. Observers must therefore count each id once.
#[derive(Event)]
pub struct GameFinished(pub Arc<Record>);

/// Starts a game with the same players and rules, and the other side first. In a match, that is its
/// next game.
#[derive(Event, Clone)]
pub struct Rematch {
    /// The computer's level, if it is to change.
    pub level: Option<Level>,
}

/// The random number that tosses the coin and picks the start for the next game.
pub fn luck(world: &World) -> u64 {
    let games = world.resource::<Table>().games_started();
    world.resource::<RngSeed>().nth(Stream::CoinToss, games)
}

/// Has `count` take in every finished game that `applies` and whose policy lets it count, both in the
/// resource and in its file.
pub fn count_results<D>(app: &mut App, applies: fn(&Record) -> bool, count: fn(&mut D, &Record))
where
    D: Document + Resource<Mutability = Mutable>,
{
    app.add_observer(
        move |finished: On<GameFinished>,
              policies: Res<Policies>,
              disk: Res<Disk>,
              mut document: ResMut<D>| {
            let record = Record::clone(&finished.0);
            if policies.of(&record).counts && applies(&record) {
                count(&mut document, &record);
                disk.write(move |saves| saves.count(record, count));
            }
        },
    );
}
