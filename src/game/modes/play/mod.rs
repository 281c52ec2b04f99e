//! The game in play: people's moves, undo and redo, and keeping it safe.

#[path = "../../ai_opponent/mod.rs"]
mod opponent;
mod outcome;
#[path = "../../core/setup.rs"]
mod setup;

use bevy::prelude::*;

pub use opponent::Computer;
pub use setup::{Opponent, Setup, Starter};

use super::FrameSystems;
use super::hud::Notes;
use super::input::Intent;
use super::menus::Menus;
use super::saving::Disk;
use super::seeds::{Seed, Stream};
use super::settings::{Settings, set};
use super::table::{Activity, Change, Player, Table, during, title_of};
use super::words::Words;
use crate::ai::Level;
use crate::record::{Record, Series};
use crate::rules::{Game, IllegalMove, Side};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((opponent::plugin, outcome::plugin))
        .add_systems(
            Update,
            (
                answer_intents.in_set(FrameSystems::Act),
                save.in_set(FrameSystems::Follow),
            )
                .run_if(during(Activity::Play)),
        );
}

/// The game in play as last saved. It outlasts whatever else is put on the board.
#[derive(Resource)]
pub struct SavedGame(pub Option<Record>);

impl SavedGame {
    /// There is a move, or a match's second game, still to play.
    pub fn is_unfinished(&self) -> bool {
        self.0
            .as_ref()
            .is_some_and(|record| !record.game.is_over() || record.series == Some(Series::First))
    }
}

/// Starts a game against `opponent`, and otherwise as last set up.
pub fn begin_against(world: &mut World, opponent: Opponent) {
    set(|s| &mut s.setup.opponent)(world, opponent);
    begin_as_set_up(world);
}

/// Starts a game as last set up.
pub fn begin_as_set_up(world: &mut World) {
    let toss = world
        .resource::<Seed>()
        .nth(Stream::CoinToss, world.resource::<Table>().deals());
    let record = world
        .resource::<Settings>()
        .setup
        .record(toss.is_multiple_of(2));
    if let Some(first) = record
        .game
        .turn()
        .filter(|_| world.resource::<Settings>().setup.starter == Starter::Toss)
    {
        world.resource_mut::<Notes>().opening =
            Some(Player::new(&record, first).phrase("note-toss"));
    }
    begin(world, record);
}

/// Makes `record` the game in play. The one that it replaces joins the past games, if it is not there yet.
pub fn begin(world: &mut World, mut record: Record) {
    let replaced = world.resource_mut::<SavedGame>().0.take();
    if let Some(old) = replaced.filter(|old| old.game.ply() > 0) {
        world
            .resource::<Disk>()
            .write(move |saves| saves.archive(&old));
    }
    record.date = Some(jiff::Zoned::now().date());
    name_computers(&mut record, world.resource());
    world.insert_resource(outcome::Outcome::of(&record.game));
    put_on_table(world, record);
}

pub fn resume(world: &mut World) {
    if let Some(record) = world.resource::<SavedGame>().0.clone() {
        world.resource_mut::<outcome::Outcome>().shown = false;
        put_on_table(world, record);
    }
}

fn put_on_table(world: &mut World, record: Record) {
    world.resource_mut::<Menus>().close_all();
    world.resource_mut::<Table>().deal(Activity::Play, record);
}

/// The same players and rules, with the other side starting: a match's second game if one is due.
pub fn rematch(world: &mut World) {
    let last = world.resource::<Table>().record();
    let first = last.game.start().turn().map_or(Side::South, Side::other);
    let record = Record {
        names: last.names.clone(),
        levels: last.levels,
        touch_move: last.touch_move,
        series: last.series.map(|series| match series {
            Series::First => Series::Second {
                earlier: last.game.position().stores(),
            },
            Series::Second { .. } => Series::First,
        }),
        ..Record::new(Game::new(last.game.rules(), first))
    };
    begin(world, record);
}

/// Changes the level of the computer's sides in the game on the table.
pub fn set_level(world: &mut World, level: Level) {
    set(|s| &mut s.setup.level)(world, level);
    world.resource_scope(|world, mut table: Mut<Table>| {
        table.edit(|record| {
            for side in Side::BOTH {
                record.levels[side] = record.levels[side].map(|_| level.number());
            }
            name_computers(record, world.resource());
        });
    });
}

/// So that the record says who played when another program opens it.
fn name_computers(record: &mut Record, words: &Words) {
    for side in Side::BOTH {
        if let Some(level) = Player::new(record, side).level() {
            record.names[side] = words.say(&title_of(level));
        }
    }
}

/// Where undo goes: the last position in which a person was to move.
pub fn undo_target(record: &Record) -> Option<usize> {
    (0..record.game.ply())
        .rev()
        .find(|&ply| is_stop(record, ply))
        .filter(|_| !record.touch_move)
}

pub fn redo_target(record: &Record) -> Option<usize> {
    let end = record.game.line().len();
    (record.game.ply() + 1..=end).find(|&ply| ply == end || is_stop(record, ply))
}

fn is_stop(record: &Record, ply: usize) -> bool {
    let mover = Player::new(record, record.game.line()[ply].side);
    mover.is_person() || !mover.other().is_person()
}

fn answer_intents(
    mut intents: MessageReader<Intent>,
    mut table: ResMut<Table>,
    mut menus: ResMut<Menus>,
) {
    for intent in intents.read() {
        match *intent {
            Intent::Pick(bowl) => match table.mover().filter(|mover| !mover.is_person()) {
                Some(Player { side, .. }) => table.refuse(bowl, Some(IllegalMove::WrongSide(side))),
                None => _ = table.pick(bowl),
            },
            Intent::Undo => {
                if let Some(ply) = undo_target(table.record()) {
                    menus.close_all();
                    table.edit(|record| record.undo_used = true);
                    table.seek(ply);
                }
            }
            Intent::Redo => {
                if let Some(ply) = redo_target(table.record()) {
                    table.seek(ply);
                }
            }
            _ => {}
        }
    }
}

fn save(
    mut changes: MessageReader<Change>,
    table: Res<Table>,
    disk: Res<Disk>,
    mut saved: ResMut<SavedGame>,
) {
    if changes.read().count() > 0 {
        let record = table.record().clone();
        saved.0 = Some(record.clone());
        disk.write(move |saves| saves.save_current(&record));
    }
}
