//! Explains each surprise as it happens, and words each move for a screen reader.

use bevy::prelude::*;

use crate::game::board::{Cue, Stage};
use crate::game::core::FrameSystems;
use crate::game::core::localization::Phrase;
use crate::game::core::table::{Change, Refused, Table};
use crate::game::platform::Awake;
use crate::rules::{Bowl, Ending, Event, IllegalMove, Move, Side};

const NUDGE_TIME: f32 = 0.6;
/// However fast the game, a turn stays lit this long, so nothing flashes three times a second.
const SHORTEST_TURN: f32 = 0.18;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Notes {
        note: None,
        opening: None,
        turn: None,
        again: false,
        nudged: None,
        announcement: Phrase::verbatim(""),
    })
    .add_systems(
        Update,
        (take_notes, nudge, pass_turn).in_set(FrameSystems::Follow),
    );
}

#[derive(Resource)]
pub struct Notes {
    /// It stands until the table next changes.
    pub note: Option<Phrase>,
    /// The note to open the next game with.
    pub opening: Option<Phrase>,
    /// Whose turn is lit up.
    pub turn: Option<Side>,
    /// The mover has just earned this turn.
    pub again: bool,
    /// The bowl just refused, and a number that differs for each refusal.
    pub nudged: Option<(Bowl, u32)>,
    pub announcement: Phrase,
}

fn take_notes(
    table: Res<Table>,
    mut notes: ResMut<Notes>,
    mut changes: MessageReader<Change>,
    mut cues: MessageReader<Cue>,
    mut refusals: MessageReader<Refused>,
) {
    for cue in cues.read() {
        match *cue {
            Cue::Captured { by, stones } => notes.note = Some(captures(&table, by, stones)),
            Cue::GrandSlam => notes.note = Some("note-grand-slam".into()),
            Cue::Ended(ending) => notes.note = Some(describe_ending(&table, ending)),
            Cue::ExtraTurn(_) => notes.again = true,
            Cue::Turn(_) => notes.again = false,
            _ => {}
        }
    }
    for change in changes.read() {
        notes.announcement = match change {
            Change::Edited => continue,
            _ if !table.mode().announced => Phrase::verbatim(""),
            Change::Moved { played, events } => announce(&table, *played, events),
            Change::Jumped(_) | Change::Dealt(_) => standing(&table),
        };
        notes.note = notes.opening.take();
        notes.again = false;
    }
    for why in refusals.read().filter_map(|refused| refused.why) {
        notes.announcement = match why {
            IllegalMove::GameOver => "game-over".into(),
            IllegalMove::WrongSide(side) => table.player(side).phrase("note-wrong-side"),
            IllegalMove::EmptyPit => "note-empty-pit".into(),
            IllegalMove::MustFeed => "note-must-feed".into(),
        };
        notes.note = Some(notes.announcement.clone());
    }
}

fn pass_turn(
    time: Res<Time<Real>>,
    stage: Res<Stage>,
    mut notes: ResMut<Notes>,
    mut awake: ResMut<Awake>,
    mut lit_for: Local<f32>,
) {
    *lit_for += time.delta_secs();
    awake.keep_if(notes.turn != stage.turn());
    if notes.turn != stage.turn() && *lit_for >= SHORTEST_TURN {
        (notes.turn, *lit_for) = (stage.turn(), 0.0);
    }
}

fn nudge(
    time: Res<Time<Real>>,
    mut notes: ResMut<Notes>,
    mut refusals: MessageReader<Refused>,
    mut awake: ResMut<Awake>,
    mut age: Local<f32>,
) {
    *age += time.delta_secs();
    if let Some(refused) = refusals.read().last() {
        notes.nudged = Some((
            refused.bowl,
            notes.nudged.map_or(0, |(_, number)| number + 1),
        ));
        *age = 0.0;
    } else if *age > NUDGE_TIME {
        notes.nudged = None;
    }
    awake.keep_if(notes.nudged.is_some());
}

fn captures(table: &Table, by: Side, stones: u8) -> Phrase {
    table.player(by).phrase("note-capture").count(stones)
}

pub fn describe_ending(table: &Table, ending: Ending) -> Phrase {
    match ending {
        Ending::EmptyRow(side) => table.player(side).phrase("ending-empty-row"),
        Ending::Majority(side) => table.player(side).phrase("ending-majority"),
        Ending::CannotFeed(side) => table.player(side).phrase("ending-cannot-feed"),
        Ending::Repetition => "ending-repetition".into(),
    }
}

fn announce(table: &Table, played: Move, events: &[Event]) -> Phrase {
    let captured: u8 = events
        .iter()
        .map(|event| {
            if let Event::Capture { stones, .. } = event {
                *stones
            } else {
                0
            }
        })
        .sum();
    let extra = if captured > 0 {
        captures(table, played.side, captured)
    } else {
        Phrase::verbatim("")
    };
    let phrase = table
        .player(played.side)
        .phrase("spoken-move")
        .number("pit", played.pit.number());
    phrase
        .with("capture", extra)
        .with("standing", standing(table))
}

/// The score and whose turn it is.
fn standing(table: &Table) -> Phrase {
    let stores = table.game().position().stores();
    Phrase::new("spoken-standing")
        .with("south", table.player(Side::South).name())
        .with("north", table.player(Side::North).name())
        .number("south-score", stores.south)
        .number("north-score", stores.north)
        .with("turn", turn_phrase(table, table.game().turn(), false))
}

pub fn turn_phrase(table: &Table, turn: Option<Side>, again: bool) -> Phrase {
    match turn {
        None => "game-over".into(),
        Some(side) if again => table.player(side).phrase("turn-again"),
        Some(side) => table.player(side).phrase("turn"),
    }
}
