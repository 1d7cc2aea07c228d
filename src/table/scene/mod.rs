//! Draws the table. Every surface and object is one quad, painted by a shader in `assets/shaders`.

mod atlas;
mod furniture;
mod objects;
mod painter;
mod paints;
mod quad;
mod transition;

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use bevy::prelude::*;
use bevy::render::extract_resource::ExtractResource;
use bevy::window::RequestRedraw;

pub use atlas::ObjectAtlas;

use self::quad::Picture;
use self::transition::Transition;
use super::layout::Viewport;
use crate::frame::FrameSet;

/// Made afresh in each frame.
#[derive(Resource, ExtractResource, Clone, Default)]
struct TablePicture(Picture);

/// Counts the frames that have reached the window. The renderer holds a clone.
#[derive(Resource, Clone, Default)]
pub struct WarmUp(Arc<AtomicU32>);

impl WarmUp {
    fn count_frame(&self) {
        self.0.store(self.frames().saturating_add(1), Ordering::Relaxed);
    }

    fn frames(&self) -> u32 {
        self.0.load(Ordering::Relaxed)
    }

    /// Whether the table has been drawn.
    pub fn is_done(&self) -> bool {
        self.frames() > 0
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<WarmUp>()
        .init_resource::<TablePicture>()
        .init_resource::<Transition>()
        .add_plugins(painter::plugin)
        .add_systems(Update, transition::advance.in_set(FrameSet::Accompany))
        .add_systems(Update, finish_warming.run_if(not(resource_exists::<ObjectAtlas>)))
        // After the screens, because the title places the dish of toys.
        .add_systems(Last, (clear, furniture::add, objects::add, sort).chain());
}

fn clear(mut table: ResMut<TablePicture>, viewport: Res<Viewport>) {
    table.0.canvas = viewport.size;
    table.0.quads.clear();
}

fn sort(mut table: ResMut<TablePicture>) {
    table.0.quads.sort_by(|one, other| one.layer.total_cmp(&other.layer));
}

/// The menus' pictures wait until the game can be played: the title screen needs none of them.
fn finish_warming(
    mut commands: Commands,
    mut images: ResMut<Assets<Image>>,
    warm_up: Res<WarmUp>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if warm_up.frames() > 1 {
        commands.insert_resource(ObjectAtlas::new(&mut images));
    }
    redraw.write(RequestRedraw);
}
