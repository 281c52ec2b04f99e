//! The settings.

use super::{ABOUT, Slot, entries_in, theme_cards};
use crate::art::{Icon, StoneSet, Subject};
use crate::game::core::localization::{Language, Localization, Phrase};
use crate::game::core::settings::{LOUDEST, Settings, Speed, set};
use crate::game::player::progress::Progress;
use crate::game::ui::images::Art;
use crate::game::ui::{COLUMN, Element, Menu, OpenMenu, Ui, flow, grid};

pub const SETTINGS: Menu = Menu::page("settings", view);

fn view(ui: &Ui, _: usize) -> Element {
    let settings = ui.settings;
    let switch =
        |label, field: fn(&mut Settings) -> &mut bool, is_on| ui.switch(label, is_on, set(field));
    let language = ui.cycler(
        "language",
        &Language::ALL,
        ui.get::<Localization>().language(),
        |language| Phrase::verbatim(language.own_name()),
        |language| set(|s| &mut s.language)(Some(language)),
    );
    let look = [
        language,
        switch("fullscreen", |s| &mut s.fullscreen, settings.fullscreen),
    ];
    let sound = [
        ui.meter(
            "effects",
            settings.effects,
            LOUDEST,
            set(|s| &mut s.effects),
        ),
        ui.meter("music", settings.music, LOUDEST, set(|s| &mut s.music)),
        switch("mute", |s| &mut s.muted, settings.muted),
    ];
    let name_of = |speed| Phrase::of("speed", speed);
    let play = [
        ui.cycler(
            "speed",
            &Speed::ALL,
            settings.speed,
            name_of,
            set(|s| &mut s.speed),
        ),
        switch("counts", |s| &mut s.counts, settings.counts),
        switch("previews", |s| &mut s.previews, settings.previews),
        switch("warnings", |s| &mut s.warnings, settings.warnings),
        switch("characters", |s| &mut s.characters, settings.characters),
        switch(
            "face-to-face",
            |s| &mut s.face_to_face,
            settings.face_to_face,
        ),
    ];
    let accessibility = [
        switch("large-text", |s| &mut s.large_text, settings.large_text),
        switch(
            "reduced-motion",
            |s| &mut s.reduced_motion,
            settings.reduced_motion,
        ),
        switch(
            "confirm-moves",
            |s| &mut s.confirm_moves,
            settings.confirm_moves,
        ),
    ];
    let themes = theme_cards(ui, |theme| theme == settings.theme, set(|s| &mut s.theme));
    let about = ui.button("about", OpenMenu(ABOUT)).icon(Icon::Info).pill();
    let sections = [
        ui.section("heading-look")
            .children([themes, ui.fields(look)]),
        ui.section("heading-sound").child(ui.fields(sound)),
        ui.section("heading-play").child(ui.fields(play)),
        ui.section("heading-accessibility")
            .child(ui.fields(accessibility)),
        ui.section("heading-stones").child(stone_cards(ui)),
        flow(entries_in(ui, Slot::Settings).chain([about])),
    ];
    ui.page("settings")
        .width(COLUMN * 1.25)
        .children(sections)
        .build()
}

fn stone_cards(ui: &Ui) -> Element {
    let cards = [None]
        .into_iter()
        .chain(StoneSet::ALL.map(Some))
        .map(|stones| {
            let name = stones.map_or("stones-own".into(), |stones| Phrase::of("stones", stones));
            let button = ui
                .button(name, set(|s| &mut s.stones)(stones))
                .selected(ui.settings.stones == stones);
            let button = match stones.filter(|&it| !ui.get::<Progress>().has_won(it)) {
                Some(stones) => button
                    .enabled(false)
                    .caption(Phrase::new(format!("chapter-{}", stones as usize + 1))),
                None => button,
            };
            button
                .art(Art::Painted(Subject::Stones(
                    ui.settings.theme.index(),
                    stones,
                )))
                .poster(60.0, None)
        });
    grid(ui.columns(150.0).min(4)).children(cards)
}
