//! The replay's buttons, words and badges.

use bevy::prelude::*;

use super::move_list::MOVE_LIST;
use super::{Autoplay, Replay, ReplayCommand, retry, timeline};
use crate::art::Icon;
use crate::coach::{Grade, Mark, Review, Value};
use crate::game::board::BoardAnimation;
use crate::game::core::localization::Phrase;
use crate::game::core::table::Table;
use crate::game::explaining::{inaccuracy_reason, signed_value};
use crate::game::hud::{Badge, BadgeKind, Notes, Scene, menu_button, status_room};
use crate::game::input::Intent;
use crate::game::ui::{Button, Element, OpenMenu, TARGET, Ui, row};
use crate::record::Record;
use crate::rules::{Bowl, Pit};

/// The graph is left at least this wide, if need be by leaving out a button that the menu has too.
const GRAPH_WIDTH: f32 = 240.0;

pub fn scene(ui: &Ui) -> Scene {
    let (replay, table) = (ui.get::<Replay>(), ui.get::<Table>());
    match (&replay.demonstration, &replay.retry) {
        (Some(shown), Some(retry)) => {
            return shown.scene(ui, Some(retry::note(replay, table, retry)));
        }
        (Some(shown), None) => return shown.scene(ui, Some(note(replay, table))),
        (None, Some(retry)) => return retry::scene(ui, replay, retry),
        (None, None) => {}
    }
    let still = ui.get::<BoardAnimation>().is_still();
    let grade = replay.grade(table).filter(|_| still);
    let played = grade.map(|grade| grade.played.bowl());
    let tools = tools(ui, replay, table);
    let room = status_room(ui.layout, tools.len());
    let surprise = ui.get::<Notes>().note.clone().filter(|_| !still);
    Scene {
        tools,
        corner: corner(ui, replay, table),
        status: Some(timeline::view(ui, replay, table, room)),
        note: Some(surprise.unwrap_or_else(|| note(replay, table))),
        lit: Vec::from_iter(played),
        subject: played,
        badges: value_badges(ui, replay, table).filter(|_| still).collect(),
        inviting: replay.autoplay.is_none(),
        previews: ui.settings.previews && replay.analysis.is_none(),
        ..default()
    }
}

fn tools(ui: &Ui, replay: &Replay, table: &Table) -> Vec<Element> {
    let game = table.game();
    let more = game.ply() < game.line().len();
    let intend = |label, icon, intent: Intent| ui.button(label, intent).icon(icon);
    let has_room = status_room(ui.layout, 5).x >= GRAPH_WIDTH;
    let autoplay = (replay.analysis.is_none() || has_room).then(|| {
        let button = toggle(ui, "autoplay", Icon::Play, Autoplay::Game);
        button.enabled(more).main(true)
    });
    let steps = [
        Some(intend("step-back", Icon::Previous, Intent::Undo).enabled(game.ply() > 0)),
        autoplay,
        Some(intend("step-on", Icon::Next, Intent::Redo).enabled(more)),
    ];
    let steps = steps.into_iter().flatten().map(|it| it.on_table().round());
    if replay.analysis.is_none() {
        return steps.collect();
    }
    let mistakes = replay.complete_review().into_iter();
    let mistakes = mistakes.flat_map(|review| review.mistakes(replay.side));
    let (plies, here) = (Vec::from_iter(mistakes.map(|it| it.ply)), replay.ply(table));
    // From another line, the way back leads first to the move at which it began.
    let before = here + usize::from(replay.left_at.is_some());
    let previous = plies.iter().copied().rfind(|&ply| ply < before);
    let next = plies.iter().copied().find(|&ply| ply > here);
    [leap(
        ui,
        "mistake-previous",
        [Icon::Previous, Icon::Warning],
        previous,
    )]
    .into_iter()
    .chain(steps)
    .chain([leap(ui, "mistake-next", [Icon::Warning, Icon::Next], next)])
    .collect()
}

fn leap(ui: &Ui, label: &'static str, icons: [Icon; 2], to: Option<usize>) -> Element {
    let button = ui.button(label, ReplayCommand::GoTo(to.unwrap_or(0)));
    let button = button.enabled(to.is_some()).on_table();
    let size = |icon| if icon == Icon::Warning { 21.0 } else { 15.0 };
    let icons = icons.map(|icon| ui.icon(icon, size(icon), button.ink()));
    button.shell(
        row().size(Vec2::splat(TARGET)).children(icons),
        TARGET / 2.0,
    )
}

fn toggle<'a>(ui: &'a Ui, label: &'static str, icon: Icon, wanted: Autoplay) -> Button<'a> {
    let playing = ui.get::<Replay>().autoplay == Some(wanted);
    let press = ReplayCommand::Autoplay((!playing).then_some(wanted));
    ui.button(if playing { "stop" } else { label }, press)
        .id(label)
        .icon(if playing { Icon::Pause } else { icon })
}

pub fn why_button<'a>(ui: &'a Ui) -> Button<'a> {
    ui.button("show-why", Intent::Hint)
        .icon(Icon::Watch)
        .on_table()
}

fn corner(ui: &Ui, replay: &Replay, table: &Table) -> Vec<Element> {
    let buttons = if replay.analysis.is_none() {
        vec![
            ui.button("review", ReplayCommand::Review)
                .icon(Icon::Review),
        ]
    } else {
        let watch = match replay
            .reason_to_show(table)
            .filter(|_| replay.autoplay.is_none())
        {
            Some(_) => why_button(ui),
            None => toggle(ui, "best-line", Icon::Sparkle, Autoplay::BestLine)
                .enabled(!table.game().is_over()),
        };
        vec![
            watch,
            ui.button("moves", OpenMenu(MOVE_LIST)).icon(Icon::List),
        ]
    };
    let buttons = buttons.into_iter().map(|button| button.on_table().round());
    buttons.chain([menu_button(ui)]).collect()
}

fn note(replay: &Replay, table: &Table) -> Phrase {
    match replay.grade(table) {
        Some(grade) => describe_grade(replay, table, grade),
        None if replay.autoplay == Some(Autoplay::BestLine) => {
            let review = replay.analysis.as_ref().map(|analysis| &analysis.review);
            let values = replay
                .analysis
                .as_ref()
                .and_then(|analysis| analysis.values(table)?.best());
            let exact = values.map_or(review.is_some_and(Review::is_exact), |(_, value)| {
                value.exact
            });
            Phrase::new("replay-best-line").proven(exact)
        }
        None if replay.left_at.is_some() => "replay-other-line".into(),
        None => outcome(table.record()).unwrap_or_else(|| timeline::place(replay, table)),
    }
}

/// Who won and how, once the replay is at the end. After a resignation the stores do not show it.
fn outcome(record: &Record) -> Option<Phrase> {
    let verdict = Phrase::naming_winner(record, record.outcome()?.winner);
    Some(match Phrase::early_ending(record) {
        Some(cause) => and_then(cause, Some(verdict)),
        None => verdict,
    })
}

/// One sentence, and perhaps another.
pub fn and_then(first: Phrase, second: Option<Phrase>) -> Phrase {
    match second {
        Some(second) => Phrase::new("two-sentences")
            .with("first", first)
            .with("second", second),
        None => first,
    }
}

fn describe_grade(replay: &Replay, table: &Table, grade: Grade) -> Phrase {
    let (game, why) = (&replay.record.game, replay.explanation(table));
    let choices = game
        .rules()
        .legal_pits(&game.positions()[grade.ply])
        .count();
    let values = replay
        .analysis
        .as_ref()
        .and_then(|it| it.settled_values(table));
    let ties = values.iter().flat_map(|values| values.best_pits());
    let ties = ties.filter(|&pit| pit != grade.played.pit).count();
    let verdict = match grade.mark() {
        Mark::Best if choices == 1 => "grade-only".into(),
        Mark::Best if ties > 0 => Phrase::new("grade-tied").count(ties),
        Mark::Best => "grade-best".into(),
        Mark::Slip => Phrase::new("grade-slip").count(grade.cost()),
        Mark::Mistake => Phrase::new("grade-mistake").count(grade.cost()),
        Mark::Blunder => Phrase::new("grade-blunder").count(grade.cost()),
    };
    let exact = choices == 1 || grade.exact && why.is_none_or(|why| why.exact);
    let phrase = table
        .player(grade.played.side)
        .phrase(if exact { "grade" } else { "grade-estimated" })
        .number("move", replay.numbers[grade.ply])
        .with("verdict", verdict);
    and_then(
        phrase,
        why.map(|why| inaccuracy_reason(why, game.rules().variant())),
    )
}

pub fn spoken_value(replay: &Replay, table: &Table, value: Value) -> Phrase {
    let lead = Phrase::new("spoken-worth").count(value.lead);
    let owned = table.player(replay.side).phrase("spoken-owned");
    owned.with("lead", lead).proven(value.exact)
}

fn value_badges(ui: &Ui, replay: &Replay, table: &Table) -> impl Iterator<Item = Badge> {
    let values = replay.analysis.as_ref().and_then(|it| it.values(table));
    let shown = values.zip(ui.get::<BoardAnimation>().turn());
    // A reason speaks of "the best pit".
    let named = replay
        .grade(table)
        .and_then(|grade| Some(grade.inaccuracy()?.best));
    let badge = move |pit: Pit| {
        let (values, mover) = shown?;
        let (value, (_, best)) = values.of(pit).zip(values.best())?;
        let kind = if value.lead == best.lead {
            BadgeKind::Good
        } else {
            BadgeKind::Plain
        };
        let value = replay.as_seen(mover, value);
        let (mut text, mut spoken) = (signed_value(value), spoken_value(replay, table, value));
        if named == Some(pit) {
            text = format!("{}\n{text}", ui.say("badge-best"));
            spoken = ui.joined([spoken, "badge-best".into()]);
        }
        Some(Badge {
            bowl: Bowl::Pit(mover, pit),
            text,
            kind,
            spoken: Some(spoken),
        })
    };
    table.game().width().pits().filter_map(badge)
}
