//! Things that sound when struck, described by their modes of vibration.

/// One way in which a body vibrates.
#[derive(Debug, PartialEq)]
pub struct Mode {
    /// Frequency, as a multiple of the body's.
    pub ratio: f32,
    /// Seconds to fade by 60 dB.
    pub ring: f32,
    pub gain: f32,
}

pub const fn mode(ratio: f32, ring: f32, gain: f32) -> Mode {
    Mode { ratio, ring, gain }
}

/// The unpitched part of a sound: the contact itself, a scrape, or shifting grains.
#[derive(Debug, PartialEq)]
pub struct Noise {
    /// The middle frequency of the noise's band.
    pub hz: f32,
    /// Seconds to swell.
    pub attack: f32,
    /// Seconds to fade by 60 dB.
    pub ring: f32,
    pub gain: f32,
    /// The share of frames that carry a grain: 1 is smooth and 0.01 crackles.
    pub density: f32,
}

impl Noise {
    pub const NONE: Self = Self::burst(1000.0, 0.01, 0.0);

    /// The noise of a hard contact.
    pub const fn burst(hz: f32, ring: f32, gain: f32) -> Self {
        Self {
            hz,
            attack: 0.0001,
            ring,
            gain,
            density: 1.0,
        }
    }
}

#[derive(Debug, PartialEq)]
pub struct Body {
    pub hz: f32,
    /// The body's modes, of which there are at most [`MAX_MODES`].
    pub modes: &'static [Mode],
    /// Seconds the contact takes. Hard things are quick.
    pub attack: f32,
    /// How far the overtones stray from one strike to the next, as a fraction. No two stones are
    /// alike, but an instrument stays in tune.
    pub stray: f32,
    pub noise: Noise,
}

pub const MAX_MODES: usize = 8;

/// One blow on a body.
#[derive(Clone, Copy, Debug)]
pub struct Strike {
    pub body: &'static Body,
    pub hz: f32,
    pub level: f32,
    /// How hard the blow is, from 0 to 1. A softer blow is duller.
    pub hardness: f32,
    /// Multiplies the time the body rings.
    pub sustain: f32,
    /// Seconds from now.
    pub delay: f32,
    /// -1 is left and 1 is right.
    pub pan: f32,
}

impl Body {
    /// A hard blow at the body's own pitch, now and in the middle.
    pub fn strike(&'static self, level: f32) -> Strike {
        Strike {
            body: self,
            hz: self.hz,
            level,
            hardness: 1.0,
            sustain: 1.0,
            delay: 0.0,
            pan: 0.0,
        }
    }
}
