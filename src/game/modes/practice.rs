//! Practice games: copies of other games, which count for nothing.

use bevy::prelude::*;

use crate::game::hud::Notes;
use crate::game::lifecycle::result::{ResultScreen, result_menu};
use crate::game::lifecycle::{GameStarted, Policies, Policy, Proposal, register_policy};
use crate::game::ui::{Element, Ui};
use crate::record::{Record, Source, SourceKind};

pub(super) fn plugin(app: &mut App) {
    let policy = Policy {
        counts: false,
        caption: |_| vec!["tag-practice".into()],
        rematch,
        result: result_menu(result),
        occasion: |_, _| Some("tag-practice".into()),
        ..Policy::USUAL
    };
    register_policy(app, SourceKind::Practice, policy);
    app.add_observer(|started: On<GameStarted>, mut notes: ResMut<Notes>| {
        if started.0.source == Source::Practice {
            notes.opening = Some("note-practice".into());
        }
    });
}

/// The next game is a real one again, so another source may have its say, as the adaptive opponent does.
fn rematch(world: &World, _: &Record, next: Record) -> Record {
    let usual = Proposal {
        record: next,
        is_quick_start: false,
    };
    world.resource::<Policies>().choose_game(world, usual)
}

fn result(ui: &Ui, _: usize) -> Element {
    ResultScreen {
        standing: Some("note-practice".into()),
        ..ResultScreen::usual(ui)
    }
    .view(ui)
}
