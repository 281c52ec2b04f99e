//! Text for a place that can neither grow nor scroll: round the board, and on the kiosk's slides.

use bevy::prelude::*;

use super::text::{SIZES, SMALL, unwrapped};
use super::{Element, Ui, stack, wrapping};
use crate::game::core::localization::Phrase;

/// A line that is too wide by less than this share is set narrower, and not broken.
const MOST_SQUEEZE: f32 = 0.5;
const LINE_HEIGHT: f32 = 1.2;

fn most_lines(size: f32, room: Vec2) -> usize {
    (room.y / (size * LINE_HEIGHT)) as usize
}

fn lines_within(text: &str, size: f32, room: Vec2) -> Option<Vec<String>> {
    wrapping::between_words(text, room.x / size)
        .filter(|lines| lines.len() <= most_lines(size, room))
}

impl Ui<'_> {
    fn largest_size(&self, wanted: f32, suits: impl Fn(f32) -> bool) -> Option<f32> {
        SIZES
            .into_iter()
            .find(|&size| size <= self.enlarged(wanted) && suits(size))
    }

    /// Text in the largest size of the scale, up to `wanted`, that stays within `room`.
    pub fn fitted(
        &self,
        phrase: impl Into<Phrase>,
        wanted: f32,
        color: Color,
        room: Vec2,
    ) -> Element {
        let text = self.say(phrase);
        let size = self.largest_size(wanted, |size| lines_within(&text, size, room).is_some());
        paragraph(&text, size.unwrap_or(SMALL), color, room)
    }

    /// As [`Self::fitted`], but on one line if it can be read there.
    pub fn name(&self, phrase: Phrase, wanted: f32, color: Color, room: Vec2) -> Element {
        let text = self.say(phrase.clone());
        let is_one_line = |size| lines_within(&text, size, room).is_some_and(|it| it.len() == 1);
        match self.largest_size(wanted, is_one_line) {
            Some(size) => paragraph(&text, size, color, room),
            None => self.fitted(phrase, wanted, color, room),
        }
    }

    /// Each line of `text` as a paragraph, in the largest size up to `wanted` in which all fit in `room`.
    pub fn paragraphs(&self, text: &str, wanted: f32, color: Color, room: Vec2) -> Element {
        const GAP: f32 = 8.0;
        let room = room - Vec2::Y * GAP * text.matches('\n').count() as f32;
        let suits = |size| {
            let lines = text
                .lines()
                .map(|paragraph| Some(lines_within(paragraph, size, room)?.len()));
            lines
                .sum::<Option<usize>>()
                .is_some_and(|lines| lines <= most_lines(size, room))
        };
        let size = self.largest_size(wanted, suits).unwrap_or(SMALL);
        let paragraphs = text
            .lines()
            .map(|text| paragraph(text, size, color, room).left_aligned());
        stack()
            .gap(GAP)
            .align(AlignItems::Start)
            .children(paragraphs)
    }
}

/// The lines of `text`, set narrower if nothing else makes them fit, and failing that cut short.
fn paragraph(text: &str, size: f32, color: Color, room: Vec2) -> Element {
    let widths = (0..=10).map(|step| room.x * (1.0 + MOST_SQUEEZE * step as f32 / 10.0));
    let fitting = |text: &str| {
        widths.clone().find_map(|width| {
            let lines = lines_within(text, size, room.with_x(width))?;
            Some((wrapping::balanced(text, width / size, lines), width))
        })
    };
    let (lines, width) = fitting(text)
        .or_else(|| fitting(&wrapping::halving_long_words(text, room.x / size)))
        .unwrap_or_else(|| {
            (
                wrapping::anywhere(text, room.x / size, most_lines(size, room).max(1)),
                room.x,
            )
        });
    let widest = lines
        .iter()
        .map(|line| wrapping::width(line) * size)
        .fold(room.x, f32::max);
    let mut text = unwrapped(lines.join("\n"), size, color);
    text.transform.scale.x = room.x / widest;
    // Should the font prove wider than was reckoned, the node does not grow with it.
    text.style(|node| {
        (node.max_width, node.margin) = (px(width), UiRect::horizontal(px((room.x - widest) / 2.0)))
    })
}
