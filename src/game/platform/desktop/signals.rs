//! Signals end the game in good order.

use std::sync::atomic::{AtomicBool, Ordering};

use bevy::prelude::*;

use crate::game::platform::wake;

static SIGNALLED: AtomicBool = AtomicBool::new(false);

pub(super) fn plugin(app: &mut App) {
    let handled = ctrlc::set_handler(|| {
        SIGNALLED.store(true, Ordering::Relaxed);
        wake();
    });
    if let Err(error) = handled {
        warn!("signals will end the game abruptly: {error}");
    }
    app.add_systems(First, exit_on_signal);
}

fn exit_on_signal(mut exit: MessageWriter<AppExit>) {
    if SIGNALLED.load(Ordering::Relaxed) {
        exit.write(AppExit::Success);
    }
}
