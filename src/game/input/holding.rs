//! Holding a bowl to count its stones, which never plays it.

use bevy::input_focus::InputFocus;
use bevy::prelude::*;

use super::focus;
use super::pointer::Pointers;
use crate::game::platform::Awake;
use crate::game::ui::Control;
use crate::rules::Bowl;

#[derive(Resource, Default)]
pub struct Holding {
    /// The bowl whose stones are to be laid out.
    pub bowl: Option<Bowl>,
    /// The bowl last held, until something else is done. The hold may have been meant as a tap.
    pub let_go: Option<Bowl>,
    /// Keys and gamepads hold whichever bowl has the focus, until they are told to stop.
    pub(super) follows_focus: bool,
}

pub(super) fn toggle(world: &mut World) {
    focus::reveal(world);
    world.resource_mut::<Holding>().follows_focus ^= true;
}

pub(super) fn find_held_bowl(
    mut holding: ResMut<Holding>,
    mut pointers: ResMut<Pointers>,
    mut awake: ResMut<Awake>,
    focus: Res<InputFocus>,
    controls: Query<&Control>,
) {
    let bowl_of = |entity: Option<Entity>| controls.get(entity?).ok()?.bowl();
    let focused = bowl_of(focus.get()).filter(|_| holding.follows_focus);
    holding.follows_focus = focused.is_some();
    awake.request_redraw_if(pointers.promote_to_holds());
    holding.bowl = bowl_of(pointers.counted()).or(focused);
}
