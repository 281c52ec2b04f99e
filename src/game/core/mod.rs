//! What every layer stands on: the table, settings, saving, text, layout, jobs and the order of a
//! frame.

mod allowed;
mod frame;
pub mod inbox;
pub mod jobs;
pub mod layout;
pub mod localization;
mod mode;
pub mod requests;
pub mod rng;
pub mod saving;
pub mod settings;
pub mod table;

pub use allowed::Allowed;
use bevy::prelude::*;
pub use frame::FrameSystems;
pub use mode::{Mode, during};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Allowed>().add_plugins((
        frame::plugin,
        requests::plugin,
        settings::plugin,
        localization::plugin,
        layout::plugin,
        table::plugin,
        jobs::plugin,
    ));
}
