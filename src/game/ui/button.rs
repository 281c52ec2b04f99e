//! Buttons, and their shapes.

use std::borrow::Cow;

use bevy::prelude::*;

use super::images::Art;
use super::menu_stack::FromAfar;
use super::{Action, BODY, Control, Effect, Element, SMALL, Ui, UiEvent, column, picture, row};
use crate::art::Icon;
use crate::game::core::localization::Phrase;

/// The least size of anything that can be pressed.
pub const TARGET: f32 = 46.0;
const ICON: f32 = 24.0;

/// A button being described. One of the shape methods turns it into an [`Element`].
#[derive(Clone)]
pub struct Button<'a> {
    ui: &'a Ui<'a>,
    control: Control,
    icon: Option<Icon>,
    /// A picture that a tile shows in place of the icon.
    art: Option<Art>,
    /// A line of small print under the label.
    caption: Option<String>,
    on_table: bool,
}

impl<'a> Ui<'a> {
    /// The label's message id is also the button's id.
    pub fn button(&'a self, label: impl Into<Phrase>, event: impl UiEvent) -> Button<'a> {
        let label = label.into();
        let control = Control::new(
            label.id.clone(),
            self.say(label),
            Effect::Press(Action::new(event)),
        );
        Button {
            ui: self,
            control,
            icon: None,
            art: None,
            caption: None,
            on_table: false,
        }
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

    pub fn art(self, art: Option<Art>) -> Self {
        Self { art, ..self }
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

    /// Styles the button to lie on the table and not on a card.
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

    /// A picture over the label, in letters of `text_size`.
    pub fn picture_tile(self, art: Art, art_size: Vec2, size: Vec2, text_size: f32) -> Element {
        let (label, room) = (
            Phrase::verbatim(&self.control.label),
            vec2(size.x - 6.0, text_size * 1.4),
        );
        let label = self.ui.text(label, text_size, self.ink(), room).heavy();
        let parts = [picture(art, art_size, Color::WHITE), label];
        self.shell(column().size(size).gap(3.0).children(parts), 18.0)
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

    /// The icon alone.
    pub fn round(self) -> Element {
        let icon = self.icon.map(|icon| self.ui.icon(icon, ICON, self.ink()));
        self.shell(row().size(Vec2::splat(TARGET)).children(icon), TARGET / 2.0)
    }

    /// The icon, then the label.
    pub fn wide(self, width: f32) -> Element {
        self.sized(vec2(width, TARGET), BODY)
    }

    pub fn sized(self, size: Vec2, text_size: f32) -> Element {
        let icon = self.icon.map(|icon| self.ui.icon(icon, ICON, self.ink()));
        let room = size - vec2(if icon.is_some() { ICON + 30.0 } else { 12.0 }, 4.0);
        let small = room.with_y(if self.caption.is_some() { 19.0 } else { 0.0 });
        let label = self.label(text_size, room - small.with_x(0.0));
        let label = match self.small_print(small) {
            Some(caption) => column().children([label, caption]),
            None if icon.is_some() => label.left_aligned(),
            None => label,
        };
        self.shell(
            row().size(size).gap(8.0).children(icon).child(label),
            size.y / 2.0,
        )
    }

    /// The icon over the label.
    pub fn tile(self, size: Vec2) -> Element {
        let icon = self
            .icon
            .map(|icon| self.ui.icon(icon, ICON + 2.0, self.ink()));
        let icon = self
            .art
            .map(|art| picture(art, Vec2::splat(ICON + 10.0), Color::WHITE))
            .or(icon);
        let above = if self.art.is_some() { 18.0 } else { 10.0 };
        let label = self.label(SMALL, size - vec2(6.0, ICON + above));
        self.shell(
            column().size(size).gap(2.0).children(icon).child(label),
            18.0,
        )
    }

    /// A wide picture over the label and its caption.
    pub fn poster(self, size: Vec2) -> Element {
        let (width, words) = (size.x - 16.0, if size.y < size.x { 24.0 } else { 58.0 });
        let art = self
            .art
            .map(|art| picture(art, vec2(width, size.y - words - 50.0), Color::WHITE));
        let body = column().size(size).gap(2.0).children(art);
        let body = body.child(self.label(BODY + 4.0, vec2(width, 34.0)));
        let caption = row()
            .height(words)
            .children(self.small_print(vec2(width, words)));
        self.shell(body.child(caption), 18.0)
    }

    fn small_print(&self, room: Vec2) -> Option<Element> {
        let caption = Phrase::verbatim(self.caption.as_ref()?);
        Some(self.ui.text(caption, SMALL, self.ink(), room))
    }

    fn label(&self, size: f32, room: Vec2) -> Element {
        self.ui
            .text(
                Phrase::verbatim(&self.control.label),
                size,
                self.ink(),
                room,
            )
            .heavy()
    }

    /// Gives `body` a button's surface, with its hover, press and focus states.
    pub fn shell(mut self, body: Element, radius: f32) -> Element {
        if let Some(caption) = &self.caption {
            self.control.label = format!("{}. {caption}", self.control.label);
        }
        let Self {
            ui,
            control,
            on_table,
            ..
        } = &self;
        let is = |state: Option<&Control>| {
            control.enabled && state.is_some_and(|other| other.id == control.id)
        };
        let surface = ui.color(|p| match (self.stands_out(), on_table) {
            (true, _) => p.accent,
            (false, true) => p.panel,
            (false, false) => p.raised,
        });
        let light = if self.stands_out() {
            Color::WHITE
        } else {
            self.ink()
        };
        let (surface, scale) = match (is(ui.held), is(ui.hovered)) {
            (true, _) => (surface.mix(&Color::BLACK, 0.15), 0.95),
            (false, true) => (surface.mix(&light, 0.14), 1.025),
            (false, false) => (surface, 1.0),
        };

        let mut body = body
            .fill(surface, radius)
            .rim(light)
            .fade(if control.enabled { 0.0 } else { 0.6 });
        body.shadow = control.enabled && (*on_table || control.main) && !is(ui.held);
        body.outline = ui
            .has_focus(&control.id)
            .then(|| ui.color(|p| if *on_table { p.ink } else { p.on_panel }));
        if !ui.settings.reduced_motion {
            body.transform.scale = Vec2::splat(scale);
        }
        body.control(self.control)
    }
}
