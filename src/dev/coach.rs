//! Tools for `coach`.

#[derive(clap::Subcommand)]
pub enum Command {}

pub fn run(command: Command) -> super::Outcome {
    match command {}
}
