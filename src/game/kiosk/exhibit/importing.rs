//! A tablet has no folder to copy an exhibit into, so its panel imports one.

use bevy::prelude::*;

use crate::art::Icon;
use crate::game::core::requests::Toast;
use crate::game::platform::{IS_WEB, ImportExhibit, ImportFailed, ShowsImport, UndoImport};
use crate::game::ui::{BODY, Button, Element, Menu, OpenMenu, Ui};

/// Says what an import will do, and offers the way back from the last one.
pub const IMPORT: Menu = Menu::dialog("import-exhibit", view);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(explain_failure);
}

pub fn import_button<'a>(ui: &'a Ui) -> Option<Button<'a>> {
    IS_WEB.then(|| ui.button(IMPORT.id, OpenMenu(IMPORT)).icon(Icon::Folder))
}

fn view(ui: &Ui, _: usize) -> Element {
    let buttons = [
        ui.button("import-undo", UndoImport)
            .icon(Icon::Undo)
            .enabled(ui.get::<ShowsImport>().0),
        ui.button("import-choose", ImportExhibit)
            .icon(Icon::Folder)
            .main(true),
    ];
    ui.titled_dialog(IMPORT.id, Vec::new())
        .children([ui.text("import-question", BODY), ui.choices(buttons)])
}

fn explain_failure(failure: On<ImportFailed>, mut commands: Commands) {
    commands.trigger(Toast(match *failure {
        ImportFailed::NoExhibit => "import-no-exhibit".into(),
        ImportFailed::NotKept => "import-not-kept".into(),
    }));
}
