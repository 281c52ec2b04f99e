//! How the seated character moves: its paw, the tilt of its head, its reactions and its blinks.

use std::f32::consts::PI;
use std::time::Duration;

use bevy::prelude::*;
use bevy_tweening::{Lens, Tween, TweenAnim};

use super::Part;
use crate::art::{Look, Mood};
use crate::game::ai_opponent::Computer;
use crate::game::board::{BoardAnimation, Cue, LEAN, Mark};
use crate::game::core::layout::Layout;
use crate::game::core::settings::Settings;
use crate::game::core::table::Table;
use crate::game::hud::character;
use crate::game::platform::Awake;
use crate::game::ui::Menus;
use crate::rules::Side;

/// How far above a chosen pit's middle the paw waits, in board units.
const PAW_WAITS: f32 = 8.0;
/// The share of its way that the paw has left after a second of reaching or withdrawing.
const PAW_LAG: f32 = 0.000_02;
/// The head's tilt for each step of the gaze, in radians.
const TILT: f32 = 0.035;
/// The seconds after the last movement at which the character blinks. Then the game may sleep.
const BLINKS: [f32; 3] = [1.7, 4.6, 8.2];
const BLINK_TIME: f32 = 0.14;

/// How far a reaction has moved the head: upwards in shares of the figure's height, and round.
#[derive(Component, Clone, Copy, Default, PartialEq)]
pub struct Gesture {
    pub lift: f32,
    pub turn: f32,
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
pub struct Motion {
    /// The paw's place in points, and how far it has come out, from 0 to 1.
    pub paw: (Vec2, f32),
    pub tilt: f32,
    still_for: f32,
}

pub fn start_gesture(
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

/// Moves the paw and the head towards where they should be, and returns the look with any blink.
pub fn advance(world: &mut World) -> Look {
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
