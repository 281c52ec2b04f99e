//! Questions for a helper that works off the frame.

use bevy::prelude::*;

use super::inbox::Inbox;
use super::platform::{Helper, Ticket};
use crate::jobs::Job;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Thinker>();
}

/// As a resource, it is the one that searches, shared by the opponent and the coach.
#[derive(Resource, Default)]
pub struct Thinker(pub Helper);

impl Thinker {
    /// Starts a job and cancels the one before, so that the newest question does not wait.
    pub fn ask<J: Job>(&mut self, job: J) -> Question<J::Answer> {
        let (inbox, post) = Inbox::new();
        Question {
            inbox,
            _ticket: self.0.start(job, post),
        }
    }
}

/// A job under way. Dropping it stops the job, and no late answer can arrive.
pub struct Question<A> {
    inbox: Inbox<A>,
    _ticket: Ticket,
}

impl<A: Send + 'static> Question<A> {
    pub fn answer(&self) -> Option<A> {
        self.inbox.take()
    }
}
