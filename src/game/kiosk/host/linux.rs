//! systemd's watchdog, and the X server.

use std::time::Duration;

use bevy::prelude::*;
use bevy::time::common_conditions::on_real_timer;
use bevy::window::PrimaryWindow;
use sd_notify::NotifyState;
use x11rb::connection::Connection;
use x11rb::errors::ReplyError;
use x11rb::protocol::xproto::{ConnectionExt, ScreenSaver};
use x11rb::rust_connection::RustConnection;

use crate::game::core::settings::Settings;
use crate::game::platform::x11::has_window_manager;

pub(super) fn plugin(app: &mut App) {
    // Under Wayland there may be no X server, and the screen is then the compositor's job.
    if let Ok((connection, screen)) = x11rb::connect(None) {
        let root = connection.setup().roots[screen].root;
        app.insert_resource(Server { connection, root });
    }
    let systems = (
        feed_watchdog,
        keep_screen_on_and_filled.run_if(resource_exists::<Server>),
    );
    app.add_systems(
        Update,
        systems.run_if(on_real_timer(Duration::from_secs(1))),
    );
}

#[derive(Resource)]
struct Server {
    connection: RustConnection,
    root: u32,
}

impl Server {
    /// Restarts the blanking and power-saving timers.
    fn keep_display_on(&self) -> Result<(), ReplyError> {
        self.connection
            .force_screen_saver(ScreenSaver::RESET)?
            .check()
    }

    /// The screen's size, if there is no window manager to fit the window to it.
    fn unmanaged_size(&self) -> Result<Option<UVec2>, ReplyError> {
        let screen = self.connection.get_geometry(self.root)?.reply()?;
        let managed = has_window_manager(&self.connection, self.root)?;
        Ok((!managed).then(|| uvec2(screen.width.into(), screen.height.into())))
    }
}

/// Without systemd this does nothing.
fn feed_watchdog() {
    if let Err(error) = sd_notify::notify(false, &[NotifyState::Ready, NotifyState::Watchdog]) {
        warn_once!("the watchdog cannot be reached: {error}");
    }
}

fn keep_screen_on_and_filled(
    server: Res<Server>,
    settings: Res<Settings>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
) {
    match server
        .keep_display_on()
        .and_then(|()| server.unmanaged_size())
    {
        Ok(Some(size)) if settings.fullscreen && size != window.physical_size() => {
            window.position = WindowPosition::At(IVec2::ZERO);
            window.resolution.set_physical_resolution(size.x, size.y);
        }
        Ok(_) => {}
        Err(error) => warn_once!("the X server does not answer: {error}"),
    }
}
