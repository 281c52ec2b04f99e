//! Other threads tell the game what has happened.

use std::sync::Mutex;

use bevy::prelude::*;

use crate::game::platform::{Awake, wake};

type News = Box<dyn FnOnce(&mut World) + Send>;

static NEWS: Mutex<Vec<News>> = Mutex::new(Vec::new());

pub(super) fn plugin(app: &mut App) {
    app.add_systems(First, hear_news);
}

/// Triggers the event in the next frame.
pub fn tell(event: impl for<'a> Event<Trigger<'a>: Default>) {
    if let Ok(mut queue) = NEWS.lock() {
        queue.push(Box::new(|world| world.trigger(event)));
    }
    wake();
}

fn hear_news(world: &mut World) {
    let queue = NEWS.lock().map(|mut queue| std::mem::take(&mut *queue));
    for news in queue.unwrap_or_default() {
        news(world);
        world.flush();
        world.resource_mut::<Awake>().request_redraw();
    }
}
