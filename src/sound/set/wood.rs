//! Glass stones on carved wood, with a marimba for the cues.

use super::{SoundSet, contact};
use crate::sound::body::{Body, Noise, mode};

pub const SET: SoundSet = SoundSet {
    name: "wood",
    bare: &[contact(&PIT, 0.3, 0.0), contact(&GLASS, 0.05, 0.0)],
    stones: &[
        contact(&GLASS, 0.28, 0.0),
        contact(&PIT, 0.07, 0.002),
        contact(&GLASS, 0.11, 0.024),
        contact(&GLASS, 0.04, 0.055),
    ],
    store: &[
        contact(&TROUGH, 0.27, 0.0),
        contact(&GLASS, 0.1, 0.0),
        contact(&GLASS, 0.05, 0.04),
    ],
    piece: &GLASS,
    brush: &SLIDE,
    chime: &MARIMBA,
};

/// Thick hardwood: many close modes, the higher ones gone at once.
const PIT: Body = Body {
    hz: 620.0,
    modes: &[
        mode(1.0, 0.06, 0.8),
        mode(0.43, 0.06, 0.3),
        mode(1.47, 0.045, 0.6),
        mode(1.98, 0.036, 0.55),
        mode(2.71, 0.028, 0.45),
        mode(3.62, 0.02, 0.35),
        mode(4.9, 0.014, 0.25),
        mode(6.7, 0.01, 0.15),
    ],
    attack: 0.0003,
    stray: 0.05,
    noise: Noise::burst(1700.0, 0.022, 0.4),
};

/// The store is a longer hollow with a thinner floor: lower, and it rings.
const TROUGH: Body = Body {
    hz: 247.0,
    modes: &[
        mode(1.0, 0.2, 0.8),
        mode(1.62, 0.14, 0.6),
        mode(2.33, 0.1, 0.5),
        mode(3.2, 0.07, 0.35),
        mode(4.45, 0.045, 0.25),
        mode(6.1, 0.03, 0.2),
        mode(8.7, 0.018, 0.12),
    ],
    attack: 0.0005,
    stray: 0.035,
    noise: Noise::burst(900.0, 0.035, 0.3),
};

const GLASS: Body = Body {
    hz: 3100.0,
    modes: &[
        mode(1.0, 0.05, 0.7),
        mode(1.31, 0.045, 0.55),
        mode(1.74, 0.04, 0.55),
        mode(2.23, 0.03, 0.4),
        mode(2.87, 0.022, 0.3),
        mode(3.6, 0.015, 0.2),
    ],
    attack: 0.0001,
    stray: 0.08,
    noise: Noise::burst(4800.0, 0.008, 0.5),
};

const SLIDE: Body = Body {
    hz: 620.0,
    modes: &[],
    attack: 0.01,
    stray: 0.0,
    noise: Noise {
        hz: 1100.0,
        attack: 0.07,
        ring: 0.6,
        gain: 0.7,
        density: 0.1,
    },
};

/// A marimba's bars are carved so that the overtones fall near 4 and 10 times the note.
const MARIMBA: Body = Body {
    hz: 440.0,
    modes: &[
        mode(1.0, 1.0, 1.0),
        mode(2.0, 0.4, 0.08),
        mode(3.99, 0.3, 0.4),
        mode(9.9, 0.08, 0.16),
    ],
    attack: 0.0015,
    stray: 0.002,
    noise: Noise::burst(1100.0, 0.025, 0.15),
};
