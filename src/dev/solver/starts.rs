//! Finds the fair starts, and solves the usual ones.

use std::collections::HashSet;
use std::fmt::Write;
use std::path::Path;

use clap::ValueEnum;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

use crate::ai::solver::{Limit, Options, Solver, Stopped};
use crate::dev::{Outcome, cold_solver};
use crate::rules::{Bowl, Capture, Position, Rules, Side, Variant};

const WANTED: usize = 50;
const STONES_MOVED: usize = 3;
/// A position that needs more nodes is passed over, which also keeps level 6 quick.
const MOST_NODES: u64 = 4_000_000;

pub fn find() -> Outcome {
    let mut table = String::from("capture\tposition\tvalue\n");
    for capture in Capture::ALL {
        let name = capture.to_possible_value().ok_or("the rule has no name")?;
        let name = name.get_name();
        let mut solver = cold_solver(capture, 1);
        let most_stones = if capture == Capture::None { 3 } else { 4 };
        for stones in 1..=most_stones {
            let start = Rules::new(Variant::Kalah, Some(stones), capture)?.start(Side::South);
            let value = solver.solve(&start, &Limit::default())?.value;
            writeln!(table, "{name}\t{start}\t{value}")?;
        }
        if most_stones == 4 {
            for position in draws(&mut solver)? {
                writeln!(table, "{name}\t{position}\t0")?;
            }
            let five = Rules::new(Variant::Kalah, Some(5), capture)?.start(Side::South);
            let mut with_book = Solver::new(capture, Options::default());
            let value = with_book.solve(&five, &Limit::default())?.value;
            writeln!(table, "{name}\t{five}\t{value}")?;
        }
    }
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/book/starts.tsv");
    Ok(std::fs::write(path, table)?)
}

fn draws(solver: &mut Solver) -> Result<Vec<Position>, Stopped> {
    solver.start_afresh()?;
    let limit = Limit {
        nodes: Some(MOST_NODES),
        ..Limit::default()
    };
    let usual = Rules::default().start(Side::South);
    let pits = Vec::<Bowl>::from_iter(usual.width().rows());
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let (mut seen, mut found, mut tried) = (HashSet::new(), Vec::new(), 0);
    while found.len() < WANTED {
        let position = (0..STONES_MOVED).fold(usual, |position, _| {
            let [from, to] = [(); 2].map(|()| *pits.choose(&mut rng).unwrap_or(&pits[0]));
            position.with_stone_moved(from, to)
        });
        if !seen.insert(position) || solver.guess(&position)? != 0 {
            continue;
        }
        tried += 1;
        if solver
            .solve(&position, &limit)
            .is_ok_and(|it| it.value == 0)
        {
            found.push(position);
            eprintln!("{} draws in {tried} tries", found.len());
        }
    }
    Ok(found)
}
