//! Scrolling by finger, mouse and wheel.

use bevy::input::mouse::MouseScrollUnit;
use bevy::picking::pointer::PointerId;
use bevy::prelude::*;

use super::pointer::place_in;
use crate::game::core::layout::Layout;
use crate::game::ui::scrolling::{Extent, Scroller, scroll_by, scrollers_in_use};

/// A press that has moved this many points scrolls, and presses nothing.
const SLOP: f32 = 10.0;
/// The points that one notch of a wheel scrolls.
const NOTCH: f32 = 56.0;
/// A press this near the scroll bar's thumb takes hold of it.
const THUMB_REACH: f32 = 16.0;
/// A fling's speed is that of the last so many seconds of the drag.
const FLING_SPAN: f32 = 0.12;
/// A press on a list that moves faster than this, in points a second, only stops it.
const TOO_FAST_TO_AIM: f32 = 120.0;

/// The press that may scroll.
#[derive(Resource, Default)]
pub struct Dragging(Option<Drag>);

struct Drag {
    pointer: PointerId,
    scroller: Entity,
    /// The pointer's latest heights within the scroller, in points, each with its time.
    trail: Vec<(f32, f32)>,
    is_scrolling: bool,
    holds_thumb: bool,
}

/// Where `at` lies in a scroller, in points from its top right corner.
fn place(world: &World, scroller: Entity, at: Vec2) -> Option<Vec2> {
    let node = world.get::<ComputedNode>(scroller)?;
    Some((place_in(world, scroller, at)? + vec2(-0.5, 0.5)) * node.size * node.inverse_scale_factor)
}

fn scroller_at(world: &mut World, at: Vec2) -> Option<Entity> {
    let scrollers = scrollers_in_use(world);
    scrollers.into_iter().find(|&scroller| {
        place_in(world, scroller, at).is_some_and(|place| place.abs().max_element() <= 0.5)
            && Extent::of(world, scroller).is_some_and(|extent| extent.most() > 0.0)
    })
}

/// Says whether the press is used up, because it stops a fling or takes the thumb.
pub fn press(world: &mut World, pointer: PointerId, at: Vec2) -> bool {
    let mut drag = || {
        let scroller = scroller_at(world, at)?;
        let (place, (top, length)) = (
            place(world, scroller, at)?,
            Extent::of(world, scroller)?.thumb(),
        );
        let speed = std::mem::take(&mut world.get_mut::<Scroller>(scroller)?.speed);
        let holds_thumb = place.x > -THUMB_REACH && (top..top + length).contains(&place.y);
        Some(Drag {
            pointer,
            scroller,
            trail: vec![(place.y, world.resource::<Time<Real>>().elapsed_secs())],
            is_scrolling: holds_thumb || speed.abs() > TOO_FAST_TO_AIM,
            holds_thumb,
        })
    };
    let drag = drag();
    let is_used_up = drag.as_ref().is_some_and(|drag| drag.is_scrolling);
    world.resource_mut::<Dragging>().0 = drag;
    is_used_up
}

/// Says whether the pointer is scrolling.
pub fn drag(world: &mut World, pointer: PointerId, at: Vec2) -> bool {
    let Some(mut drag) = world
        .resource_mut::<Dragging>()
        .0
        .take_if(|it| it.pointer == pointer)
    else {
        return false;
    };
    let Some((place, extent)) =
        place(world, drag.scroller, at).zip(Extent::of(world, drag.scroller))
    else {
        return drag.is_scrolling;
    };
    let moved = place.y - drag.trail[drag.trail.len() - 1].0;
    drag.is_scrolling |= moved.abs() > SLOP;
    if drag.is_scrolling {
        let gearing = if drag.holds_thumb {
            extent.most() / (extent.view - extent.thumb().1)
        } else {
            -1.0
        };
        scroll_by(world, drag.scroller, moved * gearing);
        let now = world.resource::<Time<Real>>().elapsed_secs();
        drag.trail.retain(|&(_, time)| now - time <= FLING_SPAN);
        drag.trail.push((place.y, now));
    }
    world
        .resource_mut::<Dragging>()
        .into_inner()
        .0
        .insert(drag)
        .is_scrolling
}

pub fn release(world: &mut World, pointer: PointerId) {
    let now = world.resource::<Time<Real>>().elapsed_secs();
    if let Some(drag) = world
        .resource_mut::<Dragging>()
        .0
        .take_if(|it| it.pointer == pointer)
        && let [(from, then), .., (to, last)] = drag.trail[..]
        && !drag.holds_thumb
        && then < last
        && now - last <= FLING_SPAN
        && let Some(mut scroller) = world.get_mut::<Scroller>(drag.scroller)
    {
        scroller.speed = (from - to) / (last - then);
    }
}

/// The wheel scrolls what is under the mouse, or else the page.
pub fn turn_wheel(world: &mut World, at: Vec2, unit: MouseScrollUnit, amount: f32) {
    let points = match unit {
        MouseScrollUnit::Line => amount * NOTCH,
        MouseScrollUnit::Pixel => amount / world.resource::<Layout>().pixels_per_point,
    };
    if let Some(scroller) =
        scroller_at(world, at).or_else(|| scrollers_in_use(world).first().copied())
    {
        scroll_by(world, scroller, -points);
    }
}
