//! The exhibit's dealings with the machine: the watchdog, the screen and the cursor.

use std::time::Duration;

use bevy::ecs::system::NonSendMarker;
use bevy::picking::pointer::PointerInput;
use bevy::prelude::*;
use bevy::time::common_conditions::on_real_timer;
use bevy::window::{CursorOptions, PrimaryWindow};
use bevy::winit::WINIT_WINDOWS;

use super::{Kiosk, config};
use crate::game::settings::Settings;

/// A touch also moves the mouse cursor on some systems, so the cursor stays hidden this long after.
const AFTER_TOUCH: Duration = Duration::from_secs(2);

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, offer_template).add_systems(
        Update,
        (
            show_cursor_for_mice,
            fill_screen.run_if(on_real_timer(Duration::from_secs(1))),
        ),
    );
    #[cfg(target_os = "linux")]
    app.add_systems(
        Last,
        (
            linux::feed_watchdog.run_if(on_real_timer(Duration::from_secs(1))),
            linux::keep_display_on.run_if(on_real_timer(Duration::from_secs(20))),
        ),
    );
}

fn offer_template(kiosk: Res<Kiosk>) {
    if let Err(error) = config::offer_template(&kiosk.folder) {
        warn!("kiosk.toml cannot be written: {error}");
    }
}

fn show_cursor_for_mice(
    time: Res<Time<Real>>,
    mut inputs: MessageReader<PointerInput>,
    mut cursor: Single<&mut CursorOptions, With<PrimaryWindow>>,
    mut mouse_in_use: Local<bool>,
    mut hidden_until: Local<Duration>,
) {
    for input in inputs.read() {
        if input.pointer_id.is_touch() {
            *hidden_until = time.elapsed() + AFTER_TOUCH;
        }
        *mouse_in_use = time.elapsed() > (*hidden_until).max(AFTER_TOUCH);
    }
    cursor
        .reborrow()
        .map_unchanged(|cursor| &mut cursor.visible)
        .set_if_neq(*mouse_in_use);
}

/// With no window manager, nothing else fits the window to the screen or follows a new resolution.
fn fill_screen(
    settings: Res<Settings>,
    window: Single<Entity, With<PrimaryWindow>>,
    _main_thread: NonSendMarker,
) {
    WINIT_WINDOWS.with_borrow(|windows| {
        if let Some(window) = windows.get_window(*window).filter(|_| settings.fullscreen)
            && let Some(monitor) = window.available_monitors().find(|monitor| {
                window
                    .current_monitor()
                    .is_none_or(|current| current == *monitor)
            })
            && monitor.size() != window.inner_size()
        {
            window.set_outer_position(monitor.position());
            _ = window.request_inner_size(monitor.size());
        }
    });
}

#[cfg(target_os = "linux")]
mod linux {
    use bevy::prelude::*;
    use sd_notify::NotifyState;
    use x11rb::connection::Connection;
    use x11rb::protocol::xproto::{ConnectionExt, ScreenSaver};
    use x11rb::rust_connection::RustConnection;

    /// Without systemd this does nothing.
    pub fn feed_watchdog() {
        if let Err(error) = sd_notify::notify(false, &[NotifyState::Ready, NotifyState::Watchdog]) {
            warn_once!("the watchdog cannot be reached: {error}");
        }
    }

    /// Restarts X's blanking and power-saving timers. Under Wayland that is the compositor's job.
    pub fn keep_display_on(mut server: Local<Option<Option<RustConnection>>>) {
        let server =
            server.get_or_insert_with(|| x11rb::connect(None).ok().map(|(server, _)| server));
        if let Some(server) = server
            && (server.force_screen_saver(ScreenSaver::RESET).is_err() || server.flush().is_err())
        {
            warn_once!("the display cannot be kept awake");
        }
    }
}
