//! The table, and the podium.

use bevy::prelude::*;

use super::CurrentTournament;
use super::cards::{face, name, share, shelf};
use crate::art::Icon;
use crate::game::core::localization::Phrase;
use crate::game::ui::{BODY, Element, Entrance, HEADING, Menu, SMALL, Ui, Voice, column, row};
use crate::tournament::Standing;

pub const STANDINGS: Menu = Menu::new("standings", view);
const LINE: f32 = 30.0;
/// Gold, silver and bronze.
const METALS: [Color; 3] = [
    Color::srgb_u8(255, 204, 72),
    Color::srgb_u8(200, 208, 218),
    Color::srgb_u8(222, 148, 90),
];

fn view(ui: &Ui, page: usize) -> Element {
    let (current, room) = (ui.get::<CurrentTournament>(), ui.card_room());
    let foot = room.with_y(if ui.layout.upright { 72.0 } else { 36.0 });
    let per_page = ((room.y - foot.y - 8.0) / LINE) as usize - 1;
    let standings = current.standings();
    let pages = standings.len().div_ceil(per_page);
    let page = page.min(pages.saturating_sub(1));
    let headings = ["heading-results", "heading-margin", "heading-points"].map(Phrase::new);
    let muted = ui.color(|p| p.muted);
    let head = line(ui, row(), headings, SMALL, muted).voice(Voice::Hidden);
    let lines = standings.iter().skip(page * per_page).take(per_page);
    let lines = lines.enumerate().map(|(index, standing)| {
        let shade = ui
            .color(|p| p.raised)
            .with_alpha(if index % 2 == 0 { 0.6 } else { 0.0 });
        entrant_line(ui, standing).fill(shade, 10.0)
    });
    let table = shelf((standings.len().min(per_page) + 1) as f32 * LINE).child(head);
    ui.card("standings", ui.pager(page, pages)).children([
        table.children(lines),
        ui.text(Phrase::of("tie-breaks", current.system), SMALL, muted, foot),
    ])
}

fn number_widths(ui: &Ui) -> [f32; 3] {
    if ui.layout.upright {
        [60.0, 46.0, 46.0]
    } else {
        [130.0, 86.0, 76.0]
    }
}

fn line(ui: &Ui, start: Element, cells: [Phrase; 3], size: f32, color: Color) -> Element {
    let cells = cells
        .into_iter()
        .zip(number_widths(ui))
        .map(|(words, width)| {
            row()
                .width(width)
                .child(ui.text(words, size, color, vec2(width - 2.0, LINE)))
        });
    (row().spread().size(ui.card_room().with_y(LINE))).children([start, row().children(cells)])
}

fn entrant_line(ui: &Ui, standing: &Standing) -> Element {
    let Standing {
        entrant,
        place,
        won,
        drawn,
        lost,
        margin,
    } = *standing;
    let is_out = ui.get::<CurrentTournament>().entrants[entrant].withdrawn;
    let ink = ui.color(|p| if is_out { p.muted } else { p.on_panel });
    let width = ui.card_room().x - number_widths(ui).iter().sum::<f32>() - 62.0;
    let number = ui.text(
        Phrase::verbatim(place.to_string()),
        BODY,
        ink,
        vec2(26.0, LINE),
    );
    let start = row().gap(4.0).children([
        row().width(26.0).child(number.heavy()),
        face(ui, entrant, LINE - 4.0),
        ui.name(name(ui, entrant), BODY, ink, vec2(width, LINE))
            .heavy()
            .left_aligned(),
    ]);
    let points = match standing.points() {
        0.5 => "½".into(),
        points => points.to_string().replace(".5", "½"),
    };
    let cells = [
        format!("{won}·{drawn}·{lost}"),
        format!("{margin:+}").replace('-', "−").replace("+0", "0"),
        points,
    ];
    let size = if ui.layout.upright { 13.5 } else { BODY };
    let spoken = Phrase::new("spoken-place")
        .count(place)
        .with("name", name(ui, entrant));
    let spoken = ui.say(spoken.with("points", cells[2].clone()));
    line(ui, start, cells.map(Phrase::verbatim), size, ink).voice(Voice::Says(spoken))
}

/// The first three places, each with all who share it.
pub fn podium(ui: &Ui) -> Element {
    let standings = ui.get::<CurrentTournament>().standings();
    let places = Vec::from_iter(standings.chunk_by(|one, next| one.place == next.place));
    let width = share(ui, 3).min(170.0);
    let scale = if ui.layout.upright { 1.6 } else { 1.0 };
    let steps = [(1, 62.0), (0, 88.0), (2, 42.0)]
        .into_iter()
        .filter_map(|(index, height)| {
            let sharers = *places.get(index).filter(|sharers| sharers[0].place <= 3)?;
            let faces = sharers.iter().take(4);
            let size = (width / faces.len() as f32).min(60.0).floor();
            let names = ui.list(sharers.iter().map(|it| name(ui, it.entrant)));
            let place = sharers[0].place;
            let metal = METALS[place - 1];
            let ink = metal.mix(&Color::BLACK, 0.8);
            let cup = (place == 1).then(|| ui.icon(Icon::Trophy, 34.0, ink));
            let step = column()
                .size(vec2(width, height * scale))
                .fill(metal, 14.0)
                .edge(metal.mix(&Color::WHITE, 0.55), 3.0)
                .shadow()
                .children(cup)
                .child(ui.line(place.to_string(), HEADING, ink).heavy());
            let parts = [
                row().children(faces.map(|it| face(ui, it.entrant, size))),
                ui.name(
                    names,
                    BODY + 4.0,
                    ui.color(|p| p.on_panel),
                    vec2(width, 46.0 * scale),
                )
                .heavy(),
                step,
            ];
            Some(column().gap(4.0).children(parts).enter(Entrance::Pop))
        });
    (row().gap(8.0).children(steps)).style(|node| node.align_items = AlignItems::End)
}
