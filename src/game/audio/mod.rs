//! Turns cues into sounds. One endless source plays them all, so no sound is an entity and nothing
//! piles up when there is no audio device.

use std::num::NonZero;
use std::sync::Mutex;
use std::time::Duration;

use bevy::audio::{AddAudioSource, AudioPlugin, ChannelCount, Decodable, SampleRate, Source};
use bevy::prelude::*;

use crate::art::geometry::Hollow;
use crate::game::board::Cue;
use crate::game::core::FrameSystems;
use crate::game::core::layout::Layout;
use crate::game::core::requests::PlaySound;
use crate::game::core::rng::{RngSeed, Stream};
use crate::game::core::settings::{LOUDEST, Settings, Speed};
use crate::game::core::table::{Refused, Table};
use crate::sound;
use crate::sound::{Mixer, Remote, SAMPLE_RATE, Sound};

pub(super) fn plugin(app: &mut App) {
    let (remote, mixer) = sound::channel(app.world().resource::<RngSeed>().nth(Stream::Sound, 0));
    app.insert_resource(Speaker(remote))
        .add_systems(Update, play_sounds.in_set(FrameSystems::Present));
    if app.is_plugin_added::<AudioPlugin>() {
        app.add_audio_source::<Soundtrack>();
        let soundtrack = app
            .world_mut()
            .add_asset::<Soundtrack>(Soundtrack(Mutex::new(Some(mixer))));
        app.world_mut().spawn(AudioPlayer(soundtrack));
    }
}

#[derive(Resource)]
struct Speaker(Remote);

#[derive(Asset, TypePath)]
struct Soundtrack(Mutex<Option<Mixer>>);

struct Samples(Option<Mixer>);

impl Decodable for Soundtrack {
    type Decoder = Samples;

    fn decoder(&self) -> Samples {
        Samples(self.0.lock().ok().and_then(|mut mixer| mixer.take()))
    }
}

impl Iterator for Samples {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.0.as_mut()?.next()
    }
}

impl Source for Samples {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        const { NonZero::new(2).unwrap() }
    }

    fn sample_rate(&self) -> SampleRate {
        const { NonZero::new(SAMPLE_RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

/// A cue's sound, and where on the board it comes from.
pub fn sound_of(cue: Cue) -> Option<(Sound, Vec2)> {
    Some(match cue {
        Cue::Lifted { from, stones } => (Sound::Lift { stones }, Hollow::of(from).centre),
        Cue::Landed {
            at,
            on,
            step,
            force,
            ..
        } => (
            Sound::Land {
                surface: on,
                step,
                force,
            },
            at,
        ),
        Cue::Bounced { at, on, step } => (
            Sound::Land {
                surface: on,
                step,
                force: 0.2,
            },
            at,
        ),
        Cue::Captured { stones, .. } => (Sound::Capture { stones }, Vec2::ZERO),
        Cue::GrandSlam => (Sound::Refuse, Vec2::ZERO),
        Cue::ExtraTurn(_) => (Sound::ExtraTurn, Vec2::ZERO),
        Cue::Sweeping => (Sound::Sweep, Vec2::ZERO),
        Cue::Counted(step) => (Sound::Count { step }, Vec2::ZERO),
        Cue::Holds { .. } | Cue::Banked { .. } | Cue::Turn(_) | Cue::Ended(_) => return None,
    })
}

fn play_sounds(
    speaker: Res<Speaker>,
    settings: Res<Settings>,
    layout: Res<Layout>,
    table: Res<Table>,
    mut cues: MessageReader<Cue>,
    mut refusals: MessageReader<Refused>,
    mut requests: MessageReader<PlaySound>,
) {
    let silent = settings.muted || !table.mode().audible;
    let volume = |level: u8| {
        if silent {
            0.0
        } else {
            f32::from(level.min(LOUDEST)) / f32::from(LOUDEST)
        }
    };
    speaker
        .0
        .set_volumes(volume(settings.effects), volume(settings.music));
    // At instant speed a whole move's cues come at once, and would be one crash.
    let audible = |sound: &Sound| {
        settings.speed != Speed::Instant
            || !matches!(
                sound,
                Sound::Count { .. } | Sound::Lift { .. } | Sound::Land { step: 1.., .. }
            )
    };
    let sounds = (cues.read().filter_map(|&cue| sound_of(cue)))
        .chain(
            refusals
                .read()
                .map(|refused| (Sound::Refuse, Hollow::of(refused.bowl).centre)),
        )
        .chain(requests.read().map(|request| (request.0, Vec2::ZERO)));
    for (sound, place) in sounds.filter(|(sound, _)| audible(sound)) {
        let pan = 2.0 * layout.to_points(place).x / layout.size.x - 1.0;
        speaker.0.play(sound, settings.theme.get().sounds, pan);
    }
}
