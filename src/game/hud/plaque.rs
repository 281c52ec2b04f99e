//! A player's picture, name, score and clock. The mover's plaque is the bright one.

use bevy::prelude::*;

use super::{Notes, bowls, character, frame};
use crate::art::{Figure, Icon, Illustration, avatar_color};
use crate::game::board::BoardAnimation;
use crate::game::core::layout::Layout;
use crate::game::core::localization::Phrase;
use crate::game::core::table::{Player, Table, totals, winner};
use crate::game::player::people::People;
use crate::game::ui::images::color;
use crate::game::ui::{Element, Entrance, HEADING, SMALL, Ui, column, picture, row};
use crate::record::Clock;
use crate::rules::{Bowl, Side};

const AVATAR: f32 = 46.0;
/// How far a character's picture reaches past the end of its plaque.
const OVERHANG: f32 = 20.0;
/// The height of the line with a match's running total.
const TOTAL: f32 = 19.0;
const CLOCK: Vec2 = vec2(62.0, 32.0);

pub fn size(layout: Layout) -> Vec2 {
    if layout.upright {
        vec2(frame::columns(layout)[0].width(), 146.0)
    } else {
        vec2((layout.size.x * 0.27).clamp(200.0, 240.0), 58.0)
    }
}

pub fn avatar(ui: &Ui, player: Player, size: f32) -> Element {
    let Some(level) = player.level() else {
        return picture_of(ui, own_picture(ui, player), size);
    };
    let face = Illustration::Face(
        Figure::Character(level.number()),
        character::look_of(ui, player),
    );
    picture(face, Vec2::splat(size), Color::WHITE)
}

fn own_picture(ui: &Ui, player: Player) -> Option<u8> {
    let own = ui.get::<People>().current().picture;
    player.picture().or(own.filter(|_| player.is_you()))
}

/// The colour that marks a player's row, store and plaque.
pub fn color_of(ui: &Ui, player: Player) -> Color {
    match player.picture() {
        Some(picture) => color(avatar_color(picture)),
        None => ui.color(|p| if player.is_person() { p.accent } else { p.ink }),
    }
}

/// A person's own picture, or a plain figure.
pub fn picture_of(ui: &Ui, own: Option<u8>, size: f32) -> Element {
    match own {
        Some(number) => picture(
            Illustration::Avatar(number),
            Vec2::splat(size),
            Color::WHITE,
        ),
        None => {
            let disc = row()
                .size(Vec2::splat(size))
                .fill(ui.color(|p| p.raised), size / 2.0);
            disc.child(ui.icon(Icon::Person, size * 0.62, ui.color(|p| p.on_panel)))
        }
    }
}

/// What a plaque says besides whose it is.
struct Face {
    is_lit: bool,
    /// `None` while the stores are counted out.
    score: Option<u16>,
    line: Option<Phrase>,
    clock: Option<Clock>,
}

pub fn view(ui: &Ui, side: Side, face_to_face: bool) -> Element {
    let (record, animation) = (ui.get::<Table>().record(), ui.get::<BoardAnimation>());
    let stones = animation.known_count(Bowl::Store(side)).map(u16::from);
    let series = record.series.filter(|series| series.number > 1);
    let line = series.map(|series| {
        let earlier = u16::from(series.earlier[side]);
        match series.adds_stones() {
            true => Phrase::new("match-so-far").count(earlier + stones.unwrap_or(0)),
            false => Phrase::new("match-wins").count(earlier),
        }
    });
    let face = Face {
        is_lit: ui.get::<Notes>().turn == Some(side),
        score: stones,
        line,
        clock: record.options.clocks[side],
    };
    draw(ui, side, face, face_to_face).key(side.to_string())
}

/// A side's plaque at the end of a game. The winner's is the bright one.
pub fn final_score(ui: &Ui, side: Side, face_to_face: bool) -> Element {
    let record = ui.get::<Table>().record();
    let is_lit = winner(record).is_some_and(|winner| winner.side == side);
    let face = Face {
        is_lit,
        score: Some(totals(record)[side]),
        line: None,
        clock: None,
    };
    let cup = is_lit.then(|| {
        row()
            .place(Rect::new(-3.0, -7.0, 21.0, 17.0))
            .fill(ui.color(|p| p.panel), 12.0)
            .edge(ui.color(|p| p.accent), 2.0)
            .child(ui.icon(Icon::Trophy, 15.0, ui.color(|p| p.accent)))
    });
    let plaque = draw(ui, side, face, face_to_face).children(cup);
    plaque.key(format!("score-{side}"))
}

fn draw(ui: &Ui, side: Side, face: Face, face_to_face: bool) -> Element {
    let player = ui.get::<Table>().player(side);
    let ink = ui.color(|p| if face.is_lit { p.on_accent } else { p.on_panel });
    let line = if face.line.is_some() { TOTAL } else { 0.0 };
    let total = |width| (face.line).map(|total| ui.name(total, SMALL, ink, vec2(width, TOTAL)));
    let is_character = side == Side::North && !player.is_person() && character::is_present(ui);
    let stature = match is_character {
        true => character::stature(ui),
        false if face.clock.is_some() && !ui.layout.upright => AVATAR - 8.0,
        false => AVATAR,
    };
    let mut size = size(ui.layout);
    let digits = if face.score > Some(99) { 22.0 } else { 31.0 };
    let score = bowls::number(ui, face.score, digits, ink, face_to_face);
    let clock = face.clock.map(|it| clock(ui, it, face.is_lit));
    let avatar = avatar(ui, player, stature)
        .enter_on(Entrance::Pulse, character::look_of(ui, player).mood as u32);
    let body = if ui.layout.upright {
        size.y += line + stature - AVATAR + clock.as_ref().map_or(0.0, |_| CLOCK.y + 6.0);
        let name = ui.name(player.name(), SMALL, ink, vec2(size.x - 8.0, 36.0));
        column()
            .pad(0.0, if clock.is_some() { 9.0 } else { 6.0 })
            .children([avatar, name.heavy(), score])
            .children(total(size.x - 6.0))
            .children(clock)
    } else {
        let overhang = if is_character { OVERHANG } else { 0.0 };
        let avatar = avatar.style(|node| node.margin.left = px(-overhang));
        let end = if clock.is_some() { CLOCK.x } else { 52.0 };
        let room = vec2(size.x - stature + overhang - end - 18.0, 44.0 - line * 0.75);
        let name = ui.name(player.name(), HEADING, ink, room).heavy();
        let name = column().child(name).children(total(room.x));
        // The store's own count stands in for the score.
        let end = row().width(end).child(clock.unwrap_or(score));
        row().pad(4.0, 0.0).children([avatar, name, end])
    };
    let fill = ui.color(|p| if face.is_lit { p.accent } else { p.panel });
    let body = body.spread().size(size).fill(fill, 29.0).shadow();
    match player.picture() {
        Some(_) => body.edge(color_of(ui, player), 3.0),
        None => body.rim(if face.is_lit { Color::WHITE } else { ink }),
    }
}

/// A clock that is low swells at every second.
fn clock(ui: &Ui, clock: Clock, is_running: bool) -> Element {
    let (fill, ink) = match clock.is_low() {
        true => (ui.color(|p| p.warning), ui.color(|p| p.on_warning)),
        false if is_running => (ui.color(|p| p.panel), ui.color(|p| p.on_panel)),
        false => (ui.color(|p| p.raised), ui.color(|p| p.on_panel)),
    };
    let time = ui.fitted(Phrase::verbatim(clock.face()), HEADING, ink, CLOCK - 4.0);
    let beat = if clock.is_low() { clock.seconds() } else { 0 };
    let time = time.heavy().enter_on(Entrance::Pulse, beat);
    row().size(CLOCK).fill(fill, 16.0).child(time)
}
