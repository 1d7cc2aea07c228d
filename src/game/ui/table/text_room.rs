//! Room that the words round the mat have asked for stays theirs, so that the table seldom jumps.

use bevy::prelude::*;

use crate::game::frame::FrameSet;
use crate::game::gameplay::{Aids, Coaching, GameRecord, ModeId};
use crate::game::persistence::Save;
use crate::game::render::Viewport;
use crate::game::table::layout::TextRoom;
use crate::game::ui::Language;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, give_back.in_set(FrameSet::Report));
}

/// When the screen is rearranged anyway, the room goes back to the mat.
fn give_back(
    viewport: Res<Viewport>,
    language: Res<Language>,
    record: Res<GameRecord>,
    aids: Res<Aids>,
    coaching: Res<Coaching>,
    save: Res<Save>,
    mut room: ResMut<TextRoom>,
    mut before: Local<Option<(ModeId, [bool; 3])>>,
) {
    let now = Some((record.terms().mode, [aids.needs_panel, coaching.has_strip, save.settings.face_to_face]));
    if std::mem::replace(&mut *before, now) != now || viewport.is_changed() || language.is_changed() {
        room.set_if_neq(TextRoom::default());
    }
}
