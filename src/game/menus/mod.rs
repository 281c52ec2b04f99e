//! Home, and the pages that belong to no mode.

mod entries;
mod home;
mod keyboard;
mod player_page;
mod reading;
mod routes;
mod settings;
mod sharing;
mod terms;
mod tiles;

use bevy::prelude::*;
pub use entries::{Slot, add_entry, entries_in};
pub use home::{AT_HOME, BackToList, ReturnTo, ShowHome};
pub use keyboard::{keyboard, name_after};
pub use player_page::{add_player_tab, player_page};
pub use reading::{ABOUT, RULES, RULES_AS_SET_UP};
pub use routes::{add_bookmark, add_route, open_bookmark, present_bookmark};
pub use settings::SETTINGS;
pub use sharing::{export_button, link_tools, open_tools};
pub use terms::{name_of_game, name_of_match, name_of_time_control, time_control_fields};
pub use tiles::{avatar_choices, difficulty, opponent_card, person_tile, theme_cards};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<entries::Entries>()
        .init_resource::<player_page::Tabs>()
        .add_plugins((routes::plugin, home::plugin, sharing::plugin));
    for page in [SETTINGS, ABOUT, RULES_AS_SET_UP] {
        add_route(app, page);
    }
}
