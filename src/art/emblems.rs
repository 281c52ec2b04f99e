//! The tutor's hand, the tuzdyk's marker and the program's icon.

use glam::{Vec2, vec2};

use super::maths::*;
use super::overlays::{SHADOW_SPAN, piece_shadow};
use super::pen::Ink::{Fade, Solid, Wash};
use super::pen::{Pen, circle, curve, line, rounded, star};
use super::picture::{Frame, Picture, Spot};
use super::relief::{self, Surface};
use super::theme::PIECE_SPAN;
use super::themes::THEMES;

/// A gloved hand with its index finger up and the fingertip at the top centre.
pub fn pointing_hand(size: u32) -> Picture {
    const OUTLINE: u32 = 0x2a1c24;
    let glove = curve(&[
        42, 12, 42, 1, 58, 1, 58, 12, 58, 20, 58, 30, 58, 37, 61, 31, 70, 33, 70, 41, 74, 36, 81,
        39, 81, 46, 85, 42, 92, 45, 92, 53, 92, 66, 91, 76, 82, 85, 72, 85, 60, 85, 49, 85, 40, 78,
        32, 67, 25, 58, 19, 49, 29, 43, 35, 49, 38, 52, 40, 55, 42, 57, 42, 45, 42, 25, 42, 12,
    ]);
    let cuff = rounded([46, 83, 85, 95], 5);
    let picture = Pen::draw(size, |pen| {
        pen.stroke(&glove, 7.0, Solid(OUTLINE));
        pen.fill(&glove, Fade(0xffffff, 0xe6e2ee));
        for crease in [[58, 37, 58, 50], [70, 41, 70, 52], [81, 46, 81, 55]] {
            pen.stroke(&line(&crease), 2.4, Solid(OUTLINE));
        }
        pen.stroke(&cuff, 7.0, Solid(OUTLINE));
        pen.fill(&cuff, Fade(0xffdc7a, 0xf5b53a));
    });
    picture.bled()
}

/// A gilt medallion with an enamel sun.
pub fn tuzdyk_marker(size: u32) -> Picture {
    let picture = Pen::draw(size, |pen| {
        pen.fill(&circle(52, 54, 45.0), Wash(0x000000, 0.35));
        pen.plump(&circle(49, 49, 42.0), 5.0, Solid(0x4a2a08));
        pen.fill(&circle(49, 49, 42.0), Fade(0xfff0b0, 0xc98a1e));
        pen.fill(&circle(49, 49, 33.0), Fade(0x8c1420, 0xd23a36));
        pen.fill(&star(49, 49, &[30.0, 15.0], 8), Fade(0xfff6cc, 0xf2b93c));
        pen.fill(&circle(49, 49, 10.0), Solid(0x8c1420));
        pen.fill(&circle(49, 49, 6.5), Fade(0xffffff, 0xf2b93c));
    });
    picture.bled()
}

/// Three glass stones in a wooden bowl.
pub fn app_icon(size: u32) -> Picture {
    bowl_of_stones(size, 1.0, 1.0).rounded(0.22)
}

/// As [`app_icon`], with wood to the corners, for systems that cut an icon to a shape of their own.
#[cfg(feature = "dev")]
pub fn full_app_icon(size: u32) -> Picture {
    bowl_of_stones(size, 1.15, 2.0)
}

/// The picture reaches `span` from the middle and the block of wood `block`; the bowl reaches 0.82.
fn bowl_of_stones(size: u32, span: f32, block: f32) -> Picture {
    const STONE: f32 = 0.3;
    let frame = Frame::square(span, size);
    let mut picture = relief::paint(&frame, 0.12, |Spot { at, .. }| {
        let out = at.length() / 0.82;
        let bowl = soft_min(0.42 * (out.powi(3) - 1.0), 0.0, 0.1);
        let bevel = dome(ramp(-0.16, 0.1, rounded_box(at, Vec2::splat(block), 0.44)));
        let grain = noise(at.x * 1.2, (at.y + bowl * 0.4) * 16.0);
        Surface {
            colour: rgb(0xe2a55c).lerp(rgb(0x8f4a1c), 0.25 + 0.15 * grain - bowl * 1.6),
            height: bowl + 0.2 * bevel,
            gloss: 0.2,
            polish: 50.0,
            ..Surface::MATT
        }
    });
    let half = frame.size() * 0.5;
    let places =
        [vec2(0.0, -0.35), vec2(-0.32, 0.2), vec2(0.32, 0.2)].map(|at| half + at * half / span);
    let pixels = |radii: f32| (frame.size().x * STONE * radii / span) as u32;
    let shadow = piece_shadow(pixels(SHADOW_SPAN));
    for place in places {
        picture.stamp(&shadow, place + half * 0.07, [20, 6, 0, 190]);
    }
    for (place, kind) in places.into_iter().zip([0, 1, 3]) {
        picture.stamp(&THEMES[0].piece(kind, pixels(PIECE_SPAN)), place, [255; 4]);
    }
    picture
}
