//! The computer's character at the table: where it looks, how it feels and what it says.

use std::collections::HashMap;

use bevy::prelude::*;

use super::frame;
use crate::art::{Look, Mood};
use crate::game::ai_opponent::Computer;
use crate::game::board::{BoardAnimation, Cue};
use crate::game::core::FrameSystems;
use crate::game::core::localization::Phrase;
use crate::game::core::table::{Change, Player, Table, winner};
use crate::game::platform::Awake;
use crate::game::ui::{BODY, Control, Element, Entrance, Ui, row};
use crate::rules::{Bowl, BySide, Side};

/// Seconds for which a thinking character looks at each of its pits.
const SECONDS_PER_PIT: f32 = 0.5;
/// The character speaks on one in this many occasions of each kind in a game.
const OCCASIONS_PER_REMARK: u32 = 3;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Demeanour>()
        .add_systems(Update, react.in_set(FrameSystems::Follow));
}

/// The characters' moods and words. They last until the next move, so they need no clock and delay
/// nothing.
#[derive(Resource, Default)]
pub struct Demeanour {
    moods: BySide<Mood>,
    occasion: Option<&'static str>,
    occasions: HashMap<&'static str, u32>,
}

impl Demeanour {
    fn meet(&mut self, occasion: &'static str) {
        let before = self.occasions.entry(occasion).or_default();
        self.occasion = before
            .is_multiple_of(OCCASIONS_PER_REMARK)
            .then_some(occasion);
        *before += 1;
    }
}

fn react(
    table: Res<Table>,
    mut demeanour: ResMut<Demeanour>,
    mut cues: MessageReader<Cue>,
    mut changes: MessageReader<Change>,
    mut awake: ResMut<Awake>,
) {
    let is_person = |side| table.player(side).is_person();
    for cue in cues.read() {
        match *cue {
            Cue::Captured { by, .. } => {
                (demeanour.moods[by], demeanour.moods[by.other()]) = (Mood::Glad, Mood::Startled);
                demeanour.meet(if is_person(by) { "robbed" } else { "took" });
            }
            Cue::ExtraTurn(side) if is_person(side) => demeanour.meet("again"),
            Cue::Ended(_) => demeanour.occasion = None,
            _ => {}
        }
    }
    for change in changes.read() {
        match change {
            Change::Edited => {}
            // What the character said about a person's move stays to be read during the character's own
            // move.
            Change::Moved { played, .. } if !is_person(played.side) => demeanour.moods = default(),
            Change::Moved { .. } | Change::Jumped(_) => {
                (demeanour.moods, demeanour.occasion) = default()
            }
            Change::Started(_) => {
                *demeanour = default();
                demeanour.occasion = (table.game().ply() == 0).then_some("hello");
            }
        }
    }
    if table.awaits_computer() {
        awake.tick();
    }
}

pub fn is_present(ui: &Ui) -> bool {
    ui.settings.characters && ui.get::<Table>().mode().computer_moves
}

pub fn look_of(ui: &Ui, player: Player) -> Look {
    let (table, animation) = (ui.get::<Table>(), ui.get::<BoardAnimation>());
    if !is_present(ui) {
        return Look::default();
    } else if table.record().is_over() && animation.is_still() {
        // The character is glad for a person who has won, too.
        let has_lost =
            winner(table.record()).is_some_and(|it| !it.is_person() && it.side != player.side);
        let mood = if has_lost { Mood::Calm } else { Mood::Glad };
        return Look { mood, ..default() };
    }
    let mood = ui.get::<Demeanour>().moods[player.side];
    let bowl = watched(ui, player.side).filter(|_| mood != Mood::Glad);
    Look {
        mood,
        gaze: bowl.map_or([0; 2], |bowl| gaze_at(ui, player.side, bowl)),
    }
}

/// The bowl that the character looks at: on its turn the pit that it considers or has chosen, and
/// otherwise the one that a person points at.
fn watched(ui: &Ui, side: Side) -> Option<Bowl> {
    let (table, animation) = (ui.get::<Table>(), ui.get::<BoardAnimation>());
    if !animation.is_still() {
        return Some(table.game().moves().last()?.bowl());
    } else if let Some(chosen) = ui.get::<Computer>().choice() {
        return Some(chosen.bowl());
    } else if table.game().turn() != Some(side) {
        return ui
            .held
            .or(ui.hovered)
            .or(ui.focused)
            .and_then(Control::bowl);
    }
    let glances = (ui.get::<Time<Real>>().elapsed_secs() / SECONDS_PER_PIT) as usize;
    let pits = Vec::from_iter(table.game().legal_pits());
    let pit = pits
        .get(glances % pits.len().max(1))
        .filter(|_| !ui.settings.reduced_motion);
    Some(Bowl::Pit(side, *pit?))
}

/// From a corner every pit lies in much the same direction, so the differences are exaggerated.
fn gaze_at(ui: &Ui, side: Side, bowl: Bowl) -> [i16; 2] {
    let place = ui.get::<Table>().shape().hollow(bowl).centre;
    let offset = (ui.layout.to_points(place) - ui.layout.centre) / ui.layout.board().half_size();
    let sign = if side == Side::North { 1.0 } else { -1.0 };
    let gaze = if ui.layout.upright {
        vec2(-2.5 * sign, sign + 4.0 * offset.y)
    } else {
        vec2(sign + 4.0 * offset.x, 2.5 * sign)
    };
    gaze.round()
        .clamp(Vec2::splat(-3.0), Vec2::splat(3.0))
        .to_array()
        .map(|part| part as i16)
}

/// The size of the character's picture, which stands out from its plaque.
pub fn stature(ui: &Ui) -> f32 {
    if ui.layout.upright {
        (frame::columns(ui.layout)[0].width() - 6.0).min(104.0)
    } else {
        frame::bars(ui.layout)[0].height().min(84.0)
    }
    .floor()
}

/// What the character says to the one person at the table on this occasion.
pub fn line(ui: &Ui, occasion: &str) -> Option<Phrase> {
    let table = ui.get::<Table>();
    let level = table.player(table.record().challenger()?.other()).level()?;
    is_present(ui).then(|| Phrase::new(format!("says-{}-{occasion}-1", level.number())))
}

pub fn latest_line(ui: &Ui) -> Option<Phrase> {
    line(ui, ui.get::<Demeanour>().occasion?)
}

/// A speech bubble, whose sharp corner points at the speaker.
pub fn bubble(ui: &Ui, words: Phrase, room: Vec2) -> Element {
    let key = words.id.clone();
    let text = ui.fitted(words, BODY, ui.color(|p| p.panel), room - vec2(24.0, 4.0));
    let bubble = row()
        .pad(12.0, 2.0)
        .fill(ui.color(|p| p.on_panel), 16.0)
        .shadow();
    let pointed = bubble.style(|node| {
        if ui.layout.upright {
            node.border_radius.bottom_right = px(2)
        } else {
            node.border_radius.top_left = px(2)
        }
    });
    pointed.child(text.heavy()).key(key).enter(Entrance::Pop)
}
