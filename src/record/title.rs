//! Passing over a title, without ever passing over moves or a broken tag.

use super::ambiguity::{could_be_word, has_letters, is_mistyped_run};
use super::lexer::{DOUBLE_QUOTES, Kind, Lexer, Token, is_separator, tag};
use super::tags::RULE_TAGS;
use super::{ErrorKind, RecordError};

/// A lexer for what follows the title of `text`.
pub fn skip_title(text: &str) -> Result<Lexer<'_>, RecordError> {
    let lines = text.split_inclusive('\n');
    let first_tag = lines.clone().position(starts_with_tag);
    let length = first_tag.unwrap_or_else(|| lines.clone().take_while(|l| is_prose(l)).count());
    let mut rest = text;
    for (line, number) in lines.take(length).zip(1..) {
        if is_broken_tag(line) {
            return Err(ErrorKind::MalformedTag.at(number, line));
        }
        if is_only_moves(line) {
            return Err(ErrorKind::OutOfOrder.at(number, line));
        }
        rest = &rest[line.len()..];
    }
    Ok(Lexer::new(rest, length + 1))
}

fn starts_with_tag(line: &str) -> bool {
    tag(line.trim_start_matches(is_separator)).is_some()
}

/// Read as a title, `Variant: Oware` or `[Stones "6"` would give a game by other rules.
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

fn tokens(line: &str) -> Option<Vec<Token<'_>>> {
    Lexer::new(line, 1).collect::<Result<_, _>>().ok()
}

fn is_surely_moves(token: &Token) -> bool {
    token.kind == Kind::Moves && !could_be_word(token.text)
}

fn is_only_moves(line: &str) -> bool {
    let tokens = tokens(line).unwrap_or_default();
    let moves = tokens.iter().filter(|token| is_surely_moves(token));
    // Digits in a row may be a date.
    let count = |token: &Token| {
        if has_letters(token.text) {
            token.text.len()
        } else {
            1
        }
    };
    tokens.iter().all(|token| token.kind != Kind::Word) && moves.map(count).sum::<usize>() > 3
}

/// Whether a line of a record without tags is blank, or has a word and nothing like a run of moves.
fn is_prose(line: &str) -> bool {
    let Some(tokens) = tokens(line) else {
        return false;
    };
    let is_language = |token: &Token| {
        token.kind == Kind::Word
            && (token.text.len() > 2 || !token.text.is_ascii())
            && !is_mistyped_run(token.text)
    };
    let is_lone_move = |token: &Token| token.kind == Kind::Moves && token.text.len() == 1;
    let is_run =
        |token: &Token| is_surely_moves(token) && has_letters(token.text) && token.text.len() > 2;
    let Some(first) = tokens.first() else {
        return true;
    };
    tokens.iter().any(is_language)
        && !matches!(first.kind, Kind::MoveNumber(_))
        && !tokens.iter().any(is_run)
        && !tokens.windows(2).any(|pair| pair.iter().all(is_lone_move))
}
