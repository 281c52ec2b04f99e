//! The end of one of the journey's games.

use bevy::prelude::*;

use crate::art::Icon;
use crate::coach::journey::{JourneyStage, MOST_STARS, stages};
use crate::game::core::requests::OpenJourney;
use crate::game::core::table::Table;
use crate::game::explaining::aim_of;
use crate::game::hud::ending::{self, Ending, ribbon_room};
use crate::game::lifecycle::Rematch;
use crate::game::lifecycle::result::{ResultScreen, farewell, review_button, see_board};
use crate::game::ui::{BODY, Element, Entrance, Ui};

pub fn view(ui: &Ui, _: usize) -> Element {
    let record = ui.get::<Table>().record();
    let Some((stage, challenge)) = JourneyStage::of(record) else {
        return ResultScreen::usual(ui).view(ui);
    };
    let stars = challenge.stars(record);
    let (headline, remark) = match stars {
        0 => ("stage-missed", Some(aim_of(challenge))),
        _ if stage.index + 1 == stages().len() => ("journey-done", None),
        MOST_STARS => ("stage-done", None),
        _ => ("stage-done", Some("stage-stars".into())),
    };
    let room = ribbon_room(ui, false);
    let third = room.with_y((room.y - 56.0) / 2.0);
    let remark = remark.map(|words| ui.fitted(words, BODY, ui.color(|p| p.on_panel), third));
    let again = ui
        .button("stage-again", Rematch { level: None })
        .icon(Icon::Rematch);
    let (next_step, other) = match stars {
        0 => (again, ui.button("journey", OpenJourney).icon(Icon::Flag)),
        _ => (ui.button("go-on", OpenJourney).icon(Icon::Next), again),
    };
    let prize = ui.prize(stars, 46.0).enter(Entrance::Pop);
    let ending = Ending {
        headline: headline.into(),
        ribbon: Vec::from_iter([prize].into_iter().chain(remark).chain(farewell(ui, third))),
        next_step,
        others: vec![other, review_button(ui, record)],
        corner: Some(see_board(ui)),
        face_to_face: false,
    };
    ending::view(ui, ending)
}
