//! Names whatever is unusual about the game in play.

use crate::coach::journey::JourneyStage;
use crate::game::core::localization::Phrase;
use crate::game::explaining::standing_of;
use crate::game::ui::Ui;
use crate::record::Record;
use crate::rules::{Capture, Start, Variant};

/// `None` for plain Kalah. The number of stones can be seen.
pub fn caption(ui: &Ui, record: &Record) -> Option<Phrase> {
    let rules = record.game.rules();
    let is_kalah = rules.variant() == Variant::Kalah;
    let stage = JourneyStage::of(record);
    let parts = [
        stage.map(|(stage, _)| Phrase::new("stage").count(stage.index + 1)),
        stage.and_then(|(_, challenge)| standing_of(challenge, &record.game)),
        (record.start != Start::Usual).then(|| Phrase::of("tag-start", record.start)),
        record.series.map(Phrase::place_in_match),
        (!is_kalah).then(|| Phrase::of("game", rules.variant())),
        (is_kalah && rules.capture() != Capture::Standard)
            .then(|| Phrase::of("tag-capture", rules.capture())),
        record.touch_move.then(|| "tag-touch-move".into()),
    ];
    parts
        .iter()
        .any(Option::is_some)
        .then(|| ui.list(parts.into_iter().flatten()))
}
