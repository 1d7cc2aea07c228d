//! Pictures, the camera and the graphics card. It knows nothing of the table, and nothing else names wgpu.
//!
//! To show art, spawn an entity with a [`Picture`]. What a shader of its own paints is added to the [`Scene`] as a
//! [`Quad`].

mod artwork;
mod cache;
mod camera;
mod card;
#[allow(dead_code, reason = "a page has only one")]
pub mod card_choice;
mod crossfade;
mod draw_list;
mod drawing;
mod drawing_textures;
mod late_art;
pub mod offscreen;
mod painter;
mod picture;
mod pipelines;
mod quad;
mod rasterise;
mod scene;
mod sprite_sheet;
mod surface;
mod textures;
mod viewport;
pub mod window;

use bevy::prelude::*;

pub use cache::TextureCache;
pub use camera::MainCamera;
pub use card::{GraphicsFault, LargestTexture};
pub use drawing::Drawing;
pub(crate) use drawing::drawing;
pub use drawing_textures::DrawingTextures;
pub use late_art::{FetchArt, LateArt};
pub use painter::FramesPainted;
pub use picture::Picture;
pub use quad::{Material, Quad};
pub use scene::{Scene, layer};
pub use viewport::Viewport;

use self::pipelines::Pipelines;
use crate::game::persistence::Autosave;
use crate::game::plugins::AddOwnPlugins;

/// These run in this order in `Last`, and only where there is something to paint on.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum RenderSet {
    /// The scene is emptied, and the camera's view worked out.
    Begin,
    /// Pictures and quads are added to it.
    Fill,
    /// After this the frame is in the window.
    Paint,
}

/// All but the painting, which [`window::plugin`] or [`offscreen::plugin`] adds.
pub fn plugin(app: &mut App) {
    use RenderSet::*;
    app.init_resource::<DrawingTextures>()
        .insert_resource(LargestTexture(8192))
        .add_own_plugins(&[viewport::plugin, late_art::plugin])
        .add_systems(First, card::note_limits.run_if(resource_added::<Pipelines>))
        .add_systems(Startup, camera::spawn)
        .configure_sets(Last, (Begin, Fill, Paint).chain().run_if(resource_exists::<Scene>))
        // A move is stored before it is shown.
        .configure_sets(Last, Paint.after(Autosave))
        .add_systems(Last, (camera::begin_scene.in_set(Begin), picture::add_to_scene.in_set(Fill)));
}
