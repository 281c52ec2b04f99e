//! A tournament's cards. Its games are played like any other, and are stored apart from any player's.

mod cards;
mod entering;
mod export;
mod hub;
mod pairings;
mod result;
mod score_sheet;
mod standings;
mod terms;

use bevy::prelude::*;
use entering::ENTRANTS;
use hub::HUB;
use serde::{Deserialize, Serialize};

use crate::art::Icon;
use crate::game::core::requests::{OpenTournament, StartGame};
use crate::game::core::saving::{Disk, Edit, register_shared_document};
use crate::game::lifecycle::{count_results, register_policy};
use crate::game::menus::{ShowTitle, Slot, add_bookmark, add_to_title};
use crate::game::player::people::People;
use crate::game::ui::{Menus, OpenMenu};
use crate::record::{Record, SourceKind};
use crate::storage::{Document, Saves};
use crate::tournament::{Pairing, Tournament};

pub(super) fn plugin(app: &mut App) {
    register_shared_document::<CurrentTournament>(app);
    add_to_title(app, Slot::Friends, |ui| {
        Some(ui.button("tournament", OpenTournament).icon(Icon::Trophy))
    });
    add_to_title(app, Slot::Offer, |ui| {
        let button = ui
            .button("tournament", OpenTournament)
            .id("tournament-goes-on");
        ui.get::<CurrentTournament>()
            .next_pairing()
            .map(|_| button.icon(Icon::Trophy))
    });
    add_bookmark(app, "tournament", bookmark, |_, world| {
        world.trigger(OpenTournament)
    });
    app.add_plugins((
        entering::plugin,
        export::plugin,
        hub::plugin,
        score_sheet::plugin,
    ))
    .add_observer(open)
    .add_observer(play);
    register_policy(app, SourceKind::Tournament, result::POLICY);
    count_results(
        app,
        |game| game.source.kind() == SourceKind::Tournament,
        |current: &mut CurrentTournament, game| current.0.report(game),
    );
}

/// The one tournament that this device holds.
#[derive(Resource, Clone, Default, Deref, Serialize, Deserialize)]
#[serde(transparent)]
pub struct CurrentTournament(Tournament);

impl Document for CurrentTournament {
    const NAME: &'static str = "tournament.toml";
    const FORMAT: u32 = 1;
}

/// A change to the tournament as it stands on screen. Another copy may have begun another since.
fn change(
    seen: &Tournament,
    edit: impl Fn(&mut Tournament) + Send + Sync + 'static,
) -> Edit<CurrentTournament> {
    let id = seen.id.clone();
    Edit::new(move |current: &mut CurrentTournament| {
        if current.id == id {
            edit(&mut current.0);
        }
    })
}

#[derive(Event, Clone)]
struct PlayPairing(Pairing);

fn bookmark(world: &World) -> Option<String> {
    let menus = world.resource::<Menus>();
    (menus.holds(HUB) || menus.holds(ENTRANTS)).then(String::new)
}

fn open(
    _: On<OpenTournament>,
    current: Res<CurrentTournament>,
    disk: Res<Disk>,
    mut commands: Commands,
) {
    disk.refresh::<CurrentTournament>();
    commands.trigger(ShowTitle);
    commands.trigger(OpenMenu(if current.has_begun() { HUB } else { ENTRANTS }));
}

/// A pairing that was left half way goes on from there, whoever was the current player then.
fn play(
    play: On<PlayPairing>,
    current: Res<CurrentTournament>,
    people: Res<People>,
    disk: Res<Disk>,
) {
    let (fresh, players) = (current.record(&play.0), people.ids());
    disk.fetch(move |saves| {
        let is_it = |game: &Record| game.source == fresh.source;
        let latest = saves.tournament_games().into_iter().find(is_it);
        let latest = latest.or_else(|| find_among_players(saves, &players, is_it));
        Some(match latest.filter(Record::is_unfinished) {
            Some(record) => StartGame::Stored(record.into()),
            None => StartGame::Given(fresh.into()),
        })
    });
}

/// An earlier release stored a half-played game with whoever was the current player.
fn find_among_players(
    saves: &Saves,
    players: &[String],
    is_it: impl Fn(&Record) -> bool,
) -> Option<Record> {
    const MOST_SEARCHED: usize = 100;
    players.iter().find_map(|id| {
        let mut theirs = saves.of_player(id);
        let in_play = theirs.load_current().filter(&is_it);
        in_play.or_else(|| theirs.past_games(MOST_SEARCHED).into_iter().find(&is_it))
    })
}
