//! Runs the mover's clock. The clock is charged the real time between frames, however far apart they are.

use std::time::Duration;

use bevy::prelude::*;

use crate::game::board::BoardAnimation;
use crate::game::core::FrameSystems;
use crate::game::core::requests::{PlaySound, Say};
use crate::game::core::saving::Disk;
use crate::game::core::table::Table;
use crate::game::modes::play::{GameMenus, PLAY};
use crate::game::platform::{Awake, WindowHidden};
use crate::game::player::SavedGame;
use crate::game::ui::Menus;
use crate::record::EarlyEnd;
use crate::rules::Side;
use crate::sound::Sound;

/// The most that a kill can give back to the mover.
const SAVE_GAP: Duration = Duration::from_secs(2);
/// The last seconds tick aloud.
const COUNTDOWN: u32 = 5;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Running>()
        .add_observer(pause_when_hidden)
        .add_systems(
            Update,
            (
                // Before the input, so that a move which comes too late is not played.
                charge
                    .after(FrameSystems::Motion)
                    .before(FrameSystems::Input),
                start_or_stop.in_set(FrameSystems::Present),
            ),
        );
}

#[derive(Resource, Default)]
struct Running {
    /// The side whose clock runs, and the revision of the table for which it runs.
    clock: Option<(Side, u64)>,
    since: Duration,
    saved_at: Duration,
}

fn pause_when_hidden(
    hidden: On<WindowHidden>,
    time: Res<Time<Real>>,
    table: Res<Table>,
    game_menus: Res<GameMenus>,
    mut running: ResMut<Running>,
    mut menus: ResMut<Menus>,
) {
    if table.mode() == PLAY && table.record().on_the_clock().is_some() && !menus.is_open() {
        menus.open(game_menus.in_play);
        // A hidden page may draw this frame only when it is shown again.
        let unseen = time
            .last_update()
            .map(|now| now.saturating_duration_since(hidden.0));
        running.since = time
            .elapsed()
            .min(running.since + unseen.unwrap_or_default());
    }
}

fn charge(
    time: Res<Time<Real>>,
    running: Res<Running>,
    mut table: ResMut<Table>,
    mut sounds: MessageWriter<PlaySound>,
    mut commands: Commands,
) {
    let Some((side, _)) = running.clock.filter(|it| it.1 == table.revision()) else {
        return;
    };
    let millis = time.elapsed().as_millis() - running.since.as_millis();
    let Some(clock) = table.clock_mut(side) else {
        return;
    };
    let before = *clock;
    clock.run(millis.try_into().unwrap_or(u32::MAX));
    let now = *clock;
    if now.is_out() {
        table.edit(|record| record.end_early(EarlyEnd::OutOfTime(side)));
    } else if now.is_low() && !before.is_low() {
        sounds.write(PlaySound(Sound::Refuse));
        commands.trigger(Say(table
            .player(side)
            .phrase("spoken-time")
            .count(now.seconds())));
    } else if now.seconds() <= COUNTDOWN && now.seconds() != before.seconds() {
        let step = 4 * (COUNTDOWN - now.seconds()) as u8;
        sounds.write(PlaySound(Sound::Count { step }));
    }
}

fn start_or_stop(
    time: Res<Time<Real>>,
    table: Res<Table>,
    animation: Res<BoardAnimation>,
    menus: Res<Menus>,
    disk: Res<Disk>,
    mut running: ResMut<Running>,
    mut saved: ResMut<SavedGame>,
    mut awake: ResMut<Awake>,
) {
    let (record, now) = (table.record(), time.elapsed());
    let is_free = table.mode() == PLAY && animation.is_still() && !menus.is_open();
    let side = record.on_the_clock().filter(|_| is_free);
    let is_due = side.is_none() || now >= running.saved_at + SAVE_GAP;
    if running.clock.is_some() && is_due && table.mode() == PLAY {
        running.saved_at = now;
        saved.save(record.clone(), &disk);
    }
    (running.clock, running.since) = (side.map(|side| (side, table.revision())), now);
    if side.is_some() {
        awake.tick();
    }
}
