//! The stone entities and their shadows, drawn from each stone's [`Pose`].

use bevy::prelude::*;

use super::scenery::Scenery;
use super::timeline::SKY;
use crate::art::{PIECE_KINDS, PIECE_SPAN, SHADOW_SPAN};
use crate::game::core::FrameSystems;
use crate::game::core::layout::Layout;
use crate::game::core::settings::Settings;
use crate::game::core::table::{Refused, Table};
use crate::game::platform::Awake;
use crate::rules::MAX_STONES;

/// How far up the screen a stone is drawn for each unit of height.
pub const LEAN: f32 = 0.4;
const JOSTLE_TIME: f32 = 0.4;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_stones).add_systems(
        Update,
        (jostle, draw_stones).chain().in_set(FrameSystems::Present),
    );
}

/// One entity for each stone that a game can have. Those not in the game wait out of sight.
#[derive(Component)]
pub struct Stone(pub usize);

/// A place in board units, with z the height. This is what the tweens move, so a resize or a turn
/// of the screen never disturbs a move.
#[derive(Component)]
pub struct Pose(pub Vec3);

/// The shiver of a refused pit. It dies away, leaving the stone where it was.
#[derive(Component, Default)]
struct Jostle {
    push: Vec2,
    remaining: f32,
}

impl Jostle {
    fn new(push: Vec2) -> Self {
        Self {
            push,
            remaining: JOSTLE_TIME,
        }
    }

    fn offset(&self) -> Vec2 {
        let left = self.remaining / JOSTLE_TIME;
        self.push * left * left * ((1.0 - left) * 3.0 * std::f32::consts::PI).sin()
    }
}

#[derive(Component)]
struct CastsShadow(Entity);

fn spawn_stones(mut commands: Commands) {
    for id in 0..MAX_STONES.into() {
        let shadow = commands.spawn((Sprite::default(), Visibility::Hidden)).id();
        commands.spawn((
            Stone(id),
            Pose(Vec3::Z * SKY),
            Jostle::default(),
            CastsShadow(shadow),
            Sprite::default(),
            Visibility::Hidden,
        ));
    }
}

fn jostle(
    time: Res<Time<Real>>,
    settings: Res<Settings>,
    table: Res<Table>,
    mut refusals: MessageReader<Refused>,
    mut awake: ResMut<Awake>,
    mut stones: Query<(&Pose, &mut Jostle)>,
) {
    for (_, mut jostle) in &mut stones {
        if jostle.remaining > 0.0 {
            jostle.remaining = (jostle.remaining - time.delta_secs()).max(0.0);
            awake.request_redraw();
        }
    }
    let shape = table.shape();
    for refused in refusals.read().filter(|_| !settings.reduced_motion) {
        for (pose, mut jostle) in &mut stones {
            if pose.0.z < shape.stone_radius * 2.0
                && shape.hollow(refused.bowl).distance(pose.0.xy()) < 0.0
            {
                *jostle = Jostle::new(Vec2::X * 6.0);
            }
        }
    }
}

fn draw_stones(
    layout: Res<Layout>,
    scenery: Res<Scenery>,
    stones: Query<(Entity, &Stone, Ref<Pose>, Ref<Jostle>, &CastsShadow)>,
    mut sprites: Query<(&mut Sprite, &mut Transform, &mut Visibility)>,
) {
    let Some(pieces) = scenery.pieces() else {
        return;
    };
    let radius = pieces.radius * layout.world_unit();
    let all_changed = layout.is_changed() || scenery.is_changed();
    for (entity, stone, pose, jostle, shadow) in &stones {
        if !(all_changed || pose.is_changed() || jostle.is_changed()) {
            continue;
        }
        let Ok([body, shade]) = sprites.get_many_mut([entity, shadow.0]) else {
            continue;
        };
        let (place, height) = (pose.0.xy() + jostle.offset(), pose.0.z.max(0.0));
        let ground = layout.to_world(place);
        let presence = f32::inverse_lerp(SKY, SKY * 0.65, height).clamp(0.0, 1.0);
        let kind = stone.0 % PIECE_KINDS;
        // Stones of a kind share a depth within their layer, so that they are drawn in one batch.
        let depth = 10.0 + height;
        let spin = if pieces.turn {
            stone.0 as f32 * 2.4 + (place.x + place.y) * 0.025
        } else {
            0.0
        };
        let lifted = Vec2::Y * height * LEAN * layout.world_unit();
        paint(
            body,
            &pieces.kinds[kind],
            Color::WHITE.with_alpha(presence),
            radius * PIECE_SPAN * (1.0 + height * 0.0065),
            Transform::from_translation((ground + lifted).extend(depth + kind as f32 * 0.01))
                .with_rotation(Quat::from_rotation_z(spin)),
        );
        let cast = vec2(2.2 + height * 0.26, -3.0 - height * 0.14) * layout.world_unit();
        paint(
            shade,
            &pieces.shadow,
            Color::BLACK.with_alpha(presence * 0.75 / (1.0 + height * 0.004)),
            radius * SHADOW_SPAN * (1.0 + height * 0.004),
            Transform::from_translation((ground + cast).extend(depth.min(30.0) - 1.0)),
        );
    }
}

fn paint(
    (mut sprite, mut transform, mut visibility): (Mut<Sprite>, Mut<Transform>, Mut<Visibility>),
    image: &Handle<Image>,
    color: Color,
    half_size: f32,
    place: Transform,
) {
    *sprite = Sprite {
        image: image.clone(),
        color,
        custom_size: Some(Vec2::splat(2.0 * half_size)),
        ..default()
    };
    *transform = place;
    visibility.set_if_neq(if color.alpha() > 0.0 {
        Visibility::Visible
    } else {
        Visibility::Hidden
    });
}
