//! Requests on standard input.

use std::io::{BufRead, BufReader, Write};

use crate::run::{START, run, spawn};

const AFTER_C: &str = "4,4,0,5,5,5/1/4,4,4,4,4,4/0 S";

#[test]
fn each_answer_comes_before_the_next_request() {
    let mut child = spawn(&["apply", "-"]);
    let mut requests = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (request, expected) in [("start\tC", AFTER_C), (START, START)] {
        writeln!(requests, "{request}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), expected);
    }
    drop(requests);
    assert!(child.wait().unwrap().success());
}

#[test]
fn windows_text_and_blank_lines_are_read() {
    let outcome = run(&["apply", "-"], "\u{feff}start\tC\r\n\r\nstart");
    assert!(outcome.succeeded);
    assert_eq!(outcome.out, format!("{AFTER_C}\n\n{START}\n"));
}

#[test]
fn a_bad_line_gets_one_error_line_and_the_rest_go_on() {
    let too_long = vec![b'4'; 3 << 20];
    let bad_lines: [(&[u8], &str); 4] = [
        (b"nonsense", "a position looks like"),
        (b"x\ry,4,4,4,4,4/0/4,4,4,4,4,4/0 S", "`x y` is not a number"),
        (b"\xff\xfe", "UTF-8"),
        (&too_long, "longer than 1 MB"),
    ];
    for (bad, cause) in bad_lines {
        let outcome = run(&["apply", "-"], [b"start\n", bad, b"\nstart\tC\n"].concat());
        let lines: Vec<_> = outcome.out.lines().collect();
        assert_eq!((lines.len(), lines[0], lines[2]), (3, START, AFTER_C));
        assert!(lines[1].starts_with("error: ") && lines[1].contains(cause));
        assert!(outcome.err.contains("line 2"));
        assert!(!outcome.succeeded);
    }
}

#[test]
fn a_reader_that_leaves_ends_the_run_quietly() {
    let mut child = spawn(&["apply", "-"]);
    drop(child.stdout.take());
    writeln!(child.stdin.take().unwrap(), "start").unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}
