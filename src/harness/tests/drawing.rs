//! What the real renderer draws.

use bevy::camera::CameraMainTextureUsages;
use bevy::prelude::*;
use bevy::render::render_resource::TextureUsages;
use bevy::render::renderer::RenderAdapterInfo;

use crate::game::board::Underlay;
use crate::harness::photo::{aim, photograph};
use crate::harness::{DataFolder, Robot};

#[test]
fn the_picture_comes_back_after_the_gpu_is_lost() {
    let mut robot = Robot::start("--mode local --window 480x270", DataFolder::default(), true);
    robot.settle();
    let target = aim(&mut robot);
    let before = photograph(&mut robot, target.clone()).data.unwrap();
    robot
        .get::<bevy::render::renderer::RenderDevice>()
        .wgpu_device()
        .destroy();
    robot.wait(1.0);
    assert_eq!(robot.app.should_exit(), None);
    assert!(
        before
            .chunks(4)
            .collect::<std::collections::HashSet<_>>()
            .len()
            > 3000
    );
    assert!(photograph(&mut robot, target).data.unwrap() == before);
}

#[test]
fn the_backdrop_is_copied_and_looks_as_if_drawn() {
    let mut robot = Robot::start("--mode local --window 480x270", DataFolder::default(), true);
    for size in [vec2(480.0, 270.0), vec2(301.0, 455.0)] {
        robot.refit(size);
        robot.settle();
        let target = aim(&mut robot);
        let copied = photograph(&mut robot, target.clone()).data.unwrap();
        let patches = std::mem::take(&mut robot.world().resource_mut::<Underlay>().patches);
        assert_eq!(patches.len(), 2, "at {size}");
        let drawn = photograph(&mut robot, target).data.unwrap();
        let differences = copied
            .iter()
            .zip(drawn)
            .map(|(it, drawn)| it.abs_diff(drawn));
        // Drawing rounds each colour into linear light and back.
        assert!(differences.max().unwrap() <= 1, "at {size}");
    }
}

#[test]
fn only_a_software_renderer_copies_the_backdrop() {
    let mut robot = Robot::start("--mode local --window 480x270", DataFolder::default(), true);
    robot.settle();
    let target = aim(&mut robot);
    let before = photograph(&mut robot, target.clone()).data.unwrap();
    // A copy of the board now lands in the wrong place, where its sprite would not.
    robot.world().resource_mut::<Underlay>().patches[1].at = UVec2::ZERO;
    let is_copied = photograph(&mut robot, target.clone()).data.unwrap() != before;
    assert_eq!(
        is_copied,
        robot.get::<RenderAdapterInfo>().name.contains("llvmpipe")
    );

    // The camera has this usage on a software renderer only.
    let world = robot.world();
    for mut usages in world
        .query::<&mut CameraMainTextureUsages>()
        .iter_mut(world)
    {
        usages.0.remove(TextureUsages::COPY_DST);
    }
    let drawn = photograph(&mut robot, target).data.unwrap();
    assert!(
        drawn
            .iter()
            .zip(before)
            .all(|(it, before)| it.abs_diff(before) <= 1)
    );
}
