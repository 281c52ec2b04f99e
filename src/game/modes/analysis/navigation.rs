//! The ways onto the analysis board and off it, and its place after a reload.

use std::sync::Arc;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::setting_up::{Edit, Editor, SETTING_UP};
use super::tree::{Outline, Tree};
use super::{ANALYSIS, Analysis, Draft, is_open};
use crate::game::core::localization::Localization;
use crate::game::core::requests::OpenAnalysis;
use crate::game::core::table::Table;
use crate::game::core::{Allowed, during};
use crate::game::menus::{add_bookmark, open_bookmark, present_bookmark};
use crate::game::ui::{BackAtTable, Menus};
use crate::rules::{Capture, Game, Rules, Variant};

pub(super) fn plugin(app: &mut App) {
    add_bookmark(app, "analysis", describe, reopen);
    app.add_observer(open.run_if(is_allowed))
        .add_observer(mend.run_if(is_allowed))
        .add_observer(leave)
        .add_observer(go_back.run_if(during(ANALYSIS)));
}

/// Shows an impossible position being set up, with what is wrong with it.
#[derive(Event)]
pub struct MendPosition(pub Draft);

/// Goes back to where the board was opened from.
#[derive(Event, Clone)]
pub struct Leave;

fn is_allowed(allowed: Res<Allowed>) -> bool {
    allowed.browsing
}

fn origin(world: &World) -> String {
    if is_open(world.resource()) {
        world.resource::<Analysis>().origin.clone()
    } else {
        present_bookmark(world)
    }
}

fn open(open: On<OpenAnalysis>, mut commands: Commands) {
    let game = Arc::clone(&open.0);
    commands.queue(move |world: &mut World| enter(world, &game, origin(world)));
}

fn mend(mend: On<MendPosition>, mut commands: Commands) {
    let draft = mend.0;
    commands.trigger(OpenAnalysis(Game::new(draft.rules(), draft.turn()).into()));
    commands.trigger(Edit::Become(draft));
}

fn enter(world: &mut World, game: &Game, origin: String) {
    let mut analysis = world.resource_mut::<Analysis>();
    let known = analysis.tree.game();
    let is_same_game = (known.rules(), known.start()) == (game.rules(), game.start())
        && game.line().starts_with(&analysis.given)
        && game.line().is_empty() == analysis.given.is_empty();
    if is_same_game {
        analysis.tree.take_in(game);
        analysis.given = game.line().into();
    } else {
        analysis.start_afresh(game);
        analysis.flipped = false;
    }
    analysis.origin = origin;
    show(world);
}

pub fn show(world: &mut World) {
    let record = world
        .resource::<Analysis>()
        .record(world.resource::<Localization>());
    world.resource_mut::<Menus>().close_all();
    world.resource_mut::<Table>().replace_game(ANALYSIS, record);
}

fn go_back(_: On<BackAtTable>, mut commands: Commands) {
    commands.trigger(Leave);
}

fn leave(_: On<Leave>, analysis: Res<Analysis>, mut commands: Commands) {
    let origin = analysis.origin.clone();
    commands.queue(move |world: &mut World| open_bookmark(world, &origin));
}

#[derive(Serialize, Deserialize)]
struct Place {
    origin: String,
    flipped: bool,
    start: Standing,
    tree: Outline,
    /// The position that is being set up, as it lies on the table.
    draft: Option<Standing>,
}

/// A position and its rules. A record could not hold an impossible position.
#[derive(Serialize, Deserialize)]
struct Standing {
    game: Variant,
    stones: u8,
    capture: Capture,
    position: String,
}

impl Standing {
    fn new(rules: Rules, position: impl ToString) -> Self {
        Self {
            game: rules.variant(),
            stones: rules.stones(),
            capture: rules.capture(),
            position: position.to_string(),
        }
    }

    fn rules(&self) -> Option<Rules> {
        Rules::new(self.game, Some(self.stones), self.capture).ok()
    }
}

fn describe(world: &World) -> Option<String> {
    let analysis = world
        .get_resource::<Analysis>()
        .filter(|_| is_open(world.resource()))?;
    let (game, draft) = (analysis.tree.game(), world.resource::<Editor>().draft);
    let is_setting_up = world.resource::<Table>().mode() == SETTING_UP;
    let place = Place {
        origin: analysis.origin.clone(),
        flipped: analysis.flipped,
        start: Standing::new(game.rules(), game.start()),
        tree: analysis.tree.outline(),
        draft: is_setting_up.then(|| Standing::new(draft.rules(), draft.position())),
    };
    toml::to_string(&place).ok()
}

fn reopen(text: &str, world: &mut World) {
    if let Ok(place) = toml::from_str::<Place>(text)
        && let Some(rules) = place.start.rules()
        && let Ok(start) = place.start.position.parse()
        && let Some(tree) = Tree::from_outline(rules, start, &place.tree)
    {
        world.insert_resource(Analysis {
            origin: place.origin,
            flipped: place.flipped,
            ..Analysis::new(tree)
        });
        show(world);
        let draft = place.draft;
        if let Some(draft) = draft.and_then(|it| Draft::new(it.rules()?, it.position.parse().ok()?))
        {
            world.trigger(Edit::Become(draft));
        }
    }
}
