//! The operator's panel: settings, counts by day, and the way out.

use bevy::prelude::*;
use clap::ValueEnum;

use super::config::{self, Config, Stance};
use super::gate::Gate;
use super::{Kiosk, end_visit};
use crate::art::Icon;
use crate::game::menus::Menu;
use crate::game::settings::LOUDEST;
use crate::game::ui::{BODY, Element, SMALL, Ui, column, row};
use crate::game::words::Phrase;

/// Page 0 has the settings, and later pages the counts.
pub const PANEL: Menu = Menu::new("operator", panel);

const DAYS_A_PAGE: usize = 16;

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
        ui.button("quit", |world| {
            _ = world.write_message(AppExit::from_code(super::STAFF_QUIT))
        })
        .icon(Icon::Exit)
        .wide(ui.cell_width()),
        ui.button("back-to-exhibit", end_visit)
            .icon(Icon::Lock)
            .main(true)
            .wide(ui.cell_width()),
    ]
}
