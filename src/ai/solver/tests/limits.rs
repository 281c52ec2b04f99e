//! Stopping, resuming, progress and the memory budget.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use super::*;
use crate::ai::Cancel;
use crate::ai::solver::search::POLL_NODES;
use crate::ai::solver::{Progress, Stopped};

fn start(stones: u8) -> Position {
    Rules::new(Variant::Kalah, Some(stones), Capture::Standard)
        .unwrap()
        .start(Side::South)
}

fn nodes(nodes: u64) -> Limit {
    Limit {
        nodes: Some(nodes),
        ..Limit::default()
    }
}

#[test]
fn a_cancel_in_mid_search_stops_every_thread() {
    for threads in [1, 2] {
        let cancel = Cancel::default();
        let canceller = cancel.clone();
        // The first report comes as the search begins.
        let progress = move |_: Progress| {
            let canceller = canceller.clone();
            std::thread::spawn(move || {
                std::thread::sleep(Duration::from_millis(30));
                canceller.cancel();
            });
        };
        let limit = Limit {
            progress: Some(Arc::new(progress)),
            ..Limit::until_cancelled(&cancel)
        };
        let mut solver = Solver::new(
            Capture::Standard,
            Options {
                threads,
                memory_bytes: 4 << 20,
                ..COLD
            },
        );
        assert_eq!(solver.solve(&start(6), &limit), Err(Stopped));
    }
}

#[test]
fn a_limit_already_reached_searches_and_builds_nothing() {
    let cancel = Cancel::default();
    cancel.cancel();
    let past = Limit {
        deadline: Some(Instant::now()),
        ..Limit::default()
    };
    for limit in [Limit::until_cancelled(&cancel), past, nodes(0)] {
        let mut solver = Solver::new(Capture::Standard, COLD);
        assert_eq!(solver.solve(&start(4), &limit), Err(Stopped));
        assert_eq!(solver.prover.prepare(&limit), Err(Stopped));
        assert_eq!(solver.prover.nodes, 0);
        assert!(solver.prover.bytes_in_use() < 1 << 20);
    }
}

#[test]
fn small_budgets_are_kept_and_add_up_to_a_proof() {
    let mut solver = Solver::new(Capture::Standard, COLD);
    for attempt in 1..200 {
        if let Ok(solution) = solver.solve(&start(3), &nodes(10_000)) {
            assert_eq!(solution.value, 2);
            return assert!(attempt > 3);
        }
        assert!(solver.prover.nodes <= attempt * (10_000 + POLL_NODES));
    }
    panic!("the work was lost between calls");
}

#[test]
fn progress_brackets_the_value() {
    let reports = Arc::new(Mutex::new(Vec::new()));
    let log = Arc::clone(&reports);
    let limit = Limit {
        progress: Some(Arc::new(move |progress| log.lock().unwrap().push(progress))),
        ..Limit::default()
    };
    let (position, known) = references(Capture::Standard)
        .find(|(position, _)| position.stones_in_pits() == 28)
        .unwrap();
    Solver::new(Capture::Standard, COLD)
        .solve(&position, &limit)
        .unwrap();
    let reports = reports.lock().unwrap();
    assert!(reports.len() > 1 && reports.is_sorted_by_key(|report| report.nodes));
    assert!(
        reports
            .iter()
            .all(|report| (report.lower..=report.upper).contains(&known))
    );
}

#[test]
fn tables_grow_with_the_work_and_keep_to_the_budget() {
    let budget = 3 << 20;
    let mut solver = Solver::new(
        Capture::Standard,
        Options {
            memory_bytes: budget,
            ..COLD
        },
    );
    value(
        &mut solver,
        &"1,0,2,0,1,1/20/0,2,1,0,1,1/18 S".parse().unwrap(),
    );
    assert!(solver.prover.bytes_in_use() < budget / 16);
    assert_eq!(solver.solve(&start(6), &nodes(300_000)), Err(Stopped));
    assert!((budget / 3..=budget).contains(&solver.prover.bytes_in_use()));
}
