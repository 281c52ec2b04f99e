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
    match run(Flags::parse(), None) {
        Ok(None) => {}
        Ok(Some(report)) => println!("{report}"),
        Err(error) => {
            for line in error.to_string().lines() {
                eprintln!("mancala: {line}");
            }
            #[cfg(windows)]
            console::show_if_unseen(&error.to_string());
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}

/// Whether the flag of that name takes a value, or nothing if the game has no such flag.
#[cfg(target_family = "wasm")]
#[wasm_bindgen(js_name = takesValue)]
pub fn takes_value(name: &str) -> Option<bool> {
    <Flags as clap::CommandFactory>::command()
        .get_arguments()
        .find(|flag| flag.get_long() == Some(name))
        .map(|flag| flag.get_action().takes_values())
}

/// The pictures that an `exhibit.toml` with these bytes names.
#[cfg(target_family = "wasm")]
#[wasm_bindgen(js_name = picturesNamedIn)]
pub fn pictures_named_in(bytes: &[u8]) -> Vec<String> {
    crate::game::kiosk::exhibit::pictures_named_in(bytes)
}

/// The text of a `kiosk.toml` without the keys that only repeat the exhibit's.
#[cfg(target_family = "wasm")]
#[wasm_bindgen(js_name = withoutRepeats)]
pub fn without_repeats(text: &str, exhibits: &[u8]) -> String {
    crate::game::kiosk::without_repeats(text, exhibits)
}

/// Starts the game with the flags that the address stands for. Returns a staff tool's report, and
/// throws what is wrong with the flags.
#[cfg(target_family = "wasm")]
#[wasm_bindgen]
pub fn play(arguments: Vec<String>, bookmark: Option<String>) -> Result<Option<String>, String> {
    let flags = Flags::try_parse_from(["mancala".into()].into_iter().chain(arguments));
    let flags = flags.map_err(|error| {
        // The rest is about the command line.
        let text = error.to_string();
        let cause = text.split("\n\n").next().unwrap_or_default();
        cause.trim_start_matches("error: ").to_owned()
    })?;
    run(flags, bookmark).map_err(|error| error.to_string())
}

/// Runs the game, or else a staff tool that needs no window, and returns the tool's report.
fn run(flags: Flags, bookmark: Option<String>) -> Result<Option<String>, Failure> {
    if let Some(report) = flags.run_headless() {
        return report.map(Some);
    }
    let mut launch = flags.into_launch()?;
    launch.opening.bookmark = bookmark;
    match windowed_app(launch)?.run() {
        AppExit::Success => Ok(None),
        AppExit::Error(status) if status.get() > 1 => std::process::exit(status.get().into()),
        AppExit::Error(_) => Err("the game has stopped on an error".into()),
    }
}
