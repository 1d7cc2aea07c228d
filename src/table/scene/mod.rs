//! Draws the table. Every surface and object is one quad, painted by a shader in `assets/shaders`.

mod atlas;
mod furniture;
mod materials;
mod objects;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use bevy::prelude::*;
use bevy::render::render_resource::{CachedPipelineState, PipelineCache, PipelineDescriptor};
use bevy::render::{Render, RenderApp, RenderSystems};
use bevy::window::RequestRedraw;

pub use atlas::ObjectAtlas;

/// Counts the first frames that were drawn with every shader ready.
#[derive(Resource, Default)]
pub struct WarmUp {
    shaders_ready: Arc<AtomicBool>,
    good_frames: u32,
}

impl WarmUp {
    /// Whether the table has been drawn.
    pub fn is_done(&self) -> bool {
        self.good_frames > 0
    }
}

pub fn plugin(app: &mut App) {
    let warm_up = WarmUp::default();
    let shaders_ready = warm_up.shaders_ready.clone();
    let report = move |pipelines: Res<PipelineCache>| {
        // Ours are queued a frame or more after their meshes appear.
        let mut ours = pipelines.pipelines().filter(|pipeline| is_paint(&pipeline.descriptor)).peekable();
        let ready = ours.peek().is_some() && ours.all(|pipeline| matches!(pipeline.state, CachedPipelineState::Ok(_)));
        shaders_ready.store(ready, Ordering::Relaxed);
    };
    app.sub_app_mut(RenderApp).add_systems(Render, report.in_set(RenderSystems::Cleanup));

    app.add_plugins(materials::plugin)
        .insert_resource(warm_up)
        .insert_resource(ClearColor(Color::srgb_u8(0x3B, 0x22, 0x12)))
        .add_systems(Startup, furniture::spawn)
        .add_systems(
            Update,
            (
                stay_awake_while_warming,
                furniture::place,
                objects::dress,
                objects::place,
                atlas::spawn.run_if(not(resource_exists::<ObjectAtlas>)),
                atlas::finish,
            )
                .chain()
                .after(crate::play::Step::Present),
        );
}

fn is_paint(pipeline: &PipelineDescriptor) -> bool {
    let PipelineDescriptor::RenderPipelineDescriptor(pipeline) = pipeline else { return false };
    pipeline.fragment.iter().flat_map(|fragment| &fragment.entry_point).any(|name| name.starts_with("paint_"))
}

/// From layout points, where `y` grows downwards, to the world.
fn world_position(point: Vec2, layer: f32) -> Vec3 {
    Vec3::new(point.x, -point.y, layer)
}

fn visible_if(shown: bool) -> Visibility {
    if shown { Visibility::Inherited } else { Visibility::Hidden }
}

fn stay_awake_while_warming(mut warm_up: ResMut<WarmUp>, mut redraw: MessageWriter<RequestRedraw>) {
    if warm_up.good_frames < atlas::LAST_FRAME {
        warm_up.good_frames += u32::from(warm_up.shaders_ready.load(Ordering::Relaxed));
        redraw.write(RequestRedraw);
    }
}
