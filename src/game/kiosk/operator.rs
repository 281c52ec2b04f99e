//! The operator's way in: a long press in the top left corner, a PIN, and a panel.

use std::time::Duration;

use bevy::picking::pointer::{PointerAction, PointerId, PointerInput};
use bevy::prelude::*;
use clap::ValueEnum;
use jiff::civil::Date;

use super::config::{self, Config, Stance};
use super::ledger::{Ledger, PIN_DIGITS};
use super::{Kiosk, end_visit};
use crate::art::Icon;
use crate::game::FrameSystems;
use crate::game::inbox::Inbox;
use crate::game::menus::{Menu, Menus};
use crate::game::settings::LOUDEST;
use crate::game::ui::{BODY, Element, HEADING, SMALL, Ui, column, row};
use crate::game::words::Phrase;

pub const PIN_PAD: Menu = Menu::new("pin", pin_pad);
/// Page 0 has the settings, and later pages the counts.
pub const PANEL: Menu = Menu::new("operator", panel);

const LONG_PRESS: Duration = Duration::from_secs(3);
/// The corner's side, in logical pixels.
const CORNER: f32 = 80.0;
const FREE_TRIES: u32 = 3;
const FIRST_LOCK: Duration = Duration::from_secs(30);
const LONGEST_LOCK: Duration = Duration::from_secs(15 * 60);
const DAYS_A_PAGE: usize = 16;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Gate>().add_systems(
        Update,
        (watch_corner, hear_verdict).in_set(FrameSystems::Act),
    );
}

#[derive(Resource, Default)]
struct Gate {
    typed: String,
    checking: Option<Inbox<Verdict>>,
    complaint: Option<&'static str>,
    failures: u32,
    locked_until: Duration,
    /// Games begun each day, newest first.
    games: Vec<(Date, u32)>,
}

enum Verdict {
    Right(Ledger),
    Wrong,
    NoPin,
}

impl Gate {
    fn lock_left(&self, time: &Time<Real>) -> Duration {
        self.locked_until.saturating_sub(time.elapsed())
    }
}

fn watch_corner(
    mut inputs: MessageReader<PointerInput>,
    mut holding: Local<Option<(PointerId, Duration)>>,
    mut gate: ResMut<Gate>,
    mut menus: ResMut<Menus>,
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
    if holding
        .take_if(|(_, since)| time.elapsed() >= *since + LONG_PRESS)
        .is_some()
    {
        (gate.typed, gate.complaint) = (String::new(), None);
        menus.close_all();
        menus.open(PIN_PAD);
    }
}

fn submit(world: &mut World) {
    let (inbox, post) = Inbox::new();
    let mut gate = world.resource_mut::<Gate>();
    let pin = std::mem::take(&mut gate.typed);
    gate.checking = Some(inbox);
    world.resource::<Kiosk>().worker.run(move |saves| {
        post(match saves.load::<Ledger>() {
            ledger if ledger.accepts(&pin) => Verdict::Right(ledger),
            ledger if ledger.has_pin() => Verdict::Wrong,
            _ => Verdict::NoPin,
        });
    });
}

fn hear_verdict(time: Res<Time<Real>>, mut gate: ResMut<Gate>, mut menus: ResMut<Menus>) {
    let Some(verdict) = gate.checking.as_ref().and_then(Inbox::take) else {
        return;
    };
    gate.checking = None;
    match verdict {
        Verdict::Right(ledger) => {
            *gate = Gate {
                games: ledger.games.into_iter().rev().collect(),
                ..default()
            };
            if menus.top().is_some_and(|menu| menu.id == PIN_PAD.id) {
                menus.close_top();
                menus.open(PANEL);
            }
        }
        Verdict::NoPin => gate.complaint = Some("pin-unset"),
        Verdict::Wrong => {
            gate.complaint = Some("pin-wrong");
            gate.failures = gate.failures.saturating_add(1);
            if let Some(doublings) = gate.failures.checked_sub(FREE_TRIES) {
                gate.locked_until =
                    time.elapsed() + (FIRST_LOCK * 2_u32.pow(doublings.min(8))).min(LONGEST_LOCK);
            }
        }
    }
}

fn pin_pad(ui: &Ui, _: usize) -> Element {
    let gate = ui.get::<Gate>();
    let locked = gate.lock_left(ui.get());
    let ready = locked.is_zero() && gate.checking.is_none();
    let key = vec2(if ui.layout.upright { 96.0 } else { 88.0 }, 58.0);
    let digits = "1234567890".chars().map(|digit| {
        let press = move |world: &mut World| world.resource_mut::<Gate>().typed.push(digit);
        let button = ui
            .button(Phrase::verbatim(digit), press)
            .id(format!("digit-{digit}"));
        button
            .enabled(ready && gate.typed.len() < *PIN_DIGITS.end())
            .sized(key, HEADING)
    });
    let others = [
        ui.button("key-delete", |world| {
            _ = world.resource_mut::<Gate>().typed.pop()
        })
        .icon(Icon::Backspace),
        ui.button("done", submit)
            .icon(Icon::Check)
            .main(true)
            .enabled(ready && PIN_DIGITS.contains(&gate.typed.len())),
    ];
    let state = match gate.complaint {
        _ if !locked.is_zero() => Phrase::new("pin-locked").count(locked.as_secs() + 1),
        Some(complaint) if gate.typed.is_empty() => complaint.into(),
        _ => Phrase::verbatim("•".repeat(gate.typed.len())),
    };
    let room = vec2(ui.card_room().x, 60.0);
    let state = row()
        .size(room)
        .child(ui.text(state, HEADING, ui.color(|p| p.on_panel), room));
    ui.card("pin-title", Vec::new()).children([
        state,
        ui.cells(digits.chain(others.map(|button| button.tile(key)))),
    ])
}

fn configure(
    world: &mut World,
    key: &'static str,
    value: toml_edit::Value,
    edit: impl FnOnce(&mut Config),
) {
    let mut kiosk = world.resource_mut::<Kiosk>();
    edit(&mut kiosk.config);
    let folder = kiosk.folder.clone();
    kiosk.worker.run(move |_| {
        if let Err(error) = config::store(&folder, key, value) {
            warn!("`{key}` holds for this run only, because kiosk.toml cannot be changed: {error}");
        }
    });
}

fn panel(ui: &Ui, page: usize) -> Element {
    let days = &ui.get::<Gate>().games;
    let pager = ui.pager(page, 1 + days.len().div_ceil(DAYS_A_PAGE).max(1));
    let Some(page) = page.checked_sub(1) else {
        return ui.card("operator", pager).child(ui.cells(settings(ui)));
    };
    let lines = days
        .iter()
        .skip(page * DAYS_A_PAGE)
        .take(DAYS_A_PAGE)
        .map(|(day, games)| {
            let parts = [
                ui.line(day.to_string(), SMALL, ui.color(|p| p.muted)),
                ui.line(games.to_string(), BODY, ui.color(|p| p.on_panel)),
            ];
            row()
                .spread()
                .pad(24.0, 0.0)
                .size(vec2(ui.cell_width(), 24.0))
                .children(parts)
        });
    ui.card("games-by-day", pager).child(
        column()
            .height(ui.card_room().y.min(520.0))
            .child(ui.cells(lines)),
    )
}

fn settings(ui: &Ui) -> [Element; 5] {
    let config = &ui.get::<Kiosk>().config;
    let volumes: Vec<_> = (0..=LOUDEST).collect();
    let seconds = |seconds: u32| Phrase::new("seconds").count(seconds);
    [
        ui.cycler(
            "loudest",
            &volumes,
            config.volume,
            |volume| Phrase::verbatim(volume.to_string()),
            |world, volume| {
                configure(world, "volume", i64::from(volume).into(), |config| {
                    config.volume = volume
                });
            },
        ),
        ui.cycler(
            "idle-time",
            &[30, 60, 90, 120, 180, 300],
            config.idle,
            seconds,
            |world, idle| {
                configure(world, "idle", i64::from(idle).into(), |config| {
                    config.idle = idle
                });
            },
        ),
        ui.cycler(
            "layout",
            Stance::value_variants(),
            config.layout,
            |stance| Phrase::of("layout", stance),
            |world, stance| {
                let name = stance
                    .to_possible_value()
                    .map(|value| value.get_name().to_owned());
                configure(world, "layout", name.unwrap_or_default().into(), |config| {
                    config.layout = stance
                });
            },
        ),
        ui.button("quit", |world| _ = world.write_message(AppExit::Success))
            .icon(Icon::Exit)
            .wide(ui.cell_width()),
        ui.button("back-to-exhibit", end_visit)
            .icon(Icon::Lock)
            .main(true)
            .wide(ui.cell_width()),
    ]
}
