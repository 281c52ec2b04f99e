//! When a search gives up, and how it reports progress.

use std::sync::Arc;

use web_time::Instant;

use crate::ai::Cancel;
use crate::rules::Lead;

/// When a call gives up. The default is no limit.
#[derive(Clone, Default)]
pub struct Limit {
    pub cancel: Cancel,
    /// The most positions that this call may search. On one thread the outcome is repeatable.
    pub nodes: Option<u64>,
    pub deadline: Option<Instant>,
    /// Called on the caller's thread, several times a second during a long search.
    pub progress: Option<Arc<dyn Fn(Progress) + Send + Sync>>,
}

/// How far a search has come: the value lies in `lower..=upper`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    pub nodes: u64,
    pub lower: Lead,
    pub upper: Lead,
}

/// The [`Limit`] was reached before the proof. What was learnt is kept for the next call.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the search was stopped before it had a proof")]
pub struct Stopped;

impl Limit {
    pub fn until_cancelled(cancel: &Cancel) -> Self {
        Self {
            cancel: cancel.clone(),
            ..Self::default()
        }
    }

    /// This limit, with `node_cap` in place of its deadline if there is a cap.
    pub(super) fn capped(&self, node_cap: Option<u64>) -> Self {
        Self {
            nodes: self.nodes.into_iter().chain(node_cap).min(),
            deadline: self.deadline.filter(|_| node_cap.is_none()),
            ..self.clone()
        }
    }

    pub(super) fn is_reached(&self, nodes: u64) -> bool {
        self.cancel.is_cancelled()
            || self.nodes.is_some_and(|most| nodes >= most)
            || self.deadline.is_some_and(|end| Instant::now() >= end)
    }
}
