//! Strokes on the table, tested against the piles and the dishes. Buttons are egui's business.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::drag::{Dishes, Drag, is_over};
use super::trail::Trail;
use super::{DoubleTap, InputSet, Phase, PointerEvent, PointerEvents};
use crate::game::gameplay::{Carry, GameRecord, Intents, PickIntent, Selection, Spot, TurnState};
use crate::game::navigation::Screen;
use crate::game::persistence::Save;
use crate::game::render::Viewport;
use crate::game::table::layout::Layout;
use crate::game::table::{Dish, Grip, Hold, Holds, Hover, Loose, PilePlace, Piles, Poke};
use crate::model::objects::Objects;

/// A sweep must get this far into an object's target, so that a wobbly tap picks only one.
const SWEEP_MARGIN: f32 = 0.18;
/// In points: how far a press moves before an object comes with it, and how far a tap may wander.
const SLOP: f32 = 6.0;
const TAP_WANDER: f32 = 16.0;

/// From press to release.
struct Stroke {
    /// `None` for the mouse.
    finger: Option<u64>,
    trail: Trail,
    gesture: Gesture,
    /// As they lay at the press. Under the X-ray each pick moves others under the finger.
    targets: Vec<PilePlace>,
}

enum Gesture {
    Drag(Drag),
    /// It began between the objects, or was disturbed. The first that it meets decides between picking and putting back.
    Sweep {
        over: Option<Spot>,
    },
    /// It began in a dish, perhaps on a piece. `takes_at` is the record's revision, if a tap would take what is picked.
    Stir {
        piece: Option<Entity>,
        takes_at: Option<u64>,
    },
}

#[derive(Default)]
struct Fingers {
    stroke: Option<Stroke>,
    /// Every finger that is down, and where it came down.
    down: Vec<(Option<u64>, Vec2)>,
}

#[derive(SystemParam)]
struct Table<'w, 's> {
    layout: Res<'w, Layout>,
    piles: Piles<'w, 's>,
    loose: Loose<'w, 's>,
    record: Res<'w, GameRecord>,
    save: Res<'w, Save>,
    selection: Res<'w, Selection>,
    turn: Res<'w, TurnState>,
    screen: Res<'w, State<Screen>>,
    intents: ResMut<'w, Intents>,
    pokes: MessageWriter<'w, Poke>,
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, read.in_set(InputSet::Pointer));
}

fn read(
    mut events: ResMut<PointerEvents>,
    mut fingers: Local<Fingers>,
    mut table: Table,
    double_tap: Res<DoubleTap>,
    viewport: Res<Viewport>,
    time: Res<Time<Real>>,
    mut hover: ResMut<Hover>,
    mut grip: ResMut<Grip>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if let Some(stroke) = fingers.stroke.take_if(|_| viewport.is_changed() || table.screen.is_changed()) {
        table.cancel(&stroke);
    }
    if let Some(stroke) = &mut fingers.stroke {
        stroke.trail.begin_frame(time.delta_secs());
    }
    events.this_frame.retain(|&event| fingers.follow(event, &mut table, &double_tap));

    if let Some(Stroke { trail, gesture, .. }) = &mut fingers.stroke {
        let is_waiting = table.hover(gesture, trail, time.delta_secs());
        redraw.write_batch((is_waiting || trail.velocity() != Vec2::ZERO).then_some(RequestRedraw));
    }
    grip.set_if_neq(Grip(fingers.stroke.as_ref().and_then(Stroke::hold)));
    let hovers = events.mouse_at.filter(|_| grip.0.is_none() && table.is_showing());
    hover.set_if_neq(Hover(hovers.and_then(|at| place_at(&table.piles.places(), at, 0.0)).map(|place| place.spot)));
}

fn place_at(targets: &[PilePlace], point: Vec2, margin: f32) -> Option<PilePlace> {
    // Only at the sides, or a sweep along the edge of a row would miss it.
    let is_hit =
        |target: Rect| target.contains(point) && (point.x - target.center().x).abs() <= target.half_size().x - margin;
    targets.iter().find(|place| is_hit(place.target)).copied()
}

impl Stroke {
    fn hold(&self) -> Option<Hold> {
        let (of, is_accepted) = match &self.gesture {
            Gesture::Drag(drag) => (Holds::Picked, drag.is_accepted),
            Gesture::Stir { piece, .. } => (Holds::Loose((*piece)?), false),
            Gesture::Sweep { .. } => return None,
        };
        let trail = &self.trail;
        // While it may yet be a tap that takes, nothing lifts.
        let slop = if matches!(self.gesture, Gesture::Stir { takes_at: Some(_), .. }) { TAP_WANDER } else { SLOP };
        (trail.wander > slop).then(|| Hold {
            of,
            from: trail.start,
            at: trail.at,
            velocity: trail.velocity(),
            outwards: Vec2::NEG_Y,
            is_accepted,
        })
    }

    fn has_touched_an_object(&self) -> bool {
        matches!(self.gesture, Gesture::Drag(_) | Gesture::Sweep { over: Some(_) })
    }
}

impl Fingers {
    /// Says whether the buttons may hear of it too. They do not hear a finger that strays on to them in mid-drag.
    fn follow(&mut self, event: PointerEvent, table: &mut Table, double_tap: &DoubleTap) -> bool {
        let PointerEvent { finger, at, phase } = event;
        let has_strayed = self.down.iter().any(|&(other, start)| other == finger && start.distance(at) > TAP_WANDER);
        self.down.retain(|&(other, _)| other != finger || phase == Phase::Move);
        self.down.extend((phase == Phase::Press).then_some((finger, at)));

        if let Some(mut stroke) = self.stroke.take_if(|stroke| stroke.finger == finger) {
            match phase {
                Phase::Move => table.follow(self.stroke.insert(stroke), at),
                Phase::Release => {
                    table.follow(&mut stroke, at);
                    table.release(stroke);
                }
                Phase::Cancel | Phase::Press => table.cancel(&stroke),
            }
        }
        // A hand that only rests on the table locks nobody out. One that comes down or moves may be a pinch or a slip.
        if let Some(stroke) = self.stroke.as_mut().filter(|stroke| stroke.finger != finger) {
            let is_busy = stroke.has_touched_an_object();
            let has_moved = stroke.trail.wander > SLOP;
            if phase == Phase::Press || has_strayed {
                table.disturb(stroke);
            }
            if is_busy {
                return !(phase == Phase::Press && has_moved);
            }
        }
        if phase == Phase::Press && !double_tap.follows_a_press(Rect::from_corners(at, at)) {
            self.stroke = table.press(finger, at, self.down.len() == 1);
        }
        true
    }
}

impl Table<'_, '_> {
    fn is_showing(&self) -> bool {
        **self.screen == Screen::TABLE
    }

    fn dishes(&self) -> Option<Dishes> {
        let TurnState::Human(mover) = *self.turn else { return None };
        let [own, other] = [mover, mover.other()].map(|seat| self.layout.dish(Dish::Of(seat)));
        (self.is_showing() && self.record.objects() != Objects::Lamps).then_some(Dishes {
            mover,
            own,
            other,
            take_flicks: !self.record.has_final_moves() && !self.save.settings.stops_flicks,
        })
    }

    fn press(&mut self, finger: Option<u64>, at: Vec2, is_alone: bool) -> Option<Stroke> {
        let piles = if self.is_showing() { self.piles.rows() } else { Vec::new() };
        let targets: Vec<PilePlace> = piles.iter().flat_map(|pile| pile.places.clone()).collect();
        let in_view = |dish: &Dish| **self.screen == if *dish == Dish::Toys { Screen::TITLE } else { Screen::TABLE };
        let dish = Dish::ALL.into_iter().filter(in_view).find(|&dish| is_over(self.layout.dish(dish), at));
        let gesture = if let Some(place) = place_at(&targets, at, 0.0) {
            self.intents.push(PickIntent::Grab(place.spot));
            Gesture::Drag(Drag::new(place, &piles[place.spot.row], self.selection.holds(place.spot)))
        } else if self.is_showing() && self.layout.table.mat.contains(at) {
            // Where objects are tiny, the whole lane chooses the row for − and +.
            let lane = piles.iter().position(|pile| pile.lane.area.contains(at));
            if let Some(row) = lane.filter(|_| self.layout.table.steppers.is_some()) {
                self.intents.push(PickIntent::ChooseRow(row));
            }
            Gesture::Sweep { over: None }
        } else {
            // A slip off a button must not sweep the mat.
            let dish = dish?;
            // A tap on an object may have come earlier in this very frame.
            let has_picks = self.selection.count() > 0 || !self.intents.is_empty();
            let takes = is_alone && has_picks && self.dishes().is_some_and(|dishes| dish == Dish::Of(dishes.mover));
            Gesture::Stir { piece: self.loose.piece_at(dish, at), takes_at: takes.then(|| self.record.revision()) }
        };
        Some(Stroke { finger, trail: Trail::new(at), gesture, targets })
    }

    fn follow(&mut self, stroke: &mut Stroke, to: Vec2) {
        if to == stroke.trail.at {
            return;
        }
        let cell = self.layout.table.rows.cell.min_element();
        for at in stroke.trail.move_to(to, cell / 4.0) {
            let touched = place_at(&stroke.targets, at, SWEEP_MARGIN * cell).map(|place| place.spot);
            match (&mut stroke.gesture, touched) {
                (Gesture::Drag(drag), _) => drag.pass(at, touched, &stroke.trail, &mut self.intents),
                (Gesture::Sweep { over }, Some(spot)) => match over.replace(spot) {
                    None => self.intents.push(PickIntent::Toggle(spot)),
                    Some(before) if before != spot => self.intents.push(PickIntent::Sweep(spot)),
                    Some(_) => {}
                },
                _ => {}
            }
        }
        self.pokes.write_batch((stroke.trail.wander > SLOP).then_some(Poke { at: to, dragged: true }));
    }

    fn hover(&mut self, gesture: &mut Gesture, trail: &Trail, seconds: f32) -> bool {
        let (Gesture::Drag(drag), dishes) = (gesture, self.dishes()) else { return false };
        drag.hover(trail, dishes, seconds, &mut self.intents)
    }

    fn release(&mut self, Stroke { gesture, trail, .. }: Stroke) {
        match (gesture, self.dishes()) {
            (Gesture::Drag(drag), dishes) => self.intents.push(drag.release(&trail, dishes)),
            (Gesture::Sweep { .. }, _) => {}
            _ if trail.wander > TAP_WANDER => {}
            (Gesture::Stir { takes_at, .. }, Some(dishes))
                if takes_at == Some(self.record.revision()) && is_over(dishes.own, trail.at) =>
            {
                self.intents.push(PickIntent::Dish(dishes.mover));
            }
            (Gesture::Stir { .. }, _) => _ = self.pokes.write(Poke { at: trail.at, dragged: false }),
        }
    }

    fn cancel(&mut self, stroke: &Stroke) {
        if let Gesture::Drag(drag) = &stroke.gesture {
            self.intents.push(drag.cancel());
        }
    }

    /// It can still sweep and stir, and can no longer make a move.
    fn disturb(&mut self, stroke: &mut Stroke) {
        match &mut stroke.gesture {
            Gesture::Drag(_) => {
                self.intents.push(Carry::LetGo);
                let start = place_at(&stroke.targets, stroke.trail.start, 0.0);
                stroke.gesture = Gesture::Sweep { over: start.map(|place| place.spot) };
            }
            Gesture::Stir { takes_at, .. } => *takes_at = None,
            Gesture::Sweep { .. } => {}
        }
    }
}
