//! What the stream sounds like, measured.

use std::collections::HashSet;
use std::f32::consts::TAU;

use rand::SeedableRng;
use rand::rngs::SmallRng;

use super::body::Strike;
use super::cue::Player;
use super::limiter::CEILING;
use super::mixer::{EFFECT_VOICES, QUEUE_LENGTH};
use super::music::Music;
use super::studio::{CUES, SETS, SURFACES, Studio, drop_on, energy, loudness, peak};
use super::*;

const WOOD: SoundSet = SoundSet::WOOD;

fn alone(seed: u64, sound: Sound, set: SoundSet, seconds: f32) -> Vec<f32> {
    Studio::new(seed, 1.0, 0.0).take(sound, set, seconds)
}

fn side(samples: &[f32], index: usize) -> Vec<f32> {
    samples.iter().skip(index).step_by(2).copied().collect()
}

/// The centre of the spectrum of the first 43 ms, in semitones above 1 Hz.
fn pitch(samples: &[f32]) -> f32 {
    const FRAMES: usize = 2048;
    let left = side(&samples[..2 * FRAMES], 0);
    let (mut weighted, mut total) = (0.0, 0.0);
    for bin in 2..FRAMES / 4 {
        // Goertzel's algorithm.
        let turns = bin as f32 / FRAMES as f32;
        let factor = 2.0 * (TAU * turns).cos();
        let (a, b) = left
            .iter()
            .fold((0.0, 0.0), |(a, b), sample| (sample + factor * a - b, a));
        let power = a * a + b * b - factor * a * b;
        weighted += power * 12.0 * (turns * RATE).log2();
        total += power;
    }
    weighted / total
}

fn landing_pitches(set: SoundSet, surface: Surface, step: u8) -> Vec<f32> {
    (0..6)
        .map(|seed| pitch(&alone(seed, drop_on(surface, step), set, 0.05)))
        .collect()
}

fn mean(values: &[f32]) -> f32 {
    values.iter().sum::<f32>() / values.len() as f32
}

/// The strikes of some minutes of music, each with its time in seconds.
fn score(seed: u64, minutes: u32) -> Vec<(f32, Strike)> {
    let mut music = Music::new(SmallRng::seed_from_u64(seed));
    let mut strikes = Vec::new();
    for tick in 0..minutes * 6000 {
        music.advance(0.01, &mut |strike| {
            strikes.push((tick as f32 * 0.01, strike))
        });
    }
    strikes
}

fn semitones_above_d(strike: &Strike) -> i32 {
    let semitones = 12.0 * (strike.hz / 440.0).log2() + 7.0;
    assert!(
        (semitones - semitones.round()).abs() < 0.01,
        "{} Hz is out of tune",
        strike.hz
    );
    semitones.round() as i32
}

#[test]
fn the_mixer_and_remote_cross_threads() {
    let (remote, mixer) = channel(1);
    remote.set_volumes(1.0, 0.0);
    std::thread::scope(|scope| {
        scope.spawn(|| remote.play(Sound::Correct, WOOD, 0.0));
    });
    let heard = std::thread::spawn(|| mixer.take(40_000).collect::<Vec<_>>());
    assert!(peak(&heard.join().unwrap()) > 0.05);
}

#[test]
fn a_shower_of_stones_over_music_does_not_clip() {
    for set in SETS {
        for stones in [30, 72] {
            let mut studio = Studio::new(1, 1.0, 1.0);
            studio.record(0.6);
            studio.shower(stones, set);
            let samples = studio.take(Sound::Capture { stones }, set, 0.6);
            assert!((0.5..=CEILING + 1e-5).contains(&peak(&samples)), "{set:?}");
            // Clipping would flatten the tops of the waves.
            let at_ceiling = samples
                .iter()
                .filter(|sample| sample.abs() > CEILING - 1e-3)
                .count();
            assert!(at_ceiling < 30, "{set:?}: {at_ceiling} samples");
        }
    }
}

#[test]
fn a_flood_is_held_to_the_voice_cap_and_the_ceiling() {
    let mut studio = Studio::new(1, 1.0, 0.0);
    for _ in 0..10 {
        for _ in 0..200 {
            studio.remote.play(Sound::Win, WOOD, 1.0);
        }
        assert!(peak(&studio.record(0.05)) <= CEILING + 1e-5);
        assert_eq!(studio.mixer.voices(), EFFECT_VOICES);
    }
}

#[test]
fn a_shower_does_not_cut_a_tune_short() {
    let ending = |stones| {
        let mut studio = Studio::new(1, 1.0, 0.0);
        studio.take(Sound::Win, WOOD, 0.05);
        studio.shower(stones, WOOD);
        studio.record(1.0);
        energy(&studio.record(0.8))
    };
    assert!((ending(72) / ending(0) - 1.0).abs() < 0.05);
}

#[test]
fn every_sound_is_heard_and_then_the_mixer_rests() {
    let landings = SURFACES.map(|surface| drop_on(surface, 0));
    for set in SETS {
        for sound in CUES.into_iter().chain(landings) {
            let mut studio = Studio::new(2, 1.0, 0.0);
            let level = peak(&studio.take(sound, set, 0.3));
            assert!((0.015..0.8).contains(&level), "{set:?} {sound:?}: {level}");
            assert!(
                (0..100).any(|_| peak(&studio.record(0.1)) == 0.0),
                "{set:?} {sound:?}"
            );
            assert!(studio.mixer.is_resting());
        }
    }
}

#[test]
fn no_two_clicks_in_a_row_are_the_same() {
    for set in SETS {
        // The plain tones are meant to stay recognisable.
        let least = if set == SoundSet::CONTRAST {
            0.002
        } else {
            0.05
        };
        for surface in SURFACES {
            let mut studio = Studio::new(3, 1.0, 0.0);
            // A whole number of blocks, so that the clicks line up.
            let clicks: Vec<_> = (0..10)
                .map(|_| studio.take(drop_on(surface, 0), set, 0.8))
                .collect();
            for pair in clicks.windows(2) {
                let shared: f32 = pair[0].iter().zip(&pair[1]).map(|(a, b)| a * b).sum();
                let unlikeness = 1.0 - shared.powi(2) / (energy(&pair[0]) * energy(&pair[1]));
                assert!(unlikeness > least, "{set:?} {surface:?}: {unlikeness}");
            }
        }
    }
}

#[test]
fn the_store_is_low_an_empty_pit_between_and_stones_high() {
    for set in SETS {
        let [bare, stones, store] = SURFACES.map(|surface| mean(&landing_pitches(set, surface, 0)));
        assert!(
            store + 7.0 < bare && bare + 12.0 < stones,
            "{set:?}: {store} {bare} {stones}"
        );
    }
}

#[test]
fn the_pitch_rises_along_a_sowing_and_levels_off() {
    for set in SETS {
        for surface in SURFACES {
            let [first, fifth, late, last] =
                [0, 4, 24, 255].map(|step| mean(&landing_pitches(set, surface, step)));
            let what = format!("{set:?} {surface:?}: {first} {fifth} {late} {last}");
            assert!(first + 1.0 < fifth && fifth + 1.0 < late, "{what}");
            assert!((last - late).abs() < 0.3 && last - first < 6.0, "{what}");
        }
    }
}

#[test]
fn a_bounce_is_softer_and_duller() {
    let [soft, hard] = [0.3, 1.0].map(|force| {
        alone(
            4,
            Sound::Land {
                surface: Surface::Bare,
                step: 0,
                force,
            },
            WOOD,
            0.2,
        )
    });
    assert!(2.5 * peak(&soft) < peak(&hard));
    assert!(pitch(&soft) < pitch(&hard));
}

#[test]
fn a_bigger_capture_sounds_bigger() {
    for set in SETS {
        let [small, middling, big] =
            [2, 8, 16].map(|stones| energy(&alone(5, Sound::Capture { stones }, set, 1.5)));
        assert!(1.5 * small < middling && 1.5 * middling < big, "{set:?}");
    }
}

#[test]
fn a_sound_comes_from_its_side() {
    let [left, middle, right] = [-1.0, 0.0, 1.0].map(|pan| {
        let mut studio = Studio::new(6, 1.0, 0.0);
        studio.remote.play(drop_on(Surface::Bare, 0), WOOD, pan);
        let samples = studio.record(0.2);
        energy(&side(&samples, 0)) / energy(&side(&samples, 1))
    });
    assert!(left > 8.0 && right < 0.125 && (0.8..1.25).contains(&middle));
}

#[test]
fn the_queue_is_bounded_when_nobody_listens() {
    let (remote, mixer) = channel(1);
    for _ in 0..10_000 {
        remote.play(Sound::Tap, WOOD, 0.0);
    }
    assert_eq!(mixer.drain_queue(), QUEUE_LENGTH);
    drop(mixer);
    remote.play(Sound::Tap, WOOD, 0.0);
}

#[test]
fn nothing_is_made_before_the_volumes_are_set() {
    let (remote, mixer) = channel(1);
    let mut studio = Studio { remote, mixer };
    assert_eq!(peak(&studio.take(Sound::Win, WOOD, 1.0)), 0.0);
    assert!(studio.mixer.is_resting());
    studio.remote.set_volumes(1.0, 0.0);
    assert_eq!(peak(&studio.record(1.0)), 0.0, "a muted sound came back");
}

#[test]
fn muting_fades_to_silence_and_leaves_no_echo() {
    let mut studio = Studio::new(1, 1.0, 1.0);
    let before = studio.take(Sound::Win, WOOD, 1.2);
    studio.remote.set_volumes(0.0, 0.0);
    let fading = studio.record(0.07);
    let steepest = |samples: &[f32]| {
        samples
            .windows(3)
            .map(|w| (w[2] - w[0]).abs())
            .fold(0.0, f32::max)
    };
    assert!(peak(&fading[2000..]) > 0.0 && steepest(&fading) < steepest(&before));
    assert_eq!(peak(&studio.record(1.0)), 0.0);
    assert_eq!(studio.mixer.voices(), 0);
    studio.remote.set_volumes(1.0, 0.0);
    assert_eq!(peak(&studio.record(0.5)), 0.0);
}

#[test]
fn the_volumes_are_separate_and_half_is_12_db_down() {
    let level =
        |effects, music| peak(&Studio::new(1, effects, music).take(Sound::Correct, WOOD, 1.0));
    assert!((level(0.5, 0.0) / level(1.0, 0.0) - 0.25).abs() < 0.001);
    assert!((level(0.0, 0.5) / level(0.0, 1.0) - 0.25).abs() < 0.001);
}

#[test]
fn wild_numbers_do_no_harm() {
    let mut studio = Studio::new(1, f32::INFINITY, f32::NAN);
    for wild in [f32::NAN, f32::INFINITY, -7.0] {
        let sound = Sound::Land {
            surface: Surface::Stones,
            step: 255,
            force: wild,
        };
        studio.remote.play(sound, WOOD, wild);
    }
    for n in [0, 255] {
        for sound in [
            Sound::Lift { stones: n },
            Sound::Capture { stones: n },
            Sound::Count { step: n },
        ] {
            studio.remote.play(sound, WOOD, 0.0);
        }
    }
    let samples = studio.record(0.5);
    assert!(samples.iter().all(|sample| sample.abs() < 1.0) && peak(&samples) > 0.1);
}

#[test]
fn the_music_is_quieter_than_the_stones() {
    let music = loudness(&Studio::new(1, 0.0, 1.0).record(15.0));
    let stone = loudness(&alone(1, drop_on(Surface::Bare, 0), WOOD, 0.2));
    assert!(0.01 < music && music < stone, "{music} {stone}");
}

#[test]
fn the_music_has_rests_and_no_passage_returns_within_an_hour() {
    let score = score(1, 60);
    let notes: Vec<i32> = score
        .iter()
        .map(|(_, strike)| semitones_above_d(strike))
        .collect();
    let passages: HashSet<_> = notes.windows(20).collect();
    assert!(notes.len() > 3000);
    assert_eq!(passages.len(), notes.windows(20).len());

    let gaps: Vec<f32> = score.windows(2).map(|pair| pair[1].0 - pair[0].0).collect();
    assert!(gaps.iter().filter(|&&gap| gap > 4.0).count() > 60);
    assert!(gaps.iter().all(|&gap| gap < 13.0));
}

#[test]
fn the_seed_decides_the_music() {
    let tune = |seed| {
        score(seed, 1)
            .iter()
            .map(|(_, strike)| semitones_above_d(strike))
            .collect::<Vec<_>>()
    };
    assert_eq!(tune(1), tune(1));
    assert_ne!(tune(1), tune(2));
}

#[test]
fn the_music_and_the_cues_are_in_one_key() {
    let mut strikes: Vec<Strike> = score(1, 10).into_iter().map(|(_, strike)| strike).collect();
    for cue in CUES {
        let mut player = Player {
            set: WOOD,
            rng: &mut SmallRng::seed_from_u64(1),
            out: &mut |strike| strikes.extend((strike.body == WOOD.chime).then_some(strike)),
        };
        player.play(cue);
    }
    let used: HashSet<i32> = strikes
        .iter()
        .map(|strike| semitones_above_d(strike).rem_euclid(12))
        .collect();
    assert_eq!(used, HashSet::from([0, 2, 4, 7, 9]));
}
