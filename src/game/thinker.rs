//! The one thread that searches, shared by the opponent and the coach.

use bevy::prelude::*;

use super::worker::{Inbox, Worker};
use crate::ai::{Brain, Cancel};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Thinker {
        latest: Cancel::default(),
        worker: Worker::new(Brain::default()),
    });
}

#[derive(Resource)]
pub struct Thinker {
    latest: Cancel,
    pub worker: Worker<Brain>,
}

impl Thinker {
    /// Starts a search and cancels the one before, so that the newest question never waits.
    /// The search posts its answers, one or many.
    pub fn ask<A: Send + 'static>(
        &mut self,
        search: impl FnOnce(&mut Brain, &Cancel, &dyn Fn(A)) + Send + 'static,
    ) -> Question<A> {
        std::mem::take(&mut self.latest).cancel();
        let (inbox, post) = Inbox::new();
        let cancel = self.latest.clone();
        self.worker.run(move |brain| {
            if !cancel.is_cancelled() {
                search(brain, &cancel, &post);
            }
        });
        Question {
            inbox,
            cancel: self.latest.clone(),
        }
    }
}

impl Drop for Thinker {
    fn drop(&mut self) {
        self.latest.cancel();
    }
}

/// A search under way. Dropping it stops the search, and no late answer can arrive.
pub struct Question<A> {
    inbox: Inbox<A>,
    cancel: Cancel,
}

impl<A: Send + 'static> Question<A> {
    pub fn answer(&self) -> Option<A> {
        self.inbox.take()
    }
}

impl<A> Drop for Question<A> {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}
