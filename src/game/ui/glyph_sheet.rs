//! The size of egui's sheet of glyphs. egui starts a full sheet afresh, so one that is too small for a single
//! screen is drawn again in every frame.

use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiInput, EguiPreUpdateSet};

use crate::game::render::LargestTexture;

/// egui's own measure of full.
const FULL: f32 = 0.8;

/// In pixels. It starts small, since even an empty row of it costs memory.
#[derive(Resource)]
struct GlyphSheet {
    side: usize,
    was_full: bool,
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(GlyphSheet { side: 2048, was_full: false })
        .add_systems(PreUpdate, grow.after(EguiPreUpdateSet::ProcessInput));
}

fn grow(egui: Single<(&mut EguiContext, &mut EguiInput)>, mut sheet: ResMut<GlyphSheet>, largest: Res<LargestTexture>) {
    let (mut context, mut input) = egui.into_inner();
    let context = context.get_mut();
    let is_full = context.cumulative_pass_nr() > 0 && context.fonts(|fonts| fonts.font_atlas_fill_ratio() > FULL);
    let is_too_small = is_full && sheet.was_full;
    if is_too_small {
        sheet.side = (2 * sheet.side).min(largest.0 as usize);
    }
    sheet.was_full = is_full && !is_too_small;
    input.max_texture_side = Some(sheet.side);
}
