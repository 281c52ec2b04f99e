//! Breaks text into lines by the font's own widths.
//!
//! Bevy breaks lines only while it lays text out, at a size that is already chosen. Round the board,
//! the size depends on the lines.

use std::sync::LazyLock;

use ttf_parser::Face;

use super::images::BLACK_FONT;

static FACE: LazyLock<Face> =
    LazyLock::new(|| Face::parse(BLACK_FONT, 0).expect("the bundled font is sound"));

pub fn has_letter(letter: char) -> bool {
    FACE.glyph_index(letter).is_some()
}

/// The width of `text` in ems, in the heavy weight, which is the wider.
pub fn width(text: &str) -> f32 {
    static LATIN: LazyLock<Vec<f32>> = LazyLock::new(|| ('\0'..='ÿ').map(look_up).collect());
    fn look_up(letter: char) -> f32 {
        let advance = FACE
            .glyph_index(letter)
            .and_then(|it| FACE.glyph_hor_advance(it));
        // One of the system's fonts will draw a letter that ours lack. From U+2E80 on, most letters are
        // square.
        let guess = if letter < '\u{2e80}' { 0.7 } else { 1.1 };
        advance.map_or(guess, |it| f32::from(it) / f32::from(FACE.units_per_em()))
    }
    text.chars()
        .map(|letter| {
            LATIN
                .get(letter as usize)
                .copied()
                .unwrap_or_else(|| look_up(letter))
        })
        .sum()
}

/// Lines of at most `ems`, broken between words. `None` if a word is too long for one.
pub fn between_words(text: &str, ems: f32) -> Option<Vec<String>> {
    let words = || {
        let mut previous = ' ';
        // A date stays in one piece.
        text.split_inclusive(move |letter| {
            let follows_digit = std::mem::replace(&mut previous, letter).is_ascii_digit();
            matches!(letter, ' ' | '/') || letter == '-' && !follows_digit
        })
    };
    words()
        .all(|word| width(word.trim_end()) <= ems)
        .then(|| fill(words(), ems))
}

/// `text` with a hyphen in the middle of each word that is too long for a line, as a name may be.
pub fn halving_long_words(text: &str, ems: f32) -> String {
    let halved = |word: &str| {
        let mut letters = Vec::from_iter(word.chars());
        // In a path or an address, the hyphen would pass for a part of it.
        if width(word) > ems && letters.iter().all(|letter| letter.is_alphabetic()) {
            letters.insert(letters.len().div_ceil(2), '-');
        }
        String::from_iter(letters)
    };
    Vec::from_iter(text.split(' ').map(halved)).join(" ")
}

/// At most `most` lines, broken anywhere and cut short if need be.
pub fn anywhere(text: &str, ems: f32, most: usize) -> Vec<String> {
    let mut lines = fill(text.split_inclusive(|_| true), ems);
    if lines.len() > most {
        lines.truncate(most);
        if let Some(last) = lines.last_mut() {
            while width(last) + width("…") > ems && last.pop().is_some() {}
            last.push('…');
        }
    }
    lines
}

/// The same number of lines, as even as they can be, so that no word is left alone on the last.
pub fn balanced(text: &str, ems: f32, lines: Vec<String>) -> Vec<String> {
    let narrower = (1..8)
        .filter(|_| lines.len() > 1)
        .map(|step| between_words(text, ems * (1.0 - 0.06 * step as f32)));
    narrower
        .map_while(|tried| tried.filter(|tried| tried.len() == lines.len()))
        .last()
        .unwrap_or(lines)
}

fn fill<'a>(pieces: impl Iterator<Item = &'a str>, ems: f32) -> Vec<String> {
    let (mut lines, mut line, mut used) = (Vec::new(), String::new(), 0.0);
    for piece in pieces {
        if used + width(piece.trim_end()) > ems && !line.is_empty() {
            lines.push(line.trim_end().to_owned());
            (line, used) = (String::new(), 0.0);
        }
        line.push_str(piece);
        used += width(piece);
    }
    lines.push(line);
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_breaks_at_its_hyphen_and_a_date_does_not() {
        let lines = between_words("Wolfgang-Max 2026-03-09", 7.0).unwrap();
        assert_eq!(lines, ["Wolfgang-", "Max", "2026-03-09"]);
    }

    #[test]
    fn a_long_name_is_halved_and_a_path_is_not() {
        assert_eq!(
            halving_long_words("Maximilianne has games.toml.old", 5.0),
            "Maximi-lianne has games.toml.old"
        );
    }
}
