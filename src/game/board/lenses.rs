//! A timeline's legs as `bevy_tweening` sequences.

use std::time::Duration;

use bevy::prelude::*;
use bevy_tweening::{BoxedTweenable, Delay, Lens, Sequence, Tween};

use super::stones::Pose;
use super::timeline::{Leg, Path};

impl Lens<Pose> for Path {
    fn lerp(&mut self, mut target: Mut<Pose>, ratio: f32) {
        target.0 = self.at(ratio);
    }
}

/// One stone's whole way, or `None` if it stays where it is.
pub fn sequence<'a>(legs: impl Iterator<Item = &'a Leg>) -> Option<Sequence> {
    let mut steps: Vec<BoxedTweenable> = Vec::new();
    let mut reached = Duration::ZERO;
    for leg in legs {
        let [start, end] = [leg.time.start, leg.time.end].map(Duration::from_secs_f32);
        // `Delay` panics on a length of zero.
        if start > reached {
            steps.push(Box::new(Delay::new(start - reached)));
        }
        steps.push(Box::new(Tween::new(
            EaseFunction::Linear,
            end - start,
            leg.path.clone(),
        )));
        reached = end;
    }
    (!steps.is_empty()).then(|| Sequence::new(steps))
}
