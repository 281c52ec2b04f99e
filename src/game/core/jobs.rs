//! Searches and paintings, run off the frame.

use bevy::prelude::*;

use super::inbox::Inbox;
use crate::game::platform::{JobThread, Ticket};
use crate::jobs::Job;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<JobRunner>();
}

/// Runs one job at a time. The opponent and the coach share the resource for their searches.
#[derive(Resource, Default)]
pub struct JobRunner(pub JobThread);

impl JobRunner {
    /// Starts a job and cancels the one before, so that the newest does not wait.
    pub fn spawn<J: Job>(&mut self, job: J) -> JobHandle<J::Answer> {
        let (inbox, post) = Inbox::new();
        JobHandle {
            inbox,
            _ticket: self.0.start(job, post),
        }
    }
}

/// A job under way. Dropping it stops the job, and no late answer can arrive.
pub struct JobHandle<A> {
    inbox: Inbox<A>,
    _ticket: Ticket,
}

impl<A: Send + 'static> JobHandle<A> {
    /// The next of its answers, if one has come.
    pub fn poll(&self) -> Option<A> {
        self.inbox.take()
    }
}
