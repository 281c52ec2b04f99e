//! Where the answers to work done off the frame arrive.

use crossbeam_channel::{Receiver, unbounded};

use crate::game::platform::wake;

pub struct Inbox<A>(Receiver<A>);

impl<A: Send + 'static> Inbox<A> {
    /// The inbox, and the function that posts to it and wakes the game.
    pub fn new() -> (Self, impl Fn(A) + Clone + Send + Sync + 'static) {
        let (sender, receiver) = unbounded();
        let post = move |answer| {
            if sender.send(answer).is_ok() {
                wake();
            }
        };
        (Self(receiver), post)
    }

    pub fn take(&self) -> Option<A> {
        self.0.try_recv().ok()
    }
}
