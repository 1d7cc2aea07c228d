//! Draws the table, and egui with it. Every surface and object is one quad, painted by a shader in `assets/shaders`.

mod atlas;
mod furniture;
mod graphics;
mod objects;
mod painter;
mod paints;
mod quad;
mod strokes;
mod textures;
mod transition;

use bevy::prelude::*;
use bevy::window::RequestRedraw;

pub use atlas::ObjectAtlas;
pub use graphics::GraphicsFault;

use self::quad::Picture;
use self::transition::Transition;
use super::layout::Viewport;
use crate::game::frame::FrameSet;
use crate::game::persistence::Autosave;

/// Made afresh in each frame.
#[derive(Resource, Default)]
struct TablePicture(Picture);

/// In `Last`. After it the frame is in the window.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Painting;

#[derive(Resource, Default)]
pub struct WarmUp {
    /// Those that have reached the window.
    frames: u32,
}

impl WarmUp {
    /// Whether the table has been drawn.
    pub fn is_done(&self) -> bool {
        self.frames > 0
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
        .add_systems(Last, (clear, furniture::add, objects::add, sort).chain().before(Painting))
        // A move is stored before it is shown.
        .configure_sets(Last, Painting.after(Autosave));
}

fn clear(mut table: ResMut<TablePicture>, viewport: Res<Viewport>) {
    table.0.canvas = viewport.size;
    table.0.quads.clear();
}

fn sort(mut table: ResMut<TablePicture>) {
    table.0.quads.sort_by(|one, other| one.layer.total_cmp(&other.layer));
}

/// The menus' pictures wait until the game can be played: the title screen needs none of them.
fn finish_warming(mut commands: Commands, warm_up: Res<WarmUp>, mut redraw: MessageWriter<RequestRedraw>) {
    if warm_up.frames > 1 {
        commands.insert_resource(ObjectAtlas);
    }
    redraw.write(RequestRedraw);
}
