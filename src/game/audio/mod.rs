//! Turns cues into sounds. One endless source plays them all, so no sound is an entity and nothing
//! piles up when there is no audio device.

#[cfg(not(target_family = "wasm"))]
mod desktop;
mod stream;
#[cfg(target_family = "wasm")]
mod web;

use bevy::prelude::*;
#[cfg(not(target_family = "wasm"))]
use desktop::play;
use stream::Stream;
#[cfg(target_family = "wasm")]
use web::play;

use crate::art::geometry::BoardShape;
use crate::game::board::Cue;
use crate::game::core::layout::Layout;
use crate::game::core::requests::PlaySound;
use crate::game::core::rng::RngSeed;
use crate::game::core::settings::{LOUDEST, Settings, Speed};
use crate::game::core::table::{Refused, Table};
use crate::game::core::{FrameSystems, rng};
use crate::sound;
use crate::sound::{Remote, Sound};

pub(super) fn plugin(app: &mut App) {
    let seed = app.world().resource::<RngSeed>().nth(rng::Stream::Sound, 0);
    let (remote, mixer) = sound::channel(seed);
    app.insert_resource(Speaker(remote))
        .insert_resource(Stream::new(mixer))
        .add_systems(Update, play_sounds.in_set(FrameSystems::Present));
}

/// Sends the sound to the audio device. Without this, none is opened.
pub(super) fn device_plugin(app: &mut App) {
    let stream = app.world_mut().remove_resource::<Stream>();
    play(app, stream.expect("the audio plugin comes first"));
}

#[derive(Resource)]
struct Speaker(Remote);

/// A cue's sound, and where on the board it comes from.
pub fn sound_of(shape: &BoardShape, cue: Cue) -> Option<(Sound, Vec2)> {
    Some(match cue {
        Cue::Lifted { from, stones } => (Sound::Lift { stones }, shape.hollow(from).centre),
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
        Cue::ExtraTurn { chain, .. } => (Sound::ExtraTurn { chain }, Vec2::ZERO),
        Cue::TuzdykMade(_) => (Sound::ExtraTurn { chain: 3 }, Vec2::ZERO),
        Cue::Sweeping => (Sound::Sweep, Vec2::ZERO),
        Cue::Counted(step) => (Sound::Count { step }, Vec2::ZERO),
        Cue::Holds { .. }
        | Cue::Tuzdyk { .. }
        | Cue::Banked { .. }
        | Cue::Turn(_)
        | Cue::Ended(_) => return None,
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
    #[cfg(target_family = "wasm")]
    web::set_silent(silent);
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
    let shape = table.shape();
    let sounds = (cues.read().filter_map(|&cue| sound_of(&shape, cue)))
        .chain(
            refusals
                .read()
                .map(|refused| (Sound::Refuse, shape.hollow(refused.bowl).centre)),
        )
        .chain(requests.read().map(|request| (request.0, Vec2::ZERO)));
    for (sound, place) in sounds.filter(|(sound, _)| audible(sound)) {
        let pan = 2.0 * layout.to_points(place).x / layout.size.x - 1.0;
        speaker.0.play(sound, settings.theme.get().sounds, pan);
    }
}
