//! A new screen is there at once, and the last picture of the old one dissolves over it.

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::quad::{Finish, Quad};
use crate::game::navigation::{Backdrop, Screen};
use crate::game::persistence::Settings;

const SECONDS: f32 = 0.24;
/// How much the old picture grows as it goes, as if we went through it.
const GROWTH: f32 = 0.07;

#[derive(Resource, Default)]
pub struct Transition {
    /// Seconds since the screen changed, until it is over.
    age: Option<f32>,
    growth: f32,
    /// The picture on the graphics card is still that of the old screen.
    pub begins: bool,
}

impl Transition {
    pub fn quad(&self) -> Option<Quad> {
        let part = EaseFunction::QuarticOut.sample_clamped(self.age? / SECONDS);
        let area = Rect::from_center_half_size(Vec2::ZERO, Vec2::splat(1.0 + self.growth * part));
        Some(Quad::flat(Finish::Farewell, area, (255.0 * (1.0 - part)) as u32))
    }
}

pub fn advance(
    mut transition: ResMut<Transition>,
    screen: Res<State<Screen>>,
    settings: Res<Settings>,
    time: Res<Time>,
    mut before: Local<Option<Screen>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let left = before.replace(**screen).filter(|before| before != &**screen);
    transition.begins = left.is_some();
    if let Some(left) = left {
        // The table stays where it is under its menu.
        let stays = settings.reduced_motion || [left, **screen].iter().all(|screen| screen.backdrop == Backdrop::Table);
        (transition.age, transition.growth) = (Some(0.0), if stays { 0.0 } else { GROWTH });
    }
    transition.age = transition.age.map(|age| age + time.delta_secs()).filter(|&age| age < SECONDS);
    redraw.write_batch(transition.age.is_some().then_some(RequestRedraw));
}
