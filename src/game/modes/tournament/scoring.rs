//! Entering a result, after a question if it would undo others.

use bevy::prelude::*;

use super::shown::short_name;
use super::{CurrentTournament, change};
use crate::game::core::localization::Phrase;
use crate::game::core::saving::Disk;
use crate::game::ui::{Back, Element, Menu, Menus, OpenMenu, Ui};
use crate::tournament::{Bout, Consequences, Pairing, ResultError, Verdict};

const QUESTION: Menu = Menu::dialog("correct-result", question);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(consider).add_observer(enter);
}

/// Gives a pairing a result, or with `None` takes its result back.
#[derive(Event, Clone, Copy)]
pub struct EnterResult {
    pub pairing: Pairing,
    /// The result that this window showed.
    pub seen: Option<Verdict>,
    pub new: Option<Verdict>,
}

impl EnterResult {
    pub fn of(bout: Bout, new: Option<Verdict>) -> Self {
        Self {
            pairing: bout.pairing,
            seen: bout.verdict,
            new,
        }
    }
}

#[derive(Event, Clone)]
struct Confirmed(EnterResult);

#[derive(Resource)]
struct Asked(EnterResult, Consequences);

fn consider(result: On<EnterResult>, current: Res<CurrentTournament>, mut commands: Commands) {
    let consequences = current.consequences(&result.pairing, result.new);
    if consequences == Consequences::default() {
        return commands.trigger(Confirmed(*result));
    }
    commands.insert_resource(Asked(*result, consequences));
    commands.trigger(OpenMenu(QUESTION));
}

fn enter(
    confirmed: On<Confirmed>,
    current: Res<CurrentTournament>,
    menus: Res<Menus>,
    disk: Res<Disk>,
    mut commands: Commands,
) {
    let (EnterResult { pairing, seen, new }, toast) = (confirmed.0, disk.toaster());
    commands.trigger(change(&current, move |it| {
        if let Err(ResultError::Conflict(_) | ResultError::NoSuchPairing) =
            it.enter_result(&pairing, seen, new)
        {
            toast("result-conflict".into());
        }
    }));
    // The file may have refused the result, and then this window must show the other's.
    commands.queue(|world: &mut World| world.resource::<Disk>().refresh::<CurrentTournament>());
    for menu in [QUESTION, super::score_sheet::SHEET] {
        if menus.holds(menu) {
            commands.trigger(Back);
        }
    }
}

pub fn pair(ui: &Ui, pairing: Pairing) -> Phrase {
    let [first, second] = pairing.players.map(|entrant| short_name(ui, entrant));
    Phrase::new("spoken-pairing")
        .with("first", first)
        .with("second", second)
}

fn question(ui: &Ui, _: usize) -> Element {
    let Asked(result, consequences) = ui.get();
    let games = ui.joined(
        consequences
            .discarded
            .iter()
            .map(|bout| pair(ui, bout.pairing)),
    );
    let words = match consequences.redrawn_round {
        Some(round) => Phrase::new("correction-redraws").count(round),
        None => Phrase::new("correction-discards").with("games", games),
    };
    ui.warning(words, ui.button("answer-yes", Confirmed(*result)))
}
