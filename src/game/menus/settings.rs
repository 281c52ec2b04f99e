//! The settings, on four tabs.

use bevy::prelude::*;

use super::ABOUT;
use crate::art::Icon;
use crate::game::core::localization::{Language, Localization, Phrase};
use crate::game::core::requests::Quit;
use crate::game::core::settings::{LOUDEST, Speed, ThemeChoice, set};
use crate::game::platform::IS_WEB;
use crate::game::ui::images::Art;
use crate::game::ui::{
    Back, Element, Menu, OpenMenu, SMALL, TARGET, TurnPage, Ui, Voice, column, row,
};

pub const SETTINGS: Menu = Menu::new("settings", view);

const TABS: [(&str, Icon, fn(&Ui) -> Vec<Element>); 4] = [
    ("tab-look", Icon::Sparkle, look),
    ("tab-sound", Icon::Sound, sound),
    ("tab-table", Icon::Target, table),
    ("tab-comfort", Icon::Person, comfort),
];

fn view(ui: &Ui, page: usize) -> Element {
    let tabs = TABS.iter().enumerate().map(|(index, &(label, icon, _))| {
        ui.button(label, TurnPage(index))
            .icon(icon)
            .selected(index == page)
    });
    let (title, _, cells) = TABS[page];
    let card = if ui.layout.upright {
        let size = vec2((ui.card_room().x - 18.0) / 4.0, 62.0);
        ui.card("settings", Vec::new())
            .child(row().gap(6.0).children(tabs.map(|tab| tab.tile(size))))
    } else {
        let width = (ui.card_room().x - TARGET) / 4.0 - 6.0;
        let back = ui.button("back", Back).icon(Icon::Back).round();
        let header = row()
            .gap(6.0)
            .voice(Voice::Says(ui.say("settings")))
            .child(back);
        ui.panel()
            .child(header.children(tabs.map(|tab| tab.wide(width))))
    };
    // Every tab is as tall as the tallest, so that the tabs stay under the finger.
    let height = if ui.layout.upright { 452.0 } else { 250.0 };
    card.child(
        column()
            .height(height)
            .child(ui.cells(cells(ui)).key(title)),
    )
}

fn look(ui: &Ui) -> Vec<Element> {
    let tile = vec2((ui.cell_width() - 8.0) / 2.0, 112.0);
    let mut cells = Vec::from_iter(ThemeChoice::all().map(|theme| {
        let name = Phrase::new(format!("theme-{}", theme.get().id));
        let choose = set(|s| &mut s.theme)(theme);
        let button = ui.button(name, choose).selected(ui.settings.theme == theme);
        button.picture_tile(Art::Thumbnail(theme), tile - vec2(12.0, 36.0), tile, SMALL)
    }));
    let language = ui.get::<Localization>().language();
    let own_name = |language: Language| Phrase::verbatim(language.own_name());
    cells.extend([
        ui.cycler(
            "speed",
            &Speed::ALL,
            ui.settings.speed,
            |speed| Phrase::of("speed", speed),
            set(|s| &mut s.speed),
        ),
        ui.cycler("language", &Language::ALL, language, own_name, |language| {
            set(|s| &mut s.language)(Some(language))
        }),
        ui.switch(
            "fullscreen",
            ui.settings.fullscreen,
            set(|s| &mut s.fullscreen),
        ),
    ]);
    cells
}

fn sound(ui: &Ui) -> Vec<Element> {
    vec![
        ui.meter(
            "effects",
            ui.settings.effects,
            LOUDEST,
            set(|s| &mut s.effects),
        ),
        ui.meter("music", ui.settings.music, LOUDEST, set(|s| &mut s.music)),
        ui.switch("mute", ui.settings.muted, set(|s| &mut s.muted)),
    ]
}

fn table(ui: &Ui) -> Vec<Element> {
    vec![
        ui.switch("counts", ui.settings.counts, set(|s| &mut s.counts)),
        ui.switch("previews", ui.settings.previews, set(|s| &mut s.previews)),
        ui.switch("warnings", ui.settings.warnings, set(|s| &mut s.warnings)),
        ui.switch(
            "face-to-face",
            ui.settings.face_to_face,
            set(|s| &mut s.face_to_face),
        ),
        ui.switch(
            "characters",
            ui.settings.characters,
            set(|s| &mut s.characters),
        ),
    ]
}

fn comfort(ui: &Ui) -> Vec<Element> {
    let mut cells = vec![
        ui.switch(
            "large-text",
            ui.settings.large_text,
            set(|s| &mut s.large_text),
        ),
        ui.switch(
            "reduced-motion",
            ui.settings.reduced_motion,
            set(|s| &mut s.reduced_motion),
        ),
        ui.switch(
            "confirm-moves",
            ui.settings.confirm_moves,
            set(|s| &mut s.confirm_moves),
        ),
        ui.button("about", OpenMenu(ABOUT))
            .icon(Icon::Info)
            .wide(ui.cell_width()),
    ];
    cells.extend((!IS_WEB).then(|| {
        let quit = ui.button("quit", Quit(0));
        quit.icon(Icon::Exit).wide(ui.cell_width())
    }));
    cells
}
