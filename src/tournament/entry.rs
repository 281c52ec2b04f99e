//! Entering people by name, one at a time or as a list.

use super::{Entrant, MOST_ENTRANTS, Tournament};
use crate::ai::Level;

pub const LONGEST_NAME: usize = 24;
/// The longest list of names that is read, in bytes.
pub const LONGEST_LIST: usize = 16_000;
const SEPARATORS: [char; 3] = [',', ';', '\t'];

/// Why a list added nobody.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ListError {
    NoNames,
    NotText,
    TooLong(String),
    TooMany,
}

impl Tournament {
    /// Adds all of a list, or none of it. `picture_of` knows those who have a picture of their own.
    pub fn enter(
        &mut self,
        list: &[u8],
        picture_of: impl Fn(&str) -> Option<u8>,
    ) -> Result<(), ListError> {
        let names = names_in(list)?;
        if self.entrants.len() + names.len() > MOST_ENTRANTS {
            return Err(ListError::TooMany);
        }
        for name in names {
            self.entrants.push(Entrant {
                picture: picture_of(&name).unwrap_or(self.entrants.len() as u8),
                name: self.unused(&name),
                ..Entrant::default()
            });
        }
        Ok(())
    }

    /// Enters a character, or takes it out again.
    pub fn toggle(&mut self, level: Level) {
        match self.entrants.iter().position(|it| it.level == Some(level)) {
            Some(place) => _ = self.entrants.remove(place),
            None if self.entrants.len() >= MOST_ENTRANTS => {}
            None => self.entrants.push(Entrant {
                level: Some(level),
                ..Entrant::default()
            }),
        }
    }

    /// Makes a name unique, so that a second Mia is Mia 2.
    fn unused(&self, name: &str) -> String {
        let numbered = (2..).map(|number| format!("{name} {number}"));
        let mut names = [name.to_owned()].into_iter().chain(numbered);
        let is_free = |name: &String| self.entrants.iter().all(|it| it.name != *name);
        names.find(is_free).unwrap_or_default()
    }
}

/// Reads the names in a list. Either each line is a name, whose parts may be a spreadsheet's columns,
/// or all the names are on one line.
fn names_in(list: &[u8]) -> Result<Vec<String>, ListError> {
    if list.len() > LONGEST_LIST {
        return Err(ListError::TooMany);
    }
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(list);
    if is_malformed || text.contains('\0') {
        return Err(ListError::NotText);
    }
    let lines = Vec::from_iter(text.trim().split(['\n', '\r']));
    let items = match lines[..] {
        [line] => line.split(SEPARATORS).collect(),
        _ => lines,
    };
    let names = Vec::from_iter(items.into_iter().map(tidy).filter(|it| !it.is_empty()));
    match names.iter().find(|it| it.chars().count() > LONGEST_NAME) {
        Some(name) => Err(ListError::TooLong(
            name.chars().take(LONGEST_NAME).collect(),
        )),
        None if names.is_empty() => Err(ListError::NoNames),
        None => Ok(names),
    }
}

/// Strips an item's bullet or number, and a spreadsheet's quotes.
fn tidy(item: &str) -> String {
    let words = item.split(|it: char| it.is_whitespace() || SEPARATORS.contains(&it));
    let words = words.map(|word| word.trim_matches('"'));
    let mut words = Vec::from_iter(words.filter(|word| !word.is_empty()));
    let is_mark = |letter: char| letter.is_ascii_digit() || ".)-*•–".contains(letter);
    if words.len() > 1 && words[0].chars().all(is_mark) {
        words.remove(0);
    }
    words.join(" ")
}
