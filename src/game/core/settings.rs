//! The player's preferences, kept in `settings.toml`.

use std::str::FromStr;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::localization::{Language, Localization};
use super::saving::Edit;
use super::{Allowed, FrameSystems};
use crate::art::{StoneSet, THEMES, Theme};
use crate::game::platform::{FullscreenEnded, Presentation};
use crate::setup::Setup;
use crate::storage::Document;

pub const LOUDEST: u8 = 10;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(leave_fullscreen)
        .add_systems(Update, present.in_set(FrameSystems::Present));
}

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Settings {
    pub theme: ThemeChoice,
    /// A set that the journey has given, in place of the theme's own stones.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stones: Option<StoneSet>,
    /// `None` follows the system.
    pub language: Option<Language>,
    pub speed: Speed,
    pub fullscreen: bool,
    /// Volumes run from 0 to [`LOUDEST`].
    pub effects: u8,
    pub music: u8,
    pub muted: bool,
    pub counts: bool,
    pub previews: bool,
    /// Marks the pits that could be captured next move.
    pub warnings: bool,
    pub face_to_face: bool,
    /// The computer's characters look, react and speak.
    pub characters: bool,
    /// A first tap chooses a pit and a second plays it.
    pub confirm_moves: bool,
    pub reduced_motion: bool,
    pub large_text: bool,
    /// The player has seen the offer of a backup, which a browser that may clear the saves leads to.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub backup_offered: bool,
    /// How often each level has sat down at the table, by which it varies its lines.
    #[serde(skip_serializing_if = "has_met_nobody")]
    pub sittings: [u8; 6],
    /// The choices last made for a new game.
    pub setup: Setup,
}

fn has_met_nobody(sittings: &[u8; 6]) -> bool {
    *sittings == [0; 6]
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: ThemeChoice::default(),
            stones: None,
            sittings: [0; 6],
            language: None,
            speed: Speed::Normal,
            fullscreen: false,
            effects: 8,
            music: 5,
            muted: false,
            counts: true,
            previews: true,
            warnings: false,
            face_to_face: false,
            characters: true,
            confirm_moves: false,
            reduced_motion: false,
            large_text: false,
            backup_offered: false,
            setup: Setup::default(),
        }
    }
}

impl Document for Settings {
    const NAME: &'static str = "settings.toml";
    const FORMAT: u32 = 2;

    /// Format 1 had one set of terms. They now belong to the opponent that was last chosen.
    fn upgrade(file: &mut toml::Table) {
        let Some(toml::Value::Table(setup)) = file.get_mut("setup") else {
            return;
        };
        let keys = ["two-games", "touch-move"].into_iter();
        let terms = toml::Table::from_iter(keys.filter_map(|key| setup.remove_entry(key)));
        if !terms.is_empty() {
            let opponent = setup.get("opponent").and_then(toml::Value::as_str);
            let terms = [(opponent.unwrap_or("computer").to_owned(), terms.into())];
            setup
                .entry("terms")
                .or_insert(toml::Table::from_iter(terms).into());
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Speed {
    Slow,
    Normal,
    Fast,
    Instant,
}

impl Speed {
    pub const ALL: [Self; 4] = [Self::Slow, Self::Normal, Self::Fast, Self::Instant];

    pub fn factor(self) -> f32 {
        match self {
            Self::Slow => 0.6,
            Self::Normal => 1.0,
            Self::Fast => 2.0,
            // The longest move then fits in one frame, and needs no code of its own.
            Self::Instant => 20_000.0,
        }
    }
}

/// One of [`THEMES`], stored by its id.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "&str")]
pub struct ThemeChoice(usize);

impl ThemeChoice {
    pub fn index(self) -> usize {
        self.0
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..THEMES.len()).map(Self)
    }

    pub fn get(self) -> &'static Theme {
        &THEMES[self.0]
    }
}

impl FromStr for ThemeChoice {
    type Err = String;

    fn from_str(id: &str) -> Result<Self, String> {
        Self::all()
            .find(|theme| theme.get().id.eq_ignore_ascii_case(id))
            .ok_or_else(|| {
                let ids: Vec<_> = THEMES.iter().map(|theme| theme.id).collect();
                format!("the themes are {}", ids.join(", "))
            })
    }
}

impl TryFrom<String> for ThemeChoice {
    type Error = String;

    fn try_from(id: String) -> Result<Self, String> {
        id.parse()
    }
}

impl From<ThemeChoice> for &str {
    fn from(theme: ThemeChoice) -> Self {
        theme.get().id
    }
}

/// Returns a function from a value to the event that gives one setting that value.
pub fn set<T: Copy + Send + Sync + 'static>(
    field: fn(&mut Settings) -> &mut T,
) -> impl Fn(T) -> Edit<Settings> + Copy {
    move |value| Edit::new(move |settings| *field(settings) = value)
}

fn present(
    settings: Res<Settings>,
    localization: Res<Localization>,
    mut shown: ResMut<Presentation>,
) {
    let wanted = Presentation {
        fullscreen: settings.fullscreen,
        background: settings.theme.get().palette.table,
        language: localization.language().code(),
        ..shown.clone()
    };
    shown.set_if_neq(wanted);
}

fn leave_fullscreen(_: On<FullscreenEnded>, allowed: Res<Allowed>, mut commands: Commands) {
    if allowed.settings {
        commands.trigger(set(|s| &mut s.fullscreen)(false));
    }
}
