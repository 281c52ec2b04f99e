//! The people who share the device: each one's page, and changing from one to another.

mod backup;
mod editing;
mod exporting;
mod file;
mod importing;
mod list;
mod page;
mod removing;
mod studying;

use bevy::prelude::*;
use page::PAGE;

use crate::art::{AVATARS, Icon, Illustration};
use crate::game::core::localization::Phrase;
use crate::game::core::requests::Toast;
use crate::game::core::saving::{Disk, Edit};
use crate::game::core::settings::Settings;
use crate::game::menus::{ShowHome, Slot, add_entry, add_player_tab, add_route};
use crate::game::player::people::{People, Person};
use crate::game::player::progress::Progress;
use crate::game::player::{PlayerLoaded, SavedGame, load_player};
use crate::game::ui::OpenMenu;
use crate::record::GameId;
use crate::setup::Setup;

/// The limit is enough for a large class.
const MOST_PLAYERS: usize = 40;

pub(super) fn plugin(app: &mut App) {
    add_entry(app, Slot::Header, |ui| {
        let people = ui.get::<People>();
        let button = ui
            .button(people.name_of(people.current()), OpenMenu(PAGE))
            .id("player");
        let button = match people.current().picture {
            Some(number) => button.art(Illustration::Avatar(number)),
            None => button.icon(Icon::Person),
        };
        // A long name has no room beside the game's own on a phone.
        let is_long = people.current().name.chars().count() > 7 || ui.settings.large_text;
        Some(if ui.layout.size.x < 500.0 && is_long {
            button.round()
        } else {
            button.pill()
        })
    });
    add_player_tab(app, "player-results", PAGE);
    add_route(app, list::PLAYERS);
    app.add_plugins((
        backup::plugin,
        editing::plugin,
        exporting::plugin,
        importing::plugin,
        removing::plugin,
        studying::plugin,
    ))
    .add_observer(switch)
    .add_observer(receive);
}

/// Someone else is now playing. If they are not among the players yet, they join them.
#[derive(Event, Clone)]
struct SwitchTo(Person);

/// A new player, with the picture that the fewest others have.
fn newcomer(people: &People) -> Person {
    let users = |&number: &u8| {
        people
            .players
            .iter()
            .filter(|it| it.picture == Some(number))
            .count()
    };
    Person {
        id: GameId::random().to_string(),
        picture: (0..AVATARS.len() as u8).min_by_key(users),
        ..default()
    }
}

fn is_full(people: &People, commands: &mut Commands) -> bool {
    let is_full = people.players.len() >= MOST_PLAYERS;
    if is_full {
        commands.trigger(Toast(Phrase::new("players-full").count(MOST_PLAYERS)));
    }
    is_full
}

fn switch(
    switch: On<SwitchTo>,
    people: Res<People>,
    settings: Res<Settings>,
    disk: Res<Disk>,
    mut commands: Commands,
) {
    let (next, former) = (switch.0.clone(), people.current().id.clone());
    if next.id == former {
        return commands.trigger(ShowHome);
    }
    let (id, left) = (next.id.clone(), settings.setup.clone());
    let setup = Setup {
        names: left.names.clone(),
        seats: left.seats.clone(),
        ..next.setup.clone().unwrap_or_default()
    };
    commands.trigger(Edit::new(move |people: &mut People| {
        if let Some(former) = people.get_mut(&former) {
            former.setup = Some(left.clone());
        }
        if people.get_mut(&next.id).is_none() && !people.removed.contains(&next.id) {
            people.players.push(next.clone());
        }
        people.current.clone_from(&next.id);
    }));
    commands.trigger(Edit::new(move |settings: &mut Settings| {
        settings.setup = setup.clone()
    }));
    commands.insert_resource(Progress::default());
    commands.insert_resource(SavedGame(None));
    disk.fetch(move |saves| Some(load_player(saves, &id)));
    commands.trigger(ShowHome);
}

fn receive(loaded: On<PlayerLoaded>, mut progress: ResMut<Progress>, mut saved: ResMut<SavedGame>) {
    progress.clone_from(&loaded.progress);
    // On a slow disk the player may have begun another game meanwhile.
    if saved.0.is_none() {
        saved.0.clone_from(&loaded.current);
    }
}
