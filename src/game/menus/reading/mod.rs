//! The pages to read: the rules, and about the game.

mod rules;

pub use rules::{RULES, RULES_AS_SET_UP};

use crate::art::Icon;
use crate::game::ui::{BODY, COLUMN, Element, Menu, Ui, row};

pub const ABOUT: Menu = Menu::page("about", about);

fn about(ui: &Ui, _: usize) -> Element {
    let point = |(icon, words): (Icon, &'static str)| {
        let sign = ui.icon(icon, 28.0, ui.color(|p| p.accent));
        ui.card().child(
            row()
                .gap(14.0)
                .children([sign, ui.text(words, BODY).share(1.0)]),
        )
    };
    let history = [
        (Icon::Info, "about-name"),
        (Icon::Language, "about-family"),
        (Icon::Calendar, "about-kalah"),
        (Icon::Rules, "about-credits"),
    ];
    let making = [
        (Icon::Plus, "about-make-carton"),
        (Icon::Target, "about-make-stores"),
        (Icon::Play, "about-make-stones"),
    ];
    let page = ui
        .page("about")
        .width(COLUMN)
        .for_reading()
        .children(history.map(point));
    page.child(ui.section("about-make").children(making.map(point)))
        .build()
}
