//! Bursts of confetti for a win, a solved puzzle or a big capture.

use bevy::prelude::*;
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;

use super::Cue;
use crate::game::core::FrameSystems;
use crate::game::core::layout::Layout;
use crate::game::core::rng::{RngSeed, Stream};
use crate::game::core::settings::Settings;
use crate::game::core::table::Table;
use crate::game::platform::Awake;
use crate::rules::Bowl;

/// A capture of fewer stones gets no confetti.
const BIG_CAPTURE: u8 = 5;
const MOST_FLAKES: usize = 240;
const LIFETIME: f32 = 2.4;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Celebrate>().add_systems(
        Update,
        (flutter, burst).chain().in_set(FrameSystems::Present),
    );
}

/// Throws confetti from each of the board's ends.
#[derive(Message)]
pub struct Celebrate;

/// A piece of confetti. It moves in board units turned as on screen, so that it falls downwards.
#[derive(Component)]
struct Flake {
    at: Vec2,
    velocity: Vec2,
    spin: f32,
    age: f32,
}

fn burst(
    mut commands: Commands,
    mut celebrations: MessageReader<Celebrate>,
    mut cues: MessageReader<Cue>,
    mut rng: Local<Option<Xoshiro256PlusPlus>>,
    seed: Res<RngSeed>,
    layout: Res<Layout>,
    settings: Res<Settings>,
    table: Res<Table>,
    flakes: Query<(), With<Flake>>,
) {
    let ends = crate::rules::Side::BOTH.map(|side| (side, 80, 1.0));
    let captures = cues.read().filter_map(|cue| match *cue {
        Cue::Banked { by, stones } if stones >= BIG_CAPTURE => {
            Some((by, usize::from(stones) * 3, 0.55))
        }
        _ => None,
    });
    let bursts: Vec<_> = celebrations
        .read()
        .flat_map(|_| ends)
        .chain(captures)
        .collect();
    if settings.reduced_motion {
        return;
    }
    let rng = rng.get_or_insert_with(|| seed.rng(Stream::Confetti));
    let sources = bursts
        .into_iter()
        .flat_map(|(side, flakes, power)| std::iter::repeat_n((side, power), flakes));
    for (side, power) in sources.take(MOST_FLAKES.saturating_sub(flakes.count())) {
        let at =
            layout.to_world(table.shape().hollow(Bowl::Store(side)).centre) / layout.world_unit();
        let direction = Vec2::from_angle(rng.random_range(0.5..2.64));
        commands.spawn((
            Flake {
                at,
                velocity: direction * rng.random_range(200.0..760.0) * power - at * 0.2 * power,
                spin: rng.random_range(-7.0..7.0),
                age: rng.random_range(0.0..0.5) + (1.0 - power) * LIFETIME,
            },
            Sprite::from_color(
                Color::hsl(rng.random_range(0.0..360.0), 0.9, 0.65),
                vec2(9.0, 5.5),
            ),
            Transform::from_scale(Vec3::ZERO),
        ));
    }
}

fn flutter(
    mut commands: Commands,
    time: Res<Time<Real>>,
    layout: Res<Layout>,
    mut awake: ResMut<Awake>,
    mut flakes: Query<(Entity, &mut Flake, &mut Transform)>,
) {
    let seconds = time.delta_secs();
    for (entity, mut flake, mut transform) in &mut flakes {
        awake.request_redraw();
        flake.age += seconds;
        if flake.age >= LIFETIME {
            commands.entity(entity).despawn();
            continue;
        }
        let velocity = flake.velocity * (-2.4 * seconds).exp() - Vec2::Y * 330.0 * seconds;
        flake.velocity = velocity;
        flake.at += velocity * seconds;
        let size = layout.world_unit() * ((LIFETIME - flake.age) * 2.0).min(1.0);
        let turn = flake.spin * flake.age;
        *transform = Transform {
            translation: (flake.at * layout.world_unit()).extend(400.0),
            rotation: Quat::from_rotation_z(turn),
            scale: vec3(size, size * (turn * 1.3).cos(), 1.0),
        };
    }
}
