//! The finished pixels, and the window through which a painter sees its subject.

use glam::{IVec2, Vec2, Vec3, vec2};
use serde::{Deserialize, Serialize};

use super::geometry::from_screen;
use super::maths::{inside, light_of, rounded_box, split};

/// sRGB with straight alpha, top row first. Transparent pixels beside an edge carry the edge's
/// colour, so filtering gives no dark fringe. Never smaller than one pixel.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Picture {
    pub width: u32,
    pub height: u32,
    #[serde(with = "serde_bytes")]
    pub rgba: Vec<u8>,
}

/// Which part of a subject a picture shows, and at what size.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub width: u32,
    pub height: u32,
    /// The middle of the picture, in screen directions.
    pub centre: Vec2,
    /// A pixel's width and height in the subject's units.
    pub pixel: Vec2,
    pub upright: bool,
}

/// The part of the subject that one pixel shows.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    /// The spot's place, in the subject's own directions.
    pub at: Vec2,
    /// The spot's place in screen directions (y up), for whatever depends on the light.
    pub screen: Vec2,
    /// The pixel's width.
    pub pixel: f32,
    pub upright: bool,
}

impl Frame {
    /// A frame that covers exactly `±half`, as seen on screen.
    pub fn spanning(half: Vec2, pixels_per_unit: f32, upright: bool) -> Self {
        let span = 2.0 * if upright { vec2(half.y, half.x) } else { half };
        let size = (span * pixels_per_unit).round().max(Vec2::ONE);
        Self {
            width: size.x as u32,
            height: size.y as u32,
            centre: Vec2::ZERO,
            pixel: span / size,
            upright,
        }
    }

    pub fn square(half: f32, size: u32) -> Self {
        Self::spanning(Vec2::splat(half), size as f32 / (2.0 * half), false)
    }

    /// A picture whose longer side is `span` units long.
    pub fn across(span: f32, width: u32, height: u32) -> Self {
        let (width, height) = (width.max(1), height.max(1));
        Self {
            width,
            height,
            centre: Vec2::ZERO,
            pixel: Vec2::splat(span / width.max(height) as f32),
            upright: false,
        }
    }

    pub fn size(&self) -> Vec2 {
        vec2(self.width as f32, self.height as f32)
    }

    pub fn half(&self) -> Vec2 {
        self.size() * self.pixel * 0.5
    }

    #[inline]
    pub fn spot(&self, column: i32, row: i32) -> Spot {
        let from_middle = vec2(column as f32, row as f32) + 0.5 - self.size() * 0.5;
        let screen = self.centre + from_middle * self.pixel * vec2(1.0, -1.0);
        Spot {
            at: from_screen(screen, self.upright),
            screen,
            pixel: self.pixel.x,
            upright: self.upright,
        }
    }

    /// Asks `shade` for the light and the alpha of every pixel.
    pub fn paint(&self, shade: impl Fn(Spot) -> (Vec3, f32)) -> Picture {
        let mut picture = Picture::blank(self.width, self.height);
        for (row, pixels) in picture.rows_mut().enumerate() {
            for (column, pixel) in pixels.iter_mut().enumerate() {
                let (light, alpha) = shade(self.spot(column as i32, row as i32));
                *pixel = encode(light, alpha);
            }
        }
        picture
    }
}

#[inline]
pub(super) fn encode(light: Vec3, alpha: f32) -> [u8; 4] {
    let byte = |value: f32| split(value * 255.0 + 0.5).0 as u8;
    let [red, green, blue] = light.to_array().map(|value| value.clamp(0.0, 1.0).sqrt());
    [
        byte(red),
        byte(green),
        byte(blue),
        byte(alpha.clamp(0.0, 1.0)),
    ]
}

fn decode([red, green, blue, alpha]: [u8; 4]) -> (Vec3, f32) {
    (light_of([red, green, blue]), f32::from(alpha) / 255.0)
}

impl Picture {
    pub(super) fn blank(width: u32, height: u32) -> Self {
        Self {
            width,
            height,
            rgba: vec![0; width as usize * height as usize * 4],
        }
    }

    pub(super) fn of(sheet: &tiny_skia::Pixmap) -> Self {
        let straight = sheet.pixels().iter().map(|pixel| pixel.demultiply());
        Self {
            width: sheet.width(),
            height: sheet.height(),
            rgba: straight
                .flat_map(|c| [c.red(), c.green(), c.blue(), c.alpha()])
                .collect(),
        }
    }

    pub(super) fn rows_mut(&mut self) -> impl Iterator<Item = &mut [[u8; 4]]> {
        self.rgba.as_chunks_mut().0.chunks_mut(self.width as usize)
    }

    fn index(&self, place: IVec2) -> Option<usize> {
        let (column, row) = (u32::try_from(place.x).ok()?, u32::try_from(place.y).ok()?);
        (column < self.width && row < self.height)
            .then(|| row as usize * self.width as usize + column as usize)
    }

    fn places(&self) -> impl Iterator<Item = IVec2> + use<> {
        let width = self.width as i32;
        (0..self.height as i32).flat_map(move |y| (0..width).map(move |x| IVec2::new(x, y)))
    }

    /// Every pixel at least this far from each edge is opaque.
    pub(super) fn rim(&self) -> u32 {
        let last = IVec2::new(self.width as i32, self.height as i32) - 1;
        let depths = (self.places().zip(self.rgba.as_chunks::<4>().0))
            .filter(|(_, pixel)| pixel[3] < 255)
            .map(|(place, _)| place.min(last - place).min_element() as u32 + 1);
        depths.max().unwrap_or(0)
    }

    /// Draws `top` over this picture as the game would: tinted, and blended in linear light.
    /// `centre` is in pixels from the top left.
    pub fn stamp(&mut self, top: &Self, centre: Vec2, tint: [u8; 4]) {
        let (tint, opacity) = decode(tint);
        let corner = centre - vec2(top.width as f32, top.height as f32) * 0.5;
        let corner = corner.round().as_ivec2();
        for (place, &pixel) in top.places().zip(top.rgba.as_chunks().0) {
            let (light, alpha) = decode(pixel);
            let alpha = alpha * opacity;
            if let Some(index) = self.index(corner + place).filter(|_| alpha > 0.0) {
                let target = &mut self.rgba.as_chunks_mut().0[index];
                let (under, under_alpha) = decode(*target);
                let total = alpha + under_alpha * (1.0 - alpha);
                *target = encode(under.lerp(light * tint, alpha / total), total);
            }
        }
    }

    /// The picture as it looks lying on a table, with its top edge `far` times as wide as its bottom edge.
    pub(super) fn in_perspective(&self, width: u32, height: u32, far: f32) -> Self {
        let size = vec2(self.width as f32, self.height as f32);
        let frame = Frame::across(width.max(height) as f32, width, height);
        frame.paint(|spot| {
            let (across, down) = (
                spot.screen.x / frame.size().x,
                0.5 - spot.screen.y / frame.size().y,
            );
            let breadth = far + (1.0 - far) * down;
            let source = vec2(across / breadth + 0.5, down / breadth) * size - 0.5;
            let (corner, share) = (source.floor().as_ivec2(), source.fract_gl());
            let mut sum = (Vec3::ZERO, 0.0);
            for step in [IVec2::ZERO, IVec2::X, IVec2::Y, IVec2::ONE] {
                if let Some(index) = self.index(corner + step) {
                    let (light, alpha) = decode(self.rgba.as_chunks().0[index]);
                    let weight = alpha * (1.0 - (step.as_vec2() - share).abs()).element_product();
                    sum = (sum.0 + light * weight, sum.1 + weight);
                }
            }
            (sum.0 / sum.1.max(1e-6), sum.1)
        })
    }

    /// Cuts the corners round, with a radius given as a share of the shorter side.
    pub(super) fn rounded(mut self, corner: f32) -> Self {
        let half = vec2(self.width as f32, self.height as f32) * 0.5;
        let corner = corner * 2.0 * half.min_element();
        for (place, pixel) in self.places().zip(self.rgba.as_chunks_mut::<4>().0) {
            let edge = rounded_box(place.as_vec2() + 0.5 - half, half, corner);
            pixel[3] = (f32::from(pixel[3]) * inside(edge, 1.0)).round() as u8;
        }
        self
    }

    /// Gives each transparent pixel the colour of its most opaque neighbour.
    pub(super) fn bled(mut self) -> Self {
        for (index, place) in self.places().enumerate() {
            let pixels = self.rgba.as_chunks::<4>().0;
            if pixels[index][3] > 0 {
                continue;
            }
            let strongest = (0..9)
                .filter_map(|n| self.index(place + IVec2::new(n % 3 - 1, n / 3 - 1)))
                .map(|neighbour| pixels[neighbour])
                .max_by_key(|pixel| pixel[3]);
            if let Some([red, green, blue, 1..=255]) = strongest {
                self.rgba.as_chunks_mut().0[index] = [red, green, blue, 0];
            }
        }
        self
    }
}
