//! Photographs the game off screen, with the real renderer.

use std::time::Duration;

use bevy::camera::RenderTarget;
use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};

use super::{Robot, devices};

/// Points the camera at a new picture of the window's size.
pub fn aim(robot: &mut Robot) -> Handle<Image> {
    let world = robot.world();
    let window = devices::window(world);
    let size = world
        .get::<Window>(window)
        .map_or(UVec2::ONE, Window::physical_size);
    let target = world.add_asset::<Image>(Image::new_target_texture(
        size.x,
        size.y,
        TextureFormat::Rgba8UnormSrgb,
        None,
    ));
    for camera in world
        .query_filtered::<Entity, With<Camera>>()
        .iter(world)
        .collect::<Vec<_>>()
    {
        world
            .entity_mut(camera)
            .insert((RenderTarget::from(target.clone()), IsDefaultUiCamera));
    }
    set_drawing(robot, false);
    robot.paint();
    target
}

/// Software rendering is slow, so only the frames that are photographed are drawn.
fn set_drawing(robot: &mut Robot, on: bool) {
    let world = robot.world();
    world
        .query::<&mut Camera>()
        .iter_mut(world)
        .for_each(|mut camera| camera.is_active = on);
}

#[derive(Resource)]
struct Photograph(Image);

pub fn photograph(robot: &mut Robot, target: Handle<Image>) -> Image {
    set_drawing(robot, true);
    robot.step(Duration::ZERO);
    let keep = |captured: On<ScreenshotCaptured>, mut commands: Commands| {
        commands.insert_resource(Photograph(captured.image.clone()))
    };
    robot.world().spawn(Screenshot::image(target)).observe(keep);
    robot.step(Duration::ZERO);
    set_drawing(robot, false);
    robot.until(Duration::ZERO, |robot| {
        robot.app.world().contains_resource::<Photograph>()
    });
    let Photograph(image) = robot.world().remove_resource().expect("it was waited for");
    image
}
