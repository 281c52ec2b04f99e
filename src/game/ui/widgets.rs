//! Small parts, and the controls made from buttons.

use bevy::prelude::*;

use super::images::Art;
use super::{BODY, Element, SMALL, TARGET, Ui, UiEvent, Voice, column, picture, row};
use crate::art::Icon;
use crate::game::core::localization::Phrase;

impl<'a> Ui<'a> {
    pub fn icon(&self, icon: Icon, size: f32, color: Color) -> Element {
        picture(Art::Icon(icon), Vec2::splat(size), color)
    }

    /// Three stars, of which the earned ones are filled.
    pub fn stars(&self, earned: u8, size: f32, color: Color) -> Element {
        let shape = |star| {
            if star <= earned {
                Icon::Star
            } else {
                Icon::StarOutline
            }
        };
        row().children((1..=3).map(|star| self.icon(shape(star), size, color)))
    }

    /// As [`Self::stars`], shown as a reward that a screen reader announces.
    pub fn prize(&self, earned: u8, size: f32) -> Element {
        let spoken = self.say(Phrase::new("spoken-stars").count(earned));
        self.stars(earned, size, self.color(|p| p.accent))
            .voice(Voice::Says(spoken))
    }

    pub fn has_focus(&self, id: &str) -> bool {
        self.focused.is_some_and(|control| control.id == id)
    }

    /// A label with its on-or-off switch.
    pub fn switch<E: UiEvent>(
        &'a self,
        label: &'static str,
        on: bool,
        set: impl Fn(bool) -> E,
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
        let button = self.button(label, set(!on));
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
    pub fn cycler<T: Copy + PartialEq, E: UiEvent>(
        &'a self,
        label: impl Into<Phrase>,
        options: &[T],
        value: T,
        name: impl Fn(T) -> Phrase,
        set: impl Fn(T) -> E,
    ) -> Element {
        let label = label.into();
        let index = options
            .iter()
            .position(|&option| option == value)
            .unwrap_or(0);
        let step = |by: usize, id: &'static str, icon| {
            let next = options[(index + by) % options.len()];
            let spoken = Phrase::new("choose-value")
                .with("setting", label.clone())
                .with("value", name(next));
            let button = self
                .button(spoken, set(next))
                .id(format!("{}-{id}", label.id));
            button.icon(icon).enabled(options.len() > 1).round()
        };
        let room = vec2(self.cell_width() - 2.0 * TARGET - 12.0, TARGET);
        let shown = self.text(name(value), BODY, self.color(|p| p.on_panel), room);
        self.field(
            label.clone(),
            [
                step(options.len() - 1, "previous", Icon::Previous),
                shown,
                step(1, "next", Icon::Next),
            ],
        )
        .voice(self.value_of(label, name(value)))
    }

    /// A volume from 0 to `most`, between buttons that change it.
    pub fn meter<E: UiEvent>(
        &'a self,
        label: &'static str,
        level: u8,
        most: u8,
        set: impl Fn(u8) -> E,
    ) -> Element {
        let level = level.min(most);
        let step = |id: &'static str, icon, to: u8| {
            let button = self.button(Phrase::new(id).with("setting", Phrase::new(label)), set(to));
            button
                .id(format!("{label}-{id}"))
                .icon(icon)
                .enabled(to != level)
                .round()
        };
        let bars = (1..=most).map(|bar| {
            let (height, color) = if bar <= level {
                (10.0 + 2.0 * f32::from(bar), self.color(|p| p.accent))
            } else {
                (5.0, self.color(|p| p.muted))
            };
            row().size(vec2(11.0, height)).fill(color, 4.0)
        });
        let meter = row().gap(5.0).children(bars);
        self.field(
            label,
            [
                step("quieter", Icon::Minus, level.saturating_sub(1)),
                meter,
                step("louder", Icon::Plus, (level + 1).min(most)),
            ],
        )
        .voice(self.value_of(label, Phrase::verbatim(level.to_string())))
    }

    /// What a field says to a screen reader.
    pub fn value_of(&self, label: impl Into<Phrase>, value: Phrase) -> Voice {
        let words = Phrase::new("spoken-value").with("setting", label.into());
        Voice::Says(self.say(words.with("value", value)))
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
