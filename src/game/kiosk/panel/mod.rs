//! The operator's panel: its first page, from which the others open.

mod chart;
mod offer;
mod report;
mod times;

use bevy::prelude::*;
use clap::ValueEnum;

use super::config::{ScreenLayout, name_of};
use super::{EndVisit, Kiosk, config, exhibit};
use crate::art::Icon;
use crate::game::core::localization::Phrase;
use crate::game::core::requests::Quit;
use crate::game::core::saving::Disk;
use crate::game::core::settings::{LOUDEST, Settings};
use crate::game::ui::{COLUMN, Element, Menu, OpenMenu, Ui, flow};
use crate::rules::Rules;

pub const PANEL: Menu = Menu::page("operator", panel);

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(report::plugin).add_observer(configure);
}

/// Gives a key of `kiosk.toml` this value, at once and in the file.
#[derive(Event, Clone)]
struct Configure(&'static str, toml::Value);

impl Configure {
    fn list<T: Into<toml::Value>>(key: &'static str, items: impl IntoIterator<Item = T>) -> Self {
        Self(key, Vec::from_iter(items).into())
    }
}

fn configure(
    change: On<Configure>,
    disk: Res<Disk>,
    mut kiosk: ResMut<Kiosk>,
    mut settings: ResMut<Settings>,
) {
    let Configure(key, value) = change.clone();
    let outcome = kiosk.config.set(key, &value);
    let game = kiosk.config.games[0];
    if kiosk.fresh.setup.game != game {
        kiosk.fresh.setup.set_rules(Rules::of(game));
    }
    if key == "volume" {
        let fresh = kiosk.visitor_settings();
        (settings.effects, settings.music) = (fresh.effects, fresh.music);
    }
    let (folder, toast) = (kiosk.folders.data.clone(), disk.toaster());
    kiosk.worker.run(move |_| {
        if let Err(error) = outcome.and_then(|()| config::store(&folder, key, value)) {
            toast(Phrase::new("operator-unsaved").with("reason", error));
        }
    });
}

fn panel(ui: &Ui, _: usize) -> Element {
    let pages = [
        ("operator-games", Icon::Play, offer::GAMES),
        ("operator-languages", Icon::Language, offer::LANGUAGES),
        ("operator-themes", Icon::Sparkle, offer::THEMES),
        ("operator-times", Icon::History, times::TIMES),
        ("operator-hours", Icon::Calendar, times::HOURS),
    ]
    .map(|(label, icon, menu)| ui.button(label, OpenMenu(menu)).icon(icon));
    let counts = ui.button("operator-counts", report::ShowReport);
    let pages = pages
        .into_iter()
        .chain([counts.icon(Icon::Chart)])
        .chain(exhibit::import_button(ui));
    let height = if ui.is_roomy() { 110.0 } else { 56.0 };
    let pages = ui.cells(
        240.0,
        pages.map(|button| button.entry(None, None).min_height(height)),
    );
    let ways_out = [
        ui.button("quit", Quit(ui.get::<Kiosk>().quit_status))
            .icon(Icon::Exit),
        ui.button("back-to-exhibit", EndVisit)
            .icon(Icon::Lock)
            .main(true),
    ];
    let page = ui
        .page("operator")
        .width(COLUMN * 1.25)
        .children([pages, ui.fields(settings(ui))]);
    page.foot(flow(ways_out)).build()
}

fn settings(ui: &Ui) -> [Element; 2] {
    let config = &ui.get::<Kiosk>().config;
    [
        ui.cycler(
            "loudest",
            &Vec::from_iter(0..=LOUDEST),
            config.volume,
            |volume| Phrase::verbatim(volume.to_string()),
            |volume| Configure("volume", volume.into()),
        ),
        ui.cycler(
            "layout",
            ScreenLayout::value_variants(),
            config.layout,
            |layout| Phrase::of("layout", layout),
            |layout| Configure("layout", name_of(&layout).into()),
        ),
    ]
}
