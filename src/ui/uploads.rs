//! Keeps egui's textures on the graphics card alone.
//!
//! bevy_egui keeps two more copies of each, and for one new glyph copies and sends the whole font atlas again.

use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use bevy::render::extract_resource::{ExtractResource, ExtractResourcePlugin};
use bevy::render::render_asset::RenderAssets;
use bevy::render::render_resource::{Extent3d, Origin3d, TexelCopyBufferLayout, TexelCopyTextureInfo};
use bevy::render::renderer::RenderQueue;
use bevy::render::texture::GpuImage;
use bevy::render::{Render, RenderApp, RenderSystems};
use bevy_egui::egui::epaint::ImageDelta;
use bevy_egui::egui::{ImageData, TextureId};
use bevy_egui::render::systems::ExtractedEguiManagedTextures;
use bevy_egui::{EguiManagedTextures, EguiPostUpdateSet, EguiRenderOutput, update_egui_textures_system};

/// Changes to parts of textures, on their way to the renderer.
#[derive(Resource, ExtractResource, Default, Clone)]
struct Patches(Vec<(TextureId, ImageDelta)>);

pub fn plugin(app: &mut App) {
    app.init_resource::<Patches>().add_plugins(ExtractResourcePlugin::<Patches>::default()).add_systems(
        PostUpdate,
        (take_patches.before(update_egui_textures_system), drop_copies.after(update_egui_textures_system))
            .in_set(EguiPostUpdateSet::PostProcessOutput),
    );
    app.sub_app_mut(RenderApp).add_systems(Render, send_patches.in_set(RenderSystems::PrepareResources));
}

fn take_patches(mut output: Single<&mut EguiRenderOutput>, mut patches: ResMut<Patches>) {
    patches.0 = output.textures_delta.set.extract_if(.., |(_, delta)| !delta.is_whole()).collect();
}

fn drop_copies(mut textures: ResMut<EguiManagedTextures>, mut images: ResMut<Assets<Image>>) {
    for texture in textures.bypass_change_detection().values_mut() {
        if !std::mem::take(&mut texture.color_image).pixels.is_empty()
            && let Some(image) = images.get_mut_untracked(&texture.handle)
        {
            image.asset_usage = RenderAssetUsages::RENDER_WORLD;
        }
    }
}

fn send_patches(
    mut patches: ResMut<Patches>,
    textures: Res<ExtractedEguiManagedTextures>,
    images: Res<RenderAssets<GpuImage>>,
    queue: Res<RenderQueue>,
) {
    for (id, ImageDelta { image: ImageData::Color(patch), pos, .. }) in patches.0.drain(..) {
        let handle = textures.0.iter().find(|((_, number), _)| TextureId::Managed(*number) == id);
        let Some((image, [x, y])) = handle.and_then(|(_, handle)| images.get(handle)).zip(pos) else { continue };
        let [width, height] = patch.size.map(|side| side as u32);
        queue.write_texture(
            TexelCopyTextureInfo {
                origin: Origin3d { x: x as u32, y: y as u32, z: 0 },
                ..image.texture.as_image_copy()
            },
            patch.as_raw(),
            TexelCopyBufferLayout { bytes_per_row: Some(4 * width), ..default() },
            Extent3d { width, height, depth_or_array_layers: 1 },
        );
    }
}
