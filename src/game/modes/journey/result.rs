//! The end of one of the journey's games.

use super::story::{CHAPTER_END, name_of};
use crate::art::Icon;
use crate::coach::journey::{CHAPTER, JourneyStage, MOST_STARS, stages};
use crate::game::core::requests::OpenJourney;
use crate::game::core::table::Table;
use crate::game::explaining::aim_of;
use crate::game::hud::ending::{self, Ending};
use crate::game::lifecycle::Rematch;
use crate::game::lifecycle::result::{ResultScreen, review_button, see_board};
use crate::game::ui::{Element, Entrance, OpenMenu, Ui};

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
    let again = ui
        .button("stage-again", Rematch { level: None })
        .icon(Icon::Rematch);
    let (next_step, other) = match stars {
        0 => (again, ui.button("journey", OpenJourney).icon(Icon::Flag)),
        _ if (stage.index + 1).is_multiple_of(CHAPTER) => (
            ui.button("go-on", OpenMenu(CHAPTER_END.at(stage.index / CHAPTER)))
                .icon(Icon::Next),
            again,
        ),
        _ => (ui.button("go-on", OpenJourney).icon(Icon::Next), again),
    };
    let prize = ui
        .prize(stars, (ui.layout.size.y * 0.11).min(72.0))
        .enter(Entrance::Pop);
    let ending = Ending {
        headline: headline.into(),
        is_success: stars > 0,
        reward: Some(prize),
        highlight: Some(name_of(stage)),
        remarks: remark.into_iter().collect(),
        next_step,
        others: vec![other, review_button(ui, record), see_board(ui)],
        face_to_face: false,
    };
    ending::view(ui, ending)
}
