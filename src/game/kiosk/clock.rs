//! The local date and time, for opening hours and the counts.

use std::time::Duration;

use bevy::prelude::*;
use bevy::time::common_conditions::on_real_timer;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use jiff::{Timestamp, Zoned};

/// How often the machine is asked for its time zone. In a page jiff does not cache the answer, and
/// builds an `Intl.DateTimeFormat` for each question.
const ZONE_CHECK: Duration = Duration::from_secs(300);

pub(super) fn plugin(app: &mut App) {
    let now = Zoned::now();
    app.insert_resource(Clock {
        now: now.datetime(),
        launched: None,
        zone: now.time_zone().clone(),
    })
    .add_systems(
        PreUpdate,
        (read_zone.run_if(on_real_timer(ZONE_CHECK)), tick).chain(),
    );
}

#[derive(Resource)]
pub struct Clock {
    pub now: DateTime,
    /// If set, the clock runs from then on the game's own time, and not the machine's.
    pub launched: Option<Zoned>,
    zone: TimeZone,
}

fn read_zone(mut clock: ResMut<Clock>) {
    clock.zone = TimeZone::system();
}

fn tick(time: Res<Time<Real>>, mut clock: ResMut<Clock>) {
    clock.now = match &clock.launched {
        Some(launched) => (launched + time.elapsed()).datetime(),
        None => clock.zone.to_datetime(Timestamp::now()),
    };
}
