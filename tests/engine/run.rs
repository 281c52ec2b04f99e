//! Running the executable.

use std::io::Write;
use std::process::{Child, Command, Stdio};

pub const START: &str = "4,4,4,4,4,4/0/4,4,4,4,4,4/0 S";
pub const FINISHED: &str = "0,0,0,0,0,0/28/0,0,0,0,0,0/20 -";

pub struct Outcome {
    pub succeeded: bool,
    pub out: String,
    pub err: String,
}

pub fn spawn(args: &[&str]) -> Child {
    Command::new(env!("CARGO_BIN_EXE_mancala-engine"))
        .args(args)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

pub fn run(args: &[&str], input: impl AsRef<[u8]>) -> Outcome {
    let mut child = spawn(args);
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
    let output = std::thread::scope(|scope| {
        // The engine may refuse its arguments without reading.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    });
    let err = String::from_utf8(output.stderr).unwrap();
    assert!(!err.contains("panicked"), "{args:?}: {err}");
    Outcome {
        succeeded: output.status.success(),
        out: String::from_utf8(output.stdout).unwrap(),
        err,
    }
}

/// The output of a run that succeeds, without its last newline.
#[track_caller]
pub fn answer(args: &[&str]) -> String {
    let outcome = run(args, "");
    assert!(outcome.succeeded, "{args:?}: {}", outcome.err);
    outcome.out.strip_suffix('\n').unwrap().to_owned()
}

#[track_caller]
pub fn assert_refused(args: &[&str], cause: &str) {
    let outcome = run(args, "");
    assert!(!outcome.succeeded, "{args:?} gave {}", outcome.out);
    assert_eq!(outcome.out, "");
    assert!(outcome.err.contains(cause), "{args:?}: {}", outcome.err);
}
