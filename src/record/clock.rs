//! A player's clock.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

const SECOND: u32 = 1000;
const MINUTE: u32 = 60 * SECOND;
/// A short clock warns with a third of its time left, if that is less.
const WARNING: u32 = 30 * SECOND;

/// The minutes for a whole game, and the seconds added after each turn. No minutes is no clock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct TimeControl {
    pub minutes: u8,
    pub increment: u8,
}

impl TimeControl {
    pub const MINUTES: [u8; 12] = [0, 1, 2, 3, 5, 7, 10, 15, 20, 30, 45, 60];
    pub const INCREMENTS: [u8; 9] = [0, 1, 2, 3, 5, 10, 15, 20, 30];

    pub const fn new(minutes: u8, increment: u8) -> Self {
        Self { minutes, increment }
    }

    pub fn clock(self) -> Option<Clock> {
        (self.minutes > 0).then_some(Clock {
            time_control: self,
            millis: u32::from(self.minutes) * MINUTE,
        })
    }
}

/// A clock counts whole milliseconds, as its tag does, so that a saved clock reads back equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    pub time_control: TimeControl,
    millis: u32,
}

impl Clock {
    pub fn run(&mut self, millis: u32) {
        self.millis = self.millis.saturating_sub(millis);
    }

    pub fn end_turn(&mut self) {
        let increment = u32::from(self.time_control.increment) * SECOND;
        self.millis = self.millis.saturating_add(increment);
    }

    /// The seconds left, rounded up so that they are zero only when the time is out.
    pub fn seconds(self) -> u32 {
        self.millis.div_ceil(SECOND)
    }

    pub fn is_out(self) -> bool {
        self.millis == 0
    }

    pub fn is_low(self) -> bool {
        self.millis <= WARNING.min(u32::from(self.time_control.minutes) * MINUTE / 3)
    }

    /// The time left, such as `4:07`.
    pub fn face(self) -> String {
        format!("{}:{:02}", self.seconds() / 60, self.seconds() % 60)
    }
}

/// `287.412 of 5+3`: the seconds left, the minutes and the increment.
impl fmt::Display for Clock {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let TimeControl { minutes, increment } = self.time_control;
        let left = f64::from(self.millis) / f64::from(SECOND);
        write!(f, "{left} of {minutes}+{increment}")
    }
}

impl FromStr for Clock {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let parse = || {
            let (left, time_control) = text.split_once(" of ")?;
            let (minutes, increment) = time_control.split_once('+')?;
            let time_control = TimeControl::new(minutes.parse().ok()?, increment.parse().ok()?);
            Some(Self {
                millis: (left.parse::<f64>().ok()? * f64::from(SECOND)).round() as u32,
                ..time_control.clock()?
            })
        };
        parse().ok_or(())
    }
}
