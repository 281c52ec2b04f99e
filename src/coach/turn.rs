//! What a move, or a whole turn of moves, does.

use crate::rules::{Bowl, Event, Pit, Position, Rules};

/// A legal move and its outcome, leaving repetition aside.
#[derive(Clone, Debug)]
pub struct Sowing {
    pub pit: Pit,
    pub next: Position,
    pub events: Vec<Event>,
}

impl Sowing {
    pub fn new(rules: Rules, position: &Position, pit: Pit) -> Option<Self> {
        let mut events = Vec::new();
        let next = rules.play(position, pit, |_| false, |event| events.push(event));
        next.ok().map(|next| Self { pit, next, events })
    }

    pub fn all(rules: Rules, position: Position) -> impl Iterator<Item = Self> {
        let pits = rules.width().pits();
        pits.filter_map(move |pit| Self::new(rules, &position, pit))
    }

    pub fn goes_again(&self) -> bool {
        matches!(self.events.last(), Some(Event::ExtraTurn { .. }))
    }

    /// Each pit captured, the mover's own included, and its stones.
    pub fn captures(&self) -> impl Iterator<Item = (Bowl, u8)> {
        self.events.iter().filter_map(|event| match *event {
            Event::Capture { from, stones, .. } => Some((from, stones)),
            _ => None,
        })
    }

    pub fn captured(&self) -> u8 {
        self.captures().map(|(_, stones)| stones).sum()
    }

    /// Where each stone fell, in order.
    pub fn drops(&self) -> impl Iterator<Item = Bowl> {
        self.events.iter().filter_map(|event| match *event {
            Event::Sow { into } => Some(into),
            Event::StoreDrop { side } => Some(Bowl::Store(side)),
            _ => None,
        })
    }
}

/// Calls `visit` with every run of moves that the mover could make in this turn, and with its last
/// move. Do not use this for Avalanche, where there can be millions of runs.
pub fn for_each_run(rules: Rules, position: Position, visit: &mut impl FnMut(&[Pit], &Sowing)) {
    extend(rules, position, &mut Vec::new(), visit);
}

fn extend(
    rules: Rules,
    position: Position,
    run: &mut Vec<Pit>,
    visit: &mut impl FnMut(&[Pit], &Sowing),
) {
    for sowing in Sowing::all(rules, position) {
        run.push(sowing.pit);
        visit(run, &sowing);
        if sowing.goes_again() {
            extend(rules, sowing.next, run, visit);
        }
        run.pop();
    }
}
