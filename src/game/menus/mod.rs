//! The title screen, and the cards that belong to no mode.

mod keyboard;
mod reading;
mod routes;
mod settings;
mod sharing;
mod terms;
mod title;

use bevy::prelude::*;
pub use keyboard::{keyboard, name_after};
pub use reading::{ABOUT, RULES, RULES_AS_SET_UP, typical_move};
pub use routes::{add_bookmark, open_bookmark, present_bookmark};
pub use settings::SETTINGS;
pub use sharing::{export_button, link_tools, open_tools};
pub use terms::{name_of_match, name_of_time_control, time_control_fields};
pub use title::{BackToList, ReturnTo, ShowTitle, Slot, TITLE, add_to_title, buttons_in};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((title::plugin, sharing::plugin, routes::plugin));
}
