//! Setting up a game: the opponent and the game first, and the rest behind "More".

mod friends;
mod games;

use bevy::prelude::*;
pub use games::board_picture;

use super::more::MORE;
use crate::ai::Level;
use crate::art::Icon;
use crate::game::core::localization::Phrase;
use crate::game::core::requests::StartGame;
use crate::game::core::saving::Edit;
use crate::game::core::settings::{Settings, set};
use crate::game::core::table::title_of;
use crate::game::player::people::People;
use crate::game::player::progress::Progress;
use crate::game::ui::images::Art;
use crate::game::ui::{BODY, Button, Element, Menu, OpenMenu, SMALL, TARGET, Ui, column, row};
use crate::record::Record;
use crate::rules::Side;
use crate::setup::{Opponent, Setup};

pub const NEW_GAME: Menu = Menu::new("new-game", view);

pub fn plugin(app: &mut App) {
    app.add_plugins((friends::plugin, games::plugin));
}

/// The game that the choices so far describe.
pub fn as_set_up(ui: &Ui) -> Record {
    ui.get::<People>().new_game(&ui.settings.setup, 0)
}

pub fn set_up(edit: impl Fn(&mut Setup) + Send + Sync + 'static) -> Edit<Settings> {
    Edit::new(move |settings: &mut Settings| edit(&mut settings.setup))
}

fn view(ui: &Ui, _: usize) -> Element {
    let setup = &ui.settings.setup;
    let width = ui.card_room().x;
    let opponents = [
        (Opponent::Computer, Icon::Computer),
        (Opponent::Local, Icon::Friends),
        (Opponent::Watch, Icon::Watch),
    ];
    let opponents = opponents.map(|(opponent, icon)| {
        let choose = set_up(move |setup| setup.opponent = opponent);
        let button = ui
            .button(Phrase::of("opponent", opponent), choose)
            .icon(icon)
            .selected(setup.opponent == opponent);
        let width = (width - 16.0) / 3.0;
        if ui.layout.upright {
            button.tile(vec2(width, 66.0))
        } else {
            button.wide(width)
        }
    });
    let players = if setup.opponent == Opponent::Local {
        friends::view(ui)
    } else {
        levels(ui)
    };
    let start = ui
        .button("start", StartGame::AsSetUp)
        .icon(Icon::Play)
        .main(true);
    let more = ui.button("more", OpenMenu(MORE)).icon(Icon::More);
    let footer = if ui.layout.upright {
        [
            game_button(ui, width),
            more.wide(118.0),
            start.wide(width - 126.0),
        ]
    } else {
        [
            game_button(ui, 296.0),
            more.wide(124.0),
            start.wide(width - 436.0),
        ]
    };
    ui.card("new-game", Vec::new())
        .child(row().gap(8.0).children(opponents))
        .child(players.height(if ui.layout.upright {
            300.0
        } else {
            ui.card_room().y.min(300.0) - 110.0
        }))
        .child(ui.cells(footer))
}

/// Shows which game will be played, and leads to the others.
fn game_button(ui: &Ui, width: f32) -> Element {
    let rules = ui.settings.setup.rules();
    let mut name = Phrase::of("game", rules.variant());
    if rules.stones() != rules.facts().usual_stones {
        name = Phrase::new("game-with-stones")
            .with("game", name)
            .count(rules.stones());
    }
    let label = Phrase::new("spoken-value")
        .with("setting", Phrase::new("choose-game"))
        .with("value", name.clone());
    let button = ui.button(label, OpenMenu(games::GAMES)).id("choose-game");
    let parts = [
        board_picture(ui, rules.variant(), 92.0),
        ui.text(name, BODY, button.ink(), vec2(width - 146.0, TARGET))
            .heavy(),
        ui.icon(Icon::Next, 18.0, button.ink()),
    ];
    button.shell(
        row()
            .spread()
            .pad(12.0, 0.0)
            .size(vec2(width, TARGET))
            .children(parts),
        TARGET / 2.0,
    )
}

fn levels(ui: &Ui) -> Element {
    let setup = &ui.settings.setup;
    let width = ui.card_room().x;
    let may_adapt = setup.opponent == Opponent::Computer;
    let count = Level::ALL.len() + usize::from(may_adapt);
    let across = if ui.layout.upright {
        count.div_ceil(2)
    } else {
        count
    };
    let tile = vec2((width + 8.0) / across as f32 - 8.0, 88.0);
    let tile = |button: Button, art| button.picture_tile(art, Vec2::splat(56.0), tile, SMALL);
    let tiles = Level::ALL.map(|level| {
        let choose = set_up(move |setup| (setup.level, setup.adapts) = (level, false));
        let button = ui.button(title_of(level), choose);
        tile(
            button.selected(setup.level == level && !setup.is_adapting()),
            Art::Portrait(level.number()),
        )
    });
    let adaptive = may_adapt.then(|| {
        let button = ui.button("adapting", set(|s| &mut s.setup.adapts)(true));
        tile(button.selected(setup.adapts), Art::Scales)
    });
    let level = setup.level;
    // A toss may go either way, and with five stones only one way is covered.
    let perfect = (0..2).all(|luck| level.is_perfect_as(&setup.record(luck).game, Side::North));
    let manner = if setup.is_adapting() {
        let next = ui
            .get::<Progress>()
            .adaptive
            .adaptive_level(setup.game)
            .level();
        Phrase::new("manner-adapting").with("name", title_of(next))
    } else if perfect {
        "manner-perfect".into()
    } else if level == Level::RABBIT && !setup.game.facts().sows_store {
        "manner-2-hasty".into()
    } else {
        Phrase::new(format!("manner-{}", level.number()))
    };
    let results = ui.get::<Progress>().results(setup.game, level);
    let has_played = results.wins > 0 || results.draws > 0 || results.losses > 0;
    let played = (has_played && !setup.is_adapting()).then(|| {
        let tally = Phrase::new("results")
            .number("helped", results.helped)
            .number("wins", results.wins)
            .number("draws", results.draws);
        ui.text(
            tally.number("losses", results.losses),
            SMALL,
            ui.color(|p| p.muted),
            vec2(width, if ui.layout.upright { 36.0 } else { 20.0 }),
        )
    });
    let room = vec2(width, if ui.layout.upright { 70.0 } else { 36.0 });
    let manner = ui.text(manner, BODY, ui.color(|p| p.on_panel), room);
    column()
        .gap(5.0)
        .child(ui.cells(tiles.into_iter().chain(adaptive)))
        .child(manner)
        .children(played)
}
