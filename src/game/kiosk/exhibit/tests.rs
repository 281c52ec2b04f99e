use super::*;
use crate::game::core::localization::Language;
use crate::storage::NotUtf8;

const FORMAT_1: &str = include_str!("../../../../tests/data/formats/exhibit-1.toml");
const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// Reads this `exhibit.toml` with the sample pictures beside it.
fn reading(exhibit: impl AsRef<[u8]>) -> Reading {
    let pictures = Path::new(ROOT).join("tests/data/pictures");
    file::read(&mut |name, most| match name {
        FILE => Ok(Some(exhibit.as_ref().to_vec())),
        "heavy.jpg" => Ok(Some(vec![0; most + 1])),
        "words.png" => Ok(Some(b"GIF89a".to_vec())),
        _ => Ok(platform::exhibit_file(&pictures, name, most).unwrap()),
    })
}

fn said(words: &Option<Words>, language: Language) -> &str {
    words
        .as_ref()
        .map_or("", |words| words.in_one_of([language]))
}

#[test]
fn format_1_opens_whole_however_it_was_saved() {
    let windows = format!("\u{feff}{}", FORMAT_1.replace('\n', "\r\n"));
    let wide = Vec::from_iter(windows.encode_utf16().flat_map(u16::to_le_bytes));
    let american = FORMAT_1
        .replace("colours", "colors")
        .replace(".de", ".DE")
        .replace("#8a1c2b", "8A1C2B");
    for bytes in [
        FORMAT_1.as_bytes(),
        windows.as_bytes(),
        &wide,
        american.as_bytes(),
    ] {
        let Reading {
            curation,
            photos,
            faults,
            ..
        } = reading(bytes);
        assert_eq!(faults, [""; 0]);
        assert_eq!((photos.len(), curation.page_count()), (2, 1));
        assert_eq!(
            curation.brand_colors,
            BrandColors::new([0xff, 0xf8, 0xee], [0x8a, 0x1c, 0x2b]).ok()
        );
        assert_eq!(said(&curation.title, Language::De), "Samen");
        let page = &curation.pages[0];
        assert_eq!(
            said(&page.text, Language::Fr),
            "One line and the next.\nAnother paragraph."
        );
        assert_eq!(
            [&page.heading, &page.credit].map(|it| said(it, Language::Ru)),
            ["Oware", "Gallery 2"]
        );
    }
    assert_eq!(
        file::pictures_named_in(FORMAT_1.as_bytes()),
        ["half-clear.png", "progressive.jpg"]
    );
}

#[test]
fn the_example_has_no_fault() {
    let folder = Path::new(ROOT).join("assets/kiosk/example");
    let Reading { photos, faults, .. } = read(&folder);
    assert_eq!((photos.len(), faults), (3, Vec::new()));
    assert!(crate::game::kiosk::Config::read(&folder).is_ok());
}

#[test]
fn a_fault_is_named_and_costs_nothing_else() {
    let long = "x".repeat(41);
    for (sound, faulty, expected) in [
        (
            "Samen",
            &*long,
            "line 3, key `title.de`: it has 41 characters, and there is room for 40",
        ),
        (
            "Samen",
            "種",
            "line 3, key `title.de`: the game's font has no '種' (U+7A2E)",
        ),
        (
            "Samen",
            r"a\u001b",
            r"line 3, key `title.de`: the game's font has no '\u{1b}'",
        ),
        (
            "Samen",
            r"a\n\nb",
            "line 3, key `title.de`: it has 2 paragraphs",
        ),
        ("Samen", "Das \"Spiel\"", "line 3: "),
        ("\"Samen\"", "“Samen”", "line 3: "),
        ("\"Samen\"", "1", "line 3, key `title.de`: it takes text"),
        (
            "title.de",
            "title.xx",
            "line 3, key `title.xx`: the languages are en, es",
        ),
        ("logo =", "lgoo =", "line 4, key `lgoo`: the keys here are"),
        (
            "half-clear",
            "lost",
            "line 4, key `logo`: lost.png: there is no such file",
        ),
        (
            "half-clear",
            "words",
            "words.png: it is not a PNG or JPEG picture",
        ),
        (
            "half-clear",
            "huge",
            "huge.png: at 6000×5000 it has more than 25 million pixels",
        ),
        ("half-clear", "../pictures/grey", "with no folder"),
        (
            "progressive",
            "heavy",
            "line 13, key `picture`: heavy.jpg: it is larger than 10 MB",
        ),
        (
            "#8a1c2b",
            "red",
            "line 9, key `accent`: a colour looks like",
        ),
        (
            "#8a1c2b",
            "#ffcc00",
            "key `colours`: the two are too alike to read",
        ),
        ("accent = \"#8a1c2b\"", "", "key `colours`: it takes both"),
        (
            "[[page]]",
            "[[page]]\n[[page]]",
            "line 11, key `page`: it has neither",
        ),
    ] {
        let Reading {
            curation, faults, ..
        } = reading(FORMAT_1.replace(sound, faulty));
        assert!(
            faults.len() == 1 && faults[0].contains(expected),
            "{faulty}: {faults:?}"
        );
        let title = if expected.starts_with("line 3") {
            "Seeds"
        } else {
            "Samen"
        };
        assert_eq!(said(&curation.title, Language::De), title, "{faulty}");
        assert_eq!(
            said(&curation.pages[0].text, Language::De),
            "Ein Absatz.",
            "{faulty}"
        );
    }
}

#[test]
fn a_file_beyond_the_limits_says_which() {
    for (text, pages, expected) in [
        (b"#".repeat(200_000), 0, "larger than 128 kB"),
        (
            FORMAT_1.replace("format = 1", "format = 2").into(),
            0,
            "newer version",
        ),
        (
            b"[[page]]\ntext = 'a'\n".repeat(13),
            12,
            "line 25, key `page`: there is room for 12 pages",
        ),
        (
            b"\ntitle = 'mus\xe9e'\n[[page]]\ntext = 'a'".to_vec(),
            1,
            &NotUtf8 { line: 2 }.to_string(),
        ),
    ] {
        let Reading {
            curation, faults, ..
        } = reading(text);
        assert!(
            faults.len() == 1 && faults[0].contains(expected),
            "{faults:?}"
        );
        assert!(curation.pages.len() == pages && curation.title.is_none());
    }
}

#[test]
fn a_file_of_another_kind_gets_a_short_report() {
    let faults = reading("<p>Not TOML</p>\n".repeat(8000)).faults;
    assert_eq!(faults[30..], ["further faults: 7970"]);
}
