//! The panel's pages for waiting times and opening hours.

use clap::ValueEnum;
use jiff::civil::{Time, time};

use super::Configure;
use crate::game::core::localization::Phrase;
use crate::game::kiosk::Kiosk;
use crate::game::kiosk::config::{Weekday, name_of};
use crate::game::ui::{COLUMN, Element, Menu, Ui, flow};

pub const TIMES: Menu = Menu::page("operator-times", times);
pub const HOURS: Menu = Menu::page("operator-hours", hours);

const USUAL_HOURS: [Time; 2] = [time(9, 0, 0, 0), time(17, 0, 0, 0)];

/// The file may have a value that lies between the panel's steps.
fn steps_with<T: Ord>(steps: impl IntoIterator<Item = T>, value: T) -> Vec<T> {
    let mut steps = Vec::from_iter(steps.into_iter().chain([value]));
    steps.sort();
    steps.dedup();
    steps
}

fn spell(time: Time) -> String {
    time.strftime("%H:%M").to_string()
}

fn seconds(ui: &Ui, label: &'static str, key: &'static str, steps: &[u32], value: u32) -> Element {
    ui.cycler(
        label,
        &steps_with(steps.iter().copied(), value),
        value,
        |seconds| Phrase::new("seconds").count(seconds),
        |seconds| Configure(key, seconds.into()),
    )
}

/// The two ends of a part of the day, in half hours.
fn ends(ui: &Ui, labels: [&'static str; 2], key: &'static str, times: [Time; 2]) -> [Element; 2] {
    [0, 1].map(|end| {
        let half_hours = (0..48).map(|half| time(half / 2, half % 2 * 30, 0, 0));
        ui.cycler(
            labels[end],
            &steps_with(half_hours, times[end]),
            times[end],
            |time| Phrase::verbatim(spell(time)),
            |time| {
                let mut times = times;
                times[end] = time;
                Configure::list(key, times.map(spell))
            },
        )
    })
}

fn times(ui: &Ui, _: usize) -> Element {
    let config = &ui.get::<Kiosk>().config;
    let waits = [
        seconds(
            ui,
            "idle-time",
            "idle",
            &[30, 60, 90, 120, 180, 300],
            config.idle,
        ),
        seconds(
            ui,
            "countdown",
            "countdown",
            &[10, 20, 30, 45, 60],
            config.countdown,
        ),
    ];
    let dimming = ends(ui, ["dim-from", "dim-until"], "dim", config.dim);
    ui.page("operator-times")
        .centred()
        .width(COLUMN * 1.25)
        .child(ui.fields(waits.into_iter().chain(dimming)))
        .build()
}

fn hours(ui: &Ui, _: usize) -> Element {
    let config = &ui.get::<Kiosk>().config;
    let all_day = ui.switch("open-all-day", config.open[0] == config.open[1], |on| {
        let times = if on {
            [Time::midnight(); 2]
        } else {
            USUAL_HOURS
        };
        Configure::list("open", times.map(spell))
    });
    let (week, closed) = (Weekday::value_variants(), &config.closed);
    let days = week.iter().map(|day| {
        let after = week.iter().filter(|&it| closed.contains(it) != (it == day));
        let change = Configure::list("closed", after.map(name_of));
        ui.button(Phrase::of("day", *day), change)
            .selected(!closed.contains(day))
    });
    let hours = ui.fields(ends(ui, ["opens", "closes"], "open", config.open));
    let parts = [all_day, hours, ui.section("open-days").child(flow(days))];
    ui.page("operator-hours")
        .centred()
        .width(COLUMN * 1.25)
        .children(parts)
        .build()
}
