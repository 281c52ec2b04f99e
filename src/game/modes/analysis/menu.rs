//! The analysis board's menu, and copying its position.

use bevy::prelude::*;

use super::Analysis;
use super::navigation::Leave;
use super::playing_on::OfferGame;
use super::setting_up::Edit;
use crate::art::Icon;
use crate::game::input::CopyPressed;
use crate::game::menus::{SETTINGS, ShowHome};
use crate::game::platform::{CopyGame, IS_WEB};
use crate::game::ui::{Element, Menu, OpenMenu, Ui};
use crate::record::Record;
use crate::rules::Game;

pub const MENU: Menu = Menu::dialog("analysis-menu", view);

pub fn copy(_: On<CopyPressed>, analysis: Res<Analysis>, mut commands: Commands) {
    if let Some(position) = position_alone(analysis.tree.game()) {
        commands.trigger(CopyGame(position));
    }
}

/// A record of the position with no moves. `None` if the game is over, since no record can begin there.
fn position_alone(game: &Game) -> Option<Record> {
    let alone = Game::from_position(game.rules(), *game.position()).ok();
    alone.filter(|alone| !alone.is_over()).map(Record::new)
}

fn view(ui: &Ui, _: usize) -> Element {
    let analysis = ui.get::<Analysis>();
    let game = analysis.tree.game();
    let (label, icon) = if IS_WEB {
        ("analysis-copy-link", Icon::Link)
    } else {
        ("analysis-copy", Icon::Copy)
    };
    let buttons = [
        Some(ui.button("analysis-set-up", Edit::Begin).icon(Icon::Pencil)),
        (!game.is_over()).then(|| ui.button("analysis-play-on", OfferGame).icon(Icon::Play)),
        position_alone(game).map(|position| ui.button(label, CopyGame(position)).icon(icon)),
        Some(
            ui.button("settings", OpenMenu(SETTINGS))
                .icon(Icon::Settings),
        ),
        (!analysis.origin.is_empty()).then(|| ui.button("analysis-leave", Leave).icon(Icon::Exit)),
        Some(ui.button("main-menu", ShowHome).icon(Icon::Home)),
    ];
    let buttons = buttons.into_iter().flatten();
    ui.titled_dialog("analysis", Vec::new())
        .child(ui.choices(buttons))
}
