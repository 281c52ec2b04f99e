//! Cuts the file at each key, so that a missing quote or bracket spoils that key alone.

use std::ops::Range;

use toml::{Table, Value};

/// A key and its value, or lines that belong to no key.
pub struct Entry {
    /// The entry's first line, counted from 1.
    pub line: usize,
    /// The entry's place in the text, in bytes.
    pub span: Range<usize>,
    pub key: Option<String>,
    pub value: Result<Value, String>,
}

/// The key that a line begins with, as we spell it.
pub fn key_of(line: &str) -> Option<String> {
    let key = line.split_once('=')?.0.trim().trim_matches(['"', '\'']);
    let is_word = |letter: char| letter.is_alphanumeric() || "-_ ".contains(letter);
    (!key.is_empty() && key.chars().all(is_word))
        .then(|| key.to_lowercase().replace(['_', ' '], "-"))
}

pub fn entries(text: &str) -> Vec<Entry> {
    let mut lines = Vec::new();
    let mut start = 0;
    for (number, line) in (1..).zip(text.split_inclusive('\n')) {
        if !line.trim().is_empty() && !line.trim_start().starts_with('#') {
            lines.push((number, start..start + line.len()));
        }
        start += line.len();
    }
    let entry = |lines: &[(usize, Range<usize>)]| {
        let ((line, first), (_, last)) = (lines.first()?, lines.last()?);
        let (span, key) = (first.start..last.end, key_of(&text[first.clone()]));
        let value = match text[span.clone()].split_once('=') {
            Some((_, value)) if key.is_some() => parse(value),
            _ => Err("a line is `key = value`, or a comment that begins with #".into()),
        };
        Some(Entry {
            line: *line,
            span,
            key,
            value,
        })
    };
    lines
        .chunk_by(|_, (_, next)| key_of(&text[next.clone()]).is_none())
        .flat_map(|lines| match entry(&lines[..1]) {
            Some(whole) if whole.value.is_ok() => [Some(whole), entry(&lines[1..])],
            _ => [entry(lines), None],
        })
        .flatten()
        .collect()
}

fn parse(value: &str) -> Result<Value, String> {
    let table = format!("value = {value}").parse::<Table>();
    let mut table = table.map_err(|error| error.message().to_owned())?;
    table.remove("value").ok_or("it has no value".into())
}

/// `text` with one key changed, and everything else as it was.
pub fn with_value(text: &str, key: &str, value: &Value) -> String {
    let end = if text.contains("\r\n") { "\r\n" } else { "\n" };
    let plain = format!("{key} = {value}{end}");
    let old = entries(text)
        .into_iter()
        .find(|entry| entry.key.as_deref() == Some(key));
    let Some(Entry { span, .. }) = old else {
        // A new key goes under the template's example, or else last.
        let is_example =
            |line: &str| line.strip_prefix("# ").and_then(key_of).as_deref() == Some(key);
        let mut lines = Vec::from_iter(text.lines().map(|line| format!("{line}{end}")));
        let example = lines.iter().position(|line| is_example(line));
        lines.insert(example.map_or(lines.len(), |index| index + 1), plain);
        return lines.concat();
    };
    let old = &text[span.clone()];
    let new = match comment_after(old) {
        Some(comment) => format!("{key} = {value}{comment}{end}"),
        // What cannot be read is kept as a comment.
        None => String::from_iter(old.lines().map(|line| format!("# {line}{end}"))) + &plain,
    };
    [&text[..span.start], &new, &text[span.end..]].concat()
}

/// Whatever follows the value on its line. `None` if the entry is not TOML.
fn comment_after(entry: &str) -> Option<String> {
    let document: toml_edit::DocumentMut = entry.parse().ok()?;
    let decor = document.iter().next()?.1.as_value()?.decor();
    Some(decor.suffix()?.as_str()?.to_owned())
}
