//! `kiosk.toml`.

use std::ops::RangeInclusive;
use std::path::Path;

use jiff::civil::Time;
use serde::de::Error;
use serde::{Deserialize, Deserializer};

use crate::ai::Level;
use crate::game::core::localization::Language;
use crate::game::core::settings::{LOUDEST, ThemeChoice};
use crate::rules::Variant;
use crate::storage::{Folder, Store};

const FILE: &str = "kiosk.toml";
const TEMPLATE: &str = include_str!("../../../assets/kiosk/kiosk.toml");
const FORMAT: u32 = 1;
const MOST_BYTES: usize = 64 * 1024;
/// In seconds.
const LONGEST_WAIT: u32 = 3600;
const WELCOME_CHARS: usize = 80;

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Config {
    #[serde(deserialize_with = "within::<_, _, 1, FORMAT>")]
    format: u32,
    #[serde(deserialize_with = "some")]
    pub games: Vec<Variant>,
    /// For easy, medium and hard.
    #[serde(deserialize_with = "exactly")]
    pub levels: [Level; 3],
    #[serde(deserialize_with = "some")]
    pub themes: Vec<ThemeChoice>,
    #[serde(deserialize_with = "some")]
    pub languages: Vec<Language>,
    #[serde(deserialize_with = "within::<_, _, 1, LONGEST_WAIT>")]
    pub idle: u32,
    #[serde(deserialize_with = "within::<_, _, 1, LONGEST_WAIT>")]
    pub countdown: u32,
    #[serde(deserialize_with = "within::<_, _, 0, { LOUDEST as u32 }>")]
    pub volume: u8,
    pub layout: Stance,
    #[serde(deserialize_with = "one_line")]
    pub welcome: String,
    #[serde(deserialize_with = "exactly")]
    dim: [Time; 2],
}

/// How the screen stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum Stance {
    Standard,
    Table,
    Low,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            format: FORMAT,
            games: vec![Variant::Kalah],
            levels: [Level::CHICK, Level::MONKEY, Level::ELEPHANT],
            themes: ThemeChoice::all().take(3).collect(),
            languages: Language::ALL.into(),
            idle: 90,
            countdown: 30,
            volume: 7,
            layout: Stance::Standard,
            welcome: String::new(),
            dim: [Time::midnight(); 2],
        }
    }
}

impl Config {
    pub const IDLE_SECONDS: RangeInclusive<i64> = 1..=LONGEST_WAIT as i64;

    /// The defaults if there is no file. An error names the file, the line and the key.
    pub fn read(folder: &Path) -> Result<Self, String> {
        let parsed = read_text(folder).and_then(|text| Self::parse(&text));
        parsed.map_err(|error| format!("{}: {error}", folder.join(FILE).display()))
    }

    fn parse(text: &str) -> Result<Self, String> {
        toml::from_str(text).map_err(|error: toml::de::Error| {
            let at = error.span().map_or(0, |span| span.start);
            let before = text.get(..at).unwrap_or(text);
            let line = before.matches('\n').count();
            // A value may run over several lines, so its key is the last one that begins a line.
            let lines = text
                .lines()
                .take(line + 1)
                .filter(|line| !line.trim_start().starts_with('#'));
            let key = lines
                .filter_map(|line| line.split_once('='))
                .last()
                .map_or("", |(key, _)| key.trim());
            let key = if key.is_empty() {
                String::new()
            } else {
                format!(", key `{key}`")
            };
            format!("line {}{key}: {}", line + 1, error.message())
        })
    }

    pub fn is_dim_at(&self, now: Time) -> bool {
        let [from, until] = self.dim;
        if from <= until {
            (from..until).contains(&now)
        } else {
            now >= from || now < until
        }
    }
}

/// The file, or the commented template if there is none.
fn read_text(folder: &Path) -> Result<String, String> {
    match Folder::new(folder).read(FILE) {
        Err(error) => Err(error.to_string()),
        Ok(None) => Ok(TEMPLATE.to_owned()),
        Ok(Some(bytes)) if bytes.len() > MOST_BYTES => Err("the file is larger than 64 kB".into()),
        Ok(Some(bytes)) => Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned()),
    }
}

/// Leaves the commented template for the operator to find.
pub fn offer_template(folder: &Path) -> Result<(), String> {
    match Folder::new(folder).read(FILE) {
        Ok(None) => write(folder, TEMPLATE),
        _ => Ok(()),
    }
}

/// Sets one key, keeping the operator's comments. A faulty file is left as it is.
pub fn store(folder: &Path, key: &str, value: toml_edit::Value) -> Result<(), String> {
    let text = read_text(folder)?;
    Config::parse(&text)?;
    let mut document: toml_edit::DocumentMut = text.parse().map_err(|error| format!("{error}"))?;
    let decor = document
        .get(key)
        .and_then(|old| old.as_value())
        .map(|old| old.decor().clone());
    let mut value = value;
    *value.decor_mut() = decor.unwrap_or_default();
    document[key] = value.into();
    write(folder, &document.to_string())
}

fn write(folder: &Path, text: &str) -> Result<(), String> {
    let store = Folder::new(folder);
    store
        .lock()
        .and_then(|_lock| store.write(FILE, text.as_bytes()))
        .map_err(|error| error.to_string())
}

fn within<'de, D: Deserializer<'de>, T: TryFrom<i64>, const LEAST: u32, const MOST: u32>(
    input: D,
) -> Result<T, D::Error> {
    let number = i64::deserialize(input)?;
    let allowed = (i64::from(LEAST)..=MOST.into()).contains(&number);
    let number_if_allowed = T::try_from(number).ok().filter(|_| allowed);
    number_if_allowed
        .ok_or_else(|| Error::custom(format!("{number} is not from {LEAST} to {MOST}")))
}

/// At least one, and none twice.
fn some<'de, D: Deserializer<'de>, T: Deserialize<'de> + PartialEq>(
    input: D,
) -> Result<Vec<T>, D::Error> {
    match Vec::<T>::deserialize(input)? {
        items if items.is_empty() => Err(Error::custom("the list is empty")),
        items if (1..items.len()).any(|index| items[..index].contains(&items[index])) => {
            Err(Error::custom("the list names something twice"))
        }
        items => Ok(items),
    }
}

fn exactly<'de, D: Deserializer<'de>, T: Deserialize<'de>, const N: usize>(
    input: D,
) -> Result<[T; N], D::Error> {
    let items = Vec::<T>::deserialize(input)?;
    items.try_into().map_err(|items: Vec<T>| {
        Error::custom(format!("the list takes {N} values, not {}", items.len()))
    })
}

fn one_line<'de, D: Deserializer<'de>>(input: D) -> Result<String, D::Error> {
    let text = String::deserialize(input)?;
    if text.chars().count() > WELCOME_CHARS || text.contains(char::is_control) {
        return Err(Error::custom(format!(
            "it takes one line of at most {WELCOME_CHARS} characters"
        )));
    }
    Ok(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_template_shows_the_defaults() {
        let settings = TEMPLATE
            .lines()
            .filter_map(|line| line.strip_prefix("# "))
            .filter(|line| line.contains(" = "));
        let uncommented = settings.collect::<Vec<_>>();
        assert_eq!(uncommented.len(), 10);
        assert_eq!(
            Config::parse(&uncommented.join("\n")),
            Ok(Config::default())
        );
        assert_eq!(Config::parse(TEMPLATE), Ok(Config::default()));
    }

    #[test]
    fn a_fault_is_named_by_line_and_key() {
        for (text, expected) in [
            (
                "# a = b\nidle = 0",
                "line 2, key `idle`: 0 is not from 1 to 3600",
            ),
            (
                "volume = 3\ncolour = 1",
                "line 2, key `colour`: unknown field",
            ),
            (
                "themes = [\n  \"wood\",\n  \"oak\",\n]",
                "key `themes`: the themes are wood",
            ),
            ("games = []", "line 1, key `games`: the list is empty"),
            ("levels = [1, 2, 7]", "line 1, key `levels`"),
            ("levels = [1, 2, 3, 4]", "takes 3 values, not 4"),
            ("\n\ndim = [\"25:00\", \"06:00\"]", "line 3, key `dim`"),
            ("layout = table", "line 1, key `layout`"),
            ("format = 2", "line 1, key `format`"),
        ] {
            let error = Config::parse(text).unwrap_err();
            assert!(error.contains(expected), "{text}: {error}");
        }
    }

    #[test]
    fn format_1_opens_as_saved_on_windows_too() {
        let text = include_str!("../../../tests/data/formats/kiosk-1.toml");
        let config = Config::parse(&format!("\u{feff}{}", text.replace('\n', "\r\n"))).unwrap();
        assert_eq!(
            (config.idle, config.layout, &config.games[..]),
            (45, Stance::Table, &[Variant::Oware, Variant::Kalah][..])
        );
        let dim_at = |hour| config.is_dim_at(Time::new(hour, 30, 0, 0).unwrap());
        assert_eq!(
            [dim_at(21), dim_at(23), dim_at(3), dim_at(7)],
            [false, true, true, false]
        );
    }

    #[test]
    fn storing_a_key_keeps_comments_and_spares_a_faulty_file() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(FILE);
        std::fs::write(&path, "# ours\nvolume = 2 # neighbours\n").unwrap();
        store(folder.path(), "volume", 4.into()).unwrap();
        assert_eq!(
            std::fs::read_to_string(&path).unwrap(),
            "# ours\nvolume = 4 # neighbours\n"
        );
        std::fs::write(&path, "volume = 99").unwrap();
        assert!(store(folder.path(), "idle", 30.into()).is_err());
        assert_eq!(std::fs::read_to_string(&path).unwrap(), "volume = 99");
    }
}
