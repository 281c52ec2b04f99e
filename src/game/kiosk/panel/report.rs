//! The panel's page of counts, and their export.

use bevy::prelude::*;
use jiff::ToSpan;
use jiff::civil::Date;

use super::PANEL;
use super::chart::{Bar, chart};
use crate::art::Icon;
use crate::game::core::FrameSystems;
use crate::game::core::inbox::Inbox;
use crate::game::core::localization::{Language, Phrase};
use crate::game::core::saving::Disk;
use crate::game::kiosk::counts::{Counts, Day, Days, HOURS};
use crate::game::kiosk::{Clock, Kiosk};
use crate::game::platform::{Download, IS_WEB};
use crate::game::ui::{
    Element, HEADING, Menu, Menus, ROW_RADIUS, SMALL, ShowItem, Ui, flow, stack,
};

/// The menu's item stands for a period and a chart.
const REPORT: Menu = Menu::page("operator-counts", view);

/// The first four charts are in the order of [`Day::totals`].
const CHARTS: [&str; 6] = [
    "count-visits",
    "count-begun",
    "count-finished",
    "count-lessons",
    "busy-hours",
    "operator-languages",
];
const BUSY_HOURS: usize = 4;
const LANGUAGES: usize = 5;
const PERIODS: [(&str, Period); 3] = [
    ("last-week", Period::Days(7)),
    ("last-month", Period::Days(30)),
    ("last-year", Period::Months(12)),
];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Report>()
        .add_observer(fetch)
        .add_observer(export)
        .add_systems(Update, show.in_set(FrameSystems::Act));
}

#[derive(Event, Clone)]
pub struct ShowReport;

#[derive(Event, Clone)]
struct ExportCounts;

#[derive(Resource, Default)]
struct Report {
    days: Days,
    coming: Option<Inbox<Days>>,
}

#[derive(Clone, Copy)]
enum Period {
    Days(i32),
    Months(i32),
}

impl Period {
    /// Each bar's label, first day and last day.
    fn parts(self, today: Date) -> Vec<(String, Date, Date)> {
        let (Self::Days(count) | Self::Months(count)) = self;
        let part = |back: i32| match self {
            Self::Days(_) => {
                let day = today.saturating_sub(back.days());
                (day.day().to_string(), day, day)
            }
            Self::Months(_) => {
                let first = today.first_of_month().saturating_sub(back.months());
                (first.month().to_string(), first, first.last_of_month())
            }
        };
        (0..count).rev().map(part).collect()
    }
}

fn fetch(_: On<ShowReport>, mut report: ResMut<Report>, counts: Res<Counts>, kiosk: Res<Kiosk>) {
    let (inbox, post) = Inbox::new();
    report.coming = Some(inbox);
    counts.fetch(&kiosk, post);
}

fn show(mut report: ResMut<Report>, mut menus: ResMut<Menus>) {
    if let Some(days) = report.coming.as_ref().and_then(Inbox::take) {
        *report = Report { days, coming: None };
        if menus.shows(PANEL) {
            menus.open(REPORT);
        }
    }
}

/// A desktop shows no dialog, which would be a way out of the exhibit for whoever came next.
fn export(
    _: On<ExportCounts>,
    mut commands: Commands,
    report: Res<Report>,
    kiosk: Res<Kiosk>,
    clock: Res<Clock>,
    disk: Res<Disk>,
) {
    let (stem, text) = (format!("counts-{}", clock.now.date()), report.days.to_csv());
    let toast = disk.toaster();
    let saved = |file: String| Phrase::new("counts-exported").with("file", file);
    if IS_WEB {
        let name = format!("{stem}.csv");
        toast(saved(name.clone()));
        return commands.trigger(Download { name, text });
    }
    kiosk.worker.run(move |saves| {
        toast(match saves.export_text(&stem, ".csv", &text) {
            Ok(place) => saved(place),
            Err(error) => Phrase::new("counts-unexported").with("reason", error.to_string()),
        });
    });
}

fn view(ui: &Ui, item: usize) -> Element {
    let (days, today) = (&ui.get::<Report>().days, ui.get::<Clock>().now.date());
    let (period, shown) = (item / CHARTS.len(), item % CHARTS.len());
    let turn = |period: usize, chart: usize| ShowItem(period * CHARTS.len() + chart);
    let parts = PERIODS[period].1.parts(today);
    let sum = days.sum(parts[0].1, today);

    let totals = sum.totals().into_iter().enumerate().map(|(index, total)| {
        let (label, total) = (CHARTS[index], total.to_string());
        let spoken = Phrase::new("spoken-value")
            .with("setting", Phrase::new(label))
            .with("value", total.clone());
        let button = ui.button(spoken, turn(period, index));
        let button = button.id(label).selected(index == shown);
        let words = [
            ui.text(Phrase::verbatim(total), HEADING).heavy(),
            ui.text(label, SMALL),
        ];
        let words = words.map(|text| text.ink(button.ink()).centred());
        button.shell(stack().gap(0.0).pad(4.0, 6.0).children(words), ROW_RADIUS)
    });
    let others = [BUSY_HOURS, LANGUAGES].map(|index| {
        ui.button(CHARTS[index], turn(period, index))
            .selected(index == shown)
    });
    let next_period = turn((period + 1) % PERIODS.len(), shown);
    let next_period = ui
        .button(PERIODS[period].0, next_period)
        .id("period")
        .icon(Icon::Calendar);
    let size = vec2(
        ui.page_width(),
        (ui.layout.size.y - if ui.layout.upright { 400.0 } else { 290.0 }).max(140.0),
    );
    let export = ui.button("export-counts", ExportCounts).icon(Icon::Export);
    let parts = [
        ui.cells(130.0, totals),
        chart(ui, &bars(shown, days, parts, &sum), size),
        flow(others.into_iter().chain([next_period])),
    ];
    ui.page("operator-counts")
        .tools([export.round()])
        .children(parts)
        .build()
}

fn bars(chart: usize, days: &Days, parts: Vec<(String, Date, Date)>, sum: &Day) -> Vec<Bar> {
    let bar = |label, count| Bar { label, count };
    match chart {
        BUSY_HOURS => (0..HOURS)
            .zip(sum.hours.unwrap_or_default())
            .map(|(hour, visits)| bar(format!("{hour}:00"), visits))
            .collect(),
        LANGUAGES => Language::ALL
            .map(|language| bar(language.code().to_uppercase(), sum.visits_in(language)))
            .into(),
        total => parts
            .into_iter()
            .map(|(label, first, last)| bar(label, days.sum(first, last).totals()[total]))
            .collect(),
    }
}
