//! The standings as CSV or for the clipboard, and the games as one record file.

use bevy::prelude::*;

use super::shown::{Shown, name_of};
use crate::art::Icon;
use crate::game::core::localization::{Language, Localization, Phrase};
use crate::game::core::saving::Disk;
use crate::game::platform::{CopyText, ExportFile};
use crate::game::ui::{Button, Ui};
use crate::record::Record;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(export_standings)
        .add_observer(copy_standings)
        .add_observer(export_games);
}

#[derive(Event, Clone)]
pub struct ExportStandings;

#[derive(Event, Clone)]
pub struct ExportGames;

#[derive(Event, Clone)]
pub struct CopyStandings;

fn file(extension: &'static str, text: String) -> ExportFile {
    ExportFile {
        stem: format!("Tournament-{}", jiff::Zoned::now().date()),
        extension,
        text,
    }
}

fn export_standings(
    _: On<ExportStandings>,
    shown: Res<Shown>,
    localization: Res<Localization>,
    mut commands: Commands,
) {
    let tournament = &shown.tournament;
    let text =
        tournament.to_csv(|entrant| localization.say(&name_of(&tournament.entrants[entrant])));
    commands.trigger(file("csv", text));
}

fn copy_standings(
    _: On<CopyStandings>,
    shown: Res<Shown>,
    localization: Res<Localization>,
    mut commands: Commands,
) {
    let tournament = &shown.tournament;
    commands.trigger(CopyText(tournament.to_tsv(
        if localization.language() == Language::En {
            '.'
        } else {
            ','
        },
        |column| localization.say(&Phrase::new(format!("column-{column}"))),
        |entrant| localization.say(&name_of(&tournament.entrants[entrant])),
    )));
}

fn export_games(_: On<ExportGames>, shown: Res<Shown>, disk: Res<Disk>) {
    let tournament = shown.tournament.clone();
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

pub fn export_buttons<'a>(ui: &'a Ui) -> [Button<'a>; 3] {
    let has_games = !ui.get::<Shown>().tournament.games.is_empty();
    [
        ui.button("copy-standings", CopyStandings).icon(Icon::Copy),
        ui.button("export-standings", ExportStandings)
            .icon(Icon::Export),
        ui.button("export-games", ExportGames)
            .icon(Icon::Export)
            .enabled(has_games),
    ]
}
