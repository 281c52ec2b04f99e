//! `replay`, and reading a record for a command.

use std::fmt::Display;
use std::path::Path;

use super::RulesArgs;
use super::console::{Failure, answer, remark};
use crate::record::{Collection, RecordError, describe_readings};
use crate::rules::Game;

/// Prints a line for each game. Among several, one that cannot be read stops none of the others.
pub fn replay(file: &Path, flags: RulesArgs) -> Result<(), Failure> {
    let games = open(file, flags)?;
    let (name, count) = (file.display(), games.count());
    if count == 1 {
        return answer(only_game(&games, file, flags)?.position());
    }
    let mut refused = 0;
    for index in 0..count {
        let place = format_args!("{name}: game {}", index + 1);
        match game_at(&games, index, place, flags) {
            Ok(game) => answer(game.position())?,
            Err(cause) => {
                refused += 1;
                answer(format_args!("error: {cause}"))?;
                remark(format_args!("mancala-engine: {place}: {cause}"));
            }
        }
    }
    match refused {
        0 => Ok(()),
        _ => Err(failure(
            file,
            format_args!("{refused} of {count} games could not be read"),
        )),
    }
}

/// Reads the only game of a file, for a command whose answer is about one game.
pub fn read(file: &Path, flags: RulesArgs) -> Result<Game, Failure> {
    let games = open(file, flags)?;
    match games.count() {
        1 => only_game(&games, file, flags),
        count => Err(failure(
            file,
            format_args!(
                "the file holds {count} games, and this command takes one: \
             copy that game to a file of its own, or open the list with `mancala FILE`"
            ),
        )),
    }
}

fn open(file: &Path, flags: RulesArgs) -> Result<Collection, Failure> {
    let games = Collection::read(file).map_err(|error| failure(file, error))?;
    Ok(games.with_rules(flags.given()))
}

fn only_game(games: &Collection, file: &Path, flags: RulesArgs) -> Result<Game, Failure> {
    game_at(games, 0, file.display(), flags).map_err(|cause| failure(file, cause))
}

/// `place` names the game in a remark.
fn game_at(
    games: &Collection,
    index: usize,
    place: impl Display,
    flags: RulesArgs,
) -> Result<Game, String> {
    let reading = games.game(index).map_err(with_remedy)?;
    let game = &reading.record.game;
    if let Some(flag) = flags.contradicts(game.rules()) {
        return Err(format!(
            "the record's tags decide the rules, and {flag} disagrees with them"
        ));
    }
    if !reading.others.is_empty() {
        let others = describe_readings(&reading.others);
        let taken = describe_readings(std::slice::from_ref(&reading.record));
        remark(format_args!(
            "mancala-engine: {place}: ambiguous moves: they are {taken}, but could be {others}"
        ));
    }
    Ok(reading.record.game)
}

/// Adds to an error how to choose among the readings that it names.
fn with_remedy(error: RecordError) -> String {
    let remedy = match &error.candidates[..] {
        [] => "",
        [first, second, ..] if first.game.rules() == second.game.rules() => {
            ". Write moves as letters, and move numbers as 1. 2. 3."
        }
        _ => ". Name the game with --game or a Variant tag, and write single moves as letters",
    };
    format!("{error}{remedy}")
}

fn failure(file: &Path, cause: impl Display) -> Failure {
    Failure::because(format_args!("{}: {cause}", file.display()))
}
