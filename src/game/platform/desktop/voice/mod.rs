//! Speaks on a thread of its own, since a speech service can take seconds to start.

#[cfg_attr(target_os = "linux", path = "speech_dispatcher.rs")]
#[cfg_attr(not(target_os = "linux"), path = "native.rs")]
mod service;

use bevy::prelude::*;
use crossbeam_channel::unbounded;

use crate::game::platform::MAIN_THREAD;
use crate::game::platform::{Speak, Voices};

#[derive(Event)]
struct VoicesFound(Vec<String>);

pub(super) fn plugin(app: &mut App) {
    let (requests, queue) = unbounded::<Speak>();
    // Not a `Worker`: the program must not wait for a service that hangs before it can end.
    std::thread::spawn(move || {
        let mut service = service::Service::default();
        MAIN_THREAD.trigger(VoicesFound(service.languages().unwrap_or_default()));
        for request in queue {
            if let Err(error) = service.speak(&request) {
                warn!("the system's voice has failed: {error}");
            }
        }
    });
    app.add_observer(move |speak: On<Speak>| _ = requests.send(speak.clone()))
        .add_observer(|found: On<VoicesFound>, mut voices: ResMut<Voices>| {
            voices.0.clone_from(&found.0)
        });
}
