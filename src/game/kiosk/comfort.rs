//! What a visitor may change for the length of a visit: the volume, the text's size and the contrast.

use bevy::prelude::*;

use super::Kiosk;
use crate::game::core::saving::Edit;
use crate::game::core::settings::{Settings, ThemeChoice, set};
use crate::game::ui::{Element, Menu, Ui};

pub const COMFORT: Menu = Menu::dialog("comfort", view);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(set_contrast);
}

#[derive(Event, Clone)]
struct SetContrast(bool);

fn is_contrast(theme: &ThemeChoice) -> bool {
    theme.get().id == "contrast"
}

fn set_contrast(
    on: On<SetContrast>,
    mut before: Local<ThemeChoice>,
    mut settings: ResMut<Settings>,
) {
    if !on.0 {
        settings.theme = *before;
    } else if let Some(contrast) = ThemeChoice::all().find(is_contrast) {
        *before = std::mem::replace(&mut settings.theme, contrast);
    }
}

fn view(ui: &Ui, _: usize) -> Element {
    let (settings, limit) = (ui.settings, ui.get::<Kiosk>().config.volume);
    let volume = (limit > 0).then(|| {
        let level = if settings.muted { 0 } else { settings.effects };
        ui.meter("volume", level, limit, |level| {
            Edit::new(move |settings: &mut Settings| {
                (settings.effects, settings.music, settings.muted) = (level, level / 2, false);
            })
        })
    });
    let switches = [
        ui.switch(
            "large-text",
            settings.large_text,
            set(|s| &mut s.large_text),
        ),
        ui.switch("high-contrast", is_contrast(&settings.theme), SetContrast),
    ];
    ui.titled_dialog("comfort", Vec::new())
        .children(volume)
        .child(ui.choices(switches))
}
