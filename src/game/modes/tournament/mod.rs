//! A tournament's pages. Its games are played like any other, and are stored apart from any player's.

mod boards;
mod class_list;
mod entering;
mod export;
mod history;
mod hub;
mod organising;
mod result;
mod rounds;
mod score_sheet;
mod scoring;
mod shown;
mod standings;
mod terms;

use bevy::prelude::*;
use entering::ENTRANTS;
pub use history::PastTournaments;
use hub::HUB;
use serde::{Deserialize, Serialize};
use shown::Shown;

use crate::art::Icon;
use crate::game::core::requests::{OpenTournament, StartGame};
use crate::game::core::saving::{Disk, Edit, register_shared_document};
use crate::game::lifecycle::{count_results, register_policy};
use crate::game::menus::{ShowHome, Slot, add_entry, add_route};
use crate::game::player::people::People;
use crate::game::ui::OpenMenu;
use crate::record::{Record, SourceKind};
use crate::storage::{Document, Saves};
use crate::tournament::{Pairing, Tournament};

pub(super) fn plugin(app: &mut App) {
    register_shared_document::<CurrentTournament>(app);
    add_entry(app, Slot::Tool, |ui| {
        Some(
            ui.button("tournament", OpenTournament)
                .icon(Icon::Trophy)
                .tile(),
        )
    });
    add_entry(app, Slot::Offer, |ui| {
        let Shown {
            tournament,
            overview,
            ..
        } = ui.get();
        let button = ui
            .button("tournament-goes-on", OpenTournament)
            .icon(Icon::Trophy);
        (tournament.has_begun() && !overview.is_over).then(|| button.pill())
    });
    for page in [ENTRANTS, HUB, rounds::ROUNDS, standings::STANDINGS] {
        add_route(app, page);
    }
    app.add_plugins((
        class_list::plugin,
        entering::plugin,
        export::plugin,
        history::plugin,
        hub::plugin,
        organising::plugin,
        score_sheet::plugin,
        scoring::plugin,
        shown::plugin,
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

/// The tournament that is being set up or played.
#[derive(Resource, Clone, Default, Deref, Serialize, Deserialize)]
#[serde(transparent)]
pub struct CurrentTournament(Tournament);

impl Document for CurrentTournament {
    const NAME: &'static str = "tournament.toml";
    const FORMAT: u32 = 2;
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

fn open(
    _: On<OpenTournament>,
    current: Res<CurrentTournament>,
    disk: Res<Disk>,
    mut commands: Commands,
) {
    disk.refresh::<CurrentTournament>();
    commands.trigger(ShowHome);
    commands.trigger(OpenMenu(if current.has_begun() { HUB } else { ENTRANTS }));
}

/// A pairing that was left half way goes on from there, whoever was the current player then.
fn play(
    play: On<PlayPairing>,
    current: Res<CurrentTournament>,
    people: Res<People>,
    disk: Res<Disk>,
    mut commands: Commands,
) {
    commands.trigger(change(&current, Tournament::mark_under_way));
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
