//! A file of one game or of thousands. Only its text is kept: a game is read when it is asked for.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::lexer::is_separator;
use super::read::read_game;
use super::title;
use super::{ErrorKind, GivenRules, MAX_BYTES, Reading, RecordError};
use crate::rules::{Variant, Width};

pub struct Collection {
    /// The file's text, with lines that end in `\n`.
    text: String,
    /// Where each game begins. There is always one.
    starts: Vec<Start>,
    /// The games that the title at the top of the file names.
    titled: Vec<Variant>,
    given: GivenRules,
}

#[derive(Clone, Copy)]
struct Start {
    byte: u32,
    line: u32,
}

const TOP: Start = Start { byte: 0, line: 1 };

impl Collection {
    pub fn read(path: &Path) -> Result<Self, RecordError> {
        Self::from_bytes(&read_file(path)?)
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, RecordError> {
        Ok(Self::of(decode(bytes)?))
    }

    pub(super) fn of(text: String) -> Self {
        Self {
            starts: find_games(&text),
            titled: Variant::mentioned_in(title::split(&text, Width::SIX).0),
            given: GivenRules::default(),
            text,
        }
    }

    pub fn with_rules(self, given: GivenRules) -> Self {
        Self { given, ..self }
    }

    /// How many games the file has, counting those that cannot be read. Any text has at least one.
    pub fn count(&self) -> usize {
        self.starts.len()
    }

    /// `index` is below [`Self::count`]. An error's line is counted from the top of the file.
    pub fn game(&self, index: usize) -> Result<Reading, RecordError> {
        let (start, next) = (self.starts[index], self.starts.get(index + 1));
        let end = next.map_or(self.text.len(), |next| next.byte as usize);
        let text = &self.text[start.byte as usize..end];
        read_game(text, start.line as usize, self.given, &self.titled)
    }
}

pub(super) fn read_file(path: &Path) -> Result<Vec<u8>, RecordError> {
    let file = File::open(path)?;
    let size = file.metadata()?.len();
    if size > MAX_BYTES as u64 {
        return Err(ErrorKind::TooLarge.into());
    }
    // A pipe or a device has no size, and may have no end.
    let mut bytes = Vec::with_capacity(size as usize);
    file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// A file's text, with lines that end in `\n`.
pub(super) fn decode(bytes: &[u8]) -> Result<String, RecordError> {
    if bytes.len() > MAX_BYTES {
        return Err(ErrorKind::TooLarge.into());
    }
    let text = encoding_rs::UTF_8.decode(bytes).0.replace("\r\n", "\n");
    // A large file is copied a second time only if it has to be.
    Ok(if text.contains('\r') {
        text.replace('\r', "\n")
    } else {
        text
    })
}

/// A game begins with its tags, or with a heading over them. This goes by lines and not by tokens,
/// so that a bracket left open in one game cannot swallow the next.
fn find_games(text: &str) -> Vec<Start> {
    let mut starts = vec![TOP];
    let mut here = TOP;
    // These three describe the game that the line belongs to.
    let (mut first_tag, mut has_moves, mut heading) = (None::<&str>, false, None);
    let (mut follows_gap, mut is_like_last, mut has_empty_game) = (false, true, false);
    for whole in text.split_inclusive('\n') {
        let line = whole.trim_matches(is_separator);
        if let Some(name) = tag_name(line) {
            let opens_alike = first_tag.is_some_and(|first| first.eq_ignore_ascii_case(name));
            if has_moves || (opens_alike && follows_gap) {
                starts.push(heading.take().unwrap_or(here));
                has_empty_game |= !has_moves;
                (first_tag, is_like_last) = (None, opens_alike);
            }
            first_tag.get_or_insert(name);
            has_moves = line
                .rsplit_once(']')
                .is_some_and(|(_, rest)| has_play(rest));
        } else if first_tag.is_some() && has_play(line) {
            let may_head = has_moves && (follows_gap || heading.is_some());
            heading = (may_head && title::is_heading(line)).then(|| heading.unwrap_or(here));
            has_moves = true;
        }
        follows_gap = line.is_empty();
        here.byte += whole.len() as u32;
        here.line += 1;
    }
    // Other tags at the very end were meant for the moves above them.
    if !has_moves && !is_like_last {
        starts.pop();
    }
    // What looked like tags may stand in a comment.
    let is_one_game = || read_game(text, 1, GivenRules::default(), &[]).is_ok();
    if starts.len() > 1 && !has_empty_game && is_one_game() {
        starts.truncate(1);
    }
    starts
}

/// A damaged tag counts too, so that it does not cut its game in two.
fn tag_name(line: &str) -> Option<&str> {
    let rest = line.strip_prefix('[')?.trim_start();
    let name = rest.split(|c: char| !c.is_alphanumeric()).next()?;
    Some(name).filter(|name| !name.is_empty())
}

/// Whether the text is more than spaces or a comment.
fn has_play(text: &str) -> bool {
    let text = text.trim_matches(is_separator);
    let comment = text.strip_prefix('{').and_then(|rest| rest.split_once('}'));
    !comment.map_or(text, |(_, after)| after).is_empty()
}
