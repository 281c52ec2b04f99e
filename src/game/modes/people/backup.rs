//! The Saved data page: one backup of the whole device, and making room when storage is full.

use std::sync::Arc;

use bevy::prelude::*;

use super::exporting::export_of;
use crate::art::Icon;
use crate::game::core::localization::Phrase;
use crate::game::core::requests::Toast;
use crate::game::core::saving::{Disk, RefreshDocuments};
use crate::game::core::settings::{Settings, set};
use crate::game::menus::{ShowHome, Slot, add_entry, add_route};
use crate::game::platform::{CanInstall, ChooseFile, Install, StorageAtRisk};
use crate::game::player::people::People;
use crate::game::player::progress::Progress;
use crate::game::player::{PlayerLoaded, SavedGame, load_player};
use crate::game::ui::{Back, COLUMN, Element, Menu, OpenMenu, Ui};
use crate::record::{Record, Source};
use crate::storage::{Backup, Saves};

pub const SAVED_DATA: Menu = Menu::page("saved-data", view).taking_files();
const RESTORE: Menu = Menu::dialog("restore", |ui, _| {
    ui.warning("restore-warning", ui.button("answer-yes", Restore))
});
const MAKE_ROOM: Menu = Menu::dialog("make-room", |ui, _| {
    ui.warning(
        Phrase::new("make-room-warning").count(GAMES_KEPT),
        ui.button("answer-yes", MakeRoom),
    )
});

/// Making room keeps this many of each player's past games.
const GAMES_KEPT: usize = 100;

pub(super) fn plugin(app: &mut App) {
    add_entry(app, Slot::Offer, |ui| {
        let is_due = ui.get::<StorageAtRisk>().0
            && ui.get::<Progress>().has_results()
            && !ui.settings.backup_offered;
        is_due.then(|| {
            ui.button("keep-saves", AcceptOffer)
                .icon(Icon::Export)
                .pill()
        })
    });
    add_entry(app, Slot::Settings, |ui| {
        Some(
            ui.button("saved-data", OpenMenu(SAVED_DATA))
                .icon(Icon::Export)
                .pill(),
        )
    });
    add_route(app, SAVED_DATA);
    app.add_observer(accept_offer)
        .add_observer(back_up)
        .add_observer(ask_to_restore)
        .add_observer(restore)
        .add_observer(reload)
        .add_observer(make_room);
}

#[derive(Event, Clone)]
struct AcceptOffer;

#[derive(Event, Clone)]
struct BackUp;

/// The player has chosen this backup. It stays as a resource while they are asked about it.
#[derive(Event, Resource, Clone)]
pub struct BackupRead(pub Arc<Backup>);

#[derive(Event, Clone)]
struct Restore;

#[derive(Event)]
struct Restored {
    settings: Settings,
    people: People,
    player: Option<PlayerLoaded>,
}

#[derive(Event, Clone)]
struct MakeRoom;

fn view(ui: &Ui, _: usize) -> Element {
    let words = if ui.get::<StorageAtRisk>().0 {
        "saves-at-risk"
    } else {
        "saves-are-here"
    };
    let buttons = [
        ui.button("back-up", BackUp).icon(Icon::Export).main(true),
        ui.button("restore", ChooseFile).icon(Icon::Folder),
        ui.button("make-room", OpenMenu(MAKE_ROOM))
            .icon(Icon::Trash),
    ];
    let install = ui
        .get::<CanInstall>()
        .0
        .then(|| ui.button("install", Install).icon(Icon::Plus));
    let buttons = buttons.into_iter().chain(install);
    let page = ui.page("saved-data").width(COLUMN);
    page.children([ui.empty_state(Icon::Folder, words), ui.fields(buttons)])
        .build()
}

fn accept_offer(_: On<AcceptOffer>, mut commands: Commands) {
    commands.trigger(set(|s| &mut s.backup_offered)(true));
    commands.trigger(OpenMenu(SAVED_DATA));
}

/// Another window may have added players.
fn everyone(saves: &mut Saves) -> Vec<String> {
    saves.load::<People>().ids()
}

fn back_up(_: On<BackUp>, disk: Res<Disk>) {
    let toast = disk.toaster();
    disk.fetch(move |saves| {
        let players = everyone(saves);
        let failure = |error: &std::io::Error| {
            toast(Phrase::new("export-failed").with("reason", error.to_string()))
        };
        let backup = saves.back_up(&players).inspect_err(failure).ok()?;
        if !saves.is_all_saved() {
            toast("backup-behind".into());
        }
        export_of(
            &backup,
            &format!("Mancala-backup-{}", jiff::Zoned::now().date()),
            toast,
        )
    });
}

fn ask_to_restore(read: On<BackupRead>, mut commands: Commands) {
    commands.insert_resource(read.clone());
    commands.trigger(OpenMenu(RESTORE));
}

fn restore(_: On<Restore>, chosen: Res<BackupRead>, disk: Res<Disk>, mut commands: Commands) {
    commands.trigger(Back);
    let (backup, toast) = (chosen.0.clone(), disk.toaster());
    disk.fetch(move |saves| {
        let players = everyone(saves);
        if let Err(error) = saves.restore(&backup, &players) {
            toast(Phrase::new("restore-failed").with("reason", error.to_string()));
            return None;
        }
        let people = saves.load::<People>();
        let player = Some(load_player(saves, &people.current().id));
        Some(Restored {
            settings: saves.load(),
            people,
            player,
        })
    });
}

fn reload(mut restored: On<Restored>, mut commands: Commands) {
    commands.insert_resource(restored.settings.clone());
    commands.insert_resource(restored.people.clone());
    commands.insert_resource(SavedGame(None));
    commands.trigger(ShowHome);
    if let Some(player) = restored.player.take() {
        commands.trigger(player);
    }
    commands.trigger(RefreshDocuments);
    commands.trigger(Toast("restored".into()));
}

fn make_room(_: On<MakeRoom>, disk: Res<Disk>, mut commands: Commands) {
    commands.trigger(Back);
    disk.fetch(|saves| {
        // The latest tournament's games are still to be exported. A tag begins with the tournament's id.
        let tournament = |game: &Record| match &game.source {
            Source::Tournament(tag) => tag.split(' ').next().map(String::from),
            _ => None,
        };
        let latest = saves.tournament_games().first().and_then(tournament);
        let is_needed = |game: &Record| latest.is_some() && tournament(game) == latest;
        let players = everyone(saves);
        let deleted = players
            .iter()
            .map(|id| saves.of_player(id).delete_old_games(GAMES_KEPT, is_needed));
        let deleted: std::io::Result<usize> = deleted.sum();
        saves.retry();
        Some(Toast(match deleted {
            Ok(count) => Phrase::new("room-made").count(count),
            Err(error) => Phrase::new("delete-failed").with("reason", error.to_string()),
        }))
    });
}
