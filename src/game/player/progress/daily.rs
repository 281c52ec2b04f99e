//! The run of days on which the daily puzzle was solved.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Daily {
    /// The day whose puzzle was solved most recently.
    last: Option<Date>,
    /// The run's latest day, while the clock has been set back to before it.
    latest: Option<Date>,
    /// The length of the run.
    days: u32,
    pub longest: u32,
}

impl Daily {
    pub fn is_solved(&self, day: Date) -> bool {
        [self.last, self.latest].contains(&Some(day))
    }

    /// A run holds until a whole day has been missed.
    pub fn run(&self, today: Date) -> u32 {
        let yesterday = today.yesterday().ok();
        let holds = self.last >= yesterday || [yesterday, Some(today)].contains(&self.latest);
        if holds { self.days } else { 0 }
    }

    /// An earlier day ends no run, whether the clock was wrong before or is wrong now.
    pub fn solve(&mut self, day: Date) {
        let run = self.run(day);
        let is_new_day = self.last < Some(day) && !self.is_solved(day);
        self.days = run.saturating_add(is_new_day.into());
        self.longest = self.longest.max(self.days);
        self.latest = self.latest.max(self.last).filter(|&latest| latest > day);
        self.last = Some(day);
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

    #[test]
    fn a_clock_that_is_set_back_ends_no_run() {
        let run_after = |days: &[i8]| {
            let mut daily = Daily::default();
            days.iter().for_each(|&day| daily.solve(date(2027, 3, day)));
            daily.run(date(2027, 3, days[days.len() - 1]))
        };
        assert_eq!(run_after(&[20, 21, 5, 22]), 3, "wrong for a while");
        assert_eq!(run_after(&[20, 21, 5, 21, 22]), 3, "a day counts once");
        assert_eq!(run_after(&[20, 21, 5, 6]), 3, "it was ahead");
        assert_eq!(run_after(&[20, 21, 5, 23]), 1, "a day was missed");
    }
}
