//! Lets the game's threads work only between frames, so that a run repeats from its seed.

use std::sync::mpsc::{Sender, channel};
use std::sync::{Arc, Mutex, MutexGuard};

use bevy::ecs::lifecycle::Discard;
use bevy::prelude::*;

use crate::game::board::scenery::Scenery;
use crate::game::core::jobs::JobRunner;
use crate::game::core::saving::Disk;
use crate::game::kiosk::Kiosk;
use crate::game::platform::Worker;

/// Replaces the searches' time limits. No level below 6 searches more than this.
const NODE_CAP: u64 = 30_000;

/// A worker starts no job until this is dropped.
type Gate = Sender<()>;

/// Must be dropped before the app, which waits for its workers.
pub struct Lockstep {
    searches: Arc<Mutex<Option<Gate>>>,
    files: Option<Gate>,
}

impl Lockstep {
    pub fn new(app: &mut App) -> Self {
        let searches = Arc::new(Mutex::new(None));
        // The kiosk replaces the job runner in mid-frame, and waits for the old one's thread.
        let gate = Arc::downgrade(&searches);
        app.add_observer(move |_: On<Discard, JobRunner>| {
            if let Some(gate) = gate.upgrade() {
                *lock(&gate) = None;
            }
        });
        Self {
            searches,
            files: None,
        }
    }

    /// Runs a frame. The searches and the player's file work that it asks for wait for
    /// [`Self::catch_up`].
    pub fn update(&mut self, app: &mut App) {
        let world = app.world();
        lock(&self.searches).get_or_insert_with(|| {
            let worker = &world.resource::<JobRunner>().0.worker;
            worker.run(|brain| brain.node_cap = Some(NODE_CAP));
            hold(worker)
        });
        self.files
            .get_or_insert_with(|| hold(&world.resource::<Disk>().worker));
        let ledger = world
            .get_resource::<Kiosk>()
            .map(|kiosk| hold(&kiosk.worker));
        app.update();
        drop(ledger);
        if let Some(kiosk) = app.world().get_resource::<Kiosk>() {
            kiosk.worker.flush();
        }
        app.world().resource::<Scenery>().flush();
    }

    /// Lets the workers finish their jobs, one worker at a time.
    pub fn catch_up(&mut self, world: &World) {
        self.files = None;
        world.resource::<Disk>().worker.flush();
        *lock(&self.searches) = None;
        world.resource::<JobRunner>().0.worker.flush();
    }
}

fn hold<T: Send + 'static>(worker: &Worker<T>) -> Gate {
    worker.flush();
    let (gate, opening) = channel();
    worker.run(move |_| _ = opening.recv());
    gate
}

fn lock(gate: &Mutex<Option<Gate>>) -> MutexGuard<'_, Option<Gate>> {
    gate.lock().expect("nothing panics while it holds the lock")
}
