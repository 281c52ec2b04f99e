//! Reads the saves at launch, and afterwards does all file work off the frame.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use bevy::ecs::component::Mutable;
use bevy::prelude::*;

use super::FrameSystems;
use super::head_to_head::HeadToHead;
use super::inbox::Inbox;
use super::localization::Phrase;
use super::people::People;
use super::progress::Progress;
use super::requests::Toast;
use super::settings::Settings;
use crate::game::platform::{Awake, Worker};
use crate::record::{GameId, Record};
use crate::storage::{Document, Notice, Saves, Store};

pub fn open(app: &mut App, store: Box<dyn Store>) {
    let mut saves = counting_saves(store);
    let people = saves.load::<People>();
    let PlayerLoaded { progress, current } = load_player(&mut saves, &people.current().id);
    app.insert_resource(saves.load::<Settings>())
        .insert_resource(people)
        .insert_resource(progress)
        .insert_resource(SavedGame(current))
        .add_observer(apply::<People>)
        .add_observer(apply::<Settings>)
        .add_observer(apply::<Progress>)
        .add_systems(Update, deliver.in_set(FrameSystems::Motion));
    let (replies, post) = Inbox::new();
    let disk = Disk {
        worker: Worker::new(saves),
        replies,
        post: Arc::new(post),
        writes: AtomicU64::new(0),
        is_behind: default(),
    };
    // An empty job passes on the notices from loading.
    disk.write(|_| {});
    app.insert_resource(disk);
    register_document::<HeadToHead>(app);
}

/// Reads a document that all players share, and lets [`Edit`]s change it.
pub fn register_document<D: Document + Resource<Mutability = Mutable>>(app: &mut App) {
    let (post, inbox) = std::sync::mpsc::channel();
    let disk = app.world().resource::<Disk>();
    disk.run(move |saves| _ = post.send(saves.load::<D>()));
    app.insert_resource(inbox.recv().unwrap_or_default())
        .add_observer(apply::<D>);
}

/// What one player has saved.
#[derive(Event)]
pub struct PlayerLoaded {
    pub progress: Progress,
    pub current: Option<Record>,
}

/// Goes on with this player's files.
pub fn load_player(saves: &mut Saves, player: &str) -> PlayerLoaded {
    saves.switch_to(player);
    let current = saves.load_current();
    if let Some(current) = &current {
        saves.adopt(current);
        // The program may have been killed between storing the game and its result.
        count(saves, current);
    }
    let progress = saves.load();
    PlayerLoaded { progress, current }
}

/// A result counts when its game is stored, so the two cannot disagree.
fn counting_saves(store: Box<dyn Store>) -> Saves {
    let mut saves = Saves::new(store);
    saves.on_filed = count;
    saves
}

fn count(saves: &mut Saves, record: &Record) {
    if record.is_for_progress() {
        let record = record.clone();
        saves.update(move |progress: &mut Progress| progress.count(&record));
    }
}

/// The game in play as last saved. It outlasts whatever else is put on the board.
#[derive(Resource)]
pub struct SavedGame(pub Option<Record>);

impl SavedGame {
    pub fn save(&mut self, record: Record, disk: &Disk) {
        self.0 = Some(record.clone());
        disk.write(move |saves| saves.save_current(&record));
    }

    pub fn is_unfinished(&self) -> bool {
        self.0.as_ref().is_some_and(Record::is_unfinished)
    }

    pub fn id(&self) -> Option<GameId> {
        self.0.as_ref()?.id
    }
}

type Reply = Box<dyn FnOnce(&mut World) + Send>;

#[derive(Resource)]
pub struct Disk {
    pub worker: Worker<Saves>,
    replies: Inbox<Reply>,
    post: Arc<dyn Fn(Reply) + Send + Sync>,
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
        let (post, writes) = (self.post.clone(), self.writes());
        self.run(move |saves| {
            let stored = saves.stored::<D>().filter(|_| saves.is_all_saved());
            post(Box::new(move |world| {
                if let Some(stored) = stored.filter(|_| world.resource::<Self>().writes() == writes)
                {
                    world.insert_resource(stored);
                }
            }));
        });
    }

    /// Leaves the files, and goes on with others.
    pub fn replace(&self, store: Box<dyn Store>) {
        self.write(|saves| *saves = counting_saves(store));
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

    /// What shows a notice, from any thread.
    pub fn toaster(&self) -> impl Fn(Phrase) + Send + use<> {
        let post = self.post.clone();
        move |notice| post(Box::new(|world| world.trigger(Toast(notice))))
    }

    /// Runs `job`, and in a later frame triggers the event that it returns, if any.
    pub fn fetch<E: for<'a> Event<Trigger<'a>: Default>>(
        &self,
        job: impl FnOnce(&mut Saves) -> Option<E> + Send + 'static,
    ) {
        let post = self.post.clone();
        self.run(move |saves| {
            if let Some(event) = job(saves) {
                post(Box::new(|world| world.trigger(event)));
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

fn deliver(world: &mut World) {
    if world.resource::<Disk>().is_behind.load(Ordering::Relaxed) {
        world.resource_mut::<Awake>().doze();
    }
    while let Some(reply) = world.resource::<Disk>().replies.take() {
        reply(world);
        world.flush();
    }
}

fn describe(notice: Notice) -> Phrase {
    match notice {
        Notice::Damaged { name, kept_as } => Phrase::new("notice-damaged")
            .with("file", name)
            .with("kept", kept_as),
        Notice::Newer { name } => Phrase::new("notice-newer").with("file", name),
        Notice::CannotSave => Phrase::new("notice-cannot-save"),
    }
}
