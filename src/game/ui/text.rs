//! Text elements, sized to the room they have.

use bevy::prelude::*;

use super::element::{Content, Element};
use super::{Ui, row};
use crate::game::words::Phrase;

pub const SMALL: f32 = 15.0;
pub const BODY: f32 = 18.0;
pub const HEADING: f32 = 26.0;

/// The sizes in use. They are few because each costs a glyph atlas.
const SIZES: [f32; 11] = [
    58.0, 46.0, 38.0, 31.0, 26.0, 22.0, 18.0, 16.5, 15.0, 13.5, 12.0,
];
const LARGE_TEXT: f32 = 1.25;
const LINE_HEIGHT: f32 = 1.2;

/// A little more than the width of `text` in the heavy weight, in ems.
fn width_in_ems(text: &str) -> f32 {
    let width = |letter: char| match letter {
        'i' | 'l' | 'j' | 'í' | 'I' | ' ' | '\u{a0}' | '.' | ',' | ':' | '!' | '’' => 0.3,
        'f' | 't' | 'r' | '-' => 0.42,
        'm' | 'w' | 'M' | 'W' | '%' | '…' | '@' => 0.98,
        _ if letter.is_uppercase() || !letter.is_ascii() && letter > 'ÿ' => 0.76,
        _ => 0.6,
    };
    text.chars().map(width).sum()
}

fn fits(text: &str, size: f32, room: Vec2) -> bool {
    let line_ems = room.x / size;
    let mut lines = 0.0;
    for paragraph in text.lines() {
        let mut used = f32::INFINITY;
        for word in paragraph.split(' ').map(width_in_ems) {
            used += width_in_ems(" ") + word;
            if word > line_ems {
                return false;
            } else if used > line_ems {
                (used, lines) = (word, lines + 1.0);
            }
        }
    }
    lines * size * LINE_HEIGHT <= room.y
}

impl Ui<'_> {
    pub fn say(&self, phrase: impl Into<Phrase>) -> String {
        self.words.say(&phrase.into())
    }

    /// The largest size up to `wanted` at which all of `texts` fit in `room`.
    pub fn size_for<'a>(
        &self,
        texts: impl Iterator<Item = &'a str> + Clone,
        wanted: f32,
        room: Vec2,
    ) -> f32 {
        let wanted = wanted
            * if self.settings.large_text {
                LARGE_TEXT
            } else {
                1.0
            };
        let suits =
            |&size: &f32| size <= wanted && texts.clone().all(|text| fits(text, size, room));
        SIZES
            .into_iter()
            .find(suits)
            .unwrap_or(SIZES[SIZES.len() - 1])
    }

    /// One line, as wide as it needs to be.
    pub fn line(&self, text: impl Into<String>, size: f32, color: Color) -> Element {
        let size = self.size_for(std::iter::empty(), size, Vec2::ZERO);
        text_element(text.into(), size, color, LineBreak::NoWrap)
    }

    /// Text that wraps, and shrinks from `size` if it must, to stay within `room`.
    pub fn text(&self, phrase: impl Into<Phrase>, size: f32, color: Color, room: Vec2) -> Element {
        let text = self.say(phrase);
        let size = self.size_for([text.as_str()].into_iter(), size, room);
        self.paragraph(text, size, color, room.x)
    }

    /// Text of a size that [`Self::size_for`] chose.
    pub fn paragraph(&self, text: String, size: f32, color: Color, width: f32) -> Element {
        if fits(&text, size, vec2(width, size * LINE_HEIGHT + 0.1)) {
            return text_element(text, size, color, LineBreak::NoWrap);
        }
        text_element(text, size, color, LineBreak::WordOrCharacter).width(width)
    }
}

fn text_element(text: String, size: f32, color: Color, breaks: LineBreak) -> Element {
    let layout = TextLayout::new(Justify::Center, breaks);
    Element {
        content: Content::Text {
            text,
            size,
            color,
            heavy: false,
            layout,
        },
        ..row()
    }
}
