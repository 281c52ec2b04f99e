//! Clean tones for following the game by ear: one in the middle for an empty pit, two high pips
//! for stones, and a long low one for the store.

use super::{SoundSet, contact};
use crate::sound::body::{Body, Mode, Noise, mode};

pub const SET: SoundSet = SoundSet {
    name: "contrast",
    bare: &[contact(&MIDDLE, 0.26, 0.0)],
    stones: &[contact(&PIP, 0.28, 0.0), contact(&PIP, 0.22, 0.055)],
    store: &[contact(&LOW, 0.2, 0.0)],
    piece: &PIP,
    brush: &BREATH,
    chime: &BELL,
};

const MIDDLE: Body = tone(
    659.3,
    &[
        mode(1.0, 0.14, 1.0),
        mode(2.0, 0.07, 0.25),
        mode(3.0, 0.04, 0.12),
    ],
);
const PIP: Body = tone(1760.0, &[mode(1.0, 0.06, 1.0), mode(2.0, 0.03, 0.2)]);
/// The low tone's overtones carry it on speakers too small for the note itself.
const LOW: Body = tone(
    220.0,
    &[
        mode(1.0, 0.4, 1.0),
        mode(2.0, 0.3, 0.5),
        mode(3.0, 0.18, 0.25),
        mode(4.0, 0.1, 0.12),
    ],
);
const BELL: Body = tone(
    440.0,
    &[
        mode(1.0, 0.9, 1.0),
        mode(2.0, 0.5, 0.2),
        mode(3.0, 0.35, 0.25),
        mode(4.0, 0.2, 0.08),
    ],
);

const BREATH: Body = Body {
    noise: Noise {
        hz: 1300.0,
        attack: 0.06,
        ring: 0.5,
        gain: 0.45,
        density: 1.0,
    },
    ..tone(440.0, &[])
};

const fn tone(hz: f32, modes: &'static [Mode]) -> Body {
    Body {
        hz,
        modes,
        attack: 0.002,
        stray: 0.001,
        noise: Noise::NONE,
    }
}
