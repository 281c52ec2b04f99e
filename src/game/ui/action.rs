//! What a control does when it is used: it triggers an event, which its owner observes.

use std::sync::Arc;

use bevy::prelude::*;

/// An event that a control can trigger again and again.
pub trait UiEvent: for<'a> Event<Trigger<'a>: Default> + Clone {}

impl<E: for<'a> Event<Trigger<'a>: Default> + Clone> UiEvent for E {}

/// Some [`UiEvent`], whatever its type.
#[derive(Clone)]
pub struct Action(Arc<dyn Fn(&mut World) + Send + Sync>);

impl Action {
    pub fn new(event: impl UiEvent) -> Self {
        Self(Arc::new(move |world| world.trigger(event.clone())))
    }

    /// Returns once the observers, and all that they set off, have run.
    pub fn trigger(&self, world: &mut World) {
        (self.0)(world);
        world.flush();
    }
}
