//! A window's surface on the graphics card.

use bevy::prelude::*;
use bevy::render::settings::RenderResources;
use bevy::tasks::block_on;
use bevy::window::RawHandleWrapper;
use wgpu::{CurrentSurfaceTexture, ErrorFilter, PresentMode, SurfaceConfiguration, SurfaceTexture, TextureFormat};

const TRIAL_SIDE: u32 = 320;

/// What a window is painted through. It is a component, so that it goes when the window does.
#[derive(Component, Default)]
pub struct WindowSurface {
    surface: Option<(wgpu::Surface<'static>, SurfaceConfiguration)>,
    has_just_failed: bool,
}

pub enum NoTexture {
    /// The window will send an event when it can be seen again.
    Hidden,
    TryAgain,
}

impl WindowSurface {
    /// The window's next texture, and the sRGB format to paint it in.
    pub fn next_texture(
        &mut self,
        card: &RenderResources,
        window: &RawHandleWrapper,
        size: UVec2,
    ) -> Result<(SurfaceTexture, TextureFormat), NoTexture> {
        let device = card.0.wgpu_device();
        let (surface, config) = self
            .surface
            .get_or_insert_with(|| unconfigured_surface(card, window).expect("the GPU can paint this window"));
        if UVec2::new(config.width, config.height) != size {
            config.width = size.x;
            config.height = size.y;
            surface.configure(device, config);
        }
        match surface.get_current_texture() {
            CurrentSurfaceTexture::Success(texture) | CurrentSurfaceTexture::Suboptimal(texture) => {
                self.has_just_failed = false;
                return Ok((texture, config.format.add_srgb_suffix()));
            }
            CurrentSurfaceTexture::Occluded | CurrentSurfaceTexture::Validation => return Err(NoTexture::Hidden),
            CurrentSurfaceTexture::Outdated => surface.configure(device, config),
            CurrentSurfaceTexture::Lost => self.surface = None,
            CurrentSurfaceTexture::Timeout => {}
        }
        // A minimised window can fail for as long as it stays so.
        Err(if std::mem::replace(&mut self.has_just_failed, true) { NoTexture::Hidden } else { NoTexture::TryAgain })
    }
}

/// Tries, since a driver's word for it cannot be trusted.
pub fn can_show(card: &RenderResources, window: &RawHandleWrapper) -> bool {
    let Some((surface, config)) = unconfigured_surface(card, window) else { return false };
    let device = card.0.wgpu_device();
    let errors = device.push_error_scope(ErrorFilter::Validation);
    surface.configure(device, &SurfaceConfiguration { width: TRIAL_SIDE, height: TRIAL_SIDE, ..config });
    block_on(errors.pop()).is_none()
}

#[expect(unsafe_code, reason = "Bevy has no safe way to lend a window's handle")]
fn unconfigured_surface(
    RenderResources(_, _, _, adapter, instance): &RenderResources,
    window: &RawHandleWrapper,
) -> Option<(wgpu::Surface<'static>, SurfaceConfiguration)> {
    // SAFETY: the painter runs on the main thread, and the handle keeps its window alive.
    let surface = instance.create_surface(unsafe { window.get_handle() }).ok()?;
    let usual = surface.get_default_config(adapter, 0, 0)?;
    let format = surface.get_capabilities(adapter).formats.into_iter().find(TextureFormat::is_srgb);
    let view_formats = if format.is_some() { Vec::new() } else { vec![usual.format.add_srgb_suffix()] };
    let format = format.unwrap_or(usual.format);
    Some((surface, SurfaceConfiguration { format, view_formats, present_mode: PresentMode::Fifo, ..usual }))
}
