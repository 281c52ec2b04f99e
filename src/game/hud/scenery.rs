//! The scene that several pages share: a character's setting, and figures at the table's edge.

use bevy::prelude::*;

use crate::art::{FIGURE, Figure, Illustration, Look, Mood, TABLE_EDGE};
use crate::game::ui::{Element, Shading, Ui, cover, row};

pub const WOOD: Color = Color::srgb_u8(0xc9, 0x85, 0x40);
/// The colour of words on a setting, which is dark in every theme.
pub const CREAM: Color = Color::srgb_u8(0xff, 0xf4, 0xdd);

/// A row with the setting of this level behind it, and the table's edge along its foot.
pub fn behind_table(ui: &Ui, level: u8) -> Element {
    let setting = (!ui.is_plain()).then(|| cover(Illustration::Setting(level)).behind());
    let edge = row()
        .behind()
        .fill(WOOD.darker(0.15), 0.0)
        .shade(Shading::Top(WOOD.lighter(0.15)));
    let edge = edge.style(|node| (node.top, node.height) = (Val::Auto, px(5)));
    let dusk = Color::srgb_u8(0x12, 0x2c, 0x3a);
    let scene = row()
        .grow()
        .align(AlignItems::End)
        .children(setting)
        .child(edge);
    // The colour shows until the setting has been painted.
    if ui.is_plain() {
        scene
    } else {
        scene.fill(dusk, 0.0)
    }
}

/// A figure as tall as its parent, which sits at the parent's foot with its paws on the table.
pub fn sitter(figure: Figure, mood: Mood) -> Element {
    let mut sitter = cover(Illustration::Figure(figure, Look { mood, ..default() }));
    sitter.transform.translation.y = percent(100.0 * (1.0 - TABLE_EDGE / FIGURE.y));
    sitter
        .style(|node| (node.height, node.aspect_ratio) = (percent(100), Some(FIGURE.x / FIGURE.y)))
}
