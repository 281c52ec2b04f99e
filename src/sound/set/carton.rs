//! Beans and beads in an egg carton, tins lined with felt, and a toy glockenspiel.

use super::{SoundSet, contact};
use crate::sound::body::{Body, Noise, mode};

pub const SET: SoundSet = SoundSet {
    name: "carton",
    bare: &[contact(&CARD, 0.36, 0.0), contact(&CARD, 0.07, 0.03)],
    stones: &[
        contact(&BEAN, 0.32, 0.0),
        contact(&CARD, 0.08, 0.003),
        contact(&BEAN, 0.18, 0.018),
        contact(&BEAN, 0.1, 0.04),
        contact(&BEAN, 0.04, 0.07),
    ],
    store: &[
        contact(&FELT, 0.26, 0.0),
        contact(&TIN, 0.1, 0.0),
        contact(&BEAN, 0.05, 0.025),
    ],
    piece: &BEAN,
    brush: &RUSTLE,
    chime: &GLOCKENSPIEL,
};

/// A cup of pulp: hollow, papery and hardly ringing.
const CARD: Body = Body {
    hz: 490.0,
    modes: &[
        mode(1.0, 0.04, 0.9),
        mode(1.38, 0.032, 0.6),
        mode(1.93, 0.025, 0.5),
        mode(2.7, 0.018, 0.4),
        mode(3.9, 0.012, 0.25),
    ],
    attack: 0.0007,
    stray: 0.07,
    noise: Noise {
        hz: 1400.0,
        attack: 0.0004,
        ring: 0.05,
        gain: 0.33,
        density: 0.4,
    },
};

const BEAN: Body = Body {
    hz: 2150.0,
    modes: &[
        mode(1.0, 0.022, 0.8),
        mode(1.42, 0.018, 0.6),
        mode(1.95, 0.014, 0.5),
        mode(2.7, 0.01, 0.35),
    ],
    attack: 0.0002,
    stray: 0.1,
    noise: Noise::burst(3400.0, 0.014, 0.5),
};

const FELT: Body = Body {
    hz: 175.0,
    modes: &[
        mode(1.0, 0.11, 1.0),
        mode(1.59, 0.08, 0.5),
        mode(2.3, 0.05, 0.3),
    ],
    attack: 0.003,
    stray: 0.03,
    noise: Noise {
        hz: 500.0,
        attack: 0.002,
        ring: 0.04,
        gain: 0.25,
        density: 1.0,
    },
};

/// A tin's wall rings on above the felt. Its seam splits the modes into pairs, which beat.
const TIN: Body = Body {
    hz: 740.0,
    modes: &[
        mode(1.0, 0.34, 0.8),
        mode(1.02, 0.3, 0.45),
        mode(1.72, 0.28, 0.6),
        mode(2.41, 0.24, 0.5),
        mode(2.46, 0.22, 0.35),
        mode(3.37, 0.17, 0.35),
        mode(4.6, 0.12, 0.22),
        mode(6.2, 0.08, 0.12),
    ],
    attack: 0.0015,
    stray: 0.008,
    noise: Noise::NONE,
};

const RUSTLE: Body = Body {
    hz: 490.0,
    modes: &[],
    attack: 0.01,
    stray: 0.0,
    noise: Noise {
        hz: 1900.0,
        attack: 0.06,
        ring: 0.55,
        gain: 0.55,
        density: 0.025,
    },
};

/// Plain metal bars, with the overtones of a free beam.
const GLOCKENSPIEL: Body = Body {
    hz: 440.0,
    modes: &[
        mode(1.0, 1.3, 0.85),
        mode(2.76, 0.5, 0.3),
        mode(5.4, 0.25, 0.2),
        mode(8.93, 0.1, 0.12),
    ],
    attack: 0.0005,
    stray: 0.002,
    noise: Noise::burst(3000.0, 0.01, 0.15),
};
