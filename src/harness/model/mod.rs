//! What the data folder must hold, worked out from nothing but what happened on the tables.

mod stored;

use std::collections::{BTreeMap, HashMap};
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard};

use bevy::prelude::*;
use stored::Stored;

use crate::ai::Level;
use crate::game::core::FrameSystems;
use crate::game::core::table::{Change, Table};
use crate::game::modes::play::PLAY;
use crate::game::player::SavedGame;
use crate::game::player::progress::Progress;
use crate::game::ui::Menus;
use crate::record::{GameId, Record, SourceKind};
use crate::rules::{Move, Side, Start, Variant};

/// The questions that lead to deleting games. The monkeys never get to answer them.
const DELETIONS: [&str; 3] = ["delete-game", "remove-player", "make-room"];

/// The copies of the game share one model.
#[derive(Resource, Clone, Default)]
pub struct Model(Arc<Mutex<Seen>>);

#[derive(Default)]
pub struct Seen {
    games: HashMap<GameId, Watched>,
    /// The lines that end in a person's move, and that no player has taken back.
    lines: Vec<Record>,
    /// Each finished game, as it was first found in the data folder.
    finished: HashMap<GameId, Record>,
    /// How often each screen has led into play.
    pub entries: BTreeMap<&'static str, u32>,
}

#[derive(Default)]
struct Watched {
    /// One person began the game against the computer on even terms, and not as practice.
    is_fair: bool,
    has_persons_move: bool,
    /// The highest level that has played the last move of each line.
    levels: HashMap<Vec<Move>, u8>,
    /// The lowest level that the game was ever set to when it began or the computer moved.
    lowest: Option<u8>,
}

/// One copy, just before the frame's input.
#[derive(Resource, Default)]
struct Before {
    record: Option<Record>,
    was_in_play: bool,
    saved: Option<Record>,
    /// The last two screens that differed, newest first.
    screens: [&'static str; 2],
}

#[derive(Debug, Default)]
pub struct Audit {
    pub stored: usize,
    pub finished: usize,
    pub counted: usize,
    pub resigned: usize,
    pub practice: usize,
    pub tournament: usize,
    pub link: usize,
    /// The games of players other than the first.
    pub of_other_players: usize,
}

impl Audit {
    /// The number of finished games of the rarest kind.
    pub fn fewest_of_a_kind(&self) -> usize {
        let kinds = [
            self.finished,
            self.counted,
            self.resigned,
            self.practice,
            self.tournament,
            self.link,
        ];
        kinds
            .into_iter()
            .fold(self.of_other_players, usize::min)
            .min(self.stored)
    }
}

impl Model {
    pub fn watch(&self, app: &mut App) {
        app.insert_resource(self.clone())
            .init_resource::<Before>()
            .add_systems(
                Update,
                (
                    look_before
                        .after(FrameSystems::Motion)
                        .before(FrameSystems::Input),
                    (look_after, decline_deletions).in_set(FrameSystems::Conclude),
                ),
            );
        // Flags have put their game on the table already.
        let table = app.world().resource::<Table>();
        if table.mode() == PLAY {
            self.seen().note_start(table.record(), "flags");
        }
    }

    pub fn seen(&self) -> MutexGuard<'_, Seen> {
        self.0.lock().expect("a failed check ends the run")
    }

    /// Panics if a finished game in the data folder has changed since the last call.
    pub fn check_finished(&self, folder: &Path) {
        let (mut seen, stored) = (self.seen(), Stored::read(folder));
        for (id, finished) in &seen.finished {
            assert_eq!(
                stored.games.get(id).map(|(_, game)| game),
                Some(finished),
                "a finished game has changed"
            );
        }
        let finished = stored
            .games
            .into_iter()
            .filter(|(_, (_, game))| game.is_over());
        seen.finished
            .extend(finished.map(|(id, (_, game))| (id, game)));
    }

    /// Panics unless every game that a person moved in is stored exactly once, nothing else is, and
    /// each finished game has counted once. `shown` has the progress that each copy shows for a player.
    pub fn audit(&self, folder: &Path, shown: Vec<(String, Progress)>) -> Audit {
        self.check_finished(folder);
        let (seen, stored) = (self.seen(), Stored::read(folder));
        let games = || stored.games.values().map(|(_, game)| game);
        for (id, _) in seen.games.iter().filter(|(_, game)| game.has_persons_move) {
            assert!(stored.games.contains_key(id), "game {id} is lost");
        }
        for line in &seen.lines {
            assert!(
                games().any(|game| leads_to(line, game)),
                "this line is lost:\n{line}"
            );
        }
        games().for_each(|game| seen.check_level(game));
        for (player, progress) in stored.progress.iter().chain(&shown) {
            let own = stored
                .games
                .values()
                .filter(|(owner, _)| owner.as_ref() == Some(player));
            check_results(progress, own.map(|(_, game)| game));
        }
        stored.check_head_to_head();
        stored.check_tournament();
        stored.check_links();

        let finished = |is_it: fn(&Record) -> bool| {
            games().filter(|game| game.is_over() && is_it(game)).count()
        };
        let owners = stored
            .games
            .values()
            .filter_map(|(owner, _)| owner.as_ref());
        Audit {
            stored: stored.games.len(),
            finished: finished(|_| true),
            counted: finished(|game| game.counts_against.is_some()),
            resigned: finished(|game| game.early_end.is_some()),
            practice: games()
                .filter(|game| game.source.kind() == SourceKind::Practice)
                .count(),
            tournament: finished(|game| game.source.kind() == SourceKind::Tournament),
            link: finished(|game| game.source.kind() == SourceKind::Link),
            of_other_players: owners.filter(|owner| !owner.is_empty()).count(),
        }
    }
}

/// Panics unless a player's results are those of their stored games.
fn check_results<'a>(progress: &Progress, games: impl Iterator<Item = &'a Record>) {
    let mut expected = HashMap::<_, [u32; 4]>::new();
    for game in games.filter(|game| game.game.is_over()) {
        let Some(level) = game.counts_against else {
            continue;
        };
        let person = if game.levels.south.is_none() {
            Side::South
        } else {
            Side::North
        };
        let lead = game.game.position().lead(person);
        let tally = expected
            .entry((game.game.rules().variant() as u8, level))
            .or_default();
        tally[(1 - lead.signum()) as usize] += 1;
        tally[3] += u32::from(lead > 0 && (game.hints_used || game.undo_used));
    }
    for variant in Variant::ALL {
        for level in Level::ALL {
            let found = progress.results(variant, level);
            assert_eq!(
                [found.wins, found.draws, found.losses, found.helped],
                expected
                    .get(&(variant as u8, level.number()))
                    .copied()
                    .unwrap_or_default(),
                "{variant:?} against level {}",
                level.number()
            );
        }
    }
}

fn has_own_move(record: &Record) -> bool {
    let own = &record.game.line()[record.played_from.unwrap_or(0)..];
    own.iter()
        .any(|played| record.levels[played.side].is_none())
}

fn leads_to(line: &Record, game: &Record) -> bool {
    game.game.positions().starts_with(line.game.positions())
}

impl Seen {
    /// Panics unless a game counts only if it is fair, and against no higher level than took part.
    fn check_level(&self, game: &Record) {
        let watched = game.id.and_then(|id| self.games.get(&id));
        assert_eq!(
            game.counts_against.is_some(),
            watched.is_some_and(|it| it.is_fair),
            "{game}"
        );
        if let (Some(level), Some(watched), true) = (game.counts_against, watched, game.is_over()) {
            let line = game.game.line();
            let took_part = (1..=line.len()).filter_map(|ply| watched.levels.get(&line[..ply]));
            assert!(
                took_part.min().is_none_or(|&least| level <= least)
                    && Some(level) >= watched.lowest,
                "{game}"
            );
        }
    }

    fn note_start(&mut self, record: &Record, entry: &'static str) {
        *self.entries.entry(entry).or_default() += 1;
        let (game, id) = (&record.game, record.id.expect("a game in play has an id"));
        let computers = Vec::from_iter(
            Side::BOTH
                .into_iter()
                .filter_map(|side| record.levels[side]),
        );
        let is_usual = Side::BOTH
            .into_iter()
            .any(|first| *game.start() == game.rules().start(first));
        if game.line().is_empty() {
            let watched = self.games.entry(id).or_default();
            let is_even = is_usual || record.start != Start::Usual && record.handicap == 0;
            let is_for_results =
                ![SourceKind::Practice, SourceKind::Tournament].contains(&record.source.kind());
            watched.is_fair = is_even && is_for_results && computers.len() == 1;
            watched.lowest = computers.into_iter().chain(watched.lowest).min();
        }
    }

    fn note_move(&mut self, before: &Record, after: &Record, played: Move) {
        let watched = self
            .games
            .entry(after.id.expect("a game in play has an id"))
            .or_default();
        let level = after.levels[played.side];
        // What the move replaces was taken back, and what it extends needs no check of its own.
        self.lines
            .retain(|line| !leads_to(line, before) || level.is_some() && leads_to(line, after));
        match level {
            Some(level) => {
                let known = watched.levels.entry(after.game.line().into()).or_default();
                *known = level.max(*known);
                watched.lowest = Some(watched.lowest.unwrap_or(level).min(level));
            }
            None => {
                watched.has_persons_move = true;
                self.lines
                    .extend((!leads_to(after, before)).then(|| after.clone()));
            }
        }
    }
}

fn look_before(
    table: Res<Table>,
    menus: Res<Menus>,
    saved: Res<SavedGame>,
    mut before: ResMut<Before>,
) {
    before.record = Some(table.record().clone());
    before.was_in_play = table.mode() == PLAY;
    before.saved.clone_from(&saved.0);
    let screen = menus.top().map_or(table.mode().name, |menu| menu.id);
    if screen != before.screens[0] {
        before.screens = [screen, before.screens[0]];
    }
}

fn look_after(
    model: Res<Model>,
    table: Res<Table>,
    before: Res<Before>,
    mut changes: MessageReader<Change>,
) {
    let record = table.record();
    if let Some(earlier) = &before.record
        && before.was_in_play
        && table.mode() == PLAY
        && earlier.is_over()
        && earlier.id == record.id
    {
        assert_eq!(record, earlier, "a finished game has changed on the table");
    }
    for change in changes.read().filter(|_| table.mode() == PLAY) {
        match (change, &before.record) {
            (&Change::Moved { played, .. }, Some(earlier)) => {
                model.seen().note_move(earlier, record, played)
            }
            (Change::Started(_), _) => {
                let was_asked = before.screens[0] == "replace";
                let replaced = before.saved.as_ref().filter(|old| old.id != record.id);
                if let Some(old) = replaced.filter(|old| has_own_move(old) && !was_asked) {
                    let is_half_a_match =
                        old.next_in_match().is_some() && record.id != old.id.map(GameId::sequel);
                    assert!(
                        old.is_over() && !is_half_a_match,
                        "{:?} replaced this unasked:\n{old}",
                        before.screens
                    );
                }
                model
                    .seen()
                    .note_start(record, before.screens[usize::from(was_asked)]);
            }
            _ => {}
        }
    }
}

fn decline_deletions(mut menus: ResMut<Menus>) {
    if menus.top().is_some_and(|menu| DELETIONS.contains(&menu.id)) {
        menus.close_top();
    }
}
