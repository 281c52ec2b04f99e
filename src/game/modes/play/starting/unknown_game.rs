//! Before a first game of an unknown kind, its lesson is offered.

use bevy::prelude::*;

use super::Asked;
use crate::art::{Icon, Illustration};
use crate::coach::lesson::lessons;
use crate::game::core::localization::Phrase;
use crate::game::core::requests::LearnGame;
use crate::game::core::saving::Edit;
use crate::game::player::SavedGame;
use crate::game::player::progress::Progress;
use crate::game::ui::{Back, Element, Menu, ROW_RADIUS, Ui, cover};
use crate::record::Record;
use crate::rules::Variant;

pub const OFFER: Menu = Menu::dialog("unknown-game", view);

pub fn plugin(app: &mut App) {
    app.add_observer(
        |decline: On<Decline>, asked: Res<Asked>, mut commands: Commands| {
            let game = decline.0;
            commands.trigger(Edit::new(move |progress: &mut Progress| {
                progress.know(game)
            }));
            commands.trigger(Back);
            commands.trigger(asked.0.clone());
        },
    );
}

#[derive(Event, Clone)]
struct Decline(Variant);

/// Kalah is never unknown, since its lessons are offered on Home.
pub fn is_unknown(game: Variant, progress: &Progress, saved: &SavedGame) -> bool {
    let is_in_play =
        |record: &Record| record.game.rules().variant() == game && record.has_persons_move();
    let mut its_lessons = lessons()
        .iter()
        .filter(|lesson| lesson.rules.variant() == game);
    game != Variant::default()
        && !progress.knows(game)
        && !saved.0.as_ref().is_some_and(is_in_play)
        && !its_lessons.any(|lesson| progress.lessons.contains(lesson.id))
}

fn view(ui: &Ui, _: usize) -> Element {
    let game = ui.settings.setup.game;
    let buttons = [
        ui.button("unknown-learn", LearnGame(game))
            .icon(Icon::Lesson)
            .main(true),
        ui.button("unknown-play", Decline(game)).icon(Icon::Play),
    ];
    let title = Phrase::new("unknown-game").with("game", Phrase::of("game", game));
    let picture = cover(Illustration::Game(game)).height((ui.layout.size.y * 0.4).min(260.0));
    let picture = picture.rounded(BorderRadius::all(px(ROW_RADIUS)));
    ui.titled_dialog(title, Vec::new())
        .children([picture, ui.choices(buttons)])
}
