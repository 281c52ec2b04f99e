//! The exhibit's pages: under "About this game", and as slides on the attract screen.

use bevy::prelude::*;

use super::words::Words;
use super::{Curation, Shown};
use crate::art::Icon;
use crate::game::core::localization::{Language, Localization, Phrase};
use crate::game::kiosk::Kiosk;
use crate::game::ui::images::Art;
use crate::game::ui::{
    BODY, Button, Element, Entrance, HEADING, LARGE, Menu, OpenMenu, SMALL, ShowItem, TARGET, Ui,
    Voice, column, picture, row, stack,
};
use crate::rules::Variant;

const ABOUT: Menu = Menu::page("about-exhibit", about);

const GAP: f32 = 10.0;
const MAP_SHAPE: Vec2 = vec2(4.0, 3.0);
/// The height of a line of small print, and the letters that fit on it.
const CREDIT_HEIGHT: f32 = 17.0;
const CREDIT_LINE: usize = 28;
/// With more letters than this, the picture gives up some of its room.
const LONG_TEXT: usize = 240;
/// Seconds for a look at a slide, and the letters that a slow reader takes in each further second.
const GLANCE: f32 = 6.0;
const LETTERS_A_SECOND: f32 = 15.0;

/// A page in one language.
struct Sheet {
    heading: String,
    text: String,
    /// The picture and its size.
    picture: Option<(Art, Vec2)>,
    credit: String,
}

fn sheet(curation: &Curation, kiosk: &Kiosk, localization: &Localization, number: usize) -> Sheet {
    let Some(page) = curation.pages.get(number) else {
        let game = Variant::ALL[number - curation.pages.len()];
        return Sheet {
            heading: localization.say(&Phrase::of("game", game)),
            text: localization.say(&Phrase::of("home", game)),
            picture: Some((Art::Map(game), MAP_SHAPE)),
            credit: localization.say(&"map-credit".into()),
        };
    };
    let say = |words: &Option<Words>| {
        let text = words
            .as_ref()
            .map(|words| words.in_one_of(languages(kiosk, localization)));
        text.unwrap_or_default().to_owned()
    };
    Sheet {
        heading: say(&page.heading),
        text: say(&page.text),
        picture: page
            .picture
            .map(|Shown { index, size }| (Art::Photo(index), size)),
        credit: say(&page.credit),
    }
}

/// The visitor's, and then the exhibit's own.
fn languages(kiosk: &Kiosk, localization: &Localization) -> impl Iterator<Item = Language> {
    let own = kiosk.config.languages.iter().copied();
    [localization.language()].into_iter().chain(own)
}

/// How many seconds a page stays on the attract screen.
pub fn reading_time(
    curation: &Curation,
    kiosk: &Kiosk,
    localization: &Localization,
    number: usize,
) -> f32 {
    let text = sheet(curation, kiosk, localization, number).text;
    GLANCE + text.chars().count() as f32 / LETTERS_A_SECOND
}

pub fn title(ui: &Ui) -> Option<Phrase> {
    let title = ui.get::<Curation>().title.as_ref()?;
    Some(Phrase::verbatim(
        title.in_one_of(languages(ui.get(), ui.get())),
    ))
}

pub fn logo(ui: &Ui, room: Vec2) -> Option<Element> {
    let Shown { index, size } = ui.get::<Curation>().logo?;
    Some(picture(Art::Logo(index), fitted(size, room), Color::WHITE))
}

fn fitted(shape: Vec2, room: Vec2) -> Vec2 {
    (shape * (room / shape).min_element())
        .floor()
        .max(Vec2::ONE)
}

/// The button opens the curator's first page or, with none, at the chosen game's map.
pub fn about_button<'a>(ui: &'a Ui) -> Option<Button<'a>> {
    let curation = ui.get::<Curation>();
    let chosen = Variant::ALL
        .iter()
        .position(|&game| game == ui.settings.setup.game);
    let first = chosen.filter(|_| curation.pages.is_empty()).unwrap_or(0);
    let button = ui.button("about-this-game", OpenMenu(ABOUT.at(first)));
    (curation.page_count() > 0).then(|| button.icon(Icon::Info))
}

fn about(ui: &Ui, number: usize) -> Element {
    let sheet = sheet(ui.get(), ui.get(), ui.get(), number);
    let heading = match sheet.heading.is_empty() {
        true => "about-this-game".into(),
        false => Phrase::verbatim(&sheet.heading),
    };
    let turn = |label, icon, to: Option<usize>| {
        let to = to.filter(|&to| to < ui.get::<Curation>().page_count());
        ui.button(label, ShowItem(to.unwrap_or(number)))
            .icon(icon)
            .enabled(to.is_some())
    };
    let turns = [
        turn("page-previous", Icon::Previous, number.checked_sub(1)),
        turn("page-next", Icon::Next, Some(number + 1)),
    ];
    let turns = turns
        .into_iter()
        .filter(|_| ui.get::<Curation>().page_count() > 1);
    let (width, size) = (ui.page_width(), if ui.is_roomy() { HEADING } else { BODY });
    let is_beside = !ui.layout.upright && !sheet.text.is_empty();
    let room = vec2(
        if is_beside { width * 0.5 } else { width },
        ui.layout.size.y * if ui.layout.upright { 0.4 } else { 0.62 },
    );
    let figure = sheet.picture.map(|(art, shape)| {
        let credit = ui.caption(Phrase::verbatim(&sheet.credit)).centred();
        stack().gap(4.0).width(room.x).children([
            // Bevy reuses a trial layout if the picture is exactly as wide as the figure.
            row().child(picture(art, fitted(shape, room - 4.0), Color::WHITE)),
            credit,
        ])
    });
    let words = stack().children(
        sheet
            .text
            .lines()
            .map(|paragraph| ui.text(Phrase::verbatim(paragraph), size)),
    );
    let body = match is_beside {
        true => row()
            .gap(24.0)
            .children(figure)
            .child(words.width(width - room.x - 24.0)),
        false => stack().children(figure).child(words.width(width.floor())),
    };
    let body = body.key(format!("page-{number}")).enter(Entrance::Fade);
    let page = ui.page(heading).centred().for_reading().child(body);
    match ui.layout.upright {
        true => page.foot(row().gap(24.0).children(turns.map(Button::round))),
        false => page.tools(turns.map(Button::round)),
    }
    .build()
}

/// A page under the exhibit's name, and over the invitation to play.
pub fn slide(ui: &Ui, number: usize) -> Element {
    let sheet = sheet(ui.get(), ui.get(), ui.get(), number);
    let (room, accent) = (
        ui.layout.size - ui.margin() * vec2(2.0, 1.0),
        ui.color(|p| p.accent),
    );
    let logo = logo(ui, vec2(room.x * 0.25, TARGET));
    let beside_logo = vec2(
        room.x * if logo.is_some() { 0.75 } else { 1.0 } - GAP,
        TARGET,
    );
    let heading = Some(Phrase::verbatim(&sheet.heading)).filter(|_| !sheet.heading.is_empty());
    let heading = heading
        .or_else(|| title(ui))
        .map(|words| ui.fitted(words, LARGE, accent, beside_logo).heavy());
    let invitation = ui.fitted(
        ui.get::<Kiosk>().invitation(),
        HEADING,
        ui.color(|p| p.on_accent),
        vec2(room.x - 60.0, 30.0),
    );
    let invitation = row()
        .height(32.0)
        .pad(22.0, 0.0)
        .fill(accent, 16.0)
        .child(invitation.heavy());
    let page = column().gap(GAP).children([
        row()
            .height(TARGET)
            .gap(GAP)
            .children(logo)
            .children(heading),
        body(ui, &sheet, room - Vec2::Y * (TARGET + 32.0 + 2.0 * GAP)),
        invitation,
    ]);
    let slide = row().key("slide").voice(Voice::Quiet).enter(Entrance::Fade);
    slide.children([ui.ground_layer().behind(), page])
}

/// The picture beside the words, or over them on an upright screen.
fn body(ui: &Ui, sheet: &Sheet, room: Vec2) -> Element {
    let (body, along) = match ui.layout.upright {
        true => (column(), Vec2::Y),
        false => (row(), Vec2::X),
    };
    let share = if sheet.text.chars().count() > LONG_TEXT {
        0.38
    } else {
        0.5
    };
    let (mut picture_room, mut text_room) = (room, room);
    if sheet.picture.is_some() && !sheet.text.is_empty() {
        picture_room -= room * along * (1.0 - share);
        text_room -= (picture_room + GAP) * along;
    }
    let figure = sheet.picture.map(|(art, shape)| {
        let credit_room = picture_room
            .with_y(CREDIT_HEIGHT * sheet.credit.chars().count().div_ceil(CREDIT_LINE) as f32);
        let credit = (!sheet.credit.is_empty()).then(|| {
            ui.fitted(
                Phrase::verbatim(&sheet.credit),
                SMALL,
                ui.color(|p| p.muted),
                credit_room,
            )
        });
        let free = picture_room - Vec2::Y * credit_room.y;
        column()
            .gap(2.0)
            .child(picture(art, fitted(shape, free), Color::WHITE))
            .children(credit)
    });
    let (ink, text_room) = (ui.color(|p| p.on_panel), text_room - Vec2::X * 2.0 * GAP);
    let words =
        (!sheet.text.is_empty()).then(|| ui.paragraphs(&sheet.text, HEADING, ink, text_room));
    let body = body
        .size(room)
        .style(|node| node.justify_content = JustifyContent::SpaceEvenly);
    body.children(figure).children(words)
}
