//! The type scale, and text that wraps.

use bevy::prelude::*;

use super::element::{Content, Element};
use super::{Ui, row};
use crate::game::core::localization::Phrase;

pub const SMALL: f32 = 14.0;
pub const BODY: f32 = 18.0;
pub const HEADING: f32 = 24.0;
pub const LARGE: f32 = 36.0;
pub const HUGE: f32 = 64.0;
/// The type scale, with the sizes that larger text makes of it.
pub(super) const SIZES: [f32; 8] = [HUGE, 46.0, LARGE, 30.0, HEADING, 22.0, BODY, SMALL];

impl Ui<'_> {
    pub fn say(&self, phrase: impl Into<Phrase>) -> String {
        self.localization.say(&phrase.into())
    }

    /// Short items on one line.
    pub fn joined(&self, items: impl IntoIterator<Item = Phrase>) -> Phrase {
        let items = Vec::from_iter(items.into_iter().map(|item| self.say(item)));
        Phrase::verbatim(items.join(" · "))
    }

    /// How much larger than asked for text is set.
    pub fn enlargement(&self) -> f32 {
        if self.settings.large_text {
            BODY / SMALL
        } else {
            1.0
        }
    }

    /// The size in which text of this size is set.
    pub fn enlarged(&self, size: f32) -> f32 {
        let wanted = size * self.enlargement() + 0.01;
        SIZES
            .into_iter()
            .find(|&size| size <= wanted)
            .unwrap_or(SMALL)
    }

    /// Text that wraps to the width that the layout gives it.
    pub fn text(&self, phrase: impl Into<Phrase>, size: f32) -> Element {
        let layout = TextLayout::new(Justify::Left, LineBreak::WordOrCharacter);
        text_element(
            self.say(phrase),
            self.enlarged(size),
            self.color(|p| p.on_panel),
            layout,
        )
        .style(|node| node.flex_shrink = 1.0)
    }

    /// Small, quiet text.
    pub fn caption(&self, phrase: impl Into<Phrase>) -> Element {
        self.text(phrase, SMALL).ink(self.color(|p| p.muted))
    }

    pub fn heading(&self, phrase: impl Into<Phrase>) -> Element {
        self.text(phrase, HEADING)
            .heavy()
            .ink(self.color(|p| p.accent))
    }

    /// One line, as wide as it needs to be.
    pub fn line(&self, text: impl Into<String>, size: f32, color: Color) -> Element {
        unwrapped(text.into(), self.enlarged(size), color)
    }
}

/// Text that breaks only where it has a line feed.
pub(super) fn unwrapped(text: String, size: f32, color: Color) -> Element {
    text_element(
        text,
        size,
        color,
        TextLayout::new(Justify::Center, LineBreak::NoWrap),
    )
}

fn text_element(text: String, size: f32, color: Color, layout: TextLayout) -> Element {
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
