//! Choosing a puzzle, and the card at its end.

use bevy::prelude::*;

use super::round::{Round, RunOn, today, todays_puzzle};
use super::{Solving, StartPuzzle, pictures};
use crate::art::Icon;
use crate::coach::puzzle::{Pack, Puzzle};
use crate::game::core::localization::Phrase;
use crate::game::menus::{BackToList, ReturnTo};
use crate::game::player::progress::Progress;
use crate::game::ui::images::Art;
use crate::game::ui::{
    BODY, Button, Element, Menu, OpenMenu, SMALL, Ui, column, picture, pin, row,
};
use crate::rules::Variant;

const GAP: f32 = 8.0;

pub const PACKS: Menu = Menu::new("packs", pack_list);
/// The page is the pack's place in [`Pack::ALL`].
pub const PACK: Menu = Menu::new("pack", puzzle_list);
pub const PUZZLE_DONE: Menu = Menu::new("puzzle-done", puzzle_done).final_card();
const OTHER_PACKS: Menu = Menu::new("other-packs", other_packs);
pub const RUN_OVER: Menu = Menu::new("run-over", run_over).final_card();

pub fn pack_name(pack: Pack) -> Phrase {
    match pack.variant() {
        Variant::Kalah => Phrase::new(format!("pack-{}", pack.id())),
        game => Phrase::of("game", game),
    }
}

fn stars_of(ui: &Ui, puzzle: &Puzzle) -> u8 {
    ui.get::<Progress>().puzzle_stars(puzzle)
}

/// The size of each of `columns` by `rows` tiles that fill a card.
fn tile_size(ui: &Ui, columns: usize, rows: usize) -> Vec2 {
    ((ui.card_room() + GAP) / vec2(columns as f32, rows as f32) - GAP).floor()
}

fn pack_tile(ui: &Ui, index: usize, size: Vec2) -> Element {
    let pack = Pack::ALL[index];
    let earned: usize = pack
        .puzzles()
        .map(|puzzle| usize::from(stars_of(ui, puzzle)))
        .sum();
    let tally = format!("{earned}/{}", 3 * pack.puzzles().count());
    let line = vec2(size.x - 8.0, 19.0);
    let tally = row().gap(3.0).children([
        ui.icon(Icon::Star, 15.0, ui.color(|p| p.accent)),
        ui.text(
            Phrase::verbatim(tally),
            SMALL,
            ui.color(|p| p.muted),
            line.with_y(16.5),
        ),
    ]);
    let name = ui.text(pack_name(pack), SMALL, ui.color(|p| p.on_panel), line);
    let height = (size.y - 42.0).min((size.x - 12.0) / 2.8).floor();
    let sign = row()
        .size(Vec2::splat(36.0))
        .fill(ui.color(|p| p.accent), 18.0)
        .shadow()
        .child(ui.icon(pictures::sign(pack), 25.0, ui.color(|p| p.on_accent)));
    let board = vec2(2.8 * height, height);
    let diagram = picture(
        Art::Diagram(pictures::diagram(pack), ui.settings.theme),
        board,
        Color::WHITE,
    );
    let diagram = row()
        .size(board)
        .children([diagram, pin(vec2(14.0, 16.0), sign)]);
    ui.button(pack_name(pack), OpenMenu(PACK.at(index)))
        .id(format!("pack-{}", pack.id()))
        .shell(
            column().size(size).children([diagram, name.heavy(), tally]),
            16.0,
        )
}

fn pack_tiles(ui: &Ui, of_kalah: bool, size: Vec2) -> impl Iterator<Item = Element> {
    let is_listed =
        move |&index: &usize| (Pack::ALL[index].variant() == Variant::Kalah) == of_kalah;
    (0..Pack::ALL.len())
        .filter(is_listed)
        .map(move |index| pack_tile(ui, index, size))
}

fn pack_list(ui: &Ui, _: usize) -> Element {
    let size = if ui.layout.upright {
        tile_size(ui, 2, 6)
    } else {
        tile_size(ui, 4, 3)
    };
    let is_solved = ui.get::<Progress>().daily.is_solved(today());
    let others = [
        ui.button("other-packs", OpenMenu(OTHER_PACKS))
            .icon(Icon::More),
        ui.button("run", RunOn(0)).icon(Icon::Sparkle),
        ui.button("daily-puzzle", StartPuzzle::of(todays_puzzle()))
            .icon(if is_solved {
                Icon::Check
            } else {
                Icon::Calendar
            })
            .main(true),
    ];
    let tiles = pack_tiles(ui, true, size).chain(others.map(|button| button.tile(size)));
    ui.card("puzzles", Vec::new()).child(ui.cells(tiles))
}

fn other_packs(ui: &Ui, _: usize) -> Element {
    let size = if ui.layout.upright {
        tile_size(ui, 1, 3).with_y(150.0)
    } else {
        tile_size(ui, 3, 1).with_y(120.0)
    };
    ui.card("other-packs", Vec::new())
        .child(ui.cells(pack_tiles(ui, false, size)))
}

fn puzzle_list(ui: &Ui, page: usize) -> Element {
    let pack = Pack::ALL[page];
    let columns = if ui.layout.upright { 4 } else { 8 };
    let tile = tile_size(ui, columns, pack.puzzles().count().div_ceil(columns));
    let tile = tile.with_y(tile.y.min(66.0));
    let next = pack.puzzles().position(|puzzle| stars_of(ui, puzzle) == 0);
    let tiles = pack.puzzles().enumerate().map(|(index, puzzle)| {
        let earned = stars_of(ui, puzzle);
        let label = Phrase::new("spoken-puzzle")
            .number("number", index + 1)
            .count(earned);
        let button = ui
            .button(label, StartPuzzle::of(puzzle))
            .id(format!("puzzle-{index}"));
        let button = button.main(next == Some(index));
        let color = if earned > 0 {
            ui.color(|p| p.accent)
        } else {
            button.ink().with_alpha(0.6)
        };
        let parts = [
            ui.line((index + 1).to_string(), BODY + 4.0, button.ink())
                .heavy(),
            ui.stars(earned, 17.0, color),
        ];
        button.shell(column().size(tile).children(parts), 16.0)
    });
    ui.card(pack_name(pack), Vec::new()).child(ui.cells(tiles))
}

fn way_to_packs<'a>(ui: &'a Ui) -> Button<'a> {
    ui.button("puzzles", BackToList(PACKS))
        .id("packs")
        .icon(Icon::Puzzle)
}

fn puzzle_done(ui: &Ui, _: usize) -> Element {
    let Solving {
        attempt,
        round,
        day,
        ..
    } = ui.get::<Solving>();
    let puzzle = attempt.puzzle();
    let next = round
        .after(puzzle)
        .map(|next| ui.button("next-puzzle", next).icon(Icon::Next).main(true));
    let again = ui.button("puzzle-again", StartPuzzle(puzzle.clone(), round.clone()));
    let buttons = match ReturnTo::way_back(ui) {
        Some(way_back) => vec![next.unwrap_or(way_back), again.icon(Icon::Rematch)],
        None => Vec::from_iter(
            next.into_iter()
                .chain([again.icon(Icon::Rematch), way_to_packs(ui)]),
        ),
    };
    let words = match *day {
        Some(day) => Phrase::new("daily-done").count(ui.get::<Progress>().daily.run(day)),
        None => "well-done".into(),
    };
    ui.praise(words, ui.prize(attempt.stars(), 64.0), buttons.into_iter())
}

fn run_over(ui: &Ui, _: usize) -> Element {
    let Solving { attempt, round, .. } = ui.get::<Solving>();
    let solved = match round {
        Round::Run(before) => before + u8::from(attempt.is_solved()),
        _ => 0,
    };
    let accent = ui.color(|p| p.accent);
    let figure = ui.line(solved.to_string(), 58.0, accent).heavy();
    let prize = row()
        .gap(10.0)
        .children([ui.icon(Icon::Sparkle, 52.0, accent), figure]);
    let again = ui
        .button("run-again", RunOn(0))
        .icon(Icon::Rematch)
        .main(true);
    let words = Phrase::new("run-over").count(ui.get::<Progress>().best_run);
    ui.praise(words, prize, [again, way_to_packs(ui)].into_iter())
}
