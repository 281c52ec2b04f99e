//! The one key of the music and the cues: D major pentatonic, in which no two notes clash.

const TONIC_HZ: f32 = 293.665;
const SEMITONES: [i32; 5] = [0, 2, 4, 7, 9];

/// Degrees in an octave.
pub const OCTAVE: i32 = SEMITONES.len() as i32;

/// The frequency of a degree of the scale. 0 is the D above middle C.
pub fn note_hz(degree: i32) -> f32 {
    let semitones = 12 * degree.div_euclid(OCTAVE) + SEMITONES[degree.rem_euclid(OCTAVE) as usize];
    TONIC_HZ * interval(semitones as f32)
}

/// The ratio of two frequencies this far apart.
pub fn interval(semitones: f32) -> f32 {
    (semitones / 12.0).exp2()
}
