//! The hand that shows a newcomer how to drag. It only pretends: nothing is picked up.

use bevy::prelude::*;

use super::{DrawsAtTable, TableLayer, invite};
use crate::game::frame::FrameSet;
use crate::game::gameplay::{Announcement, Coaching, GameRecord, TurnState};
use crate::game::persistence::Save;
use crate::game::table::layout::Layout;
use crate::game::table::{PilePlace, Piles};
use crate::game::ui::canvas::point;
use crate::game::ui::moments::RULE_CARD_SECONDS;
use crate::game::ui::prelude::*;

const SECONDS: f32 = 4.2;
/// When it takes hold of an object, and when it lets go over the dish.
const PRESS: f32 = 1.1;
const RELEASE: f32 = 3.0;
const DOT_SPACING: f32 = 14.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, note_first_move.in_set(FrameSet::Follow)).add_to_table(TableLayer::Cues, ghost_hand);
}

fn note_first_move(mut announcements: MessageReader<Announcement>, record: Res<GameRecord>, mut save: ResMut<Save>) {
    let moved = announcements.read().filter(|news| **news == Announcement::Moved).count() > 0;
    if moved && !save.settings.has_moved && record.last_mover().is_here() && !record.terms().is_anonymous {
        save.change_settings(|settings| settings.has_moved = true);
    }
}

fn ghost_hand(
    mut ui: Ui,
    layout: Res<Layout>,
    piles: Piles,
    record: Res<GameRecord>,
    turn: Res<TurnState>,
    coaching: Res<Coaching>,
) {
    let TurnState::Human(seat) = *turn else { return };
    let mut canvas = ui.canvas("ghost hand");
    let age = canvas.moments.ghost;
    let still = canvas.reduced_motion;
    let dish = layout.table.seats[seat.index()].dish;
    if age >= SECONDS || coaching.prompt.is_some() || record.can_undo() {
        return;
    }
    canvas.keep_awake();
    if canvas.moments.dealt <= RULE_CARD_SECONDS {
        return;
    }
    // The nearest, so that it passes over no other.
    let distance = |place: &PilePlace| place.target.center().distance(dish.center());
    let nearest = piles.places().into_iter().min_by(|one, other| distance(one).total_cmp(&distance(other)));
    let Some(PilePlace { spot, target: object, .. }) = nearest else { return };
    let part = |from: f32, to: f32| match (age - from) / (to - from) {
        part if still => f32::from(part > 0.5),
        part => EaseFunction::SmoothStep.sample_clamped(part),
    };
    let way = part(PRESS + 0.3, RELEASE - 0.35);
    let tip = (object.center() + Vec2::new(90.0, -40.0)).lerp(object.center(), part(0.1, 0.9)).lerp(dish.center(), way);
    let hold = part(PRESS - 0.1, PRESS + 0.1) - part(RELEASE, RELEASE + 0.2);
    let opacity = 0.92 * canvas.fading(age, 0.3) * (1.0 - canvas.fading(age - SECONDS + 0.4, 0.4));

    if age >= PRESS {
        canvas.fade(opacity);
        invite(&mut canvas, dish, seat, part(RELEASE - 0.6, RELEASE - 0.35) * hold);
        let steps = (object.center().distance(dish.center()) / DOT_SPACING) as u32;
        for along in (1..steps).map(|step| step as f32 / steps as f32).filter(|&along| along < way) {
            canvas.painter().circle_filled(point(object.center().lerp(dish.center(), along)), 3.0, CREAM);
        }
        let size =
            layout.table.rows.object_size.lerp(0.3 * dish.width(), part(RELEASE, RELEASE + 0.2)) * (1.0 + 0.15 * hold);
        canvas.fade(0.8 * opacity);
        canvas.object(Rect::from_center_size(tip, Vec2::splat(size)), record.objects_in(spot.row), 0);
    }
    canvas.fade(opacity);
    canvas.pointing_hand(tip + Vec2::splat(24.0) * part(RELEASE, RELEASE + 0.4), 66.0 - 8.0 * hold);
}
