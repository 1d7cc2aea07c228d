//! How pieces lie in their rows and slide along them. They are solid: one that meets another shoves it along.
//!
//! A piece on the cloth never leaves its own stretch of its row, so that it can only meet its two neighbours. To go
//! anywhere else it hops, and it stays in the air until there is room to land.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4, PI};

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::layout::{Layout, Rows, Stretch};
use super::wobble::Wobble;
use super::{Flight, Held, Hover, InDish, Knock, Piece, PilePlace, Pose, Surface, TableSet};
use crate::game::gameplay::{Selection, TurnState};
use crate::game::persistence::Settings;
use crate::game::render::Viewport;
use crate::model::objects::Shape;
use crate::model::sorting::Sort;

/// How quickly, per second, a piece closes the distance to its goal.
const LIFT_RATE: f32 = 28.0;
const SLIDE_RATE: f32 = 11.0;
/// In seconds: how long a shove takes from one piece to the next, and at most along a whole stretch.
const SHOVE_STEP: f32 = 0.07;
const LONGEST_SHOVE: f32 = 0.3;
/// As a part of its size. Among the X-ray's bundles, a piece hops any further than this.
const LONGEST_GLIDE: f32 = 0.1;
/// As a part of its size: how far a matchstick goes in rolling from one side on to the next.
const QUARTER_ROLL: f32 = 0.3;

/// Where a piece of a row lies, or will land.
#[derive(Component)]
pub(super) struct Footprint {
    pub pose: Pose,
    /// Whether its neighbours have yet to make room.
    pub is_blocked: bool,
    place: PilePlace,
    /// Seconds until the shove reaches it.
    wait: f32,
    /// A shove rattles it once, and so does a held piece that passes.
    is_rattled: bool,
    quirks: [f32; 4],
}

/// A piece of one stretch, in this frame.
struct Slider<'a> {
    entity: Entity,
    piece: &'a Piece,
    footprint: Mut<'a, Footprint>,
    goal: Pose,
    /// On the cloth, or coming down on to it.
    is_low: bool,
    is_brushed: bool,
    /// Whether a move has just given it a new place on its stretch.
    is_closing_up: bool,
    /// On top of its footprint.
    sway: f32,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (add_footprints, slide).chain().in_set(TableSet::Slide));
}

fn add_footprints(
    mut commands: Commands,
    arrivals: Query<(Entity, &Piece, &PilePlace), Without<Footprint>>,
    departures: Query<Entity, (With<Footprint>, Without<PilePlace>)>,
    layout: Res<Layout>,
) {
    for (entity, piece, &place) in &arrivals {
        let quirks = [0, 1, 2, 3].map(|salt| piece.quirk(salt));
        let pose = lying(piece, quirks, &place, &layout.table.rows, false, false);
        commands.entity(entity).insert(Footprint {
            pose,
            is_blocked: false,
            place,
            wait: 0.0,
            is_rattled: false,
            quirks,
        });
    }
    for entity in &departures {
        commands.entity(entity).remove::<Footprint>();
    }
}

fn slide(
    mut commands: Commands,
    mut pieces: Query<(Entity, &Piece, &Pose, &PilePlace, &mut Footprint, Option<&Flight>, Option<&Wobble>, Has<Held>)>,
    leaving: Query<&Flight, With<InDish>>,
    taken: Query<(), Added<InDish>>,
    held: Query<(&Piece, &Held)>,
    layout: Res<Layout>,
    viewport: Res<Viewport>,
    selection: Res<Selection>,
    turn: Res<TurnState>,
    hover: Res<Hover>,
    settings: Res<Settings>,
    time: Res<Time>,
    mut knocks: MessageWriter<Knock>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let rows = &layout.table.rows;
    let jumps = settings.reduced_motion || viewport.is_changed();
    let is_taken_now = !taken.is_empty();
    let passing = held.iter().find(|(_, held)| held.rank == 0 && !settings.reduced_motion);

    // Pieces slide to new places only once what was taken, and whatever hops, is out of the way.
    let mut is_clear = leaving.iter().all(Flight::has_taken_off);
    let mut sliders = Vec::new();
    for (entity, piece, pose, place, mut footprint, flight, wobble, is_held) in &mut pieces {
        let is_hovered = hover.0 == Some(place.spot) && matches!(*turn, TurnState::Human(_));
        let mut goal = lying(piece, footprint.quirks, place, rows, selection.holds(place.spot), is_hovered);
        let before = std::mem::replace(&mut footprint.place, *place);
        let way = before.target.center().distance(place.target.center());
        let is_off_its_way =
            before.stretch != place.stretch || place.stretch.is_none() && way > LONGEST_GLIDE * goal.size;
        let hops =
            is_off_its_way && !jumps && !is_held && flight.is_none_or(|flight| flight.is_hop() || flight.is_landing());
        if hops {
            commands.entity(entity).insert(Flight::hop(pose, &viewport));
        }
        is_clear &= !hops && flight.is_none_or(|flight| !flight.is_hop() || flight.has_taken_off());
        if is_off_its_way || jumps {
            footprint.pose = goal;
            footprint.wait = 0.0;
        }
        let is_on_the_cloth = !hops && !is_held && flight.is_none();
        let push = passing.filter(|_| is_on_the_cloth).map_or(Vec2::ZERO, |(by, held)| push(&goal, by, held.hold.at));
        if place.stretch.is_some() {
            let headroom = (0.5 * (rows.cell.y - 1.14 * goal.size) - 0.025 * rows.cell.min_element()).max(0.0);
            goal.at += Vec2::new(push.x, push.y.clamp(-headroom, headroom));
        }
        if way > 0.0 && !is_taken_now {
            footprint.wait = f32::EPSILON;
        }
        sliders.push(Slider {
            entity,
            piece,
            footprint,
            is_low: !hops && !is_held && flight.is_none_or(Flight::is_landing),
            is_brushed: push.length() > 0.1 * goal.size,
            is_closing_up: is_taken_now && way > 0.0 && !is_off_its_way && !jumps,
            sway: wobble.map_or(0.0, |wobble| wobble.sway() * goal.size),
            goal,
        });
    }
    let stretch = |slider: &Slider| (slider.footprint.place.spot.row, slider.footprint.place.stretch);
    sliders.order_by_key(|slider| slider.footprint.place.spot);

    let seconds = time.delta_secs();
    for sliders in sliders.chunk_by_mut(|one, next| stretch(one) == stretch(next) && stretch(one).1.is_some()) {
        if sliders[0].footprint.place.stretch.is_some_and(Stretch::runs_leftwards) {
            sliders.reverse();
        }
        start_shove(sliders);
        let goals = keep_apart(sliders, |slider| slider.goal);
        let mut is_moving = false;
        for (slider, x) in sliders.iter_mut().zip(goals) {
            slider.goal.at.x = x;
            is_moving |= slider.advance(if jumps { f32::INFINITY } else { seconds }, is_clear);
        }
        if !is_moving && sliders.iter().all(|slider| slider.sway == 0.0 && !slider.is_brushed) {
            for slider in sliders {
                slider.footprint.is_blocked = false;
                slider.footprint.is_rattled = false;
            }
            continue;
        }
        redraw.write_batch(is_moving.then_some(RequestRedraw));
        let is_far = |slider: &Slider| (slider.footprint.pose.at.x - slider.goal.at.x).abs() > 0.1 * slider.goal.size;
        let is_blocked = sliders.iter().any(is_far) && passing.is_none();
        let apart = keep_apart(sliders, Slider::swayed);
        for (slider, x) in sliders.iter_mut().zip(apart) {
            let is_shoved = (x - slider.swayed().at.x).abs() > 0.01 * slider.goal.size;
            slider.footprint.pose.at.x = x - slider.sway;
            slider.footprint.is_blocked = is_blocked;
            if (is_shoved || slider.is_brushed) && !std::mem::replace(&mut slider.footprint.is_rattled, true) {
                knocks.write(Knock { objects: slider.piece.objects, against: Surface::AnotherObject, strength: 0.3 });
                let wobble =
                    if slider.is_brushed { Wobble::settling(slider.piece) } else { Wobble::rattling(slider.piece) };
                if let Some(wobble) = wobble {
                    commands.entity(slider.entity).insert_if_new(wobble);
                }
            }
        }
    }
}

impl Slider<'_> {
    fn swayed(&self) -> Pose {
        Pose { at: self.footprint.pose.at + Vec2::X * self.sway, ..self.footprint.pose }
    }

    /// Says whether it is still on its way.
    fn advance(&mut self, seconds: f32, is_clear: bool) -> bool {
        let Footprint { pose, wait, .. } = &mut *self.footprint;
        let goal = self.goal;
        if pose.is_close_to(&goal) || seconds.is_infinite() {
            *pose = goal;
            *wait = 0.0;
            return false;
        }
        let part = |rate: f32, seconds: f32| 1.0 - (-rate * seconds).exp();
        let sliding = if *wait > 0.0 && !is_clear { 0.0 } else { (seconds - *wait).max(0.0) };
        *wait = if is_clear { (*wait - seconds).max(0.0) } else { *wait };
        let x = pose.at.x.lerp(goal.at.x, part(SLIDE_RATE, sliding));
        let lifted = pose.towards(&goal, part(LIFT_RATE, seconds));
        *pose = Pose { lift: lifted.lift, glow: lifted.glow, ..pose.towards(&goal, part(SLIDE_RATE, seconds)) };
        pose.at.x = x;
        if self.piece.objects.shape() == Shape::Stick {
            let to_roll = FRAC_PI_2 * (x - goal.at.x) / (QUARTER_ROLL * goal.size);
            pose.tilt.x = (to_roll + FRAC_PI_4).rem_euclid(FRAC_PI_2) - FRAC_PI_4;
        }
        true
    }
}

/// The shove begins at the outer end of each run of pieces that must move, and travels inwards.
fn start_shove(sliders: &mut [Slider]) {
    let heading = |slider: &Slider| slider.is_closing_up.then(|| slider.goal.at.x > slider.footprint.pose.at.x);
    for run in sliders.chunk_by_mut(|one, next| heading(one) == heading(next)) {
        let Some(is_rightwards) = heading(&run[0]) else { continue };
        let count = run.len();
        for (nth, slider) in run.iter_mut().enumerate() {
            let from_the_end = if is_rightwards { nth } else { count - 1 - nth };
            slider.footprint.wait = (0.1 + from_the_end as f32) * SHOVE_STEP.min(LONGEST_SHOVE / count as f32);
        }
    }
}

/// The nearest `x` for each, from left to right, at which none of those that are low overlaps the next.
///
/// Pieces that touch move as one block, which lies at the mean of where its members want it.
fn keep_apart<'a>(sliders: &[Slider<'a>], pose_of: fn(&Slider<'a>) -> Pose) -> Vec<f32> {
    let mut places: Vec<f32> = sliders.iter().map(|slider| pose_of(slider).at.x).collect();
    // Each one's index, and its centre if all were pushed together from 0.
    let mut packed: Vec<(usize, f32)> = Vec::with_capacity(sliders.len());
    // Each block's size, and its shift from there.
    let mut blocks: Vec<(usize, f32)> = Vec::with_capacity(sliders.len());
    let mut edge = 0.0;
    for (nth, slider) in sliders.iter().enumerate().filter(|(_, slider)| slider.is_low) {
        let reach = half_width(slider.piece, &pose_of(slider));
        packed.push((nth, edge + reach));
        let (mut size, mut shift) = (1, places[nth] - edge - reach);
        edge += 2.0 * reach;
        while let Some((other_size, other_shift)) = blocks.pop_if(|(_, other_shift)| *other_shift > shift) {
            shift = shift.lerp(other_shift, other_size as f32 / (size + other_size) as f32);
            size += other_size;
        }
        blocks.push((size, shift));
    }
    let members = blocks.iter().flat_map(|&(size, shift)| std::iter::repeat_n((size, shift), size));
    for ((nth, centre), (_, shift)) in packed.into_iter().zip(members).filter(|(_, (size, _))| *size > 1) {
        places[nth] = centre + shift;
    }
    places
}

fn half_width(piece: &Piece, pose: &Pose) -> f32 {
    let shape = piece.objects.shape();
    0.5 * pose.drawn_size() * (shape.girth() + if shape.is_long() { pose.angle.sin().abs() } else { 0.0 })
}

/// How far a piece that is held at `pivot` pushes it aside, the more if that is heavier.
fn push(pose: &Pose, by: &Piece, pivot: Vec2) -> Vec2 {
    let slimness = if by.objects.shape().is_long() { Vec2::new(2.0, 1.0) } else { Vec2::ONE };
    let apart = (pose.at - pivot) * slimness / (1.25 * pose.size);
    apart.normalize_or_zero() * 0.6 * pose.size * (1.0 - apart.length()).max(0.0) * by.objects.nature().weight.sqrt()
}

fn lying(piece: &Piece, quirks: [f32; 4], place: &PilePlace, rows: &Rows, is_picked: bool, is_hovered: bool) -> Pose {
    let askew = match piece.objects.shape() {
        Shape::Stick => 0.07,
        Shape::Disc => 0.6,
        Shape::Stone => PI,
        Shape::Pin => 0.0,
    };
    let centre = place.target.center();
    let lying = Pose {
        at: centre + Vec2::new(quirks[0], quirks[1]) * 0.025 * rows.cell.min_element(),
        size: rows.size_of(piece.objects),
        angle: askew * quirks[2],
        ..default()
    };
    if piece.objects.shape() == Shape::Pin {
        let standing = Pose { at: lying.at.with_y(centre.y), flip: quirks[2], upright: 1.0, ..lying };
        // One that is picked teeters, except in a bundle, which has no room for that.
        let lean = if is_picked { 0.2 } else { 0.06 * f32::from(is_hovered) };
        let tip = if place.stretch.is_some() { lean } else { 0.0 };
        return Pose { lift: 2.0 * lean, glow: is_picked.into(), ..standing }.tipped(tip);
    }
    match (is_picked, is_hovered) {
        (true, _) => Pose { at: centre, lift: 1.0, glow: 1.0, ..lying },
        (false, true) => Pose { lift: 0.45, angle: lying.angle + 0.1 * quirks[3].signum(), ..lying },
        (false, false) => lying,
    }
}
