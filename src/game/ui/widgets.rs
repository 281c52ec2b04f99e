//! Buttons, and the controls made from them.

use std::borrow::Cow;
use std::sync::Arc;

use bevy::prelude::*;

use super::{BODY, Control, Effect, Element, SMALL, Ui, column, picture, row};
use crate::art::Icon;
use crate::game::pictures::Art;
use crate::game::words::Phrase;

/// The least size of anything that can be pressed.
pub const TARGET: f32 = 46.0;
const ICON: f32 = 24.0;

/// A button being described. One of its shapes makes it an [`Element`].
pub struct Button<'a> {
    ui: &'a Ui<'a>,
    control: Control,
    icon: Option<Icon>,
    on_table: bool,
}

impl<'a> Ui<'a> {
    /// The label's message id is also the button's id.
    pub fn button(
        &'a self,
        label: impl Into<Phrase>,
        press: impl Fn(&mut World) + Send + Sync + 'static,
    ) -> Button<'a> {
        let label = label.into();
        let control = Control::new(
            label.id.clone(),
            self.say(label),
            Effect::Press(Arc::new(press)),
        );
        Button {
            ui: self,
            control,
            icon: None,
            on_table: false,
        }
    }

    pub fn icon(&self, icon: Icon, size: f32, color: Color) -> Element {
        picture(Art::Icon(icon), Vec2::splat(size), color)
    }

    pub fn has_focus(&self, id: &str) -> bool {
        self.focused.is_some_and(|control| control.id == id)
    }

    /// A label with its on-or-off switch.
    pub fn switch(
        &'a self,
        label: &'static str,
        on: bool,
        set: impl Fn(&mut World, bool) + Send + Sync + 'static,
    ) -> Element {
        let (ink, track) = (
            self.color(|p| p.on_panel),
            self.color(|p| if on { p.accent } else { p.panel }),
        );
        let (mark, knob) = if on {
            (Icon::Check, self.color(|p| p.on_accent))
        } else {
            (Icon::Close, self.color(|p| p.muted))
        };
        let knob = row()
            .size(Vec2::splat(22.0))
            .fill(knob, 11.0)
            .child(self.icon(mark, 13.0, track));
        let side = if on {
            JustifyContent::End
        } else {
            JustifyContent::Start
        };
        let track = row()
            .size(vec2(50.0, 28.0))
            .pad(3.0, 0.0)
            .fill(track, 14.0)
            .child(knob);
        let width = self.cell_width();
        let text = self
            .text(label, BODY, ink, vec2(width - 92.0, TARGET))
            .left_aligned();
        let button = self.button(label, move |world| set(world, !on));
        let mut element = button.shell(
            row()
                .spread()
                .pad(14.0, 0.0)
                .size(vec2(width, TARGET + 4.0)),
            16.0,
        );
        if let Some(control) = &mut element.control {
            control.selected = Some(on);
        }
        element
            .child(text)
            .child(track.style(|node| node.justify_content = side))
    }

    /// A label over the present value of `options`, between buttons that step through them.
    pub fn cycler<T: Copy + PartialEq + Send + Sync + 'static>(
        &'a self,
        label: &'static str,
        options: &[T],
        value: T,
        name: impl Fn(T) -> Phrase,
        set: impl Fn(&mut World, T) + Copy + Send + Sync + 'static,
    ) -> Element {
        let index = options
            .iter()
            .position(|&option| option == value)
            .unwrap_or(0);
        let step = |by: usize, id: &'static str, icon| {
            let next = options[(index + by) % options.len()];
            let spoken = Phrase::new("choose-value")
                .with("setting", Phrase::new(label))
                .with("value", name(next));
            let button = self
                .button(spoken, move |world| set(world, next))
                .id(format!("{label}-{id}"));
            button.icon(icon).enabled(options.len() > 1).round()
        };
        let room = vec2(self.cell_width() - 2.0 * TARGET - 12.0, TARGET);
        let shown = self.text(name(value), BODY, self.color(|p| p.on_panel), room);
        self.field(
            label,
            [
                step(options.len() - 1, "previous", Icon::Previous),
                shown,
                step(1, "next", Icon::Next),
            ],
        )
    }

    /// A label over a row of parts, one cell wide.
    pub fn field(
        &self,
        label: impl Into<Phrase>,
        parts: impl IntoIterator<Item = Element>,
    ) -> Element {
        let width = self.cell_width();
        let label = self.text(label, SMALL, self.color(|p| p.muted), vec2(width, 22.0));
        let shade = self.color(|p| p.panel).mix(&self.color(|p| p.raised), 0.45);
        let well = row().spread().width(width).fill(shade, TARGET / 2.0);
        column().gap(2.0).child(label).child(well.children(parts))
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

    /// It lies on the table and not on a card.
    pub fn on_table(self) -> Self {
        Self {
            on_table: true,
            ..self
        }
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
        let label = self.label(text_size, room).left_aligned();
        let label = if icon.is_some() {
            label
        } else {
            self.label(text_size, room)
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
        let label = self.label(SMALL, size - vec2(6.0, ICON + 10.0));
        self.shell(
            column().size(size).gap(2.0).children(icon).child(label),
            18.0,
        )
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
    pub fn shell(self, body: Element, radius: f32) -> Element {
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
