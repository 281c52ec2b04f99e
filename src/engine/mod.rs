//! The `mancala-engine` command line.

mod rules_args;

pub use rules_args::RulesArgs;

/// Runs `mancala-engine` with the arguments of this process.
pub fn run_engine() -> std::process::ExitCode {
    std::process::ExitCode::FAILURE
}
