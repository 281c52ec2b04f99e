//! Entering a name, on a real keyboard, on a phone's own, or on the one drawn here.
//!
//! Bevy's `EditableText` takes keys only while it has the focus, which the keys on screen need for
//! themselves, and it is silent to screen readers and raises no keyboard on a touch screen.

use bevy::prelude::*;

use crate::art::Icon;
use crate::game::core::localization::{Language, Localization, Phrase};
use crate::game::input::Typed;
use crate::game::platform::has_own_keyboard;
use crate::game::ui::{BODY, Back, Element, HEADING, TARGET, TurnPage, Ui, row};

/// What a change of alphabet adds to the keyboard's page number. The lowest bit belongs to the menu
/// that shows the keyboard.
const NEXT_ALPHABET: usize = 2;
const LATIN: &str = "abcdefghijklmnopqrstuvwxyz-";
const ACCENTED: &str = "áàâäãåçéèêëğıíîïñóôöøßşúùûüœ'.";
const TURKISH: &str = "abcçdefgğhıijklmnoöprsştuüvyzqwx-";
const CYRILLIC: &str = "абвгдеёжзийклмнопрстуфхцчшщъыьэюя-";

fn alphabets(language: Language) -> [&'static str; 3] {
    match language {
        Language::Tr => [TURKISH, ACCENTED, CYRILLIC],
        Language::Ru => [CYRILLIC, LATIN, ACCENTED],
        _ => [LATIN, ACCENTED, CYRILLIC],
    }
}

fn capital(letter: char, language: Language) -> char {
    match letter {
        'ß' => letter,
        // Turkish keeps the dot, since its I is the capital of ı.
        'i' if language == Language::Tr => 'İ',
        _ => letter.to_uppercase().next().unwrap_or(letter),
    }
}

pub fn name_after(typed: &Typed, name: &str, most_chars: usize) -> String {
    let mut name = name.to_owned();
    match typed {
        Typed::Backspace => _ = name.pop(),
        Typed::Text(text) => name.push_str(text),
        Typed::Whole(text) => name = text.replace(char::is_control, " "),
    }
    name.trim_start().chars().take(most_chars).collect()
}

pub fn keyboard(ui: &Ui, title: Phrase, name: &str, page: usize) -> Element {
    let width = ui.card_room().x;
    if has_own_keyboard() {
        // The page lays its text field over the control of this id, and fills it with the label.
        let field = ui
            .button(Phrase::verbatim(name), Typed::Whole(name.into()))
            .id("text-field");
        let field = field.shell(row().size(vec2(width, TARGET + 10.0)), 14.0);
        let done = ui.button("done", Back).main(true).wide(ui.cell_width());
        return ui.card(title, Vec::new()).children([field, done]);
    }
    let starts_word = name.is_empty() || name.ends_with([' ', '-']);
    let language = ui.get::<Localization>().language();
    let alphabets = alphabets(language);
    let alphabet = page / NEXT_ALPHABET % alphabets.len();
    let keys = alphabets[alphabet].chars().map(|letter| {
        let text = if starts_word {
            capital(letter, language)
        } else {
            letter
        }
        .to_string();
        let key = ui.button(Phrase::verbatim(&text), Typed::Text(text));
        key.id(format!("key-{letter}"))
            .sized(Vec2::splat(TARGET), BODY + 4.0)
    });

    let others = [
        ui.button("key-accents", TurnPage(page + NEXT_ALPHABET))
            .icon(Icon::Language)
            .selected(alphabet > 0)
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
    ui.card(title, Vec::new()).children([entry, keyboard])
}
