//! Draws SVG files with resvg.

use glam::{Vec2, vec2};
use resvg::usvg::{Options, Resolvers, Tree, roxmltree};
use tiny_skia::{
    Color, GradientStop, Paint, Pixmap, Point, RadialGradient, Rect, SpreadMode, Transform,
};

use super::picture::Picture;

const BUNDLED: &str = "a bundled drawing is sound";

/// Which part of a drawing a picture shows. Places and sizes are in the drawing's units.
#[derive(Clone, Copy)]
pub enum View {
    /// The drawing fills the picture, and is cropped about its centre.
    Cover,
    /// As [`Self::Cover`], but the drawing's bottom edge stays.
    CoverFromBelow,
    /// The square that the drawing's `data-face` attribute gives as left, top and side.
    Face,
    /// `area` fills the picture, as near to `centre` as the drawing's edges allow.
    Around { centre: Vec2, area: Vec2 },
    /// All of `area` shows, with `foot` in the middle of the picture's bottom edge.
    Standing { foot: Vec2, area: Vec2 },
}

pub struct Drawing(Pixmap);

impl Drawing {
    pub fn sheet(width: u32, height: u32) -> Self {
        Self(Pixmap::new(width.max(1), height.max(1)).expect("the size is not zero"))
    }

    fn size(&self) -> Vec2 {
        vec2(self.0.width() as f32, self.0.height() as f32)
    }

    /// Fills the sheet with a colour that is lighter in the middle.
    pub fn glow(&mut self, [red, green, blue]: [u8; 3]) {
        let size = self.size();
        let lighter = |value: u8| value + (255 - value) / 3;
        let stops = vec![
            GradientStop::new(
                0.0,
                Color::from_rgba8(lighter(red), lighter(green), lighter(blue), 255),
            ),
            GradientStop::new(1.0, Color::from_rgba8(red, green, blue, 255)),
        ];
        let middle = Point::from_xy(size.x / 2.0, size.y * 0.55);
        let (radius, identity) = (size.max_element() * 0.6, Transform::identity());
        let shader = RadialGradient::new(
            middle,
            0.0,
            middle,
            radius,
            stops,
            SpreadMode::Pad,
            identity,
        );
        if let Some((shader, whole)) = shader.zip(Rect::from_xywh(0.0, 0.0, size.x, size.y)) {
            let paint = Paint {
                shader,
                ..Paint::default()
            };
            self.0.fill_rect(whole, &paint, identity, None);
        }
    }

    pub fn draw(&mut self, file: &str, style_sheet: &str, view: View) {
        let document = roxmltree::Document::parse(file).expect(BUNDLED);
        let options = Options {
            style_sheet: Some(style_sheet.into()),
            ..Options::default()
        };
        let tree = Tree::from_xmltree(&document, &options, &Resolvers::default()).expect(BUNDLED);
        let (size, whole) = (self.size(), vec2(tree.size().width(), tree.size().height()));
        let covering = |area: Vec2| (size / area).max_element();
        let (scale, corner) = match view {
            View::Cover => (covering(whole), (whole - size / covering(whole)) / 2.0),
            View::CoverFromBelow => (
                covering(whole),
                (whole - size / covering(whole)) * vec2(0.5, 1.0),
            ),
            View::Face => {
                let square = document
                    .root_element()
                    .attribute("data-face")
                    .expect(BUNDLED);
                let numbers =
                    Vec::from_iter(square.split(' ').map(|it| it.parse().expect(BUNDLED)));
                (size.x / numbers[2], Vec2::from_slice(&numbers))
            }
            View::Around { centre, area } => {
                let shown = size / covering(area);
                (
                    covering(area),
                    (centre - shown / 2.0).min(whole - shown).max(Vec2::ZERO),
                )
            }
            View::Standing { foot, area } => {
                let scale = (size / area).min_element();
                (scale, foot - size / scale * vec2(0.5, 1.0))
            }
        };
        let transform = Transform::from_scale(scale, scale).pre_translate(-corner.x, -corner.y);
        resvg::render(&tree, transform, &mut self.0.as_mut());
    }

    pub fn finish(self) -> Picture {
        Picture::of(&self.0)
    }
}
