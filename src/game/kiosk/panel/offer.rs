//! The panel's pages for what is on offer: games, levels, languages and themes.

use clap::ValueEnum;

use super::Configure;
use crate::ai::Level;
use crate::art::Icon;
use crate::game::core::localization::{Language, Phrase};
use crate::game::core::table::title_of;
use crate::game::kiosk::Kiosk;
use crate::game::kiosk::config::name_of;
use crate::game::menus::theme_cards;
use crate::game::ui::{BODY, COLUMN, Element, Menu, Ui};
use crate::rules::Variant;

pub const GAMES: Menu = Menu::page("operator-games", games);
pub const LANGUAGES: Menu = Menu::page("operator-languages", languages);
pub const THEMES: Menu = Menu::page("operator-themes", themes);

/// `items` with `item` put in or taken out. The last one stays.
fn toggled<T: Copy + PartialEq>(items: &[T], item: T) -> Vec<T> {
    match items {
        _ if !items.contains(&item) => [items, &[item]].concat(),
        [_] => items.into(),
        _ => items.iter().copied().filter(|&it| it != item).collect(),
    }
}

/// A button for each of a kind, lit if it is among `chosen`.
fn toggles<T: ValueEnum + Copy + PartialEq>(
    ui: &Ui,
    key: &'static str,
    chosen: &[T],
    name: impl Fn(T) -> Phrase,
) -> Element {
    ui.cells(
        200.0,
        T::value_variants().iter().map(|&item| {
            let change = Configure::list(key, toggled(chosen, item).iter().map(name_of));
            let is_on = chosen.contains(&item);
            ui.button(name(item), change)
                .id(format!("{key}-{}", name_of(&item)))
                .icon(if is_on { Icon::Check } else { Icon::Plus })
                .selected(is_on)
        }),
    )
}

/// Turns the list round, to put another first.
fn first_of<T: ValueEnum + Copy + PartialEq>(
    ui: &Ui,
    key: &'static str,
    chosen: &[T],
    name: impl Fn(T) -> Phrase,
) -> Element {
    ui.cycler("offered-first", chosen, chosen[0], name, |first| {
        let mut items = chosen.to_vec();
        items.rotate_left(chosen.iter().position(|&it| it == first).unwrap_or(0));
        Configure::list(key, items.iter().map(name_of))
    })
}

fn games(ui: &Ui, _: usize) -> Element {
    let config = &ui.get::<Kiosk>().config;
    let name = |game: Variant| Phrase::of("game", game);
    let numbered = |level: Level| {
        Phrase::new("level-numbered")
            .number("level", level.number())
            .with("name", title_of(level))
    };
    let levels = (0..).zip(["easy", "medium", "hard"]).map(|(index, label)| {
        ui.cycler(
            label,
            &Level::ALL,
            config.levels[index],
            numbered,
            |level| {
                let mut levels = config.levels;
                levels[index] = level;
                Configure::list("levels", levels.map(Level::number))
            },
        )
    });
    let first = first_of(ui, "games", &config.games, name);
    ui.page("operator-games")
        .centred()
        .width(COLUMN * 1.25)
        .children([
            toggles(ui, "games", &config.games, name),
            ui.fields([first].into_iter().chain(levels)),
        ])
        .build()
}

fn languages(ui: &Ui, _: usize) -> Element {
    let chosen = &ui.get::<Kiosk>().config.languages;
    let name = |language: Language| Phrase::verbatim(language.own_name());
    ui.page("operator-languages")
        .centred()
        .width(COLUMN * 1.25)
        .children([
            toggles(ui, "languages", chosen, name),
            first_of(ui, "languages", chosen, name),
        ])
        .build()
}

fn themes(ui: &Ui, _: usize) -> Element {
    let chosen = &ui.get::<Kiosk>().config.themes;
    let toggle = |theme| {
        Configure::list(
            "themes",
            toggled(chosen, theme).into_iter().map(|it| it.get().id),
        )
    };
    let parts = [
        theme_cards(ui, |theme| chosen.contains(&theme), toggle),
        ui.text("themes-take-turns", BODY),
    ];
    ui.page("operator-themes")
        .centred()
        .width(COLUMN * 1.25)
        .children(parts)
        .build()
}
