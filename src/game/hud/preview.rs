//! Shows where a pit's stones would land, read from the move's events.

use super::{Badge, BadgeKind, Scene, Trail};
use crate::game::board::BoardAnimation;
use crate::game::core::localization::Phrase;
use crate::game::core::table::Table;
use crate::game::input::Chosen;
use crate::game::ui::{Control, Ui};
use crate::rules::{Bowl, Event};

/// What to say while a pit waits for its second tap.
pub fn prompt(ui: &Ui) -> Option<Phrase> {
    ui.get::<Chosen>().0.map(|_| "tap-again".into())
}

pub fn add_to(scene: &mut Scene, ui: &Ui) {
    let chosen = ui.get::<Chosen>().0;
    scene.lit.extend(chosen);
    scene.note = prompt(ui).or(scene.note.take());
    let bowl_of = |control: Option<&Control>| control?.bowl();
    let pointed = bowl_of(ui.held)
        .or(chosen)
        .or(bowl_of(ui.hovered))
        .or(bowl_of(ui.focused));
    let game = ui.get::<Table>().game();
    let Some(source @ Bowl::Pit(side, pit)) = pointed else {
        return;
    };
    if !scene.inviting || game.turn() != Some(side) || ui.get::<BoardAnimation>().is_showing_move()
    {
        return;
    }
    let Ok((_, events)) = game.preview(pit) else {
        return;
    };
    scene.lit.push(source);

    if scene.previews {
        scene.trail = Trail::of(&events);
        describe(scene, ui, &events);
    }
}

fn describe(scene: &mut Scene, ui: &Ui, events: &[Event]) {
    let mut arrivals = [0_u8; Bowl::MOST];
    let (mut last, mut captured, mut outcome) = (None, 0, None);
    for event in events {
        match *event {
            Event::Lift { from, .. } => arrivals[from.index()] = 0,
            Event::Sow { into } => last = Some(into),
            Event::StoreDrop { side } => last = Some(Bowl::Store(side)),
            Event::Capture { from, stones, .. } => {
                captured += stones;
                scene.lit.push(from);
                outcome = Some(Phrase::new("preview-capture").count(captured));
            }
            Event::GrandSlam { .. } => outcome = Some("preview-grand-slam".into()),
            Event::ExtraTurn { .. } => outcome = Some("preview-again".into()),
            Event::GameOver { .. } => outcome = outcome.or(Some("preview-end".into())),
            Event::Tuzdyk { .. } => outcome = Some("preview-tuzdyk".into()),
            Event::Toll { .. } | Event::NextTurn { .. } | Event::Sweep { .. } => {}
        }
        if let (Event::Sow { .. } | Event::StoreDrop { .. }, Some(bowl)) = (event, last) {
            arrivals[bowl.index()] += 1;
        }
    }
    if let (Some(pit @ Bowl::Pit(..)), Some(_)) = (last, &outcome) {
        // A pit has room for one badge.
        arrivals[pit.index()] = 0;
    }
    for bowl in ui
        .get::<Table>()
        .game()
        .width()
        .bowls()
        .filter(|bowl| arrivals[bowl.index()] > 0)
    {
        let text = ui.say(Phrase::new("gain").count(arrivals[bowl.index()]));
        scene.badges.push(Badge {
            bowl,
            text,
            kind: BadgeKind::Good,
            spoken: None,
        });
    }
    if let (Some(bowl), Some(outcome)) = (last, outcome) {
        scene.badges.push(Badge {
            bowl,
            text: ui.say(outcome),
            kind: BadgeKind::Outcome,
            spoken: None,
        });
    }
}
