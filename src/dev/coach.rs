//! The puzzle generator, and measurements of the review, the reasons, the journey and the adaptive
//! opponent.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::PathBuf;
use std::time::Instant;

use super::{Outcome, cold_solver};
use crate::ai::solver::Limit;
use crate::ai::{Brain, Cancel, Level};
use crate::coach::journey::difficulty::pass_rates;
use crate::coach::puzzle::generate::generate_puzzles;
use crate::coach::{Review, adaptive, explain, review};
use crate::rules::{BySide, Game, Rules, Side, Variant};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Find and prove the puzzles.
    Puzzles {
        #[arg(long, default_value_t = 1)]
        seed: u64,
        #[arg(long, default_value = "assets/puzzles/puzzles.tsv")]
        out: PathBuf,
    },
    /// Print how often levels 2 to 5 pass each game of the journey.
    RateStages {
        /// The number of tries for each level
        #[arg(long, default_value_t = 25, value_parser = clap::value_parser!(u64).range(1..))]
        tries: u64,
    },
    /// Print what each level scores against the adaptive opponent.
    CheckAdapting {
        #[arg(long, default_value = "kalah")]
        game: Variant,
        #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u64).range(1..))]
        games: u64,
    },
    /// Time reviews of four-stone games between levels 2 and 3 against a cold four-stone solve.
    BenchReview {
        #[arg(long, default_value_t = 20, value_parser = clap::value_parser!(u64).range(1..))]
        games: u64,
    },
    /// Count the mistakes of four stones or more that get a reason, in games between levels 2 and 4.
    CountReasons {
        #[arg(long, default_value_t = 200)]
        games: u64,
        /// The first game's seed
        #[arg(long, default_value_t = 0)]
        seed: u64,
        #[arg(long, default_value = "kalah")]
        game: Variant,
        /// Print each mistake with its position and reason
        #[arg(long)]
        list: bool,
    },
}

pub fn run(command: Command) -> Outcome {
    match command {
        Command::Puzzles { seed, out } => Ok(std::fs::write(out, generate_puzzles(seed)?)?),
        Command::RateStages { tries } => {
            for (host, rates) in Level::ALL.into_iter().zip(pass_rates(tries)) {
                let mean = rates.iter().sum::<u64>() / rates.len() as u64;
                println!("chapter {host}: {mean}% {rates:?}");
            }
            Ok(())
        }
        Command::CheckAdapting { game, games } => {
            for level in Level::ALL {
                println!(
                    "level {level}: {}%",
                    adaptive::simulate(Rules::of(game), level, games)
                );
            }
            Ok(())
        }
        Command::BenchReview { games } => bench_review(games),
        Command::CountReasons {
            games,
            seed,
            game,
            list,
        } => count_reasons(Rules::of(game), seed..seed.saturating_add(games), list),
    }
}

fn bench_review(games: u64) -> Outcome {
    let rules = Rules::default();
    let start = Instant::now();
    cold_solver(rules.capture(), 1).solve(&rules.start(Side::South), &Limit::default())?;
    let cold = start.elapsed().as_secs_f64();
    println!("cold solve: {cold:.2} s");

    println!("game\tmoves\tall estimated, s\tall proven, s\tof the cold solve");
    let (mut slowest_estimates, mut ratios) = (0.0_f64, Vec::new());
    for seed in 0..games {
        let game = sample_game(rules, Level::MONKEY, seed);
        let (estimated, proven) = time_review(&game)?;
        let ratio = proven / cold;
        println!(
            "{seed}\t{}\t{estimated:.3}\t{proven:.2}\t{ratio:.2}",
            game.ply()
        );
        slowest_estimates = slowest_estimates.max(estimated);
        ratios.push(ratio);
    }
    ratios.sort_by(f64::total_cmp);
    let (median, worst) = (ratios[ratios.len() / 2], ratios[ratios.len() - 1]);
    println!("every move estimated within {slowest_estimates:.3} s");
    println!("whole review over cold solve: median {median:.2}, worst {worst:.2}");
    Ok(())
}

fn count_reasons(rules: Rules, seeds: Range<u64>, list: bool) -> Outcome {
    let (mut brain, cancel) = (Brain::default(), Cancel::default());
    let (mut names, mut all, mut proven) = (BTreeMap::<_, u32>::new(), 0, 0);
    for seed in seeds {
        let mut game = sample_game(rules, Level::FOX, seed);
        let mut found = Review::new(&game);
        review(&mut brain, &game, &cancel, |update| found.absorb(update));
        for grade in found.grades().filter(|grade| grade.cost() >= 4) {
            game.seek(grade.ply);
            let why = grade
                .inaccuracy()
                .and_then(|it| explain(&mut brain, &game, it, &cancel));
            let why = why.ok_or("a mistake got no explanation")?;
            *names.entry(why.name()).or_default() += 1;
            all += 1;
            proven += u32::from(why.exact);
            if list {
                let counts = why.reason.as_ref().map(|it| (it.count, it.otherwise));
                let (count, otherwise) = counts.unwrap_or_default();
                println!(
                    "{}\t{} for {} costs {}\t{} {count} (otherwise {otherwise})\t{}",
                    game.position(),
                    grade.played.pit,
                    grade.best_pit,
                    grade.cost(),
                    why.name(),
                    why.line_text()
                );
            }
        }
    }
    let share = |count: u32| 100.0 * f64::from(count) / f64::from(all.max(1));
    for (name, &count) in &names {
        println!("{name}\t{count}\t{:.1}%", share(count));
    }
    let concrete = all - names.get("late").unwrap_or(&0);
    println!(
        "{concrete} of {all} mistakes ({:.1}%) have a reason within three turns; {proven} have proven lines",
        share(concrete)
    );
    Ok(())
}

/// A game of level 2 against `north`. The sides take turns to start.
fn sample_game(rules: Rules, north: Level, seed: u64) -> Game {
    let levels = BySide {
        south: Level::RABBIT,
        north,
    };
    let mut game = Game::new(rules, Side::BOTH[seed as usize % 2]);
    Brain::default().play_out(&mut game, levels, seed);
    game
}

/// Seconds until the whole graph is drawn, and until it is proven, starting with empty tables.
fn time_review(game: &Game) -> Result<(f64, f64), &'static str> {
    let (start, mut result, mut estimated) = (Instant::now(), Review::new(game), None);
    review(&mut Brain::default(), game, &Cancel::default(), |update| {
        result.absorb(update);
        if estimated.is_none() && result.graph().all(|value| value.is_some()) {
            estimated = Some(start.elapsed().as_secs_f64());
        }
    });
    let times = estimated.zip(result.is_exact().then(|| start.elapsed().as_secs_f64()));
    times.ok_or("a review ended without proving every value")
}
