//! Every way of putting a game in play.

use bevy::prelude::*;

use super::PLAY;
use super::new_game::NEW_GAME;
use super::outcome::Outcome;
use crate::ai::Level;
use crate::art::Icon;
use crate::game::core::localization::Localization;
use crate::game::core::requests::StartGame;
use crate::game::core::rng::{RngSeed, Stream};
use crate::game::core::saving::{Disk, SavedGame};
use crate::game::core::settings::{Settings, set};
use crate::game::core::setup::{Opponent, Starter};
use crate::game::core::table::{Player, Table, title_of};
use crate::game::hud::Notes;
use crate::game::menus::{Slot, add_to_title};
use crate::game::ui::{Menus, OpenMenu};
use crate::record::{Record, Series};
use crate::rules::{Game, Side};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start)
        .add_observer(resume)
        .add_observer(rematch)
        .add_observer(set_level);
    add_to_title(app, Slot::Main, |ui| {
        let resume = ui
            .button("continue", ContinueGame)
            .icon(Icon::Redo)
            .main(true);
        ui.get::<SavedGame>().is_unfinished().then_some(resume)
    });
    add_to_title(app, Slot::Main, |ui| {
        let play = ui.button("play", StartGame::Against(Opponent::Computer));
        Some(
            play.icon(Icon::Play)
                .main(!ui.get::<SavedGame>().is_unfinished()),
        )
    });
    add_to_title(app, Slot::Second, |ui| {
        Some(
            ui.button("two-players", StartGame::Against(Opponent::Local))
                .icon(Icon::Friends),
        )
    });
    add_to_title(app, Slot::Second, |ui| {
        Some(ui.button("new-game", OpenMenu(NEW_GAME)).icon(Icon::Plus))
    });
}

/// Brings back the saved game.
#[derive(Event, Clone)]
pub struct ContinueGame;

/// The same players and rules, with the other side starting: a match's second game if one is due.
#[derive(Event, Clone)]
pub struct Rematch {
    /// In place of the computer's level.
    pub level: Option<Level>,
}

/// Changes the level of the computer's sides in the game on the table.
#[derive(Event, Clone)]
pub struct SetLevel(pub Level);

/// The game that is replaced joins the past games, if it is not there yet.
fn start(
    start: On<StartGame>,
    mut commands: Commands,
    settings: Res<Settings>,
    seed: Res<RngSeed>,
    disk: Res<Disk>,
    localization: Res<Localization>,
    mut saved: ResMut<SavedGame>,
    mut notes: ResMut<Notes>,
    mut menus: ResMut<Menus>,
    mut table: ResMut<Table>,
) {
    let mut record = match &*start {
        StartGame::Against(opponent) => {
            commands.trigger(set(|s| &mut s.setup.opponent)(*opponent));
            return commands.trigger(StartGame::AsSetUp);
        }
        StartGame::AsSetUp => {
            let toss = seed.nth(Stream::CoinToss, table.deals());
            let record = settings.setup.record(toss.is_multiple_of(2));
            let tossed = record
                .game
                .turn()
                .filter(|_| settings.setup.starter == Starter::Toss);
            notes.opening = tossed.map(|first| Player::new(&record, first).phrase("note-toss"));
            record
        }
        StartGame::Given(record) => (**record).clone(),
    };
    if let Some(old) = saved.0.take().filter(|old| old.game.ply() > 0) {
        disk.write(move |saves| saves.archive(&old));
    }
    record.date = Some(jiff::Zoned::now().date());
    name_computers(&mut record, &localization);
    commands.insert_resource(Outcome::of(&record.game));
    menus.close_all();
    table.deal(PLAY, record);
}

fn resume(
    _: On<ContinueGame>,
    saved: Res<SavedGame>,
    mut outcome: ResMut<Outcome>,
    mut menus: ResMut<Menus>,
    mut table: ResMut<Table>,
) {
    if let Some(record) = saved.0.clone() {
        outcome.shown = false;
        menus.close_all();
        table.deal(PLAY, record);
    }
}

fn rematch(rematch: On<Rematch>, table: Res<Table>, mut commands: Commands) {
    let last = table.record();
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
    commands.trigger(StartGame::Given(record.into()));
    if let Some(level) = rematch.level {
        commands.trigger(SetLevel(level));
    }
}

fn set_level(
    wanted: On<SetLevel>,
    localization: Res<Localization>,
    mut table: ResMut<Table>,
    mut commands: Commands,
) {
    let level = wanted.0;
    commands.trigger(set(|s| &mut s.setup.level)(level));
    table.edit(|record| {
        for side in Side::BOTH {
            record.levels[side] = record.levels[side].map(|_| level.number());
        }
        name_computers(record, &localization);
    });
}

/// So that the record says who played when another program opens it.
fn name_computers(record: &mut Record, localization: &Localization) {
    for side in Side::BOTH {
        if let Some(level) = Player::new(record, side).level() {
            record.names[side] = localization.say(&title_of(level));
        }
    }
}
