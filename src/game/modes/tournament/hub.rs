//! The card that a tournament comes back to: who is next, or at its end the podium.

use bevy::prelude::*;

use super::cards::{entrants_page, face, name, share};
use super::export::{ExportGames, ExportStandings};
use super::pairings::{self, PAIRINGS};
use super::score_sheet::OpenSheet;
use super::standings::{STANDINGS, podium};
use super::{CurrentTournament, PlayPairing, change};
use crate::art::Icon;
use crate::game::board::Celebrate;
use crate::game::core::localization::Phrase;
use crate::game::core::requests::{OpenTournament, PlaySound};
use crate::game::ui::{BODY, Element, Menu, OpenMenu, SMALL, Ui, column, row};
use crate::sound::Sound;
use crate::tournament::Pairing;

pub const HUB: Menu = Menu::new("tournament", view);
const MORE: Menu = Menu::new("tournament-more", more);
const WITHDRAWALS: Menu = Menu::new("withdrawals", withdrawals);
const START_OVER: Menu = Menu::new("new-tournament", start_over);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(cheer).add_observer(reset);
}

#[derive(Event, Clone)]
struct Cheer;

#[derive(Event, Clone)]
struct Reset;

fn cheer(
    _: On<Cheer>,
    mut sounds: MessageWriter<PlaySound>,
    mut confetti: MessageWriter<Celebrate>,
) {
    sounds.write(PlaySound(Sound::Win));
    confetti.write(Celebrate);
}

fn reset(_: On<Reset>, current: Res<CurrentTournament>, mut commands: Commands) {
    commands.trigger(change(&current, |it| it.reset()));
    commands.trigger(OpenTournament);
}

fn view(ui: &Ui, _: usize) -> Element {
    let current = ui.get::<CurrentTournament>();
    let next = current.next_pairing();
    let (title, body) = match next {
        Some(pairing) => (
            pairings::title_of_round(ui, pairing.round),
            who_is_next(ui, pairing),
        ),
        None => (
            "tournament-over".into(),
            podium(ui).key("podium").on_appear(Cheer),
        ),
    };
    let page = next.map_or(0, |pairing| pairings::page_of(ui, &pairing));
    let others = [
        ui.button("pairings", OpenMenu(PAIRINGS.at(page)))
            .icon(Icon::Friends),
        ui.button("standings", OpenMenu(STANDINGS))
            .icon(Icon::Chart),
        ui.button("more", OpenMenu(MORE)).icon(Icon::More),
    ];
    let others = others.map(|button| match ui.layout.upright {
        true => button.tile(vec2(share(ui, 3), 66.0)),
        false => button.wide(share(ui, 3)),
    });
    ui.card(title, Vec::new())
        .children([body, ui.cells(others)])
}

fn who_is_next(ui: &Ui, pairing: Pairing) -> Element {
    let (ink, room) = (ui.color(|p| p.on_panel), ui.card_room());
    let players = pairing.players.map(|entrant| {
        let width = ui.cell_width() - 100.0;
        let name = ui
            .name(name(ui, entrant), BODY + 8.0, ink, vec2(width, 76.0))
            .heavy();
        let shade = ui.color(|p| p.panel).mix(&ui.color(|p| p.raised), 0.45);
        (row().size(vec2(ui.cell_width(), 96.0)).fill(shade, 48.0)).children([
            face(ui, entrant, 76.0),
            row().width(width + 4.0).child(name),
        ])
    });
    let id = if pairing.play_off > 0 {
        "next-play-off"
    } else {
        "next-bout"
    };
    let words = Phrase::new(id).with("name", name(ui, pairing.players[0]));
    let buttons = [
        ui.button("enter-score", OpenSheet(pairing))
            .icon(Icon::Pencil),
        ui.button("play-here", PlayPairing(pairing))
            .icon(Icon::Play)
            .main(true),
    ];
    column().gap(8.0).children([
        ui.text(
            words,
            BODY,
            ink,
            vec2(room.x, if ui.layout.upright { 66.0 } else { 40.0 }),
        ),
        ui.cells(players),
        ui.cells(buttons.map(|it| it.sized(vec2(ui.cell_width(), 54.0), BODY + 4.0))),
    ])
}

fn more(ui: &Ui, _: usize) -> Element {
    let has_games = !ui.get::<CurrentTournament>().games.is_empty();
    let buttons = [
        ui.button("export-standings", ExportStandings)
            .icon(Icon::Export),
        ui.button("export-games", ExportGames)
            .icon(Icon::Export)
            .enabled(has_games),
        ui.button("withdrawals", OpenMenu(WITHDRAWALS))
            .icon(Icon::Exit),
        ui.button("new-tournament", OpenMenu(START_OVER))
            .icon(Icon::Plus),
    ];
    ui.card("more", Vec::new())
        .child(ui.cells(buttons.map(|it| it.wide(ui.cell_width()))))
}

fn withdrawals(ui: &Ui, page: usize) -> Element {
    let (current, room) = (ui.get::<CurrentTournament>(), ui.card_room());
    let (list, pager) = entrants_page(ui, page, room.y - 56.0, |entrant| {
        let is_out = current.entrants[entrant].withdrawn;
        let toggle = change(current, move |it| it.entrants[entrant].withdrawn = !is_out);
        let button = ui.button(name(ui, entrant), toggle).selected(is_out);
        (button, if is_out { Icon::Exit } else { Icon::Check })
    });
    let words = ui.text(
        "withdrawals-how",
        SMALL,
        ui.color(|p| p.muted),
        room.with_y(48.0),
    );
    ui.card("withdrawals", pager).children([words, list])
}

fn start_over(ui: &Ui, _: usize) -> Element {
    ui.question(
        ui.icon(Icon::Warning, 48.0, ui.color(|p| p.accent)),
        "new-tournament-warning".into(),
        ui.button("answer-yes", Reset),
    )
}
