//! The standings as CSV, and the games as one record file.

use bevy::prelude::*;

use super::Held;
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
    held: Res<Held>,
    localization: Res<Localization>,
    mut commands: Commands,
) {
    let text = held.to_csv(|entrant| localization.say(&name_of(&held.entrants[entrant])));
    commands.trigger(file("csv", text));
}

fn export_games(_: On<ExportGames>, held: Res<Held>, disk: Res<Disk>) {
    let tournament = held.0.clone();
    disk.fetch(move |saves| {
        let games = (1..=tournament.games.len()).filter_map(|number| {
            let record = saves.kept_for_tournament(number)?;
            let round = tournament.bout_of(&record)?.round;
            Some(format!("[Round \"{round}\"]\n{}", record.shared()))
        });
        Some(file("ogn", Vec::from_iter(games).join("\n")))
    });
}
