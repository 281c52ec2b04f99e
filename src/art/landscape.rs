//! The land that a chapter of the journey crosses, with its path.

use std::f32::consts::{PI, TAU};

use glam::{Vec2, vec2};

use super::pen::Ink::{Fade, Solid, Wash};
use super::pen::{Pen, Shape, through};
use super::picture::Picture;

struct Land {
    sky: [u32; 2],
    /// The hills' colours, from the farthest to the nearest.
    hills: [u32; 3],
    leaves: u32,
    /// The ratio of a tree crown's width to its height.
    crown: f32,
    sun: u32,
}

const LANDS: [Land; 6] = [
    Land {
        sky: [0x7fd0f7, 0xe2f6ff],
        hills: [0xa9dc8c, 0x7cc665, 0x55ad4f],
        leaves: 0x2f8f48,
        crown: 1.0,
        sun: 0xfff29a,
    },
    Land {
        sky: [0xa9c8fa, 0xffe6ee],
        hills: [0xc2e2a0, 0x94cf7c, 0x6bb863],
        leaves: 0xf79ac0,
        crown: 1.1,
        sun: 0xffffff,
    },
    Land {
        sky: [0x66cfc0, 0xeaf7b8],
        hills: [0x6fbf86, 0x3fa266, 0x25834f],
        leaves: 0x14603c,
        crown: 1.4,
        sun: 0xfff7c0,
    },
    Land {
        sky: [0x8fc2e0, 0xffe2b0],
        hills: [0xe0b468, 0xcc9440, 0xa9742e],
        leaves: 0xc8401c,
        crown: 0.8,
        sun: 0xfff0c0,
    },
    Land {
        sky: [0xf28a7a, 0xffdc94],
        hills: [0xe8b878, 0xd9a452, 0xbf8c3c],
        leaves: 0x66762c,
        crown: 2.2,
        sun: 0xfff2b0,
    },
    Land {
        sky: [0x171446, 0x5a4aa8],
        hills: [0x46509a, 0x323f7e, 0x222e60],
        leaves: 0x121c44,
        crown: 0.6,
        sun: 0xfff8dc,
    },
];

/// A place along the path, from 0 at the first of `stops` to 1 at the last, on a map of this size.
pub fn on_path(progress: f32, stops: usize, size: Vec2) -> Vec2 {
    let swing = (progress * (stops - 1) as f32 * PI).cos();
    let place = if size.x > size.y {
        vec2(0.08 + 0.83 * progress, 0.55 + 0.15 * swing)
    } else {
        vec2(0.5 - 0.24 * swing, 0.87 - 0.68 * progress)
    };
    place * size
}

pub fn landscape(chapter: u8, stops: usize, width: u32, height: u32) -> Picture {
    let land = &LANDS[usize::from(chapter) % LANDS.len()];
    let size = vec2(width as f32, height as f32);
    let unit = size.max_element() / if width > height { 100.0 } else { 72.0 };
    let horizon = size.y * if width > height { 0.3 } else { 0.15 };
    let path = || (-20..=140).map(|step| on_path(step as f32 / 120.0, stops, size));
    let path = || path().filter(|at| at.y > horizon + unit);
    // The scenery is spread evenly, in a different pattern for each chapter.
    let strewn = |index: u16| {
        (vec2(0.754_878, 0.569_84) * f32::from(index + 37 * u16::from(chapter))).fract()
    };
    let picture = Pen::draw_pixels(width, height, |pen| {
        let sky = [
            Vec2::ZERO,
            size.with_y(0.0),
            size.with_y(horizon * 1.5),
            vec2(0.0, horizon * 1.5),
        ];
        pen.fill(&through(sky).closed(), Fade(land.sky[0], land.sky[1]));
        for (radius, opacity) in [(6.5, 0.15), (4.8, 0.25), (3.2, 1.0)] {
            let sun = vec2(size.x * (0.3 + 0.1 * f32::from(chapter)), horizon * 0.45);
            pen.fill(
                &blob(sun, Vec2::splat(radius * unit)),
                Wash(land.sun, opacity),
            );
        }
        for at in (1..5).map(|index| strewn(index) * size.with_y(horizon * 0.6)) {
            pen.fill(&blob(at, vec2(5.5, 1.2) * unit), Wash(0xffffff, 0.3));
        }
        for (row, colour) in (0..3u8).map(f32::from).zip(land.hills) {
            let crest = (0..=60u8).map(|step| {
                let x = f32::from(step) / 60.0;
                let wave =
                    (x * size.x / unit / (9.0 + 3.0 * row) + 2.0 * row + f32::from(chapter)).sin();
                vec2(
                    x * size.x,
                    horizon + (size.y - horizon) * row * 0.3 - 1.6 * unit * (wave + 1.0),
                )
            });
            let hill = through(crest.chain([size, size.with_x(0.0)])).closed();
            pen.fill(&hill, Solid(colour));
            pen.fill(&hill, Wash(0xffffff, 0.04));
        }
        for (thickness, ink) in [
            (4.4, Wash(0x000000, 0.2)),
            (3.6, Solid(0xd9b47c)),
            (2.6, Solid(0xf7e2b4)),
        ] {
            pen.stroke(&through(path()), thickness * unit, ink);
        }
        let mut trees = Vec::from_iter((0..46).map(|index| strewn(index) * size));
        trees.retain(|&foot| {
            foot.y > horizon
                && path().all(|at| at.distance(foot - Vec2::Y * 2.0 * unit) > 6.5 * unit)
        });
        trees.sort_by(|a, b| a.y.total_cmp(&b.y));
        for foot in trees {
            tree(pen, land, foot, unit * (0.6 + 0.6 * foot.y / size.y));
        }
    });
    picture.rounded(0.08)
}

fn blob(centre: Vec2, radii: Vec2) -> Shape {
    through((0..36u8).map(|step| centre + Vec2::from_angle(f32::from(step) / 36.0 * TAU) * radii))
        .closed()
}

fn tree(pen: &mut Pen, land: &Land, foot: Vec2, unit: f32) {
    let top = foot - Vec2::Y * 3.6 * unit;
    let radii = vec2(land.crown.sqrt(), land.crown.sqrt().recip()) * 2.2 * unit;
    pen.fill(&blob(foot, vec2(2.2, 0.6) * unit), Wash(0x000000, 0.18));
    pen.stroke(&through([foot, top]), 0.7 * unit, Solid(0x5a3820));
    pen.fill(&blob(top, radii), Solid(land.leaves));
    pen.fill(&blob(top - radii * 0.25, radii * 0.6), Wash(0xffffff, 0.16));
}
