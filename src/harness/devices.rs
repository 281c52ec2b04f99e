//! Writes the events that the windowing system would.

use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput, NativeKey};
use bevy::input::mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowEvent, WindowResized};

use crate::game::core::layout::Layout;
use crate::game::ui::scrolling::hidden_by;
use crate::game::ui::{Control, Controls};

pub fn window(world: &mut World) -> Entity {
    world
        .query_filtered::<Entity, With<PrimaryWindow>>()
        .single(world)
        .expect("there is one window")
}

pub fn finger(world: &mut World, id: u64, phase: TouchPhase, position: Vec2) {
    let window = window(world);
    let touch = TouchInput {
        phase,
        position,
        window,
        force: None,
        id,
    };
    // Bevy makes a pointer from the window event, and ends the pointer from the touch message.
    world.write_message(WindowEvent::from(touch));
    world.write_message(touch);
}

pub fn mouse_to(world: &mut World, position: Vec2) {
    let window = window(world);
    world.write_message(WindowEvent::from(CursorMoved {
        window,
        position,
        delta: None,
    }));
}

pub fn mouse_button(world: &mut World, state: ButtonState) {
    let window = window(world);
    world.write_message(WindowEvent::from(MouseButtonInput {
        button: MouseButton::Left,
        state,
        window,
    }));
}

/// Presses and releases a key, which types `letter` if it has one.
pub fn key(world: &mut World, key_code: KeyCode, letter: Option<&str>) {
    for state in [ButtonState::Pressed, ButtonState::Released] {
        key_state(world, key_code, letter, state);
    }
}

pub fn key_state(world: &mut World, key_code: KeyCode, letter: Option<&str>, state: ButtonState) {
    let window = window(world);
    let logical_key = letter.map_or(Key::Unidentified(NativeKey::Unidentified), |letter| {
        Key::Character(letter.into())
    });
    world.write_message(KeyboardInput {
        key_code,
        logical_key,
        state,
        text: letter.map(Into::into),
        repeat: false,
        window,
    });
}

pub fn resize(world: &mut World, size: Vec2) {
    let window = window(world);
    if let Some(mut settings) = world.get_mut::<Window>(window) {
        settings.resolution.set(size.x, size.y);
    }
    world.write_message(WindowResized {
        window,
        width: size.x,
        height: size.y,
    });
}

/// A finger comes down and lifts within one frame.
pub fn tap(world: &mut World, at: Vec2) {
    for phase in [TouchPhase::Started, TouchPhase::Ended] {
        finger(world, 0, phase, at);
    }
}

/// Turns the wheel at a place, to scroll down by this many of the window's pixels.
pub fn wheel(world: &mut World, at: Vec2, pixels: f32) {
    mouse_to(world, at);
    let window = window(world);
    world.write_message(WindowEvent::from(MouseWheel {
        unit: MouseScrollUnit::Pixel,
        x: 0.0,
        y: -pixels,
        window,
        phase: TouchPhase::Moved,
    }));
}

/// Turns the wheel until the control with this id would be in view. Says whether it had to.
pub fn scroll_to(world: &mut World, id: &str) -> bool {
    let mut controls = world.resource::<Controls>().0.iter().copied();
    let control =
        controls.find(|&entity| world.get::<Control>(entity).is_some_and(|it| it.id == id));
    let Some((scroller, points)) = control.and_then(|control| hidden_by(world, control)) else {
        return false;
    };
    let pixels = points * world.resource::<Layout>().pixels_per_point;
    wheel(
        world,
        super::inspect::area(world, scroller).center(),
        pixels,
    );
    true
}
