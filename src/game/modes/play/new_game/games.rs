//! Choosing a game by its picture.

use bevy::prelude::*;

use super::{HasChosen, next_level, set_up};
use crate::art::Illustration;
use crate::game::core::localization::Phrase;
use crate::game::ui::{BODY, Back, Element, Menu, OpenMenu, Ui, grid};
use crate::rules::Variant;

pub const GAMES: Menu = Menu::page("games", view);

pub fn plugin(app: &mut App) {
    app.add_observer(choose);
}

#[derive(Event, Clone)]
struct ChooseGame(Variant);

fn choose(chosen: On<ChooseGame>, mut commands: Commands) {
    let game = chosen.0;
    commands.queue(move |world: &mut World| {
        // A newcomer keeps the opponent that Home has shown them.
        let level = next_level(world);
        world.resource_mut::<HasChosen>().0 = true;
        world.trigger(set_up(move |setup| {
            setup.level = if setup.adapts { setup.level } else { level };
            if setup.game != game {
                (setup.game, setup.stones) = (game, game.facts().usual_stones);
            }
        }));
        world.trigger(Back);
    });
}

/// Shows which game will be played, and leads to the others.
pub fn game_button(ui: &Ui) -> Element {
    let name = Phrase::of("game", ui.settings.setup.game);
    let value = ui
        .line(ui.say(name.clone()), BODY, ui.color(|p| p.on_panel))
        .heavy();
    ui.chooser("choose-game", "game", name, value, OpenMenu(GAMES))
}

fn view(ui: &Ui, _: usize) -> Element {
    let cards = Variant::ALL.map(|game| {
        let button = ui.button(Phrase::of("game", game), ChooseGame(game));
        let button = button
            .caption(Phrase::of("blurb", game))
            .art(Illustration::Game(game));
        button
            .selected(ui.settings.setup.game == game)
            .poster(100.0, None)
    });
    let columns = ui.columns(150.0).min(if ui.layout.upright { 2 } else { 3 });
    ui.page("choose-game")
        .child(grid(columns).grow().children(cards))
        .build()
}
