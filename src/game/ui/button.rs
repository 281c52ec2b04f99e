//! Buttons, and their shapes.

use std::borrow::Cow;

use bevy::prelude::*;

use super::element::Shading;
use super::images::Art;
use super::menu_stack::FromAfar;
use super::{
    Action, BODY, Control, Effect, Element, HEADING, SMALL, Ui, UiEvent, column, cover, picture,
    row, stack,
};
use crate::art::Icon;
use crate::game::core::localization::Phrase;

/// The least size of anything that can be pressed.
pub const TARGET: f32 = 46.0;
/// The radius of a card's corners, and of those of a row in a list.
pub const CARD_RADIUS: f32 = 22.0;
pub const ROW_RADIUS: f32 = 14.0;
const ICON: f32 = 24.0;
/// The height of the edge that shows under a main button.
const LIP: f32 = 4.0;

/// A button being described. One of the shape methods turns it into an [`Element`].
#[derive(Clone)]
pub struct Button<'a> {
    ui: &'a Ui<'a>,
    control: Control,
    icon: Option<Icon>,
    /// A picture in place of the icon.
    art: Option<Art>,
    /// A line of small print under the label.
    caption: Option<String>,
    on_table: bool,
}

impl<'a> Ui<'a> {
    /// The label's message id is also the button's id.
    pub fn button(&'a self, label: impl Into<Phrase>, event: impl UiEvent) -> Button<'a> {
        let label = label.into();
        let effect = Effect::Press(Action::new(event));
        Button {
            ui: self,
            control: Control::new(label.id.clone(), self.say(label), effect),
            icon: None,
            art: None,
            caption: None,
            on_table: false,
        }
    }
}

impl From<Button<'_>> for Element {
    fn from(button: Button) -> Self {
        button.pill()
    }
}

impl Button<'_> {
    pub fn id(mut self, id: impl Into<Cow<'static, str>>) -> Self {
        self.control.id = id.into();
        self
    }

    pub fn icon(self, icon: Icon) -> Self {
        Self {
            icon: Some(icon),
            ..self
        }
    }

    pub fn art(self, art: impl Into<Art>) -> Self {
        Self {
            art: Some(art.into()),
            ..self
        }
    }

    pub fn caption(mut self, caption: impl Into<Phrase>) -> Self {
        self.caption = Some(self.ui.say(caption));
        self
    }

    pub fn enabled(mut self, enabled: bool) -> Self {
        self.control.enabled = enabled;
        self
    }

    /// The screen's main button: it stands out, and has the focus first.
    pub fn main(mut self, main: bool) -> Self {
        self.control.main = main;
        self
    }

    pub fn selected(mut self, selected: bool) -> Self {
        self.control.selected = Some(selected);
        self
    }

    /// Styles the button to lie on the table or on a picture, and not on a page.
    pub fn on_table(self) -> Self {
        Self {
            on_table: true,
            ..self
        }
    }

    /// Makes the button the far player's twin of one of the near player's.
    pub fn for_far_player(mut self) -> Self {
        self.control.id = format!("{}-far", self.control.id).into();
        if let Effect::Press(action) = &mut self.control.effect {
            *action = Action::new(FromAfar(action.clone()));
        }
        self
    }

    pub fn is_same_as(&self, other: &Self) -> bool {
        self.control.id == other.control.id
    }

    fn stands_out(&self) -> bool {
        self.control.main || self.control.selected == Some(true)
    }

    pub fn ink(&self) -> Color {
        self.ui.color(|p| {
            if self.stands_out() {
                p.on_accent
            } else {
                p.on_panel
            }
        })
    }

    /// The picture, or else the icon.
    fn sign(&self, picture_size: f32) -> Option<Element> {
        let art = self.art.map(|art| {
            picture(art, Vec2::splat(picture_size), Color::WHITE).rounded(BorderRadius::all(px(8)))
        });
        art.or(self.icon.map(|icon| self.ui.icon(icon, ICON, self.ink())))
    }

    /// The label over the caption. `ink` colours both, in place of a card's colours.
    fn words(&self, size: f32, ink: Option<Color>, justify: fn(Element) -> Element) -> Element {
        let label = self
            .ui
            .text(Phrase::verbatim(&self.control.label), size)
            .heavy();
        let caption = (self.caption.as_ref()).map(|it| self.ui.caption(Phrase::verbatim(it)));
        let lines = [label].into_iter().chain(caption);
        let lines = lines.map(|line| justify(ink.into_iter().fold(line, Element::ink)));
        stack()
            .gap(0.0)
            .at_middle()
            .children(lines)
            .style(|node| node.flex_shrink = 1.0)
    }

    /// The icon or the picture alone.
    pub fn round(self) -> Element {
        let sign = self.sign(TARGET - 6.0);
        self.shell(row().size(Vec2::splat(TARGET)).children(sign), TARGET / 2.0)
    }

    /// The icon alone, as one of a keyboard's keys.
    pub fn key(self, height: f32) -> Element {
        let body = row().min_height(height).children(self.sign(ICON));
        self.shell(body, ROW_RADIUS)
    }

    /// The icon, then the label. The button is as large as its words need, or as its parent makes it.
    pub fn pill(self) -> Element {
        let height = if self.ui.is_roomy() { 52.0 } else { TARGET };
        self.lettered(BODY, height)
    }

    /// A larger [`Self::pill`], for the one thing that a page is for.
    pub fn hero(self) -> Element {
        let height = if self.ui.is_roomy() { 76.0 } else { 56.0 };
        self.main(true).lettered(HEADING, height)
    }

    fn lettered(self, size: f32, height: f32) -> Element {
        let sign = self.sign(if size > BODY { height * 0.66 } else { 34.0 });
        let justify = if sign.is_some() {
            Element::left_aligned
        } else {
            Element::centred
        };
        let words = self.words(size, Some(self.ink()), justify);
        let body = row()
            .gap(8.0)
            .pad(14.0, 4.0)
            .min_height(height)
            .children(sign)
            .child(words);
        let body = body.style(|node| (node.flex_shrink, node.min_width) = (1.0, px(TARGET)));
        self.shell(body, height / 2.0)
    }

    /// The icon over a small label.
    pub fn tile(self) -> Element {
        let words = self.words(SMALL, Some(self.ink()), Element::centred);
        let body = stack().gap(2.0).pad(4.0, 8.0).at_middle().min_height(62.0);
        let body = body.child(row().children(self.sign(56.0))).child(words);
        self.shell(body, ROW_RADIUS)
    }

    /// A row of a list: `start`, the label over the caption, and `end`.
    pub fn entry(self, start: Option<Element>, end: Option<Element>) -> Element {
        let ink = self.stands_out().then(|| self.ink());
        let words = self.words(BODY, ink, Element::left_aligned).share(1.0);
        let body = row().gap(10.0).pad(12.0, 6.0).min_height(56.0);
        let body = body
            .children(start.or(self.sign(44.0)))
            .child(words)
            .children(end);
        self.shell(body.style(|node| node.min_width = px(0)), ROW_RADIUS)
    }

    /// A card with the picture across its top, at least `height` high, and `more` under the words.
    pub fn poster(self, height: f32, more: Option<Element>) -> Element {
        let art = self.art.map(|art| {
            cover(art)
                .min_height(height)
                .grow()
                .rounded(BorderRadius::top(px(CARD_RADIUS - 2.0)))
        });
        let words = self.words(BODY, None, Element::left_aligned);
        let words = words.pad(12.0, 10.0).children(more);
        self.card(stack().gap(0.0).children(art).child(words))
    }

    /// A card with the words and `more` on the left, and the picture, `width` wide, on the right.
    pub fn banner(self, width: f32, more: Option<Element>) -> Element {
        let art = self.art.map(|art| {
            cover(art)
                .width(width)
                .rounded(BorderRadius::right(px(CARD_RADIUS - 2.0)))
        });
        let words = self.words(BODY, None, Element::left_aligned);
        let words = words.pad(14.0, 10.0).share(1.0).children(more);
        self.card(
            row()
                .align(AlignItems::Stretch)
                .min_height(72.0)
                .child(words)
                .children(art),
        )
    }

    /// As [`Self::shell`], but a card keeps its colour. The chosen one has a frame and a tick.
    pub fn card(self, body: Element) -> Element {
        let (ui, is_marked) = (self.ui, self.stands_out());
        let tick = (self.control.selected == Some(true)).then(|| ui.tick().in_corner(6.0));
        let body = body.children(tick).style(|node| node.min_width = px(0));
        let card = self.surface(body, CARD_RADIUS, false);
        match is_marked {
            true => card.edge(ui.color(|p| p.accent), 3.0),
            false => card,
        }
    }

    /// A [`Self::pill`] of a set size, for the room round the board.
    pub fn sized(self, size: Vec2, text_size: f32) -> Element {
        let sign = self.sign(ICON);
        let room = size - vec2(if sign.is_some() { ICON + 30.0 } else { 12.0 }, 4.0);
        let label = self.fitted_label(text_size, room);
        let label = if sign.is_some() {
            label.left_aligned()
        } else {
            label
        };
        self.shell(
            row().size(size).gap(8.0).children(sign).child(label),
            size.y / 2.0,
        )
    }

    pub fn wide(self, width: f32) -> Element {
        self.sized(vec2(width, TARGET), BODY)
    }

    /// A [`Self::tile`] of a set size, for the room round the board.
    pub fn sized_tile(self, size: Vec2) -> Element {
        let label = self.fitted_label(SMALL, size - vec2(6.0, ICON + 8.0));
        let body = column()
            .size(size)
            .gap(2.0)
            .children(self.sign(ICON))
            .child(label);
        self.shell(body, 18.0)
    }

    fn fitted_label(&self, size: f32, room: Vec2) -> Element {
        let label = Phrase::verbatim(&self.control.label);
        self.ui.fitted(label, size, self.ink(), room).heavy()
    }

    /// Gives `body` a button's surface, with its hover, press and focus states.
    pub fn shell(self, body: Element, radius: f32) -> Element {
        let is_bright = self.stands_out();
        self.surface(body, radius, is_bright)
    }

    fn surface(mut self, body: Element, radius: f32, is_bright: bool) -> Element {
        if let Some(caption) = &self.caption {
            self.control.label = format!("{}. {caption}", self.control.label);
        }
        let (ui, control) = (self.ui, &self.control);
        let is = |state: Option<&Control>| {
            control.enabled && state.is_some_and(|other| other.id == control.id)
        };
        let fill = ui.color(|p| match (is_bright, self.on_table) {
            (true, _) => p.accent,
            (false, true) => p.panel,
            (false, false) => p.raised,
        });
        let fill = match (is(ui.held), is(ui.hovered)) {
            (true, _) => fill.mix(&Color::BLACK, 0.15),
            (false, true) => fill.mix(
                &if is_bright {
                    Color::WHITE
                } else {
                    ui.color(|p| p.on_panel)
                },
                0.12,
            ),
            (false, false) => fill,
        };
        let mut body = ui
            .raise(body, fill, radius)
            .fade(if control.enabled { 0.0 } else { 0.55 });
        if is_bright && !ui.is_plain() {
            body.shading = Some(Shading::Top(fill.mix(&Color::WHITE, 0.4)));
            body.fill = Some(fill.darker(0.07));
        }
        if is_bright && control.main && !ui.is_plain() {
            let lip = if is(ui.held) { fill } else { fill.darker(0.42) };
            (body.edge, body.node.border) = (Some(lip), UiRect::bottom(px(LIP)));
        }
        body.shadow &= control.enabled && !is(ui.held);
        body.outline = (ui.has_focus(&control.id))
            .then(|| ui.color(|p| if self.on_table { p.ink } else { p.on_panel }));
        if is(ui.held) && !ui.settings.reduced_motion {
            (body.transform.scale, body.transform.translation.y) = (Vec2::splat(0.97), px(2));
        }
        body.control(self.control)
    }
}
