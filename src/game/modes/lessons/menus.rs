//! Choosing a lesson, and the card at its end.

use bevy::prelude::*;

use super::lessons::{Course, begin_lesson, title_of};
use super::praise;
use crate::art::Icon;
use crate::coach::{Topic, lessons};
use crate::game::menus::{self, ABOUT, Menu, opener};
use crate::game::progress::Progress;
use crate::game::ui::{BODY, Element, TARGET, Ui, column, row};
use crate::game::words::Phrase;
use crate::game::{kiosk, play};

pub const LESSONS: Menu = Menu::new("lessons", lesson_list);
pub const LESSON_DONE: Menu = Menu::new("lesson-done", lesson_done);

const TOPICS: [(Topic, &str); 3] = [
    (Topic::Basics, "topic-basics"),
    (Topic::Strategy, "topic-strategy"),
    (Topic::OtherGames, "topic-other"),
];

fn lesson_list(ui: &Ui, page: usize) -> Element {
    let done = &ui.get::<Progress>().lessons;
    let tabs = TOPICS.iter().enumerate().map(|(index, &(_, label))| {
        ui.button(label, menus::turner(index))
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
        .button("play", |world| {
            play::begin_against(world, play::Opponent::Computer)
        })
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
