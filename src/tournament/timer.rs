//! The round timer. It stores when it was started, so it runs on while the program does not.

use std::time::Duration;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::Tournament;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub(super) struct Timer {
    /// The round's length is fixed at the first start, so that a late arrival does not change it.
    minutes: Option<u16>,
    /// The time that had run at the last pause.
    spent_millis: u32,
    running_since: Option<Timestamp>,
}

impl Timer {
    fn spent(self, now: Timestamp) -> Duration {
        let running = self.running_since.map(|since| now.duration_since(since));
        // The system's clock may have been put back.
        let running = running.and_then(|it| Duration::try_from(it).ok());
        Duration::from_millis(self.spent_millis.into()) + running.unwrap_or_default()
    }
}

impl Tournament {
    /// The round's length. Unless it has been set, it is the estimate with its share of any spare time,
    /// up to half as much again.
    pub fn round_minutes(&self) -> u16 {
        self.timer.minutes.unwrap_or_else(|| {
            let format = self.format();
            let needed = self.minutes_for_round(format, self.round.max(1)).max(1);
            let share = needed * usize::from(self.minutes) / self.estimate(format).minutes.max(1);
            u16::try_from(share.clamp(needed, needed * 3 / 2)).unwrap_or(u16::MAX)
        })
    }

    /// Sets the length of this round only.
    pub fn set_round_minutes(&mut self, minutes: u16) {
        self.settle();
        self.timer.minutes = Some(minutes);
    }

    /// Starts the timer, or lets it run on. Each new round stops it and winds it up.
    pub fn start_timer(&mut self, now: Timestamp) {
        self.mark_under_way();
        self.timer.minutes = Some(self.round_minutes());
        self.timer.running_since.get_or_insert(now);
    }

    pub fn pause_timer(&mut self, now: Timestamp) {
        self.timer.spent_millis = self
            .timer
            .spent(now)
            .as_millis()
            .try_into()
            .unwrap_or(u32::MAX);
        self.timer.running_since = None;
    }

    pub fn reset_timer(&mut self) {
        (self.timer.spent_millis, self.timer.running_since) = (0, None);
    }

    pub fn is_timer_running(&self) -> bool {
        self.timer.running_since.is_some()
    }

    /// The time left stops at zero, and running out decides no game.
    pub fn time_left(&self, now: Timestamp) -> Duration {
        Duration::from_mins(self.round_minutes().into()).saturating_sub(self.timer.spent(now))
    }
}
