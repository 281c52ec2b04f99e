//! Who starts, from which position and with what head start, and what that is worth.

use bevy::prelude::*;
use clap::ValueEnum;

use super::new_game::{as_set_up, set_up};
use crate::game::core::localization::Phrase;
use crate::game::core::settings::set;
use crate::game::core::table::Player;
use crate::game::ui::{BODY, Element, Menu, Ui, row};
use crate::record::{HintsFor, Record};
use crate::rules::{HANDICAP_STEPS, Lead, Side, Start};
use crate::setup::{Opponent, Setup, Starter};

pub const OPENING: Menu = Menu::new("opening", view);

fn view(ui: &Ui, _: usize) -> Element {
    let setup = &ui.settings.setup;
    let (record, rules) = (as_set_up(ui), setup.rules());
    let name = |side| match setup.is_adapting() && side == Side::North {
        true => "opponent-computer".into(),
        false => Player::new(&record, side).name(),
    };
    let starter = ui.cycler(
        "starter",
        &[Starter::South, Starter::North, Starter::Toss],
        setup.starter,
        |starter| match starter {
            Starter::South => name(Side::South),
            Starter::North => name(Side::North),
            Starter::Toss => "coin-toss".into(),
        },
        set(|s| &mut s.setup.starter),
    );
    let starts = Vec::from_iter(
        Start::ALL
            .into_iter()
            .filter(|start| start.exists_in(rules)),
    );
    let start = ui.cycler(
        "start-kind",
        &starts,
        setup.start(),
        |start| Phrase::of("start", start),
        set(|s| &mut s.setup.start),
    );
    let opponent = setup.opponent;
    let handicap = (!setup.is_adapting()).then(|| {
        ui.cycler(
            "handicap",
            &HANDICAP_STEPS,
            setup.terms().handicap,
            |steps| match rules.handicap_of(steps) {
                0 => "handicap-none".into(),
                stones => Phrase::new("handicap-for")
                    .with("player", name(favoured(stones.into())))
                    .count(stones.abs()),
            },
            |steps| set_up(move |setup| setup.terms.entry(opponent).or_default().handicap = steps),
        )
    });
    let hints = (opponent == Opponent::Local).then(|| {
        ui.cycler(
            "hints-for",
            HintsFor::value_variants(),
            setup.terms().hints,
            |hints| match hints {
                HintsFor::South => name(Side::South),
                HintsFor::North => name(Side::North),
                _ => Phrase::of("hints-for", hints),
            },
            |hints| set_up(move |setup| setup.terms.entry(opponent).or_default().hints = hints),
        )
    });
    let room = vec2(ui.card_room().x, 66.0);
    let verdict =
        verdict(setup, &record).map(|words| ui.text(words, BODY, ui.color(|p| p.on_panel), room));
    ui.card("opening", Vec::new())
        .child(ui.cells([starter, start].into_iter().chain(handicap).chain(hints)))
        .child(row().size(room).children(verdict))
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
