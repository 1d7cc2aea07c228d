//! The table's surfaces and objects as quads, each painted by a shader in `assets/shaders`.

mod atlas;
mod furniture;
mod objects;

use bevy::prelude::*;

pub use atlas::ObjectAtlas;

use crate::game::render::RenderSet;

pub(super) fn plugin(app: &mut App) {
    // In `Last`, after the screens, because the title places the dish of toys.
    let atlas = atlas::paint_once.run_if(not(resource_exists::<ObjectAtlas>));
    app.add_systems(Last, (atlas, furniture::add, objects::add).chain().in_set(RenderSet::Fill));
}
