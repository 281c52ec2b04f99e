//! The computer's six faces.

use super::pen::Ink::{Fade, Solid, Wash};
use super::pen::{Pen, circle, curve, line, oval, polygon, star, symmetric};
use super::picture::Picture;

const DARK: u32 = 0x2e1b1c;
const WHITE: u32 = 0xffffff;

/// For each level, the ground's top and bottom colours and the animal.
const ANIMALS: [(u32, u32, fn(&mut Pen, Look)); 6] = [
    (0x8fdcf7, 0x3fa4e0, chick),
    (0x9be08c, 0x3fae6c, rabbit),
    (0xffe07a, 0xf7ac34, monkey),
    (0x4fd0c0, 0x158a94, fox),
    (0xffb1a0, 0xee6a78, elephant),
    (0x7a66d6, 0x33297e, owl),
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Mood {
    #[default]
    Calm,
    Glad,
    Startled,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Look {
    pub mood: Mood,
    /// Where the eyes look, rightwards and downwards, each from −3 to 3. Zero is straight out of the
    /// picture.
    pub gaze: [i16; 2],
}

/// The face of a level from 1 to 6, on a round ground. Other numbers give the nearest level's.
pub fn portrait(level: u8, size: u32) -> Picture {
    face(level, Look::default(), size)
}

pub fn face(level: u8, look: Look, size: u32) -> Picture {
    let (top, bottom, animal) = ANIMALS[usize::from(level.clamp(1, 6)) - 1];
    let square = Pen::draw(size, |pen| {
        pen.fill(
            &polygon(&[0, 0, 100, 0, 100, 100, 0, 100]),
            Fade(top, bottom),
        );
        pen.fill(&circle(50, 52, 42.0), Wash(WHITE, 0.14));
        animal(pen, look);
        mood_sign(pen, look.mood);
    });
    square.rounded(0.5)
}

/// Both eyes, given the left one. Their catchlights are not mirrored, as there is one lamp.
fn eyes(pen: &mut Pen, look: Look, left: i16, y: i16, radius: f32) {
    for x in [left, 100 - left] {
        if look.mood == Mood::Glad {
            let lid = curve(&[x - 6, y + 2, x - 4, y - 6, x + 4, y - 6, x + 6, y + 2]);
            pen.stroke(&lid, 3.2, Solid(DARK));
            continue;
        }
        let (white, pupil) = match look.mood {
            Mood::Startled => (1.85, 0.75),
            _ if look.gaze != [0; 2] => (1.6, 0.9),
            _ => (0.0, 1.0),
        };
        let white = oval(x, y, radius * white, radius * white * 1.1);
        pen.fill(&white, Solid(WHITE));
        pen.stroke(&white, 1.0, Wash(DARK, 0.55));
        let (x, y, radius) = (x + look.gaze[0], y + look.gaze[1], radius * pupil);
        pen.fill(&oval(x, y, radius, radius * 1.18), Fade(0x1c1014, 0x4a2c26));
        pen.fill(&circle(x - 1, y - 2, radius * 0.4), Solid(WHITE));
        pen.fill(&circle(x + 2, y + 2, radius * 0.17), Wash(WHITE, 0.75));
    }
}

/// Draws the sign of a mood beside the head.
fn mood_sign(pen: &mut Pen, mood: Mood) {
    match mood {
        Mood::Calm => {}
        Mood::Glad => {
            pen.both_sides(|pen| pen.plump(&star(17, 27, &[8.0, 2.4], 4), 1.5, Solid(WHITE)))
        }
        Mood::Startled => {
            let drop = curve(&[77, 24, 81, 31, 87, 41, 77, 42, 67, 41, 73, 31, 77, 24]);
            pen.plump(&drop, 2.4, Solid(WHITE));
            pen.fill(&drop, Fade(0x9fe0ff, 0x3a9be8));
        }
    }
}

fn blush(pen: &mut Pen, x: i16, y: i16) {
    pen.both_sides(|pen| pen.fill(&oval(x, y, 6.0, 4.0), Wash(0xff6b72, 0.45)));
}

fn chick(pen: &mut Pen, look: Look) {
    pen.fill(
        &curve(&[50, 28, 38, 14, 48, 6, 53, 11, 57, 15, 54, 22, 50, 28]),
        Solid(0xffdf52),
    );
    pen.fill(
        &curve(&[50, 28, 54, 12, 68, 12, 65, 19, 63, 24, 56, 26, 50, 28]),
        Solid(0xffd23c),
    );
    pen.fill(
        &curve(&[50, 28, 34, 26, 32, 16, 38, 16, 43, 16, 47, 22, 50, 28]),
        Solid(0xffd23c),
    );
    pen.fill(&oval(50, 57, 34.0, 34.0), Fade(0xffee75, 0xffbd24));
    eyes(pen, look, 36, 50, 4.8);
    blush(pen, 27, 61);
    pen.fill(&curve(&[43, 60, 45, 72, 55, 72, 57, 60]), Solid(0xd9541a));
    pen.plump(
        &symmetric(&[50, 54, 53, 54, 57, 57, 58, 60, 56, 62, 53, 63, 50, 64]),
        1.5,
        Fade(0xffa23a, 0xf67c1c),
    );
    let shell = |drop: i16| {
        let mut corners = [
            14, 72, 27, 82, 38, 75, 50, 85, 62, 75, 73, 82, 86, 72, 82, 104, 18, 104,
        ];
        corners
            .iter_mut()
            .skip(1)
            .step_by(2)
            .for_each(|y| *y += drop);
        polygon(&corners)
    };
    pen.plump(&shell(0), 2.0, Wash(0xc07a00, 0.25));
    pen.plump(&shell(2), 2.0, Fade(WHITE, 0xe9dcc8));
}

fn rabbit(pen: &mut Pen, look: Look) {
    pen.fill(&oval(50, 102, 25.0, 22.0), Fade(0xcfc3c8, 0xf4edec));
    pen.both_sides(|pen| {
        pen.fill(
            &curve(&[34, 48, 20, 26, 24, 6, 34, 7, 45, 8, 50, 28, 47, 46]),
            Fade(WHITE, 0xeee4e4),
        );
        pen.fill(
            &curve(&[38, 42, 29, 28, 30, 14, 35, 14, 40, 15, 44, 28, 42, 42]),
            Fade(0xffb3bd, 0xf58ba0),
        );
    });
    pen.fill(
        &symmetric(&[50, 36, 68, 36, 77, 50, 80, 65, 82, 81, 66, 88, 50, 88]),
        Fade(WHITE, 0xf3e8e4),
    );
    eyes(pen, look, 36, 60, 4.6);
    blush(pen, 29, 71);
    pen.plump(
        &polygon(&[47, 75, 53, 75, 53, 81, 47, 81]),
        2.6,
        Solid(0xa88b90),
    );
    pen.plump(
        &polygon(&[47, 75, 53, 75, 53, 81, 47, 81]),
        0.8,
        Solid(WHITE),
    );
    pen.both_sides(|pen| {
        let lip = curve(&[50, 69, 50, 77, 43, 78, 41, 73]);
        pen.fill(&oval(46, 72, 4.5, 3.6), Solid(0xf8f1ee));
        pen.stroke(&lip, 1.7, Solid(0x6b4a50));
    });
    pen.plump(&polygon(&[47, 66, 53, 66, 50, 69]), 3.0, Solid(0xf0718c));
}

fn monkey(pen: &mut Pen, look: Look) {
    pen.fill(&oval(50, 102, 27.0, 24.0), Fade(0x53290f, 0x8a4e26));
    pen.both_sides(|pen| {
        pen.fill(&circle(18, 52, 12.0), Fade(0x9c5c2e, 0x77401e));
        pen.fill(&circle(18, 52, 7.0), Fade(0xe9a97e, 0xf7c9a0));
    });
    pen.fill(
        &curve(&[
            42, 24, 42, 14, 50, 10, 57, 10, 54, 13, 53, 15, 54, 17, 57, 15, 60, 15, 63, 16, 60, 18,
            59, 21, 59, 24,
        ]),
        Solid(0xa96735),
    );
    pen.fill(&oval(50, 52, 31.0, 32.0), Fade(0xa96735, 0x77401e));
    let face = symmetric(&[
        50, 39, 58, 27, 76, 34, 73, 50, 72, 54, 71, 56, 70, 57, 79, 70, 68, 83, 50, 83,
    ]);
    pen.fill(&face, Fade(0xffe6c4, 0xf5c394));
    eyes(pen, look, 39, 49, 4.5);
    blush(pen, 33, 62);
    pen.both_sides(|pen| pen.fill(&oval(47, 59, 1.5, 1.9), Solid(0x77401e)));
    pen.plump(
        &curve(&[39, 66, 45, 68, 55, 68, 61, 66, 59, 80, 41, 80, 39, 66]),
        1.0,
        Solid(0x6b2020),
    );
    pen.fill(&oval(50, 74, 5.5, 2.8), Solid(0xff8586));
}

fn fox(pen: &mut Pen, look: Look) {
    pen.fill(&oval(50, 102, 26.0, 26.0), Fade(0xb4440f, 0xe8701f));
    pen.fill(&oval(50, 96, 12.0, 18.0), Fade(0xd9c0ac, 0xfff4e6));
    pen.both_sides(|pen| {
        pen.plump(
            &curve(&[21, 48, 16, 34, 18, 22, 23, 14, 33, 17, 42, 25, 46, 34]),
            2.0,
            Fade(0x6b2a14, 0xff8f30),
        );
        pen.fill(
            &curve(&[26, 42, 23, 34, 24, 28, 26, 23, 32, 26, 36, 30, 39, 35]),
            Fade(0xffe9d2, 0xf3b58c),
        );
    });
    let head = symmetric(&[
        50, 28, 70, 28, 79, 40, 81, 52, 83, 57, 86, 60, 89, 62, 80, 76, 62, 78, 57, 82, 55, 84, 52,
        85, 50, 85,
    ]);
    pen.fill(&head, Fade(0xff9c3a, 0xec661a));
    let muzzle = symmetric(&[
        50, 74, 56, 72, 56, 60, 68, 59, 76, 58, 82, 61, 89, 62, 80, 76, 62, 78, 57, 82, 55, 84, 52,
        85, 50, 85,
    ]);
    pen.plump(&muzzle, 0.6, Fade(WHITE, 0xfbe6d0));
    eyes(pen, look, 36, 53, 4.4);
    pen.stroke(
        &curve(&[30, 44, 33, 42, 37, 42, 41, 45]),
        2.0,
        Solid(0x9c3c10),
    );
    pen.stroke(
        &curve(&[59, 43, 62, 39, 67, 39, 70, 42]),
        2.0,
        Solid(0x9c3c10),
    );
    pen.stroke(&curve(&[44, 78, 49, 81, 57, 80, 61, 73]), 1.6, Solid(DARK));
    pen.fill(&symmetric(&[50, 67, 58, 67, 57, 73, 50, 76]), Solid(DARK));
    pen.fill(&oval(48, 69, 1.8, 0.9), Wash(WHITE, 0.6));
}

fn elephant(pen: &mut Pen, look: Look) {
    pen.fill(&oval(50, 100, 29.0, 28.0), Fade(0x59688e, 0x7f90b6));
    pen.both_sides(|pen| {
        pen.fill(
            &curve(&[36, 32, 20, 14, 2, 28, 6, 48, 9, 68, 22, 78, 34, 62]),
            Fade(0xa2b3d6, 0x7485ad),
        );
        pen.fill(
            &curve(&[32, 37, 21, 24, 9, 33, 12, 48, 14, 62, 22, 68, 31, 58]),
            Fade(0xf7c6d2, 0xd99ab4),
        );
    });
    pen.fill(&oval(50, 47, 25.5, 27.0), Fade(0xc3d1ec, 0x93a4ca));
    pen.both_sides(|pen| {
        pen.plump(
            &curve(&[37, 65, 33, 70, 32, 76, 34, 81, 37, 76, 40, 73, 43, 69]),
            1.5,
            Solid(0xfffaea),
        );
    });
    let trunk = curve(&[
        41, 54, 42, 66, 40, 78, 48, 86, 56, 94, 72, 90, 74, 78, 74, 73, 66, 72, 65, 77, 63, 82, 57,
        81, 57, 74, 57, 68, 58, 62, 59, 54,
    ]);
    pen.fill(&trunk, Fade(0xa5b5d7, 0xb9c8e6));
    for y in [61, 67, 73] {
        pen.stroke(
            &curve(&[46, y, 48, y + 1, 51, y + 1, 53, y]),
            1.4,
            Solid(0x7485ad),
        );
    }
    eyes(pen, look, 38, 46, 4.1);
    blush(pen, 33, 56);
    pen.both_sides(|pen| {
        pen.stroke(
            &curve(&[34, 37, 36, 35, 39, 35, 41, 36]),
            1.6,
            Solid(0x6879a2),
        )
    });
}

fn owl(pen: &mut Pen, look: Look) {
    pen.fill(&oval(50, 88, 33.0, 34.0), Fade(0x5a3520, 0x84522e));
    pen.fill(&oval(50, 94, 20.0, 22.0), Fade(0xd9b488, 0xfbe7c4));
    for (x, y) in [(43, 85), (57, 85), (50, 92)] {
        pen.stroke(&line(&[x - 3, y, x, y + 3, x + 3, y]), 1.8, Solid(0xa06c3e));
    }
    let head = symmetric(&[
        50, 24, 58, 24, 63, 25, 67, 26, 72, 23, 77, 19, 80, 15, 83, 22, 82, 30, 80, 35, 92, 60, 78,
        78, 50, 78,
    ]);
    pen.plump(&head, 1.0, Fade(0xb97e48, 0x84522e));
    pen.both_sides(|pen| pen.fill(&circle(35, 52, 17.0), Fade(0xfff6e2, 0xf1d6ac)));
    pen.both_sides(|pen| {
        pen.fill(&circle(36, 52, 10.5), Fade(0xf59a14, 0xffd84e));
        pen.stroke(&circle(36, 52, 10.5), 1.4, Solid(0x5a3520));
        pen.fill(
            &curve(&[50, 46, 44, 36, 30, 38, 20, 28, 32, 32, 46, 28, 50, 39]),
            Solid(0x5a3520),
        );
    });
    eyes(pen, look, 36, 52, 6.0);
    pen.fill(
        &symmetric(&[50, 56, 58, 57, 56, 65, 50, 73]),
        Fade(0xffc23e, 0xe87a14),
    );
}
