//! The analysis board's buttons, words and badges. Every value is the near player's.

use bevy::prelude::*;

use super::menu::MENU;
use super::value_cache::LINE_MOVES;
use super::{Analysis, AnalysisCommand, moves};
use crate::art::Icon;
use crate::coach::Value;
use crate::game::board::BoardAnimation;
use crate::game::core::localization::Phrase;
use crate::game::core::table::Table;
use crate::game::explaining::{signed, signed_value};
use crate::game::hud::{Badge, BadgeKind, Notes, Scene, status_room};
use crate::game::input::Intent;
use crate::game::ui::{OpenMenu, Ui};
use crate::rules::{Bowl, Move, Side};

/// A badge's greatest width, in points. Where pits lie closer together, a badge has two lines.
const WIDEST_BADGE: f32 = 62.0;

pub fn scene(ui: &Ui) -> Scene {
    let (analysis, notes) = (ui.get::<Analysis>(), ui.get::<Notes>());
    let game = analysis.tree.game();
    let tools = [
        ui.button("step-back", Intent::Undo)
            .icon(Icon::Previous)
            .enabled(game.ply() > 0),
        ui.button("step-on", Intent::Redo)
            .icon(Icon::Next)
            .enabled(game.ply() < game.line().len()),
        ui.button("analysis-lines", OpenMenu(moves::LIST))
            .icon(Icon::List),
    ];
    let corner = [
        ui.button("analysis-play-best", Intent::Hint)
            .icon(Icon::Sparkle)
            .enabled(analysis.search.value_cache.best(game).is_some()),
        ui.button("analysis-flip", AnalysisCommand::Flip)
            .icon(Icon::Flip),
        ui.button("menu", OpenMenu(MENU)).icon(Icon::Menu),
    ];
    let is_sowing = ui.get::<BoardAnimation>().is_showing_move();
    let remark = notes
        .note
        .clone()
        .filter(|_| is_sowing || notes.nudged.is_some());
    Scene {
        status: Some(moves::strip(ui, status_room(ui.layout, tools.len()))),
        tools: tools.map(|button| button.on_table().round()).into(),
        corner: corner.map(|button| button.on_table().round()).into(),
        note: remark.or_else(|| (!is_sowing).then(|| verdict(ui, analysis))),
        badges: if is_sowing {
            Vec::new()
        } else {
            badges(ui, analysis)
        },
        inviting: true,
        ..default()
    }
}

/// Converts the mover's value into the near player's.
fn for_near(analysis: &Analysis, value: Value) -> Value {
    let is_near = analysis.tree.game().turn() == Some(analysis.across(Side::South));
    let lead = if is_near { value.lead } else { -value.lead };
    Value { lead, ..value }
}

fn verdict(ui: &Ui, analysis: &Analysis) -> Phrase {
    let (table, game) = (ui.get::<Table>(), analysis.tree.game());
    let about = |id, lead| {
        let near = table.player(Side::South);
        near.phrase(id).with("value", signed(lead))
    };
    if game.is_over() {
        let lead = table.game().position().lead(Side::South);
        return about("analysis-over", lead);
    }
    let Some((_, value)) = analysis.search.value_cache.best(game) else {
        return table.player(Side::South).phrase("analysis-thinking");
    };
    let line = &analysis.search.line;
    // A screen reader says the sentence whenever it changes, so the line grows by halves.
    let shown = match line.unsearched {
        Some(_) if line.moves.len() < LINE_MOVES / 2 => 1,
        Some(_) => LINE_MOVES / 2,
        None => LINE_MOVES,
    };
    let letters = line.moves.iter().take(shown).map(Move::to_string);
    let more = line.unsearched.as_ref().map(|_| "…".to_owned());
    let id = if value.exact {
        "analysis-proven"
    } else {
        "analysis-estimated"
    };
    // The spaces do not break, so that the line stays in one piece.
    about(id, for_near(analysis, value).lead)
        .with("line", Vec::from_iter(letters.chain(more)).join("\u{a0}"))
}

/// Each pit's letter, by which the lines name it, and the value of each that can be played.
fn badges(ui: &Ui, analysis: &Analysis) -> Vec<Badge> {
    let (table, game) = (ui.get::<Table>(), analysis.tree.game());
    let values = analysis.search.value_cache.values(game);
    let best = values.and_then(|values| Some(values.best()?.1));
    let is_narrow = !ui.layout.upright
        && table.shape().pitch * ui.layout.unit < WIDEST_BADGE * ui.enlargement();
    let badge = |played: Move| {
        let bowl = Bowl::Pit(analysis.across(played.side), played.pit);
        let values = values.filter(|_| game.turn() == Some(played.side));
        let Some(value) = values.and_then(|values| values.of(played.pit)) else {
            return Badge {
                bowl,
                text: played.to_string(),
                kind: BadgeKind::Plain,
                spoken: Some(Phrase::verbatim(played.to_string())),
            };
        };
        // An estimate that only equals a proven best has not been shown to be as good.
        let is_best = Some(value) == best;
        let shown = for_near(analysis, value);
        let worth = table
            .player(Side::South)
            .phrase("analysis-spoken-worth")
            .count(shown.lead)
            .proven(value.exact);
        let words = [Phrase::verbatim(played.to_string()), worth].into_iter();
        let gap = if is_narrow { '\n' } else { ' ' };
        Badge {
            bowl,
            text: format!("{played}{gap}{}", signed_value(shown)),
            kind: if is_best {
                BadgeKind::Good
            } else {
                BadgeKind::Plain
            },
            spoken: Some(ui.joined(words.chain(is_best.then(|| "analysis-spoken-best".into())))),
        }
    };
    let row = |side| game.width().pits().map(move |pit| Move { side, pit });
    let is_open = |played: &Move| game.position().tuzdyk_owner(played.bowl()).is_none();
    let pits = Side::BOTH.into_iter().flat_map(row).filter(is_open);
    pits.map(badge).collect()
}
