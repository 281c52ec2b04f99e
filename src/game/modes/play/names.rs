//! Entering a player's name, on a real keyboard or the one on screen.
//!
//! Bevy's `EditableText` takes keys only while it has the focus, which the keys on screen need for
//! themselves, and it is silent to screen readers and raises no keyboard on a touch screen.

use bevy::prelude::*;

use super::new_game::set_up;
use crate::art::Icon;
use crate::game::core::localization::Phrase;
use crate::game::core::settings::Settings;
use crate::game::core::table::NAME_CHARS;
use crate::game::input::Typed;
use crate::game::ui::{BODY, Back, Element, HEADING, Menu, Menus, TARGET, TurnPage, Ui, row};
use crate::rules::Side;

/// The page's lowest bit is the side, and the next is whether accented letters are shown.
pub const NAME: Menu = Menu::new("name", view).taking_text();

const ACCENTS: usize = 2;
const LETTERS: [&str; 2] = ["abcdefghijklmnopqrstuvwxyz-", "áàâäãåçéèêëíîïñóôöøßúùûüœ'."];

pub(super) fn plugin(app: &mut App) {
    app.add_observer(edit_name);
}

fn side_of(page: usize) -> Side {
    Side::BOTH[page % 2]
}

fn edit_name(typed: On<Typed>, menus: Res<Menus>, settings: Res<Settings>, mut commands: Commands) {
    let Some(menu) = menus.top().filter(|_| menus.shows(NAME)) else {
        return;
    };
    let side = side_of(menu.page);
    let mut name = settings.setup.names[side].clone();
    match &*typed {
        Typed::Backspace => _ = name.pop(),
        Typed::Text(text) => name.push_str(text),
    }
    let name: String = name.trim_start().chars().take(NAME_CHARS).collect();
    commands.trigger(set_up(move |setup| setup.names[side].clone_from(&name)));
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
        let key = ui.button(Phrase::verbatim(&text), Typed::Text(text));
        key.id(format!("key-{letter}"))
            .sized(Vec2::splat(TARGET), BODY + 4.0)
    });

    let others = [
        ui.button("key-accents", TurnPage(page ^ ACCENTS))
            .icon(Icon::Language)
            .selected(page & ACCENTS != 0)
            .round(),
        ui.button("key-space", Typed::Text(" ".into()))
            .wide(2.0 * TARGET + 6.0),
        ui.button("key-delete", Typed::Backspace)
            .icon(Icon::Backspace)
            .round(),
        ui.button("done", Back).main(true).wide(2.0 * TARGET + 6.0),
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
