//! Removing a player, with all that is stored about them.

use std::time::Duration;

use bevy::prelude::*;

use super::SwitchTo;
use super::exporting::ExportPlayer;
use crate::art::Icon;
use crate::game::core::FrameSystems;
use crate::game::core::localization::Phrase;
use crate::game::core::requests::Toast;
use crate::game::core::saving::{Disk, Edit};
use crate::game::core::settings::Settings;
use crate::game::player::SavedGame;
use crate::game::player::head_to_head::HeadToHead;
use crate::game::player::people::{People, Person, identity};
use crate::game::player::progress::Progress;
use crate::game::ui::{BODY, Back, Element, Menu, Ui};
use crate::rules::Side;
use crate::setup::Setup;

pub const REMOVE: Menu = Menu::dialog("remove-player", question);

/// The least time between two checks for a removal by another window, while nothing is saved.
const POLL_INTERVAL: Duration = Duration::from_secs(2);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(remove)
        .add_observer(follow_removal)
        .add_systems(Update, poll_for_removal.in_set(FrameSystems::Conclude));
}

/// Removes the current player, and goes on as this one.
#[derive(Event, Clone)]
struct RemovePlayer {
    successor: Person,
}

/// Another window has removed the player with this id.
#[derive(Event)]
struct RemovedElsewhere {
    id: String,
    successor: Person,
}

fn remove(remove: On<RemovePlayer>, people: Res<People>, mut commands: Commands) {
    let (removed, everyone) = (people.current().clone(), people.ids());
    commands.trigger(SwitchTo(remove.successor.clone()));
    let id = removed.id.clone();
    // The files go first, since that makes room on a full disk.
    commands.queue(move |world: &mut World| {
        let (disk, identity) = (world.resource::<Disk>(), identity(&id));
        let toast = disk.toaster();
        disk.write(move |saves| {
            let erased = saves.delete_player(&id).and_then(|()| {
                everyone
                    .iter()
                    .try_for_each(|other| saves.of_player(other).erase_name(&identity))
            });
            if let Err(error) = erased {
                toast(Phrase::new("delete-failed").with("reason", error.to_string()));
            }
        });
    });
    let identity = identity(&removed.id);
    commands.trigger(Edit::new(move |all: &mut HeadToHead| all.forget(&identity)));
    let unseated = removed.clone();
    commands.trigger(Edit::new(move |settings: &mut Settings| {
        unseat(&unseated, &mut settings.setup)
    }));
    commands.trigger(Edit::new(move |people: &mut People| {
        people.players.retain(|person| person.id != removed.id);
        if !people.removed.contains(&removed.id) {
            people.removed.push(removed.id.clone());
        }
        let setups = people
            .players
            .iter_mut()
            .filter_map(|person| person.setup.as_mut());
        setups.for_each(|setup| unseat(&removed, setup));
    }));
}

fn unseat(person: &Person, setup: &mut Setup) {
    for side in Side::BOTH {
        setup.seats[side].player.take_if(|id| *id == person.id);
        if setup.names[side].trim() == person.name.trim() {
            setup.names[side].clear();
        }
    }
}

/// Whatever this window has saved for a removed player is deleted at once, in case it is closed.
fn poll_for_removal(
    time: Res<Time<Real>>,
    people: Res<People>,
    saved: Res<SavedGame>,
    progress: Res<Progress>,
    disk: Res<Disk>,
    mut last_poll: Local<Duration>,
) {
    let has_saved = saved.is_changed() || progress.is_changed();
    if !has_saved && time.elapsed() < *last_poll + POLL_INTERVAL {
        return;
    }
    *last_poll = time.elapsed();
    let id = people.current().id.clone();
    disk.fetch(move |saves| {
        let stored = saves.stored::<People>()?;
        let successor = stored.current().clone();
        if !stored.removed.contains(&id) || successor.id == id {
            return None;
        }
        // The removal that follows tries again, and reports a failure.
        saves.delete_player(&id).ok();
        Some(RemovedElsewhere { id, successor })
    });
}

fn follow_removal(removed: On<RemovedElsewhere>, people: Res<People>, mut commands: Commands) {
    if people.current().id == removed.id {
        commands.trigger(Toast(
            Phrase::new("removed-elsewhere").with("player", people.name_of(people.current())),
        ));
        commands.trigger(RemovePlayer {
            successor: removed.successor.clone(),
        });
    }
}

fn question(ui: &Ui, _: usize) -> Element {
    let people = ui.get::<People>();
    let warning = Phrase::new("remove-warning").with("player", people.name_of(people.current()));
    let successor = people
        .players
        .iter()
        .find(|person| person.id != people.current().id);
    let remove = successor.map(|it| {
        ui.button(
            "remove-yes",
            RemovePlayer {
                successor: it.clone(),
            },
        )
        .icon(Icon::Trash)
    });
    let buttons = [
        ui.button("remove-no", Back).icon(Icon::Back).main(true),
        ui.button("export-player", ExportPlayer).icon(Icon::Export),
    ];
    let buttons = buttons.into_iter().chain(remove);
    ui.titled_dialog("remove-player", Vec::new())
        .children([ui.text(warning, BODY), ui.choices(buttons)])
}
