//! Makes an opening book.
//!
//! The generator follows level 6's one move and every reply, and tries each position on the game's
//! solver with empty tables. Positions that are too slow to solve go in the book and are followed
//! further. A quick one ends its line.

use std::collections::{HashMap, HashSet, VecDeque};
use std::error::Error;
use std::fs::{self, File};
use std::io::Write;

use super::path_for;
use crate::ai::solver::board::Board;
use crate::ai::solver::book::parse_line;
use crate::ai::solver::{Limit, Options, Solver};
use crate::dev::Outcome;
use crate::rules::{Capture, Position, Rules, Side, Variant};

#[derive(clap::Args)]
pub struct Args {
    capture: Capture,
    #[arg(long, default_value_t = 4, value_parser = clap::value_parser!(u8).range(4..=5))]
    stones: u8,
    /// Leave out the games that the other side starts.
    #[arg(long)]
    first_seat_only: bool,
    /// The memory for solving the slow positions. With 9,000, five stones go several times quicker.
    #[arg(long, default_value_t = 900)]
    megabytes: usize,
}

impl Args {
    /// The node count from which a position goes in the book. It is a small part of what the time for
    /// an answer allows, because what follows a cheap position is now and then several times costlier.
    fn book_threshold(&self) -> u64 {
        if self.stones == 4 { 50_000 } else { 1_000_000 }
    }

    fn file_in(&self, folder: &str) -> std::path::PathBuf {
        path_for(&format!("{folder}/{}-", self.stones), self.capture, "tsv")
    }
}

pub fn build(args: &Args) -> Outcome {
    let capture = args.capture;
    if capture == Capture::None {
        return Err("there are books only for `standard` and `empty`".into());
    }
    let rules = Rules::new(Variant::Kalah, Some(args.stones), capture)?;
    let mut survey = Survey::resume(args)?;
    let start = Board::new(&rules.start(Side::South), Side::South);
    let mut queue = VecDeque::from([start]);
    if !args.first_seat_only {
        add_turn_ends(start, capture, &mut queue);
    }
    let (mut seen, mut book) = (HashSet::new(), String::from("position\tvalue\tpit\n"));
    while let Some(board) = queue.pop_front() {
        if board.is_over() || !seen.insert(board) {
            continue;
        }
        let line = survey.line_for(board)?;
        if let Some((_, entry)) = parse_line(&line) {
            book += &format!("{line}\n");
            let step = board.play(entry.pit.index(), capture);
            if step.again {
                queue.push_front(step.board);
            } else {
                add_turn_ends(step.board, capture, &mut queue);
            }
        }
        if seen.len().is_multiple_of(200) {
            eprintln!("{} positions tried, {} waiting", seen.len(), queue.len());
        }
    }
    fs::write(args.file_in("assets/book"), &book)?;
    println!(
        "{} of {} positions are in the book",
        book.lines().count() - 1,
        seen.len()
    );
    Ok(())
}

fn add_turn_ends(board: Board, capture: Capture, ends: &mut VecDeque<Board>) {
    for (_, step) in board.steps(capture) {
        if step.again {
            add_turn_ends(step.board, capture, ends);
        } else {
            ends.push_back(step.board);
        }
    }
}

/// The positions tried so far, which are also kept in a file.
struct Survey {
    book_threshold: u64,
    player: Solver,
    /// A solver that has more memory and keeps its tables.
    expert: Solver,
    done: HashMap<String, String>,
    checkpoint: File,
}

impl Survey {
    fn resume(args: &Args) -> Result<Self, Box<dyn Error>> {
        let path = args.file_in("target/book");
        fs::create_dir_all(path.with_file_name(""))?;
        let checkpoint = File::options().create(true).append(true).open(&path)?;
        let by_position = |line: &str| Some((line.split('\t').next()?.to_owned(), line.to_owned()));
        let options = Options {
            use_book: false,
            ..Options::default()
        };
        let larger = Options {
            memory_bytes: args.megabytes << 20,
            ..options
        };
        let mut expert = Solver::new(args.capture, larger);
        expert.start_afresh()?;
        Ok(Self {
            book_threshold: args.book_threshold(),
            player: Solver::new(args.capture, options),
            expert,
            done: fs::read_to_string(&path)?
                .lines()
                .filter_map(by_position)
                .collect(),
            checkpoint,
        })
    }

    /// A line of the book, or the position alone if it is cheap.
    fn line_for(&mut self, board: Board) -> Result<String, Box<dyn Error>> {
        // A row's seventh byte is zero: an empty store.
        let bowls: [u8; 14] =
            std::array::from_fn(|bowl| [board.own, board.other][bowl / 7].pit(bowl % 7));
        let position = Position::new(&bowls, Some(Side::South))?;
        let mut line = position.to_string();
        if let Some(known) = self.done.remove(&line) {
            return Ok(known);
        }
        self.player.start_afresh()?;
        let cheaply = Limit {
            nodes: Some(self.book_threshold),
            ..Limit::default()
        };
        if self.player.solve(&position, &cheaply).is_err() {
            let value = self.expert.solve(&position, &Limit::default())?.value;
            let pit = self.expert.leisurely_move(&position, &Limit::default())?;
            line += &format!("\t{value}\t{pit}");
        }
        self.checkpoint.write_all(format!("{line}\n").as_bytes())?;
        Ok(line)
    }
}
