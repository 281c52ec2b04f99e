fn main() -> std::process::ExitCode {
    mancala::run_engine()
}
