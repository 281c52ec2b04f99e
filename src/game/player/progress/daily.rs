//! The run of days on which the daily puzzle was solved.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Daily {
    last: Option<Date>,
    /// Of the run that ends on that day.
    days: u32,
    pub longest: u32,
}

impl Daily {
    pub fn is_solved(&self, today: Date) -> bool {
        self.last == Some(today)
    }

    /// A run holds until a whole day has been missed.
    pub fn run(&self, today: Date) -> u32 {
        self.days * u32::from(self.last >= today.yesterday().ok())
    }

    /// Someone who flies west, or mends a clock that was ahead, keeps their run.
    pub fn solve(&mut self, today: Date) {
        self.days = self
            .run(today)
            .saturating_add((self.last < Some(today)).into());
        (self.last, self.longest) = (Some(today), self.longest.max(self.days));
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    #[test]
    fn a_run_counts_each_day_once_and_ends_with_a_missed_day() {
        let mut daily = Daily::default();
        for day in [
            date(2027, 2, 27),
            date(2027, 2, 28),
            date(2027, 2, 28),
            date(2027, 3, 1),
        ] {
            daily.solve(day);
        }
        assert_eq!(
            [1, 2, 3].map(|day| daily.run(date(2027, 3, day))),
            [3, 3, 0]
        );
        daily.solve(date(2027, 3, 3));
        assert_eq!((daily.run(date(2027, 3, 3)), daily.longest), (1, 3));
    }
}
