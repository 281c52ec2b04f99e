//! Entering a player's name, on a real keyboard or the one on screen.

use bevy::prelude::*;

use super::new_game::set_up;
use super::{Menu, Menus, back, turner};
use crate::art::Icon;
use crate::game::settings::Settings;
use crate::game::table::NAME_CHARS;
use crate::game::ui::{BODY, Element, HEADING, TARGET, Ui, row};
use crate::game::words::Phrase;
use crate::rules::Side;

/// The page's lowest bit is the side, and the next is whether accented letters are shown.
pub const NAME: Menu = Menu {
    typed: Some(typed),
    ..Menu::new("name", view)
};

const ACCENTS: usize = 2;
const LETTERS: [&str; 2] = ["abcdefghijklmnopqrstuvwxyz-", "áàâäãåçéèêëíîïñóôöøßúùûüœ'."];
const BACKSPACE: char = '\u{8}';

fn side_of(page: usize) -> Side {
    Side::BOTH[page % 2]
}

fn typed(world: &mut World, text: &str) {
    let side = side_of(world.resource::<Menus>().top().map_or(0, |menu| menu.page));
    let mut name = world.resource::<Settings>().setup.names[side].clone();
    for letter in text.chars() {
        match letter {
            BACKSPACE => _ = name.pop(),
            ' ' if name.is_empty() => {}
            _ if name.chars().count() < NAME_CHARS => name.push(letter),
            _ => {}
        }
    }
    set_up(world, move |setup| setup.names[side].clone_from(&name));
}

fn view(ui: &Ui, page: usize) -> Element {
    let name = &ui.settings.setup.names[side_of(page)];
    let width = ui.card_room().x;
    let starts_word = name.is_empty() || name.ends_with([' ', '-']);
    let keys = LETTERS[page / ACCENTS % 2].chars().map(|letter| {
        let capital = letter
            .to_uppercase()
            .next()
            .filter(|_| starts_word && letter != 'ß');
        let text = capital.unwrap_or(letter).to_string();
        let key = ui.button(Phrase::verbatim(&text), move |world| typed(world, &text));
        key.id(format!("key-{letter}"))
            .sized(Vec2::splat(TARGET), BODY + 4.0)
    });

    let others = [
        ui.button("key-accents", turner(page ^ ACCENTS))
            .icon(Icon::Language)
            .selected(page & ACCENTS != 0)
            .round(),
        ui.button("key-space", |world| typed(world, " "))
            .wide(2.0 * TARGET + 6.0),
        ui.button("key-delete", |world| typed(world, &BACKSPACE.to_string()))
            .icon(Icon::Backspace)
            .round(),
        ui.button("done", back).main(true).wide(2.0 * TARGET + 6.0),
    ];
    let shown = ui.text(
        Phrase::verbatim(format!("{name}|")),
        HEADING,
        ui.color(|p| p.on_panel),
        vec2(width - 16.0, TARGET),
    );
    let entry = row()
        .size(vec2(width, TARGET + 4.0))
        .fill(ui.color(|p| p.raised), 14.0)
        .child(shown);
    let keyboard = row()
        .wrap()
        .gap(6.0)
        .width(width)
        .children(keys.chain(others));
    ui.card(Phrase::of("seat", side_of(page)), Vec::new())
        .children([entry, keyboard])
}
