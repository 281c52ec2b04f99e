//! The POSITION argument: one request, or one on each line of standard input.

use std::io::{self, BufRead, Read};

use super::console::{Failure, answer, remark};
use super::{RulesArgs, seed};
use crate::rules::{Game, Position, Rules, Side};

/// The POSITION that stands for standard input.
pub const EACH_LINE: &str = "-";

const MOST_LINE_BYTES: usize = 1 << 20;

/// Prints what `respond` makes of `argument`, or of each line of standard input.
pub fn serve(
    argument: &str,
    mut respond: impl FnMut(&str) -> Result<String, Failure>,
) -> Result<(), Failure> {
    if argument != EACH_LINE {
        return answer(respond(argument)?);
    }
    let unreadable = |error| Failure::because(format_args!("cannot read the input: {error}"));
    let mut input = io::stdin().lock();
    let mut line = Vec::new();
    let (mut lines, mut refused) = (0u64, 0u64);
    loop {
        line.clear();
        let mut bounded = input.by_ref().take(MOST_LINE_BYTES as u64 + 1);
        if bounded.read_until(b'\n', &mut line).map_err(unreadable)? == 0 {
            break;
        }
        lines += 1;
        let is_cut = line.len() > MOST_LINE_BYTES && !line.ends_with(b"\n");
        let response = if is_cut {
            Err(Failure::because("the line is longer than 1 MB"))
        } else {
            respond_to_line(&line, &mut respond)
        };
        match response {
            Err(Failure::Because(cause)) => {
                refused += 1;
                answer(format_args!("error: {cause}"))?;
                remark(format_args!("mancala-engine: line {lines}: {cause}"));
            }
            response => answer(response?)?,
        }
        if is_cut {
            input.skip_until(b'\n').map_err(unreadable)?;
        }
    }
    match refused {
        0 => Ok(()),
        _ => Err(Failure::because(format_args!(
            "{refused} of {lines} lines could not be answered"
        ))),
    }
}

/// A blank line gets a blank line, so that answers stay beside their requests.
fn respond_to_line(
    line: &[u8],
    respond: impl FnOnce(&str) -> Result<String, Failure>,
) -> Result<String, Failure> {
    let text = str::from_utf8(line).map_err(|_| Failure::because("the line is not UTF-8 text"))?;
    match text.trim_start_matches('\u{feff}').trim() {
        "" => Ok(String::new()),
        request => respond(request),
    }
}

/// The rules that the flags ask for, and what `start` stands for.
#[derive(Clone, Copy)]
pub struct Opening {
    pub rules: Rules,
    pub start: Position,
}

impl Opening {
    pub fn of(flags: RulesArgs) -> Result<Self, Failure> {
        let rules = flags.rules()?;
        let start = flags.start_of(rules, Side::South, seed(flags))?;
        Ok(Self { rules, start })
    }

    /// A game that begins at a position, or at `start`.
    pub fn game_at(self, position: &str) -> Result<Game, Failure> {
        let position = if position.trim().eq_ignore_ascii_case("start") {
            self.start
        } else {
            position.parse()?
        };
        Ok(Game::from_position(self.rules, position)?)
    }
}
