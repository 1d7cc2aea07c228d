//! The name tags, and what the one across the table says. The figures themselves are puppets in the scene.

use bevy::prelude::*;

use super::{DrawsAtTable, TableLayer};
use crate::game::gameplay::{GameRecord, TurnState};
use crate::game::narration::{Banter, Poked};
use crate::game::table::layout::{Layout, SeatLayout};
use crate::game::ui::prelude::*;
use crate::model::family::Seat;

pub(super) fn plugin(app: &mut App) {
    app.add_to_table(TableLayer::Players, (names, opponent).chain());
}

fn names(mut ui: Ui, layout: Res<Layout>, record: Res<GameRecord>, turn: Res<TurnState>, banter: Res<Banter>) {
    let mut canvas = ui.canvas("players");
    canvas.leave_gap_for_scenery();
    let bubble = layout.table.far_side.filter(|_| banter.shown().is_some()).map(|side| side.bubble);
    for (seat, key) in Seat::BOTH.into_iter().zip(["player-home", "player-guest"]) {
        let SeatLayout { name: tag, dish, .. } = layout.table.seats[seat.index()];
        let player = record.player(seat);
        canvas.is_upside_down = layout.table.is_across(seat);
        canvas.caption(tag.unwrap_or(dish), key, &player.full_name());
        let Some(tag) = tag.filter(|tag| bubble.is_none_or(|bubble| bubble.intersect(*tag).is_empty())) else {
            continue;
        };
        let is_lit = *turn == TurnState::Over { winner: seat } || turn.mover() == Some(seat);
        let name = Label::name(player.name(), 17.0).colour(if is_lit { INK } else { CREAM });
        let needed = canvas.width_of(&name.words, SMALLEST_TEXT) + 4.0;
        if needed > tag.width() {
            canvas.ask_for_room(|room| &mut room.name_width, needed + GAP);
        }
        // It hides where a figure's body ends, so nothing may show through it.
        canvas.plate(tag, 9.0, if is_lit { seat_colour(seat) } else { INK });
        canvas.write(tag.at_most(tag.width() - 4.0, f32::MAX), &name);
    }
}

fn opponent(mut ui: Ui, layout: Res<Layout>, record: Res<GameRecord>, banter: Res<Banter>) {
    let Some(side) = layout.table.far_side else { return };
    let mut canvas = ui.canvas("opponent");
    let player = record.player(Seat::Guest);
    let figure = side.place(banter.shown().is_some(), canvas.reduced_motion);
    let poke = Button::new(player.name(), Action::send(Poked)).key("opponent").description(say!("poke"));
    let target = Rect::from_center_size(figure.area().center(), figure.area().size().max(Vec2::splat(TOUCH_TARGET)));
    canvas.place(target, &|_| poke.clone().bare(space()).grow(1.0));
    if let Some(words) = banter.shown() {
        let bubble = |fit| speech(player, words, figure.mouth(), fit).key("remark");
        canvas.place_by_mat(side.bubble, |room| &mut room.bubble_height, &|fit| row![bubble(fit)].at_start());
    }
}
