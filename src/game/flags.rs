//! The game's command line.

use std::path::PathBuf;

use bevy::prelude::*;
use clap::Parser;

use super::hud::Toasts;
use super::play::{self, Opponent, SavedGame};
use super::seeds::Seed;
use super::settings::{Settings, Speed, ThemeChoice};
use super::words::Language;
use super::{Failure, menus, study};
use crate::ai::Level;
use crate::engine::RulesArgs;
use crate::record::Record;
use crate::rules::{Game, Position, Rules, Side};
use crate::storage::{Folder, Store};

const WINDOW_SIDES: std::ops::RangeInclusive<u32> = 240..=8192;

/// Mancala, against the computer or a friend. With no flags it opens the title screen.
#[derive(Parser)]
#[command(name = "mancala", version)]
pub struct Flags {
    /// A game record (.ogn) to open
    #[arg(conflicts_with_all = ["mode", "resume", "position", "first"])]
    file: Option<PathBuf>,
    #[command(flatten)]
    rules: RulesArgs,
    /// Start a new game at once; against the computer you are South
    #[arg(long, value_enum)]
    mode: Option<Opponent>,
    /// How well the computer plays
    #[arg(long, value_name = "1..6")]
    level: Option<Level>,
    /// Who moves first
    #[arg(long, value_enum)]
    first: Option<Side>,
    /// Start from a position, such as "4,4,4,4,4,4/0/4,4,4,4,4,4/0 S"
    #[arg(long)]
    position: Option<String>,
    /// Resume the saved game at once
    #[arg(long = "continue", conflicts_with_all = ["mode", "position", "first"])]
    resume: bool,
    #[command(flatten)]
    overrides: Overrides,
    /// The window's size, such as 1280x720
    #[arg(long, value_name = "WxH", value_parser = parse_size, default_value = "1280x720")]
    window: UVec2,
    /// Where everything is stored
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

/// Settings for this run only.
#[derive(clap::Args, Clone, Copy)]
pub struct Overrides {
    /// How fast the stones move
    #[arg(long, value_enum)]
    speed: Option<Speed>,
    /// Fill the screen
    #[arg(long)]
    fullscreen: bool,
    /// wood, carton, sand or contrast
    #[arg(long, value_name = "NAME")]
    theme: Option<ThemeChoice>,
    /// The language [default: the system's]
    #[arg(long, value_name = "CODE", value_enum, ignore_case = true)]
    lang: Option<Language>,
    /// Play no sound
    #[arg(long)]
    mute: bool,
}

impl Overrides {
    pub fn apply(self, settings: &mut Settings) {
        settings.speed = self.speed.unwrap_or(settings.speed);
        settings.theme = self.theme.unwrap_or(settings.theme);
        settings.language = self.lang.or(settings.language);
        settings.fullscreen |= self.fullscreen;
        settings.muted |= self.mute;
    }
}

/// The command line, checked.
pub struct Launch {
    pub seed: Seed,
    pub store: Box<dyn Store>,
    pub window: UVec2,
    pub overrides: Overrides,
    pub opening: Opening,
}

/// What the game shows first.
pub struct Opening {
    screen: FirstScreen,
    /// These stand in for the remembered choices of the new-game screen.
    rules: Option<Rules>,
    level: Option<Level>,
    first: Option<Side>,
}

enum FirstScreen {
    Title,
    NewGame(Opponent, Game),
    SavedGame,
    Record(Record),
}

impl Flags {
    pub fn into_launch(self) -> Result<Launch, Failure> {
        let folder = self
            .data_dir
            .clone()
            .map(Folder::new)
            .or_else(Folder::platform);
        let folder =
            folder.ok_or("there is no home folder to save in; name one with --data-dir")?;
        let rules = self.rules.rules()?;
        Ok(Launch {
            seed: Seed(self.rules.seed.unwrap_or_else(rand::random)),
            store: Box::new(folder),
            window: self.window,
            overrides: self.overrides,
            opening: Opening {
                screen: self.first_screen(rules)?,
                rules: self.rules.is_given().then_some(rules),
                level: self.level,
                first: self.first,
            },
        })
    }

    fn first_screen(&self, rules: Rules) -> Result<FirstScreen, Failure> {
        if let Some(path) = &self.file {
            let record =
                Record::read(path).map_err(|error| format!("{}: {error}", path.display()))?;
            return Ok(FirstScreen::Record(record));
        }
        let game = match self.position.as_deref() {
            None if self.resume => return Ok(FirstScreen::SavedGame),
            None if self.mode.is_none() => return Ok(FirstScreen::Title),
            None | Some("start") => Game::new(rules, self.first.unwrap_or(Side::South)),
            Some(text) => {
                let position: Position = text
                    .parse()
                    .map_err(|error| format!("--position: {error}"))?;
                if self
                    .first
                    .is_some_and(|first| Some(first) != position.turn())
                {
                    return Err("--first disagrees with the side to move in --position".into());
                }
                Game::from_position(rules, position)?
            }
        };
        Ok(FirstScreen::NewGame(self.mode.unwrap_or_default(), game))
    }
}

impl Opening {
    pub fn begin(self, world: &mut World) {
        let mut settings = world.resource_mut::<Settings>();
        let setup = &mut settings.setup;
        if let Some(rules) = self.rules {
            setup.set_rules(rules);
        }
        setup.level = self.level.unwrap_or(setup.level);
        setup.starter = self.first.map_or(setup.starter, Into::into);
        let level = setup.level;
        match self.screen {
            FirstScreen::Title => menus::go_home(world),
            FirstScreen::NewGame(opponent, game) => {
                let mut record = Record::new(game);
                record.levels = opponent.levels(level);
                play::begin(world, record);
            }
            FirstScreen::SavedGame if world.resource::<SavedGame>().0.is_some() => {
                play::resume(world)
            }
            FirstScreen::SavedGame => {
                world.resource_mut::<Toasts>().show("no-saved-game");
                menus::go_home(world);
            }
            FirstScreen::Record(record) => study::open(world, record),
        }
    }
}

fn parse_size(text: &str) -> Result<UVec2, String> {
    let side = |text: &str| {
        text.trim()
            .parse()
            .ok()
            .filter(|side| WINDOW_SIDES.contains(side))
    };
    text.split_once(['x', 'X', '×'])
        .and_then(|(width, height)| Some(uvec2(side(width)?, side(height)?)))
        .ok_or_else(|| {
            let (least, most) = WINDOW_SIDES.into_inner();
            format!("a size looks like 1280x720, with each side from {least} to {most}")
        })
}
