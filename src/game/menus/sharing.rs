//! The buttons that take a game away or bring one, and what comes of them.

use bevy::prelude::*;

use crate::art::Icon;
use crate::game::core::localization::Phrase;
use crate::game::core::requests::Toast;
use crate::game::core::saving::Disk;
use crate::game::platform::{
    ChooseFile, ClipboardResult, CopyGame, ExportFile, Exported, IS_WEB, Paste,
};
use crate::game::ui::{Button, Element, Ui};
use crate::record::Record;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<CopiedPosition>()
        .add_observer(note_copy)
        .add_observer(export_game)
        .add_observer(finish_export)
        .add_observer(report_clipboard);
}

#[derive(Event, Clone)]
struct ExportGame(Record);

fn export_game(export: On<ExportGame>, mut commands: Commands) {
    commands.trigger(ExportFile {
        stem: export.0.file_stem(),
        extension: "ogn",
        text: export.0.to_string(),
    });
}

pub fn export_button<'a>(ui: &'a Ui, record: &Record) -> Button<'a> {
    ui.button("export", ExportGame(record.clone().shared()))
        .icon(Icon::Export)
}

/// A header button that copies the game, or in a page a link to it.
pub fn link_tools(ui: &Ui, record: &Record) -> Vec<Element> {
    let (label, icon) = match IS_WEB {
        true => ("copy-link", Icon::Link),
        false => ("copy-game", Icon::Copy),
    };
    let copy = ui.button(label, CopyGame(record.clone().shared()));
    vec![copy.icon(icon).round()]
}

/// The header buttons that bring a game from elsewhere.
pub fn open_tools(ui: &Ui) -> Vec<Element> {
    let paste = ui.button("paste-game", Paste).icon(Icon::Paste);
    let open = ui.button("open-file", ChooseFile).icon(Icon::Folder);
    vec![paste.round(), open.round()]
}

fn finish_export(exported: On<Exported>, disk: Res<Disk>, mut commands: Commands) {
    let phrase = match &*exported {
        Exported::As(file) => Phrase::new("exported").with("file", file.clone()),
        Exported::Failed(reason) => Phrase::new("export-failed").with("reason", reason.clone()),
        Exported::Nowhere(file) => {
            let file = file.clone();
            return disk.fetch(move |saves| {
                let extension = format!(".{}", file.extension);
                Some(
                    match saves.export_text(&file.stem, &extension, &file.text) {
                        Ok(place) => Exported::As(place),
                        Err(error) => Exported::Failed(error.to_string()),
                    },
                )
            });
        }
    };
    commands.trigger(Toast(phrase));
}

/// The game that was last copied has no moves.
#[derive(Resource, Default)]
struct CopiedPosition(bool);

fn note_copy(copy: On<CopyGame>, mut copied: ResMut<CopiedPosition>) {
    copied.0 = copy.0.game.line().is_empty();
}

fn report_clipboard(
    news: On<ClipboardResult>,
    copied: Res<CopiedPosition>,
    mut commands: Commands,
) {
    commands.trigger(Toast(Phrase::new(match *news {
        ClipboardResult::LinkCopied => "link-copied",
        ClipboardResult::GameCopied if copied.0 => "position-copied",
        ClipboardResult::GameCopied => "game-copied",
        ClipboardResult::TextCopied => "text-copied",
        ClipboardResult::NoText => "clipboard-no-text",
        ClipboardResult::Unreachable => "clipboard-unreachable",
    })));
}
