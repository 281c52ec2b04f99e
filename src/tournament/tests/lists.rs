//! Class lists.

use super::*;

fn names(list: &[u8]) -> String {
    let list = ClassList::parse(list).unwrap();
    assert!(!format!("{list:?}").contains("example"), "{list:?}");
    list.names().join(" | ")
}

#[test]
fn the_sample_lists_give_their_entrants_in_every_encoding() {
    let read = |name: &str| {
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/lists");
        std::fs::read_to_string(format!("{folder}/{name}")).unwrap()
    };
    for line in read("expected.tsv").lines().skip(1) {
        let (file, expected) = line.split_once('\t').unwrap();
        let (text, expected) = (read(file), expected.split(" (").next().unwrap());
        let windows = text.replace("\r\n", "\n").replace('\n', "\r\n");
        let marked = format!("\u{feff}{windows}");
        let utf16 = Vec::from_iter(marked.encode_utf16().flat_map(u16::to_le_bytes));
        for bytes in [text.as_bytes(), marked.as_bytes(), &utf16] {
            assert_eq!(names(bytes), expected, "{file}");
        }
    }
}

#[test]
fn lists_read_as_people_type_and_save_them() {
    let five = "Olivia, Amelia, Isla, Charlotte, Noah";
    assert_eq!(names(five.as_bytes()), five.replace(',', " |"));
    for list in [
        " Zoë\u{a0} Li \rMia\r\rJan\r",
        "Zoë Li, Mia; Jan\n",
        "1. Zoë Li\n2) Mia\n• Jan",
        "\"Zoë\",\"Li\"\nMia,\nJan",
        "\"Li, Zoë\",4B\n\"Mia\",4B\n\"Jan\",4B",
        "\"Zoë Li\nMia\nJan",
        "Zoë Li <z@example.org>; Mia <m@example.org>; Jan <j@example.org>",
        "Zoë,Li,z@example.org\nMia,,m@example.org\nJan,,j@example.org",
        "Zoë Li\tRed\t1.2.2016\nMia\tRed\t3.4.2016\nJan\tRed\t5.6.2016",
        "Class 4B;;\nPupil;Parent;Mark\nZoë Li;Wei Li;1\nMia;Tom;2\nJan;Eva;3",
    ] {
        assert_eq!(names(list.as_bytes()), "Zoë Li | Mia | Jan", "{list:?}");
    }
    assert_eq!(names(b"Ama"), "Ama");
    assert_eq!(
        ClassList::parse(b" \n,a@example.org"),
        Err(ListError::NoNames)
    );
    assert_eq!(ClassList::parse(b"PK\x03\x04"), Err(ListError::NotText));
    assert_eq!(
        ClassList::parse(&b"Al\n".repeat(2000)),
        Err(ListError::TooLong)
    );
}

#[test]
fn every_guess_can_be_changed() {
    let mut list = ClassList::parse(b"Ama, Kofi\nMia, Jan").unwrap();
    assert_eq!(list.names(), ["Ama Kofi", "Mia Jan"]);
    list.toggle_column(1);
    list.toggle_row(0);
    assert_eq!(list.names(), ["Mia"]);
    list.toggle_layout();
    assert_eq!(list.names(), ["Ama", "Kofi", "Mia", "Jan"]);
}

#[test]
fn a_long_name_is_cut_and_a_repeated_one_is_numbered() {
    let long = "a".repeat(50);
    let list = ClassList::parse(format!("{long}\n{long}\nMia\nMia").as_bytes()).unwrap();
    let mut tournament = Tournament::default();
    tournament.enter(&list.names(), |_| None).unwrap();
    let names = Vec::from_iter(tournament.entrants.iter().map(|it| &it.name));
    let [cut, second] = [format!("{}…", &long[..39]), format!("{}… 2", &long[..37])];
    assert_eq!(names, [&cut, &second, "Mia", "Mia 2"]);
    let crowd = vec![long; MOST_ENTRANTS];
    assert_eq!(
        tournament.enter(&crowd, |_| None),
        Err(Refusal::TooMany(256))
    );
}

#[test]
fn a_list_in_a_code_page_is_refused_by_its_line() {
    let error = ClassList::parse(b"Mia\r\nJos\xe9\r\nJan").err();
    assert_eq!(error, Some(ListError::NotUtf8 { line: 2 }));
}
