//! Reads the saves at launch, and afterwards does all file work off the frame.

use std::sync::Arc;

use bevy::ecs::component::Mutable;
use bevy::prelude::*;

use super::FrameSystems;
use super::inbox::Inbox;
use super::localization::Phrase;
use super::progress::Progress;
use super::requests::Toast;
use super::settings::Settings;
use crate::game::platform::Worker;
use crate::record::{Record, Series};
use crate::storage::{Document, Notice, Saves, Store};

pub fn open(app: &mut App, store: Box<dyn Store>) {
    let mut saves = Saves::new(store);
    app.insert_resource(saves.load::<Settings>())
        .insert_resource(saves.load::<Progress>())
        .insert_resource(SavedGame(saves.load_current()))
        .add_observer(apply::<Settings>)
        .add_observer(apply::<Progress>)
        .add_systems(Update, deliver.in_set(FrameSystems::Motion));
    let (replies, post) = Inbox::new();
    let disk = Disk {
        worker: Worker::new(saves),
        replies,
        post: Arc::new(post),
    };
    // An empty job passes on the notices from loading.
    disk.write(|_| {});
    app.insert_resource(disk);
}

/// The game in play as last saved. It outlasts whatever else is put on the board.
#[derive(Resource)]
pub struct SavedGame(pub Option<Record>);

impl SavedGame {
    /// There is a move, or a match's second game, still to play.
    pub fn is_unfinished(&self) -> bool {
        self.0
            .as_ref()
            .is_some_and(|record| !record.game.is_over() || record.series == Some(Series::First))
    }
}

type Reply = Box<dyn FnOnce(&mut World) + Send>;

#[derive(Resource)]
pub struct Disk {
    pub worker: Worker<Saves>,
    replies: Inbox<Reply>,
    post: Arc<dyn Fn(Reply) + Send + Sync>,
}

impl Disk {
    pub fn write(&self, job: impl FnOnce(&mut Saves) + Send + 'static) {
        let post = self.post.clone();
        self.worker.run(move |saves| {
            job(saves);
            for notice in saves.take_notices() {
                post(Box::new(|world| world.trigger(Toast(describe(notice)))));
            }
        });
    }

    /// Runs `job`, and in a later frame triggers the event that it returns.
    pub fn fetch<E: for<'a> Event<Trigger<'a>: Default>>(
        &self,
        job: impl FnOnce(&mut Saves) -> E + Send + 'static,
    ) {
        let post = self.post.clone();
        self.write(move |saves| {
            let event = job(saves);
            post(Box::new(|world| world.trigger(event)));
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
    disk.write(move |saves| saves.update(|stored| edit(stored)));
}

fn deliver(world: &mut World) {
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
