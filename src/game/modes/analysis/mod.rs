//! The analysis board: any position, what its pits are worth, and the lines tried from it.

mod draft;
mod menu;
mod moves;
mod navigation;
mod playing_on;
mod scene;
mod searching;
mod setting_up;
mod tree;
mod value_cache;

use bevy::prelude::*;
pub use draft::Draft;
pub use navigation::MendPosition;
use searching::Search;
use tree::{NodeId, Tree};

use crate::art::Icon;
use crate::game::core::localization::{Localization, Phrase};
use crate::game::core::requests::OpenAnalysis;
use crate::game::core::table::Table;
use crate::game::core::{FrameSystems, Mode, during};
use crate::game::hud::{Screen, set_screen};
use crate::game::input::Intent;
use crate::game::menus::{Slot, add_entry};
use crate::game::ui::Menus;
use crate::record::Record;
use crate::rules::{BySide, Game, Move, Pit, Rules, Side};

pub const ANALYSIS: Mode = Mode::named("analysis");

pub(super) fn plugin(app: &mut App) {
    set_screen(app, ANALYSIS, Screen::Table(scene::scene));
    add_entry(app, Slot::Tool, |ui| {
        let start = Game::new(ui.settings.setup.rules(), Side::South);
        Some(
            ui.button("analysis-tile", OpenAnalysis(start.into()))
                .id("analysis")
                .icon(Icon::Review)
                .tile(),
        )
    });
    let start = Game::new(Rules::default(), Side::South);
    app.insert_resource(Analysis::new(Tree::of(&start)))
        .add_plugins((navigation::plugin, playing_on::plugin, setting_up::plugin))
        .add_observer(handle_command.run_if(during(ANALYSIS)))
        .add_observer(menu::copy.run_if(during(ANALYSIS)))
        .add_systems(
            Update,
            (
                answer_intents
                    .in_set(FrameSystems::Act)
                    .run_if(during(ANALYSIS)),
                translate_names
                    .in_set(FrameSystems::Act)
                    .run_if(resource_changed::<Localization>),
                searching::keep_up.in_set(FrameSystems::Conclude),
            ),
        );
}

/// The analysis outlasts the mode, so that coming back to the same game finds its side lines.
#[derive(Resource)]
struct Analysis {
    tree: Tree,
    /// Whether North's row is the near one. The table then holds the tree's game with the sides
    /// swapped.
    flipped: bool,
    /// The moves of the game that the analysis board was last opened on.
    given: Vec<Move>,
    /// The bookmark of the place that the analysis board was opened from.
    origin: String,
    search: Search,
}

#[derive(Event, Clone, Copy)]
enum AnalysisCommand {
    GoTo(NodeId),
    Flip,
    /// Drops the last move, and all that follows it.
    Prune,
}

impl Analysis {
    fn new(tree: Tree) -> Self {
        Self {
            tree,
            flipped: false,
            given: Vec::new(),
            origin: String::new(),
            search: Search::default(),
        }
    }

    /// Forgets every line and value.
    fn start_afresh(&mut self, game: &Game) {
        (self.tree, self.search) = (Tree::of(game), Search::default());
        self.given = game.line().into();
    }

    /// Turns a side of the tree into its side of the table, or back.
    fn across(&self, side: Side) -> Side {
        if self.flipped { side.other() } else { side }
    }

    /// The players' names, by the table's sides.
    fn names(&self, localization: &Localization) -> BySide<String> {
        BySide::from_fn(|side| localization.say(&Phrase::of("name", self.across(side))))
    }

    fn shown_game(&self) -> Game {
        if self.flipped {
            self.tree.game().mirrored()
        } else {
            self.tree.game().clone()
        }
    }

    fn record(&self, localization: &Localization) -> Record {
        Record {
            names: self.names(localization),
            ..Record::new(self.shown_game())
        }
    }

    /// Plays a pit in the tree, and sows it on the table.
    fn play(&mut self, table: &mut Table, pit: Pit) {
        if self.tree.play(pit) {
            let mut game = self.shown_game();
            game.seek(game.ply() - 1);
            table.edit(|record| record.game = game);
            table.step();
        }
    }
}

fn is_open(table: &Table) -> bool {
    [ANALYSIS, setting_up::SETTING_UP].contains(&table.mode())
}

fn handle_command(
    command: On<AnalysisCommand>,
    localization: Res<Localization>,
    mut analysis: ResMut<Analysis>,
    mut menus: ResMut<Menus>,
    mut table: ResMut<Table>,
) {
    menus.close_all();
    match *command {
        AnalysisCommand::GoTo(node) => analysis.tree.go_to(node),
        AnalysisCommand::Flip => analysis.flipped = !analysis.flipped,
        AnalysisCommand::Prune => analysis.tree.prune(),
    }
    table.replace_game(ANALYSIS, analysis.record(&localization));
}

fn answer_intents(
    mut intents: MessageReader<Intent>,
    localization: Res<Localization>,
    mut analysis: ResMut<Analysis>,
    mut table: ResMut<Table>,
) {
    for intent in intents.read() {
        let tree = &analysis.tree;
        let pit = match *intent {
            Intent::Pick(bowl) => table.check(bowl).map(|played| played.pit),
            Intent::Redo => {
                let next = tree.game().line().get(tree.game().ply());
                next.map(|played| played.pit)
            }
            Intent::Hint => analysis.search.value_cache.best(tree.game()).map(|it| it.0),
            Intent::Undo => {
                if let Some(before) = tree.parent(tree.cursor()) {
                    analysis.tree.go_to(before);
                    table.replace_game(ANALYSIS, analysis.record(&localization));
                }
                None
            }
            _ => None,
        };
        if let Some(pit) = pit {
            analysis.play(&mut table, pit);
        }
    }
}

fn translate_names(
    analysis: Res<Analysis>,
    localization: Res<Localization>,
    mut table: ResMut<Table>,
) {
    if is_open(&table) {
        table.edit(|record| record.names = analysis.names(&localization));
    }
}
