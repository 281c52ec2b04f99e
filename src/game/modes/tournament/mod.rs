//! A tournament's cards. Its games are played like any other, and report back when they are saved.

mod cards;
mod entering;
mod export;
mod hub;
mod pairings;
mod score_sheet;
mod standings;
mod terms;

use bevy::prelude::*;
use entering::ENTRANTS;
use hub::HUB;
use serde::{Deserialize, Serialize};

use crate::art::Icon;
use crate::game::core::FrameSystems;
use crate::game::core::requests::{OpenTournament, StartGame};
use crate::game::core::saving::{Disk, Edit, register_document};
use crate::game::menus::{ShowTitle, Slot, add_bookmark, add_to_title};
use crate::game::player::SavedGame;
use crate::game::ui::{Menus, OpenMenu};
use crate::record::Record;
use crate::storage::Document;
use crate::tournament::{Pairing, Tournament};

pub(super) fn plugin(app: &mut App) {
    register_document::<CurrentTournament>(app);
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
    .add_observer(play)
    .add_systems(
        Update,
        (report.run_if(resource_changed::<SavedGame>)).in_set(FrameSystems::Conclude),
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

/// A bout that was left half way goes on from there.
fn play(
    play: On<PlayPairing>,
    current: Res<CurrentTournament>,
    saved: Res<SavedGame>,
    disk: Res<Disk>,
) {
    const MOST_SEARCHED: usize = 100;
    let (fresh, in_play) = (current.record(&play.0), saved.0.clone());
    disk.fetch(move |saves| {
        let is_it = |record: &Record| record.options.pairing == fresh.options.pairing;
        let latest = (in_play.filter(is_it))
            .or_else(|| saves.past_games(MOST_SEARCHED).into_iter().find(is_it));
        Some(match latest.filter(Record::is_unfinished) {
            Some(record) => StartGame::Stored(record.into()),
            None => StartGame::Given(fresh.into()),
        })
    });
}

/// It also runs at the start, in case the program was killed between a game's end and its report.
fn report(
    saved: Res<SavedGame>,
    current: Res<CurrentTournament>,
    disk: Res<Disk>,
    mut commands: Commands,
) {
    let Some(record) = saved.0.clone().filter(|record| current.lacks(record)) else {
        return;
    };
    let kept = record.clone();
    disk.write(move |saves| {
        let number = saves.load::<CurrentTournament>().games.len() + 1;
        saves.save_for_tournament(number, kept);
    });
    commands.trigger(change(&current, move |it| it.report(&record)));
}
