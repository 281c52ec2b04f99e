//! A kiosk left to the monkey for days, across midnight, a clock change and a full disk.

use std::ops::Range;
use std::time::Duration;

use bevy::prelude::*;
use jiff::civil::{DateTime, date};
use jiff::tz::TimeZone;

use super::monkey::Monkey;
use super::{DataFolder, Robot};
use crate::game::core::table::Table;
use crate::game::kiosk::{ATTRACT, CLOSED, Clock, Kiosk, Ledger};
use crate::storage::{Folder, Saves};

/// An evening exhibit, so that there are visitors at every midnight.
const CONFIG: &str = "open = ['16:00', '0:30']\nclosed = 'monday'\naddress = 'example.org'";
/// Central Europe, where the clocks go back in the first night.
const ZONE: &str = "CET-1CEST,M3.5.0,M10.5.0/3";
const START: DateTime = date(2026, 10, 24).at(23, 30, 0, 0);
/// The part of the run in which the disk is full.
const FULL: Range<f64> = 0.1..0.3;

pub struct Season {
    pub robot: Robot,
    length: Duration,
    was_visited: bool,
    pub seen: Seen,
}

#[derive(Debug, Default)]
pub struct Seen {
    pub visits: u32,
    pub visits_on_a_full_disk: u32,
    pub visits_out_of_hours: u32,
    pub midnights: u32,
    pub clock_changes: u32,
}

impl Season {
    pub fn new(flags: &str, length: Duration) -> Self {
        let folder = DataFolder::default();
        std::fs::write(folder.path().join("kiosk.toml"), CONFIG)
            .expect("the folder can be written");
        let mut robot = Robot::repeatable(flags, folder);
        assert!(
            robot.world().contains_resource::<Kiosk>(),
            "the flags need --kiosk"
        );
        let start = TimeZone::posix(ZONE).and_then(|zone| START.to_zoned(zone));
        robot.set_clock(&start.expect("the zone is well formed"));
        Self {
            robot,
            length,
            was_visited: false,
            seen: Seen::default(),
        }
    }

    /// How much of the run has passed, from 0 to 1.
    pub fn progress(&self) -> f64 {
        let elapsed = self.robot.get::<Time<Real>>().elapsed();
        elapsed.div_duration_f64(self.length)
    }

    /// Runs one frame, and counts what happened in it.
    pub fn drive(&mut self, monkey: &mut Monkey) {
        let (before, is_full) = (
            self.robot.get::<Clock>().now,
            FULL.contains(&self.progress()),
        );
        self.robot.folder.set_full(is_full);
        monkey.drive(&mut self.robot);
        let now = self.robot.get::<Clock>().now;
        self.seen.midnights += u32::from(now.date() != before.date());
        self.seen.clock_changes += u32::from(now < before);
        let is_visited = ![ATTRACT, CLOSED].contains(&self.robot.get::<Table>().mode());
        if !std::mem::replace(&mut self.was_visited, is_visited) && is_visited {
            let is_open = self.robot.get::<Kiosk>().config.is_open_at(now);
            self.seen.visits += 1;
            self.seen.visits_on_a_full_disk += u32::from(is_full);
            self.seen.visits_out_of_hours += u32::from(!is_open);
        }
    }

    /// Panics unless the ledger on disk has every visit.
    pub fn audit(&self) {
        self.robot.get::<Kiosk>().worker.flush();
        let mut saves = Saves::new(Box::new(Folder::new(self.robot.folder.path())));
        let days = saves.load::<Ledger>().days.0;
        let stored: u32 = days.values().map(|day| day.visits).sum();
        assert_eq!(stored, self.seen.visits, "visits in the ledger");
    }
}
