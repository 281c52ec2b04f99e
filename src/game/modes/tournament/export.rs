//! The standings as CSV, and the games as one record file.

use bevy::prelude::*;

use super::CurrentTournament;
use super::cards::name_of;
use crate::game::core::localization::Localization;
use crate::game::core::saving::Disk;
use crate::game::platform::ExportFile;
use crate::record::Record;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(export_standings)
        .add_observer(export_games);
}

#[derive(Event, Clone)]
pub struct ExportStandings;

#[derive(Event, Clone)]
pub struct ExportGames;

fn file(extension: &'static str, text: String) -> ExportFile {
    ExportFile {
        stem: format!("Tournament-{}", jiff::Zoned::now().date()),
        extension,
        text,
    }
}

fn export_standings(
    _: On<ExportStandings>,
    current: Res<CurrentTournament>,
    localization: Res<Localization>,
    mut commands: Commands,
) {
    let text = current.to_csv(|entrant| localization.say(&name_of(&current.entrants[entrant])));
    commands.trigger(file("csv", text));
}

fn export_games(_: On<ExportGames>, current: Res<CurrentTournament>, disk: Res<Disk>) {
    let tournament = current.0.clone();
    disk.fetch(move |saves| {
        let stored = saves.tournament_games();
        let games = (1..).zip(&tournament.games).filter_map(|(number, id)| {
            let is_it = |game: &Record| game.id.is_some_and(|it| it.to_string() == *id);
            let record = stored.iter().find(|game| is_it(game)).cloned();
            let record = record.or_else(|| saves.numbered_tournament_game(number).filter(is_it))?;
            let round = tournament.pairing_of(&record)?.round;
            Some(format!("[Round \"{round}\"]\n{}", record.shared()))
        });
        Some(file("ogn", Vec::from_iter(games).join("\n")))
    });
}
