//! Copies the opaque pictures at the back straight into the frame, in place of drawing their sprites.
//!
//! Without a GPU, drawing them is a third of a frame's work, and copying them next to none. A GPU
//! gains nothing, so only a software renderer copies.

use bevy::camera::CameraMainTextureUsages;
use bevy::core_pipeline::{Core2d, Core2dSystems};
use bevy::image::ToExtents;
use bevy::prelude::*;
use bevy::render::camera::ExtractedCamera;
use bevy::render::extract_resource::{ExtractResource, ExtractResourcePlugin};
use bevy::render::render_asset::RenderAssets;
use bevy::render::render_resource::{
    Origin3d, TexelCopyTextureInfo, Texture, TextureFormat, TextureUsages,
};
use bevy::render::renderer::{RenderAdapterInfo, RenderContext, ViewQuery};
use bevy::render::texture::GpuImage;
use bevy::render::view::{ExtractedView, ViewTarget};
use bevy::render::{Render, RenderApp, RenderSystems};
use bevy::sprite_render::ExtractedSprites;

use crate::game::platform::IS_WEB;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Underlay>();
    // A browser makes such a copy by drawing it.
    if IS_WEB || app.get_sub_app(RenderApp).is_none() {
        return;
    }
    // Recovering from a lost device may bring another adapter.
    let has_new_adapter = resource_exists_and_changed::<RenderAdapterInfo>;
    app.add_plugins(ExtractResourcePlugin::<Underlay>::default())
        .add_systems(Update, allow_copies.run_if(has_new_adapter))
        .sub_app_mut(RenderApp)
        .add_systems(Render, withhold_sprites.in_set(RenderSystems::PrepareViews))
        .add_systems(Core2d, copy_patches.in_set(Core2dSystems::Prepass));
}

fn allow_copies(adapter: Res<RenderAdapterInfo>, mut cameras: Query<&mut CameraMainTextureUsages>) {
    // Bevy does not export wgpu's `DeviceType`, so the variant is known by its name.
    let is_software = format!("{:?}", adapter.device_type) == "Cpu";
    for mut usages in &mut cameras {
        usages.0.set(TextureUsages::COPY_DST, is_software);
    }
}

/// Patches that fill a window of this size in pixels, from the back to the front.
#[derive(Resource, ExtractResource, Clone, Default)]
pub struct Underlay {
    pub window: UVec2,
    pub patches: Vec<Patch>,
}

/// A sprite that shows `area` of its picture pixel for pixel, with the top left corner `at`.
#[derive(Clone)]
pub struct Patch {
    pub sprite: Entity,
    pub image: AssetId<Image>,
    pub area: URect,
    pub at: UVec2,
}

impl Underlay {
    fn patches_for(&self, view: &ExtractedView, usages: &CameraMainTextureUsages) -> &[Patch] {
        let suits = usages.0.contains(TextureUsages::COPY_DST)
            && view.viewport.zw() == self.window
            && view.target_format == TextureFormat::Rgba8UnormSrgb;
        if suits { &self.patches } else { &[] }
    }
}

fn withhold_sprites(
    underlay: Res<Underlay>,
    view: Single<(&ExtractedView, &CameraMainTextureUsages), With<ExtractedCamera>>,
    mut extracted: ResMut<ExtractedSprites>,
) {
    let patches = underlay.patches_for(view.0, view.1);
    let is_copied = |entity| patches.iter().any(|patch| patch.sprite == entity);
    extracted.sprites.retain(|it| !is_copied(it.main_entity));
}

fn copy_patches(
    underlay: Res<Underlay>,
    images: Res<RenderAssets<GpuImage>>,
    view: ViewQuery<(&ExtractedView, &CameraMainTextureUsages, &ViewTarget)>,
    mut context: RenderContext,
) {
    let (view, usages, target) = view.into_inner();
    for patch in underlay.patches_for(view, usages) {
        let Some(image) = images.get(patch.image) else {
            return;
        };
        // Only the first pass to ask for the attachment clears it, so asking here prevents the clear.
        target.get_color_attachment();
        context.command_encoder().copy_texture_to_texture(
            corner_in(&image.texture, patch.area.min),
            corner_in(target.main_texture(), patch.at),
            patch.area.size().to_extents(),
        );
    }
}

fn corner_in(texture: &Texture, UVec2 { x, y }: UVec2) -> TexelCopyTextureInfo<'_> {
    TexelCopyTextureInfo {
        origin: Origin3d { x, y, z: 0 },
        ..texture.as_image_copy()
    }
}
