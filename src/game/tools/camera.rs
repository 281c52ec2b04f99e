//! Photographs the game off screen, with the real renderer and a clock of its own.

use std::path::Path;
use std::time::Duration;

use bevy::camera::RenderTarget;
use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};
use tempfile::TempDir;

use crate::game::Failure;
use crate::game::board::Stage;
use crate::game::rig::screens::SCREENS;
use crate::game::rig::{Robot, devices};
use crate::game::settings::Settings;
use crate::game::table::Table;
use crate::game::words::Language;

/// Theme, size, language, and whether the text is large.
const LOOKS: [(&str, Vec2, Language, bool); 5] = [
    ("wood", vec2(1280.0, 720.0), Language::En, false),
    ("carton", vec2(360.0, 640.0), Language::De, true),
    ("sand", vec2(640.0, 360.0), Language::Fr, true),
    ("contrast", vec2(2560.0, 1080.0), Language::Es, false),
    ("wood", vec2(3840.0, 2160.0), Language::De, false),
];

pub fn shoot_screens(folder: &Path, only: &[String], looks: &[usize]) -> Result<(), Failure> {
    std::fs::create_dir_all(folder)?;
    for screen in SCREENS
        .iter()
        .filter(|screen| only.is_empty() || only.iter().any(|part| screen.name.contains(part)))
    {
        let mut robot = Robot::start(screen.flags, TempDir::new()?, true);
        screen.show(&mut robot);
        for (index, &(theme, size, language, large_text)) in LOOKS.iter().enumerate() {
            if looks.is_empty() || looks.contains(&index) {
                let mut settings = robot.world().resource_mut::<Settings>();
                (settings.theme, settings.language, settings.large_text) =
                    (theme.parse()?, Some(language), large_text);
                devices::resize(robot.world(), size);
                let target = aim(&mut robot);
                robot.wait(0.5);
                shoot(
                    &mut robot,
                    target,
                    &folder.join(format!("{index}-{}.ppm", screen.name)),
                )?;
            }
        }
    }
    Ok(())
}

pub fn film(folder: &Path, flags: &str, bowls: &[u8], fps: u32) -> Result<(), Failure> {
    std::fs::create_dir_all(folder)?;
    let mut robot = Robot::start(flags, TempDir::new()?, true);
    robot.settle();
    let target = aim(&mut robot);
    let mut frames = 0..;
    let mut shoot_frame = |robot: &mut Robot| {
        robot.step(Duration::from_secs(1) / fps.max(1));
        shoot(
            robot,
            target.clone(),
            &folder.join(format!("{:04}.ppm", frames.next().unwrap_or(0))),
        )
    };
    for bowl in bowls {
        let at = robot.place_of(&format!("bowl-{bowl}"));
        robot.hover(&format!("bowl-{bowl}"));
        (0..fps * 4 / 5).try_for_each(|_| shoot_frame(&mut robot))?;
        for phase in [
            bevy::input::touch::TouchPhase::Started,
            bevy::input::touch::TouchPhase::Ended,
        ] {
            devices::finger(robot.world(), 0, phase, at);
        }
        shoot_frame(&mut robot)?;
        while !robot.get::<Stage>().is_still()
            || robot
                .get::<Table>()
                .mover()
                .is_some_and(|mover| !mover.is_person())
        {
            shoot_frame(&mut robot)?;
        }
    }
    (0..fps).try_for_each(|_| shoot_frame(&mut robot))
}

/// Points the camera at a new picture of the window's size.
fn aim(robot: &mut Robot) -> Handle<Image> {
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

fn shoot(robot: &mut Robot, target: Handle<Image>, path: &Path) -> Result<(), Failure> {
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
    let Photograph(image) = robot.world().remove_resource().ok_or("no photograph")?;
    let mut file = format!("P6 {} {} 255\n", image.width(), image.height()).into_bytes();
    file.extend(
        image
            .data
            .unwrap_or_default()
            .chunks_exact(4)
            .flat_map(|pixel| &pixel[..3]),
    );
    Ok(std::fs::write(path, file)?)
}
