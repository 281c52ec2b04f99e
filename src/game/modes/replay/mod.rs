//! Going through a recorded game: replaying it, reviewing it, and trying other moves.

mod analysis;
mod bookmark;
mod deleting;
mod files;
mod menu;
mod move_list;
mod past_games;
mod retry;
mod scene;
mod timeline;

use analysis::Analysis;
use bevy::prelude::*;
use retry::Retry;

use crate::coach::{Explanation, Grade, Inaccuracy, Reason, Review, Value, move_numbers};
use crate::game::board::BoardAnimation;
use crate::game::core::requests::{OpenAnalysis, OpenReplay};
use crate::game::core::saving::Disk;
use crate::game::core::table::{Player, Table};
use crate::game::core::{FrameSystems, Mode, during};
use crate::game::explaining::Demonstration;
use crate::game::hud::{Screen, set_screen};
use crate::game::input::Intent;
use crate::game::platform::Awake;
use crate::game::ui::Menus;
use crate::record::Record;
use crate::rules::{Bowl, Side};

/// Seconds between moves when a game plays itself.
const BEAT: f32 = 0.45;

pub const REPLAY: Mode = Mode::named("replay");

pub(super) fn plugin(app: &mut App) {
    set_screen(app, REPLAY, Screen::Table(scene::scene));
    app.add_plugins((
        bookmark::plugin,
        deleting::plugin,
        files::plugin,
        past_games::plugin,
    ))
    .add_observer(open)
    .add_observer(handle_command)
    .add_observer(switch_side)
    .add_observer(menu::copy.run_if(during(REPLAY)))
    .add_observer(menu::open.run_if(during(REPLAY)))
    .add_systems(
        Update,
        (
            (answer_intents, demonstrate, retry::proceed, play_on)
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
    /// The number that the record gives each of its moves.
    numbers: Vec<usize>,
    /// Whose game the review tells: values are this side's lead.
    side: Side,
    /// The ply at which the table left the game's line.
    left_at: Option<usize>,
    autoplay: Option<Autoplay>,
    /// Seconds for which the stones have lain still.
    rested: f32,
    analysis: Option<Analysis>,
    retry: Option<Retry>,
    /// While a reason is being demonstrated, the table holds that reason's line.
    demonstration: Option<Demonstration>,
}

#[derive(Clone, Copy, PartialEq)]
enum Autoplay {
    Game,
    BestLine,
}

/// What the replay's own buttons ask for. Each also closes the menus.
#[derive(Event, Clone)]
enum ReplayCommand {
    /// Goes to a position of the game as it was played.
    GoTo(usize),
    Autoplay(Option<Autoplay>),
    /// Sets the mistake at this index.
    Retry(Vec<Grade>, usize),
    /// Starts the review if need be, and shows its summary.
    Review,
    /// Takes the position shown to the analysis board.
    Analyse,
}

/// Tells the review from the other player's side.
#[derive(Event, Clone)]
struct SwitchSide;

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
    let is_person = |&side: &Side| Player::new(&record, side).is_person();
    commands.insert_resource(Replay {
        numbers: move_numbers(&record.game).collect(),
        side: Side::BOTH
            .into_iter()
            .find(is_person)
            .unwrap_or(Side::South),
        record,
        left_at: None,
        autoplay: None,
        rested: 0.0,
        analysis: None,
        retry: None,
        demonstration: None,
    });
    menus.close_all();
    table.start_game(REPLAY, shown);
    if open.review {
        commands.trigger(ReplayCommand::Review);
    }
}

fn handle_command(
    command: On<ReplayCommand>,
    mut commands: Commands,
    disk: Res<Disk>,
    mut replay: ResMut<Replay>,
    mut menus: ResMut<Menus>,
    mut table: ResMut<Table>,
) {
    menus.close_all();
    if let Some(demonstration) = replay.demonstration.take() {
        demonstration.end(&mut table);
    }
    match command.clone() {
        ReplayCommand::GoTo(ply) => replay.go_to(&mut table, ply),
        ReplayCommand::Autoplay(wanted) => replay.autoplay = wanted,
        ReplayCommand::Retry(mistakes, index) => replay.retry(&mut table, mistakes, index),
        ReplayCommand::Review => {
            replay.start_review();
            replay.mark_helped(&disk);
            menus.open(menu::SUMMARY);
        }
        ReplayCommand::Analyse => {
            replay.mark_helped(&disk);
            commands.trigger(OpenAnalysis(table.game().clone().into()));
        }
    }
}

fn switch_side(_: On<SwitchSide>, mut replay: ResMut<Replay>) {
    replay.side = replay.side.other();
}

impl Replay {
    fn start_review(&mut self) {
        self.analysis
            .get_or_insert_with(|| Analysis::new(&self.record.game));
    }

    /// Seeing the values and then playing on is as much help as a hint.
    fn mark_helped(&self, disk: &Disk) {
        if self.record.id.is_some() && !self.record.is_over() {
            let record = self.record.clone();
            disk.write(move |saves| saves.mark_hinted(record));
        }
    }

    /// The place in the game as it was played, whatever line is on the table.
    fn ply(&self, table: &Table) -> usize {
        let home = self.demonstration.as_ref().map(Demonstration::home);
        self.left_at
            .unwrap_or(home.unwrap_or(table.record()).game.ply())
    }

    /// Against the computer, only the person's side is of interest.
    fn has_two_views(&self, table: &Table) -> bool {
        let player = table.player(self.side);
        player.is_person() == player.other().is_person()
    }

    /// A value that is `owner`'s, from the reviewed side.
    fn as_seen(&self, owner: Side, value: Value) -> Value {
        let lead = if owner == self.side {
            value.lead
        } else {
            -value.lead
        };
        Value { lead, ..value }
    }

    fn complete_review(&self) -> Option<&Review> {
        let analysis = self.analysis.as_ref().filter(|it| it.is_complete())?;
        Some(&analysis.review)
    }

    /// The grade of the game's next move, unless another line is being tried.
    fn grade(&self, table: &Table) -> Option<Grade> {
        let analysis = self.analysis.as_ref().filter(|_| self.left_at.is_none())?;
        analysis.review.grade(self.ply(table))
    }

    /// What there is to explain now, and at which ply.
    fn inaccuracy(&self, table: &Table) -> Option<(usize, Inaccuracy)> {
        match &self.retry {
            Some(retry) => Some((retry.mistake().ply, retry.inaccuracy()?)),
            None => Some((self.ply(table), self.grade(table)?.inaccuracy()?)),
        }
    }

    fn explanation(&self, table: &Table) -> Option<&Explanation> {
        let (ply, inaccuracy) = self.inaccuracy(table)?;
        self.analysis.as_ref()?.explanation(ply, inaccuracy.taken)
    }

    /// A reason whose line begins at the position on the table.
    fn reason_to_show(&self, table: &Table) -> Option<&Reason> {
        let reason = self.explanation(table)?.reason.as_ref()?;
        self.retry
            .as_ref()
            .is_none_or(Retry::is_seeking)
            .then_some(reason)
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
            table.replace_game(REPLAY, record);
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
    fn try_move(&mut self, table: &mut Table, bowl: Bowl) {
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
        if let Some(demonstration) = &mut replay.demonstration {
            demonstration.hear(*intent);
            continue;
        }
        match (*intent, &mut replay.retry) {
            (Intent::Pick(bowl), Some(retry)) => retry.answer(&mut table, bowl),
            (Intent::Pick(bowl), None) => {
                replay.autoplay = None;
                replay.try_move(&mut table, bowl);
            }
            (Intent::Hint, _) => {
                let reason = replay.reason_to_show(&table);
                replay.demonstration = reason.map(|it| Demonstration::of(it, &mut table, REPLAY));
                replay.autoplay = None;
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

fn demonstrate(
    time: Res<Time<Real>>,
    animation: Res<BoardAnimation>,
    mut replay: ResMut<Replay>,
    mut table: ResMut<Table>,
    mut awake: ResMut<Awake>,
) {
    awake.request_redraw_if(replay.demonstration.is_some());
    let is_over = |it: &mut Demonstration| it.advance(&mut table, &animation, time.delta_secs());
    if let Some(demonstration) = replay.demonstration.take_if(is_over) {
        demonstration.end(&mut table);
    }
}

fn play_on(
    time: Res<Time>,
    animation: Res<BoardAnimation>,
    mut replay: ResMut<Replay>,
    mut table: ResMut<Table>,
    mut awake: ResMut<Awake>,
) {
    replay.rested = animation.rest(&table, replay.rested, time.delta_secs());
    awake.request_redraw_if(replay.autoplay.is_some() && !time.delta().is_zero());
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
