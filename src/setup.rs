//! The choices for a new game, and the record that they describe.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::ai::Level;
use crate::art::AVATARS;
use crate::record::{GameId, GameOptions, HintsFor, Pie, Record, Series, Source, TimeControl};
use crate::rules::{BySide, Capture, Game, Rules, Side, Start, Variant};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Setup {
    pub opponent: Opponent,
    pub level: Level,
    /// Against the computer, the player's latest results choose the level and the handicap.
    pub adapts: bool,
    pub game: Variant,
    pub stones: u8,
    pub capture: Capture,
    pub starter: Starter,
    pub start: Start,
    /// Each kind of opponent has its own terms, so that what was agreed with a friend does not hold
    /// against the computer.
    pub terms: BTreeMap<Opponent, Terms>,
    /// Two people's names. A name is empty where none was entered.
    pub names: BySide<String>,
    #[serde(rename = "sitters")]
    pub seats: BySide<SeatChoice>,
}

/// Who sits on one side of a game between two people.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SeatChoice {
    /// The id of one of this device's players, or `None` for a guest.
    pub player: Option<String>,
    /// The picture, if a guest sits here.
    pub picture: Option<u8>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Terms {
    /// Two games with the start swapped and the stones totalled.
    pub two_games: bool,
    /// A longer match, which the games won decide.
    pub best_of: Option<u8>,
    pub touch_move: bool,
    /// Steps of head start for South, or below zero for North. Their size depends on the game.
    pub handicap: i8,
    pub pie: bool,
    pub hints: HintsFor,
    pub clocks: BySide<TimeControl>,
}

impl Terms {
    /// How many games the match has, if there is one.
    pub fn match_length(self) -> Option<u8> {
        let longer = self.best_of.filter(|&games| games > 2);
        longer.or(self.two_games.then_some(2))
    }

    pub fn with_match(self, length: Option<u8>) -> Self {
        Self {
            two_games: length == Some(2),
            best_of: length.filter(|&games| games > 2),
            ..self
        }
    }
}

impl Default for Setup {
    fn default() -> Self {
        let rules = Rules::default();
        Self {
            opponent: Opponent::Computer,
            level: Level::RABBIT,
            adapts: false,
            game: rules.variant(),
            stones: rules.stones(),
            capture: rules.capture(),
            starter: Starter::South,
            start: Start::Usual,
            terms: BTreeMap::new(),
            names: BySide::default(),
            seats: BySide::default(),
        }
    }
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    clap::ValueEnum,
    Serialize,
    Deserialize,
)]
#[serde(rename_all = "kebab-case")]
pub enum Opponent {
    /// A person against the computer
    #[default]
    Computer,
    /// Two people at this screen
    Local,
    /// The computer against itself
    Watch,
}

impl Opponent {
    pub fn levels(self, level: Level) -> BySide<Option<u8>> {
        BySide {
            south: (self == Self::Watch).then_some(level.number()),
            north: (self != Self::Local).then_some(level.number()),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Starter {
    South,
    North,
    Toss,
}

impl From<Side> for Starter {
    fn from(side: Side) -> Self {
        match side {
            Side::South => Self::South,
            Side::North => Self::North,
        }
    }
}

impl Setup {
    /// A number of stones that the variant does not allow gives way to its usual one.
    pub fn rules(&self) -> Rules {
        Rules::new(self.game, Some(self.stones), self.capture).unwrap_or(Rules::of(self.game))
    }

    /// The terms for the chosen kind of opponent.
    pub fn terms(&self) -> Terms {
        self.terms.get(&self.opponent).copied().unwrap_or_default()
    }

    pub fn set_rules(&mut self, rules: Rules) {
        (self.game, self.stones, self.capture) = (rules.variant(), rules.stones(), rules.capture());
    }

    /// A start that these rules do not have gives way to the usual one.
    pub fn start(&self) -> Start {
        Some(self.start)
            .filter(|start| start.exists_in(self.rules()))
            .unwrap_or_default()
    }

    pub fn is_adapting(&self) -> bool {
        self.adapts && self.opponent == Opponent::Computer
    }

    /// The game that these choices describe. `luck` tosses the coin and picks the start.
    pub fn record(&self, luck: u64) -> Record {
        let first = match self.starter {
            Starter::South => Side::South,
            Starter::Toss if luck.is_multiple_of(2) => Side::South,
            Starter::North | Starter::Toss => Side::North,
        };
        let rules = self.rules();
        Record {
            names: if self.opponent == Opponent::Local {
                BySide::from_fn(|side| self.names[side].trim().to_owned())
            } else {
                BySide::default()
            },
            id: Some(GameId::random()),
            source: Source::Casual,
            levels: self.opponent.levels(self.level),
            touch_move: self.terms().touch_move,
            series: self.terms().match_length().map(Series::first_of),
            options: GameOptions {
                clocks: BySide::from_fn(|side| self.terms().clocks[side].clock()),
                pie: self.terms().pie.then_some(Pie::Allowed),
                hints: self.terms().hints,
                ..GameOptions::default()
            },
            ..new_record(
                rules,
                self.start(),
                rules.handicap_of(self.terms().handicap),
                first,
                luck,
            )
        }
    }
}

/// Gives two people different pictures, and guests something to keep their running score by: their name,
/// or else a number that only a rematch hands on.
pub fn assign_identities(record: &mut Record) {
    const STAR_AND_ROCKET: [u8; 2] = [0, 5];
    if !record.is_between_people() {
        return;
    }
    let GameOptions {
        pictures, people, ..
    } = &mut record.options;
    for side in [Side::North, Side::South] {
        let wrapped = |picture: u8| picture % AVATARS.len() as u8;
        let taken = pictures[side.other()].map(wrapped);
        let usual = [side, side.other()].map(|side| STAR_AND_ROCKET[side as usize]);
        let mut offers = pictures[side].map(wrapped).into_iter().chain(usual);
        pictures[side] = offers.find(|&picture| Some(picture) != taken);
        people[side].get_or_insert_with(|| match record.names[side].trim() {
            "" => format!("unnamed:{}", GameId::random()),
            name => format!("guest:{}", name.to_lowercase()),
        });
    }
}

/// A record with no moves and no players.
pub fn new_record(rules: Rules, start: Start, handicap: i8, first: Side, luck: u64) -> Record {
    let position = start.position(rules, first, luck).ok();
    let position = position.map(|position| rules.with_handicap(position, handicap));
    match position.and_then(|position| Game::from_position(rules, position).ok()) {
        Some(game) => Record {
            start,
            handicap,
            ..Record::new(game)
        },
        // An edited record may name a start or a handicap that its rules cannot have.
        None => Record::new(Game::new(rules, first)),
    }
}
