//! Dialogs: a short question or a pause menu, over the screen that it belongs to.

use bevy::prelude::*;

use super::{BODY, Back, Button, Element, Entrance, GAP, Ui, grid, row, stack};
use crate::art::Icon;
use crate::game::core::localization::Phrase;

const NARROW: f32 = 440.0;
const BROAD: f32 = 660.0;

impl<'a> Ui<'a> {
    /// An empty dialog. In a landscape window it has room for two columns.
    pub fn dialog(&self) -> Element {
        let (fill, widest) = (
            self.color(|p| p.panel),
            if self.layout.upright { NARROW } else { BROAD },
        );
        let padding = if self.is_roomy() { 24.0 } else { 12.0 };
        let card = stack()
            .gap(if self.is_roomy() { GAP } else { 8.0 })
            .pad(padding, padding)
            .at_most(widest);
        card.fill(fill, 28.0)
            .edge(fill.mix(&self.color(|p| p.accent), 0.6), 2.0)
            .shadow()
    }

    /// A dialog with a way back, a title, and `tools` to the right of the title.
    pub fn titled_dialog(&'a self, title: impl Into<Phrase>, tools: Vec<Element>) -> Element {
        let back = self.button("back", Back).icon(Icon::Back).round();
        let header = row()
            .gap(8.0)
            .children([back, self.heading(title).share(1.0)]);
        self.dialog().child(header.children(tools))
    }

    /// A dialog's buttons, in two columns if the window lies on its side.
    pub fn choices(&self, buttons: impl IntoIterator<Item = impl Into<Element>>) -> Element {
        let buttons = Vec::from_iter(buttons);
        let columns = if self.layout.upright {
            1
        } else {
            buttons.len().min(2)
        };
        grid(columns)
            .gap(if self.is_roomy() { GAP } else { 8.0 })
            .children(buttons)
    }

    /// The dialog at the end of a lesson or a puzzle.
    pub fn praise(
        &self,
        words: impl Into<Phrase>,
        prize: Element,
        buttons: impl Iterator<Item = Button<'a>>,
    ) -> Element {
        let parts = [prize.enter(Entrance::Pop), self.heading(words).centred()];
        self.dialog()
            .at_most(NARROW)
            .children(parts)
            .children(buttons)
    }

    /// A picture and a question, with the button that says yes.
    pub fn confirmation(&'a self, picture: Element, words: Phrase, yes: Button) -> Element {
        let answers = [
            self.button("answer-no", Back).icon(Icon::Close),
            yes.icon(Icon::Check),
        ];
        self.dialog().at_most(NARROW).children([
            row().child(picture),
            self.text(words, BODY).centred(),
            grid(2).children(answers),
        ])
    }

    /// A [`Self::confirmation`] of something that cannot be taken back.
    pub fn warning(&'a self, words: impl Into<Phrase>, yes: Button) -> Element {
        let sign = self.icon(Icon::Warning, 48.0, self.color(|p| p.accent));
        self.confirmation(sign, words.into(), yes)
    }
}
