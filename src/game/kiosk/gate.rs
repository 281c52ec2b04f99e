//! The operator's way in: a long press in the top left corner or on a key, and a PIN.

use std::time::Duration;

use bevy::picking::pointer::{PointerAction, PointerId, PointerInput};
use bevy::prelude::*;

use super::ledger::{Ledger, PIN_DIGITS, lock_after};
use super::panel::PANEL;
use super::{Kiosk, is_for_staff, is_unattended};
use crate::art::Icon;
use crate::game::core::FrameSystems;
use crate::game::core::inbox::Inbox;
use crate::game::core::localization::{Language, Phrase};
use crate::game::core::settings::Settings;
use crate::game::core::table::Table;
use crate::game::input::Typed;
use crate::game::platform::Awake;
use crate::game::ui::{Element, HEADING, Menu, Menus, Ui, Voice, row};

pub const PIN_PAD: Menu = Menu::page("pin", pin_pad).taking_text();

const LONG_PRESS: Duration = Duration::from_secs(3);
/// The corner's side, in logical pixels.
const CORNER: f32 = 80.0;
pub const STAFF_KEYS: [KeyCode; 2] = [KeyCode::Escape, KeyCode::NumpadDivide];

pub(super) fn plugin(app: &mut App) {
    // Starting the program again must not end a lock.
    let (inbox, post) = Inbox::new();
    app.world()
        .resource::<Kiosk>()
        .worker
        .run(move |saves| post(Verdict::Earlier(saves.load::<Ledger>().wrong_tries)));
    app.insert_resource(Gate {
        checking: Some(inbox),
        ..default()
    })
    .add_observer(press_key)
    .add_observer(type_key)
    .add_systems(
        Update,
        (watch_long_press, apply_verdict, switch_language)
            .chain()
            .in_set(FrameSystems::Act),
    );
}

#[derive(Resource, Default)]
pub struct Gate {
    typed: String,
    checking: Option<Inbox<Verdict>>,
    error: Option<&'static str>,
    /// The ledger has this count too, unless the disk is full.
    wrong_tries: u32,
    locked_until: Duration,
}

enum Verdict {
    Right,
    /// The PIN was wrong, for this many tries in a row.
    Wrong(u32),
    /// The ledger had this many wrong tries when the program started.
    Earlier(u32),
    NoPin,
}

impl Gate {
    fn lock_left(&self, time: &Time<Real>) -> Duration {
        self.locked_until.saturating_sub(time.elapsed())
    }

    fn accepts(&self, key: &PadKey, time: &Time<Real>) -> bool {
        let ready = self.lock_left(time).is_zero() && self.checking.is_none();
        match key {
            PadKey::Digit(_) => ready && self.typed.len() < *PIN_DIGITS.end(),
            PadKey::Delete => true,
            PadKey::Done => ready && PIN_DIGITS.contains(&self.typed.len()),
        }
    }

    fn lock(&mut self, wrong_tries: u32, time: &Time<Real>) {
        self.wrong_tries = wrong_tries;
        self.locked_until = time.elapsed() + lock_after(wrong_tries);
    }
}

fn watch_long_press(
    mut inputs: MessageReader<PointerInput>,
    mut holding: Local<Option<(PointerId, Duration)>>,
    mut key_down: Local<Option<Duration>>,
    keys: Res<ButtonInput<KeyCode>>,
    mut gate: ResMut<Gate>,
    mut menus: ResMut<Menus>,
    mut awake: ResMut<Awake>,
    time: Res<Time<Real>>,
) {
    for input in inputs.read() {
        let in_corner = input.location.position.max_element() < CORNER;
        let is_holder = holding.is_some_and(|(pointer, _)| pointer == input.pointer_id);
        match input.action {
            PointerAction::Press(_) if in_corner => {
                *holding = Some((input.pointer_id, time.elapsed()))
            }
            PointerAction::Move { .. } if in_corner => {}
            _ if is_holder => *holding = None,
            _ => {}
        }
    }
    *key_down = (keys.any_just_pressed(STAFF_KEYS).then(|| time.elapsed()))
        .or(*key_down)
        .filter(|_| keys.any_pressed(STAFF_KEYS));
    let Some(since) = holding.map(|(_, since)| since).or(*key_down) else {
        return;
    };
    awake.tick();
    if time.elapsed() >= since + LONG_PRESS {
        (*holding, *key_down) = (None, None);
        (gate.typed, gate.error) = (String::new(), None);
        menus.close_all();
        menus.open(PIN_PAD);
    }
}

/// Staff read the exhibit's first language. A visit that goes on afterwards gets its own back.
fn switch_language(
    mut before: Local<Option<Option<Language>>>,
    mut settings: ResMut<Settings>,
    kiosk: Res<Kiosk>,
    menus: Res<Menus>,
    table: Res<Table>,
) {
    if is_for_staff(&menus) {
        if before.is_none() {
            *before = Some(settings.language);
            settings.language = kiosk.config.languages.first().copied();
        }
    } else if let Some(language) = before.take()
        && !is_unattended(&table)
    {
        settings.language = language;
    }
}

#[derive(Event, Clone)]
enum PadKey {
    Digit(char),
    Delete,
    Done,
}

fn type_key(typed: On<Typed>, menus: Res<Menus>, mut commands: Commands) {
    match &*typed {
        _ if !menus.shows(PIN_PAD) => {}
        Typed::Backspace => commands.trigger(PadKey::Delete),
        Typed::Text(text) | Typed::Whole(text) => text
            .chars()
            .filter(char::is_ascii_digit)
            .for_each(|digit| commands.trigger(PadKey::Digit(digit))),
    }
}

fn press_key(key: On<PadKey>, mut gate: ResMut<Gate>, kiosk: Res<Kiosk>, time: Res<Time<Real>>) {
    match *key {
        _ if !gate.accepts(&key, &time) => {}
        PadKey::Digit(digit) => gate.typed.push(digit),
        PadKey::Delete => _ = gate.typed.pop(),
        PadKey::Done => submit(&mut gate, &kiosk),
    }
}

fn submit(gate: &mut Gate, kiosk: &Kiosk) {
    let (inbox, post) = Inbox::new();
    let pin = std::mem::take(&mut gate.typed);
    gate.checking = Some(inbox);
    let wrong_tries = gate.wrong_tries.saturating_add(1);
    kiosk.worker.run(move |saves| {
        let ledger = saves.load::<Ledger>();
        if !ledger.has_pin() {
            return post(Verdict::NoPin);
        }
        let is_right = ledger.accepts(&pin);
        let wrong_tries = if is_right { 0 } else { wrong_tries };
        if wrong_tries != ledger.wrong_tries {
            let now = jiff::Timestamp::now();
            saves.update(move |ledger: &mut Ledger| ledger.note_try(wrong_tries, now));
        }
        post(if is_right {
            Verdict::Right
        } else {
            Verdict::Wrong(wrong_tries)
        });
    });
}

fn apply_verdict(time: Res<Time<Real>>, mut gate: ResMut<Gate>, mut menus: ResMut<Menus>) {
    let Some(verdict) = gate.checking.as_ref().and_then(Inbox::take) else {
        return;
    };
    gate.checking = None;
    match verdict {
        Verdict::Right => {
            *gate = Gate::default();
            if menus.shows(PIN_PAD) {
                menus.close_top();
                menus.open(PANEL);
            }
        }
        Verdict::NoPin => gate.error = Some("pin-unset"),
        Verdict::Wrong(tries) => {
            gate.error = Some("pin-wrong");
            gate.lock(tries, &time);
        }
        Verdict::Earlier(tries) => gate.lock(tries, &time),
    }
}

fn pin_pad(ui: &Ui, _: usize) -> Element {
    let gate = ui.get::<Gate>();
    let locked = gate.lock_left(ui.get());
    let digit = |digit| {
        let button = ui.button(Phrase::verbatim(digit), PadKey::Digit(digit));
        button.enabled(gate.accepts(&PadKey::Digit(digit), ui.get()))
    };
    let others = [
        ui.button("key-delete", PadKey::Delete)
            .icon(Icon::Backspace),
        ui.button("done", PadKey::Done)
            .icon(Icon::Check)
            .main(true)
            .enabled(gate.accepts(&PadKey::Done, ui.get())),
    ];
    let state = match gate.error {
        _ if !locked.is_zero() => Phrase::new("pin-locked").count(locked.as_secs() + 1),
        Some(error) if gate.typed.is_empty() => error.into(),
        _ => Phrase::verbatim("•".repeat(gate.typed.len())),
    };
    // The seconds of a lock are not counted down aloud.
    let voice = if locked.is_zero() {
        Voice::Plain
    } else {
        Voice::Says(ui.say("spoken-locked"))
    };
    let state = row()
        .voice(voice)
        .min_height(60.0)
        .child(ui.text(state, HEADING).centred());
    let page = ui.page("pin-title").width(480.0).centred();
    page.children([state, ui.number_pad(digit, others)]).build()
}
