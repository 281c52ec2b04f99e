//! The buttons that take a game away.

use bevy::prelude::*;

use crate::art::Icon;
use crate::game::core::localization::Phrase;
use crate::game::core::requests::Toast;
use crate::game::core::saving::Disk;
use crate::game::platform::{LinkCopied, SHARING};
use crate::game::ui::{Button, Element, Ui};
use crate::record::Record;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(export)
        .add_observer(copy_link)
        .add_observer(|_: On<LinkCopied>, mut commands: Commands| {
            commands.trigger(Toast("link-copied".into()));
        });
}

#[derive(Event, Clone)]
struct Export(Record);

#[derive(Event, Clone)]
struct CopyLink(Record);

pub fn export_button<'a>(ui: &'a Ui, record: &Record) -> Button<'a> {
    ui.button("export", Export(record.clone()))
        .icon(Icon::Export)
}

/// For a card's header: a button that copies a link to the game, where there are links.
pub fn link_tools(ui: &Ui, record: &Record) -> Vec<Element> {
    Vec::from_iter(SHARING.map(|_| {
        let copy = ui.button("copy-link", CopyLink(record.clone()));
        copy.icon(Icon::Link).round()
    }))
}

fn export(export: On<Export>, disk: Res<Disk>, mut commands: Commands) {
    let record = export.0.clone().shared();
    let done = |file: String| Toast(Phrase::new("exported").with("file", file));
    if let Some(sharing) = SHARING {
        let name = format!("{}.ogn", record.file_stem());
        (sharing.download)(&name, &record.to_string());
        commands.trigger(done(name));
    } else {
        disk.fetch(move |saves| {
            Some(match saves.export(&record) {
                Ok(place) => done(place),
                Err(error) => Toast(Phrase::new("export-failed").with("reason", error.to_string())),
            })
        });
    }
}

fn copy_link(copy: On<CopyLink>) {
    if let Some(sharing) = SHARING {
        (sharing.copy_link)(&copy.0.clone().shared().to_string());
    }
}
