//! Where the program and the page start.

#[cfg(not(target_family = "wasm"))]
use std::process::ExitCode;

use bevy::prelude::*;
use clap::Parser;
#[cfg(target_family = "wasm")]
use wasm_bindgen::prelude::*;

use crate::game::cli::Flags;
use crate::game::platform::Failure;
#[cfg(windows)]
use crate::game::platform::console;
use crate::game::windowed_app;

/// Runs the game with the arguments of this process.
#[cfg(not(target_family = "wasm"))]
pub fn run_game() -> ExitCode {
    #[cfg(windows)]
    console::attach();
    match run(Flags::parse()) {
        Ok(None) => {}
        Ok(Some(report)) => println!("{report}"),
        Err(error) => {
            eprintln!("mancala: {error}");
            #[cfg(windows)]
            console::show_if_unseen(&error.to_string());
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}

/// Starts the game with the flags that the address stands for. Returns what an errand reports, and
/// throws what is wrong with the flags.
#[cfg(target_family = "wasm")]
#[wasm_bindgen]
pub fn play(arguments: Vec<String>) -> Result<Option<String>, String> {
    let flags = Flags::try_parse_from(["mancala".into()].into_iter().chain(arguments));
    let flags = flags.map_err(|error| {
        // The rest is about the command line.
        let text = error.to_string();
        let cause = text.split("\n\n").next().unwrap_or_default();
        cause.trim_start_matches("error: ").to_owned()
    })?;
    run(flags).map_err(|error| error.to_string())
}

/// Runs the game, or else an errand that needs no window, and returns what that has to report.
fn run(flags: Flags) -> Result<Option<String>, Failure> {
    if let Some(report) = flags.run_errand() {
        return report.map(Some);
    }
    match windowed_app(flags.into_launch()?)?.run() {
        AppExit::Success => Ok(None),
        AppExit::Error(_) => Err("the game has stopped on an error".into()),
    }
}
