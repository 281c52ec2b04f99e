//! A tablet has no folder to copy an exhibit into, so its page imports one. A desktop ignores all this.

use bevy::prelude::*;

/// Asks for a dialog that chooses an exhibit's files. The page answers by starting again with them,
/// or with [`ImportFailed`].
#[derive(Event, Clone)]
pub struct ImportExhibit;

/// Starts the page again with the exhibit that was shown before the last import.
#[derive(Event, Clone)]
pub struct UndoImport;

/// True while the exhibit on show is an imported one.
#[derive(Resource, Default)]
pub struct ShowsImport(pub bool);

#[derive(Event)]
pub enum ImportFailed {
    NoExhibit,
    NotKept,
}
