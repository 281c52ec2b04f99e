//! Shells and pebbles in hollows of sand, with a steel tongue drum for the cues.

use super::{SoundSet, contact};
use crate::sound::body::{Body, Noise, mode};

pub const SET: SoundSet = SoundSet {
    name: "sand",
    bare: &[contact(&THUD, 0.38, 0.0), contact(&SPRAY, 0.06, 0.004)],
    stones: &[
        contact(&SHELL, 0.28, 0.0),
        contact(&THUD, 0.07, 0.004),
        contact(&SHELL, 0.1, 0.03),
        contact(&SPRAY, 0.025, 0.02),
    ],
    store: &[
        contact(&HOLLOW, 0.28, 0.0),
        contact(&SHELL, 0.07, 0.012),
        contact(&TRICKLE, 0.04, 0.02),
    ],
    piece: &SHELL,
    brush: &DRIFT,
    chime: &TONGUE_DRUM,
};

/// Sand swallows a blow: mostly noise, with a trace of pitch.
const THUD: Body = Body {
    hz: 340.0,
    modes: &[
        mode(1.0, 0.05, 0.8),
        mode(1.55, 0.035, 0.45),
        mode(2.3, 0.025, 0.25),
    ],
    attack: 0.002,
    stray: 0.08,
    noise: Noise {
        hz: 850.0,
        attack: 0.002,
        ring: 0.085,
        gain: 0.45,
        density: 0.5,
    },
};

/// The store is dug down to damp, packed sand.
const HOLLOW: Body = Body {
    hz: 165.0,
    modes: &[
        mode(1.0, 0.2, 0.9),
        mode(1.7, 0.14, 0.55),
        mode(2.6, 0.1, 0.4),
        mode(3.7, 0.06, 0.2),
    ],
    attack: 0.003,
    stray: 0.05,
    noise: Noise {
        hz: 420.0,
        attack: 0.003,
        ring: 0.12,
        gain: 0.3,
        density: 1.0,
    },
};

/// A cowrie against a pebble: drier and hollower than glass.
const SHELL: Body = Body {
    hz: 1850.0,
    modes: &[
        mode(1.0, 0.035, 0.75),
        mode(1.53, 0.03, 0.65),
        mode(2.14, 0.025, 0.5),
        mode(2.9, 0.018, 0.4),
        mode(3.9, 0.012, 0.3),
    ],
    attack: 0.00015,
    stray: 0.09,
    noise: Noise::burst(3200.0, 0.012, 0.5),
};

const SPRAY: Body = grains(3600.0, 0.006, 0.17, 0.06);
const TRICKLE: Body = grains(2800.0, 0.03, 0.5, 0.015);
const DRIFT: Body = grains(2600.0, 0.09, 0.65, 0.2);

const fn grains(hz: f32, attack: f32, ring: f32, density: f32) -> Body {
    Body {
        hz,
        modes: &[],
        attack,
        stray: 0.05,
        noise: Noise {
            hz,
            attack,
            ring,
            gain: 0.7,
            density,
        },
    }
}

/// A tongue drum, tuned to its octave and twelfth and played with the fingers.
const TONGUE_DRUM: Body = Body {
    hz: 440.0,
    modes: &[
        mode(1.0, 1.3, 0.85),
        mode(2.0, 0.9, 0.35),
        mode(3.0, 0.5, 0.16),
        mode(5.2, 0.1, 0.05),
    ],
    attack: 0.004,
    stray: 0.002,
    noise: Noise::burst(600.0, 0.04, 0.12),
};
