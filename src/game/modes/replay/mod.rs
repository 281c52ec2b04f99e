//! Going through a recorded game: replaying it, reviewing it, and trying other moves.

mod analysis;
mod bookmark;
mod files;
mod menu;
mod past_games;
mod retry;
mod scene;
mod timeline;

use bevy::prelude::*;

use analysis::Analysis;
use retry::Retry;

use crate::coach::Grade;
use crate::game::board::Stage;
use crate::game::core::requests::OpenReplay;
use crate::game::core::saving::Disk;
use crate::game::core::table::Table;
use crate::game::core::{FrameSystems, Mode, during};
use crate::game::hud::{Screen, set_screen};
use crate::game::input::Intent;
use crate::game::platform::Awake;
use crate::game::ui::Menus;
use crate::record::Record;

/// Seconds between moves when a game plays itself.
const BEAT: f32 = 0.45;

pub const REPLAY: Mode = Mode::named("replay");

pub(super) fn plugin(app: &mut App) {
    set_screen(app, REPLAY, Screen::Table(scene::scene));
    app.add_plugins((bookmark::plugin, files::plugin, past_games::plugin))
        .add_observer(open)
        .add_observer(obey)
        .add_observer(menu::copy.run_if(during(REPLAY)))
        .add_observer(menu::open.run_if(during(REPLAY)))
        .add_systems(
            Update,
            (
                (answer_intents, retry::proceed, play_on)
                    .chain()
                    .in_set(FrameSystems::Act)
                    .run_if(during(REPLAY)),
                close
                    .in_set(FrameSystems::Follow)
                    .run_if(not(during(REPLAY))),
                analysis::keep_up
                    .in_set(FrameSystems::Conclude)
                    .run_if(during(REPLAY)),
            ),
        );
}

#[derive(Resource)]
pub struct Replay {
    /// The game as it was played. The table may hold another line from it.
    record: Record,
    /// The ply at which the table left the game's line.
    left_at: Option<usize>,
    autoplay: Option<Autoplay>,
    /// Seconds for which the stones have lain still.
    rested: f32,
    analysis: Option<Analysis>,
    retry: Option<Retry>,
}

#[derive(Clone, Copy, PartialEq)]
enum Autoplay {
    Game,
    BestLine,
}

/// What the replay's own buttons ask for. Each also closes the menus.
#[derive(Event, Clone)]
enum Order {
    /// To a position of the game as it was played.
    GoTo(usize),
    Autoplay(Option<Autoplay>),
    /// Sets the mistake at this index.
    Retry(Vec<Grade>, usize),
    /// Starts the review if need be, and shows its summary.
    Review,
}

fn open(
    open: On<OpenReplay>,
    mut commands: Commands,
    mut menus: ResMut<Menus>,
    mut table: ResMut<Table>,
) {
    let mut record = (*open.record).clone();
    record.game.drop_undone();
    let mut shown = record.clone();
    shown.game.seek(0);
    shown.touch_move = false;
    commands.insert_resource(Replay {
        record,
        left_at: None,
        autoplay: None,
        rested: 0.0,
        analysis: None,
        retry: None,
    });
    menus.close_all();
    table.deal(REPLAY, shown);
    if open.review {
        commands.trigger(Order::Review);
    }
}

fn obey(
    order: On<Order>,
    disk: Res<Disk>,
    mut replay: ResMut<Replay>,
    mut menus: ResMut<Menus>,
    mut table: ResMut<Table>,
) {
    menus.close_all();
    match order.clone() {
        Order::GoTo(ply) => replay.go_to(&mut table, ply),
        Order::Autoplay(wanted) => replay.autoplay = wanted,
        Order::Retry(mistakes, index) => replay.retry(&mut table, mistakes, index),
        Order::Review => {
            replay.start_review();
            // Seeing the values and then playing on is as much help as a hint.
            if replay.record.id.is_some() && !replay.record.game.is_over() {
                let record = replay.record.clone();
                disk.write(move |saves| saves.mark_hinted(record));
            }
            menus.open(menu::SUMMARY);
        }
    }
}

impl Replay {
    fn start_review(&mut self) {
        self.analysis
            .get_or_insert_with(|| Analysis::new(&self.record.game));
    }

    /// What an export or a link holds: the game, or the other line that is being tried.
    fn shown_line(&self, table: &Table) -> Record {
        let Some(left_at) = self.left_at else {
            return self.record.clone();
        };
        let mut tried = table.record().clone();
        tried.game.drop_undone();
        tried.played_from = Some(tried.played_from.unwrap_or(left_at).min(left_at));
        tried
    }

    /// Goes to a position of the game as it was played.
    fn go_to(&mut self, table: &mut Table, ply: usize) {
        (self.autoplay, self.retry) = (None, None);
        if self.left_at.take().is_some() {
            let mut record = Record {
                touch_move: false,
                ..self.record.clone()
            };
            record.game.seek(ply);
            table.lay(REPLAY, record);
        } else {
            table.seek(ply);
        }
    }

    fn step_back(&mut self, table: &mut Table) {
        let ply = table.game().ply().saturating_sub(1);
        if self.left_at.is_some_and(|left_at| ply > left_at) {
            self.autoplay = None;
            table.seek(ply);
        } else {
            self.go_to(table, ply);
        }
    }

    /// Plays a pit, staying on the game's own line if that is the move that was played.
    fn try_move(&mut self, table: &mut Table, bowl: crate::rules::Bowl) {
        let ply = table.game().ply();
        if table
            .game()
            .line()
            .get(ply)
            .is_some_and(|played| played.bowl() == bowl)
        {
            table.step();
        } else if table.pick(bowl) {
            self.left_at.get_or_insert(ply);
        }
    }

    /// Plays the best move, once it is known. Says whether it has.
    fn play_best(&mut self, table: &mut Table) -> bool {
        let best = self
            .analysis
            .as_ref()
            .and_then(|analysis| analysis.best_move(table));
        best.inspect(|best| self.try_move(table, best.bowl()))
            .is_some()
    }
}

/// Stops any search once something else is on the table.
fn close(mut commands: Commands, replay: Option<Res<Replay>>) {
    if replay.is_some() {
        commands.remove_resource::<Replay>();
    }
}

fn answer_intents(
    mut intents: MessageReader<Intent>,
    mut replay: ResMut<Replay>,
    mut table: ResMut<Table>,
) {
    for intent in intents.read() {
        match (*intent, &mut replay.retry) {
            (Intent::Pick(bowl), Some(retry)) => retry.answer(&mut table, bowl),
            (Intent::Pick(bowl), None) => {
                replay.autoplay = None;
                replay.try_move(&mut table, bowl);
            }
            (Intent::Undo, None) => replay.step_back(&mut table),
            (Intent::Redo, None) => {
                replay.autoplay = None;
                table.step();
            }
            _ => {}
        }
    }
}

fn play_on(
    time: Res<Time>,
    stage: Res<Stage>,
    mut replay: ResMut<Replay>,
    mut table: ResMut<Table>,
    mut awake: ResMut<Awake>,
) {
    replay.rested = stage.rest(&table, replay.rested, time.delta_secs());
    awake.keep_if(replay.rested < retry::LOOKING && !time.delta().is_zero());
    let game = table.game();
    match replay
        .autoplay
        .filter(|_| replay.rested >= BEAT && !time.delta().is_zero())
    {
        Some(Autoplay::Game) if game.ply() < game.line().len() => table.step(),
        Some(Autoplay::BestLine) if !game.is_over() => _ = replay.play_best(&mut table),
        Some(_) => replay.autoplay = None,
        None => {}
    }
}
