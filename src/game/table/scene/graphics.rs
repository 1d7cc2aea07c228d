//! The graphics card, and the window's surface on it.

use std::sync::{Arc, OnceLock};

use bevy::prelude::*;
use bevy::render::renderer::initialize_renderer;
use bevy::render::settings::{RenderResources, WgpuSettings};
use bevy::tasks::block_on;
use bevy::window::{RawHandleWrapper, RawHandleWrapperHolder};
use wgpu::{CurrentSurfaceTexture, PresentMode, SurfaceConfiguration, SurfaceTexture, TextureFormat};

/// The first thing that went wrong on the graphics card. Nothing is painted after it.
#[derive(Resource, Clone, Default, Deref)]
pub struct GraphicsFault(Arc<OnceLock<String>>);

/// Bevy chooses the card, and panics if there is none. WebGL has one only for a `window` that exists.
pub fn open_card(window: Option<RawHandleWrapperHolder>, fault: &GraphicsFault) -> RenderResources {
    let settings = WgpuSettings::default();
    let card = block_on(initialize_renderer(settings.backends.unwrap_or_default(), window, &settings));
    let (device, lost, refused) = (card.0.wgpu_device(), fault.clone(), fault.clone());
    device.set_device_lost_callback(move |_, cause| _ = lost.set(cause));
    device.on_uncaptured_error(Arc::new(move |error| _ = refused.set(error.to_string())));
    card
}

/// What a window is painted through. It is a component, so that it goes when the window does.
#[derive(Component, Default)]
pub struct Glass {
    surface: Option<(wgpu::Surface<'static>, SurfaceConfiguration)>,
    has_just_failed: bool,
}

pub enum NoPicture {
    /// The window will send an event when it can be seen again.
    Hidden,
    TryAgain,
}

impl Glass {
    /// The window's next picture, and the sRGB format to paint it in.
    pub fn next_picture(
        &mut self,
        card: &RenderResources,
        window: &RawHandleWrapper,
        size: UVec2,
    ) -> Result<(SurfaceTexture, TextureFormat), NoPicture> {
        let device = card.0.wgpu_device();
        let (surface, shape) = self.surface.get_or_insert_with(|| unconfigured_surface(card, window));
        if UVec2::new(shape.width, shape.height) != size {
            (shape.width, shape.height) = size.into();
            surface.configure(device, shape);
        }
        match surface.get_current_texture() {
            CurrentSurfaceTexture::Success(picture) | CurrentSurfaceTexture::Suboptimal(picture) => {
                self.has_just_failed = false;
                return Ok((picture, shape.format.add_srgb_suffix()));
            }
            CurrentSurfaceTexture::Occluded | CurrentSurfaceTexture::Validation => return Err(NoPicture::Hidden),
            CurrentSurfaceTexture::Outdated => surface.configure(device, shape),
            CurrentSurfaceTexture::Lost => self.surface = None,
            CurrentSurfaceTexture::Timeout => {}
        }
        // A minimised window can fail for as long as it stays so.
        Err(if std::mem::replace(&mut self.has_just_failed, true) { NoPicture::Hidden } else { NoPicture::TryAgain })
    }
}

#[expect(unsafe_code, reason = "Bevy has no safe way to lend a window's handle")]
fn unconfigured_surface(
    RenderResources(_, _, _, adapter, instance): &RenderResources,
    window: &RawHandleWrapper,
) -> (wgpu::Surface<'static>, SurfaceConfiguration) {
    // SAFETY: the painter runs on the main thread, and the handle keeps its window alive.
    let surface = instance.create_surface(unsafe { window.get_handle() }).expect("the GPU can paint this window");
    let usual = surface.get_default_config(adapter, 0, 0).expect("the GPU can paint this window");
    let format = surface.get_capabilities(adapter).formats.into_iter().find(TextureFormat::is_srgb);
    let view_formats = if format.is_some() { Vec::new() } else { vec![usual.format.add_srgb_suffix()] };
    let format = format.unwrap_or(usual.format);
    (surface, SurfaceConfiguration { format, view_formats, present_mode: PresentMode::Fifo, ..usual })
}
