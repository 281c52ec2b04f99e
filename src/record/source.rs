//! What a game is played for.

use clap::ValueEnum;

use super::GameId;
use super::tags::Tags;
use super::write::escape;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Source {
    /// The game was not begun on this device, or is only a board for a lesson or a puzzle.
    #[default]
    Imported,
    Casual,
    /// A newcomer's first game, in which the computer plays gently.
    FirstGame,
    /// A game against the adaptive opponent, with the number of its level.
    Adaptive(u8),
    /// An attempt at the journey's stage with this id.
    Journey(String),
    /// A game of the tournament pairing that has this tag.
    Tournament(String),
    Link,
    /// A copy of another game, which counts for nothing.
    Practice,
}

/// A [`Source`] without its details.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum SourceKind {
    Imported,
    Casual,
    FirstGame,
    Adaptive,
    Journey,
    Tournament,
    Link,
    Practice,
}

impl Source {
    pub fn kind(&self) -> SourceKind {
        match self {
            Self::Imported => SourceKind::Imported,
            Self::Casual => SourceKind::Casual,
            Self::FirstGame => SourceKind::FirstGame,
            Self::Adaptive(_) => SourceKind::Adaptive,
            Self::Journey(_) => SourceKind::Journey,
            Self::Tournament(_) => SourceKind::Tournament,
            Self::Link => SourceKind::Link,
            Self::Practice => SourceKind::Practice,
        }
    }

    pub(super) fn read(tags: &Tags) -> Self {
        let source = match tags
            .choice("gamesource")
            .unwrap_or_else(|| untagged_kind(tags))
        {
            SourceKind::Imported => Some(Self::Imported),
            SourceKind::Casual => Some(Self::Casual),
            SourceKind::FirstGame => Some(Self::FirstGame),
            SourceKind::Adaptive => tags.if_ours("adaptedrung").map(Self::Adaptive),
            SourceKind::Journey => tags.text("journeystage").map(Self::Journey),
            SourceKind::Tournament => tags.text("bout").map(Self::Tournament),
            SourceKind::Link => Some(Self::Link),
            SourceKind::Practice => Some(Self::Practice),
        };
        source.unwrap_or(Self::Casual)
    }

    pub(super) fn tags(&self) -> Vec<(&'static str, Option<String>)> {
        let kind = self.kind().to_possible_value();
        let kind = ("GameSource", kind.map(|it| it.get_name().to_owned()));
        match self {
            Self::Imported => Vec::new(),
            Self::Adaptive(level) => vec![kind, ("AdaptedRung", Some(level.to_string()))],
            Self::Journey(stage) => vec![kind, ("JourneyStage", Some(escape(stage)))],
            Self::Tournament(pairing) => vec![kind, ("Bout", Some(escape(pairing)))],
            _ => vec![kind],
        }
    }
}

/// Migrates a game that was stored before there was a `GameSource` tag.
fn untagged_kind(tags: &Tags) -> SourceKind {
    if tags.if_ours::<GameId>("saveid").is_none() {
        return SourceKind::Imported;
    }
    let signs = [
        ("bout", SourceKind::Tournament),
        ("journeystage", SourceKind::Journey),
        ("adaptedrung", SourceKind::Adaptive),
        ("playedfrom", SourceKind::Practice),
    ];
    let found = signs.into_iter().find(|(tag, _)| tags.has(tag));
    found.map_or(SourceKind::Casual, |(_, kind)| kind)
}
