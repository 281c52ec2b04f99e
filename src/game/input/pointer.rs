//! The mouse and each finger.
//!
//! Bevy's `Click` looks at what was hovered in the frame before, and so misses a tap that begins
//! and ends within one frame. This reads the pointers' own events instead.

use bevy::ecs::message::MessageCursor;
use bevy::input_focus::InputFocusVisible;
use bevy::picking::pointer::{PointerAction, PointerId, PointerInput};
use bevy::prelude::*;

use super::stray_presses::Source;
use super::{MoveInFlight, activate, stray_presses};
use crate::game::core::layout::Layout;
use crate::game::core::table::Table;
use crate::game::ui::{Control, Controls, Menus, Pointing};

#[derive(Resource, Default)]
pub struct Pointers {
    /// Only the mouse hovers, and not after a touch, which also moves the cursor on some systems.
    mouse: Option<Vec2>,
    hovered: Option<Entity>,
    /// Oldest first.
    presses: Vec<Press>,
    /// Several fingers lifted together make one move.
    pub(super) picked_this_frame: bool,
}

struct Press {
    pointer: PointerId,
    control: Entity,
    on_bowl: bool,
    /// It has not slid off.
    inside: bool,
}

impl Pointers {
    fn hovered(&self) -> Option<Entity> {
        self.hovered.filter(|_| self.presses.is_empty())
    }

    /// The control under the newest press.
    fn held(&self) -> Option<Entity> {
        self.presses
            .iter()
            .rfind(|press| press.inside)
            .map(|press| press.control)
    }

    pub(super) fn release_bowls(&mut self) {
        self.presses.retain(|press| !press.on_bowl);
    }

    pub(super) fn forget_mouse(&mut self) {
        (self.mouse, self.hovered) = (None, None);
    }

    fn take(&mut self, pointer: PointerId) -> Option<Press> {
        let index = self
            .presses
            .iter()
            .position(|press| press.pointer == pointer)?;
        Some(self.presses.remove(index))
    }
}

pub(super) fn show_pointing(pointers: Res<Pointers>, mut pointing: ResMut<Pointing>) {
    (pointing.hovered, pointing.held) = (pointers.hovered(), pointers.held());
}

pub(super) fn read_pointers(
    world: &mut World,
    mut inputs: Local<MessageCursor<PointerInput>>,
    mut exits: Local<MessageCursor<CursorLeft>>,
) {
    let inputs: Vec<_> = inputs.read(world.resource()).cloned().collect();
    let touched = inputs.iter().any(|input| input.pointer_id.is_touch());
    for PointerInput {
        pointer_id: pointer,
        location,
        action,
    } in inputs
    {
        let at = location.position;
        match action {
            PointerAction::Press(PointerButton::Primary) => press(world, pointer, at),
            PointerAction::Move { .. } => drag(world, pointer, at),
            PointerAction::Release(PointerButton::Primary) => release(world, pointer, at),
            PointerAction::Cancel => _ = world.resource_mut::<Pointers>().take(pointer),
            _ => continue,
        }
        if pointer.is_mouse() {
            world.resource_mut::<Pointers>().mouse = Some(at);
        }
    }
    if touched || exits.read(world.resource()).count() > 0 {
        world.resource_mut::<Pointers>().forget_mouse();
    }
    let hovered = world
        .resource::<Pointers>()
        .mouse
        .and_then(|at| control_at(world, at));
    world.resource_mut::<Pointers>().hovered = hovered;
}

fn press(world: &mut World, pointer: PointerId, at: Vec2) {
    world.resource_mut::<InputFocusVisible>().0 = false;
    world.resource_mut::<Pointers>().take(pointer);
    let scale = world.resource::<Layout>().scale;
    stray_presses::note(world, Source::Pointer(at, scale));
    let control = control_at(world, at);
    let details = control.and_then(|entity| world.get::<Control>(entity));
    let on_bowl = details.and_then(Control::bowl).is_some();
    let on_board = (on_bowl || details.is_none()) && !world.resource::<Menus>().is_open();
    if on_board && world.resource::<MoveInFlight>().0 {
        stray_presses::hurry(world);
    } else if let Some(control) = control.filter(|&it| stray_presses::is_meant_for(world, it)) {
        if on_bowl && world.resource::<Table>().record().touch_move {
            return activate(world, control, 0.5);
        }
        world.resource_mut::<Pointers>().presses.push(Press {
            pointer,
            control,
            on_bowl,
            inside: true,
        });
        drag(world, pointer, at);
    }
}

fn drag(world: &mut World, pointer: PointerId, at: Vec2) {
    let under = control_at(world, at);
    let mut pointers = world.resource_mut::<Pointers>();
    let Some(press) = pointers
        .presses
        .iter_mut()
        .find(|press| press.pointer == pointer)
    else {
        return;
    };
    press.inside = under == Some(press.control);
    let control = press.control;
    if slides(world, control)
        && let Some(place) = place_in(world, control, at)
    {
        activate(world, control, (place.x + 0.5).clamp(0.0, 1.0));
    }
}

fn release(world: &mut World, pointer: PointerId, at: Vec2) {
    if let Some(press) = world.resource_mut::<Pointers>().take(pointer)
        && control_at(world, at) == Some(press.control)
        && !slides(world, press.control)
    {
        activate(world, press.control, 0.5);
    }
}

fn slides(world: &World, entity: Entity) -> bool {
    world.get::<Control>(entity).is_some_and(Control::slides)
}

/// The topmost control at a place in logical pixels.
fn control_at(world: &World, at: Vec2) -> Option<Entity> {
    let covers = |&entity: &Entity| {
        place_in(world, entity, at).is_some_and(|place| place.abs().max_element() <= 0.5)
    };
    world.resource::<Controls>().0.iter().copied().rfind(covers)
}

/// From −0.5 to 0.5 across the node.
fn place_in(world: &World, entity: Entity, at: Vec2) -> Option<Vec2> {
    let layout = world.resource::<Layout>();
    let pixel = at * layout.pixels_per_point / layout.scale;
    world
        .get::<ComputedNode>(entity)?
        .normalize_point(*world.get::<UiGlobalTransform>(entity)?, pixel)
}
