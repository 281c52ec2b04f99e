//! What the data folder holds, with the games read straight from their files.

use std::collections::HashMap;
use std::path::Path;

use super::has_own_move;
use crate::game::modes::link::Links;
use crate::game::modes::tournament::CurrentTournament;
use crate::game::player::head_to_head::HeadToHead;
use crate::game::player::people::People;
use crate::game::player::progress::Progress;
use crate::record::{GameId, Record, SourceKind};
use crate::storage::{Folder, Saves};

pub struct Stored {
    /// Each game, with the id of the player whose it is. A tournament's game is nobody's.
    pub games: HashMap<GameId, (Option<String>, Record)>,
    pub progress: Vec<(String, Progress)>,
    head_to_head: HeadToHead,
    tournament: CurrentTournament,
    links: Links,
}

impl Stored {
    /// Panics if a game is stored twice, or has no business being stored.
    pub fn read(folder: &Path) -> Self {
        let mut saves = Saves::new(Box::new(Folder::new(folder)));
        // A player's games can reach the disk before their entry in the list of players.
        let others = files_in(&folder.join("players"))
            .filter_map(|path| Some(path.file_name()?.to_str()?.to_owned()));
        let mut players = Vec::from_iter(saves.load::<People>().ids().into_iter().chain(others));
        players.sort();
        players.dedup();
        let home = |id: &str| {
            if id.is_empty() {
                folder.to_owned()
            } else {
                folder.join("players").join(id)
            }
        };
        // The games in play are read first, since a game gets its entry before it leaves that file.
        let in_play = Vec::from_iter(
            players
                .iter()
                .filter_map(|id| Some((id, Record::read(&home(id).join("current.ogn")).ok()?))),
        );

        let mut games = HashMap::new();
        let archives = players
            .iter()
            .map(|id| (Some(id.clone()), home(id).join("games")));
        for (owner, archive) in archives.chain([(None, folder.join("tournament/games"))]) {
            for path in
                files_in(&archive).filter(|path| path.extension().is_some_and(|it| it == "ogn"))
            {
                let game = Record::read(&path).expect("a past game can be read");
                let (id, kind) = (game.id.expect("a past game has an id"), game.source.kind());
                assert_eq!(owner.is_none(), kind == SourceKind::Tournament, "{game}");
                let has_others_move = [SourceKind::Tournament, SourceKind::Link].contains(&kind);
                assert!(
                    has_own_move(&game) || has_others_move,
                    "no person moved in this:\n{game}"
                );
                assert!(
                    games.insert(id, (owner.clone(), game)).is_none(),
                    "game {id} is stored twice"
                );
            }
        }
        for (owner, game) in in_play.into_iter().filter(|(_, game)| has_own_move(game)) {
            let id = game.id.expect("the game in play has an id");
            games.entry(id).or_insert((Some(owner.clone()), game));
        }
        Self {
            games,
            progress: players
                .iter()
                .map(|id| (id.clone(), saves.of_player(id).load()))
                .collect(),
            head_to_head: saves.load(),
            tournament: saves.load(),
            links: saves.load(),
        }
    }

    pub fn check_head_to_head(&self) {
        let file = toml::Table::try_from(&self.head_to_head).expect("it is a table");
        let counted = file["games"].as_array().expect("it is a list");
        for (id, (_, game)) in &self.games {
            let people = &game.options.people;
            let counts = game.is_over()
                && game.source.kind() != SourceKind::Practice
                && people.south.is_some()
                && people.south != people.north;
            let times = counted
                .iter()
                .filter(|it| it["id"].as_str() == Some(&id.to_string()))
                .count();
            assert_eq!(times, usize::from(counts), "in the running score:\n{game}");
        }
    }

    pub fn check_tournament(&self) {
        for (id, (_, game)) in &self.games {
            if self.tournament.pairing_of(game).is_some() {
                let times = self
                    .tournament
                    .games
                    .iter()
                    .filter(|it| **it == id.to_string())
                    .count();
                assert_eq!(
                    times,
                    usize::from(game.is_over()),
                    "in the tournament:\n{game}"
                );
            }
        }
    }

    pub fn check_links(&self) {
        for link in self.links.games.iter().map(|game| &game.link) {
            let stored = self.games.get(&link.id).map(|(_, game)| game.game.ply());
            assert_eq!(
                stored,
                link.turn().is_none().then(|| link.game.ply()),
                "link game {}",
                link.id
            );
        }
    }
}

fn files_in(folder: &Path) -> impl Iterator<Item = std::path::PathBuf> + use<> {
    folder
        .read_dir()
        .into_iter()
        .flatten()
        .flatten()
        .map(|file| file.path())
}
