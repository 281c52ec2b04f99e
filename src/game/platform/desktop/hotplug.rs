//! Wakes the game when an input device is plugged in, so that a new gamepad is noticed. Looking at
//! a folder costs far less than drawing a frame.

use std::time::{Duration, SystemTime};

use bevy::prelude::*;

use crate::game::platform::wake;

const DEVICES: &str = "/dev/input";
const LOOK_GAP: Duration = Duration::from_millis(400);
/// udev announces a device a moment after its file appears, so one frame may come too early.
const WAKINGS: u8 = 4;

pub(super) fn plugin(_: &mut App) {
    std::thread::spawn(|| {
        let mut watch = Watch::default();
        loop {
            let changed_at = std::fs::metadata(DEVICES).and_then(|folder| folder.modified());
            if watch.needs_frame(changed_at.ok()) {
                wake();
            }
            std::thread::sleep(LOOK_GAP);
        }
    });
}

#[derive(Default)]
struct Watch {
    changed_at: Option<SystemTime>,
    wakings_left: u8,
}

impl Watch {
    fn needs_frame(&mut self, changed_at: Option<SystemTime>) -> bool {
        let is_same = std::mem::replace(&mut self.changed_at, changed_at) == changed_at;
        self.wakings_left = match is_same {
            true => self.wakings_left.saturating_sub(1),
            false => WAKINGS,
        };
        self.wakings_left > 0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_change_of_devices_costs_frames() {
        let mut watch = Watch::default();
        let mut frames = |changed_at| (0..20).filter(|_| watch.needs_frame(changed_at)).count();
        let [earlier, later] = [SystemTime::UNIX_EPOCH, SystemTime::now()].map(Some);
        assert_eq!(
            [None, earlier, earlier, later].map(&mut frames),
            [0, 4, 0, 4]
        );
    }
}
