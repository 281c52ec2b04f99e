//! Keys and gamepad buttons.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::math::CompassOctant::{self, East, North, South, West};
use bevy::prelude::*;

use super::gamepads::Gamepads;
use super::keystrokes::Keystrokes;
use super::scanning::{self, Scanning, Switch};
use super::stray_presses::{Presses, Source};
use super::{Holding, Intent, MoveInFlight, Typed, as_drawn, focus, holding, pick, stray_presses};
use crate::game::core::Allowed;
use crate::game::core::settings::{Settings, set};
use crate::game::core::table::Table;
use crate::game::ui::{Back, Menus};
use crate::rules::{Bowl, Pit, Side};

/// How far a stick must lean to count as a step.
const LEAN: f32 = 0.6;

#[derive(Clone, Copy)]
enum Order {
    /// The mover's pit in this place as drawn, from the left or the top.
    Pit(usize),
    Go(CompassOctant),
    Tab {
        backwards: bool,
    },
    Scan {
        backwards: bool,
    },
    Press,
    /// Lays out the stones of the bowl in focus, or stops.
    Count,
    Back,
    Intend(Intent),
    Fullscreen,
    Mute,
}

pub(super) fn read_buttons(
    mut commands: Commands,
    mut keystrokes: Keystrokes,
    mut leaning: Local<Option<CompassOctant>>,
    menus: Res<Menus>,
    scanning: Option<Res<Scanning>>,
    mut gamepads: Gamepads,
) {
    let mut orders = Vec::new();
    for stroke in keystrokes.read() {
        let (key, chord) = (&stroke.key, stroke.control || stroke.alt);
        if menus.top().is_some_and(|menu| menu.takes_text)
            && !(stroke.control
                && matches!(&key.logical_key, Key::Character(c) if "vV".contains(c.as_str())))
            && let Some(typed) = typed_by(key)
        {
            commands.trigger(typed);
        } else {
            // Other chords belong to the system or the browser.
            let is_undo_key =
                matches!(&key.logical_key, Key::Character(c) if "zZyY".contains(c.as_str()));
            let order = (scanning.as_ref())
                .and_then(|scanning| order_of_few_keys(key, scanning))
                .or_else(|| order_of_key(key, stroke.shift))
                .filter(|_| !chord || is_undo_key);
            orders.extend(
                order.filter(|order| {
                    !key.repeat || matches!(order, Order::Go(_) | Order::Tab { .. })
                }),
            );
        }
    }
    let gamepads = gamepads.heard();
    let pressed = gamepads.iter().flat_map(|pad| pad.get_just_pressed());
    orders.extend(pressed.filter_map(|&button| order_of_button(button)));
    let lean = gamepads
        .iter()
        .find_map(|gamepad| direction_of(gamepad.left_stick()));
    if std::mem::replace(&mut *leaning, lean) != lean {
        orders.extend(lean.map(Order::Go));
    }
    for order in orders {
        commands.queue(move |world: &mut World| obey(world, order));
    }
}

fn typed_by(key: &KeyboardInput) -> Option<Typed> {
    if key.key_code == KeyCode::Backspace {
        return Some(Typed::Backspace);
    }
    let text = key
        .text
        .as_ref()
        .filter(|text| !text.contains(char::is_control))?;
    Some(Typed::Text(text.to_string()))
}

/// For switches, and keypads that have no arrows.
fn order_of_few_keys(key: &KeyboardInput, scanning: &Scanning) -> Option<Order> {
    const NEXT: Order = Order::Scan { backwards: false };
    let sign = match &key.logical_key {
        Key::Character(sign) => sign.as_str(),
        _ => "",
    };
    match (
        scanning.switches.zip(Switch::of(key.key_code)),
        key.key_code,
        sign,
    ) {
        (Some(([next, _], switch)), ..) if switch == next => Some(NEXT),
        (Some(([_, press], switch)), ..) if switch == press => Some(Order::Press),
        (_, _, "+" | "*") => Some(NEXT),
        (_, _, "#") => Some(Order::Press),
        (_, KeyCode::NumpadSubtract, _) => Some(Order::Scan { backwards: true }),
        (_, KeyCode::Numpad0 | KeyCode::Digit0, _) => Some(Order::Back),
        _ => None,
    }
}

fn order_of_key(key: &KeyboardInput, shift: bool) -> Option<Order> {
    use KeyCode::*;
    const DIGITS: [KeyCode; 2 * Pit::MOST] = [
        Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9, Numpad1, Numpad2,
        Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9,
    ];
    // Without Num Lock the number pad has arrows.
    let code = match key.logical_key {
        Key::ArrowLeft => ArrowLeft,
        Key::ArrowRight => ArrowRight,
        Key::ArrowUp => ArrowUp,
        Key::ArrowDown => ArrowDown,
        _ => key.key_code,
    };
    if let Some(index) = DIGITS.iter().position(|&digit| digit == code) {
        return Some(Order::Pit(index % Pit::MOST));
    }
    // Letters go by what is printed on the key, which differs between countries.
    if let Key::Character(letter) = &key.logical_key {
        return Some(match letter.to_lowercase().as_str() {
            "z" if shift => Order::Intend(Intent::Redo),
            "z" | "u" => Order::Intend(Intent::Undo),
            "y" | "r" => Order::Intend(Intent::Redo),
            "h" => Order::Intend(Intent::Hint),
            "a" => Order::Intend(Intent::ReadRow(Side::South)),
            "b" => Order::Intend(Intent::ReadRow(Side::North)),
            "s" => Order::Intend(Intent::ReadScore),
            "c" => Order::Count,
            "f" => Order::Fullscreen,
            "m" => Order::Mute,
            _ => return None,
        });
    }
    Some(match code {
        ArrowLeft => Order::Go(West),
        ArrowRight => Order::Go(East),
        ArrowUp => Order::Go(North),
        ArrowDown => Order::Go(South),
        Tab => Order::Tab { backwards: shift },
        Enter | NumpadEnter | Space => Order::Press,
        Escape => Order::Back,
        F11 => Order::Fullscreen,
        _ => return None,
    })
}

fn order_of_button(button: GamepadButton) -> Option<Order> {
    Some(match button {
        GamepadButton::DPadLeft => Order::Go(West),
        GamepadButton::DPadRight => Order::Go(East),
        GamepadButton::DPadUp => Order::Go(North),
        GamepadButton::DPadDown => Order::Go(South),
        GamepadButton::Select => Order::Tab { backwards: false },
        GamepadButton::South => Order::Press,
        GamepadButton::East | GamepadButton::Start => Order::Back,
        GamepadButton::West => Order::Count,
        GamepadButton::North => Order::Intend(Intent::Hint),
        GamepadButton::LeftTrigger => Order::Intend(Intent::Undo),
        GamepadButton::RightTrigger => Order::Intend(Intent::Redo),
        _ => return None,
    })
}

fn direction_of(stick: Vec2) -> Option<CompassOctant> {
    let towards = |direction: &CompassOctant| stick.dot(*Dir2::from(*direction)) > LEAN;
    [East, West, North, South].into_iter().find(towards)
}

fn obey(world: &mut World, order: Order) {
    let menu = world.resource::<Menus>().top();
    match order {
        Order::Pit(place) => stray_presses::note(world, Source::PitKey(place)),
        Order::Press => stray_presses::note(world, Source::Confirm),
        _ => world.resource_mut::<Presses>().end_gesture(),
    }
    match order {
        Order::Pit(_) if menu.is_some() => {}
        Order::Pit(_) if world.resource::<MoveInFlight>().0 => stray_presses::hurry(world),
        Order::Pit(place) => {
            let game = world.resource::<Table>().game();
            let width = game.width();
            if let Some(side) = game.turn()
                && width.has(Pit::at(place))
                && world.resource_mut::<Presses>().is_meant(None, true)
            {
                let pit = as_drawn(width, side, Pit::at(place));
                pick(world, Bowl::Pit(side, pit));
            }
        }
        Order::Go(direction) => focus::go(world, direction),
        Order::Tab { backwards } => focus::tab(world, backwards),
        Order::Scan { backwards } => scanning::step(world, backwards),
        Order::Press => focus::press_focused(world),
        Order::Count if menu.is_some() => {}
        Order::Count => holding::toggle(world),
        Order::Back if world.resource::<Holding>().follows_focus => holding::toggle(world),
        Order::Back => world.trigger(Back),
        Order::Intend(intent) => {
            if menu.is_none_or(|menu| menu.passes_intents) {
                world.write_message(intent);
            }
        }
        Order::Fullscreen if !world.resource::<Allowed>().settings => {}
        Order::Fullscreen => {
            let on = !world.resource::<Settings>().fullscreen;
            world.trigger(set(|s| &mut s.fullscreen)(on));
        }
        Order::Mute => {
            let on = !world.resource::<Settings>().muted;
            world.trigger(set(|s| &mut s.muted)(on));
        }
    }
}
