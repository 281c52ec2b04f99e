//! A curator's words. They are only ever drawn, never interpreted.

use crate::game::core::localization::Language;
use crate::game::ui::has_letter;

/// The most that is sure to fit its place on the smallest screen.
#[derive(Clone, Copy)]
pub struct Room {
    pub letters: usize,
    pub paragraphs: usize,
}

/// One text in one or more languages, with a line for each paragraph.
#[derive(Debug, Default)]
pub struct Words(pub Vec<(Language, String)>);

impl Words {
    /// The text in the first of `wanted` that it exists in, or else in any language.
    pub fn in_one_of(&self, wanted: impl IntoIterator<Item = Language>) -> &str {
        let mut languages = wanted.into_iter().chain(Language::ALL);
        let found =
            languages.find_map(|wanted| self.0.iter().find(|(language, _)| *language == wanted));
        found.map_or("", |(_, text)| text)
    }
}

/// Joins the lines as they were typed into paragraphs, which blank lines part.
pub fn tidy(typed: &str, room: Room) -> Result<String, String> {
    // Word processors leave soft hyphens, and spaces of many widths.
    let typed = String::from_iter(typed.chars().filter_map(|letter| match letter {
        '\u{ad}' | '\u{200b}' | '\u{feff}' => None,
        _ if letter.is_whitespace() && !letter.is_ascii() => Some('\u{a0}'),
        _ => Some(letter),
    }));
    let lines = Vec::from_iter(typed.lines().map(str::trim));
    let paragraphs = lines
        .split(|line| line.is_empty())
        .filter(|lines| !lines.is_empty());
    let paragraphs = Vec::from_iter(paragraphs.map(|lines| {
        Vec::from_iter(lines.iter().flat_map(|line| line.split_ascii_whitespace())).join(" ")
    }));
    let text = paragraphs.join("\n");
    let letters = text.chars().count();
    if letters > room.letters {
        return Err(format!(
            "it has {letters} characters, and there is room for {}",
            room.letters
        ));
    }
    if paragraphs.len() > room.paragraphs {
        return Err(format!(
            "it has {} paragraphs, and there is room for {}",
            paragraphs.len(),
            room.paragraphs
        ));
    }
    let is_drawn = |letter: char| letter == '\n' || !letter.is_control() && has_letter(letter);
    match text.chars().find(|&letter| !is_drawn(letter)) {
        Some(char::REPLACEMENT_CHARACTER) => {
            Err("a letter is unreadable; save the file as UTF-8".into())
        }
        Some(letter) => Err(format!(
            "the game's font has no {letter:?} (U+{:04X})",
            u32::from(letter)
        )),
        None => Ok(text),
    }
}
