//! Passing over a title, without ever passing over moves or a broken tag.

use super::ambiguity::{LONGEST_WORD, could_be_word};
use super::from_to::Pair;
use super::lexer::{DOUBLE_QUOTES, Kind, Token, is_move, is_separator, tag, tokenize};
use super::tags::RULE_TAGS;
use super::{ErrorKind, RecordError};
use crate::rules::Width;

/// Returns the lines before a game's tags or moves, and the rest.
pub fn split(game: &str, width: Width) -> (&str, &str) {
    let lines = game.split_inclusive('\n');
    let is_tag = |line: &str| tag(line.trim_start_matches(is_separator)).is_some();
    let prose = || lines.clone().take_while(|it| is_prose(it, width)).count();
    let count = lines.clone().position(is_tag).unwrap_or_else(prose);
    game.split_at(lines.take(count).map(str::len).sum())
}

/// Refuses a title with a line that is a broken tag, or moves on a board of this width.
pub fn check(title: &str, first_line: usize, width: Width) -> Result<(), RecordError> {
    for (line, number) in title.split_inclusive('\n').zip(first_line..) {
        if is_broken_tag(line) {
            return Err(ErrorKind::MalformedTag.at(number, line));
        } else if is_only_moves(line, width) {
            return Err(ErrorKind::OutOfOrder.at(number, line));
        }
    }
    Ok(())
}

/// Whether a line after one game's moves may be the title of the next game, whatever the board.
pub fn is_heading(line: &str) -> bool {
    let opens_with_word = tokenize(line, 1).first().map(|it| it.kind) == Some(Kind::Word);
    opens_with_word && !line.starts_with(|c: char| c.is_ascii_digit()) && is_prose(line, Width::SIX)
}

/// Read as a title, `Stones: 6` or `[Stones "6"` would give a game by other rules.
fn is_broken_tag(line: &str) -> bool {
    let line = line.trim_matches(is_separator).to_lowercase();
    let is_quoted = line.contains(DOUBLE_QUOTES);
    let names_a_rule = RULE_TAGS.iter().any(|name| {
        line.strip_prefix('[').is_some_and(|l| l.starts_with(name))
            || line.strip_prefix(name).is_some_and(|rest| {
                let rest = rest.trim_start();
                rest.starts_with([':', '=']) || rest.starts_with(DOUBLE_QUOTES)
            })
    });
    names_a_rule || (is_quoted && (line.starts_with('[') || line.ends_with(']')))
}

fn is_only_moves(line: &str, width: Width) -> bool {
    let mut moves = 0;
    for token in tokenize(line, 1) {
        match token.kind {
            Kind::Moves if !token.is_moves(width) => return false,
            Kind::Word | Kind::Fault(_) => return false,
            Kind::Moves if could_be_word(token.text) => {}
            Kind::Moves if token.has_letters() => moves += token.text.len(),
            // Digits in a row may be a date.
            Kind::Moves => moves += 1,
            _ => {}
        }
    }
    moves > 3
}

/// Whether a line of a record without tags is blank, or has a word and nothing like a run of moves.
fn is_prose(line: &str, width: Width) -> bool {
    let tokens = tokenize(line, 1);
    let is_lone_move = |token: &Token| token.is_moves(width) && token.text.len() == 1;
    let is_run = |token: &Token| {
        let is_long = token.has_letters() && token.text.len() > 2;
        token.is_moves(width) && is_long && !could_be_word(token.text)
    };
    let (Some(first), Some(last)) = (tokens.first(), tokens.last()) else {
        return true;
    };
    tokens.iter().any(|token| is_language(token, width))
        && !matches!(first.kind, Kind::MoveNumber(_))
        && !matches!(last.kind, Kind::Fault(_))
        && !tokens
            .iter()
            .take(2)
            .all(|it| Pair::parse(it.text).is_some())
        && !tokens.iter().any(is_run)
        && !tokens.windows(2).any(|pair| pair.iter().all(is_lone_move))
}

fn is_language(token: &Token, width: Width) -> bool {
    let text = token.text;
    let could_be = match token.kind {
        Kind::Score => text.starts_with(char::is_alphabetic),
        Kind::Word => Pair::parse(text).is_none(),
        Kind::Moves if token.has_letters() => could_be_word(text),
        // A year or a date has few digits.
        Kind::Moves => text.len() <= LONGEST_WORD,
        _ => false,
    };
    let moves = text.chars().filter(|&c| is_move(c, width)).count();
    let is_mostly_moves = moves >= 3 && moves * 4 >= text.chars().count() * 3;
    could_be && !is_mostly_moves && (text.len() > 2 || !text.is_ascii())
}
