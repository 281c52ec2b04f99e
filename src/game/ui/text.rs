//! Text elements, sized to the room they have.

use bevy::prelude::*;

use super::element::{Content, Element};
use super::{Ui, column, row, wrapping};
use crate::game::core::localization::Phrase;

pub const SMALL: f32 = 15.0;
pub const BODY: f32 = 18.0;
pub const HEADING: f32 = 26.0;

/// The text sizes in use. There are few, because each size needs its own glyph atlas.
const SIZES: [f32; 11] = [
    58.0, 46.0, 38.0, 31.0, 26.0, 22.0, 18.0, 16.5, 15.0, 13.5, SMALLEST,
];
const SMALLEST: f32 = 11.0;
/// A word that is too wide by less than this share is set narrower, and not broken.
const MOST_SQUEEZE: f32 = 0.4;
const LARGE_TEXT: f32 = 1.25;
const LINE_HEIGHT: f32 = 1.2;

fn most_lines(size: f32, room: Vec2) -> usize {
    (room.y / (size * LINE_HEIGHT)) as usize
}

fn lines_within(text: &str, size: f32, room: Vec2) -> Option<Vec<String>> {
    wrapping::between_words(text, room.x / size)
        .filter(|lines| lines.len() <= most_lines(size, room))
}

impl Ui<'_> {
    pub fn say(&self, phrase: impl Into<Phrase>) -> String {
        self.localization.say(&phrase.into())
    }

    /// Short items on one line.
    pub fn list(&self, items: impl IntoIterator<Item = Phrase>) -> Phrase {
        let items = Vec::from_iter(items.into_iter().map(|item| self.say(item)));
        Phrase::verbatim(items.join(" · "))
    }

    /// How much larger than asked for text is set, where there is room.
    pub fn enlargement(&self) -> f32 {
        if self.settings.large_text {
            LARGE_TEXT
        } else {
            1.0
        }
    }

    /// The largest size up to `wanted` at which each of `texts` fits in `room`.
    pub fn size_for(&self, texts: &[String], wanted: f32, room: Vec2) -> f32 {
        let suits = |&size: &f32| {
            size <= wanted * self.enlargement() + 0.01
                && texts
                    .iter()
                    .all(|text| lines_within(text, size, room).is_some())
        };
        SIZES.into_iter().find(suits).unwrap_or(SMALLEST)
    }

    /// One line, as wide as it needs to be.
    pub fn line(&self, text: impl Into<String>, size: f32, color: Color) -> Element {
        text_element(text.into(), self.size_for(&[], size, Vec2::ZERO), color)
    }

    /// Text that wraps, and shrinks from `size` if it must, to stay within `room`.
    pub fn text(&self, phrase: impl Into<Phrase>, size: f32, color: Color, room: Vec2) -> Element {
        let text = [self.say(phrase)];
        self.paragraph(&text[0], self.size_for(&text, size, room), color, room)
    }

    /// As [`Self::text`], but on one line if it can be read there.
    pub fn name(&self, phrase: Phrase, size: f32, color: Color, room: Vec2) -> Element {
        let text = self.say(phrase.clone());
        let fits = |&it: &f32| {
            let lines = lines_within(&text, it, room);
            it <= size * self.enlargement() + 0.01 && lines.is_some_and(|it| it.len() == 1)
        };
        let narrowed = || {
            squeezed(&text, 13.5, color, room).or_else(|| squeezed(&text, SMALLEST, color, room))
        };
        match SIZES.into_iter().find(fits).filter(|&it| it > SMALLEST) {
            Some(size) => self.paragraph(&text, size, color, room),
            None if text.contains(' ') && most_lines(SMALLEST, room) > 1 => {
                self.text(phrase, size, color, room)
            }
            None => narrowed().unwrap_or_else(|| self.text(phrase, size, color, room)),
        }
    }

    /// Each line of `text` as a paragraph, at the largest size up to `wanted` at which all fit in `room`.
    pub fn paragraphs(&self, text: &str, wanted: f32, color: Color, room: Vec2) -> Element {
        const GAP: f32 = 8.0;
        let room = room - Vec2::Y * GAP * text.matches('\n').count() as f32;
        let suits = |&size: &f32| {
            let lines = text
                .lines()
                .map(|paragraph| Some(lines_within(paragraph, size, room)?.len()));
            size <= wanted * self.enlargement() + 0.01
                && lines
                    .sum::<Option<usize>>()
                    .is_some_and(|lines| lines <= most_lines(size, room))
        };
        let size = SIZES.into_iter().find(suits).unwrap_or(SMALLEST);
        let paragraphs = text
            .lines()
            .map(|paragraph| self.paragraph(paragraph, size, color, room).left_aligned());
        column()
            .gap(GAP)
            .style(|node| node.align_items = AlignItems::Start)
            .children(paragraphs)
    }

    /// Text of a size that [`Self::size_for`] chose.
    pub fn paragraph(&self, text: &str, size: f32, color: Color, room: Vec2) -> Element {
        if let Some(word) = squeezed(text, size, color, room).filter(|_| !text.contains([' ', '-']))
        {
            return word;
        }
        let halved = wrapping::halving_long_words(text, room.x / size);
        let lines = match lines_within(&halved, size, room) {
            Some(lines) => wrapping::balanced(&halved, room.x / size, lines),
            None => wrapping::anywhere(text, room.x / size, most_lines(size, room).max(1)),
        };
        // Should the font prove wider than was reckoned, the node does not grow with it.
        text_element(lines.join("\n"), size, color).style(|node| node.max_width = px(room.x))
    }
}

/// One line, narrowed to fit, if it is only a little too wide.
fn squeezed(text: &str, size: f32, color: Color, room: Vec2) -> Option<Element> {
    let excess = wrapping::width(text) * size - room.x;
    (excess > 0.0 && excess < room.x * MOST_SQUEEZE).then(|| {
        let mut line = text_element(text.into(), size, color);
        line.transform.scale.x = room.x / (room.x + excess);
        line.style(|node| node.margin = UiRect::horizontal(px(-excess / 2.0)))
    })
}

fn text_element(text: String, size: f32, color: Color) -> Element {
    let layout = TextLayout::new(Justify::Center, LineBreak::NoWrap);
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
