//! The menu of the game in play.

use bevy::prelude::*;

use super::new_game::NEW_GAME;
use super::rematch::SetLevel;
use super::{PLAY, RESULT};
use crate::ai::Level;
use crate::art::Icon;
use crate::game::core::during;
use crate::game::core::localization::Phrase;
use crate::game::core::table::{Table, title_of};
use crate::game::input::CopyPressed;
use crate::game::menus::{RULES, SETTINGS, ShowTitle, export_button, link_tools};
use crate::game::platform::CopyGame;
use crate::game::ui::{Back, BackAtTable, Element, Menu, Menus, OpenMenu, Ui};
use crate::rules::Side;

const PAUSE: Menu = Menu::new("pause", view);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(GameMenus {
        in_play: PAUSE,
        at_end: PAUSE,
    })
    .add_observer(copy.run_if(during(PLAY)))
    .add_observer(open_menu.run_if(during(PLAY)));
}

/// What the menu button and Back open. A kiosk puts its own here.
#[derive(Resource)]
pub struct GameMenus {
    pub in_play: Menu,
    pub at_end: Menu,
}

fn open_menu(
    _: On<BackAtTable>,
    table: Res<Table>,
    offered: Res<GameMenus>,
    mut menus: ResMut<Menus>,
) {
    menus.open(if table.game().is_over() {
        offered.at_end
    } else {
        offered.in_play
    });
}

fn copy(_: On<CopyPressed>, table: Res<Table>, mut commands: Commands) {
    commands.trigger(CopyGame(table.record().clone().shared()));
}

fn view(ui: &Ui, _: usize) -> Element {
    let table = ui.get::<Table>();
    let first = match table.game().is_over() {
        true => ui
            .button("show-result", OpenMenu(RESULT))
            .icon(Icon::Trophy),
        false => ui.button("resume", Back).icon(Icon::Play),
    };
    let buttons = [
        first.main(true),
        ui.button("new-game", OpenMenu(NEW_GAME)).icon(Icon::Plus),
        ui.button("rules", OpenMenu(RULES)).icon(Icon::Rules),
        ui.button("settings", OpenMenu(SETTINGS))
            .icon(Icon::Settings),
        export_button(ui, table.record()),
        ui.button("main-menu", ShowTitle).icon(Icon::Home),
    ];
    let level = Side::BOTH
        .into_iter()
        .find_map(|side| table.player(side).level())
        .map(|level| {
            let name = |level: Level| {
                let perfect = |side| {
                    table.player(side).is_person() || level.is_perfect_as(table.game(), side)
                };
                let id = if Side::BOTH.into_iter().all(perfect) {
                    "level-perfect"
                } else {
                    "level-numbered"
                };
                Phrase::new(id)
                    .with("name", title_of(level))
                    .number("level", level.number())
            };
            ui.cycler("level", &Level::ALL, level, name, SetLevel)
        });
    let cells = buttons.map(|button| button.wide(ui.cell_width()));
    ui.card("paused", link_tools(ui, table.record()))
        .child(ui.cells(cells.into_iter().chain(level)))
}
