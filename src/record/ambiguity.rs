//! Finding text that reads as single moves but may be meant as words or numbers.

use super::ErrorKind;
use super::lexer::{DASHES, Kind, Token, is_move};
use crate::rules::Width;

/// Words of the letters that name pits, such as "defaced" and "headache", are no longer than this.
pub const LONGEST_WORD: usize = 8;

/// Whether letters have the length, opening and capitals of a word: `bad` and `Cafe` do, while
/// `cfba` and `CAfe` do not.
pub fn could_be_word(text: &str) -> bool {
    let is_lower = |c: char| c.is_ascii_lowercase();
    (2..=LONGEST_WORD).contains(&text.len())
        && text.chars().all(|c| c.is_ascii_alphabetic())
        && (text[..2].contains(['a', 'e', 'i', 'A', 'E', 'I'])
            || text[..2].eq_ignore_ascii_case("ch"))
        && (text.chars().skip(1).all(is_lower) || !text.contains(is_lower))
}

/// The index of the first token that could be meant in another way, and the reason.
pub fn first_unclear(
    tokens: &[Token],
    width: Width,
    is_plain: bool,
    has_remarks: bool,
) -> Option<(usize, ErrorKind)> {
    // Without letters to tell them apart, `2.` may be a move, and `3-6` or `43 - 98` two moves.
    let is_lettered = |token: &Token| token.is_moves(width) && token.has_letters();
    let only_digits = !tokens.iter().any(is_lettered);
    let run = (is_plain && has_remarks).then(|| first_unclear_run(tokens, width));
    let mut previous = 0;
    let at = (0..tokens.len()).find(|&at| match tokens[at].kind {
        _ if at > 0 && tokens[at - 1].kind == Kind::Score => true,
        Kind::MoveNumber(number) => {
            let step = number.checked_sub(std::mem::replace(&mut previous, number));
            let leads_a_move = tokens.get(at + 1).is_some_and(Token::is_word);
            let could_be_move = only_digits && is_plain && number as usize <= width.count();
            (could_be_move && !(leads_a_move && matches!(step, Some(0 | 1))))
                || (tokens[at].is_number() && step != Some(1))
        }
        Kind::Score => {
            let text = tokens[at].text;
            let mut digits = text.split(DASHES).flat_map(|it| it.trim().chars());
            let is_parted = text.contains(' ') || (is_plain && text.len() == 3);
            only_digits && is_parted && digits.all(|c| is_move(c, width))
        }
        _ => run == Some(Some(at)),
    })?;
    if could_be_word(tokens[at].text) {
        return Some((at, ErrorKind::WordOrMoves));
    }
    Some((at, ErrorKind::NumberOrMove))
}

/// The index of the first run of a record's moves that may be a remark or a number. Letters that
/// could spell a word are moves if they are grouped as most of the record's moves are.
fn first_unclear_run(tokens: &[Token], width: Width) -> Option<usize> {
    let places = Vec::from_iter((0..tokens.len()).filter(|&at| tokens[at].is_moves(width)));
    let (runs, last) = (0..places.len(), places.len().checked_sub(1)?);
    let text = |run: usize| tokens[places[run]].text;
    let before = |run: usize| tokens[..places[run]].last();
    let follows_count = |run| before(run).is_some_and(|token| token.count.is_some());
    let is_move_number = |token: &Token| matches!(token.kind, Kind::MoveNumber(_));
    let is_pair = |run| matches!(text(run).as_bytes(), [b'A'..=b'I', b'a'..=b'i']);
    let case =
        |run| [b'A'..=b'I', b'a'..=b'i'].map(|it| text(run).bytes().all(|c| it.contains(&c)));
    let forms: [&dyn Fn(usize) -> bool; 4] = [
        // Each round follows its number: `1. CFba 2. Ee`.
        &|run| follows_count(run) || before(run).is_some_and(is_move_number),
        // The moves stand in pairs, which a capture may part: `Ea B(2)c F`.
        &|run| match text(run).len() {
            1 if follows_count(run) || tokens[places[run]].count.is_some() => true,
            length => is_pair(run) || (length <= 2 && run == last && run > 0 && is_pair(run - 1)),
        },
        // Each run is a turn, which playing it will check: `CF ba E e`.
        &|run| {
            let [upper, lower] = case(if run > 0 { run - 1 } else { last.min(1) });
            upper != lower && case(run) == [lower, upper]
        },
        // One long run is wrapped into lines.
        &|run| {
            let (length, full) = (text(run).len(), text(0).len());
            full > LONGEST_WORD && last > 1 && (length == full || run == last)
        },
    ];
    let is_usual = |form: &&dyn Fn(usize) -> bool| {
        2 * runs.clone().filter(|&run| form(run)).count() > places.len()
    };
    let usual = Vec::from_iter(forms.into_iter().filter(is_usual));
    let mixes = last > 0 && places.iter().any(|&at| tokens[at].has_letters());
    let is_unclear = |&run: &usize| match text(run) {
        word if could_be_word(word) => !usual.iter().any(|form| form(run)),
        "1" => mixes && run == 0,
        other => mixes && other.len() > 1 && other.contains(|c: char| c.is_ascii_digit()),
    };
    runs.clone().find(is_unclear).map(|run| places[run])
}

/// The same tokens with `1`, `2`, `3` as move numbers, if the text opens as if they were. Among
/// moves that are digits too, a number is the first word of its line.
pub fn with_bare_numbers<'a>(tokens: &[Token<'a>]) -> Option<Vec<Token<'a>>> {
    let uses_letters = (tokens.iter()).any(|it| it.kind == Kind::Moves && it.has_letters());
    let (mut numbered, mut line, mut numbers) = (tokens.to_vec(), 0, Vec::new());
    for token in &mut numbered {
        let opens_line = std::mem::replace(&mut line, token.line) != token.line;
        match (token.kind, token.text.parse()) {
            (Kind::MoveNumber(_), _) => return None,
            (_, Ok(number)) if uses_letters || opens_line => {
                token.kind = Kind::MoveNumber(number);
                numbers.push(number);
            }
            _ => {}
        }
    }
    (tokens.first()?.text == "1" && numbers.starts_with(&[1, 2])).then_some(numbered)
}
