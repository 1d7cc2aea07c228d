//! A notice across the top of any screen. It takes no input, so it never blocks play.

use bevy::prelude::*;

use super::kit::{Easel, Words};
use super::theme::PROBLEM;
use crate::input::{Phase, PointerEvents};
use crate::play::Notice;
use crate::table::layout::{Cut, GAP};
use crate::table::scene::WarmUp;

/// Notices draw no frames while they wait. One goes at the first frame after the longer time, or press after the shorter.
const SECONDS: [f32; 2] = [2.5, 9.0];

/// In real time, so that fast animation does not cut the reading short.
pub fn age(
    mut notice: ResMut<Notice>,
    (time, pointer, keys): (Res<Time<Real>>, Res<PointerEvents>, Res<ButtonInput<KeyCode>>),
    warm_up: Option<Res<WarmUp>>,
) {
    if notice.text.is_none() || warm_up.is_some_and(|warm_up| !warm_up.is_done()) {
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

pub fn notice(mut easel: Easel, notice: Res<Notice>) {
    let Some(text) = &notice.text else { return };
    let mut kit = easel.kit("notice");
    kit.fade(1.0);
    let mut window = kit.viewport.rect().inflate(-GAP);
    let width = window.width().min(640.0).min(kit.width_of(text, 16.0) * 1.15 + 26.0);
    let lines = (kit.width_of(text, 16.0) * 1.15 / (width - 24.0)).ceil();
    let card = window.cut_top(20.0 * lines + 20.0, 0.0).at_most(width, f32::MAX);
    kit.card(card);
    kit.write(card.at_most(width - 24.0, f32::MAX), Words::new(text, 16.0).colour(PROBLEM));
    kit.also_announce(text);
}
