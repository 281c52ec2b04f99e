use jiff::civil::time;

use super::*;

fn sound(text: &str) -> Config {
    let (config, faults) = Config::parse(text);
    assert_eq!(faults, [""; 0], "{text}");
    config
}

/// The file after the panel has set the volume to 4.
fn after_storing(text: &str) -> Result<String, String> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(FILE);
    std::fs::write(&path, text).unwrap();
    let outcome = store(folder.path(), "volume", 4.into());
    let after = std::fs::read_to_string(&path).unwrap();
    assert!(outcome.is_ok() || after == text);
    outcome.map(|()| after)
}

#[test]
fn the_template_shows_the_defaults() {
    assert_eq!(examples().count(), 15);
    let uncommented = Vec::from_iter(examples()).join("\n");
    assert_eq!(sound(&uncommented), Config::default());
    assert_eq!(sound(TEMPLATE), Config::default());
}

#[test]
fn values_are_read_as_people_type_them() {
    for (typed, clean) in [
        (r#"dim = ["22:00", "7:00"]"#, r#"dim = ["22:00", "07:00"]"#),
        (
            r#"dim = ["10 PM", "7:30am"]"#,
            r#"dim = ["22:00", "07:30"]"#,
        ),
        (r#"dim = ["24:00", "7.30"]"#, r#"dim = ["00:00", "07:30"]"#),
        (r#"dim = ["22h", "7h30"]"#, r#"dim = ["22:00", "07:30"]"#),
        ("dim = [22:00:00, 7]", r#"dim = ["22:00", "07:00"]"#),
        (r#"Layout = "TABLE""#, r#"layout = "table""#),
        (r#"games = "Toguz Kumalak""#, r#"games = ["toguz"]"#),
        (
            "languages = [\n'FR', # ours\n\n' en',\n]",
            "languages = ['fr', 'en']",
        ),
        (r#"  idle="45""#, "idle = 45"),
    ] {
        assert_eq!(sound(typed), sound(clean));
        assert_ne!(sound(typed), Config::default());
    }
}

#[test]
fn a_fault_is_named_and_costs_only_its_key() {
    let rest = sound("volume = 3\ncountdown = 9");
    for (text, expected) in [
        (
            "# a = b\nidle = 0",
            "line 3, key `idle`: 0 is not from 1 to 3600",
        ),
        (
            "colour = 1",
            "line 2, key `colour`: no such key; the keys are games, ",
        ),
        (
            "themes = [\n  \"wood\",\n  \"oak\",\n]",
            "line 2, key `themes`: the themes are wood",
        ),
        ("games = []", "key `games`: the list is empty"),
        ("games = [\"oware\"", "line 2, key `games`"),
        ("welcome = \"Hello", "line 2, key `welcome`"),
        ("levels = [1, 2, 7]", "a level is a number from 1 to 6"),
        ("levels = [1, 2, 3, 4]", "takes 3 values, not 4"),
        (
            "dim = [\"25:00\", \"6:00\"]",
            "`25:00` is not a time of day",
        ),
        ("dim = [22.30, 6.00]", "is not a time of day"),
        ("layout = table", "line 2, key `layout`"),
        (
            "layout = \"flat\"",
            "`flat` is not one of standard, table, low",
        ),
        ("format = 2", "format 2 is from a newer version of Mancala"),
        (
            "volume = 5",
            "line 2, key `volume`: line 1 has set it already",
        ),
        ("address = 'ask at the desk'", "it takes a web address"),
        ("switches = ['space', 'Space']", "names something twice"),
        ("switches = 'space'", "takes 2 values, not 1"),
        ("ask Ana first", "line 2: a line is `key = value`"),
        ("[kiosk]", "line 2: a line is `key = value`"),
    ] {
        let (config, faults) = Config::parse(&format!("volume = 3\n{text}\ncountdown = 9"));
        assert!(
            faults.len() == 1 && faults[0].contains(expected),
            "{text}: {faults:?}"
        );
        assert_eq!(config, rest, "{text}");
    }
    let faults = Config::parse(&"a = 1\n".repeat(10_000)).1;
    assert_eq!(faults[20..], ["and 9980 more"]);
}

#[test]
fn format_1_opens_as_saved_on_windows_too() {
    let text = include_str!("../../../../tests/data/formats/kiosk-1.toml");
    let folder = tempfile::tempdir().unwrap();
    let saved = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    std::fs::write(folder.path().join(FILE), saved).unwrap();
    let config = Config::read(folder.path()).unwrap();
    assert_eq!(
        (config.idle, config.layout, &config.games[..]),
        (
            45,
            ScreenLayout::Table,
            &[Variant::Oware, Variant::Kalah][..]
        )
    );
    let dim = [21, 23, 3, 7].map(|hour| config.is_dim_at(time(hour, 30, 0, 0)));
    assert_eq!(dim, [false, true, true, false]);
}

#[test]
fn a_line_in_another_encoding_is_refused_and_never_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    let (path, bytes) = (
        folder.path().join(FILE),
        b"idle = 9\nwelcome = 'Au mus\xe9e'\n",
    );
    std::fs::write(&path, bytes).unwrap();
    let Loaded { config, faults, .. } = Config::load(&Folders {
        data: folder.path().into(),
        exhibit: None,
    });
    let fault = crate::storage::NotUtf8 { line: 2 }.to_string();
    assert_eq!(config, sound("idle = 9"));
    assert_eq!(faults, [format!("{}: {fault}", path.display())]);
    assert_eq!(store(folder.path(), "volume", 4.into()), Err(fault));
    assert_eq!(std::fs::read(&path).unwrap(), bytes);

    let wide = "\u{feff}welcome = 'Au musée'"
        .encode_utf16()
        .flat_map(u16::to_le_bytes);
    std::fs::write(&path, Vec::from_iter(wide)).unwrap();
    assert_eq!(Config::read(folder.path()).unwrap().welcome, "Au musée");
}

#[test]
fn a_copy_of_the_exhibits_file_is_cut_down_to_what_the_panel_set() {
    let exhibits = "games = [\n'oware',\n]\nidle = 60\nvolume = 2\n";
    let copy = entries::with_value(exhibits, "idle", &45.into());
    assert_eq!(without_repeats(&copy, exhibits.as_bytes()), "idle = 45\n");
}

#[test]
fn storing_a_key_loses_nothing_that_was_typed() {
    for (before, after) in [
        (
            "# ours\r\nVolume = 2 # neighbours\r\n",
            "# ours\r\nvolume = 4 # neighbours\r\n",
        ),
        ("idle = soon", "idle = soon\nvolume = 4\n"),
        (
            "volume = loud\nidle = 9",
            "# volume = loud\nvolume = 4\nidle = 9",
        ),
        (
            "# volume = 7\n\n# more\n",
            "# volume = 7\nvolume = 4\n\n# more\n",
        ),
    ] {
        assert_eq!(after_storing(before).unwrap(), after);
    }
    assert!(after_storing("format = 2").unwrap_err().contains("newer"));
}

#[test]
fn hours_past_midnight_belong_to_the_day_before() {
    let config = sound("open = ['18:00', '2:00']\nclosed = 'Mon'");
    // The 28th is a Monday.
    for (day, hour, is_open) in [
        (27, 17, false),
        (27, 18, true),
        (28, 1, true),
        (28, 2, false),
        (28, 19, false),
        (29, 1, false),
        (29, 19, true),
    ] {
        let now = time(hour, 0, 0, 0).on(2026, 12, day);
        assert_eq!(config.is_open_at(now), is_open, "{now}");
    }
}

#[test]
fn format_1_opens_with_every_key() {
    let text = include_str!("../../../../tests/data/formats/kiosk-1-every-key.toml");
    assert_eq!(text.lines().count(), 1 + examples().count());
    let config = sound(text);
    assert_eq!(
        (config.open[0], &config.closed[..], config.touch),
        (time(9, 30, 0, 0), &[Weekday::Monday][..], false)
    );
    assert_eq!(config.address, "https://example.org/mancala");
    assert_eq!(config.switches, Some([Switch::Space, Switch::Enter]));
}
