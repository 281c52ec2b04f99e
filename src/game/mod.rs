//! The Bevy plugins.

/// Runs the game with the arguments of this process.
pub fn run_game() -> std::process::ExitCode {
    std::process::ExitCode::FAILURE
}
