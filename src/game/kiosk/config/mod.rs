//! `kiosk.toml`. The exhibit's is read first, and the data folder's then goes before it, key by key.

mod entries;
#[cfg(test)]
mod tests;
mod values;

use std::io;
use std::ops::RangeInclusive;
use std::path::Path;

use jiff::civil::{DateTime, Time};
use toml::Value;

use entries::{Entry, entries};
pub use values::name_of;
use values::{choice, exactly, list, number, one_line, some, time, words};

use super::files::{EditedText, Folders};
use crate::ai::Level;
use crate::game::core::localization::Language;
use crate::game::core::settings::{LOUDEST, ThemeChoice};
use crate::game::input::Switch;
use crate::game::platform;
use crate::rules::Variant;
use crate::storage::{Folder, Store};

pub const FILE: &str = "kiosk.toml";
const TEMPLATE: &str = include_str!("../../../../assets/kiosk/kiosk.toml");
const FORMAT: i64 = 1;
const MOST_BYTES: usize = 64 * 1024;
/// The longest `idle` or `countdown`, in seconds.
const LONGEST_WAIT: u32 = 3600;
const WELCOME_CHARS: usize = 80;
const MOST_FAULTS_NAMED: usize = 20;

#[derive(Clone, Debug, PartialEq)]
pub struct Config {
    pub games: Vec<Variant>,
    /// The computer's levels for easy, medium and hard.
    pub levels: [Level; 3],
    pub themes: Vec<ThemeChoice>,
    pub languages: Vec<Language>,
    pub idle: u32,
    pub countdown: u32,
    pub volume: u8,
    pub layout: ScreenLayout,
    pub welcome: String,
    pub dim: [Time; 2],
    /// The opening hours. Equal times mean all day.
    pub open: [Time; 2],
    pub closed: Vec<Weekday>,
    /// Where visitors find the game at home, or empty.
    pub address: String,
    pub touch: bool,
    pub switches: Option<[Switch; 2]>,
}

/// The settings of all the files that could be read.
#[derive(Default)]
pub struct Loaded {
    /// The defaults, changed by every key that has no fault.
    pub config: Config,
    /// Each fault, by its file, line and key.
    pub faults: Vec<String>,
    /// A line for each file that sets something, which names its keys.
    pub sources: Vec<String>,
}

/// How the screen stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum ScreenLayout {
    Standard,
    Table,
    Low,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Weekday {
    #[value(alias = "mon")]
    Monday,
    #[value(alias = "tue")]
    Tuesday,
    #[value(alias = "wed")]
    Wednesday,
    #[value(alias = "thu")]
    Thursday,
    #[value(alias = "fri")]
    Friday,
    #[value(alias = "sat")]
    Saturday,
    #[value(alias = "sun")]
    Sunday,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            games: vec![Variant::Kalah],
            levels: [Level::CHICK, Level::MONKEY, Level::ELEPHANT],
            themes: ThemeChoice::all().take(3).collect(),
            languages: Language::ALL.into(),
            idle: 90,
            countdown: 30,
            volume: 7,
            layout: ScreenLayout::Standard,
            welcome: String::new(),
            dim: [Time::midnight(); 2],
            open: [Time::midnight(); 2],
            closed: Vec::new(),
            address: String::new(),
            touch: true,
            switches: None,
        }
    }
}

impl Config {
    pub const IDLE_SECONDS: RangeInclusive<i64> = 1..=LONGEST_WAIT as i64;

    pub fn load(folders: &Folders) -> Loaded {
        let exhibits = folders.exhibit.as_ref();
        let exhibits = exhibits.map(|it| (it, platform::exhibit_file(it, FILE, MOST_BYTES + 1)));
        let machines = (&folders.data, Folder::new(&folders.data).read(FILE));
        let mut loaded = Loaded::default();
        for (folder, bytes) in exhibits.into_iter().chain([machines]) {
            let (keys, faults) = match decode(bytes) {
                Ok(text) => loaded.config.apply(&text.unwrap_or_default()),
                Err(error) => (Vec::new(), vec![error]),
            };
            let in_file = |words| format!("{}: {words}", folder.join(FILE).display());
            loaded.faults.extend(faults.into_iter().map(in_file));
            if !keys.is_empty() {
                let rank = if loaded.sources.is_empty() {
                    ""
                } else {
                    ", whatever the exhibit says"
                };
                loaded
                    .sources
                    .push(in_file(format!("sets {}{rank}", keys.join(", "))));
            }
        }
        loaded
    }

    /// The settings in a data folder alone, or their faults.
    #[cfg(test)]
    pub fn read(folder: &Path) -> Result<Self, String> {
        let loaded = Self::load(&Folders {
            data: folder.into(),
            exhibit: None,
        });
        if loaded.faults.is_empty() {
            Ok(loaded.config)
        } else {
            Err(loaded.faults.join("\n"))
        }
    }

    #[cfg(test)]
    pub fn parse(text: &str) -> (Self, Vec<String>) {
        let mut config = Self::default();
        let (_, faults) = config.apply(&EditedText::decode(text.as_bytes()));
        (config, faults)
    }

    /// Takes the file's sound keys. Returns the names of the settings among them, and the faults.
    fn apply(&mut self, EditedText { text, bad_lines }: &EditedText) -> (Vec<String>, Vec<String>) {
        let mut faults = Vec::from_iter(bad_lines.iter().map(ToString::to_string));
        let mut taken = Vec::new();
        for Entry {
            line, key, value, ..
        } in entries(text)
        {
            let is_garbled =
                |value: &Value| value.to_string().contains(char::REPLACEMENT_CHARACTER);
            if !bad_lines.is_empty() && value.as_ref().is_ok_and(is_garbled) {
                continue;
            }
            let Some(key) = key else {
                faults.extend(value.err().map(|fault| format!("line {line}: {fault}")));
                continue;
            };
            let outcome = match taken.iter().find(|(other, _)| *other == key) {
                Some((_, first)) => Err(format!("line {first} has set it already")),
                None => value.and_then(|value| self.set(&key, &value)),
            };
            match outcome {
                Ok(()) => taken.push((key, line)),
                Err(fault) => faults.push(format!("line {line}, key `{key:.30}`: {fault}")),
            }
        }
        if faults.len() > MOST_FAULTS_NAMED {
            let more = faults.split_off(MOST_FAULTS_NAMED).len();
            faults.push(format!("and {more} more"));
        }
        let keys = taken.into_iter().map(|(key, _)| key);
        (keys.filter(|key| key != "format").collect(), faults)
    }

    /// Sets one key. On an error nothing has changed.
    pub fn set(&mut self, key: &str, value: &Value) -> Result<(), String> {
        let level = |value: &Value| words(value).parse::<Level>().map_err(|it| it.to_string());
        match key {
            "format" => check_format(value)?,
            "games" => self.games = some(list(value, choice)?)?,
            "levels" => self.levels = exactly(list(value, level)?)?,
            "themes" => self.themes = some(list(value, |value| words(value).parse())?)?,
            "languages" => self.languages = some(list(value, choice)?)?,
            "idle" => self.idle = number(value, Self::IDLE_SECONDS)?,
            "countdown" => self.countdown = number(value, Self::IDLE_SECONDS)?,
            "volume" => self.volume = number(value, 0..=LOUDEST.into())?,
            "layout" => self.layout = choice(value)?,
            "welcome" => self.welcome = one_line(value, WELCOME_CHARS)?,
            "dim" => self.dim = exactly(list(value, time)?)?,
            "open" => self.open = exactly(list(value, time)?)?,
            "closed" => self.closed = list(value, choice)?,
            "address" => self.address = values::address(value)?,
            "touch" => self.touch = values::yes_or_no(value)?,
            "switches" => {
                self.switches = match list(value, choice)? {
                    keys if keys.is_empty() => None,
                    keys => Some(exactly(some(keys)?)?),
                }
            }
            _ => {
                let keys = Vec::from_iter(examples().filter_map(entries::key_of));
                return Err(format!("no such key; the keys are {}", keys.join(", ")));
            }
        }
        Ok(())
    }

    pub fn is_dim_at(&self, now: Time) -> bool {
        is_between(self.dim, now)
    }

    /// Hours that run past midnight belong to the day on which they began.
    pub fn is_open_at(&self, now: DateTime) -> bool {
        let [from, until] = self.open;
        let began_yesterday = until < from && now.time() < until;
        let day = now.weekday().wrapping_sub(i64::from(began_yesterday));
        let is_today = |&closed: &Weekday| closed as i8 == day.to_monday_zero_offset();
        (from == until || is_between(self.open, now.time())) && !self.closed.iter().any(is_today)
    }
}

fn is_between([from, until]: [Time; 2], now: Time) -> bool {
    if from <= until {
        (from..until).contains(&now)
    } else {
        now >= from || now < until
    }
}

/// The template's line for each key.
fn examples() -> impl Iterator<Item = &'static str> {
    let comments = TEMPLATE.lines().filter_map(|line| line.strip_prefix("# "));
    comments.filter(|line| line.contains(" = "))
}

fn check_format(value: &Value) -> Result<(), String> {
    match words(value).parse() {
        Ok(FORMAT) => Ok(()),
        Ok(format) if format > FORMAT => Err(format!(
            "format {format} is from a newer version of Mancala, and this one knows format {FORMAT}: update the program"
        )),
        _ => Err(format!("the format is {FORMAT}")),
    }
}

fn decode(bytes: io::Result<Option<Vec<u8>>>) -> Result<Option<EditedText>, String> {
    match bytes.map_err(|error| error.to_string())? {
        Some(bytes) if bytes.len() > MOST_BYTES => Err("the file is larger than 64 kB".into()),
        bytes => Ok(bytes.as_deref().map(EditedText::decode)),
    }
}

/// `text` without the keys to which the exhibit's file gives the same value.
#[cfg(any(test, target_family = "wasm"))]
pub fn without_repeats(text: &str, exhibits: &[u8]) -> String {
    let theirs = entries(&EditedText::decode(exhibits).text);
    let mut rest = text.to_owned();
    for entry in entries(text).into_iter().rev() {
        if theirs
            .iter()
            .any(|it| (&it.key, &it.value) == (&entry.key, &entry.value))
        {
            rest.replace_range(entry.span, "");
        }
    }
    rest
}

/// Leaves the commented template for the operator to find.
pub fn offer_template(folder: &Path) -> Result<(), String> {
    match Folder::new(folder).read(FILE) {
        Ok(None) => write(folder, TEMPLATE),
        _ => Ok(()),
    }
}

/// Sets one key, and keeps the rest as it was typed. A file of another format or encoding is left
/// as it is.
pub fn store(folder: &Path, key: &str, value: Value) -> Result<(), String> {
    let file = decode(Folder::new(folder).read(FILE))?;
    let EditedText { text, bad_lines } =
        file.unwrap_or_else(|| EditedText::decode(TEMPLATE.as_bytes()));
    if let Some(fault) = bad_lines.first() {
        return Err(fault.to_string());
    }
    for entry in entries(&text) {
        if let (Some("format"), Ok(format)) = (entry.key.as_deref(), &entry.value) {
            check_format(format)?;
        }
    }
    write(folder, &entries::with_value(&text, key, &value))
}

fn write(folder: &Path, text: &str) -> Result<(), String> {
    let store = Folder::new(folder);
    store
        .lock()
        .and_then(|_lock| store.write(FILE, text.as_bytes()))
        .map_err(|error| error.to_string())
}
