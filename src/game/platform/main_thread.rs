//! The queue by which threads and the page hand work to the next frame.

use std::sync::LazyLock;

use bevy::prelude::*;
use bevy::time::TimeSystems;
use crossbeam_channel::{Receiver, Sender, unbounded};

use super::{Awake, wake};

type MainThreadTask = Box<dyn FnOnce(&mut World) + Send>;

/// The queue of the app that has the real window. Callbacks from the system have no other way to it.
pub static MAIN_THREAD: LazyLock<MainThread> = LazyLock::new(MainThread::default);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<MainThread>()
        .add_systems(First, run_tasks.after(TimeSystems));
}

/// Clones share one queue. Each headless app has its own.
#[derive(Resource, Clone)]
pub struct MainThread(Sender<MainThreadTask>, Receiver<MainThreadTask>);

impl Default for MainThread {
    fn default() -> Self {
        let (sender, receiver) = unbounded();
        Self(sender, receiver)
    }
}

impl MainThread {
    /// Wakes the game, and runs `task` at the start of its next frame.
    pub fn run(&self, task: impl FnOnce(&mut World) + Send + 'static) {
        self.0
            .send(Box::new(task))
            .expect("the queue holds its own receiver");
        wake();
    }

    pub fn trigger(&self, event: impl for<'a> Event<Trigger<'a>: Default>) {
        self.run(|world| world.trigger(event));
    }
}

fn run_tasks(world: &mut World) {
    while let Ok(task) = world.resource::<MainThread>().1.try_recv() {
        task(world);
        world.flush();
        world.resource_mut::<Awake>().request_redraw();
    }
}
