//! Reading moves: each notation is tried in each game, and the readings that fit are kept.

use std::cmp::Reverse;

use super::ambiguity::with_bare_numbers;
use super::attempt::{Attempt, Context};
use super::from_to::Pair;
use super::lexer::{Kind, Token, tokenize};
use super::{ErrorKind, Record, RecordError};
use crate::rules::{Game, Variant, Width};

/// What is known of a text before its moves are read.
pub struct Reader {
    /// A record with no moves for each game that the text could be.
    pub starts: Vec<Record>,
    /// The games that the tags or the title point to. With none, Kalah is expected, and landing
    /// pits or counts of stones can show another game.
    pub expected: Vec<Variant>,
    /// The record comes from a site that writes only from and to pits.
    pub is_from_to: bool,
    pub context: Context,
}

/// How a text's shape, numbers and counts bear on a reading, from the worst to the best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    /// One pair of digits in six lands rightly by chance, so `15` alone is two moves if it can be.
    LonePair,
    Contradicted,
    Unchecked,
    LandingPits,
    MoveNumbers,
}

/// Plays moves such as `CFbaEe` or `3, 6, 2` from the current position. Text with two legal readings
/// is refused, and an error changes nothing.
pub fn play_moves(game: &mut Game, text: &str) -> Result<(), RecordError> {
    let reader = Reader {
        starts: vec![Record::new(game.clone())],
        expected: vec![game.rules().variant()],
        is_from_to: false,
        context: Context::MoveText,
    };
    let read = reader.read(&tokenize(text, 1));
    let readings = read.map_err(|it| RecordError { line: None, ..it })?;
    let [only] = readings.try_into().map_err(ambiguous)?;
    *game = only.game;
    Ok(())
}

impl Reader {
    /// Returns the likeliest reading, and then any other legal ones that differ from it.
    pub fn read(&self, tokens: &[Token]) -> Result<Vec<Record>, RecordError> {
        let mut all = self.attempts(tokens, false);
        if let Some(numbered) = with_bare_numbers(tokens) {
            all.extend(self.attempts(&numbered, true));
        }
        all.sort_by_key(|&(fit, _)| Reverse(fit));
        self.check(tokens, &all)?;
        let legal = (all.iter()).filter(|(_, it)| it.first_fault.is_none() && self.is_likely(it));
        let best = legal.clone().next().ok_or(ErrorKind::NoGame)?.0;
        // A better fit settles the notation within one game, but never which game it is.
        let rivals = legal.clone().filter(|(fit, attempt)| {
            let beats = |it: &(Fit, _)| it.0 > *fit && variant(&it.1) == variant(attempt);
            *fit >= best.min(Fit::Unchecked) && !legal.clone().any(beats)
        });
        if distinct(rivals.clone(), false).len() > 1 {
            return Err(ambiguous(distinct(rivals, true)));
        }
        let worth_naming = legal.filter(|it| it.0 >= best.min(Fit::Contradicted));
        Ok(distinct(worth_naming, false))
    }

    /// Reports the fault of the reading that got furthest, unless a legal reading is likelier.
    fn check(&self, tokens: &[Token], all: &[(Fit, Attempt)]) -> Result<(), RecordError> {
        let likely = all.iter().filter(|it| self.is_likely(&it.1));
        let best = likely.clone().find(|it| it.1.first_fault.is_none());
        let faulty = likely.filter_map(|(fit, it)| Some((*fit, it, it.first_fault.as_ref()?)));
        let furthest = faulty.min_by_key(|&(fit, it, _)| {
            let is_unlikely = fit < Fit::Unchecked && !it.is_from_to;
            let (words, confirmed) = (Reverse(it.tally.right_words), Reverse(it.tally.confirmed));
            (is_unlikely, words, variant(it) as usize, confirmed)
        });
        let meant = furthest.filter(|it| best.is_none_or(|best| is_slip(tokens, it.1, best)));
        let Some((_, Attempt { record, .. }, fault)) = meant else {
            return Ok(());
        };
        let legal = all.iter().filter(|it| it.1.first_fault.is_none());
        let offered = legal.filter(|it| it.0 >= Fit::Unchecked || self.is_likely(&it.1));
        let mut error = syntax_fault(tokens, record.game.width()).unwrap_or(fault.clone());
        error.candidates = distinct(offered, true);
        // Squares with a wrong landing pit may be those of another game, so move text names them too.
        let is_played = is_squares(tokens) && record.game.ply() == words(tokens).count();
        if self.context == Context::MoveText && best.is_some() && is_played {
            error = ambiguous([vec![record.clone()], error.candidates].concat());
        }
        Err(error)
    }

    /// With `is_bare`, the move numbers are numbers that had no dot.
    fn attempts(&self, tokens: &[Token], is_bare: bool) -> Vec<(Fit, Attempt)> {
        let is_pair = |pair| !matches!(pair, None | Some(Pair::Digits(_, None)));
        let has_pairs = words(tokens).any(|word| is_pair(Pair::parse(word.text)));
        let (is_squares, is_lone) = (has_pairs && is_squares(tokens), words(tokens).count() == 1);
        let rate = |attempt: Attempt| {
            let (tally, is_legal) = (&attempt.tally, attempt.first_fault.is_none());
            let (numbers, rounds) = (tally.numbers, tally.turns.div_ceil(2));
            // `1. 15 2. 26` numbers four single moves, and `1. 15 26` two pairs.
            let fit = match (attempt.is_from_to, is_squares) {
                // Long lines of digits open with 1 and 2 only by chance.
                (false, _) if is_bare && 2 * numbers < rounds => return None,
                _ if tally.wrong_counts > 0 => Fit::Contradicted,
                (true, false) if is_lone && numbers == 0 && tally.confirmed < 2 => Fit::LonePair,
                (true, false) if is_legal && numbers > rounds => Fit::Contradicted,
                (true, _) => Fit::LandingPits,
                _ if is_squares || (1..rounds).contains(&numbers) => Fit::Contradicted,
                _ if numbers == 0 || (is_bare && numbers > rounds) => Fit::Unchecked,
                _ => Fit::MoveNumbers,
            };
            Some((fit, attempt))
        };
        let in_each_game = |is_from_to| {
            (self.starts.iter()).map(move |it| Attempt::of(it, tokens, is_from_to, self.context))
        };
        let plain = (!self.is_from_to).then_some(false);
        let notations = plain.into_iter().chain(has_pairs.then_some(true));
        notations.flat_map(in_each_game).filter_map(rate).collect()
    }

    fn is_likely(&self, attempt: &Attempt) -> bool {
        let (tally, variant) = (&attempt.tally, variant(attempt));
        let is_shown = tally.confirmed > 0 && (attempt.is_from_to || tally.wrong_counts == 0);
        let is_open = self.expected.is_empty();
        self.expected.contains(&variant) || (is_open && (is_shown || variant == Variant::default()))
    }
}

/// Whether a reading with a fault is more likely to be meant than the best legal one.
fn is_slip(tokens: &[Token], faulty: &Attempt, (fit, legal): &(Fit, Attempt)) -> bool {
    let mostly_lands = 2 * faulty.tally.confirmed >= words(tokens).count().min(6);
    match fit {
        _ if legal.is_from_to => false,
        Fit::Contradicted => faulty.is_from_to && (mostly_lands || is_squares(tokens)),
        // The lines are numbered, and the legal reading plays those numbers.
        _ => legal.tally.numbers == 0 && faulty.tally.numbers > 0,
    }
}

/// A fault of every reading is reported before a move that may be right in some other game.
fn syntax_fault(tokens: &[Token], width: Width) -> Option<RecordError> {
    let mut has_ended = false;
    tokens.iter().find_map(|token| {
        let is_late = std::mem::replace(&mut has_ended, token.kind == Kind::Score);
        let is_move = token.is_number() || Pair::parse(token.text).is_some();
        Some(token.error(match token.kind {
            Kind::Fault(kind) => kind,
            _ if is_late || matches!(token.kind, Kind::Tag(..)) => ErrorKind::OutOfOrder,
            Kind::Word if !is_move => ErrorKind::NotAMove(width),
            _ => return None,
        }))
    })
}

fn words<'a>(tokens: &'a [Token]) -> impl Iterator<Item = &'a Token<'a>> {
    tokens.iter().filter(|token| token.is_word())
}

fn is_squares(tokens: &[Token]) -> bool {
    words(tokens).all(|word| matches!(Pair::parse(word.text), Some(Pair::Squares(_))))
}

fn variant(attempt: &Attempt) -> Variant {
    attempt.record.game.rules().variant()
}

/// Leaves out each reading that plays the same moves to the same position as an earlier one: in any
/// game, or with `by_game` only in the same game.
fn distinct<'a>(attempts: impl Iterator<Item = &'a (Fit, Attempt)>, by_game: bool) -> Vec<Record> {
    let key = |Record { game, .. }: &'a Record| {
        (game.moves(), game.position(), by_game.then(|| game.rules()))
    };
    let mut kept = Vec::<&Record>::new();
    for (_, Attempt { record, .. }) in attempts {
        if kept.iter().all(|earlier| key(earlier) != key(record)) {
            kept.push(record);
        }
    }
    kept.into_iter().cloned().collect()
}

fn ambiguous(candidates: Vec<Record>) -> RecordError {
    let error = ErrorKind::Ambiguous.into();
    RecordError {
        candidates,
        ..error
    }
}
