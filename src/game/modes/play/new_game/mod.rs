//! Setting up a game: the opponent, the game, two players and the options.

mod friends;
mod games;
mod opponents;
mod options;
mod stage;

use bevy::prelude::*;
pub use friends::TWO_PLAYERS;
pub use opponents::OPPONENTS;

use super::starting::choose_game;
use crate::ai::Level;
use crate::art::Icon;
use crate::game::core::localization::Phrase;
use crate::game::core::requests::StartGame;
use crate::game::core::saving::Edit;
use crate::game::core::settings::Settings;
use crate::game::core::table::Player;
use crate::game::menus::{ShowHome, Slot, add_entry, add_route, name_of_game, name_of_match};
use crate::game::player::people::People;
use crate::game::ui::{Button, OpenMenu, Ui};
use crate::record::Record;
use crate::rules::{Capture, Side, Start};
use crate::setup::{Opponent, Setup, Starter, Terms};

pub fn plugin(app: &mut App) {
    app.init_resource::<HasChosen>()
        .add_plugins((friends::plugin, games::plugin))
        .add_observer(|_: On<ShowHome>, mut chosen: ResMut<HasChosen>| chosen.0 = false)
        .add_observer(choose_opponent)
        .add_observer(follow_page);
    add_entry(app, Slot::Stage, |ui| Some(stage::view(ui)));
    for page in [OPPONENTS, TWO_PLAYERS, games::GAMES, options::OPTIONS] {
        add_route(app, page);
    }
}

/// The player has chosen an opponent or a game since they came home, so Play means just that.
#[derive(Resource, Default)]
pub struct HasChosen(pub bool);

/// Chooses a level, or with `None` the adaptive opponent.
#[derive(Event, Clone)]
struct ChooseOpponent(Option<Level>);

fn choose_opponent(
    choice: On<ChooseOpponent>,
    mut chosen: ResMut<HasChosen>,
    mut commands: Commands,
) {
    let level = choice.0;
    chosen.0 = true;
    commands.trigger(set_up(move |setup| {
        (setup.level, setup.adapts) = (level.unwrap_or(setup.level), level.is_none())
    }));
}

/// Each kind of opponent has its own terms, and the page says whose are being set.
fn follow_page(open: On<OpenMenu>, settings: Res<Settings>, mut commands: Commands) {
    let pages = [
        (OPPONENTS, Opponent::Computer),
        (TWO_PLAYERS, Opponent::Local),
    ];
    if let Some((_, opponent)) = pages.into_iter().find(|(page, _)| page.id == open.0.id)
        && opponent != settings.setup.opponent
    {
        commands.trigger(set_up(move |setup| setup.opponent = opponent));
    }
}

/// The game that the choices so far describe.
fn as_set_up(ui: &Ui) -> Record {
    ui.get::<People>().new_game(&ui.settings.setup, 0)
}

fn set_up(edit: impl Fn(&mut Setup) + Send + Sync + 'static) -> Edit<Settings> {
    Edit::new(move |settings: &mut Settings| edit(&mut settings.setup))
}

fn agree(ui: &Ui, terms: Terms) -> Edit<Settings> {
    let opponent = ui.settings.setup.opponent;
    set_up(move |setup| _ = setup.terms.insert(opponent, terms))
}

/// The level that Play would start a game against.
fn next_level(world: &World) -> Level {
    let record = choose_game(world, Opponent::Computer);
    Player::new(&record, Side::North)
        .level()
        .unwrap_or(world.resource::<Settings>().setup.level)
}

/// The button that starts a game against this kind of opponent, and says all that is unusual about it.
fn start_button<'a>(ui: &'a Ui, label: &'static str, opponent: Opponent) -> Button<'a> {
    let record = choose_game(ui.world(), opponent);
    let (rules, name) = (record.game.rules(), |side| {
        Player::new(&record, side).name()
    });
    let game = match opponent {
        Opponent::Computer => Phrase::new("game-against")
            .with("game", name_of_game(rules))
            .with("name", name(Side::North)),
        _ => name_of_game(rules),
    };
    let head_start = Phrase::new("handicap-for")
        .with("player", name(Side::BOTH[usize::from(record.handicap < 0)]));
    let conditions = [
        (rules.capture() != Capture::Standard && rules.variant() == default())
            .then(|| Phrase::of("tag-capture", rules.capture())),
        (record.start != Start::Usual).then(|| Phrase::of("tag-start", record.start)),
        (record.handicap != 0).then(|| head_start.count(record.handicap.unsigned_abs())),
        match ui.settings.setup.starter {
            Starter::South => None,
            Starter::North => Some(Phrase::new("tag-starts").with("name", name(Side::North))),
            Starter::Toss => Some("coin-toss".into()),
        },
        // The Two players page lists these itself.
        record
            .series
            .filter(|_| opponent != Opponent::Local)
            .map(|series| name_of_match(series.length)),
        (record.touch_move && opponent != Opponent::Local).then(|| "tag-touch-move".into()),
    ];
    let caption = ui.joined([game].into_iter().chain(conditions.into_iter().flatten()));
    ui.button(label, StartGame::Against(opponent))
        .icon(Icon::Play)
        .caption(caption)
}
