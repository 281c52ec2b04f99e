//! What the data folder must hold, worked out from nothing but what happened on the tables.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard};

use bevy::prelude::*;

use crate::ai::Level;
use crate::game::core::FrameSystems;
use crate::game::core::table::{Change, Table};
use crate::game::modes::play::PLAY;
use crate::game::player::SavedGame;
use crate::game::player::progress::Progress;
use crate::game::ui::Menus;
use crate::record::{GameId, Record};
use crate::rules::{Move, Side, Variant};

/// The copies of the game share one.
#[derive(Resource, Clone, Default)]
pub struct Model(Arc<Mutex<Seen>>);

#[derive(Default)]
pub struct Seen {
    games: HashMap<GameId, Watched>,
    /// The lines that end in a person's move, and that no player has taken back.
    lines: Vec<Record>,
    /// How often each screen has led into play.
    pub entries: BTreeMap<&'static str, u32>,
}

#[derive(Default)]
struct Watched {
    /// One person began it against the computer, from the usual start.
    is_fair: bool,
    has_persons_move: bool,
    /// The highest level that has played the last move of each line.
    levels: HashMap<Vec<Move>, u8>,
    /// The lowest level that it was ever set to when it began or the computer moved.
    lowest: Option<u8>,
}

/// One copy, just before the frame's input.
#[derive(Resource, Default)]
struct Before {
    record: Option<Record>,
    saved: Option<Record>,
    /// The last two that differed: the newest first.
    screens: [&'static str; 2],
}

#[derive(Debug, Default)]
pub struct Audit {
    pub stored: usize,
    pub finished: usize,
    pub counted: u32,
    pub forks: usize,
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
                    look_after.in_set(FrameSystems::Conclude),
                ),
            );
        // Flags have put their game on the table already.
        let table = app.world().resource::<Table>();
        if table.mode() == PLAY {
            self.seen().note_deal(table.record(), "flags");
        }
    }

    pub fn seen(&self) -> MutexGuard<'_, Seen> {
        self.0.lock().expect("a failed check ends the run")
    }

    /// Panics unless every game that a person moved in is stored exactly once, nothing else is, and
    /// each of `tallies` equals those games.
    pub fn audit(&self, folder: &Path, tallies: &[Progress]) -> Audit {
        let (seen, stored) = (self.seen(), stored_games(folder));
        for (id, _) in seen.games.iter().filter(|(_, game)| game.has_persons_move) {
            assert!(stored.contains_key(id), "game {id} is lost");
        }
        for line in &seen.lines {
            assert!(
                stored.values().any(|game| leads_to(line, game)),
                "this line is lost:\n{line}"
            );
        }
        let mut expected = HashMap::<_, [u32; 4]>::new();
        let mut audit = Audit {
            stored: stored.len(),
            ..default()
        };
        for (id, game) in &stored {
            let watched = seen.games.get(id);
            let is_fair = watched.is_some_and(|it| it.is_fair);
            assert_eq!(game.counts_against.is_some(), is_fair, "{game}");
            audit.forks += usize::from(watched.is_none_or(|it| !it.has_persons_move));
            let end = game
                .game
                .positions()
                .last()
                .filter(|end| end.turn().is_none());
            audit.finished += usize::from(end.is_some());
            if let (Some(level), Some(watched), Some(end)) = (game.counts_against, watched, end) {
                let line = game.game.line();
                let took_part = (1..=line.len()).filter_map(|ply| watched.levels.get(&line[..ply]));
                assert!(
                    took_part.min().is_none_or(|&least| level <= least)
                        && Some(level) >= watched.lowest,
                    "{game}"
                );
                let person = if game.levels.south.is_none() {
                    Side::South
                } else {
                    Side::North
                };
                let lead = end.lead(person);
                let tally = expected
                    .entry((game.game.rules().variant() as u8, level))
                    .or_default();
                tally[(1 - lead.signum()) as usize] += 1;
                tally[3] += u32::from(lead > 0 && (game.hints_used || game.undo_used));
                audit.counted += 1;
            }
        }
        for (progress, variant) in tallies
            .iter()
            .flat_map(|it| Variant::ALL.map(|variant| (it, variant)))
        {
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
        audit
    }
}

/// `current.ogn` is a past game's second file only if the two agree.
fn stored_games(folder: &Path) -> HashMap<GameId, Record> {
    let mut games = HashMap::new();
    for file in folder
        .join("games")
        .read_dir()
        .into_iter()
        .flatten()
        .flatten()
    {
        let game = Record::read(&file.path()).expect("a past game can be read");
        let id = game.id.expect("a past game has an id");
        assert!(!games.contains_key(&id), "game {id} is stored twice");
        assert!(has_own_move(&game), "no person moved in this:\n{game}");
        games.insert(id, game);
    }
    if let Some(current) = Record::read(&folder.join("current.ogn"))
        .ok()
        .filter(has_own_move)
    {
        games
            .entry(current.id.expect("the game in play has an id"))
            .or_insert(current);
    }
    games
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
    fn note_deal(&mut self, record: &Record, entry: &'static str) {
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
            watched.is_fair = is_usual && computers.len() == 1;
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
                        old.game.is_over() && !is_half_a_match,
                        "{:?} replaced this unasked:\n{old}",
                        before.screens
                    );
                }
                model
                    .seen()
                    .note_deal(record, before.screens[usize::from(was_asked)]);
            }
            _ => {}
        }
    }
}
