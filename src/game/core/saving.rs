//! Reads the saves at launch, and afterwards does all file work off the frame.

use std::sync::Arc;

use bevy::prelude::*;

use super::FrameSystems;
use super::hud::Toasts;
use super::inbox::Inbox;
use super::platform::Worker;
use super::play::SavedGame;
use super::progress::Progress;
use super::settings::Settings;
use super::words::Phrase;
use crate::storage::{Document, Notice, Saves, Store};

pub(super) fn open(app: &mut App, store: Box<dyn Store>) {
    let mut saves = Saves::new(store);
    app.insert_resource(saves.load::<Settings>())
        .insert_resource(saves.load::<Progress>())
        .insert_resource(SavedGame(saves.load_current()))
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
                post(Box::new(|world| {
                    world.resource_mut::<Toasts>().show(describe(notice))
                }));
            }
        });
    }

    /// Runs `job`, and in a later frame hands its result to `then`.
    pub fn fetch<R: Send + 'static>(
        &self,
        job: impl FnOnce(&mut Saves) -> R + Send + 'static,
        then: impl FnOnce(&mut World, R) + Send + 'static,
    ) {
        let post = self.post.clone();
        self.write(move |saves| {
            let result = job(saves);
            post(Box::new(|world| then(world, result)));
        });
    }
}

/// Makes the same change to a document in use and to its file. Only that change is stored: neither
/// a flag given for this run nor another copy's changes are written over.
pub fn change<D>(world: &mut World, edit: impl Fn(&mut D) + Send + 'static)
where
    D: Document + Resource<Mutability = bevy::ecs::component::Mutable>,
{
    edit(&mut world.resource_mut());
    world.resource::<Disk>().write(|saves| saves.update(edit));
}

fn deliver(world: &mut World) {
    while let Some(reply) = world.resource::<Disk>().replies.take() {
        reply(world);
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
