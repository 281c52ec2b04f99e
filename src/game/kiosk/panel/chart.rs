//! A bar chart.

use bevy::prelude::*;

use crate::game::ui::{BODY, Element, SMALL, Ui, Voice, pin, row};

/// The height of a line of labels.
const LINE: f32 = 22.0;
const MARGIN: f32 = 12.0;
/// A generous width for one letter of a label.
const LETTER_WIDTH: f32 = 8.5;

pub struct Bar {
    pub label: String,
    pub count: u32,
}

/// Where the bars are too close for every label, some are left out, but never the tallest's count.
pub fn chart(ui: &Ui, bars: &[Bar], size: Vec2) -> Element {
    let (panel, muted) = (ui.color(|p| p.panel), ui.color(|p| p.muted));
    let well = row()
        .size(size)
        .fill(panel.mix(&ui.color(|p| p.raised), 0.45), 16.0);
    let most = bars.iter().map(|bar| bar.count).max().unwrap_or(0);
    let Some(peak) = bars.iter().position(|bar| bar.count == most && most > 0) else {
        return well.child(ui.fitted("nothing-counted", BODY, muted, size - 2.0 * MARGIN));
    };
    let plot = Rect::new(MARGIN, LINE + 4.0, size.x - MARGIN, size.y - LINE - 4.0);
    let pitch = plot.width() / bars.len() as f32;
    let width_of = |text: &str| text.chars().count() as f32 * LETTER_WIDTH * ui.enlargement();
    let widest = bars
        .iter()
        .map(|bar| width_of(&bar.label))
        .fold(0.0, f32::max);
    let bars_for = |width: f32| ((width + 6.0) / pitch).ceil() as usize;
    let counts_fit = bars_for(width_of(&most.to_string())) == 1;
    let fits = |text: &str, x: f32| x.min(size.x - x) >= width_of(text) / 2.0;

    let rules = [0.0, 0.5, 1.0].map(|share| {
        let y = plot.max.y - share * plot.height();
        let line = Rect::new(plot.min.x, y, plot.max.x, y + 1.0);
        let alpha = if share == 0.0 { 0.5 } else { 0.14 };
        row().place(line).fill(muted.with_alpha(alpha), 0.0)
    });
    let mut parts = Vec::from(rules);
    for (index, Bar { label, count }) in bars.iter().enumerate() {
        let x = plot.min.x + pitch * (index as f32 + 0.5);
        if index % bars_for(widest) == 0 && fits(label, x) {
            let at = vec2(x, plot.max.y + LINE / 2.0 + 2.0);
            parts.push(pin(at, ui.line(label, SMALL, muted)));
        }
        if *count == 0 {
            continue;
        }
        let top = plot.max.y - (plot.height() * *count as f32 / most as f32).max(2.0);
        let half = (pitch * 0.36).min(24.0);
        let fading = if *count == most { 0.0 } else { 0.22 };
        let bar = row()
            .place(Rect::new(x - half, top, x + half, plot.max.y))
            .fill(ui.color(|p| p.accent).mix(&panel, fading), 0.0)
            .style(|node| node.border_radius = BorderRadius::top(px(half.min(7.0))));
        parts.push(bar.rim(Color::WHITE));
        if counts_fit || index == peak {
            let text = count.to_string();
            let edge = width_of(&text) / 2.0 + 4.0;
            let at = vec2(x.clamp(edge, size.x - edge), top - LINE / 2.0);
            let number = ui.line(text, SMALL, ui.color(|p| p.on_panel));
            parts.push(pin(at, number.heavy()));
        }
    }
    let counted = bars.iter().filter(|bar| bar.count > 0);
    let spoken = Vec::from_iter(counted.map(|bar| format!("{}: {}", bar.label, bar.count)));
    well.children(parts).voice(Voice::Says(spoken.join(", ")))
}
