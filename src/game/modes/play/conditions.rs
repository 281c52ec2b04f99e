//! Names whatever is unusual about the game in play.

use crate::game::core::localization::Phrase;
use crate::game::lifecycle::Policies;
use crate::game::ui::Ui;
use crate::record::Record;
use crate::rules::{Capture, Start, Variant};

/// `None` for plain Kalah. The number of stones can be seen.
pub fn caption(ui: &Ui, record: &Record) -> Option<Phrase> {
    let rules = record.game.rules();
    let is_kalah = rules.variant() == Variant::Kalah;
    let mut parts = (ui.get::<Policies>().of(record).caption)(record);
    let conditions = [
        (record.start != Start::Usual).then(|| Phrase::of("tag-start", record.start)),
        record.series.map(Phrase::place_in_match),
        (!is_kalah).then(|| Phrase::of("game", rules.variant())),
        (is_kalah && rules.capture() != Capture::Standard)
            .then(|| Phrase::of("tag-capture", rules.capture())),
        record.touch_move.then(|| "tag-touch-move".into()),
    ];
    parts.extend(conditions.into_iter().flatten());
    (!parts.is_empty()).then(|| ui.joined(parts))
}
