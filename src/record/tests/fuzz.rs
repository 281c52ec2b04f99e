//! Mutated records and links are read or refused, and what is read keeps its meaning when written.
//!
//! `MANCALA_FUZZ_ROUNDS` makes a longer run.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;

const PIECES: &str = "[|]|\"|\\|{|}|(|)|\n|\r|.|-|/|,| |X|S|t|0|255|99999999999|1-0|½|é|%|%25|>|_|&|?turn=|?record=|?position=|[FEN \"|[Variant \"Toguz\"]|[Stones \"8\"]|[Undone \"A\"]";

fn samples(folder: &str) -> Vec<Vec<u8>> {
    let files = std::fs::read_dir(format!(
        "{}/tests/data/{folder}",
        env!("CARGO_MANIFEST_DIR")
    ));
    let mut samples = Vec::from_iter(
        files
            .unwrap()
            .filter_map(|file| std::fs::read(file.unwrap().path()).ok()),
    );
    samples.sort();
    samples
}

fn mutants(samples: Vec<Vec<u8>>) -> impl Iterator<Item = Vec<u8>> {
    let rounds = std::env::var("MANCALA_FUZZ_ROUNDS").map_or(3000, |it| it.parse().unwrap());
    let (mut rng, pieces) = (
        Xoshiro256PlusPlus::seed_from_u64(rounds),
        Vec::from_iter(PIECES.split('|')),
    );
    (0..rounds).map(move |_| {
        let mut bytes = samples.choose(&mut rng).unwrap().clone();
        for _ in 0..rng.random_range(1..5) {
            let (at, other) = (
                rng.random_range(0..=bytes.len()),
                samples.choose(&mut rng).unwrap(),
            );
            let end = (at + rng.random_range(0..4_usize).pow(2)).min(bytes.len());
            let piece = match rng.random_range(0..4) {
                0 => vec![rng.random()],
                1 => pieces.choose(&mut rng).unwrap().as_bytes().to_vec(),
                2 => Vec::from_iter(
                    other
                        .iter()
                        .copied()
                        .skip(rng.random_range(0..other.len()))
                        .take(40),
                ),
                _ => Vec::new(),
            };
            bytes.splice(at..end, piece);
        }
        bytes
    })
}

fn assert_reads_back(record: &Record) {
    let text = record.to_string();
    let again = Collection::from_bytes(text.as_bytes()).and_then(|games| games.game(0));
    let again = again
        .unwrap_or_else(|error| panic!("{error} in\n{text}"))
        .record;
    assert_eq!(
        (again.game.position(), again.outcome()),
        (record.game.position(), record.outcome()),
        "{text}"
    );
}

/// Says whether any game was read.
fn check(bytes: &[u8]) -> bool {
    let records = match Message::from_bytes(bytes) {
        Ok(Message::Games(games)) => {
            let readings = (0..games.count()).filter_map(|index| games.game(index).ok());
            readings.map(|reading| reading.record).collect()
        }
        Ok(Message::Turn { code, .. }) => {
            Vec::from_iter(LinkGame::try_from(code).map(|link| link.record(Side::South)))
        }
        Err(error) => {
            assert!(!error.to_string().is_empty());
            Vec::new()
        }
    };
    records.iter().for_each(assert_reads_back);
    !records.is_empty()
}

#[test]
fn records() {
    let mutants = mutants([samples("sent-records"), samples("records")].concat());
    assert!(mutants.filter(|bytes| check(bytes)).count() > 100);
}

#[test]
fn links() {
    let messages = samples("links");
    let payloads = messages.iter().filter_map(|message| {
        let Ok(Message::Turn { code, .. }) = Message::from_bytes(message) else {
            return None;
        };
        let bytes = URL_SAFE_NO_PAD.decode(code.strip_suffix('0')?).ok()?;
        Some(bytes[..bytes.len() - 4].to_vec())
    });
    // A fresh checksum lets a mutant reach the decoder.
    let sealed = mutants(payloads.collect()).map(|mut bytes| {
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        format!("?turn={}0", URL_SAFE_NO_PAD.encode(bytes)).into_bytes()
    });
    assert!(sealed.filter(|bytes| check(bytes)).count() > 10);
    assert!(mutants(messages).filter(|bytes| check(bytes)).count() > 100);
}
