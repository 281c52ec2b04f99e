//! Timing, in processor time too where the system tells it.

use std::time::Instant;

/// A duration in seconds. Where processor time is not known, `cpu` repeats `wall`.
#[derive(Clone, Copy)]
pub struct Timing {
    pub cpu: f64,
    pub wall: f64,
}

/// Runs `work`. Processor time counts all threads, and the programs that `work` waits for.
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, Timing) {
    let (started, cpu_before) = (Instant::now(), cpu_seconds());
    let result = work();
    let wall = started.elapsed().as_secs_f64();
    let cpu = cpu_seconds()
        .zip(cpu_before)
        .map_or(wall, |(after, before)| after - before);
    (result, Timing { cpu, wall })
}

/// Linux gives user and system time, of the process and of its children, in hundredths of a second.
fn cpu_seconds() -> Option<f64> {
    let stat = std::fs::read_to_string("/proc/self/stat").ok()?;
    let times = stat.rsplit_once(')')?.1.split_whitespace().skip(11).take(4);
    times
        .map(|ticks| Some(ticks.parse::<f64>().ok()? / 100.0))
        .sum()
}
