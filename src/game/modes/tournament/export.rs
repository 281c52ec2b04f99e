//! The standings as CSV, and the games as one record file.

use bevy::prelude::*;

use super::CurrentTournament;
use super::cards::name_of;
use crate::game::core::localization::Localization;
use crate::game::core::saving::Disk;
use crate::game::platform::ExportFile;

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
        let games = (1..=tournament.games.len()).filter_map(|number| {
            let record = saves.saved_for_tournament(number)?;
            let round = tournament.pairing_of(&record)?.round;
            Some(format!("[Round \"{round}\"]\n{}", record.shared()))
        });
        Some(file("ogn", Vec::from_iter(games).join("\n")))
    });
}
