//! The moves as buttons: a strip of those round the cursor, and a page of every line.

use bevy::prelude::*;

use super::tree::{NodeId, Row, Tree};
use super::{Analysis, AnalysisCommand};
use crate::art::Icon;
use crate::game::core::localization::Phrase;
use crate::game::ui::{
    BODY, Button, Element, List, Menu, PAGE_BODY, SMALL, TARGET, Ui, column, row,
};
use crate::rules::Side;

pub const LIST: Menu = Menu::page("analysis-lines", view);
const GAP: f32 = 2.0;
const ROW_GAP: f32 = 5.0;
const INDENT: f32 = 24.0;
/// Side lines nested deeper than this are indented no further.
const DEEPEST: usize = 5;
/// The width of the frame round the moves that there are to choose from.
const FORK_RIM: f32 = 3.0;

fn chips_in(width: f32) -> usize {
    (((width + GAP) / (TARGET + GAP)) as usize).max(1)
}

fn button<'a>(ui: &'a Ui, tree: &Tree, node: NodeId) -> Button<'a> {
    let label = match tree.played(node) {
        None => "analysis-start".into(),
        Some(played) => {
            let id = if tree.has_rivals(node) {
                "analysis-move-of-several"
            } else {
                "analysis-move"
            };
            Phrase::new(id)
                .number("round", tree.round(node))
                .with("name", Phrase::of("name", played.side))
                .with("letter", played.to_string())
        }
    };
    ui.button(label, AnalysisCommand::GoTo(node))
        .id(format!("move-{}", node.0))
        .selected(node == tree.cursor())
}

/// The round's number and the pit's letter, with a dot if another move was tried in its place.
fn chip(ui: &Ui, tree: &Tree, node: NodeId, button: Button) -> Element {
    let ink = button.ink();
    let body = column().size(Vec2::splat(TARGET));
    let Some(played) = tree.played(node) else {
        return button.shell(body.child(ui.icon(Icon::First, 20.0, ink)), 14.0);
    };
    let round = ui.line(tree.round(node).to_string(), SMALL / ui.enlargement(), ink);
    let letter = ui.line(played.to_string(), BODY / ui.enlargement(), ink);
    let dot = tree.has_rivals(node).then(|| {
        let color = if node == tree.cursor() {
            ink
        } else {
            ui.color(|p| p.accent)
        };
        row()
            .place(Rect::new(34.0, 6.0, 40.0, 12.0))
            .fill(color, 3.0)
    });
    // The two players' moves differ in shape as well as in the case of their letters.
    let radius = if played.side == Side::South {
        14.0
    } else {
        6.0
    };
    button.shell(
        body.children([round.fade(0.25), letter.heavy()])
            .children(dot),
        radius,
    )
}

/// The line through the cursor. Where it forks there, the choices stand together in a frame.
pub fn strip(ui: &Ui, room: Vec2) -> Element {
    let tree = &ui.get::<Analysis>().tree;
    if tree.children(Tree::START).is_empty() {
        return ui.fitted("analysis-invitation", BODY, ui.color(|p| p.ink), room);
    }
    let chip = |node| chip(ui, tree, node, button(ui, tree, node).on_table());
    let choices = tree.children(tree.cursor());
    let behind = Vec::from_iter(tree.back_from(tree.cursor()));
    let (ahead, taken, most);
    if choices.len() > 1 {
        most = chips_in(room.x - 2.0 * FORK_RIM);
        taken = choices.len().min(most - 1);
        let frame = row()
            .gap(GAP)
            .pad(FORK_RIM, FORK_RIM)
            .fill(ui.color(|p| p.accent).with_alpha(0.5), 15.0);
        let choices = choices[..taken].iter().copied().map(chip);
        ahead = vec![frame.key("fork").children(choices)];
    } else {
        most = chips_in(room.x);
        let wanted = (most / 2).max(most.saturating_sub(behind.len()));
        ahead = Vec::from_iter(tree.ahead().take(wanted).map(chip));
        taken = ahead.len();
    }
    let behind = behind.into_iter().take(most - taken).rev().map(chip);
    row().gap(GAP).children(behind).children(ahead)
}

fn indent(depth: usize) -> f32 {
    depth.min(DEEPEST) as f32 * INDENT
}

fn view(ui: &Ui, _: usize) -> Element {
    let tree = &ui.get::<Analysis>().tree;
    let rows = tree.rows(|depth| chips_in(ui.page_width() - indent(depth)));
    let prune = ui
        .button("analysis-prune", AnalysisCommand::Prune)
        .icon(Icon::Trash);
    let list = List {
        revealed: rows
            .iter()
            .position(|row| row.nodes.contains(&tree.cursor()))
            .unwrap_or(0),
        gap: ROW_GAP,
        ..List::new(rows.len(), 1, TARGET)
    };
    ui.page("analysis-lines")
        .tools([prune.enabled(tree.cursor() != Tree::START).round()])
        .child(ui.list(PAGE_BODY, list, |index| line_of(ui, tree, &rows[index])))
        .children((rows.len() == 1).then(|| ui.caption("analysis-no-side-lines")))
        .build()
}

/// A rail runs down beside each side line, with a twig where one begins.
fn line_of(ui: &Ui, tree: &Tree, line: &Row) -> Element {
    let (color, width) = (ui.color(|p| p.accent).with_alpha(0.7), indent(line.depth));
    let stroke = |area| row().place(area).fill(color, 0.0);
    let x_of = |depth| indent(depth) - 0.6 * INDENT;
    let rails = (1..=line.depth.min(DEEPEST))
        .map(|depth| stroke(Rect::new(x_of(depth), -ROW_GAP, x_of(depth) + 2.0, TARGET)));
    let twig = line.branches.then(|| {
        let y = TARGET / 2.0;
        stroke(Rect::new(x_of(line.depth) + 2.0, y - 1.0, width, y + 1.0))
    });
    let margin = row().size(vec2(width, TARGET)).children(rails.chain(twig));
    let chips = line.nodes.iter().map(|&node| {
        let button = button(ui, tree, node).main(node == tree.cursor());
        chip(ui, tree, node, button)
    });
    row()
        .at_start()
        .children([margin, row().gap(GAP).children(chips)])
}
