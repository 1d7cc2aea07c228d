//! A notice across the top of any screen. It takes no input, so it never blocks play.

use bevy::prelude::*;

use super::kit::{Easel, Words};
use super::theme::PROBLEM;
use crate::play::Notice;
use crate::table::layout::{Cut, GAP};

const SECONDS: f32 = 9.0;

/// In real time, so that fast animation does not cut the reading short.
pub fn age(mut notice: ResMut<Notice>, time: Res<Time<Real>>) {
    if notice.text.is_some() {
        notice.age += time.delta_secs().min(0.25);
        if notice.age > SECONDS {
            notice.text = None;
        }
    }
}

pub fn notice(mut easel: Easel, notice: Res<Notice>) {
    let Some(text) = &notice.text else { return };
    let mut kit = easel.kit("notice");
    kit.keep_awake();
    kit.fade(1.0);
    let mut window = kit.viewport.rect().inflate(-GAP);
    let width = window.width().min(640.0);
    let lines = (kit.width_of(text, 16.0) * 1.15 / (width - 24.0)).ceil();
    let card = window.cut_top(20.0 * lines + 20.0, 0.0).at_most(width, f32::MAX);
    kit.card(card);
    kit.write(card.at_most(width - 24.0, f32::MAX), Words::new(text, 16.0).colour(PROBLEM));
    kit.also_announce(text);
}
