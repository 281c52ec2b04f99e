//! Putting the picture right from a position, wherever the stones are now.

use bevy::math::Vec3Swizzles;
use rand::seq::SliceRandom;

use super::{Choreographer, Throw};
use crate::art::geometry::BoardShape;
use crate::game::board::piles::StoneId;
use crate::game::board::timeline::{Cue, Path, SKY, Timeline};
use crate::rules::{Position, Side};

const VANISH_TIME: f32 = 0.22;
const POUR_TIME: f32 = 0.75;
const RETURN_TIME: f32 = 0.36;

impl Choreographer<'_> {
    /// Clears the board and pours the stones in afresh.
    pub fn pour(mut self, shape: BoardShape, position: &Position) -> Timeline {
        for bowl in self.piles.shape.width.bowls() {
            let stones = self.piles.take(bowl, 0);
            self.piles.bag.extend(stones);
        }
        self.piles.shape = shape;
        // The lowest ids have an even mix of colours.
        self.piles.bag.sort_unstable_by(|one, other| other.cmp(one));
        let unused = self.piles.bag.len() - usize::from(position.total_stones());
        self.piles.bag[unused..].shuffle(self.rng);
        self.vanish_bagged();
        self.now = self.at_rest(0..self.stones.len());
        self.fill(position, Vec::new())
    }

    /// Moves as few stones as will do: the last to land in each bowl that has too many.
    pub fn arrange(mut self, position: &Position) -> Timeline {
        let mut spare = Vec::new();
        for bowl in position.width().bowls() {
            let arrived = self.piles.of(bowl).iter().take_while(|resting| {
                self.stones[resting.stone]
                    .0
                    .abs_diff_eq(resting.pose(), 0.01)
            });
            let keep = self
                .piles
                .can_keep(bowl, arrived.count().min(position[bowl].into()));
            spare.extend(self.piles.take(bowl, keep));
        }
        let kept: usize = position
            .width()
            .bowls()
            .map(|bowl| self.piles.of(bowl).len())
            .sum();
        let needed = usize::from(position.total_stones()) - kept;
        self.piles
            .bag
            .extend(spare.drain(needed.min(spare.len())..));
        self.vanish_bagged();
        self.fill(position, spare)
    }

    fn vanish_bagged(&mut self) {
        for stone in self.piles.bag.clone() {
            let pose = self.stones[stone].0;
            if pose.z < SKY {
                let to = pose.with_z(SKY);
                self.leg(stone, 0.0, VANISH_TIME, |from| Path::Glide { from, to });
            }
        }
    }

    /// Tops each bowl up with the nearest `spare` stones, then with stones from the bag.
    fn fill(mut self, position: &Position, mut spare: Vec<StoneId>) -> Timeline {
        let counts = position
            .width()
            .bowls()
            .map(|bowl| (bowl, self.piles.of(bowl).len() as u8));
        self.timeline
            .cues
            .extend(counts.map(|(bowl, stones)| (0.0, Cue::Holds { bowl, stones })));
        self.cue(0.0, Cue::Turn(position.turn()));
        for of in Side::BOTH {
            self.cue(
                0.0,
                Cue::Tuzdyk {
                    of,
                    at: position.tuzdyk_of(of),
                },
            );
        }
        let pour_step = POUR_TIME / f32::from(position.total_stones().max(1));
        let mut leaves = self.now;
        for bowl in position.width().bowls() {
            for step in self.piles.of(bowl).len()..position[bowl].into() {
                let centre = self.above(bowl, SKY);
                let distance = |stone: StoneId| self.stones[stone].0.xy().distance(centre.xy());
                let nearest = (0..spare.len())
                    .min_by(|&one, &other| distance(spare[one]).total_cmp(&distance(spare[other])));
                let gentle = Throw {
                    leaves: 0.0,
                    flight: RETURN_TIME,
                    rise: 30.0,
                    step,
                    force: 0.2,
                    tempo: 0.6,
                };
                if let Some(index) = nearest {
                    self.land(spare.swap_remove(index), bowl, gentle);
                } else if let Some(stone) = self.piles.bag.pop() {
                    // The stone crosses to the bowl out of sight.
                    self.leg(stone, leaves, 0.001, |_| Path::Roll {
                        from: centre,
                        via: centre,
                        to: centre,
                    });
                    self.land(
                        stone,
                        bowl,
                        Throw {
                            leaves,
                            rise: SKY / 4.0,
                            force: 0.3,
                            ..gentle
                        },
                    );
                    leaves += pour_step;
                }
            }
        }
        self.finish()
    }
}
