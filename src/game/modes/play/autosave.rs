//! Saves the game in play, and follows what another copy of the program does with it.

use std::time::Duration;

use bevy::prelude::*;

use super::hints::HINT_LINE;
use super::two_players::asking::QUESTION;
use super::{PLAY, RESULT};
use crate::game::board::BoardAnimation;
use crate::game::core::requests::Toast;
use crate::game::core::saving::Disk;
use crate::game::core::table::{Change, Player, Table};
use crate::game::core::{FrameSystems, during};
use crate::game::menus::TITLE;
use crate::game::player::SavedGame;
use crate::game::player::progress::Progress;
use crate::game::ui::Menus;
use crate::record::Record;
use crate::storage::ExternalChange;

/// The least time between two looks at the files. A game that draws no frames takes none.
const LOOK_GAP: Duration = Duration::from_secs(2);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(follow)
        .add_systems(
            Update,
            note_time.in_set(FrameSystems::Act).run_if(during(PLAY)),
        )
        .add_systems(
            Update,
            (save.run_if(during(PLAY)), look)
                .chain()
                .in_set(FrameSystems::Follow),
        );
}

/// What the files hold that this copy does not.
#[derive(Event)]
struct Found {
    /// [`Disk::writes`] at the time.
    writes: u64,
    game: Option<ExternalChange>,
    progress: Option<Progress>,
}

/// A game that has yet to have a move of its own begins now.
fn note_time(mut table: ResMut<Table>) {
    let record = table.record();
    if record.time.is_none() && record.game.line().len() == record.played_from.unwrap_or(0) {
        table.edit(Record::begin_now);
    }
}

fn save(
    mut changes: MessageReader<Change>,
    table: Res<Table>,
    disk: Res<Disk>,
    mut saved: ResMut<SavedGame>,
    mut progress: ResMut<Progress>,
) {
    // What was only taken over from another copy must not displace the game that it has begun since.
    let is_own = |change: &&Change| {
        matches!(change, Change::Started(_)) || saved.0.as_ref() != Some(table.record())
    };
    if changes.read().filter(is_own).count() > 0 {
        // The files count it for themselves, but may be slow or full.
        progress.count(table.record());
        saved.save(table.record().clone(), &disk);
    }
}

fn look(
    time: Res<Time<Real>>,
    disk: Res<Disk>,
    table: Res<Table>,
    animation: Res<BoardAnimation>,
    saved: Res<SavedGame>,
    progress: Res<Progress>,
    mut last: Local<Duration>,
) {
    let is_due = animation.is_still() && time.elapsed() >= *last + LOOK_GAP;
    if !is_due && !saved.is_changed() {
        return;
    }
    *last = time.elapsed();
    let (writes, ours) = (disk.writes(), is_due.then(|| progress.clone()));
    // A title with nothing of its own to continue offers the other copy's game.
    let (is_idle, our_id) = (table.mode() == TITLE && !saved.is_unfinished(), saved.id());
    disk.fetch(move |saves| {
        saves.retry();
        let others = is_idle.then(|| saves.load_current()).flatten();
        let others =
            others.filter(|it| it.id != our_id && it.is_unfinished() && saves.is_all_saved());
        let game = saves
            .external_change()
            .or(others.map(ExternalChange::Newer));
        let ours = ours.filter(|_| saves.is_all_saved());
        let progress = ours.and_then(|ours| saves.stored().filter(|stored| *stored != ours));
        (game.is_some() || progress.is_some()).then_some(Found {
            writes,
            game,
            progress,
        })
    });
}

fn follow(
    found: On<Found>,
    mut commands: Commands,
    disk: Res<Disk>,
    mut table: ResMut<Table>,
    mut saved: ResMut<SavedGame>,
    mut menus: ResMut<Menus>,
    mut progress: ResMut<Progress>,
) {
    // A hint puts back the game as it was, so the news waits for the next look.
    if found.writes != disk.writes() || table.has_unpublished_changes() || table.mode() == HINT_LINE
    {
        return;
    }
    if let Some(stored) = &found.progress {
        progress.clone_from(stored);
    }
    let playing = table.mode() == PLAY;
    let (record, notice) = match &found.game {
        None => return,
        // Both copies would play the computer's move.
        Some(ExternalChange::Newer(record)) if playing && awaits_computer(record) => return,
        Some(ExternalChange::Newer(record) | ExternalChange::Overtaken(record)) => {
            (record.clone(), "notice-followed")
        }
        Some(ExternalChange::Forked(record)) => (record.clone(), "notice-forked"),
    };
    saved.0 = Some(record.clone());
    let adopted = record.clone();
    disk.write(move |saves| saves.adopt(&adopted));
    if !playing {
        return;
    }
    let has_moved = record.game != *table.game();
    if has_moved || record.id != table.record().id {
        commands.trigger(Toast(notice.into()));
    }
    // A question was about the game as it stood.
    let is_outdated = menus.holds(QUESTION) && has_moved;
    if is_outdated || !record.is_over() && menus.holds(RESULT) {
        menus.close_all();
    }
    if !has_moved {
        return table.edit(|shown| *shown = record);
    }
    table.replace_game(PLAY, record);
}

fn awaits_computer(record: &Record) -> bool {
    record
        .game
        .turn()
        .is_some_and(|side| !Player::new(record, side).is_person())
}
