//! What a player pastes or opens: records, or a message with a link somewhere in it.

use std::path::Path;

use clap::ValueEnum;

use super::collection::{decode, read_file};
use super::link_game::{LONGEST_CODE, PARAMETER};
use super::{Collection, ErrorKind, GivenRules, LinkError, LinkGame, RecordError, title};
use crate::rules::{Capture, Position, Variant, Width};

/// A longer text is taken for a file of records, and is not searched for links.
const LONGEST_MESSAGE: usize = 100_000;
const LONGEST_ADDRESS: usize = 200;
/// A link that is forwarded may be wrapped in a redirect by each mail program on its way.
const MOST_REDIRECTS: usize = 3;
/// Comparing the records of more links than this would hold up the game.
const MOST_RECORD_LINKS: usize = 16;

pub enum Message {
    /// A game by link, with the address of the page that it leads to. A bare code has no address.
    Turn {
        address: String,
        code: String,
    },
    Games(Collection),
}

impl Message {
    pub fn read(path: &Path) -> Result<Self, RecordError> {
        Self::from_bytes(&read_file(path)?)
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, RecordError> {
        let text = decode(bytes)?;
        // A record's tags and comments may hold a link, but a link above it reads as its title.
        let is_record = || {
            let read = Collection::of(text.clone()).game(0);
            let has_game = read.err().is_none_or(|error| !error.candidates.is_empty());
            has_game && !title::split(&text, Width::SIX).0.contains('=')
        };
        if text.len() > LONGEST_MESSAGE || is_record() {
            return Ok(Self::Games(Collection::of(text)));
        } else if let Some((address, code)) = find_turn(&text) {
            return Ok(Self::Turn { address, code });
        }
        Ok(Self::Games(match find_record(&text) {
            Some(games) => games?,
            None if text.parse::<Position>().is_ok() => position_record(&text),
            None => Collection::of(text),
        }))
    }
}

impl LinkGame {
    /// The link in a message: the page's address, if it has one, and the code.
    pub fn find(message: &[u8]) -> Option<(String, String)> {
        find_turn(
            &decode(message)
                .ok()
                .filter(|it| it.len() <= LONGEST_MESSAGE)?,
        )
    }
}

/// Of the links to the first game in a message, finds the one with most moves. If no code is sound,
/// it finds a faulty one, so that the player can be told what is wrong with it.
fn find_turn(message: &str) -> Option<(String, String)> {
    let is_code = |c: char| c.is_ascii_alphanumeric() || "-_".contains(c);
    // The checksum tells where a code ends, so it does no harm to join every line to the next.
    let joined = join_lines(message, |_, _| true);
    let mut links = Vec::new();
    for text in unwrapped(joined).chain([message.to_owned()]) {
        let mut start = 0;
        for piece in text.split_inclusive(|c| !is_code(c)) {
            let word = piece
                .trim_end_matches(|c| !is_code(c))
                .trim_start_matches('_');
            let page = text[..start]
                .strip_suffix(PARAMETER)
                .filter(|it| it.ends_with(['?', '&']));
            start += piece.len();
            let ends = word.match_indices('0').map(|(at, _)| &word[..=at]);
            let mut codes = (ends.take_while(|code| code.len() <= LONGEST_CODE))
                .map(|code| (code, LinkGame::try_from(code.to_owned())));
            let sound = codes.find(|(_, game)| *game != Err(LinkError::Damaged));
            if let Some((code, game)) = sound.or(page.map(|_| (word, Err(LinkError::Damaged)))) {
                links.push((
                    page.map_or("", address_in).to_owned(),
                    code.to_owned(),
                    game,
                ));
            }
        }
    }
    let id = links
        .iter()
        .find_map(|(.., game)| Some(game.as_ref().ok()?.id));
    // The first of equals is the greatest once they are reversed.
    let best = links.into_iter().rev().max_by_key(|(address, _, game)| {
        let sound = game.as_ref().ok().filter(|game| Some(game.id) == id);
        let progress = sound.map(|it| (it.game.ply(), it.resigned.is_some()));
        (
            progress,
            *game == Err(LinkError::Newer),
            !address.is_empty(),
        )
    });
    best.map(|(address, code, _)| (address, code))
}

/// The address that a text ends with, without its parameters or a redirect before it.
fn address_in(text: &str) -> &str {
    // Nothing further back could be part of an address that is short enough.
    let text = &text[text.ceil_char_boundary(text.len().saturating_sub(LONGEST_CODE))..];
    let word = text
        .rsplit(|c: char| c.is_whitespace() || c.is_control())
        .next()
        .unwrap_or(text);
    let start = word.rfind("https://").max(word.rfind("http://"));
    let address = start.and_then(|start| word[start..].split('?').next());
    address
        .filter(|it| it.len() <= LONGEST_ADDRESS)
        .unwrap_or_default()
}

/// Finds the first link to a record or a position, or a later one that goes on with the same game.
fn find_record(message: &str) -> Option<Result<Collection, RecordError>> {
    // These links have no checksum, so a line continues one only if it looks encoded.
    let joined = join_lines(message, |before, word| {
        let end = &before[before.ceil_char_boundary(before.len().saturating_sub(8))..];
        let escape = end
            .rsplit_once('%')
            .map(|(_, it)| it.trim_start_matches("25"));
        let is_in_escape = escape.is_some_and(|digits| digits.len() < 2);
        let is_encoded = word.contains('%') || word.trim_start_matches('+').contains('+');
        (is_in_escape || is_encoded) && !word.contains("://")
    });
    let mut links = Vec::new();
    for text in unwrapped(joined) {
        let words = text.split(|c: char| c.is_whitespace() || "<>\"".contains(c));
        links.extend(words.filter_map(record_in_link).take(MOST_RECORD_LINKS));
        // Another round would decode the record's own text.
        if !links.is_empty() {
            break;
        }
    }
    let game = |link: &Result<Collection, _>| Some(link.as_ref().ok()?.game(0).ok()?.record.game);
    links
        .into_iter()
        .reduce(|best, link| match (game(&best), game(&link)) {
            (Some(old), Some(new))
                if (old.rules(), old.start()) == (new.rules(), new.start())
                    && new.ply() > old.ply()
                    && new.moves().starts_with(old.moves()) =>
            {
                link
            }
            _ => best,
        })
}

/// Reads a link's `record` or `position`, by the rules that its other parameters give.
fn record_in_link(word: &str) -> Option<Result<Collection, RecordError>> {
    let (_, query) = word
        .trim_end_matches(['_', '*', '.', ',', ')'])
        .split_once('?')?;
    let parameter = |name: &str| {
        let mut pairs = query
            .split(['?', '&'])
            .filter_map(|pair| pair.split_once('='));
        let (_, value) = pairs.find(|(key, _)| *key == name)?;
        Some(percent_decode(&value.replace('+', " ")))
    };
    let games = match parameter("record") {
        Some(record) => Collection::from_bytes(record.as_bytes()),
        None => Ok(position_record(&parameter("position")?)),
    };
    let [game, stones, capture] = ["game", "stones", "capture"].map(parameter);
    let given = GivenRules {
        variant: game.as_deref().and_then(Variant::named),
        stones: stones.as_deref().and_then(|it| it.parse().ok()),
        capture: (capture.as_deref()).and_then(|it| Capture::from_str(it, true).ok()),
    };
    let unread = [
        game.filter(|_| given.variant.is_none()),
        stones.filter(|_| given.stones.is_none()),
        capture.filter(|_| given.capture.is_none()),
    ];
    Some(match unread.into_iter().flatten().next() {
        Some(value) => Err(ErrorKind::TagValue("a value that its flag takes").at(1, &value)),
        None => games.map(|games| games.with_rules(given)),
    })
}

fn position_record(position: &str) -> Collection {
    let position = Vec::from_iter(position.split_whitespace()).join(" ");
    // An unknown position is the usual start.
    Collection::of(format!("[FEN \"{}\"]", position.replace("start", "?")))
}

/// Takes the marks of quoting off each line, and joins it to the line before with a space, or with
/// nothing if `continues` says so of the text before and the line's first word.
fn join_lines(message: &str, continues: impl Fn(&str, &str) -> bool) -> String {
    let mut joined = String::new();
    for line in message.lines() {
        let line = line.trim_start_matches(|c: char| c == '>' || c.is_whitespace());
        let word = line.split_whitespace().next();
        if !word.is_some_and(|word| continues(&joined, word)) {
            joined.push(' ');
        }
        joined.push_str(line.trim_end());
    }
    joined
}

/// The text, and then the text with one more layer of redirects decoded each time.
fn unwrapped(text: String) -> impl Iterator<Item = String> {
    let decoded = |text: &String| Some(percent_decode(text)).filter(|it| it != text);
    std::iter::successors(Some(text), decoded).take(MOST_REDIRECTS + 1)
}

fn percent_decode(text: &str) -> String {
    let mut pieces = text.split('%');
    let mut bytes = Vec::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        let digits = piece.get(..2).filter(|it| !it.starts_with('+'));
        match digits.and_then(|digits| u8::from_str_radix(digits, 16).ok()) {
            Some(byte) => bytes.extend([byte].iter().chain(&piece.as_bytes()[2..])),
            None => bytes.extend(b"%".iter().chain(piece.as_bytes())),
        }
    }
    String::from_utf8_lossy(&bytes).into_owned()
}
