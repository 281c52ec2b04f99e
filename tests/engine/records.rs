//! `replay` and `review`.

use tempfile::NamedTempFile;

use crate::run::{FINISHED, answer, assert_refused};

const OWARE: &str = "[Variant \"Oware Abapa\"]\n\n1. F\n";

fn with_record<T>(text: &str, use_path: impl FnOnce(&str) -> T) -> T {
    let file = NamedTempFile::new().unwrap();
    std::fs::write(file.path(), text).unwrap();
    use_path(file.path().to_str().unwrap())
}

#[test]
fn replay_prints_the_last_position() {
    let replay = |text| with_record(text, |path| answer(&["replay", path]));
    assert_eq!(replay("CFbaEeFBFEdAFCFEFDefdFE"), FINISHED);
    assert_eq!(replay(OWARE), "4,4,4,4,4,0/0/5,5,5,5,4,4/0 N");
}

#[test]
fn a_flag_may_repeat_the_tags_but_not_contradict_them() {
    with_record(OWARE, |path| {
        let plain = answer(&["replay", path]);
        assert_eq!(answer(&["replay", path, "--game", "oware"]), plain);
        assert_refused(&["replay", path, "--game", "kalah"], "--game disagrees");
        assert_refused(&["replay", path, "--stones", "3"], "--stones disagrees");
    });
}

#[test]
fn a_bad_record_is_named_with_its_line() {
    assert_refused(&["replay", "no-such-file.ogn"], "no-such-file.ogn");
    with_record("[Variant \"Kalah\"]\n\n1. C C\n", |path| {
        assert_refused(&["replay", path], "line 3");
    });
}
