//! The seated character's sprites: its setting, body, head and paw.

mod motion;

use bevy::prelude::*;
use bevy::sprite::Anchor;

use self::motion::{Gesture, Motion, advance, start_gesture};
use super::character;
use crate::art::{FIGURE, Illustration, Look, Mood, NECK, PALM, PAW, Subject};
use crate::game::core::FrameSystems;
use crate::game::core::layout::{Layout, SeatsCharacter};
use crate::game::core::settings::Settings;
use crate::game::ui::images::UiImages;

/// The rows of a character's drawing that show above the board, lying and upright.
const SHOWN_ROWS: [[f32; 2]; 2] = [[22.0, 335.0], [36.0, 310.0]];
/// The paw's width in board units.
const PAW_WIDTH: f32 = 86.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Motion>()
        .add_systems(Startup, spawn)
        .add_systems(Update, ask_for_room.in_set(FrameSystems::Follow))
        .add_systems(
            Update,
            (start_gesture, pose).chain().in_set(FrameSystems::Present),
        );
}

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub enum Part {
    Setting,
    Edge,
    Body,
    Head,
    Paw,
}

/// Whether the paw lies under this place, in points.
pub fn paw_lies_under(world: &World, place: Vec2) -> bool {
    let ((at, out), unit) = (
        world.resource::<Motion>().paw,
        world.resource::<Layout>().unit,
    );
    out > 0.3 && place.distance(at - Vec2::Y * 0.35 * PAW_WIDTH * unit) < 0.7 * PAW_WIDTH * unit
}

fn spawn(mut commands: Commands) {
    for part in [Part::Setting, Part::Edge, Part::Body, Part::Head, Part::Paw] {
        commands.spawn((
            part,
            Sprite::default(),
            Gesture::default(),
            Visibility::Hidden,
        ));
    }
}

fn ask_for_room(world: &mut World) {
    let seats = SeatsCharacter(character::seated(world).is_some());
    world.resource_mut::<SeatsCharacter>().set_if_neq(seats);
}

/// One part as it is to be drawn. Lengths are in points.
struct Placed {
    picture: Option<Illustration>,
    size: Vec2,
    /// The share of the picture's height that shows, from its top.
    shown: f32,
    /// A point of the shown part, from its top left corner, and where that point goes.
    pivot: Vec2,
    at: Vec2,
    turn: f32,
    depth: f32,
    color: Color,
}

impl Placed {
    fn new(picture: Option<Illustration>, area: Rect, depth: f32) -> Self {
        Self {
            picture,
            size: area.size(),
            shown: 1.0,
            pivot: Vec2::ZERO,
            at: area.min,
            turn: 0.0,
            depth,
            color: Color::WHITE,
        }
    }
}

fn pose(world: &mut World) {
    let level = character::seated(world);
    let look = level.map(|_| advance(world));
    let parts = Vec::from_iter(
        world
            .query::<(Entity, &Part, &Gesture)>()
            .iter(world)
            .map(|(entity, &part, &gesture)| (entity, part, gesture)),
    );
    for (entity, part, gesture) in parts {
        let placed = level
            .zip(look)
            .and_then(|(level, look)| place(world, part, level.number(), look, gesture));
        let is_drawn = placed.is_some_and(|placed| draw(world, entity, &placed));
        if let Some(mut visibility) = world.get_mut::<Visibility>(entity) {
            visibility.set_if_neq(if is_drawn {
                Visibility::Visible
            } else {
                Visibility::Hidden
            });
        }
    }
    if level.is_none() {
        world.insert_resource(Motion::default());
    }
}

fn place(world: &World, part: Part, level: u8, look: Look, gesture: Gesture) -> Option<Placed> {
    let (layout, motion) = (*world.resource::<Layout>(), world.resource::<Motion>());
    let (seat, window) = (character::seat(layout), layout.whole_window());
    let [top, bottom] = SHOWN_ROWS[usize::from(layout.upright)];
    let scale = seat.height() / (bottom - top);
    let corner = vec2(
        seat.center().x - FIGURE.x / 2.0 * scale,
        seat.min.y - top * scale,
    );
    let figure = Rect::from_corners(corner, corner + FIGURE * scale);
    let is_plain = world.resource::<Settings>().theme.get().id == "contrast";
    Some(match part {
        Part::Setting | Part::Edge if is_plain => return None,
        Part::Setting => {
            let area = Rect::new(window.min.x, window.min.y, window.max.x, seat.max.y);
            Placed::new(Some(Illustration::Setting(level)), area, 3.0)
        }
        Part::Edge => {
            let area = Rect::new(window.min.x, seat.max.y - 3.0, window.max.x, seat.max.y);
            Placed {
                color: Color::srgb_u8(0xa5, 0x64, 0x2c),
                ..Placed::new(None, area, 4.5)
            }
        }
        Part::Body => {
            let mood = if look.mood == Mood::Blinking {
                Mood::Calm
            } else {
                look.mood
            };
            Placed {
                shown: bottom / FIGURE.y,
                ..Placed::new(Some(Illustration::Body(level, mood)), figure, 4.0)
            }
        }
        Part::Head => Placed {
            shown: bottom / FIGURE.y,
            pivot: NECK * scale,
            at: corner + NECK * scale - Vec2::Y * gesture.lift * figure.height(),
            turn: motion.tilt + gesture.turn,
            ..Placed::new(Some(Illustration::Head(level, look)), figure, 4.2)
        },
        Part::Paw => {
            let (scale, (at, out)) = (PAW_WIDTH * layout.unit / PAW.x, motion.paw);
            Placed {
                pivot: PALM * scale,
                at,
                turn: ((at.x - seat.center().x) / layout.board().size().max_element() * 1.3)
                    .clamp(-0.6, 0.6),
                color: Color::WHITE.with_alpha((out * 1.5).min(1.0)),
                // The paw lies over the piles, and under the stones that it carries.
                ..Placed::new(
                    Some(Illustration::Paw(level)),
                    Rect::from_corners(Vec2::ZERO, PAW * scale),
                    34.0,
                )
            }
        }
    })
}

/// Says whether there is anything to draw. The last picture stays until the painter has the next.
fn draw(world: &mut World, entity: Entity, placed: &Placed) -> bool {
    let layout = *world.resource::<Layout>();
    let pixels = (placed.size * layout.pixels_per_point)
        .round()
        .as_uvec2()
        .max(UVec2::splat(4));
    let painted = placed.picture.and_then(|picture| {
        world
            .resource_mut::<UiImages>()
            .painter
            .get(Subject::Illustration(picture), pixels)
    });
    let image = painted
        .or(world
            .get::<Sprite>(entity)
            .map(|sprite| sprite.image.clone()))
        .unwrap_or_default();
    let is_blank = placed.picture.is_some() && image == Handle::default();
    let whole = world
        .resource::<Assets<Image>>()
        .get(&image)
        .map_or(Vec2::ONE, Image::size_f32);
    let size = placed.size * vec2(1.0, placed.shown);
    let at = (placed.at - layout.whole_window().center()) * vec2(1.0, -1.0) * layout.scale;
    world.entity_mut(entity).insert((
        Sprite {
            image,
            color: placed.color,
            custom_size: Some(size * layout.scale),
            rect: Some(Rect::from_corners(
                Vec2::ZERO,
                whole * vec2(1.0, placed.shown),
            )),
            ..default()
        },
        Anchor((placed.pivot / size - 0.5) * vec2(1.0, -1.0)),
        Transform::from_translation(at.extend(placed.depth))
            .with_rotation(Quat::from_rotation_z(placed.turn)),
    ));
    !is_blank && placed.color.alpha() > 0.0
}
