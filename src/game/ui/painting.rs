//! Has the interface's illustrations painted off the frame, and keeps the latest.

use std::collections::VecDeque;

use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use super::images::{UiImages, to_image};
use crate::art::{Picture, PicturesOrder, Subject};
use crate::game::core::FrameSystems;
use crate::game::core::jobs::{JobHandle, JobRunner};
use crate::game::platform::Awake;

/// Beyond this many pixels, the pictures that have been out of view longest are dropped.
const MOST_PIXELS: u32 = 4_000_000;
/// A longer picture is stretched, since it would be slow to paint and might not fit a GPU's texture.
const LONGEST_SIDE: f32 = 2560.0;

type Order = (Subject, [u32; 2]);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, take_delivery.in_set(FrameSystems::Scenery))
        .add_systems(Update, place_order.after(FrameSystems::Present));
}

#[derive(Default)]
pub struct Painter {
    /// Each picture, and the last frame in which it was in view.
    painted: HashMap<Order, (Handle<Image>, u64)>,
    frame: u64,
    /// The pictures that this frame lacks.
    wanted: Vec<Order>,
    /// The pictures that are being painted, in order.
    ordered: VecDeque<Order>,
    job: Option<JobHandle<Picture>>,
    runner: JobRunner,
    /// Nothing is painted in a run in which nobody looks.
    pub is_off: bool,
}

impl Painter {
    pub fn get(&mut self, subject: Subject, size: UVec2) -> Option<Handle<Image>> {
        let shrink = (LONGEST_SIDE / size.max_element() as f32).min(1.0);
        let order = (subject, (size.as_vec2() * shrink).as_uvec2().into());
        let Some((image, last_seen)) = self.painted.get_mut(&order) else {
            if !self.is_off && !self.wanted.contains(&order) {
                self.wanted.push(order);
            }
            return None;
        };
        *last_seen = self.frame;
        Some(image.clone())
    }

    #[cfg(any(test, feature = "dev"))]
    pub fn is_idle(&self) -> bool {
        self.ordered.is_empty()
    }

    fn make_room(&mut self) {
        let pixels = |(_, [width, height]): &Order| width * height;
        while self.painted.keys().map(pixels).sum::<u32>() > MOST_PIXELS {
            let unseen = self
                .painted
                .iter()
                .filter(|(_, (_, seen))| *seen < self.frame);
            let Some((&oldest, _)) = unseen.min_by_key(|(_, (_, seen))| *seen) else {
                return;
            };
            self.painted.remove(&oldest);
        }
    }
}

fn take_delivery(
    mut pictures: ResMut<UiImages>,
    mut images: ResMut<Assets<Image>>,
    mut awake: ResMut<Awake>,
) {
    let painter = &mut pictures.painter;
    while let Some(picture) = painter.job.as_ref().and_then(JobHandle::poll)
        && let Some(order) = painter.ordered.pop_front()
    {
        painter
            .painted
            .insert(order, (images.add(to_image(picture)), painter.frame));
        painter.make_room();
        awake.request_redraw();
    }
    painter.frame += 1;
}

/// One order runs at a time, so that a window that is being resized does not pile them up.
fn place_order(mut pictures: ResMut<UiImages>) {
    let painter = &mut pictures.painter;
    let mut wanted = std::mem::take(&mut painter.wanted);
    if painter.ordered.is_empty() && !wanted.is_empty() {
        // The small pictures go first, since they take no time.
        wanted.sort_by_key(|(_, [width, height])| width * height);
        painter.ordered = wanted.clone().into();
        painter.job = Some(painter.runner.spawn(PicturesOrder(wanted)));
    }
}
