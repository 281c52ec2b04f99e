//! From a list's bytes to tidy cells.

use super::{LONGEST_LIST, ListError};
use crate::tournament::names::shortened;
use crate::tournament::{LONGEST_NAME, MOST_ENTRANTS};

/// This leaves room for headings and for rows that will be unticked.
const MOST_LINES: usize = 4 * MOST_ENTRANTS;
const MOST_CELLS: usize = 64 * MOST_ENTRANTS;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Sheet {
    /// Every line has at least one cell that is not empty.
    pub lines: Vec<Vec<String>>,
    pub delimiter: u8,
    /// How many cells held an e-mail address and nothing else.
    pub addresses: usize,
    /// The text's only blank line follows its first line, as it would a title.
    pub has_gap_after_first: bool,
}

pub(super) fn sheet(bytes: &[u8]) -> Result<Sheet, ListError> {
    let text = decode(bytes)?.replace("\r\n", "\n").replace('\r', "\n");
    let text = text.trim_matches('\n');
    let mut delimiter = b"\t;"
        .iter()
        .copied()
        .find(|it| text.as_bytes().contains(it))
        .unwrap_or(b',');
    // On one line, semicolons part "Surname, Name" pairs, or else are used as loosely as commas.
    let is_pair = |it: &str| it.trim().is_empty() || it.matches(',').count() == 1;
    let mut source = text.to_owned();
    if delimiter == b';' && !text.contains('\n') && !text.split(';').all(is_pair) {
        (source, delimiter) = (text.replace(';', ","), b',');
    }
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter)
        // A stray quote would swallow the rest of the list.
        .quoting(text.matches('"').count().is_multiple_of(2))
        .from_reader(source.as_bytes());
    let (mut lines, mut addresses) = (Vec::new(), 0);
    for record in reader.records() {
        let record = record.map_err(|_| ListError::NotText)?;
        addresses += record
            .iter()
            .filter(|it| it.contains('@') && tidy(it).is_empty())
            .count();
        lines.push(Vec::from_iter(record.iter().map(tidy)));
    }
    lines.retain(|line| line.iter().any(|cell| !cell.is_empty()));
    if !lines
        .iter()
        .flatten()
        .any(|cell| cell.contains(char::is_alphabetic))
    {
        return Err(ListError::NoNames);
    }
    let width = lines.iter().map(Vec::len).max().unwrap_or(0);
    if lines.len() > MOST_LINES || lines.len() * width > MOST_CELLS {
        return Err(ListError::TooLong);
    }
    let blanks = text
        .trim()
        .lines()
        .enumerate()
        .filter(|it| it.1.trim().is_empty());
    let has_gap_after_first = blanks.map(|it| it.0).eq([1]);
    Ok(Sheet {
        lines,
        delimiter,
        addresses,
        has_gap_after_first,
    })
}

/// Reads UTF-8, or the UTF-16 with a byte-order mark that Excel writes.
fn decode(bytes: &[u8]) -> Result<String, ListError> {
    if bytes.len() > LONGEST_LIST {
        return Err(ListError::TooLong);
    }
    let text = encoding_rs::UTF_8.decode(bytes).0;
    if text.contains(|it: char| it.is_ascii_control() && !it.is_whitespace()) {
        return Err(ListError::NotText);
    }
    match text
        .lines()
        .position(|line| line.contains(char::REPLACEMENT_CHARACTER))
    {
        Some(index) => Err(ListError::NotUtf8 { line: index + 1 }),
        None => Ok(text.into_owned()),
    }
}

/// Strips a cell's e-mail addresses, quotes, and bullet or number, and turns "Mensah, Ama" round.
fn tidy(cell: &str) -> String {
    let parts = cell.split([',', ';']).map(|part| {
        let words =
            part.split(|it: char| it.is_whitespace() || it.is_control() || "<>".contains(it));
        let words = words.map(|word| word.trim_matches(['"', '\u{feff}']));
        let text = Vec::from_iter(words.filter(|it| !it.is_empty() && !it.contains('@'))).join(" ");
        without_mark(&text).to_owned()
    });
    let mut parts = Vec::from_iter(parts.filter(|it| !it.is_empty()));
    if parts.len() == 2 {
        parts.reverse();
    }
    shortened(&parts.join(" "), LONGEST_NAME)
}

/// A number must be set off from the name, or the class "4B" would become "B".
fn without_mark(text: &str) -> &str {
    let rest =
        text.trim_start_matches(|it: char| it.is_ascii_digit() || ".()-*•·–—# ".contains(it));
    let mark = &text[..text.len() - rest.len()];
    if rest.starts_with(char::is_alphabetic)
        && !mark.ends_with(|it: char| it.is_ascii_digit() || it == '(')
    {
        return rest;
    }
    text
}
