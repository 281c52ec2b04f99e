//! Home's scene: the opponent behind the board, over the buttons that start a game.

use bevy::prelude::*;

use super::games::game_button;
use super::{ChooseOpponent, HasChosen, OPPONENTS, next_level, start_button};
use crate::ai::Level;
use crate::art::{Figure, Icon, Mood, Subject};
use crate::game::core::localization::Phrase;
use crate::game::core::requests::ContinueGame;
use crate::game::core::table::{Player, score_line, title_of};
use crate::game::hud::character::{LINES, bubble};
use crate::game::hud::scenery::{CREAM, behind_table, sitter};
use crate::game::menus::difficulty;
use crate::game::player::SavedGame;
use crate::game::ui::images::Art;
use crate::game::ui::{
    BODY, Element, Entrance, OpenMenu, SMALL, TARGET, Ui, Voice, column, flow, picture, row, stack,
};
use crate::record::Record;
use crate::rules::{Rules, Side};
use crate::setup::Opponent;

/// The board's picture is this many times as wide as it is high.
const BOARD_SHAPE: f32 = 3.9;

pub fn view(ui: &Ui) -> Element {
    let saved = ui
        .get::<SavedGame>()
        .0
        .as_ref()
        .filter(|game| game.is_unfinished());
    let continued = saved.filter(|_| !ui.get::<HasChosen>().0);
    let seated = continued.and_then(|game| Player::new(game, Side::North).level());
    let level = seated.unwrap_or_else(|| next_level(ui.world()));
    let is_adaptive = ui.settings.setup.adapts && seated.is_none();
    let rules = continued.map_or(ui.settings.setup.rules(), |game| game.game.rules());
    let resume = |game: &Record| {
        let caption = ui.joined([
            Phrase::of("game", game.game.rules().variant()),
            score_line(game),
        ]);
        ui.button("continue", ContinueGame)
            .icon(Icon::Play)
            .caption(caption)
    };
    let main = continued
        .map_or_else(|| start_button(ui, "play", Opponent::Computer), resume)
        .hero();
    // With a game to go on with, the way to another must be as plain as Continue.
    let (opponent, extra) = match (continued, saved) {
        (Some(_), _) => (
            ui.button("new-game", OpenMenu(OPPONENTS))
                .icon(Icon::Plus)
                .pill(),
            None,
        ),
        (None, saved) => (
            opponent_button(ui, level, is_adaptive),
            saved.map(|game| resume(game).pill()),
        ),
    };
    let (game, is_one_row) = (
        game_button(ui),
        ui.layout.size.x >= 1100.0 && !ui.settings.large_text,
    );
    let buttons = match is_one_row {
        true => stack().child(row().gap(12.0).children([opponent, main.share(1.0), game])),
        false => stack().gap(8.0).children([main, flow([opponent, game])]),
    };
    let buttons = buttons.children(extra).pad(ui.margin(), 0.0);
    let has_room = ui.is_roomy() && !ui.settings.large_text;
    let greets = has_room && saved.is_none() && !is_adaptive && ui.settings.characters;
    let scene = scene(
        ui,
        level,
        is_adaptive,
        rules,
        greets.then(|| greeting(ui, level)),
    );
    stack().gap(4.0).grow().children([scene, buttons])
}

fn opponent_button(ui: &Ui, level: Level, is_adaptive: bool) -> Element {
    let name = if is_adaptive {
        "adapting".into()
    } else {
        title_of(level)
    };
    let value = row().gap(6.0).child(
        ui.line(ui.say(name.clone()), BODY, ui.color(|p| p.on_panel))
            .heavy(),
    );
    let value =
        value.children((ui.is_roomy() && !is_adaptive).then(|| difficulty(ui, level, 10.0)));
    ui.chooser("new-game", "level", name, value, OpenMenu(OPPONENTS))
}

fn scene(
    ui: &Ui,
    level: Level,
    is_adaptive: bool,
    rules: Rules,
    greeting: Option<Element>,
) -> Element {
    let size = ui.layout.size;
    let width = if ui.layout.upright {
        size.x * 0.98
    } else {
        (size.x * 0.56).min(size.y * 0.98)
    };
    let board_size = vec2(width, width / BOARD_SHAPE).round();
    let board = Subject::Board(
        rules.variant(),
        rules.stones(),
        ui.settings.theme.index(),
        ui.settings.stones,
    );
    let board = row().child(picture(Art::Painted(board), board_size, Color::WHITE));

    let figure = if is_adaptive {
        Figure::Scales
    } else {
        Figure::Character(level.number())
    };
    let clearance = if ui.layout.upright { 34.0 } else { 0.0 };
    let sitter = row()
        .behind()
        .child(sitter(figure, Mood::Calm))
        .style(|node| node.top = px(clearance));
    let sitter = sitter.key(format!("{figure:?}")).enter(Entrance::Rise);

    let arrows = [
        (level.easier(), "easier", Icon::Previous),
        (level.harder(), "harder", Icon::Next),
    ];
    let arrows =
        arrows.map(|(other, id, icon)| other.map_or_else(row, |other| arrow(ui, other, id, icon)));
    let inset = if ui.is_roomy() { size.x * 0.05 } else { 4.0 };
    let behind_table = behind_table(ui, level.number())
        .min_height(if ui.layout.upright { 200.0 } else { 110.0 })
        .spread()
        .pad(inset, if ui.is_roomy() { 64.0 } else { 14.0 })
        .child(sitter)
        .children(greeting)
        .children(arrows);
    let is_low = !ui.layout.upright && size.y < 460.0;
    stack()
        .gap(if is_low { 8.0 } else { 2.0 })
        .grow()
        .child(behind_table)
        .child(if is_low { row() } else { board })
}

/// The button that chooses a neighbouring level.
fn arrow(ui: &Ui, level: Level, id: &'static str, icon: Icon) -> Element {
    let label = Phrase::new("choose-value")
        .with("setting", Phrase::new("level"))
        .with("value", title_of(level));
    let button = ui
        .button(label, ChooseOpponent(Some(level)))
        .id(id)
        .icon(icon);
    let name = ui
        .line(
            ui.say(Phrase::new(format!("arrow-{id}"))),
            SMALL / ui.enlargement(),
            CREAM,
        )
        .heavy()
        .voice(Voice::Hidden);
    column()
        .gap(4.0)
        .key(id)
        .style(|node| node.min_width = px(TARGET + 20.0))
        .children([
            button.round(),
            row()
                .pad(6.0, 0.0)
                .fill(Color::BLACK.with_alpha(0.75), 9.0)
                .child(name),
        ])
}

/// The line with which the character will open the next game.
fn greeting(ui: &Ui, level: Level) -> Element {
    let id = format!(
        "says-{}-hello-{}",
        level.number(),
        u32::from(ui.settings.sittings[usize::from(level.number() - 1)]) % LINES + 1
    );
    let bubble = bubble(ui.text(Phrase::new(id.clone()), BODY).centred(), true)
        .key(id)
        .style(|node| {
            node.position_type = PositionType::Absolute;
            (node.left, node.top, node.max_width) = (percent(69), px(96), percent(29));
        });
    bubble.voice(Voice::Quiet)
}
