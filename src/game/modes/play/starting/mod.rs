//! The one way into play. Whatever it replaces is kept among the past games, by
//! [`Saves::save_current`](crate::storage::Saves::save_current).

pub(super) mod first_game;
mod unknown_game;

use bevy::prelude::*;

use super::PLAY;
use super::new_game::{NEW_GAME, set_up};
use super::outcome::ResultShown;
use super::two_players::running_score;
use crate::art::Icon;
use crate::coach::journey::JourneyStage;
use crate::game::core::Allowed;
use crate::game::core::localization::{Localization, Phrase};
use crate::game::core::requests::{ContinueGame, StartGame};
use crate::game::core::rng::{RngSeed, Stream};
use crate::game::core::saving::Disk;
use crate::game::core::settings::{Settings, set};
use crate::game::core::table::{Player, Table, score_line, title_of};
use crate::game::explaining::aim_of;
use crate::game::hud::Notes;
use crate::game::menus::{Slot, add_bookmark, add_to_title};
use crate::game::player::SavedGame;
use crate::game::player::head_to_head::HeadToHead;
use crate::game::player::people::People;
use crate::game::player::progress::Progress;
use crate::game::ui::{BODY, Button, Element, Menu, Menus, OpenMenu, Ui, row};
use crate::record::{GameId, Record};
use crate::rules::Side;
use crate::setup::{Opponent, Starter, adapted, assign_identities};

const REPLACE: Menu = Menu::new("replace", question);

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((super::new_game::plugin, unknown_game::plugin))
        .add_observer(ask_first)
        .add_observer(begin)
        .add_observer(resume);
    add_bookmark(app, "play", bookmark, reopen);
    add_to_title(app, Slot::Main, |ui| Some(main_button(ui).icon(Icon::Play)));
    add_to_title(app, Slot::Second, |ui| {
        Some(
            ui.button("two-players", StartGame::Against(Opponent::Local))
                .icon(Icon::Friends),
        )
    });
    add_to_title(app, Slot::Second, |ui| {
        let label = if ui.get::<SavedGame>().is_unfinished() {
            "new-game"
        } else {
            "other-games"
        };
        Some(
            ui.button(label, OpenMenu(NEW_GAME))
                .id("new-game")
                .icon(Icon::Plus),
        )
    });
}

/// It says which game it will bring.
fn main_button<'a>(ui: &'a Ui) -> Button<'a> {
    let (setup, progress, saved) = (
        &ui.settings.setup,
        ui.get::<Progress>(),
        ui.get::<SavedGame>(),
    );
    if let Some(record) = saved.0.as_ref().filter(|it| it.is_unfinished()) {
        return ui
            .button("continue", ContinueGame)
            .caption(score_line(record));
    }
    let level = match setup.adapts {
        _ if first_game::is_due(setup, progress, saved) => first_game::OPPONENT,
        true => progress.adaptive.adaptive_level(setup.game).level(),
        false => setup.level,
    };
    let game = Phrase::new("game-against").with("game", Phrase::of("game", setup.game));
    (ui.button("play", StartGame::Against(Opponent::Computer)))
        .caption(game.with("name", title_of(level)))
}

/// Starts at once, as flags and links do.
#[derive(Event, Clone)]
pub struct Begin(pub StartGame);

/// What waits for the answer to [`REPLACE`].
#[derive(Resource)]
struct Asked(StartGame);

fn ask_first(
    start: On<StartGame>,
    saved: Res<SavedGame>,
    allowed: Res<Allowed>,
    settings: Res<Settings>,
    progress: Res<Progress>,
    mut commands: Commands,
) {
    let wanted = match &*start {
        StartGame::Given(record) => record.id,
        StartGame::Stored(record) => record.id,
        StartGame::AsSetUp | StartGame::Against(_) => None,
    };
    let is_own_sequel = wanted.is_some() && wanted == saved.id().map(GameId::sequel);
    if wanted.is_some() && wanted == saved.id() {
        commands.trigger(ContinueGame);
    } else if matches!(*start, StartGame::AsSetUp)
        && settings.setup.opponent != Opponent::Watch
        && unknown_game::is_unknown(settings.setup.game, &progress, &saved)
    {
        commands.trigger(OpenMenu(unknown_game::OFFER));
    } else if allowed.saving && !is_own_sequel && saved.0.as_ref().is_some_and(is_under_way) {
        commands.insert_resource(Asked(start.clone()));
        commands.trigger(OpenMenu(REPLACE));
    } else {
        commands.trigger(Begin(start.clone()));
    }
}

/// A person has moved in it, or in its match's first game, and there is more to play.
fn is_under_way(record: &Record) -> bool {
    let has_person = Side::BOTH
        .into_iter()
        .any(|side| Player::new(record, side).is_person());

    record.is_unfinished()
        && (record.has_persons_move() || has_person && record.is_later_in_match())
}

fn question(ui: &Ui, _: usize) -> Element {
    let room = vec2(ui.card_room().x - 24.0, 96.0);
    let standing = ui
        .get::<SavedGame>()
        .0
        .as_ref()
        .map_or(Phrase::verbatim(""), score_line);
    let promise = Phrase::new("replace-kept").with("standing", standing);
    let buttons = [
        ui.button("replace-no", ContinueGame).icon(Icon::Redo),
        ui.button("replace-yes", Begin(ui.get::<Asked>().0.clone()))
            .icon(Icon::Play)
            .main(true),
    ];
    ui.card("replace-game", Vec::new())
        .child(
            row()
                .size(room)
                .child(ui.text(promise, BODY, ui.color(|p| p.on_panel), room)),
        )
        .child(ui.cells(buttons.map(|button| button.wide(ui.cell_width()))))
}

fn begin(
    begin: On<Begin>,
    mut commands: Commands,
    settings: Res<Settings>,
    seed: Res<RngSeed>,
    disk: Res<Disk>,
    localization: Res<Localization>,
    mut saved: ResMut<SavedGame>,
    mut notes: ResMut<Notes>,
    table: Res<Table>,
    progress: Res<Progress>,
    people: Res<People>,
    allowed: Res<Allowed>,
    head_to_head: Res<HeadToHead>,
) {
    let mut record = match &begin.0 {
        StartGame::Against(Opponent::Computer)
            if allowed.settings && first_game::is_due(&settings.setup, &progress, &saved) =>
        {
            commands.trigger(set_up(|setup| {
                (setup.opponent, setup.level) = (Opponent::Computer, first_game::OPPONENT)
            }));
            notes.opening = Some(Phrase::new("note-head-start").count(first_game::HEAD_START));
            first_game::record()
        }
        StartGame::Against(opponent) => {
            commands.trigger(set(|s| &mut s.setup.opponent)(*opponent));
            return commands.trigger(Begin(StartGame::AsSetUp));
        }
        StartGame::AsSetUp => {
            let toss = seed.nth(Stream::CoinToss, table.games_started());
            let mut record = people.new_game(&settings.setup, toss);
            if settings.setup.is_adapting() {
                record = adapted(
                    record,
                    progress.adaptive.adaptive_level(settings.setup.game),
                    toss,
                );
            }
            let tossed = record
                .game
                .turn()
                .filter(|_| settings.setup.starter == Starter::Toss);
            notes.opening = tossed.map(|first| Player::new(&record, first).phrase("note-toss"));
            record
        }
        StartGame::Given(record) => (**record).clone(),
        StartGame::Stored(record) => {
            let record = record.clone();
            saved.0 = Some((*record).clone());
            disk.write(move |saves| saves.adopt(&record));
            return commands.trigger(ContinueGame);
        }
    };
    record.id.get_or_insert_with(GameId::random);
    if let Some(side) = record.challenger().filter(|_| allowed.saving) {
        record.names[side] = people.current().name.trim().to_owned();
    }
    assign_identities(&mut record);
    notes.opening = (notes.opening.take())
        .or_else(|| terms_of(&record))
        .or_else(|| running_score(&head_to_head, &record));
    record.counts_against = record.fairly_challenged();
    record.date = Some(jiff::Zoned::now().date());
    name_computers(&mut record, &localization);
    saved.0 = Some(record);
    commands.trigger(ContinueGame);
}

/// What a player should know before their first move.
fn terms_of(record: &Record) -> Option<Phrase> {
    if let Some((_, challenge)) = JourneyStage::of(record) {
        return Some(aim_of(challenge));
    }
    let favoured = Player::new(record, Side::BOTH[usize::from(record.handicap < 0)]);
    let stones = record.handicap.unsigned_abs();
    (stones > 0).then(|| favoured.phrase("note-handicap").count(stones))
}

fn resume(
    _: On<ContinueGame>,
    saved: Res<SavedGame>,
    mut shown: ResMut<ResultShown>,
    mut menus: ResMut<Menus>,
    mut table: ResMut<Table>,
) {
    if let Some(record) = saved.0.clone() {
        shown.0 = false;
        menus.close_all();
        table.start_game(PLAY, record);
    }
}

/// So that the record says who played when another program opens it.
pub fn name_computers(record: &mut Record, localization: &Localization) {
    for side in Side::BOTH {
        if let Some(level) = Player::new(record, side).level() {
            record.names[side] = localization.say(&title_of(level));
        }
    }
}

fn bookmark(world: &World) -> Option<String> {
    let table = world.resource::<Table>();
    table
        .record()
        .id
        .filter(|_| table.mode() == PLAY)
        .map(|id| id.to_string())
}

/// Another tab may have put another game in play since.
fn reopen(place: &str, world: &mut World) {
    let id = place.parse().ok();
    if id == world.resource::<SavedGame>().id() {
        return world.trigger(ContinueGame);
    }
    world.resource::<Disk>().fetch(move |saves| {
        let mut games = saves.past_games(usize::MAX).into_iter();
        let record = games.find(|record| record.id == id)?;
        Some(Begin(StartGame::Stored(record.into())))
    });
}
