//! Makes `Time<Real>` the time at which the frame begins, and reports when the window is hidden.

use bevy::platform::time::Instant;
use bevy::prelude::*;
use bevy::time::{TimeSystems, TimeUpdateStrategy};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(First, read_clock.before(TimeSystems));
}

/// The window or page went out of sight at this instant. A page may draw no frame until it is back.
#[derive(Event)]
pub struct WindowHidden(pub Instant);

/// Bevy's default is the instant at which the last frame was drawn, which after a sleep can be a
/// minute ago.
fn read_clock(mut strategy: ResMut<TimeUpdateStrategy>) {
    *strategy = TimeUpdateStrategy::ManualInstant(Instant::now());
}
