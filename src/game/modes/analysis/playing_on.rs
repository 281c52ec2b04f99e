//! Playing on from the position on the board, against the computer.

use bevy::prelude::*;

use super::Analysis;
use crate::ai::Level;
use crate::art::Icon;
use crate::game::core::localization::Phrase;
use crate::game::core::requests::StartGame;
use crate::game::core::settings::Settings;
use crate::game::core::table::title_of;
use crate::game::ui::images::Art;
use crate::game::ui::{Element, Menu, Menus, SMALL, Ui, row};
use crate::record::Record;
use crate::rules::{Game, Side};
use crate::setup::Opponent;

const PLAY_ON: Menu = Menu::new("analysis-play-on", view);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(offer).add_observer(choose);
}

#[derive(Event, Clone)]
pub struct OfferGame;

#[derive(Resource, Clone, Copy)]
struct OpponentChoice {
    /// The person's side, as the tree has it.
    side: Side,
    level: Level,
}

#[derive(Event, Clone)]
struct Choose(OpponentChoice);

fn offer(
    _: On<OfferGame>,
    analysis: Res<Analysis>,
    settings: Res<Settings>,
    mut commands: Commands,
    mut menus: ResMut<Menus>,
) {
    if let Some(side) = analysis.tree.game().turn() {
        let level = settings.setup.level;
        commands.insert_resource(OpponentChoice { side, level });
        menus.open(PLAY_ON);
    }
}

fn choose(choice: On<Choose>, mut chosen: ResMut<OpponentChoice>) {
    *chosen = choice.0;
}

/// The person has the near row, as in every game against the computer.
fn record(game: &Game, chosen: OpponentChoice) -> Record {
    let mut game = match chosen.side {
        Side::South => game.clone(),
        Side::North => game.mirrored(),
    };
    game.drop_undone();
    Record {
        levels: Opponent::Computer.levels(chosen.level),
        ..Record::new(game).practice_copy()
    }
}

fn view(ui: &Ui, _: usize) -> Element {
    let (game, chosen) = (
        ui.get::<Analysis>().tree.game(),
        *ui.get::<OpponentChoice>(),
    );
    let across = if ui.layout.upright { 3.0 } else { 6.0 };
    let tile = vec2((ui.card_room().x + 8.0) / across - 8.0, 88.0);
    let levels = Level::ALL.map(|level| {
        let portrait = Art::Portrait(level.number());
        ui.button(title_of(level), Choose(OpponentChoice { level, ..chosen }))
            .selected(chosen.level == level)
            .picture_tile(portrait, Vec2::splat(56.0), tile, SMALL)
    });
    let sides = Side::BOTH.map(|side| {
        let id = match game.turn() == Some(side) {
            true => "analysis-as-mover",
            false => "analysis-as",
        };
        let label = Phrase::new(id).with("name", Phrase::of("name", side));
        ui.button(label, Choose(OpponentChoice { side, ..chosen }))
            .id(format!("as-{}", side as usize))
            .icon(Icon::Person)
            .selected(chosen.side == side)
            .wide(ui.cell_width())
    });
    let start = ui
        .button("start", StartGame::Given(record(game, chosen).into()))
        .icon(Icon::Play)
        .main(true);
    ui.card("analysis-play-on", Vec::new())
        .child(ui.cells(levels))
        .child(ui.cells(sides))
        .child(row().pad(0.0, 6.0).child(start.wide(ui.cell_width())))
}
