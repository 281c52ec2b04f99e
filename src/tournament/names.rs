//! Names that are too long to keep, or too long to show.

use std::collections::{BTreeMap, BTreeSet};

use super::Tournament;

pub const LONGEST_NAME: usize = 40;
/// The table cuts a player's name after this many characters.
const LONGEST_SHORT_NAME: usize = 12;

impl Tournament {
    /// A different name of at most 12 characters for each person. A character's stays empty.
    pub fn short_names(&self) -> Vec<String> {
        let names = Vec::from_iter(self.entrants.iter().map(|it| it.name.as_str()));
        let mut taken = BTreeSet::new();
        let mut short = Vec::from_iter(names.iter().map(|&name| {
            let fits = name.chars().count() <= LONGEST_SHORT_NAME;
            (name.is_empty() || (fits && taken.insert(name.to_owned()))).then(|| name.to_owned())
        }));
        // An abbreviation is used only if it could stand for nobody else.
        for letters in 0..=6 {
            let forms = Vec::from_iter(names.iter().map(|name| abbreviated(name, letters)));
            let mut uses = BTreeMap::<_, usize>::new();
            for form in &forms {
                *uses.entry(form).or_default() += 1;
            }
            for (short, form) in short.iter_mut().zip(&forms) {
                if short.is_none() && uses[form] == 1 && taken.insert(form.clone()) {
                    *short = Some(form.clone());
                }
            }
        }
        let numbered = |(short, name): (Option<String>, &str)| {
            let mut forms = (1..).map(|it| numbered(name, it, LONGEST_SHORT_NAME));
            short
                .or_else(|| forms.find(|it| taken.insert(it.clone())))
                .unwrap_or_default()
        };
        short.into_iter().zip(names).map(numbered).collect()
    }
}

/// The first word of a name, and this many letters of its last.
fn abbreviated(name: &str, letters: usize) -> String {
    let mut words = name.split_whitespace();
    let first = words.next().unwrap_or_default();
    let last = String::from_iter(words.last().unwrap_or_default().chars().take(letters));
    if last.is_empty() {
        return shortened(first, LONGEST_SHORT_NAME);
    }
    let room = LONGEST_SHORT_NAME - 1 - last.chars().count();
    format!("{} {last}", shortened(first, room))
}

/// The name and a number, in at most `most` characters.
pub(super) fn numbered(name: &str, number: usize, most: usize) -> String {
    let suffix = format!(" {number}");
    shortened(name, most - suffix.len()) + &suffix
}

/// The text in at most `most` characters, with an ellipsis if it was cut.
pub(super) fn shortened(text: &str, most: usize) -> String {
    if text.chars().count() <= most {
        return text.to_owned();
    }
    format!(
        "{}…",
        String::from_iter(text.chars().take(most - 1)).trim_end()
    )
}
