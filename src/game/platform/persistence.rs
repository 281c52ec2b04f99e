//! Whether a browser will keep the saves. A desktop always does, so it leaves both resources false.

use bevy::prelude::*;

/// True while the browser may still clear the saves by itself.
#[derive(Resource, Default)]
pub struct StorageAtRisk(pub bool);

/// True while the browser offers to install the game, which [`Install`] accepts.
#[derive(Resource, Default)]
pub struct CanInstall(pub bool);

/// Opens the browser's own question about installing. Trigger it in answer to a press.
#[derive(Event, Clone)]
pub struct Install;
