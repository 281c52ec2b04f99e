//! The packed board, the tables and the bounds, each alone.

use std::collections::HashSet;
use std::sync::atomic::{AtomicU32, Ordering};

use super::*;
use crate::ai::solver::board::{Board, Bounds, Row};
use crate::ai::solver::certain::Certain;
use crate::ai::solver::endgame::Endgame;
use crate::ai::solver::instructions::{Instructions, Portable, with_best_instructions};
use crate::ai::solver::model::{LEAD, Model};
use crate::ai::solver::table::{Hash, Table};

/// Every row with `stones` in its first `pits`.
fn rows(stones: u8, pits: usize) -> Vec<Row> {
    if pits == 1 {
        return vec![Row(stones.into())];
    }
    let with_last = |last: u8| {
        let rest = rows(stones - last, pits - 1).into_iter();
        rest.map(move |row| Row(row.0 | u64::from(last) << (8 * (pits - 1))))
    };
    (0..=stones).flat_map(with_last).collect()
}

/// One in `stride` of the boards with `stones`.
fn boards(stones: u8, stride: usize) -> impl Iterator<Item = Board> {
    (0..=stones).flat_map(move |own| {
        let (owns, others) = (rows(own, 6), rows(stones - own, 6));
        (0..owns.len() * others.len())
            .step_by(stride)
            .map(move |index| Board {
                own: owns[index / others.len()],
                other: others[index % others.len()],
            })
    })
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_packed_move_is_the_rules_move(position in positions(72), capture in captures()) {
        let (rules, mover) = (rules(capture), position.turn().unwrap());
        let board = Board::new(&position, mover);
        prop_assert_eq!(board.steps(capture).count(), rules.legal_pits(&position).count());
        for (pit, step) in board.steps(capture) {
            let next = rules.after(&position, pit).unwrap();
            let banked = next.store(mover) - position.store(mover);
            prop_assert_eq!(step.board.is_over(), next.turn().is_none());
            if let Some(turn) = next.turn() {
                prop_assert_eq!((step.board, step.gain, step.again), (Board::new(&next, turn), banked, turn == mover));
            } else {
                prop_assert_eq!(step.share_before(board.stones(), step.board.own.stones()), banked);
            }
        }
    }

    #[test]
    fn the_network_is_the_same_on_every_processor(position in positions(72), capture in captures(), output in 0..LEAD) {
        let (model, board) = (Model::of(capture), Board::new(&position, Side::South));
        let best = with_best_instructions!(|best| best.run(|| best.evaluate(model, board, output)));
        prop_assert_eq!(best, Portable.evaluate(model, board, output));
    }
}

/// By induction on the stones, a table in which each share is that of the best move is exact.
#[test]
fn the_endgame_table_is_consistent_and_within_the_certain_bounds() {
    for (capture, threads) in Capture::ALL.into_iter().zip([1, 2, 3]) {
        let mut endgame = Endgame::new(capture, 1 << 26, threads);
        while endgame.stones() < 15 {
            endgame.grow(threads, &|| false).unwrap();
        }
        let layers = endgame.layers();
        let stride = |stones| if stones <= 8 { 1 } else { 101 };
        for board in (0..=15).flat_map(|stones| boards(stones, stride(stones))) {
            let (stones, share) = (board.stones(), *layers.share(board));
            let shares = board
                .steps(capture)
                .map(|(_, step)| step.share_before(stones, *layers.share(step.board)));
            assert_eq!(
                share,
                shares.max().unwrap_or(board.own.stones()),
                "{capture:?} {board:x?}"
            );
            let Bounds { lower, upper } = Certain::of(capture).bounds(board, stones);
            assert!((lower..=upper).contains(&share), "{capture:?} {board:x?}");
        }
    }
}

#[test]
fn a_stopped_layer_resumes_where_it_was() {
    let [mut whole, mut resumed] = [(); 2].map(|()| Endgame::new(Capture::Standard, 1 << 26, 1));
    while whole.stones() < 11 {
        whole.grow(1, &|| false).unwrap();
    }
    let (polls, mut stops) = (AtomicU32::new(0), 0);
    while resumed.stones() < 11 {
        // Enough for any one pair of blocks, but not for the last layers.
        polls.store(0, Ordering::Relaxed);
        stops += usize::from(
            resumed
                .grow(1, &|| polls.fetch_add(1, Ordering::Relaxed) > 120)
                .is_err(),
        );
        assert!(stops < 20, "no headway");
    }
    assert!(stops > 0);
    let (whole, resumed) = (whole.layers(), resumed.layers());
    assert!(boards(11, 7).all(|board| whole.share(board) == resumed.share(board)));
}

#[test]
fn boards_have_hashes_of_their_own() {
    let all: Vec<_> = boards(7, 1).chain(boards(8, 1)).collect();
    let hashes: HashSet<u64> = all.iter().map(|&board| Hash::of(board).0).collect();
    assert_eq!(hashes.len(), all.len());
    let fullest = Board {
        own: Row::new([72, 0, 0, 0, 0, 0]),
        other: Row(0),
    };
    assert!(fullest.key() < 1 << Board::KEY_BITS);
}

#[test]
fn a_crowded_table_never_answers_for_another_board_and_doubling_loses_nothing() {
    let mut table = Table::new(1 << 20);
    let hashes: Vec<Hash> = boards(8, 1).map(Hash::of).collect();
    let bounds = |index: usize| Bounds {
        lower: 1 + (index % 31) as u8,
        upper: 32 + (index % 41) as u8,
    };
    for (index, &hash) in hashes.iter().enumerate() {
        table.share().store(hash, bounds(index), index as u64 % 50);
    }
    let read = |table: &mut Table| -> Vec<Bounds> {
        hashes
            .iter()
            .map(|&hash| table.share().bounds(hash, 72))
            .collect()
    };
    let before = read(&mut table);
    let kept: Vec<_> = before
        .iter()
        .enumerate()
        .filter(|(_, known)| known.lower > 0)
        .collect();
    assert!(kept.len() > 8000);
    assert!(kept.iter().all(|&(index, known)| *known == bounds(index)));
    while table.can_double() {
        let polls = AtomicU32::new(0);
        table
            .double(|| polls.fetch_add(1, Ordering::Relaxed) > 0)
            .ok();
    }
    assert_eq!(read(&mut table), before);
}
