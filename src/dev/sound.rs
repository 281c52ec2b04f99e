//! Every sound and some music, as WAV files and measured levels.

use std::fs;
use std::path::{Path, PathBuf};

use super::Outcome;
use crate::sound::studio::{CUES, SETS, SURFACES, Studio, drop_on, loudness, peak};
use crate::sound::{SAMPLE_RATE, Sound, SoundSet, Surface};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Write every sound and some music as WAV files, and print their levels
    Sounds {
        #[arg(default_value = "target/sounds")]
        folder: PathBuf,
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
}

pub fn run(command: Command) -> Outcome {
    let Command::Sounds { folder, seed } = command;
    fs::create_dir_all(&folder).map_err(|error| format!("{}: {error}", folder.display()))?;
    println!("{:52} {:>8} {:>14}", "", "peak dB", "loudest 0.1 s");
    for set in SETS {
        let mut studio = Studio::new(seed, 1.0, 0.0);
        let takes = [
            ("landings", landings(&mut studio, set)),
            ("cues", cues(&mut studio, set)),
            ("move", capturing_move(&mut studio, set)),
            ("shower", shower(seed, set)),
        ];
        for (name, samples) in takes {
            write_wav(&folder.join(format!("{}-{name}.wav", set.name)), &samples)?;
        }
    }
    let music = Studio::new(seed, 0.0, 1.0).record(120.0);
    print_levels("music", &music);
    write_wav(&folder.join("music.wav"), &music)
}

/// Records six landings on each surface in a row, to hear how they vary.
fn landings(studio: &mut Studio, set: SoundSet) -> Vec<f32> {
    let mut samples = Vec::new();
    for surface in SURFACES {
        let row: Vec<f32> = (0..6)
            .flat_map(|_| studio.take(drop_on(surface, 0), set, 0.3))
            .collect();
        print_levels(&format!("{} {surface:?}", set.name), &row);
        samples.extend(row);
        samples.extend(studio.record(0.5));
    }
    samples
}

fn cues(studio: &mut Studio, set: SoundSet) -> Vec<f32> {
    let mut samples = Vec::new();
    for cue in CUES {
        let mut take = studio.take(cue, set, 0.5);
        while peak(&take[take.len() - SAMPLE_RATE as usize / 2..]) > 0.002 {
            take.extend(studio.record(0.25));
        }
        print_levels(&format!("{} {cue:?}", set.name), &take);
        samples.extend(take);
    }
    samples
}

/// A lap of the board at normal speed, each stone with a bounce.
fn capturing_move(studio: &mut Studio, set: SoundSet) -> Vec<f32> {
    let mut samples = studio.take(Sound::Lift { stones: 13 }, set, 0.4);
    for step in 0..13 {
        let surface = match step {
            3 => Surface::Store,
            1 | 6 | 7 | 12 => Surface::Bare,
            _ => Surface::Stones,
        };
        let pan = (std::f32::consts::TAU * f32::from(step) / 13.0).sin();
        for (force, seconds) in [(1.0, 0.1), (0.3, 0.12)] {
            studio.remote.play(
                Sound::Land {
                    surface,
                    step,
                    force,
                },
                set,
                pan,
            );
            samples.extend(studio.record(seconds));
        }
    }
    samples.extend(studio.take(Sound::Capture { stones: 8 }, set, 2.0));
    samples
}

/// The worst case: thirty stones at once over the music and a flourish, all at full volume.
fn shower(seed: u64, set: SoundSet) -> Vec<f32> {
    let mut studio = Studio::new(seed, 1.0, 1.0);
    let mut samples = studio.record(1.0);
    studio.shower(30, set);
    samples.extend(studio.take(Sound::Capture { stones: 30 }, set, 2.0));
    print_levels(
        &format!("{} 30 stones, a capture and music", set.name),
        &samples,
    );
    samples
}

fn print_levels(name: &str, samples: &[f32]) {
    let [peak, loudness] = [peak(samples), loudness(samples)].map(|level| 20.0 * level.log10());
    println!("{name:52} {peak:8.1} {loudness:14.1}");
}

fn write_wav(path: &Path, samples: &[f32]) -> Outcome {
    let spec = hound::WavSpec {
        channels: 2,
        sample_rate: SAMPLE_RATE,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let write = || {
        let mut writer = hound::WavWriter::create(path, spec)?;
        for &sample in samples {
            writer.write_sample((sample * f32::from(i16::MAX)).round() as i16)?;
        }
        writer.finalize()
    };
    Ok(write().map_err(|error| format!("{}: {error}", path.display()))?)
}
