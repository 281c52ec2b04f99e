//! The table's and the board's pictures on screen.
//!
//! Filling the window is most of a frame's work where there is no GPU. So the table is drawn only
//! round the board, and both lie on whole pixels, where they need no filtering.

use bevy::prelude::*;

use crate::art::geometry::BOARD_MARGIN;
use crate::game::core::layout::Layout;

pub struct Backdrop {
    pub table: Handle<Image>,
    /// In pixels.
    pub table_size: Vec2,
    pub board: Handle<Image>,
    /// The share of the board's picture, from each edge, beyond which nothing shows through.
    pub rim: Vec2,
    /// The board was painted standing on end.
    pub upright: bool,
}

#[derive(Component)]
pub enum Part {
    Board,
    /// One of the four [`strips`] of the table.
    Strip(usize),
}

pub type Parts<'w, 's> =
    Query<'w, 's, (&'static Part, &'static mut Sprite, &'static mut Transform)>;

pub fn spawn(mut commands: Commands) {
    // Every edge is smoothed in its picture, so multisampling would only cost time.
    commands.spawn((Camera2d, Msaa::Off));
    for part in (0..4).map(Part::Strip).chain([Part::Board]) {
        commands.spawn((part, Sprite::sized(Vec2::ZERO)));
    }
}

impl Backdrop {
    pub fn place(&self, layout: &Layout, parts: &mut Parts) {
        // These rectangles are in pixels, from the window's top left corner.
        let window = (layout.window * layout.pixels_per_point).round();
        let size = layout.extent(2.0 * (layout.depth.half() + BOARD_MARGIN));
        let size = (size * layout.pixels_per_point).round();
        let centre = (layout.origin + layout.centre) * layout.pixels_per_point;
        let corner = (centre - size / 2.0).round();
        let board = Rect::from_corners(corner, corner + size);
        let quarter_turns = f32::from(self.upright) - f32::from(layout.upright);
        let as_painted = |size: Vec2| {
            if quarter_turns == 0.0 {
                size
            } else {
                size.yx()
            }
        };
        let rim = (as_painted(self.rim) * size).ceil();

        let pixel = layout.scale / layout.pixels_per_point;
        let at = |area: Rect, z: f32| {
            let from_middle = (area.center() - window / 2.0) * vec2(pixel, -pixel);
            Transform::from_translation(from_middle.extend(z))
        };
        for (part, mut sprite, mut transform) in parts {
            match *part {
                Part::Board => {
                    sprite.image = self.board.clone();
                    sprite.custom_size = Some(as_painted(size) * pixel);
                    let turn = Quat::from_rotation_z(quarter_turns * std::f32::consts::FRAC_PI_2);
                    *transform = at(board, 1.0).with_rotation(turn);
                }
                Part::Strip(index) => {
                    let strip = strips(window, board, rim)[index];
                    let [min, max] = [strip.min, strip.max].map(|at| at * self.table_size / window);
                    sprite.image = self.table.clone();
                    sprite.rect = Some(Rect { min, max });
                    sprite.custom_size = Some(strip.size() * pixel);
                    *transform = at(strip, 0.0);
                }
            }
        }
    }
}

/// All of the window but what lies within the board's rim: above that, below it and on each side.
fn strips(window: Vec2, board: Rect, rim: Vec2) -> [Rect; 4] {
    let min = (board.min + rim).clamp(Vec2::ZERO, window);
    // A board with gaps is all rim.
    let max = (board.max - rim).clamp(min, window);
    [
        Rect::new(0.0, 0.0, window.x, min.y),
        Rect::new(0.0, max.y, window.x, window.y),
        Rect::new(0.0, min.y, min.x, max.y),
        Rect::new(max.x, min.y, window.x, max.y),
    ]
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::tests::seeded;

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn each_pixel_is_covered_once(corners in prop::array::uniform4(-5..25_i16), rim in 0..9_u8) {
            let [left, top, right, bottom] = corners.map(f32::from);
            let (board, rim) = (Rect::new(left, top, right, bottom), Vec2::splat(rim.into()));
            let hidden = Rect { min: board.min + rim, max: board.max - rim };
            let strips = strips(vec2(20.0, 12.0), board, rim);
            for index in 0..240_u8 {
                let pixel = vec2((index % 20).into(), (index / 20).into()) + 0.5;
                let covers = strips.iter().chain([&hidden]).filter(|area| area.contains(pixel));
                prop_assert_eq!(covers.count(), 1);
            }
        }
    }
}
