//! Tells a press that is meant from one that lands on something that was not there yet.
//!
//! Only what is new is guarded, so quick presses on a control that stays, or on different controls
//! that have been seen, all count.

use std::time::Duration;

use bevy::prelude::*;

use super::{Intent, MoveInFlight};
use crate::game::core::table::Change;
use crate::game::ui::{Appeared, Control};

/// Nobody aims at a control sooner than this after it appears.
const REACTION_TIME: Duration = Duration::from_millis(200);
/// Presses closer together than this are one gesture: a double tap, or drumming.
const PAUSE: Duration = Duration::from_millis(500);
/// Presses within this many points of each other are at the same place.
const SAME_PLACE: f32 = 30.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    /// A pointer's place in logical pixels, and how many logical pixels make a point.
    Pointer(Vec2, f32),
    PitKey(usize),
    Confirm,
}

impl Source {
    fn repeats(self, last: Self) -> bool {
        match (self, last) {
            (Self::Pointer(one, scale), Self::Pointer(other, _)) => {
                one.distance(other) < SAME_PLACE * scale
            }
            _ => self == last,
        }
    }
}

#[derive(Resource, Default)]
pub struct Presses {
    gesture: Option<Gesture>,
    /// When the pits last came to mean something else.
    board_changed: Duration,
}

struct Gesture {
    last: (Source, Duration),
    /// The time of the first press that the latest press repeats.
    repeats: Option<Duration>,
    /// When the gesture first hurried the stones, and how often it has.
    hurried: Option<(Duration, u32)>,
}

impl Presses {
    pub fn note(&mut self, source: Source, now: Duration) {
        let before = self.gesture.take().filter(|it| now - it.last.1 < PAUSE);
        let repeated = before.as_ref().filter(|it| source.repeats(it.last.0));
        self.gesture = Some(Gesture {
            last: (source, now),
            repeats: repeated.map(|it| it.repeats.unwrap_or(it.last.1)),
            hurried: before.and_then(|it| it.hurried),
        });
    }

    /// Notes that the last press hurried the stones.
    pub fn note_hurry(&mut self) {
        if let Some(gesture) = &mut self.gesture {
            gesture.hurried.get_or_insert((gesture.last.1, 0)).1 += 1;
        }
    }

    /// Ends the gesture, because the player has done something else on purpose, such as moving the
    /// focus.
    pub fn end_gesture(&mut self) {
        self.gesture = None;
    }

    /// Whether the last press was meant for a control. `appeared` is when the control appeared, if it
    /// had to be aimed at.
    pub fn is_meant(&mut self, appeared: Option<Duration>, on_bowl: bool) -> bool {
        let Some(gesture) = &mut self.gesture else {
            return true;
        };
        let now = gesture.last.1;
        let board_changed = if on_bowl {
            self.board_changed
        } else {
            Duration::ZERO
        };
        let changed = appeared.unwrap_or_default().max(board_changed);
        let unseen = appeared.is_some_and(|appeared| now < appeared + REACTION_TIME);
        let repeated = gesture.repeats.is_some_and(|since| changed >= since);
        // One tap to hurry and the next on a pit is quick play.
        let drummed = gesture.hurried.is_some_and(|(since, times)| {
            changed >= since && (!on_bowl || times > 1 || now < changed + REACTION_TIME)
        });
        let meant = !(unseen || repeated || drummed);
        gesture.hurried.take_if(|_| meant);
        meant
    }
}

pub fn note(world: &mut World, source: Source) {
    let now = world.resource::<Time<Real>>().elapsed();
    world.resource_mut::<Presses>().note(source, now);
}

pub fn hurry(world: &mut World) {
    world.resource_mut::<Presses>().note_hurry();
    world.write_message(Intent::Hurry);
}

pub fn is_meant_for(world: &mut World, control: Entity) -> bool {
    let on_bowl = world
        .get::<Control>(control)
        .and_then(Control::bowl)
        .is_some();
    let appeared = world.get::<Appeared>(control).map(|appeared| appeared.0);
    world.resource_mut::<Presses>().is_meant(appeared, on_bowl)
}

pub fn watch_board(
    time: Res<Time<Real>>,
    in_flight: Res<MoveInFlight>,
    mut changes: MessageReader<Change>,
    mut presses: ResMut<Presses>,
) {
    if changes.read().count() > 0 || in_flight.0 {
        presses.board_changed = time.elapsed();
    }
}
