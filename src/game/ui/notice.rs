//! A notice across the top of any screen. It takes no input, so it never blocks play.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::pass::PassSet;
use super::prelude::*;
use crate::game::frame::FrameSet;
use crate::game::input::{Phase, PointerEvents};
use crate::game::notice::{Notice, NoticeKind};
use crate::game::render::FramesPainted;

/// Notices draw no frames while they wait. One goes at the first frame after the longer time, or press after the shorter.
const SECONDS: [f32; 2] = [2.5, 9.0];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, age.in_set(FrameSet::Accompany))
        .add_systems(EguiPrimaryContextPass, notice.in_set(PassSet::Overlay));
}

/// In real time, so that fast animation does not cut the reading short.
fn age(
    mut notice: ResMut<Notice>,
    time: Res<Time<Real>>,
    pointer: Res<PointerEvents>,
    keys: Res<ButtonInput<KeyCode>>,
    frames: Option<Res<FramesPainted>>,
) {
    if notice.text.is_none() || frames.is_some_and(|frames| frames.0 == 0) {
        return;
    }
    // The frame that first shows it may follow a long rest.
    notice.age += if notice.age == 0.0 { f32::EPSILON } else { time.delta_secs() };
    let is_pressed =
        keys.get_just_pressed().len() > 0 || pointer.this_frame.iter().any(|event| event.phase == Phase::Press);
    if notice.age > SECONDS[usize::from(!is_pressed)] {
        notice.text = None;
    }
}

fn notice(mut ui: Ui, notice: Res<Notice>) {
    let Some(words) = &notice.text else { return };
    let mut canvas = ui.canvas("notice");
    canvas.place(canvas.viewport.rect().inflate(-GAP).at_most(640.0, f32::MAX), &|_| {
        let (mark, colour) = match notice.kind {
            NoticeKind::Done => (icon::CHECK, CREAM),
            NoticeKind::Problem => (icon::WARNING, PROBLEM),
            NoticeKind::Locked => (icon::LOCK, CREAM),
        };
        let card = row![glyph(mark, 22.0), text(words.clone(), 16.0).unspoken()].gap(GAP).colour(colour);
        let card = card.pad(14.0, 10.0).on_card();
        stack![row![card]].at_start().grow(1.0)
    });
    canvas.also_announce(words);
    canvas.aloud(words.clone());
}
