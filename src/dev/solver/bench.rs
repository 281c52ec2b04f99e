//! Times the solver from cold, tables included, beside CMancala 12.2 on the same work.

use std::error::Error;
use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use super::clock::{Timing, timed};
use crate::ai::solver::Limit;
use crate::ai::solver::board::Board;
use crate::dev::{Outcome, cold_solver};
use crate::rules::Lead;
use crate::rules::{Capture, Position, Rules, Side};

/// The size of endgame table with which the peer solves four stones soonest.
const PEER_ENDGAME_STONES: &str = "16";
/// Our runs are short, so the median of this many is given.
const RUNS: usize = 3;

/// Positions with their known values.
type Work = [(Position, Lead)];

pub fn bench(peer: Option<&Path>, patience: Duration) -> Outcome {
    let start = [(Rules::default().start(Side::South), 8)];
    let mut references = Vec::new();
    for line in include_str!("../../../tests/data/kalah-values-standard.tsv")
        .lines()
        .skip(1)
    {
        let columns: Vec<&str> = line.split('\t').collect();
        references.push((columns[0].parse()?, columns[1].parse()?));
    }
    println!("| Work | Solver | Nodes | CPU | Wall | Ratio |\n|---|---|---|---|---|---|");
    let row = |work: &str, solver: &str, nodes: Option<u64>, timing: Timing, ratio: String| {
        let nodes = nodes.map_or(String::new(), |nodes| {
            format!("{:.1} M", nodes as f64 / 1e6)
        });
        let Timing { cpu, wall } = timing;
        println!("| {work} | {solver} | {nodes} | {cpu:.2} s | {wall:.2} s | {ratio} |");
    };
    for (name, work) in [("Four stones", &start[..]), ("200 positions", &references)] {
        let (nodes, one) = ours(work, 1)?;
        row(name, "ours, one thread", Some(nodes), one, String::new());
        let (nodes, two) = ours(work, 2)?;
        let ratio = format!("{:.2}× as fast as one, in wall time", one.wall / two.wall);
        row(name, "ours, two threads", Some(nodes), two, ratio);
        if let Some(peer) = peer {
            let (solved, timing) = theirs(peer, work, patience)?;
            let mut ratio = format!("{:.1}× our CPU time", timing.cpu / one.cpu);
            if solved < work.len() {
                ratio = format!("over {ratio}: stopped with {solved} solved");
            }
            row(name, "CMancala", None, timing, ratio);
        }
    }
    Ok(())
}

fn ours(work: &Work, threads: usize) -> Result<(u64, Timing), Box<dyn Error>> {
    let mut runs = Vec::new();
    for _ in 0..RUNS {
        let (nodes, timing) = timed(|| -> Result<u64, Box<dyn Error>> {
            let mut solver = cold_solver(Capture::Standard, threads);
            for (position, value) in work {
                if solver.solve(position, &Limit::default())?.value != *value {
                    return Err(format!("our value of {position} is wrong").into());
                }
            }
            Ok(solver.nodes())
        });
        runs.push((nodes?, timing));
    }
    runs.sort_by(|a, b| a.1.wall.total_cmp(&b.1.wall));
    Ok(runs[RUNS / 2])
}

/// How much of `work` the peer solved before it was stopped, and the time taken.
///
/// The peer saves its endgame table where it runs, so it gets an empty folder.
fn theirs(peer: &Path, work: &Work, patience: Duration) -> Result<(usize, Timing), Box<dyn Error>> {
    let cannot_run = |error| format!("cannot run {}: {error}", peer.display());
    let folder = tempfile::tempdir()?;
    let requests = folder.path().join("requests");
    fs::write(
        &requests,
        work.iter()
            .map(|(position, _)| request(position))
            .collect::<String>(),
    )?;
    let mut command = Command::new(peer.canonicalize().map_err(cannot_run)?);
    command.args(["--api", "--egdb", PEER_ENDGAME_STONES]);
    command
        .current_dir(folder.path())
        .stdin(File::open(requests)?);
    let answers = folder.path().join("answers");
    command.stdout(File::create(&answers)?);
    let (finished, timing) = timed(|| run_for(&mut command, patience));
    let finished = finished.map_err(cannot_run)?;
    let answers = fs::read_to_string(answers)?;
    let value = |answer: &str| answer.split(' ').next()?.parse::<Lead>().ok();
    let values: Vec<_> = answers.split("OK EVAL ").skip(1).map(value).collect();
    let wrong = values.iter().zip(work).any(|(value, (position, known))| {
        *value != position.turn().map(|mover| known - position.lead(mover))
    });
    if wrong || finished && values.len() != work.len() {
        return Err("the peer did not give the known values".into());
    }
    Ok((values.len(), timing))
}

/// Runs a program for at most `patience`, and says whether it ended by itself.
fn run_for(command: &mut Command, patience: Duration) -> io::Result<bool> {
    let (mut child, started) = (command.spawn()?, Instant::now());
    while child.try_wait()?.is_none() {
        if started.elapsed() > patience {
            child.kill()?;
            return child.wait().map(|_| false);
        }
        std::thread::sleep(Duration::from_millis(20));
    }
    Ok(true)
}

/// The peer reads a bit for the side to move, then a byte for each bowl, in hexadecimal. Its text
/// has no room for a full second store, so the stores are left empty.
fn request(position: &Position) -> String {
    let mover = position.turn().unwrap_or(Side::South);
    let Board { own, other } = Board::new(position, mover);
    let code = u128::from(other.0) << 56 | u128::from(own.0);
    format!("SOLVE {:027x}\n", code << 1 | 1)
}
