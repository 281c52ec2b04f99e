//! The choices for a new game that most people never need.

use bevy::prelude::*;
use clap::ValueEnum;

use super::{agree, as_set_up, set_up};
use crate::art::Icon;
use crate::game::core::localization::Phrase;
use crate::game::core::settings::set;
use crate::game::core::table::Player;
use crate::game::menus::{
    RULES_AS_SET_UP, name_of_match, name_of_time_control, time_control_fields,
};
use crate::game::ui::{BODY, COLUMN, Element, Menu, OpenMenu, Ui, flow};
use crate::record::{HintsFor, Record, Series, TimeControl};
use crate::rules::{BySide, Capture, HANDICAP_STEPS, Lead, Side, Start, Variant};
use crate::setup::{Opponent, Setup, Starter, Terms};

pub const OPTIONS: Menu = Menu::page("more", view);

const PRESETS: [TimeControl; 4] = [
    TimeControl::new(0, 0),
    TimeControl::new(3, 2),
    TimeControl::new(5, 5),
    TimeControl::new(15, 10),
];

pub fn options_button(ui: &Ui) -> Element {
    let is_local = ui.settings.setup.opponent == Opponent::Local;
    let button = ui.button(
        if is_local { "options-local" } else { "options" },
        OpenMenu(OPTIONS),
    );
    button.id("more").icon(Icon::Settings).pill()
}

fn view(ui: &Ui, _: usize) -> Element {
    let (setup, record) = (&ui.settings.setup, as_set_up(ui));
    let clocks = (setup.opponent == Opponent::Local).then(|| clocks(ui, &record));
    let verdict = verdict(setup, &record).map(|words| ui.text(words, BODY));
    let sections = [
        ui.section("heading-match")
            .child(ui.fields(terms(ui, &record))),
        ui.section("opening")
            .child(ui.fields(opening(ui, &record)))
            .children(verdict),
        ui.section("rules").child(ui.fields(rules(ui))),
    ];
    ui.page("options")
        .width(COLUMN * 1.25)
        .children(clocks)
        .children(sections)
        .build()
}

fn name_of(ui: &Ui, record: &Record, side: Side) -> Phrase {
    match ui.settings.setup.is_adapting() && side == Side::North {
        true => "opponent-computer".into(),
        false => Player::new(record, side).name(),
    }
}

/// Only what this game leaves open.
fn rules(ui: &Ui) -> impl Iterator<Item = Element> {
    let setup = &ui.settings.setup;
    let stones = Vec::from_iter(setup.game.facts().stones.clone());
    let number = |stones: u8| Phrase::verbatim(stones.to_string());
    let stones = (stones.len() > 1).then(|| {
        ui.cycler(
            "stones",
            &stones,
            setup.rules().stones(),
            number,
            set(|s| &mut s.setup.stones),
        )
    });
    let name = |rule| Phrase::of("capture", rule);
    let capture = (setup.game == Variant::Kalah).then(|| {
        ui.cycler(
            "capture",
            &Capture::ALL,
            setup.capture,
            name,
            set(|s| &mut s.setup.capture),
        )
    });
    let how = Phrase::new("rules-of").with("game", Phrase::of("game", setup.game));
    let how = ui
        .button(how, OpenMenu(RULES_AS_SET_UP))
        .id("rules")
        .icon(Icon::Rules);
    stones.into_iter().chain(capture).chain([how.pill()])
}

fn terms(ui: &Ui, record: &Record) -> impl Iterator<Item = Element> {
    let setup = &ui.settings.setup;
    let (terms, usual) = (setup.terms(), setup.game.facts().match_games);
    let length = terms.match_length();
    let label = match Series::first_of(length.unwrap_or(usual)).adds_stones() {
        true => "two-games",
        false => "longer-match",
    };
    let choose = |length| agree(ui, terms.with_match(Some(length)));
    let name = |hints| match hints {
        HintsFor::South => name_of(ui, record, Side::South),
        HintsFor::North => name_of(ui, record, Side::North),
        _ => Phrase::of("hints-for", hints),
    };
    let hints = |hints| agree(ui, Terms { hints, ..terms });
    let is_local = setup.opponent == Opponent::Local;
    let fields = [
        Some(ui.switch(label, length.is_some(), |on| {
            agree(ui, terms.with_match(on.then_some(usual)))
        })),
        length.map(|length| {
            ui.cycler(
                "match-length",
                &Series::LENGTHS,
                length,
                name_of_match,
                choose,
            )
        }),
        Some(ui.switch("touch-move", terms.touch_move, |touch_move| {
            agree(
                ui,
                Terms {
                    touch_move,
                    ..terms
                },
            )
        })),
        is_local.then(|| {
            ui.switch("pie-rule", terms.pie, |pie| {
                agree(ui, Terms { pie, ..terms })
            })
        }),
        is_local.then(|| {
            ui.cycler(
                "hints-for",
                HintsFor::value_variants(),
                terms.hints,
                name,
                hints,
            )
        }),
    ];
    fields.into_iter().flatten()
}

fn opening(ui: &Ui, record: &Record) -> impl Iterator<Item = Element> {
    let setup = &ui.settings.setup;
    let name = |starter| match starter {
        Starter::South => name_of(ui, record, Side::South),
        Starter::North => name_of(ui, record, Side::North),
        Starter::Toss => "coin-toss".into(),
    };
    let starters = [Starter::South, Starter::North, Starter::Toss];
    let starter = ui.cycler(
        "starter",
        &starters,
        setup.starter,
        name,
        set(|s| &mut s.setup.starter),
    );
    let starts = Vec::from_iter(
        Start::ALL
            .into_iter()
            .filter(|start| start.exists_in(setup.rules())),
    );
    let name = |start| Phrase::of("start", start);
    let start = ui.cycler(
        "start-kind",
        &starts,
        setup.start(),
        name,
        set(|s| &mut s.setup.start),
    );
    [starter, start]
        .into_iter()
        .chain((!setup.is_adapting()).then(|| head_start(ui, record)))
}

pub fn head_start(ui: &Ui, record: &Record) -> Element {
    let (setup, opponent) = (&ui.settings.setup, ui.settings.setup.opponent);
    let name = |steps| match setup.rules().handicap_of(steps) {
        0 => "handicap-none".into(),
        stones => Phrase::new("handicap-for")
            .with("player", name_of(ui, record, favoured(stones.into())))
            .count(stones.abs()),
    };
    let give =
        |steps| set_up(move |setup| setup.terms.entry(opponent).or_default().handicap = steps);
    ui.cycler(
        "handicap",
        &HANDICAP_STEPS,
        setup.terms().handicap,
        name,
        give,
    )
}

fn clocks(ui: &Ui, record: &Record) -> Element {
    let terms = ui.settings.setup.terms();
    let presets = PRESETS.map(|preset| {
        let clocks = BySide::from_fn(|_| preset);
        let button = ui.button(
            name_of_time_control(preset),
            agree(ui, Terms { clocks, ..terms }),
        );
        button
            .id(format!("preset-{}", preset.minutes))
            .selected(terms.clocks == clocks)
    });
    let fields = Side::BOTH.into_iter().flat_map(|side| {
        let labels = ["minutes", "increment"]
            .map(|what| Phrase::of(what, side).with("name", name_of(ui, record, side)));
        time_control_fields(ui, labels, terms.clocks[side], move |time_control| {
            let mut terms = terms;
            terms.clocks[side] = time_control;
            agree(ui, terms)
        })
    });
    ui.section("clocks")
        .children([flow(presets), ui.fields(fields)])
}

fn favoured(souths_lead: Lead) -> Side {
    Side::BOTH[usize::from(souths_lead < 0)]
}

/// How perfect play would end, where that is known.
fn verdict(setup: &Setup, record: &Record) -> Option<Phrase> {
    let value = setup
        .start()
        .value(setup.rules())
        .filter(|_| !setup.is_adapting() && !setup.terms().pie)?;
    let handicap = Lead::from(record.handicap);
    let lead = match setup.starter {
        Starter::South => handicap + value,
        Starter::North => handicap - value,
        Starter::Toss if value == 0 => handicap,
        Starter::Toss if handicap == 0 => return Some(Phrase::new("verdict-toss").count(value)),
        Starter::Toss => return None,
    };
    Some(match lead {
        0 => "verdict-draw".into(),
        _ => Player::new(record, favoured(lead))
            .phrase("verdict-win")
            .count(lead.abs()),
    })
}
