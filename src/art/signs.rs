//! What stands on the board in place of words.

use super::pen::Ink::{Fade, Solid, Wash};
use super::pen::{Pen, circle, curve, line, oval, polygon, star, symmetric};
use super::picture::Picture;

const OUTLINE: u32 = 0x2a1c24;
const PAPER: u32 = 0xffffff;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SignArt {
    Eye,
    Star,
    Question,
    Cross,
    /// An arrow that points right.
    Arrow,
    /// A speech bubble that points up, with room for a portrait round (50, 62).
    Bubble,
}

pub fn sign(sign: SignArt, size: u32) -> Picture {
    let disc = |pen: &mut Pen, top, bottom| {
        pen.fill(&circle(50, 50, 48.0), Solid(OUTLINE));
        pen.fill(&circle(50, 50, 43.0), Fade(top, bottom));
    };
    let picture = Pen::draw(size, |pen| match sign {
        SignArt::Eye => {
            let lids = curve(&[6, 50, 28, 12, 72, 12, 94, 50, 72, 88, 28, 88, 6, 50]).closed();
            pen.stroke(&lids, 9.0, Solid(OUTLINE));
            pen.fill(&lids, Fade(PAPER, 0xe6e2ee));
            pen.fill(&circle(50, 50, 23.0), Fade(0x1c62b8, 0x56b8f0));
            pen.fill(&circle(50, 50, 12.0), Solid(OUTLINE));
            pen.fill(&circle(42, 41, 5.5), Solid(PAPER));
        }
        SignArt::Star => {
            let points = star(50, 53, &[42.0, 21.0], 5);
            pen.plump(&points, 14.0, Solid(0x5a3006));
            pen.plump(&points, 6.0, Fade(0xfff2a0, 0xffb415));
            pen.fill(&oval(44, 42, 6.0, 4.0), Wash(PAPER, 0.7));
        }
        SignArt::Question => {
            disc(pen, PAPER, 0xe6e2ee);
            let hook = curve(&[36, 38, 36, 19, 65, 19, 65, 37, 65, 48, 50, 46, 50, 57]);
            pen.stroke(&hook, 12.0, Solid(OUTLINE));
            pen.fill(&circle(50, 75, 7.5), Solid(OUTLINE));
        }
        SignArt::Cross => {
            disc(pen, 0xf0685a, 0xc8302c);
            pen.both_sides(|pen| pen.stroke(&line(&[33, 33, 67, 67]), 13.0, Solid(PAPER)));
        }
        SignArt::Arrow => {
            let arrow = polygon(&[12, 40, 48, 40, 48, 20, 88, 50, 48, 80, 48, 60, 12, 60]);
            pen.plump(&arrow, 16.0, Solid(OUTLINE));
            pen.plump(&arrow, 4.0, Solid(PAPER));
        }
        SignArt::Bubble => {
            let drop = symmetric(&[50, 4, 58, 26, 84, 34, 84, 62, 84, 81, 69, 96, 50, 96]);
            pen.stroke(&drop, 6.0, Solid(OUTLINE));
            pen.fill(&drop, Fade(0x9a6be0, 0xd9c4fa));
        }
    });
    picture.bled()
}
