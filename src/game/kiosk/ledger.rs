//! `kiosk-ledger.toml`: the operator's PIN, hashed, and the counts of each day.

use std::path::Path;
use std::time::Duration;

use argon2::password_hash::SaltString;
use argon2::{Argon2, PasswordHash, PasswordHasher, PasswordVerifier};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::counts::Days;
use crate::game::platform::Failure;
use crate::storage::{Document, Folder, Saves};

pub const PIN_DIGITS: std::ops::RangeInclusive<usize> = 4..=12;
const FREE_TRIES: u32 = 3;
const FIRST_LOCK: Duration = Duration::from_secs(30);
const LONGEST_LOCK: Duration = Duration::from_secs(15 * 60);

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Ledger {
    /// An Argon2 hash. Without one the panel cannot be opened.
    pin: Option<String>,
    /// The wrong tries since the PIN was last given or set.
    #[serde(rename = "wrong-tries")]
    pub wrong_tries: u32,
    #[serde(rename = "last-wrong-try")]
    last_wrong_try: Option<Timestamp>,
    pub days: Days,
}

impl Document for Ledger {
    const NAME: &'static str = "kiosk-ledger.toml";
    const FORMAT: u32 = 2;

    /// Format 1 counted only the games begun.
    fn upgrade(file: &mut toml::Table) {
        if let Some(toml::Value::Table(games)) = file.remove("games") {
            let day = |begun| toml::Table::from_iter([("begun".to_owned(), begun)]).into();
            let days = games.into_iter().map(|(date, begun)| (date, day(begun)));
            file.entry("days")
                .or_insert(toml::Table::from_iter(days).into());
        }
    }
}

impl Ledger {
    pub fn has_pin(&self) -> bool {
        self.pin.is_some()
    }

    /// Notes how many tries in a row have been wrong. A right one makes that 0.
    pub fn note_try(&mut self, wrong_tries: u32, now: Timestamp) {
        self.wrong_tries = wrong_tries;
        self.last_wrong_try = (wrong_tries > 0).then_some(now);
    }

    pub fn accepts(&self, pin: &str) -> bool {
        let hash = self
            .pin
            .as_deref()
            .and_then(|hash| PasswordHash::new(hash).ok());
        hash.is_some_and(|hash| {
            Argon2::default()
                .verify_password(pin.as_bytes(), &hash)
                .is_ok()
        })
    }
}

/// How long no PIN is taken after this many wrong tries in a row.
pub fn lock_after(wrong_tries: u32) -> Duration {
    let doublings = wrong_tries.checked_sub(FREE_TRIES);
    doublings.map_or(Duration::ZERO, |it| {
        (FIRST_LOCK * 2_u32.pow(it.min(8))).min(LONGEST_LOCK)
    })
}

/// Fails unless there is no PIN yet or `ask` gives it. Wrong tries lock this as they do the panel.
#[cfg(any(test, target_family = "wasm"))]
pub fn demand_pin(
    folder: &Path,
    now: Timestamp,
    ask: impl FnOnce() -> Result<String, Failure>,
) -> Result<(), Failure> {
    let mut saves = Saves::new(Box::new(Folder::new(folder)));
    let ledger = saves.load::<Ledger>();
    if !ledger.has_pin() {
        return Ok(());
    }
    // A clock that has been set back ends the lock, which could otherwise last for years.
    let waited = ledger
        .last_wrong_try
        .and_then(|then| now.duration_since(then).try_into().ok());
    let left = lock_after(ledger.wrong_tries).saturating_sub(waited.unwrap_or(Duration::MAX));
    if !left.is_zero() {
        return Err(format!("too many wrong tries; wait {} s", left.as_secs_f32().ceil()).into());
    }
    if ledger.accepts(ask()?.trim()) {
        return Ok(());
    }
    let wrong_tries = ledger.wrong_tries.saturating_add(1);
    saves.update(move |ledger: &mut Ledger| ledger.note_try(wrong_tries, now));
    Err("that is not the present PIN".into())
}

pub fn set_pin(folder: &Path, pin: &str) -> Result<(), Failure> {
    if !PIN_DIGITS.contains(&pin.len()) || !pin.bytes().all(|digit| digit.is_ascii_digit()) {
        return Err(format!(
            "a PIN has {} to {} digits",
            PIN_DIGITS.start(),
            PIN_DIGITS.end()
        )
        .into());
    }
    let salt =
        SaltString::encode_b64(&rand::random::<[u8; 16]>()).map_err(|error| error.to_string())?;
    let hash = Argon2::default()
        .hash_password(pin.as_bytes(), &salt)
        .map_err(|error| error.to_string())?
        .to_string();
    let mut saves = Saves::new(Box::new(Folder::new(folder)));
    let wanted = Some(hash.clone());
    saves.update(move |ledger: &mut Ledger| {
        ledger.pin = Some(hash.clone());
        (ledger.wrong_tries, ledger.last_wrong_try) = (0, None);
    });
    if saves.load::<Ledger>().pin != wanted {
        return Err(format!("{} cannot be written", folder.join(Ledger::NAME).display()).into());
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use jiff::ToSpan;

    use super::*;

    #[test]
    fn changing_a_pin_needs_the_old_one_and_guesses_are_slowed() {
        let folder = tempfile::tempdir().unwrap();
        let give = |pin: &str, second: i64| {
            let now = Timestamp::UNIX_EPOCH + second.seconds();
            demand_pin(folder.path(), now, || Ok(pin.into())).map_err(|error| error.to_string())
        };
        assert_eq!(give("", 0), Ok(()));
        set_pin(folder.path(), "4071").unwrap();
        for second in 0..3 {
            assert_eq!(
                give("1234", second).unwrap_err(),
                "that is not the present PIN"
            );
        }
        assert_eq!(
            give("4071", 12).unwrap_err(),
            "too many wrong tries; wait 20 s"
        );
        assert_eq!(give("4071", 32), Ok(()));
    }
}
