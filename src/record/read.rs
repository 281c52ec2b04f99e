//! Reading one game.

use std::str::FromStr;

use super::attempt::{Attempt, Context};
use super::collection::decode;
use super::from_to::Pair;
use super::lexer::{Kind, Token, tokenize};
use super::moves::Reader;
use super::tags::Tags;
use super::{EarlyEnd, ErrorKind, Record, RecordError, fen, title};
use crate::rules::{Capture, Rules, Variant};

/// A record from elsewhere, and what the player should know of how it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub record: Record,
    /// The other legal readings of its text, which are less likely.
    pub others: Vec<Record>,
}

/// Rules from a command line or a link. They fill in what a record's tags leave out.
#[derive(Clone, Copy, Debug, Default)]
pub struct GivenRules {
    pub variant: Option<Variant>,
    pub stones: Option<u8>,
    pub capture: Option<Capture>,
}

impl Record {
    /// The one game of a file that we wrote. [`Collection`](super::Collection) reads any file.
    #[cfg(any(test, all(feature = "dev", feature = "game")))]
    pub fn read(path: &std::path::Path) -> Result<Self, RecordError> {
        Self::from_bytes(&std::fs::read(path)?)
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, RecordError> {
        Ok(read_game(&decode(bytes)?, 1, GivenRules::default(), &[])?.record)
    }
}

impl FromStr for Record {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Self, RecordError> {
        Self::from_bytes(text.as_bytes())
    }
}

/// The lines of `text` end in `\n`. `titled` has the games that the title of its whole file names.
pub(super) fn read_game(
    text: &str,
    first_line: usize,
    given: GivenRules,
    titled: &[Variant],
) -> Result<Reading, RecordError> {
    let width = given.variant.unwrap_or_default().facts().width;
    let (title, rest) = title::split(text, width);
    title::check(title, first_line, width)?;
    let tokens = tokenize(rest, first_line + title.lines().count());
    let (tags, body) = Tags::take(&tokens);
    // The format is checked first, since a newer version's record may break any other rule.
    tags.check_format()?;

    let finish = |record: &mut Record| {
        // Another program may have added moves and kept this tag, so it need not fit any more.
        if let Some(undone) = tags.value("undone")? {
            let mut whole = Attempt::of(record, &tokenize(undone, 1), false, Context::Undone);
            whole.record.game.seek(record.game.ply());
            if whole.first_fault.is_none() {
                *record = whole.record;
            }
        }
        let score = body.last().filter(|token| token.kind == Kind::Score);
        record.early_end = EarlyEnd::read(&tags, score.map(|token| token.text), &record.game);
        title::check(title, first_line, record.game.width())
    };
    let mut read = reader(&tags, title, body, given, titled)?.read(body);
    let (Ok(candidates) | Err(RecordError { candidates, .. })) = &mut read;
    candidates.iter_mut().try_for_each(finish)?;
    let mut others = read?;
    let record = others.remove(0);
    if tags.is_empty() && record.game.line().is_empty() {
        return Err(ErrorKind::NoGame.into());
    }
    Ok(Reading { record, others })
}

/// Works out from the tags and the title which games and notations a record may be in.
fn reader(
    tags: &Tags,
    title: &str,
    body: &[Token],
    given: GivenRules,
    titled: &[Variant],
) -> Result<Reader, RecordError> {
    let opening = body.iter().find(|token| token.is_word());
    let opening = opening.map(|word| Pair::parse(word.text));
    let hint = |name| tags.hint(name).unwrap_or_default();
    // PlayOK's records of Toguz Kumalak do not name their game.
    let is_playok = hint("site").to_lowercase().contains("playok")
        && matches!(opening, None | Some(Some(Pair::Digits(_, Some(_)))));
    let is_from_to = match opening.flatten() {
        Some(Pair::Squares(_)) => tags.has("p1") || tags.has("p2"),
        pair => pair.is_some() && is_playok,
    };

    let named = tags.variant()?.or(given.variant);
    let has_stones = |it: Variant| Rules::new(it, given.stones, Capture::Standard).is_ok();
    let is_possible = |&it: &Variant| named.map_or(has_stones(it), |named| named == it);
    let variants = Variant::ALL.into_iter().filter(is_possible);
    let mut starts = Vec::from_iter(variants.flat_map(|variant| tags.record(variant, given)));
    let possible = Vec::from_iter(starts.iter().map(|it| it.game.rules().variant()));
    // The first sign that points to a possible game counts. A file's title may be meant for its
    // first game alone.
    let mut signs = [
        Vec::from_iter(named),
        Variant::mentioned_in(&[title, hint("game"), hint("event")].join("\n")),
        Vec::from_iter(fen::variant_of(hint("fen"))),
        Vec::from_iter(is_playok.then_some(Variant::Toguz)),
        Vec::from_iter(titled.iter().flat_map(|&it| [it, Variant::default()])),
    ];
    for sign in &mut signs {
        sign.retain(|variant| possible.contains(variant));
    }
    let expected = signs.into_iter().find(|sign| !sign.is_empty());
    if expected.is_none() && !possible.contains(&Variant::default()) {
        starts = vec![tags.record(named.unwrap_or_default(), given)?];
    }
    Ok(Reader {
        starts,
        expected: expected.unwrap_or_default(),
        is_from_to,
        context: Context::Record,
    })
}
