//! A stone strikes a bowl's wall, rolls down it, and nudges the stones that lie there.

use bevy::math::{Vec2, Vec3, Vec3Swizzles};
use rand::RngExt;

use super::{Choreographer, Throw};
use crate::game::board::piles::StoneId;
use crate::game::board::timeline::{Cue, Path};
use crate::rules::Bowl;
use crate::sound::Surface;

const BOUNCE_TIME: f32 = 0.1;
const ROLL_TIME: f32 = 0.25;
/// How long stones take to make room for another.
const SHIFT_TIME: f32 = 0.16;
/// How far from its resting place a stone first strikes, in its own radii.
const SKID: f32 = 1.9;
/// A rolling stone knocks those whose centres it passes within this many radii, and they their neighbours.
const KNOCK_REACH: f32 = 2.5;
/// How far the hardest knock moves a stone, in its own radii.
const KNOCK: f32 = 0.55;

impl Choreographer<'_> {
    /// Throws a stone into a bowl, where it bounces, rolls and settles. Returns when it strikes.
    pub(super) fn land(&mut self, stone: StoneId, into: Bowl, throw: Throw) -> f32 {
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
            let to = strike.lerp(rest, 0.22);
            let rise = 3.0 + 7.0 * force;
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
            let via = self.bend(into, to, rest);
            self.leg(stone, strikes, ROLL_TIME * tempo, |from| Path::Roll {
                from,
                via,
                to: rest,
            });
            self.knock(
                stone,
                into,
                [to.xy(), rest.xy()],
                force,
                ROLL_TIME * tempo * 0.8,
            );
        }
        strikes
    }

    /// A point beside the straight way, to either side by chance, but inside the bowl.
    fn bend(&mut self, bowl: Bowl, from: Vec3, to: Vec3) -> Vec3 {
        let hollow = self.piles.shape.hollow(bowl);
        let aside =
            from.midpoint(to).xy() + (to - from).xy().perp() * self.rng.random_range(-0.7..0.7);
        let inside = hollow
            .spine(aside)
            .move_towards(aside, hollow.radius - self.piles.shape.stone_radius);
        inside.extend(to.z)
    }

    /// Nudges the stones beside `way`, and more gently those behind them. All are still again when
    /// `roller` is, so that a move takes no longer for it.
    fn knock(&mut self, roller: StoneId, bowl: Bowl, way: [Vec2; 2], force: f32, seconds: f32) {
        let (radius, ends) = (self.piles.shape.stone_radius, self.stones[roller].1);
        let hollow = self.piles.shape.hollow(bowl);
        for resting in self.piles.of(bowl).to_vec() {
            let nearest = way.into_iter().min_by(|one, other| {
                one.distance(resting.at)
                    .total_cmp(&other.distance(resting.at))
            });
            let away = resting.at - nearest.unwrap_or_default();
            let (strength, seconds) = match away.length() / (KNOCK_REACH * radius) {
                ..1.0 => (1.0, seconds),
                ..1.8 => (0.45, seconds * 0.7),
                _ => continue,
            };
            // A stone against the wall has less room to give.
            let room = (-hollow.distance(resting.at) - radius + 1.5).max(1.0);
            let push = away.normalize_or_zero() * (KNOCK * radius * strength * force).min(room);
            if self.stones[resting.stone].1 <= ends - seconds {
                self.leg(resting.stone, ends - seconds, seconds, |at| Path::Nudge {
                    at,
                    push,
                });
            }
        }
    }

    /// A stone strikes short of its place, on the side it comes from, but inside the bowl.
    fn strike_point(&self, stone: StoneId, into: Bowl, rest: Vec3) -> Vec3 {
        let hollow = self.piles.shape.hollow(into);
        let short = rest.xy().move_towards(
            self.stones[stone].0.xy(),
            SKID * self.piles.shape.stone_radius,
        );
        hollow
            .spine(short)
            .move_towards(short, hollow.radius - self.piles.shape.stone_radius)
            .extend(rest.z)
    }
}
