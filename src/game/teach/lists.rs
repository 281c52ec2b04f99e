//! Choosing a lesson or a puzzle, and the cards at their ends.

use bevy::prelude::*;

use super::lessons::{Course, begin_lesson, title_of};
use super::puzzles::{Solving, begin_puzzle};
use crate::art::Icon;
use crate::coach::{Pack, Puzzle, Topic, daily_puzzle, lessons};
use crate::game::menus::{self, ABOUT, Menu, Menus, opener};
use crate::game::progress::Progress;
use crate::game::ui::{BODY, Button, Element, Entrance, HEADING, SMALL, TARGET, Ui, column, row};
use crate::game::words::Phrase;
use crate::game::{kiosk, play};

pub const LESSONS: Menu = Menu::new("lessons", lesson_list);
pub const LESSON_DONE: Menu = Menu::new("lesson-done", lesson_done);
pub const PACKS: Menu = Menu::new("packs", pack_list);
/// The page is the pack's place in [`Pack::ALL`].
pub const PACK: Menu = Menu::new("pack", puzzle_list);
pub const PUZZLE_DONE: Menu = Menu::new("puzzle-done", puzzle_done);

const TOPICS: [(Topic, &str); 3] = [
    (Topic::Basics, "topic-basics"),
    (Topic::Strategy, "topic-strategy"),
    (Topic::OtherGames, "topic-other"),
];

fn lesson_list(ui: &Ui, page: usize) -> Element {
    let done = &ui.get::<Progress>().lessons;
    let tabs = TOPICS.iter().enumerate().map(|(index, &(_, label))| {
        let turn = move |world: &mut World| world.resource_mut::<Menus>().turn_to(index);
        ui.button(label, turn)
            .selected(index == page)
            .sized(vec2((ui.card_room().x - 12.0) / 3.0, TARGET), BODY)
    });
    let shown = || {
        lessons()
            .iter()
            .enumerate()
            .filter(|(_, lesson)| lesson.topic == TOPICS[page].0)
    };
    let next = shown()
        .find(|(_, lesson)| !done.contains(lesson.id))
        .map(|(index, _)| index);
    let buttons = shown().map(|(index, lesson)| {
        let button = ui
            .button(title_of(lesson), move |world| begin_lesson(world, index))
            .main(next == Some(index));
        button
            .icon(if done.contains(lesson.id) {
                Icon::Check
            } else {
                Icon::Play
            })
            .wide(ui.cell_width())
    });
    let about = ui.button("about", opener(ABOUT)).icon(Icon::Info).round();
    let list = column()
        .height(if ui.layout.upright { 290.0 } else { 180.0 })
        .child(ui.cells(buttons));
    ui.card("learn", vec![about])
        .child(row().gap(6.0).children(tabs))
        .child(list)
}

fn lesson_done(ui: &Ui, _: usize) -> Element {
    let trophy = ui.icon(Icon::Trophy, 64.0, ui.color(|p| p.accent));
    if kiosk::is_on(ui.world) {
        let play = ui
            .button("play", menus::go_home)
            .icon(Icon::Play)
            .main(true);
        return praise(ui, "basics-done", trophy, [play].into_iter());
    }
    let index = ui.get::<Course>().index;
    let was_basics = lessons()[index].topic == Topic::Basics;
    let next = lessons().get(index + 1).map(|next| {
        let label = Phrase::new("next-lesson").with("lesson", title_of(next));
        ui.button(label, move |world| begin_lesson(world, index + 1))
            .icon(Icon::Next)
            .main(!was_basics)
    });
    let play = ui
        .button("play", play::begin_as_set_up)
        .icon(Icon::Play)
        .main(was_basics || next.is_none());
    let list = ui
        .button("learn", |world| menus::go_home_to(world, LESSONS))
        .icon(Icon::Lesson);
    praise(
        ui,
        if was_basics {
            "basics-done"
        } else {
            "well-done"
        },
        trophy,
        [play].into_iter().chain(next).chain([list]),
    )
}

fn praise<'a>(
    ui: &Ui,
    words: &'static str,
    prize: Element,
    buttons: impl Iterator<Item = Button<'a>>,
) -> Element {
    let words = ui
        .text(
            words,
            HEADING + 5.0,
            ui.color(|p| p.accent),
            vec2(ui.cell_width(), 72.0),
        )
        .heavy();
    ui.panel()
        .children([prize.enter(Entrance::Pop), words])
        .children(buttons.map(|button| button.wide(ui.cell_width())))
}

pub fn pack_name(pack: Pack) -> Phrase {
    Phrase::new(format!("pack-{}", pack.id()))
}

fn stars_of(ui: &Ui, puzzle: &Puzzle) -> u8 {
    ui.get::<Progress>()
        .puzzles
        .get(&puzzle.id)
        .copied()
        .unwrap_or(0)
        .min(3)
}

fn stars(ui: &Ui, earned: u8, size: f32, color: Color) -> Element {
    row().children((1..=3).map(|star| {
        ui.icon(
            if star <= earned {
                Icon::Star
            } else {
                Icon::StarOutline
            },
            size,
            color,
        )
    }))
}

fn pack_list(ui: &Ui, _: usize) -> Element {
    let packs = Pack::ALL.into_iter().enumerate().map(|(index, pack)| {
        let earned: usize = pack
            .puzzles()
            .map(|puzzle| usize::from(stars_of(ui, puzzle)))
            .sum();
        let tally = format!("{earned}/{}", 3 * pack.puzzles().count());
        let tally = row().gap(4.0).children([
            ui.icon(Icon::Star, 20.0, ui.color(|p| p.accent)),
            ui.line(tally, SMALL, ui.color(|p| p.muted)),
        ]);
        let name = ui
            .text(
                pack_name(pack),
                BODY,
                ui.color(|p| p.on_panel),
                vec2(ui.cell_width() - 126.0, 52.0),
            )
            .heavy();
        let body = row()
            .spread()
            .pad(16.0, 0.0)
            .size(vec2(ui.cell_width(), 58.0))
            .children([name.left_aligned(), tally]);
        ui.button(pack_name(pack), opener(PACK.at(index)))
            .shell(body, 18.0)
    });
    let daily = daily_puzzle(jiff::Zoned::now().date());
    let icon = if stars_of(ui, daily) > 0 {
        Icon::Check
    } else {
        Icon::Calendar
    };
    let daily = ui
        .button("daily-puzzle", move |world| begin_puzzle(world, daily))
        .icon(icon)
        .main(true);
    ui.card("puzzles", Vec::new())
        .child(ui.cells(packs))
        .child(daily.wide(ui.cell_width()))
}

fn puzzle_list(ui: &Ui, page: usize) -> Element {
    let pack = Pack::ALL[page];
    let columns = if ui.layout.upright { 4.0 } else { 8.0 };
    let tile = vec2((ui.card_room().x + 8.0) / columns - 8.0, 66.0);
    let next = pack.puzzles().position(|puzzle| stars_of(ui, puzzle) == 0);
    let tiles = pack.puzzles().enumerate().map(|(index, puzzle)| {
        let earned = stars_of(ui, puzzle);
        let label = Phrase::new("spoken-puzzle")
            .number("number", index + 1)
            .count(earned);
        let button = ui
            .button(label, move |world| begin_puzzle(world, puzzle))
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
            stars(ui, earned, 17.0, color),
        ];
        button.shell(column().size(tile).children(parts), 16.0)
    });
    ui.card(pack_name(pack), Vec::new()).child(ui.cells(tiles))
}

fn puzzle_done(ui: &Ui, _: usize) -> Element {
    let attempt = &ui.get::<Solving>().attempt;
    let puzzle = attempt.puzzle();
    let following = Pack::ALL
        .into_iter()
        .flat_map(Pack::puzzles)
        .skip_while(|other| *other != puzzle)
        .nth(1);
    let next = following.map(|next| {
        ui.button("next-puzzle", move |world| begin_puzzle(world, next))
            .icon(Icon::Next)
            .main(true)
    });
    let others = [
        ui.button("puzzle-again", move |world| begin_puzzle(world, puzzle))
            .icon(Icon::Rematch),
        ui.button("puzzles", |world| menus::go_home_to(world, PACKS))
            .id("packs")
            .icon(Icon::Puzzle),
    ];
    praise(
        ui,
        "well-done",
        stars(ui, attempt.stars(), 64.0, ui.color(|p| p.accent)),
        next.into_iter().chain(others),
    )
}
