//! The control that keys, gamepads and screen readers act on.

use bevy::input_focus::directional_navigation::DirectionalNavigationPlugin;
use bevy::input_focus::{FocusCause, InputFocus, InputFocusVisible};
use bevy::math::CompassOctant;
use bevy::prelude::*;
use bevy::ui::auto_directional_navigation::AutoDirectionalNavigator;

use super::pointer::Pointers;
use super::{MoveInFlight, activate, stray_presses};
use crate::game::core::FrameSystems;
use crate::game::ui::{Control, Controls, Menus};

/// How many pixels a control may be out of line through rounding.
const ROUNDING: f32 = 3.0;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(DirectionalNavigationPlugin)
        .add_systems(Update, keep_focus_useful.after(FrameSystems::Present));
}

/// Shows the focus ring, and says whether it was showing already.
pub(super) fn reveal(world: &mut World) -> bool {
    world.resource_mut::<Pointers>().forget_mouse();
    std::mem::replace(&mut world.resource_mut::<InputFocusVisible>().0, true)
}

pub fn move_to(world: &mut World, entity: Entity) {
    if world.resource::<Controls>().0.contains(&entity) {
        reveal(world);
        world
            .resource_mut::<InputFocus>()
            .set(entity, FocusCause::Navigated);
    }
}

pub fn go(world: &mut World, direction: CompassOctant) {
    if !reveal(world) {
        return;
    }
    if let Some(bowl) = bowl_straight_ahead(world, direction) {
        return move_to(world, bowl);
    }
    let navigate = |In(direction), mut navigator: AutoDirectionalNavigator| {
        // At the edge of the screen the focus stays where it is.
        navigator.navigate(direction).ok();
    };
    world.run_system_cached_with(navigate, direction).ok();
}

/// Pits touch at their corners, so by distance alone the focus may stray into the other row.
fn bowl_straight_ahead(world: &World, direction: CompassOctant) -> Option<Entity> {
    let place = |entity| {
        world.get::<Control>(entity)?.bowl()?;
        Some(world.get::<UiGlobalTransform>(entity)?.translation * vec2(1.0, -1.0))
    };
    let (from, ahead) = (
        place(world.resource::<InputFocus>().get()?)?,
        *Dir2::from(direction),
    );
    let bowls = world.resource::<Controls>().0.iter();
    bowls
        .filter_map(|&entity| Some((entity, place(entity)? - from)))
        .filter(|(_, step)| step.dot(ahead) > ROUNDING && step.perp_dot(ahead).abs() < ROUNDING)
        .min_by(|one, other| one.1.length().total_cmp(&other.1.length()))
        .map(|(entity, _)| entity)
}

pub fn tab(world: &mut World, backwards: bool) {
    if !reveal(world) {
        return;
    }
    let (controls, focused) = (
        &world.resource::<Controls>().0,
        world.resource::<InputFocus>().get(),
    );
    if let Some(index) = controls.iter().position(|&entity| Some(entity) == focused) {
        let step = if backwards { controls.len() - 1 } else { 1 };
        move_to(world, controls[(index + step) % controls.len()]);
    }
}

pub fn press(world: &mut World, entity: Entity) {
    let slides = world.get::<Control>(entity).is_some_and(Control::slides);
    if world.resource::<Controls>().0.contains(&entity) && !slides {
        activate(world, entity, 0.5);
    }
}

/// A menu's main button can be pressed unseen, but a pit is first shown to be in focus.
pub fn press_focused(world: &mut World) {
    let Some(entity) = world.resource::<InputFocus>().get() else {
        return;
    };
    let on_bowl = world
        .get::<Control>(entity)
        .is_some_and(|control| control.bowl().is_some());
    let hurries = on_bowl || !world.resource::<InputFocusVisible>().0;
    if hurries && !world.resource::<Menus>().is_open() && world.resource::<MoveInFlight>().0 {
        stray_presses::hurry(world);
    } else if stray_presses::is_meant_for(world, entity) && (reveal(world) || !on_bowl) {
        press(world, entity);
    }
}

/// Focus goes to the screen's main control when its own is gone, and follows the turn across the
/// board.
fn keep_focus_useful(
    controls: Res<Controls>,
    details: Query<&Control>,
    visible: Res<InputFocusVisible>,
    mut focus: ResMut<InputFocus>,
    mut last_main: Local<Option<Entity>>,
) {
    let control = |entity: Entity| details.get(entity).ok();
    let side_of = |entity: Option<Entity>| Some(control(entity?)?.bowl()?.side());
    let main = controls
        .0
        .iter()
        .copied()
        .rfind(|&entity| control(entity).is_some_and(|control| control.main));
    let current = focus.get().filter(|entity| controls.0.contains(entity));
    let turn_passed = std::mem::replace(&mut *last_main, main) != main
        && side_of(current).is_some()
        && main.is_some()
        && side_of(current) != side_of(main);
    let wanted = if current.is_none() || turn_passed || !visible.0 {
        main.or(current).or(controls.0.first().copied())
    } else {
        current
    };
    match wanted {
        _ if wanted == focus.get() => {}
        Some(entity) => focus.set(entity, FocusCause::Navigated),
        None => focus.clear(),
    }
}
