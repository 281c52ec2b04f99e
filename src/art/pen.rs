//! Vector drawing on a square of 100 by 100, y down. Coordinates are flat lists: x, y, x, y…

use glam::{Vec2, vec2};
use tiny_skia::{
    BlendMode, Color, FillRule, GradientStop, LineCap, LineJoin, LinearGradient, Paint, Path,
    PathBuilder, Pixmap, Point, Rect, SpreadMode, Stroke, Transform,
};

use super::maths::bytes;
use super::picture::{Frame, Picture};

#[derive(Clone, Copy)]
pub enum Ink {
    Solid(u32),
    /// A gradient from the shape's top to its bottom.
    Fade(u32, u32),
    /// A colour and its opacity.
    Wash(u32, f32),
    Eraser,
}

pub struct Shape(PathBuilder);

fn points(coordinates: &[i16]) -> Vec<Vec2> {
    let pairs = coordinates.as_chunks().0.iter();
    pairs.map(|&[x, y]| vec2(x.into(), y.into())).collect()
}

pub fn through(corners: impl IntoIterator<Item = Vec2>) -> Shape {
    let mut path = PathBuilder::new();
    for Vec2 { x, y } in corners {
        if path.is_empty() {
            path.move_to(x, y);
        } else {
            path.line_to(x, y);
        }
    }
    Shape(path)
}

fn cubics(points: &[Vec2]) -> Shape {
    let Shape(mut path) = through(points.first().copied());
    for [a, b, end] in points.get(1..).unwrap_or_default().as_chunks().0 {
        path.cubic_to(a.x, a.y, b.x, b.y, end.x, end.y);
    }
    Shape(path)
}

pub fn line(coordinates: &[i16]) -> Shape {
    through(points(coordinates))
}

pub fn polygon(coordinates: &[i16]) -> Shape {
    line(coordinates).closed()
}

/// A start, then two control points and an end for each cubic Bézier.
pub fn curve(coordinates: &[i16]) -> Shape {
    cubics(&points(coordinates))
}

/// A [`curve`] that starts and ends on the middle line, closed by its mirror image.
pub fn symmetric(half: &[i16]) -> Shape {
    let half = points(half);
    let back = half
        .iter()
        .rev()
        .skip(1)
        .map(|point| vec2(100.0 - point.x, point.y));
    cubics(&half.iter().copied().chain(back).collect::<Vec<_>>()).closed()
}

pub fn oval(x: i16, y: i16, across: f32, down: f32) -> Shape {
    let mut path = PathBuilder::new();
    let (left, top) = (f32::from(x) - across, f32::from(y) - down);
    if let Some(bounds) = Rect::from_xywh(left, top, 2.0 * across, 2.0 * down) {
        path.push_oval(bounds);
    }
    Shape(path)
}

pub fn circle(x: i16, y: i16, radius: f32) -> Shape {
    oval(x, y, radius, radius)
}

/// Angles are degrees, clockwise from three o'clock.
pub fn arc(x: i16, y: i16, radius: f32, from: i16, to: i16) -> Shape {
    let centre = vec2(x.into(), y.into());
    let angles = (from..to).step_by(4).chain([to]);
    through(angles.map(|angle| centre + Vec2::from_angle(f32::from(angle).to_radians()) * radius))
}

pub fn rounded([left, top, right, bottom]: [i16; 4], corner: i16) -> Shape {
    let corners = [(right, bottom), (left, bottom), (left, top), (right, top)];
    let middle = vec2((left + right).into(), (top + bottom).into()) * 0.5;
    let outline = corners.into_iter().zip(0..).flat_map(|((x, y), quarter)| {
        let tip = vec2(x.into(), y.into());
        let centre = tip - (tip - middle).signum() * f32::from(corner);
        (0..=10).map(move |step| {
            let angle = ((quarter * 10 + step) as f32 * 9.0).to_radians();
            centre + Vec2::from_angle(angle) * f32::from(corner)
        })
    });
    through(outline).closed()
}

/// A shape that goes through `radii` clockwise from the top, `times` over.
pub fn star(x: i16, y: i16, radii: &[f32], times: usize) -> Shape {
    let count = radii.len() * times;
    let corners = radii
        .iter()
        .cycle()
        .take(count)
        .enumerate()
        .map(|(index, radius)| {
            let turn = Vec2::from_angle(index as f32 / count as f32 * std::f32::consts::TAU);
            vec2(x.into(), y.into()) - turn.perp() * radius
        });
    through(corners).closed()
}

impl Shape {
    pub fn joined(parts: impl Iterator<Item = Self>) -> Self {
        let mut whole = PathBuilder::new();
        for part in parts.filter_map(|part| part.0.finish()) {
            whole.push_path(&part);
        }
        Self(whole)
    }

    pub fn closed(mut self) -> Self {
        self.0.close();
        self
    }
}

pub struct Pen {
    sheet: Pixmap,
    transform: Transform,
}

impl Pen {
    pub fn draw(size: u32, drawing: impl FnOnce(&mut Self)) -> Picture {
        let scale = size as f32 / 100.0;
        Self::on_sheet(size, size, Transform::from_scale(scale, scale), drawing)
    }

    pub fn draw_pixels(width: u32, height: u32, drawing: impl FnOnce(&mut Self)) -> Picture {
        Self::on_sheet(width, height, Transform::identity(), drawing)
    }

    /// Draws in the units of the frame's subject, y up.
    pub fn draw_in(frame: &Frame, drawing: impl FnOnce(&mut Self)) -> Picture {
        let (scale, middle) = (frame.pixel.recip(), frame.size() * 0.5);
        let transform = Transform::from_row(scale.x, 0.0, 0.0, -scale.y, middle.x, middle.y);
        Self::on_sheet(frame.width, frame.height, transform, drawing)
    }

    fn on_sheet(
        width: u32,
        height: u32,
        transform: Transform,
        drawing: impl FnOnce(&mut Self),
    ) -> Picture {
        let Some(sheet) = Pixmap::new(width, height) else {
            return Picture::blank(1, 1);
        };
        let mut pen = Self { sheet, transform };
        drawing(&mut pen);
        Picture::of(&pen.sheet)
    }

    /// Draws with left and right swapped.
    pub fn flipped(&mut self, drawing: impl FnOnce(&mut Self)) {
        let unflipped = self.transform;
        self.transform = unflipped.pre_translate(100.0, 0.0).pre_scale(-1.0, 1.0);
        drawing(self);
        self.transform = unflipped;
    }

    pub fn both_sides(&mut self, drawing: impl Fn(&mut Self)) {
        drawing(self);
        self.flipped(drawing);
    }

    pub fn fill(&mut self, shape: &Shape, ink: Ink) {
        // tiny-skia logs a warning for a level or upright line, which `plump` may be given.
        let has_area = |path: &Path| path.bounds().width().min(path.bounds().height()) > 0.01;
        if let Some(path) = shape.0.clone().finish().filter(has_area) {
            let paint = paint(ink, path.bounds());
            self.sheet
                .fill_path(&path, &paint, FillRule::Winding, self.transform, None);
        }
    }

    pub fn stroke(&mut self, shape: &Shape, width: f32, ink: Ink) {
        let stroke = Stroke {
            width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        if let Some(path) = shape.0.clone().finish() {
            let paint = paint(ink, path.bounds());
            self.sheet
                .stroke_path(&path, &paint, &stroke, self.transform, None);
        }
    }

    /// Fills a shape grown by half of `width`, which rounds its corners.
    pub fn plump(&mut self, shape: &Shape, width: f32, ink: Ink) {
        self.fill(shape, ink);
        self.stroke(shape, width, ink);
    }
}

fn paint(ink: Ink, bounds: Rect) -> Paint<'static> {
    let colour = |hex, opacity: f32| {
        let [red, green, blue] = bytes(hex);
        Color::from_rgba8(red, green, blue, (opacity * 255.0) as u8)
    };
    let mut paint = Paint::default();
    match ink {
        Ink::Solid(hex) => paint.set_color(colour(hex, 1.0)),
        Ink::Wash(hex, opacity) => paint.set_color(colour(hex, opacity)),
        Ink::Eraser => paint.blend_mode = BlendMode::DestinationOut,
        Ink::Fade(top, bottom) => {
            let stops = [(0.0, top), (1.0, bottom)];
            let gradient = LinearGradient::new(
                Point::from_xy(0.0, bounds.top()),
                Point::from_xy(0.0, bounds.bottom()),
                stops
                    .map(|(at, hex)| GradientStop::new(at, colour(hex, 1.0)))
                    .into(),
                SpreadMode::Pad,
                Transform::identity(),
            );
            paint.shader = gradient.unwrap_or(paint.shader);
        }
    }
    paint
}
