//! An X server with no window manager, where nobody else gives the window the keyboard.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowOccluded};
use bevy::winit::WINIT_WINDOWS;
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use x11rb::errors::ReplyError;
use x11rb::protocol::xproto::{ConnectionExt, EventMask, InputFocus};
use x11rb::rust_connection::RustConnection;

use crate::game::platform::Failure;

pub(super) fn plugin(app: &mut App) {
    // X refuses the keyboard to a window that is not yet shown. Later, a dialog may have taken it.
    let first_shown = on_message::<WindowOccluded>.and_then(run_once);
    let wanted = first_shown.or_eager(on_message::<CursorEntered>);
    app.add_systems(First, take_keyboard.run_if(wanted));
}

pub fn has_window_manager(server: &RustConnection, root: u32) -> Result<bool, ReplyError> {
    let listeners = server.get_window_attributes(root)?.reply()?.all_event_masks;
    Ok(listeners.contains(EventMask::SUBSTRUCTURE_REDIRECT))
}

fn take_keyboard(window: Single<Entity, With<PrimaryWindow>>, _main_thread: NonSendMarker) {
    let handle = WINIT_WINDOWS
        .with_borrow(|windows| Some(windows.get_window(*window)?.window_handle().ok()?.as_raw()));
    if let Some(RawWindowHandle::Xlib(handle)) = handle
        && let Err(error) = focus_if_unmanaged(handle.window as u32)
    {
        warn!("the window cannot take the keyboard: {error}");
    }
}

fn focus_if_unmanaged(window: u32) -> Result<(), Failure> {
    let (server, _) = x11rb::connect(None)?;
    let root = server.get_geometry(window)?.reply()?.root;
    if !has_window_manager(&server, root)? {
        server
            .set_input_focus(InputFocus::POINTER_ROOT, window, x11rb::CURRENT_TIME)?
            .check()?;
    }
    Ok(())
}
