//! The adaptive opponent, whose level and handicap follow the player's latest results.

use bevy::prelude::*;

use crate::game::core::settings::Settings;
use crate::game::lifecycle::result::{ResultScreen, result_menu};
use crate::game::lifecycle::{Policy, Proposal, count_results, luck, register_policy};
use crate::game::player::progress::Progress;
use crate::game::ui::{Element, Ui};
use crate::record::{Record, Source, SourceKind};
use crate::rules::Side;
use crate::setup::{Opponent, new_record};

pub(super) fn plugin(app: &mut App) {
    let policy = Policy {
        may_change_level: false,
        propose,
        rematch,
        result: result_menu(result),
        ..Policy::USUAL
    };
    register_policy(app, SourceKind::Adaptive, policy);
    count_results(
        app,
        |game| game.source.kind() == SourceKind::Adaptive,
        |progress: &mut Progress, game| progress.adaptive.count(game),
    );
}

fn propose(world: &World, usual: &Proposal) -> Option<Record> {
    let is_wanted =
        world.resource::<Settings>().setup.adapts && usual.record.challenger().is_some();
    is_wanted.then(|| adapted(world, usual.record.clone()))
}

/// The level stays the same throughout a match.
fn rematch(world: &World, _: &Record, next: Record) -> Record {
    if next.is_later_in_match() {
        return next;
    }
    adapted(world, next)
}

/// `record`, set up again with the level and the handicap that the player has earned.
fn adapted(world: &World, record: Record) -> Record {
    let (rules, first) = (
        record.game.rules(),
        record.game.turn().unwrap_or(Side::South),
    );
    let earned = world
        .resource::<Progress>()
        .adaptive
        .adaptive_level(rules.variant());
    let Record { game, handicap, .. } = new_record(
        rules,
        record.start,
        earned.handicap(rules),
        first,
        luck(world),
    );
    Record {
        game,
        handicap,
        levels: Opponent::Computer.levels(earned.level()),
        source: Source::Adaptive(earned.number()),
        ..record
    }
}

/// The player did not choose the handicap, so nothing is said about its not counting.
fn result(ui: &Ui, _: usize) -> Element {
    ResultScreen {
        standing: None,
        ..ResultScreen::usual(ui)
    }
    .view(ui)
}
