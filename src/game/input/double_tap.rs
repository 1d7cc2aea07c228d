//! What appears under a finger is not pressed by the second half of its double tap.

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::{InputSet, Phase, PointerEvents};
use crate::game::render::Viewport;

pub const DOUBLE_TAP_SECONDS: f32 = 0.45;
/// In points: how far the second tap may land from the first.
const WANDER: f32 = 20.0;
/// A slow frame holds the second tap back, so it counts for no more than this.
const LONGEST_FRAME: f32 = 0.1;

#[derive(Resource, Default)]
pub struct DoubleTap {
    first: Option<FirstTap>,
    /// Those that the last frame let be pressed.
    controls: Vec<(u64, Rect)>,
    /// Whether the last frame held anything back.
    pub is_shielding: bool,
}

struct FirstTap {
    /// In points, at this `zoom`. The tap itself may turn large text on or off.
    at: Vec2,
    zoom: f32,
    age: f32,
    /// The controls that were there already.
    beside: Vec<u64>,
    pressed_a_control: bool,
}

impl FirstTap {
    fn reaches(&self, area: Rect) -> bool {
        area.inflate(WANDER).contains(self.at)
    }
}

impl DoubleTap {
    pub fn begin_frame(&mut self) {
        self.controls.clear();
        self.is_shielding = false;
    }

    /// Each control asks this as it is drawn: whether it is too new to be pressed where it lies.
    pub fn shields_control(&mut self, id: u64, area: Rect) -> bool {
        let is_new = self.first.as_ref().is_some_and(|tap| tap.reaches(area) && !tap.beside.contains(&id));
        self.controls.extend((!is_new).then_some((id, area)));
        self.is_shielding |= is_new;
        is_new
    }

    /// The same for an object on the table, which may have been dealt where a button was.
    pub fn shields_object(&mut self, area: Rect) -> bool {
        let is_new = self.follows_a_press(area);
        self.is_shielding |= is_new;
        is_new
    }

    pub(super) fn follows_a_press(&self, area: Rect) -> bool {
        self.first.as_ref().is_some_and(|tap| tap.pressed_a_control && tap.reaches(area))
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<DoubleTap>().add_systems(Update, follow_taps.in_set(InputSet::Taps));
}

fn follow_taps(
    mut double_tap: ResMut<DoubleTap>,
    events: Res<PointerEvents>,
    time: Res<Time<Real>>,
    viewport: Res<Viewport>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let DoubleTap { first, controls, .. } = &mut *double_tap;
    if let Some(tap) = first {
        tap.age += time.delta_secs().min(LONGEST_FRAME);
        tap.at *= std::mem::replace(&mut tap.zoom, viewport.zoom) / viewport.zoom;
    }
    first.take_if(|tap| tap.age >= DOUBLE_TAP_SECONDS);
    for at in events.this_frame.iter().filter(|event| event.phase == Phase::Release).map(|event| event.at) {
        let pressed_a_control = controls.iter().any(|(_, area)| area.contains(at));
        // A tap that was held back starts no new wait, or an impatient finger would never get through.
        if pressed_a_control || first.as_ref().is_none_or(|tap| !tap.reaches(Rect::from_corners(at, at))) {
            let beside = controls.iter().filter(|(_, area)| area.inflate(WANDER).contains(at)).map(|(id, _)| *id);
            *first = Some(FirstTap { at, zoom: viewport.zoom, age: 0.0, beside: beside.collect(), pressed_a_control });
        }
    }
    redraw.write_batch(first.is_some().then_some(RequestRedraw));
}
