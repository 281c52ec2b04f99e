//! The `mancala-engine` command line.

/// Runs `mancala-engine` with the arguments of this process.
pub fn run_engine() -> std::process::ExitCode {
    std::process::ExitCode::FAILURE
}
