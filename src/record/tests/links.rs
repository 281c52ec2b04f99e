//! Links in messages, as mail programs and people pass them on.

use super::*;

const PAGE: &str = "https://example.org/mancala/";

fn sample(name: &str) -> String {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/links");
    std::fs::read_to_string(format!("{folder}/{name}.txt")).unwrap()
}

/// The address and the moves of the game by link in a message.
fn turn(text: &str) -> (String, Result<String, LinkError>) {
    let Ok(Message::Turn { address, code }) = Message::from_bytes(text.as_bytes()) else {
        panic!("no link in {text:?}");
    };
    let link = LinkGame::try_from(code);
    (address, link.map(|it| letters(&it.record(Side::South))))
}

fn record_in(text: &str) -> Result<Record, RecordError> {
    match Message::from_bytes(text.as_bytes())? {
        Message::Games(games) => Ok(games.game(0)?.record),
        Message::Turn { .. } => panic!("a turn in {text:?}"),
    }
}

/// Encodes a parameter as a browser's `URLSearchParams` does.
fn encoded(text: &str) -> String {
    let encode = |byte: u8| match byte {
        b' ' => "+".into(),
        _ if byte.is_ascii_alphanumeric() || b"*-._".contains(&byte) => char::from(byte).into(),
        _ => format!("%{byte:02X}"),
    };
    text.bytes().map(encode).collect()
}

/// A link as it may arrive: among words, in redirects, and broken at every place.
fn manglings(link: &str) -> Vec<String> {
    let wrap = |link: &str| format!("https://safe.example/?url={}&data=05", encoded(link));
    let mut texts = vec![
        format!("Your move! {link}.\nAma"),
        format!("_{link}_"),
        format!("<{link}>\n+1 555 0100"),
        format!("[Play]({link})"),
        format!("Look\r\n{link}\r\n\r\nOn Tuesday Kofi wrote:"),
        wrap(&wrap(link)),
    ];
    for whole in [link.to_owned(), wrap(link)] {
        let broken = |at| format!("> {}\n> {}\n> Ama", &whole[..at], &whole[at..]);
        texts.extend((1..whole.len()).map(broken));
    }
    texts
}

#[test]
fn every_sample_gives_its_newest_link() {
    for (name, address, moves) in [
        ("bare-code", "", "CF"),
        ("broken-over-two-lines", PAGE, "CF"),
        ("in-underscores", PAGE, "CF"),
        ("new-above-quoted-old", PAGE, "CFbaE"),
        ("wrapped-by-google", PAGE, "CF"),
        ("wrapped-by-outlook", PAGE, "CF"),
    ] {
        assert_eq!(
            turn(&sample(name)),
            (address.into(), Ok(moves.into())),
            "{name}"
        );
    }
    let thread = sample("new-above-quoted-old");
    let old_first = Vec::from_iter(thread.lines().rev()).join("\n");
    assert_eq!(turn(&old_first), turn(&thread));
    let with_another_game = format!("{}\n\n{thread}", sample("in-underscores"));
    assert_eq!(turn(&with_another_game).1, Ok("CF".into()));
}

#[test]
fn a_turn_survives_what_mail_does_to_it() {
    let link = format!("{PAGE}?lang=fr&turn={}", sample("bare-code").trim());
    for text in manglings(&link) {
        assert_eq!(turn(&text), (PAGE.into(), Ok("CF".into())), "{text}");
    }
    assert_eq!(turn(&link[..link.len() - 3]).1, Err(LinkError::Damaged));
}

#[test]
fn the_longest_game_has_a_code_that_can_be_read() {
    let mut record = Record::new(random_game(Rules::of(Variant::Toguz), 1));
    record.names = BySide::from_fn(|_| "𐐀".repeat(24));
    let code = String::from(LinkGame::begin(&record, BySide::default()));
    // Each byte holds two more moves, and a start of its own takes under a hundred.
    let room = ((2000 - record.game.ply()) / 2 + 100) * 4 / 3;
    assert!(code.len() + room < super::super::link_game::LONGEST_CODE);
    assert_eq!(turn(&code).1, Ok(letters(&record)));
}

#[test]
fn a_link_to_a_record_survives_what_mail_does_to_it() {
    let record = read("[Variant \"Oware\"][South \"José & 100% + Ed\"] F f B e B c D a");
    let link = format!("{PAGE}?record={}", encoded(&record.to_string()));
    for text in manglings(&link) {
        assert_eq!(record_in(&text).as_ref(), Ok(&record), "{text}");
    }
    let [old, new] = ["1.+C+F", "1.+C+F+b+a"].map(|moves| format!("{PAGE}?record={moves}"));
    for thread in [format!("{new}\n> {old}"), format!("> {old}\n{new}")] {
        assert_eq!(letters(&record_in(&thread).unwrap()), "CFba");
    }
}

#[test]
fn a_position_comes_with_the_rules_of_its_link() {
    let position = "1,5,2,0,0,12/7/3,5,0,6,1,0/6 S";
    let link = format!("{PAGE}?analysis&position={}", position.replace(' ', "+"));
    for (text, variant) in [
        (position.to_owned(), Variant::Kalah),
        (link.clone(), Variant::Kalah),
        (format!("{link}&game=oware"), Variant::Oware),
    ] {
        let game = record_in(&text).unwrap().game;
        assert_eq!(
            (game.rules().variant(), &*game.position().to_string()),
            (variant, position)
        );
    }
    assert_eq!(
        record_in(&format!("{link}&game=chess")).unwrap_err().token,
        "chess"
    );
}

#[test]
fn a_link_inside_a_record_is_not_followed() {
    let link = format!("{PAGE}?turn={}", sample("bare-code").trim());
    for text in [
        format!("Club night\n[Site \"{link}\"]\n1. A"),
        format!("1. A {{as in {link}}}"),
    ] {
        assert_eq!(letters(&record_in(&text).unwrap()), "A");
    }
    assert_eq!(turn(&format!("{link}\nA")).1, Ok("CF".into()));
}
