//! A player in one file, to take to another device.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::list::PLAYERS;
use super::{SwitchTo, is_full, newcomer};
use crate::game::core::localization::Phrase;
use crate::game::core::requests::Toast;
use crate::game::core::saving::Disk;
use crate::game::core::settings::Settings;
use crate::game::platform::{ExportFile, FileChosen, FileOpened, start_of};
use crate::game::player::SavedGame;
use crate::game::player::people::{People, Person};
use crate::game::player::progress::Progress;
use crate::game::ui::Menus;
use crate::record::Record;
use crate::storage::{Document, Unusable, safe_in_file_name};

/// As many as Past games lists.
const MOST_GAMES: usize = 500;
const MOST_BYTES: usize = 2 << 20;

pub(super) fn plugin(app: &mut App) {
    let is_expected = |menus: Res<Menus>| menus.shows(PLAYERS);
    app.add_observer(export)
        .add_observer(read_given.run_if(is_expected))
        .add_observer(read_chosen.run_if(is_expected))
        .add_observer(import);
}

#[derive(Event, Clone)]
pub struct ExportPlayer;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
struct PlayerFile {
    /// As records, the latest first.
    #[serde(default)]
    past_games: Vec<String>,
    game_in_play: Option<String>,
    player: Person,
    #[serde(default)]
    progress: Progress,
}

impl Document for PlayerFile {
    const NAME: &'static str = "player.toml";
    const FORMAT: u32 = 1;
}

/// A file whose every part has been understood.
#[derive(Clone)]
struct Arrival {
    player: Person,
    progress: Progress,
    past_games: Vec<Record>,
    game_in_play: Option<Record>,
}

/// An error is the id of its message.
#[derive(Event)]
struct FileRead(Result<Arrival, &'static str>);

fn export(
    _: On<ExportPlayer>,
    people: Res<People>,
    settings: Res<Settings>,
    progress: Res<Progress>,
    saved: Res<SavedGame>,
    disk: Res<Disk>,
) {
    let mut file = PlayerFile {
        past_games: Vec::new(),
        game_in_play: saved.0.as_ref().map(Record::to_string),
        player: people.current().clone(),
        progress: progress.clone(),
    };
    file.player.setup = Some(settings.setup.clone());
    let fail = disk.toaster();
    disk.fetch(move |saves| {
        file.past_games = saves
            .past_games(MOST_GAMES)
            .iter()
            .map(Record::to_string)
            .collect();
        let failure = |error: &std::io::Error| {
            fail(Phrase::new("export-failed").with("reason", error.to_string()))
        };
        let stem = format!("Mancala-player-{}", safe_in_file_name(&file.player.name));
        Some(ExportFile {
            stem: stem.trim_end_matches('-').into(),
            extension: "toml",
            text: file.to_text().inspect_err(failure).ok()?,
        })
    });
}

fn understand(bytes: &[u8]) -> Result<Arrival, &'static str> {
    if bytes.len() > MOST_BYTES {
        return Err("import-too-large");
    }
    let text = encoding_rs::UTF_8.decode(bytes).0;
    let file = PlayerFile::from_bytes(text.as_bytes()).map_err(|fault| match fault {
        Unusable::Newer => "import-newer",
        Unusable::Damaged => "import-no-player",
    })?;
    let game = |text: &String| text.parse::<Record>().map_err(|_| "import-bad-game");
    let past_games = file.past_games.iter().take(MOST_GAMES).rev().map(game);
    Ok(Arrival {
        past_games: past_games.collect::<Result<_, _>>()?,
        game_in_play: file.game_in_play.as_ref().map(game).transpose()?,
        player: file.player,
        progress: file.progress,
    })
}

fn read_given(mut file: On<FileOpened>, disk: Res<Disk>) {
    let bytes = std::mem::take(&mut file.0);
    disk.fetch(move |_| Some(FileRead(understand(&bytes))));
}

fn read_chosen(chosen: On<FileChosen>, disk: Res<Disk>, mut commands: Commands) {
    let Some(path) = chosen.0.clone() else {
        return commands.trigger(Toast("import-none".into()));
    };
    disk.fetch(move |_| {
        Some(FileRead(
            start_of(&path, MOST_BYTES + 1)
                .ok_or("import-unreadable")
                .and_then(|it| understand(&it)),
        ))
    });
}

fn import(read: On<FileRead>, people: Res<People>, disk: Res<Disk>, mut commands: Commands) {
    let arrival = match &read.0 {
        Err(fault) => return commands.trigger(Toast(Phrase::new(*fault).count(MOST_BYTES >> 20))),
        Ok(_) if is_full(&people, &mut commands) => return,
        Ok(arrival) => arrival.clone(),
    };
    let person = Person {
        id: newcomer(&people).id,
        ..arrival.player
    };
    let id = person.id.clone();
    disk.write(move |saves| {
        saves.switch_to(&id);
        saves.update(move |progress: &mut Progress| progress.clone_from(&arrival.progress));
        saves.add_past_games(arrival.past_games);
        if let Some(record) = &arrival.game_in_play {
            saves.adopt(record);
            saves.save_current(record);
        }
    });
    commands.trigger(SwitchTo(person));
    commands.trigger(Toast("imported".into()));
}
