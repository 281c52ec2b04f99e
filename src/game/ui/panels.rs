//! The cards that menus are laid out on. Each fits the smallest window, either way up.

use bevy::prelude::*;

use super::{BODY, Back, Button, Element, Entrance, HEADING, TARGET, TurnPage, Ui, column, row};
use crate::art::Icon;
use crate::game::core::localization::Phrase;

const GAP: f32 = 8.0;

impl<'a> Ui<'a> {
    /// A card has two columns of cells in a landscape window, and one in an upright window.
    pub fn cell_width(&self) -> f32 {
        if self.layout.upright { 316.0 } else { 292.0 }
    }

    /// The room under a card's header.
    pub fn card_room(&self) -> Vec2 {
        let width = if self.layout.upright {
            self.cell_width()
        } else {
            2.0 * self.cell_width() + GAP
        };
        vec2(
            width,
            (self.layout.size.y - 94.0).min(if self.layout.upright { 546.0 } else { 340.0 }),
        )
    }

    /// Cells that flow into the card's columns.
    pub fn cells(&self, cells: impl IntoIterator<Item = Element>) -> Element {
        // The extra point keeps rounding from pushing a cell onto the next line.
        row()
            .wrap()
            .gap(GAP)
            .width(self.card_room().x + 2.0)
            .children(cells)
    }

    /// A bare card.
    pub fn panel(&self) -> Element {
        let card = column()
            .gap(GAP)
            .pad(11.0, 11.0)
            .fill(self.color(|p| p.panel), 28.0);
        card.edge(
            self.color(|p| p.panel).mix(&self.color(|p| p.accent), 0.6),
            2.0,
        )
        .shadow()
    }

    /// A card with a way back, a title, and `tools` to the right of the title.
    pub fn card(&'a self, title: impl Into<Phrase>, tools: Vec<Element>) -> Element {
        let width = self.card_room().x;
        let tools_width = tools.len().max(1) as f32 * (TARGET + 6.0) - 6.0;
        let room = vec2(width - TARGET - tools_width - 2.0 * GAP, TARGET);
        let header = row()
            .spread()
            .width(width)
            .child(self.button("back", Back).icon(Icon::Back).round())
            .child(
                self.text(title, HEADING, self.color(|p| p.accent), room)
                    .heavy(),
            )
            .child(row().gap(6.0).width(tools_width).children(tools));
        self.panel().child(header)
    }

    /// The card at the end of a lesson or a puzzle.
    pub fn praise(
        &self,
        words: impl Into<Phrase>,
        prize: Element,
        buttons: impl Iterator<Item = Button<'a>>,
    ) -> Element {
        let words = self
            .text(
                words,
                HEADING + 5.0,
                self.color(|p| p.accent),
                vec2(self.cell_width(), 72.0),
            )
            .heavy();
        self.panel()
            .children([prize.enter(Entrance::Pop), words])
            .children(buttons.map(|button| button.wide(self.cell_width())))
    }

    /// A picture and a question, with the button that says yes.
    pub fn question(&'a self, picture: Element, words: Phrase, yes: Button) -> Element {
        let width = self.cell_width() + if self.layout.upright { 0.0 } else { 120.0 };
        let words = self.text(
            words,
            BODY + 4.0,
            self.color(|p| p.on_panel),
            vec2(width, 130.0),
        );
        let half = width / 2.0 - GAP / 2.0;
        let answers = [
            self.button("answer-no", Back).icon(Icon::Close).wide(half),
            yes.icon(Icon::Check).wide(half),
        ];
        self.panel()
            .children([picture, words, row().gap(GAP).children(answers)])
    }

    /// Buttons for a card's header that turn its pages.
    pub fn pager(&'a self, page: usize, pages: usize) -> Vec<Element> {
        let turn = |label, icon, to: Option<usize>| {
            self.button(label, TurnPage(to.unwrap_or(page)))
                .icon(icon)
                .enabled(to.is_some())
                .round()
        };
        let next = Some(page + 1).filter(|&next| next < pages);
        match pages {
            0 | 1 => Vec::new(),
            _ => vec![
                turn("page-previous", Icon::Previous, page.checked_sub(1)),
                turn("page-next", Icon::Next, next),
            ],
        }
    }

    /// Paragraphs of one size that fill a card, each beside its icon.
    pub fn points(&self, points: &[(Icon, Phrase)]) -> Element {
        let texts: Vec<_> = points
            .iter()
            .map(|(_, phrase)| self.say(phrase.clone()))
            .collect();
        let room = self.card_room();
        let each = vec2(room.x - 50.0, room.y / points.len() as f32 - GAP);
        let size = self.size_for(&texts, BODY, each);
        let rows = points.iter().zip(texts).map(|((icon, _), text)| {
            let disc = row()
                .size(Vec2::splat(38.0))
                .fill(self.color(|p| p.raised), 19.0);
            let text = self
                .paragraph(&text, size, self.color(|p| p.on_panel), each)
                .left_aligned();
            let line = row().gap(10.0).width(room.x).child(disc.child(self.icon(
                *icon,
                22.0,
                self.color(|p| p.accent),
            )));
            line.style(|node| node.justify_content = JustifyContent::Start)
                .child(text)
        });
        column()
            .gap(GAP + (room.y - 266.0).clamp(0.0, 6.0))
            .pad(0.0, 2.0)
            .children(rows)
    }
}
