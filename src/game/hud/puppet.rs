//! The seated character's sprites: its setting, body, head and paw.

use std::f32::consts::PI;
use std::time::Duration;

use bevy::prelude::*;
use bevy::sprite::Anchor;
use bevy_tweening::{Lens, Tween, TweenAnim};

use super::character;
use crate::art::{FIGURE, Illustration, Look, Mood, NECK, PALM, PAW, Subject};
use crate::game::ai_opponent::Computer;
use crate::game::board::{BoardAnimation, Cue, LEAN, Mark};
use crate::game::core::FrameSystems;
use crate::game::core::layout::{Layout, SeatsCharacter};
use crate::game::core::settings::Settings;
use crate::game::core::table::Table;
use crate::game::platform::Awake;
use crate::game::ui::Menus;
use crate::game::ui::images::UiImages;
use crate::rules::Side;

/// The rows of a character's drawing that show above the board, lying and upright.
const SHOWN_ROWS: [[f32; 2]; 2] = [[22.0, 335.0], [36.0, 310.0]];
/// The paw's width, and how far from a chosen pit it waits, in board units.
const PAW_WIDTH: f32 = 86.0;
const PAW_WAITS: f32 = 8.0;
/// The share of its way that the paw has left after a second of reaching or withdrawing.
const PAW_LAG: f32 = 0.000_02;
/// The head's tilt for each step of the gaze, in radians.
const TILT: f32 = 0.035;
/// The seconds after the last movement at which the character blinks. Then the game may sleep.
const BLINKS: [f32; 3] = [1.7, 4.6, 8.2];
const BLINK_TIME: f32 = 0.14;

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

/// How far a reaction has moved the head: upwards in shares of the figure's height, and round.
#[derive(Component, Clone, Copy, Default, PartialEq)]
struct Gesture {
    lift: f32,
    turn: f32,
}

/// A bounce for joy or a shake of the head, with a strength from 0 to 1.
struct Reaction {
    is_glad: bool,
    strength: f32,
}

impl Lens<Gesture> for Reaction {
    fn lerp(&mut self, mut target: Mut<Gesture>, ratio: f32) {
        let swing =
            (ratio * PI * (2.0 + 3.0 * self.strength)).sin() * (1.0 - ratio) * self.strength;
        *target = match self.is_glad {
            true => Gesture {
                lift: 0.06 * swing.abs(),
                turn: 0.06 * swing,
            },
            false => Gesture {
                lift: -0.03 * (ratio * PI).sin() * self.strength,
                turn: 0.2 * swing,
            },
        };
    }
}

#[derive(Resource, Default)]
struct Motion {
    /// The paw's place in points, and how far it has come out, from 0 to 1.
    paw: (Vec2, f32),
    tilt: f32,
    still_for: f32,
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

fn start_gesture(
    mut cues: MessageReader<Cue>,
    settings: Res<Settings>,
    parts: Query<(Entity, &Part)>,
    mut commands: Commands,
) {
    let reactions = cues.read().filter_map(|cue| match *cue {
        Cue::Captured { by, stones } => Some((by, f32::from(stones) / 10.0)),
        Cue::ExtraTurn { side, chain } => Some((side, f32::from(chain) / 6.0)),
        _ => None,
    });
    if let Some((side, strength)) = reactions.last().filter(|_| !settings.reduced_motion)
        && let Some((head, _)) = parts.iter().find(|(_, part)| **part == Part::Head)
    {
        let reaction = Reaction {
            is_glad: side == Side::North,
            strength: strength.min(1.0),
        };
        let length = Duration::from_secs_f32(0.5 + 0.6 * reaction.strength);
        commands.entity(head).insert(TweenAnim::new(Tween::new(
            EaseFunction::Linear,
            length,
            reaction,
        )));
    }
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
    let level = character::seated(world).filter(|_| !world.resource::<Menus>().covers_table());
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

/// Moves the paw and the head towards where they should be, and returns the look with any blink.
fn advance(world: &mut World) -> Look {
    let (layout, is_calm) = (
        *world.resource::<Layout>(),
        world.resource::<Settings>().reduced_motion,
    );
    let (mut look, animation) = (character::look(world), world.resource::<BoardAnimation>());
    let lifted =
        |place: Vec3| layout.to_points(place.xy()) - Vec2::Y * place.z * LEAN * layout.unit;
    let carrying = animation.marks().find_map(|mark| match mark {
        Mark::Hand {
            of: Side::North,
            route,
        } => Some((
            lifted(route.at(animation.clock())),
            animation.clock() >= route.0[0].0,
        )),
        _ => None,
    });
    let chosen = world
        .resource::<Computer>()
        .choice()
        .filter(|chosen| chosen.side == Side::North)
        .map(|chosen| {
            let pit = layout.to_points(
                world
                    .resource::<Table>()
                    .shape()
                    .hollow(chosen.bowl())
                    .centre,
            );
            (pit - Vec2::Y * PAW_WAITS * layout.unit, false)
        });
    let target = carrying.or(chosen).filter(|_| !is_calm);
    let is_busy = !animation.is_still() || world.resource::<Table>().awaits_computer();
    let (step, real_step) = (
        world.resource::<Time>().delta_secs(),
        world.resource::<Time<Real>>().delta_secs(),
    );
    let has_menu = world.resource::<Menus>().is_open();

    let mut motion = world.resource_mut::<Motion>();
    let (share, (was, out)) = (1.0 - PAW_LAG.powf(step), motion.paw);
    let home = vec2(character::seat(layout).center().x, layout.board().min.y);
    motion.paw = match target {
        Some((at, true)) => (at, out.lerp(1.0, share)),
        Some((at, false)) => (
            if out == 0.0 { home } else { was }.lerp(at, share),
            out.lerp(1.0, share),
        ),
        None if out < 0.05 => (home, 0.0),
        None => (was.lerp(home, share * 0.4), out.lerp(0.0, share)),
    };
    let tilt = if is_calm {
        0.0
    } else {
        -TILT * f32::from(look.gaze[0])
    };
    let is_tilting = (motion.tilt - tilt).abs() > 0.004;
    motion.tilt = if is_tilting {
        motion
            .tilt
            .lerp(tilt, 1.0 - 0.001_f32.powf(real_step.min(0.05)))
    } else {
        tilt
    };
    motion.still_for = if is_busy || is_tilting {
        0.0
    } else {
        motion.still_for + real_step
    };
    let next_blink = BLINKS
        .into_iter()
        .find(|&at| motion.still_for < at + BLINK_TIME)
        .filter(|_| !is_calm && !has_menu);
    let until_blink = next_blink.map(|at| at - motion.still_for);
    if look.mood == Mood::Calm && until_blink.is_some_and(|seconds| seconds <= 0.0) {
        look = Look {
            mood: Mood::Blinking,
            gaze: [0; 2],
        };
    }
    let is_moving = is_tilting
        || motion.paw.1 > 0.0 && step > 0.0
        || until_blink.is_some_and(|seconds| seconds < 0.3);
    let mut awake = world.resource_mut::<Awake>();
    awake.request_redraw_if(is_moving);
    if until_blink.is_some() {
        awake.tick();
    }
    look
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
