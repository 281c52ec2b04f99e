//! The pictures that people choose for themselves. None shows one of the computer's animals.

use super::pen::Ink::{Fade, Solid, Wash};
use super::pen::{Pen, arc, circle, curve, line, oval, polygon, star, symmetric};
use super::picture::Picture;

const WHITE: u32 = 0xffffff;

/// The avatars' names in the message ids. A player's picture is stored as an index into this list.
pub const AVATARS: [&str; 8] = [
    "star", "heart", "sun", "moon", "flower", "rocket", "boat", "rainbow",
];

/// Each avatar's top and bottom background colours, and the function that draws it.
const MOTIFS: [(u32, u32, fn(&mut Pen)); AVATARS.len()] = [
    (0x5f8cf5, 0x2c43b8, shining_star),
    (0xffd9e2, 0xf79ab5, heart),
    (0x7fd8f5, 0x2f9fe0, sun),
    (0x6a4fc0, 0x241a66, moon),
    (0xa6e37f, 0x3f9e4f, flower),
    (0xffb45c, 0xe8582c, rocket),
    (0xfff0b8, 0xffc46a, boat),
    (0x62d6c8, 0x178f9c, rainbow),
];

/// Draws an avatar. A number past the last avatar wraps round.
pub fn avatar(number: u8, size: u32) -> Picture {
    let (top, bottom, motif) = MOTIFS[usize::from(number) % AVATARS.len()];
    on_round_ground(size, top, bottom, motif)
}

/// The middle colour of an avatar's background, for marking other things as its owner's.
pub fn avatar_color(number: u8) -> [u8; 3] {
    let (top, bottom, _) = MOTIFS[usize::from(number) % AVATARS.len()];
    [1, 2, 3].map(|channel| top.to_be_bytes()[channel].midpoint(bottom.to_be_bytes()[channel]))
}

/// Draws the scales that stand for the adaptive opponent.
pub fn scales(size: u32) -> Picture {
    on_round_ground(size, 0xb79cf2, 0x6b4cc4, |pen| {
        pen.stroke(&line(&[50, 24, 50, 76]), 5.0, Solid(0xffd84e));
        pen.stroke(&line(&[38, 78, 62, 78]), 6.0, Solid(0xf7ac34));
        pen.both_sides(|pen| {
            pen.stroke(&line(&[17, 56, 28, 33, 39, 56]), 2.0, Solid(WHITE));
            pen.fill(&circle(28, 53, 5.0), Fade(0x9ff0ff, 0x2f9fe0));
            pen.plump(
                &curve(&[16, 57, 19, 68, 37, 68, 40, 57]).closed(),
                2.0,
                Fade(0xffe680, 0xf7ac34),
            );
            pen.stroke(&line(&[28, 33, 50, 31]), 5.0, Solid(0xffd84e));
        });
    })
}

fn on_round_ground(size: u32, top: u32, bottom: u32, motif: fn(&mut Pen)) -> Picture {
    let square = Pen::draw(size, |pen| {
        pen.fill(
            &polygon(&[0, 0, 100, 0, 100, 100, 0, 100]),
            Fade(top, bottom),
        );
        pen.fill(&circle(50, 52, 42.0), Wash(WHITE, 0.14));
        motif(pen);
    });
    square.rounded(0.5)
}

/// Two eyes and a smile.
fn smile(pen: &mut Pen, y: i16) {
    pen.both_sides(|pen| pen.fill(&oval(43, y, 2.4, 3.0), Solid(0x3a2016)));
    pen.stroke(&arc(50, y + 3, 7.0, 40, 140), 2.4, Solid(0x3a2016));
}

fn shining_star(pen: &mut Pen) {
    pen.plump(
        &star(50, 53, &[34.0, 18.0], 5),
        7.0,
        Fade(0xfff08a, 0xffb824),
    );
    smile(pen, 50);
}

fn heart(pen: &mut Pen) {
    let shape = symmetric(&[50, 36, 58, 18, 86, 24, 82, 48, 79, 62, 62, 72, 50, 82]);
    pen.plump(&shape, 2.0, Fade(0xff6b7d, 0xd9244a));
    pen.fill(&oval(31, 39, 5.0, 4.0), Wash(WHITE, 0.55));
    smile(pen, 51);
}

fn sun(pen: &mut Pen) {
    pen.plump(
        &star(50, 50, &[38.0, 26.0], 10),
        4.0,
        Fade(0xffc23e, 0xf7861c),
    );
    pen.fill(&circle(50, 50, 23.0), Fade(0xfff59a, 0xffd23c));
    smile(pen, 47);
}

fn moon(pen: &mut Pen) {
    let crescent = curve(&[
        54, 18, 10, 22, 8, 80, 54, 82, 64, 82, 73, 76, 78, 68, 44, 74, 32, 38, 54, 18,
    ]);
    pen.plump(&crescent, 2.0, Fade(0xfffbd8, 0xffd86a));
    pen.plump(&star(68, 42, &[10.0, 3.0], 4), 2.0, Solid(WHITE));
    pen.fill(&circle(81, 54, 2.4), Solid(WHITE));
}

fn flower(pen: &mut Pen) {
    for (x, y) in [(50, 28), (69, 39), (69, 61), (50, 72), (31, 61), (31, 39)] {
        pen.fill(&circle(x, y, 13.5), Fade(WHITE, 0xffcfe4));
    }
    pen.fill(&circle(50, 50, 16.0), Fade(0xffe86a, 0xffb824));
    smile(pen, 47);
}

fn rocket(pen: &mut Pen) {
    pen.fill(
        &symmetric(&[50, 68, 64, 70, 57, 84, 50, 93]),
        Fade(0xfff59a, 0xffd23c),
    );
    pen.both_sides(|pen| {
        pen.plump(
            &polygon(&[38, 52, 26, 68, 26, 77, 40, 69]),
            3.0,
            Solid(0x2c57c8),
        )
    });
    let body = symmetric(&[50, 11, 69, 26, 69, 54, 60, 72, 57, 72, 53, 72, 50, 72]);
    pen.fill(&body, Fade(WHITE, 0xd7deee));
    pen.plump(&circle(50, 40, 7.0), 4.0, Solid(0x2c57c8));
    pen.fill(&circle(50, 40, 6.0), Fade(0xc8f2ff, 0x5cc0f2));
}

fn boat(pen: &mut Pen) {
    pen.plump(
        &polygon(&[53, 17, 78, 58, 53, 58]),
        2.0,
        Fade(0xff6b5e, 0xd9342c),
    );
    pen.plump(&polygon(&[46, 28, 46, 58, 26, 58]), 2.0, Solid(WHITE));
    pen.plump(
        &polygon(&[22, 65, 80, 65, 69, 79, 32, 79]),
        3.0,
        Fade(0x9c5c2e, 0x6b3a1a),
    );
    let sea = curve(&[
        0, 78, 18, 68, 32, 84, 50, 77, 68, 70, 82, 84, 100, 76, 100, 110, 0, 110, 0, 78,
    ]);
    pen.fill(&sea, Fade(0x4fb8f2, 0x1f6fc8));
}

fn rainbow(pen: &mut Pen) {
    for (radius, colour) in [
        (34.0, 0xf2485a),
        (27.5, 0xffc23e),
        (21.0, 0x8fe070),
        (14.5, 0x4f6cf0),
    ] {
        pen.stroke(&arc(50, 62, radius, 180, 360), 7.0, Solid(colour));
    }
    pen.both_sides(|pen| {
        for (x, y, radius) in [(17, 68, 7.0), (26, 64, 9.0), (36, 68, 7.0), (26, 69, 7.0)] {
            pen.fill(&circle(x, y, radius), Solid(WHITE));
        }
    });
}
