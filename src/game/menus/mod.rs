//! The title screen, and the cards that belong to no mode.

mod keyboard;
mod reading;
mod settings;
mod sharing;
mod terms;
mod title;
mod whereabouts;

use bevy::prelude::*;
pub use keyboard::{keyboard, name_after};
pub use reading::{ABOUT, RULES, RULES_AS_SET_UP, typical_move};
pub use settings::SETTINGS;
pub use sharing::{export_button, link_tools, open_tools};
pub use terms::{allowance_fields, name_of_allowance, name_of_match};
pub use title::{BackToList, Detour, ShowTitle, Slot, TITLE, add_to_title, buttons_in};
pub use whereabouts::{add_bookmark, open_bookmark, present_bookmark};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((title::plugin, sharing::plugin, whereabouts::plugin));
}
