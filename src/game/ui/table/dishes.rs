//! The dishes as controls, and the sign that one will take what is picked.

use bevy::prelude::*;
use bevy_egui::egui::Stroke;

use super::{DrawsAtTable, TableLayer};
use crate::game::gameplay::{GameRecord, PickIntent, Selection, TurnState};
use crate::game::table::Grip;
use crate::game::table::layout::Layout;
use crate::game::ui::canvas::point;
use crate::game::ui::prelude::*;
use crate::model::family::Seat;
use crate::model::objects::Objects;
use crate::model::options::Choice;

pub(super) fn plugin(app: &mut App) {
    app.add_to_table(TableLayer::Dishes, dishes);
}

fn dishes(
    mut ui: Ui,
    layout: Res<Layout>,
    record: Res<GameRecord>,
    selection: Res<Selection>,
    turn: Res<TurnState>,
    grip: Res<Grip>,
) {
    if record.objects() == Objects::Lamps {
        return;
    }
    let mut canvas = ui.canvas("dishes");
    for (seat, key) in Seat::BOTH.into_iter().zip(["dish-home", "dish-guest"]) {
        let dish = layout.table.seats[seat.index()].dish;
        if *turn == TurnState::Human(seat) && selection.as_move(record.position()).is_ok() && !selection.is_in_doubt() {
            let is_ready = selection.is_grabbed() && grip.0.is_some_and(|hold| hold.is_accepted);
            invite(&mut canvas, dish, seat, f32::from(is_ready));
        }
        let contents = say!("dish-contents", count = record.taken_by(seat), objects = record.objects().key());
        let button = Button::new(record.player(seat).named_in(say!("dish")), Action::intend(PickIntent::Dish(seat)));
        canvas.dish_twin(dish, &button.key(key).description(contents));
    }
}

/// A ring and an arrow. At a `readiness` of 1, letting go would make the move, and the arrow makes way.
pub fn invite(canvas: &mut Canvas, dish: Rect, seat: Seat, readiness: f32) {
    let centre = point(dish.center());
    let radius = dish.width() / 2.0;
    let colour = seat_colour(seat);
    let width = (0.06 * radius).max(3.0) * (1.0 + readiness);
    let glow = CREAM.gamma_multiply(0.015 + 0.07 * readiness);
    canvas.painter().circle(
        centre,
        radius - 1.0,
        glow,
        Stroke::new(width, colour.lerp_to_gamma(CREAM, 0.5 + 0.5 * readiness)),
    );
    let badge = Rect::from_center_size(dish.center(), Vec2::splat((0.42 * radius).clamp(16.0, 30.0)));
    if readiness < 0.5 {
        canvas.painter().circle(centre, 0.8 * badge.width(), colour, (1.5, INK));
        canvas.tinted(badge, icon::DROP, INK);
    }
}
