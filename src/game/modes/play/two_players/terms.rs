//! Choosing the clocks.

use bevy::prelude::*;

use crate::art::Icon;
use crate::game::core::localization::Phrase;
use crate::game::core::table::Player;
use crate::game::menus::{name_of_time_control, time_control_fields};
use crate::game::modes::play::more::agree;
use crate::game::modes::play::new_game::as_set_up;
use crate::game::ui::{BODY, Element, Menu, OpenMenu, Ui};
use crate::record::TimeControl;
use crate::rules::{BySide, Side};
use crate::setup::Terms;

const CLOCKS: Menu = Menu::new("clocks", view);
const PRESETS: [TimeControl; 4] = [
    TimeControl::new(0, 0),
    TimeControl::new(3, 2),
    TimeControl::new(5, 5),
    TimeControl::new(15, 10),
];

/// The clocks and the pie rule, for the card of further choices.
pub fn cells(ui: &Ui) -> [Element; 2] {
    let terms = ui.settings.setup.terms();
    let BySide { south, north } = terms.clocks;
    let times = [south].into_iter().chain((south != north).then_some(north));
    let label = Phrase::new("spoken-value")
        .with("setting", Phrase::new("clocks"))
        .with("value", ui.list(times.map(name_of_time_control)));
    let clocks = ui.button(label, OpenMenu(CLOCKS)).id("clocks");
    [
        clocks
            .icon(Icon::History)
            .sized(vec2(ui.cell_width(), 50.0), BODY),
        ui.switch("pie-rule", terms.pie, |pie| {
            agree(ui, Terms { pie, ..terms })
        }),
    ]
}

fn view(ui: &Ui, _: usize) -> Element {
    let (terms, record) = (ui.settings.setup.terms(), as_set_up(ui));
    let across = if ui.layout.upright { 2.0 } else { 4.0 };
    let presets = PRESETS.map(|preset| {
        let clocks = BySide::from_fn(|_| preset);
        let button = ui.button(
            name_of_time_control(preset),
            agree(ui, Terms { clocks, ..terms }),
        );
        let button = button.id(format!("preset-{}", preset.minutes));
        (button.selected(terms.clocks == clocks)).wide((ui.card_room().x + 8.0) / across - 8.0)
    });
    let fields = Side::BOTH.into_iter().flat_map(|side| {
        let labels = ["minutes", "increment"]
            .map(|what| Phrase::of(what, side).with("name", Player::new(&record, side).name()));
        time_control_fields(ui, labels, terms.clocks[side], move |time_control| {
            let mut terms = terms;
            terms.clocks[side] = time_control;
            agree(ui, terms)
        })
    });
    ui.card("clocks", Vec::new())
        .children([ui.cells(presets), ui.cells(fields)])
}
