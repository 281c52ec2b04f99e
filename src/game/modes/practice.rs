//! Practice games: copies of other games, which count for nothing.

use bevy::prelude::*;

use crate::game::hud::Notes;
use crate::game::lifecycle::result::{ResultScreen, result_menu};
use crate::game::lifecycle::{GameStarted, Policy, register_policy};
use crate::game::ui::{Element, Ui};
use crate::record::{Source, SourceKind};

pub(super) fn plugin(app: &mut App) {
    let policy = Policy {
        counts: false,
        caption: |_| vec!["tag-practice".into()],
        result: result_menu(result),
        ..Policy::USUAL
    };
    register_policy(app, SourceKind::Practice, policy);
    app.add_observer(|started: On<GameStarted>, mut notes: ResMut<Notes>| {
        if started.0.source == Source::Practice {
            notes.opening = Some("note-practice".into());
        }
    });
}

fn result(ui: &Ui, _: usize) -> Element {
    ResultScreen {
        standing: Some("note-practice".into()),
        ..ResultScreen::usual(ui)
    }
    .view(ui)
}
