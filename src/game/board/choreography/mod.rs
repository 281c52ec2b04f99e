//! Turns rule events, or a position, into a [`Timeline`]. The functions are pure, and know no rule.

mod arranging;
mod gathering;
mod sowing;

use bevy::math::{Vec3, Vec3Swizzles};
use rand::rngs::Xoshiro256PlusPlus;

use super::piles::{Piles, StoneId};
use super::timeline::{Cue, Leg, Mark, Path, Timeline};
use crate::rules::{Bowl, Event};
use crate::sound::Surface;

/// How high a handful is carried.
const HAND_HEIGHT: f32 = 52.0;
const BOUNCE_TIME: f32 = 0.15;
const ROLL_TIME: f32 = 0.2;
/// How long stones take to make room for another.
const SHIFT_TIME: f32 = 0.16;
/// How far from its resting place a stone first strikes.
const SKID: f32 = 8.0;

/// Plans one timeline, and leaves `piles` as they will be when it has played.
pub struct Choreographer<'a> {
    piles: &'a mut Piles,
    rng: &'a mut Xoshiro256PlusPlus,
    /// Whether motion is reduced, which leaves out bounces, rolls and hops.
    calm: bool,
    /// Where each stone is when its legs so far have ended, and when that is.
    stones: Vec<(Vec3, f32)>,
    now: f32,
    timeline: Timeline,
}

/// How a stone is let go.
#[derive(Clone, Copy)]
struct Throw {
    leaves: f32,
    flight: f32,
    rise: f32,
    step: usize,
    force: f32,
    /// Scales the time that the stone takes to settle.
    tempo: f32,
}

impl<'a> Choreographer<'a> {
    /// `poses` is where each stone is now.
    pub fn new(
        piles: &'a mut Piles,
        poses: &[Vec3],
        rng: &'a mut Xoshiro256PlusPlus,
        calm: bool,
    ) -> Self {
        let stones = poses.iter().map(|&pose| (pose, 0.0)).collect();
        Self {
            piles,
            rng,
            calm,
            stones,
            now: 0.0,
            timeline: Timeline::default(),
        }
    }

    /// Shows a move.
    pub fn perform(mut self, events: &[Event]) -> Timeline {
        let mut dropped = 0;
        for run in events.chunk_by(belong_together) {
            let bowls = || run.iter().filter_map(bowl_of).collect::<Vec<_>>();
            let gatherings = || {
                Vec::from_iter(
                    run.iter()
                        .filter_map(|event| event.gathering())
                        .map(|(from, to, _)| (from, to)),
                )
            };
            match run[0] {
                Event::Lift { from, .. } => {
                    self.sow(from, &bowls()[1..], dropped);
                    dropped += run.len() - 1;
                }
                Event::Capture { by, .. } => self.capture(by, &bowls()),
                Event::Sweep { .. } => self.sweep(&gatherings()),
                Event::Toll { .. } => self.pay_tolls(&gatherings()),
                Event::Tuzdyk { by, at } => {
                    self.cue(self.now, Cue::TuzdykMade(by));
                    self.cue(
                        self.now,
                        Cue::Tuzdyk {
                            of: by,
                            at: Some(at),
                        },
                    );
                    self.light([at], 0.9);
                    self.now += 0.9;
                }
                Event::GrandSlam { by } => {
                    self.cue(self.now, Cue::GrandSlam);
                    self.light(self.piles.shape.width.row(by.other()), 1.0);
                    self.now += 1.0;
                }
                Event::ExtraTurn { side } => {
                    self.cue(self.now, Cue::ExtraTurn(side));
                    self.light([Bowl::Store(side)], 0.6);
                    self.timeline
                        .marks
                        .push((self.now..self.now + 0.6, Mark::GoAgain(side)));
                    self.now += 0.6;
                }
                Event::NextTurn { side } => self.cue(self.now, Cue::Turn(Some(side))),
                Event::GameOver { ending } => self.count_out(ending),
                Event::Sow { .. } | Event::StoreDrop { .. } => {
                    unreachable!("a drop follows a lift")
                }
            }
        }
        self.finish()
    }

    fn finish(mut self) -> Timeline {
        self.timeline
            .cues
            .sort_by(|(one, _), (other, _)| one.total_cmp(other));
        self.timeline.length = self.at_rest(0..self.stones.len());
        self.timeline
    }

    /// The first moment from now on when all of `stones` lie still.
    fn at_rest(&self, stones: impl IntoIterator<Item = StoneId>) -> f32 {
        stones
            .into_iter()
            .map(|stone| self.stones[stone].1)
            .fold(self.now, f32::max)
    }

    fn cue(&mut self, time: f32, cue: Cue) {
        self.timeline.cues.push((time, cue));
    }

    fn light(&mut self, bowls: impl IntoIterator<Item = Bowl>, seconds: f32) {
        let time = self.now..self.now + seconds;
        self.timeline.marks.extend(
            bowls
                .into_iter()
                .map(|bowl| (time.clone(), Mark::Lit(bowl))),
        );
    }

    /// Adds a leg that starts wherever the stone was left.
    fn leg(&mut self, stone: StoneId, start: f32, seconds: f32, path: impl FnOnce(Vec3) -> Path) {
        let (from, free) = self.stones[stone];
        let start = start.max(free);
        let path = path(from);
        self.stones[stone] = (path.at(1.0), start + seconds);
        self.timeline.legs.push(Leg {
            stone,
            time: start..start + seconds,
            path,
        });
    }

    /// Empties a bowl at `time`.
    fn lift(&mut self, from: Bowl, time: f32) -> Vec<StoneId> {
        let stones = self.piles.take(from, 0);
        self.cue(
            time,
            Cue::Lifted {
                from,
                stones: stones.len() as u8,
            },
        );
        stones
    }

    /// Throws a stone into a bowl, where it bounces, rolls and settles. Returns when it strikes.
    fn land(&mut self, stone: StoneId, into: Bowl, throw: Throw) -> f32 {
        let on = match into {
            Bowl::Store(_) => Surface::Store,
            _ if self.piles.of(into).is_empty() => Surface::Bare,
            _ => Surface::Stones,
        };
        let (rest, shifted) = self.piles.put(into, stone, self.rng);
        let rest = rest.pose();
        let strike = if self.calm {
            rest
        } else {
            self.strike_point(stone, into, rest)
        };
        let Throw {
            leaves,
            flight,
            rise,
            force,
            tempo,
            ..
        } = throw;
        let step = throw.step.min(u8::MAX.into()) as u8;
        self.leg(stone, leaves, flight, |from| Path::Ballistic {
            from,
            to: strike,
            rise,
        });
        let strikes = self.stones[stone].1;
        for resting in shifted {
            let to = resting.pose();
            self.leg(
                resting.stone,
                (strikes - flight * 0.6).max(0.0),
                SHIFT_TIME,
                |from| Path::Glide { from, to },
            );
        }
        self.cue(
            strikes,
            Cue::Landed {
                into,
                at: strike.xy(),
                on,
                step,
                force,
            },
        );
        if !self.calm {
            let to = strike.lerp(rest, 0.55);
            let rise = 4.0 + 9.0 * force;
            self.leg(stone, strikes, BOUNCE_TIME * tempo, |from| {
                Path::Ballistic { from, to, rise }
            });
            if force > 0.5 {
                self.cue(
                    self.stones[stone].1,
                    Cue::Bounced {
                        at: to.xy(),
                        on,
                        step,
                    },
                );
            }
            self.leg(stone, strikes, ROLL_TIME * tempo, |from| Path::Roll {
                from,
                to: rest,
            });
        }
        strikes
    }

    /// A stone strikes short of its place, on the side it comes from, but inside the bowl.
    fn strike_point(&self, stone: StoneId, into: Bowl, rest: Vec3) -> Vec3 {
        let hollow = self.piles.shape.hollow(into);
        let short = rest.xy().move_towards(self.stones[stone].0.xy(), SKID);
        hollow
            .spine(short)
            .move_towards(short, hollow.radius - self.piles.shape.stone_radius)
            .extend(rest.z)
    }

    fn above(&self, bowl: Bowl, height: f32) -> Vec3 {
        self.piles.shape.hollow(bowl).centre.extend(height)
    }

    /// A stone's place in a handful: a sunflower's spiral, heaped in the middle.
    fn place_in_hand(&self, index: usize) -> Vec3 {
        const GOLDEN_ANGLE: f32 = 2.399_963;
        let radius = self.piles.shape.stone_radius * 1.55 * (index as f32 + 0.3).powf(0.38);
        (bevy::math::Vec2::from_angle(index as f32 * GOLDEN_ANGLE) * radius).extend(-0.15 * radius)
    }
}

/// Whether two neighbouring events are shown as one gesture.
fn belong_together(first: &Event, second: &Event) -> bool {
    matches!(
        (first, second),
        (_, Event::Sow { .. } | Event::StoreDrop { .. })
            | (Event::Capture { .. }, Event::Capture { .. })
            | (Event::Toll { .. }, Event::Toll { .. })
            | (Event::Sweep { .. }, Event::Sweep { .. })
    )
}

fn bowl_of(event: &Event) -> Option<Bowl> {
    match *event {
        Event::Lift { from, .. } | Event::Capture { from, .. } => Some(from),
        Event::Sow { into } => Some(into),
        Event::StoreDrop { side } => Some(Bowl::Store(side)),
        _ => None,
    }
}
