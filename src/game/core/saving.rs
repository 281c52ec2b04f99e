//! Reads the saves at launch, and afterwards does all file work off the frame.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use bevy::ecs::component::Mutable;
use bevy::prelude::*;

use super::FrameSystems;
use super::localization::Phrase;
use super::requests::Toast;
use super::settings::Settings;
use crate::game::platform::{Awake, MainThread, Worker};
use crate::storage::{Document, Notice, Saves, Store};

/// A notice has room for this many keys.
const MOST_KEYS_NAMED: usize = 3;

pub fn open(app: &mut App, store: Box<dyn Store>) {
    let disk = Disk {
        worker: Worker::new(Saves::new(store)),
        main_thread: app.world().resource::<MainThread>().clone(),
        writes: AtomicU64::new(0),
        is_behind: default(),
    };
    app.insert_resource(disk)
        .add_systems(Update, stay_awake_to_retry.in_set(FrameSystems::Motion));
    register_document::<Settings>(app);
}

/// Loads a document as a resource, and lets [`Edit`]s change it.
pub fn register_document<D: Document + Resource<Mutability = Mutable>>(app: &mut App) {
    let document = app.world().resource::<Disk>().wait_for(Saves::load::<D>);
    app.insert_resource(document).add_observer(apply::<D>);
}

/// As [`register_document`], for a document that follows its file on [`RefreshDocuments`].
pub fn register_shared_document<D: Document + Resource<Mutability = Mutable>>(app: &mut App) {
    register_document::<D>(app);
    app.add_observer(|_: On<RefreshDocuments>, disk: Res<Disk>| disk.refresh::<D>());
}

/// The shared documents may no longer match their files.
#[derive(Event)]
pub struct RefreshDocuments;

#[derive(Resource)]
pub struct Disk {
    pub worker: Worker<Saves>,
    main_thread: MainThread,
    writes: AtomicU64,
    /// Some change has yet to be written, and is tried again in a later frame.
    is_behind: Arc<AtomicBool>,
}

impl Disk {
    pub fn write(&self, job: impl FnOnce(&mut Saves) + Send + 'static) {
        self.writes.fetch_add(1, Ordering::Relaxed);
        self.run(job);
    }

    /// How many writes have been asked for. Whatever was read before the last may be out of date.
    pub fn writes(&self) -> u64 {
        self.writes.load(Ordering::Relaxed)
    }

    /// Takes in what another copy of the program has made of a document.
    pub fn refresh<D: Document + Resource>(&self) {
        let (main_thread, writes) = (self.main_thread.clone(), self.writes());
        self.run(move |saves| {
            let Some(stored) = saves.up_to_date::<D>() else {
                return;
            };
            main_thread.run(move |world| {
                let disk = world.resource::<Self>();
                if disk.writes() == writes {
                    world.insert_resource(stored);
                } else {
                    disk.refresh::<D>();
                }
            });
        });
    }

    /// Leaves the files, and goes on with others.
    pub fn replace(&self, store: Box<dyn Store>) {
        self.write(|saves| *saves = Saves::new(store));
    }

    /// Blocks until `job` is done, which is only acceptable before the first frame.
    pub fn wait_for<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut Saves) -> T + Send + 'static,
    ) -> T {
        let (sender, receiver) = std::sync::mpsc::channel();
        self.run(move |saves| _ = sender.send(job(saves)));
        receiver.recv().expect("the job does not panic")
    }

    fn run(&self, job: impl FnOnce(&mut Saves) + Send + 'static) {
        let (toast, is_behind) = (self.toaster(), self.is_behind.clone());
        self.worker.run(move |saves| {
            job(saves);
            is_behind.store(!saves.is_all_saved(), Ordering::Relaxed);
            saves
                .take_notices()
                .into_iter()
                .map(describe)
                .for_each(toast);
        });
    }

    /// Returns a function that shows a notice from any thread.
    pub fn toaster(&self) -> impl Fn(Phrase) + Send + Sync + use<> {
        let main_thread = self.main_thread.clone();
        move |notice| main_thread.trigger(Toast(notice))
    }

    /// Runs `job`, and in a later frame triggers the event that it returns, if any.
    pub fn fetch<E: for<'a> Event<Trigger<'a>: Default>>(
        &self,
        job: impl FnOnce(&mut Saves) -> Option<E> + Send + 'static,
    ) {
        let main_thread = self.main_thread.clone();
        self.run(move |saves| {
            if let Some(event) = job(saves) {
                main_thread.trigger(event);
            }
        });
    }
}

/// Makes the same change to a document in use and to its file. Only that change is stored: neither
/// a flag given for this run nor another copy's changes are written over.
#[derive(Event, Clone)]
pub struct Edit<D: 'static>(Arc<dyn Fn(&mut D) + Send + Sync>);

impl<D> Edit<D> {
    pub fn new(edit: impl Fn(&mut D) + Send + Sync + 'static) -> Self {
        Self(Arc::new(edit))
    }
}

fn apply<D>(edit: On<Edit<D>>, mut document: ResMut<D>, disk: Res<Disk>)
where
    D: Document + Resource<Mutability = Mutable>,
{
    let edit = edit.0.clone();
    edit(&mut document);
    disk.write(move |saves| saves.update(move |stored| edit(stored)));
}

fn stay_awake_to_retry(disk: Res<Disk>, mut awake: ResMut<Awake>) {
    if disk.is_behind.load(Ordering::Relaxed) {
        awake.doze();
    }
}

fn describe(notice: Notice) -> Phrase {
    match notice {
        Notice::Damaged { name, kept_as } => Phrase::new("notice-damaged")
            .with("file", name)
            .with("kept", kept_as),
        Notice::Restored { name, kept_as } => Phrase::new("notice-restored")
            .with("file", name)
            .with("kept", kept_as),
        Notice::Skipped { name, keys } => {
            let mut named = keys[..keys.len().min(MOST_KEYS_NAMED)].join(", ");
            if keys.len() > MOST_KEYS_NAMED {
                named.push_str(", …");
            }
            Phrase::new("notice-skipped")
                .with("file", name)
                .with("keys", named)
        }
        Notice::Newer { name } => Phrase::new("notice-newer").with("file", name),
        Notice::CannotSave => Phrase::new("two-sentences")
            .with("first", Phrase::new("notice-cannot-save"))
            .with("second", Phrase::new("notice-full")),
    }
}
