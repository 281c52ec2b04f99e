//! The benchmark of Swiss pairing.

use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use web_time::Instant;

use super::Outcome;
use crate::record::GameId;
use crate::tournament::{Format, MOST_ENTRANTS, System, Tournament, Verdict};

const BUDGET: Duration = Duration::from_secs(1);

#[derive(clap::Args)]
pub struct Bench {
    #[arg(long, default_value_t = MOST_ENTRANTS)]
    entrants: usize,
    #[arg(long, default_value_t = 15)]
    rounds: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn bench(bench: &Bench) -> Outcome {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(bench.seed);
    let mut tournament = Tournament::default();
    let names = Vec::from_iter((1..=bench.entrants).map(|it| format!("Entrant {it}")));
    if tournament.enter(&names, |_| None).is_err() || !tournament.can_begin() {
        return Err("a tournament has 3 to 256 entrants".into());
    }
    tournament.choose_format(Format {
        system: System::Swiss,
        rounds: bench.rounds,
    });
    let mut started = Instant::now();
    tournament.begin(GameId::of_text("benchmark"));
    let mut slowest = Duration::ZERO;
    println!("round\tpairing\toverview");
    while !tournament.is_over() {
        // The edit that was timed is the last result of a round, which draws the next.
        let pairing = started.elapsed();
        let overview = tournament.overview();
        println!(
            "{}\t{pairing:.1?}\t{:.1?}",
            overview.round,
            started.elapsed() - pairing
        );
        slowest = slowest.max(pairing);
        for pairing in &overview.on_screen {
            let verdict = match random.random_range(0..10) {
                0 => Verdict::Draw,
                number => Verdict::win_for(number % 2),
            };
            started = Instant::now();
            let entered = tournament.enter_result(pairing, None, Some(verdict));
            entered.map_err(|error| format!("{error:?}"))?;
        }
    }
    println!("slowest\t{slowest:.1?}");
    if slowest > BUDGET {
        return Err("pairing a round took over a second".into());
    }
    Ok(())
}
