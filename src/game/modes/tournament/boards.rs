//! Who is at each board, and who is next.

use bevy::prelude::*;

use super::score_sheet::OpenSheet;
use super::scoring::{EnterResult, pair};
use super::shown::{Shown, face, names, short_name};
use super::{PlayPairing, change};
use crate::art::Icon;
use crate::game::core::localization::Phrase;
use crate::game::ui::{
    BODY, CARD_RADIUS, Element, HEADING, ROW_RADIUS, Shading, TARGET, Ui, Voice, flow, grid, row,
    stack,
};
use crate::tournament::{Bout, System, Verdict};

const WOOD: Color = Color::srgb_u8(0xd9, 0x9a, 0x56);
const ON_WOOD: Color = Color::srgb_u8(0x2b, 0x16, 0x08);
/// The pairs that are named as waiting. The list of rounds has the rest.
const MOST_WAITING: usize = 6;

/// The real boards and this screen, in `columns` columns.
pub fn view(ui: &Ui, columns: usize) -> Element {
    let Shown {
        tournament,
        overview,
        ..
    } = ui.get();
    let boards = overview
        .boards
        .iter()
        .enumerate()
        .filter_map(|(index, bout)| {
            let title = Phrase::new("board-numbered").count(index + 1);
            Some(board(ui, title, &(index + 1).to_string(), (*bout)?))
        });
    let on_screen = overview.on_screen.first().map(|&pairing| {
        let id = if pairing.play_off > 0 {
            "next-play-off"
        } else {
            "next-bout"
        };
        let words = ui.text(
            Phrase::new(id).with("name", short_name(ui, pairing.players[0])),
            BODY,
        );
        let play = ui
            .button("play-here", PlayPairing(pairing))
            .icon(Icon::Play)
            .main(overview.next_call.is_none());
        let card = board(ui, "this-screen".into(), "here", tournament.bout(&pairing));
        card.child(stack().pad(8.0, 0.0).children([words, play.pill()]))
    });
    let cards = Vec::from_iter(on_screen.into_iter().chain(boards));
    let columns = cards.len().div_ceil(cards.len().div_ceil(columns).max(1));
    let is_alone = cards.len() == 1;
    let cards = grid(columns).children(cards);
    if is_alone {
        cards.at_most(520.0)
    } else {
        cards.grow()
    }
}

fn board(ui: &Ui, title: Phrase, id: &str, bout: Bout) -> Element {
    let action = match bout.verdict {
        Some(_) => ui
            .button("undo", EnterResult::of(bout, None))
            .id(format!("undo-{id}")),
        None => ui
            .button("result-drawn", EnterResult::of(bout, Some(Verdict::Draw)))
            .id(format!("draw-{id}")),
    };
    let sheet = ui.button("enter-score", OpenSheet(bout)).icon(Icon::Pencil);
    let sheet = if id == "here" {
        sheet
    } else {
        sheet.id(format!("sheet-{id}"))
    };
    let title = ui.text(title, BODY).heavy().ink(ON_WOOD).share(1.0);
    let action = action
        .enabled(bout.is_open || bout.verdict.is_some())
        .pill()
        .min_height(TARGET)
        .pad(12.0, 0.0);
    let head = row()
        .gap(4.0)
        .pad(6.0, 3.0)
        .children([title, sheet.round(), action]);
    let head = head.fill(WOOD, 0.0).shade(Shading::Top(WOOD.lighter(0.1)));
    let head = head
        .rounded(BorderRadius::top(px(CARD_RADIUS)))
        .style(|node| node.padding.left = px(14));
    let players = stack()
        .gap(6.0)
        .pad(8.0, 0.0)
        .grow()
        .children([0, 1].map(|seat| player(ui, id, bout, seat)));
    let card = ui
        .card()
        .gap(8.0)
        .pad(0.0, 0.0)
        .children([head, players])
        .key(format!("board-{id}"));
    card.style(|node| node.padding.bottom = px(8))
}

/// The button that makes one of a pair the winner.
fn player(ui: &Ui, id: &str, bout: Bout, seat: usize) -> Element {
    let entrant = bout.pairing.players[seat];
    let has_won = bout.winner == Some(entrant);
    let label = Phrase::new("entrant-won").with("name", short_name(ui, entrant));
    // A tap on the winner leaves a score that was entered as it is.
    let verdict = bout
        .verdict
        .filter(|_| has_won)
        .unwrap_or(Verdict::win_for(seat));
    let button = ui
        .button(label, EnterResult::of(bout, Some(verdict)))
        .id(format!("win-{id}-{seat}"));
    let button = button
        .selected(has_won)
        .enabled(bout.is_open || bout.verdict.is_some());
    let size = if ui.is_roomy() && !ui.settings.large_text {
        HEADING
    } else {
        BODY
    };
    let name = ui
        .text(short_name(ui, entrant), size)
        .heavy()
        .ink(button.ink())
        .share(1.0);
    let mark = match bout.verdict.and_then(Verdict::score) {
        Some(score) => Some(ui.line(score[seat].to_string(), BODY, button.ink()).heavy()),
        None if bout.is_drawn() => Some(ui.line("½", HEADING, button.ink()).heavy()),
        None => has_won.then(|| ui.icon(Icon::Check, 24.0, button.ink())),
    };
    let body = row().gap(8.0).pad(8.0, 2.0).min_height(TARGET).grow();
    let row = button.shell(
        body.children([face(ui, entrant, 34.0), name])
            .children(mark),
        ROW_RADIUS,
    );
    let has_lost = bout.winner.is_some() && !has_won;
    if has_lost { row.fade(0.5) } else { row }
}

/// The button that seats the next pair at a free board.
pub fn call(ui: &Ui) -> Option<Element> {
    let Shown {
        tournament,
        overview,
        ..
    } = ui.get();
    let call = overview.next_call?;
    let [first, second] = call.pairing.players.map(|entrant| short_name(ui, entrant));
    let label = Phrase::new("seat-pair")
        .with("first", first)
        .with("second", second);
    let button = ui.button(label, change(tournament, move |it| it.seat_next(call)));
    Some(
        button
            .caption(Phrase::new("board-is-free").count(call.board + 1))
            .main(true)
            .pill(),
    )
}

/// Who waits for a board, who has a bye, and who joins in the next round.
pub fn waiting(ui: &Ui) -> Option<Element> {
    let overview = &ui.get::<Shown>().overview;
    let called = overview.next_call.map(|call| call.pairing);
    let pairs = overview
        .waiting
        .iter()
        .filter(|&&it| Some(it) != called)
        .chain(overview.on_screen.iter().skip(1));
    let pairs = Vec::from_iter(pairs.take(MOST_WAITING).map(|&pairing| {
        let lines = pairing
            .players
            .map(|entrant| ui.text(short_name(ui, entrant), BODY).centred());
        let chip = ui.well(stack().gap(0.0).pad(10.0, 3.0).children(lines));
        chip.voice(Voice::Says(ui.say(pair(ui, pairing))))
    }));
    let heading =
        (!pairs.is_empty()).then(|| ui.text("waiting", BODY).heavy().ink(ui.color(|p| p.muted)));
    let joining = (!overview.joining.is_empty())
        .then(|| Phrase::new("joining").with("names", names(ui, &overview.joining)));
    let notes = byes(ui, overview.round)
        .into_iter()
        .chain(joining)
        .map(|note| ui.text(note, BODY));
    let queue = heading.map(|heading| flow([row().child(heading)].into_iter().chain(pairs)));
    Some(stack().gap(6.0).children(queue).children(notes)).filter(|it| !it.children.is_empty())
}

pub fn byes(ui: &Ui, round: usize) -> Option<Phrase> {
    let overview = &ui.get::<Shown>().overview;
    let byes = &overview.rounds.get(round.checked_sub(1)?)?.byes;
    let id = if overview.format.system == System::AllPlayAll {
        "sits-out"
    } else {
        "byes"
    };
    (!byes.is_empty()).then(|| Phrase::new(id).with("names", names(ui, byes)))
}
