//! The window's size, icon and fullscreen mode.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowCreated, WindowMode};
use bevy::winit::WINIT_WINDOWS;

use crate::art;
use crate::game::platform::Presentation;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        (
            set_icon,
            follow_fullscreen.run_if(resource_changed::<Presentation>),
        ),
    );
}

pub fn describe(size: UVec2) -> Window {
    Window {
        name: Some("mancala".into()),
        resolution: size.into(),
        resize_constraints: WindowResizeConstraints {
            min_width: 240.0,
            min_height: 240.0,
            ..default()
        },
        ..default()
    }
}

fn set_icon(mut created: MessageReader<WindowCreated>, _main_thread: NonSendMarker) {
    for event in created.read() {
        let picture = art::app_icon(128);
        let icon = winit::window::Icon::from_rgba(picture.rgba, picture.width, picture.height);
        WINIT_WINDOWS.with_borrow(|windows| {
            if let Some(window) = windows.get_window(event.window) {
                window.set_window_icon(icon.ok());
            }
        });
    }
}

fn follow_fullscreen(
    presentation: Res<Presentation>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
) {
    window.mode = if presentation.fullscreen {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    };
}
