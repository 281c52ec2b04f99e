//! Outside the opening hours, a dark and still screen stands in for the attract screen.

use bevy::prelude::*;

use super::attract::{self, ATTRACT};
use super::{Clock, Kiosk};
use crate::game::core::table::Table;
use crate::game::core::{FrameSystems, Mode};
use crate::game::hud::{Screen, set_screen};
use crate::game::ui::{Menus, row};
use crate::record::Record;
use crate::rules::{Game, Side};

pub const CLOSED: Mode = Mode {
    announced: false,
    audible: false,
    ..Mode::named("closed")
};

pub(super) fn plugin(app: &mut App) {
    set_screen(app, CLOSED, Screen::Backdrop(|_| row().key("closed")));
    app.add_systems(
        Update,
        keep_hours
            .after(FrameSystems::Act)
            .before(FrameSystems::Reply),
    );
}

/// A visit is never cut short.
fn keep_hours(
    mut commands: Commands,
    mut table: ResMut<Table>,
    kiosk: Res<Kiosk>,
    clock: Res<Clock>,
    menus: Res<Menus>,
) {
    match (table.mode(), kiosk.config.is_open_at(clock.now)) {
        _ if menus.is_open() => {}
        (ATTRACT, false) => {
            let game = Game::new(table.game().rules(), Side::South);
            table.start_game(CLOSED, Record::new(game));
        }
        (CLOSED, true) => commands.queue(attract::next_game),
        _ => {}
    }
}
