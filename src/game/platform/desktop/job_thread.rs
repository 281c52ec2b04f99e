//! Runs jobs on a thread.

use std::time::Duration;

use super::Worker;
use crate::ai::{Brain, Cancel};
use crate::jobs::Job;

/// The solver's tables are given back after this long without a job.
const REST: Duration = Duration::from_secs(50);

pub struct JobThread {
    /// First, so that the job is cancelled before the thread is waited for.
    latest: Ticket,
    pub worker: Worker<Brain>,
}

impl Default for JobThread {
    fn default() -> Self {
        Self {
            latest: Ticket(Cancel::default()),
            worker: Worker::resting(Brain::default(), REST, |brain| *brain = Brain::default()),
        }
    }
}

impl JobThread {
    /// Starts a job and cancels the one before.
    pub fn start<J: Job>(&mut self, job: J, post: impl Fn(J::Answer) + Send + 'static) -> Ticket {
        let cancel = Cancel::default();
        self.latest = Ticket(cancel.clone());
        let ticket = Ticket(cancel.clone());
        self.worker.run(move |brain| {
            if !cancel.is_cancelled() {
                job.run(brain, &cancel, &post);
            }
        });
        ticket
    }
}

/// Dropping it cancels its job.
pub struct Ticket(Cancel);

impl Drop for Ticket {
    fn drop(&mut self) {
        self.0.cancel();
    }
}
