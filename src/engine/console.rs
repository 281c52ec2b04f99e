//! Answers go to standard output; progress and errors to standard error.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::time::{Duration, Instant};

const TIME_BETWEEN_REPORTS: Duration = Duration::from_secs(2);

/// Why a command or a request came to nothing.
#[derive(Debug)]
pub enum Failure {
    Because(String),
    /// Standard output was closed, as by `head`: nobody is left to tell.
    ReaderLeft,
}

impl Failure {
    pub fn because(cause: impl Display) -> Self {
        // A cause may quote the input, and must still be one harmless line.
        Self::Because(cause.to_string().replace(char::is_control, " "))
    }
}

impl<E: std::error::Error> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::because(error)
    }
}

/// Writes one line and flushes it.
pub fn answer(line: impl Display) -> Result<(), Failure> {
    let mut out = io::stdout().lock();
    let written = writeln!(out, "{line}").and_then(|()| out.flush());
    written.map_err(|error| match error.kind() {
        ErrorKind::BrokenPipe => Failure::ReaderLeft,
        _ => Failure::because(format_args!("cannot write the answer: {error}")),
    })
}

/// Unlike `eprintln!`, this carries on when standard error is closed.
pub fn remark(line: impl Display) {
    writeln!(io::stderr(), "{line}").ok();
}

/// Reports on a long run every few seconds, and keeps quiet in a short one.
pub struct Ticker {
    started: Instant,
    reported: Instant,
}

impl Ticker {
    pub fn start() -> Self {
        let now = Instant::now();
        Self {
            started: now,
            reported: now,
        }
    }

    pub fn report(&mut self, state: impl Display) {
        if self.reported.elapsed() >= TIME_BETWEEN_REPORTS {
            self.reported = Instant::now();
            let seconds = self.started.elapsed().as_secs();
            remark(format_args!("{seconds} s: {state}"));
        }
    }
}
