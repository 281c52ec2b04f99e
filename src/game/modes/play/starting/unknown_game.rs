//! Before a first game of an unknown kind, its lesson is offered.

use bevy::prelude::*;

use crate::art::Icon;
use crate::coach::lesson::lessons;
use crate::game::core::localization::Phrase;
use crate::game::core::requests::{LearnGame, StartGame};
use crate::game::core::saving::Edit;
use crate::game::modes::play::new_game::board_picture;
use crate::game::player::SavedGame;
use crate::game::player::progress::Progress;
use crate::game::ui::{Back, Element, Menu, Ui};
use crate::record::Record;
use crate::rules::Variant;

pub const OFFER: Menu = Menu::new("unknown-game", view);

pub fn plugin(app: &mut App) {
    app.add_observer(|decline: On<Decline>, mut commands: Commands| {
        let game = decline.0;
        commands.trigger(Edit::new(move |progress: &mut Progress| {
            progress.know(game)
        }));
        commands.trigger(Back);
        commands.trigger(StartGame::AsSetUp);
    });
}

#[derive(Event, Clone)]
struct Decline(Variant);

/// Kalah is never unknown, since its lessons are offered on the title screen.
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
    ui.card(
        Phrase::new("unknown-game").with("game", Phrase::of("game", game)),
        Vec::new(),
    )
    .child(board_picture(ui, game, ui.card_room().x.min(440.0)))
    .child(ui.cells(buttons.map(|button| button.wide(ui.cell_width()))))
}
