//! The scenes at a chapter's end: the host's present, and the next host's welcome.

use bevy::prelude::*;

use crate::art::{Figure, Icon, Mood, StoneSet, Subject};
use crate::coach::journey::JourneyStage;
use crate::game::core::localization::Phrase;
use crate::game::core::requests::OpenJourney;
use crate::game::core::settings::set;
use crate::game::hud::character::bubble;
use crate::game::hud::scenery::{behind_table, sitter};
use crate::game::ui::images::Art;
use crate::game::ui::{
    BODY, Button, Element, Entrance, HEADING, Menu, OpenMenu, PAGE_BODY, Ui, picture, row, stack,
};

/// The item of both is the chapter, counted from 0.
pub const CHAPTER_END: Menu = Menu::page("chapter-end", present);
const WELCOME: Menu = Menu::page("chapter-welcome", welcome);

pub fn name_of(stage: &JourneyStage) -> Phrase {
    Phrase::new(format!("stage-name-{}", stage.id))
}

fn present(ui: &Ui, chapter: usize) -> Element {
    let stones = StoneSet::ALL[chapter];
    let size = vec2(1.6, 1.0) * (ui.layout.size.y * 0.2).min(130.0);
    let handful = picture(
        Art::Painted(Subject::Stones(0, Some(stones))),
        size,
        Color::WHITE,
    );
    let name = ui.heading(Phrase::new("present").with("stones", Phrase::of("stones", stones)));
    let choose = |is_on: bool| set(|s| &mut s.stones)(is_on.then_some(stones));
    let words = stack().gap(6.0).children([
        name,
        ui.switch("use-stones", ui.settings.stones == Some(stones), choose),
    ]);
    let gift = match ui.layout.upright {
        true => stack().children([row().child(handful.enter(Entrance::Pop)), words]),
        false => row()
            .gap(16.0)
            .children([handful.enter(Entrance::Pop), words.share(1.0)]),
    };
    let next = match chapter + 1 < StoneSet::ALL.len() {
        true => ui.button("go-on", OpenMenu(WELCOME.at(chapter + 1))),
        false => ui.button("go-on", OpenJourney),
    };
    scene(ui, chapter, Mood::Glad, "chapter-done", gift, next).child(ui.confetti())
}

fn welcome(ui: &Ui, chapter: usize) -> Element {
    let place = ui
        .heading(Phrase::new(format!("chapter-{}", chapter + 1)))
        .centred();
    scene(
        ui,
        chapter,
        Mood::Calm,
        "chapter-hello",
        place,
        ui.button("go-on", OpenJourney),
    )
}

fn scene(ui: &Ui, chapter: usize, mood: Mood, line: &str, below: Element, next: Button) -> Element {
    let level = chapter as u8 + 1;
    let words = ui.text(
        Phrase::new(format!("{line}-{level}")),
        if ui.is_roomy() { HEADING } else { BODY },
    );
    let words = bubble(words, true)
        .pad(16.0, 10.0)
        .style(|node| node.flex_shrink = 1.0);
    let host = row().behind().child(sitter(Figure::Character(level), mood));
    let host = stack()
        .min_height(130.0)
        .grow()
        .child(host.enter(Entrance::Rise));
    let cast = match ui.layout.upright {
        true => stack()
            .share(1.0)
            .children([
                row().pad(0.0, 12.0).child(words),
                host.style(|node| node.max_height = px(ui.layout.size.x)),
            ])
            .style(|node| node.justify_content = JustifyContent::End),
        false => row()
            .at_most(1000.0)
            .align(AlignItems::Stretch)
            .children([host.share(1.0), row().share(1.0).at_start().child(words)]),
    };
    let stage = behind_table(ui, level)
        .pad(ui.margin(), 0.0)
        .align(AlignItems::Stretch)
        .child(cast.style(|node| node.align_self = AlignSelf::Stretch));
    let body = stack().gap(20.0).children([
        stage,
        stack().at_most(640.0).pad(ui.margin(), 0.0).child(below),
    ]);
    let foot = stack()
        .pad(ui.margin(), 10.0)
        .child(next.icon(Icon::Next).hero().at_most(460.0));
    stack()
        .gap(0.0)
        .size(ui.layout.size)
        .children([ui.scroller(PAGE_BODY, body), foot])
}
