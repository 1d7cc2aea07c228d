//! A new screen is there at once, and the last picture of the old one dissolves over it.

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::quad::{Material, Quad};
use crate::game::navigation::{Backdrop, Screen};
use crate::game::persistence::Settings;

const SECONDS: f32 = 0.24;
/// How much the old picture grows as it goes, as if we went through it.
const GROWTH: f32 = 0.07;

#[derive(Resource, Default)]
pub struct Crossfade {
    /// Seconds since the screen changed, until it is over.
    age: Option<f32>,
    growth: f32,
    /// The picture on the graphics card is still that of the old screen.
    pub begins: bool,
}

impl Crossfade {
    pub fn quad(&self) -> Option<Quad> {
        let part = EaseFunction::QuarticOut.sample_clamped(self.age? / SECONDS);
        let area = Rect::from_center_half_size(Vec2::ZERO, Vec2::splat(1.0 + self.growth * part));
        Some(Quad::flat(Material::Crossfade, 0.0, area, (255.0 * (1.0 - part)) as u32))
    }
}

pub fn advance(
    mut crossfade: ResMut<Crossfade>,
    screen: Res<State<Screen>>,
    settings: Res<Settings>,
    time: Res<Time>,
    mut before: Local<Option<Screen>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let left = before.replace(**screen).filter(|before| before != &**screen);
    crossfade.begins = left.is_some();
    if let Some(left) = left {
        // The table stays where it is under its menu.
        let stays = settings.reduced_motion || [left, **screen].iter().all(|screen| screen.backdrop == Backdrop::Table);
        crossfade.age = Some(0.0);
        crossfade.growth = if stays { 0.0 } else { GROWTH };
    }
    crossfade.age = crossfade.age.map(|age| age + time.delta_secs()).filter(|&age| age < SECONDS);
    redraw.write_batch(crossfade.age.is_some().then_some(RequestRedraw));
}
