//! The two faces and names.

use std::f32::consts::PI;

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Shadow};

use super::{DrawsAtTable, TableLayer};
use crate::game::gameplay::{Aids, GameRecord, Opponent, TurnState};
use crate::game::narration::Banter;
use crate::game::table::Ending;
use crate::game::table::layout::Layout;
use crate::game::ui::canvas::to_egui;
use crate::game::ui::prelude::*;
use crate::model::family::Seat;

pub(super) fn plugin(app: &mut App) {
    app.add_to_table(TableLayer::Players, players);
}

fn players(
    mut ui: Ui,
    layout: Res<Layout>,
    record: Res<GameRecord>,
    turn: Res<TurnState>,
    opponent: Res<Opponent>,
    ending: Res<Ending>,
    aids: Res<Aids>,
    banter: Res<Banter>,
) {
    let mut canvas = ui.canvas("players");
    canvas.leave_gap_for_scenery();
    for seat in Seat::BOTH {
        let place = &layout.table.seats[seat.index()];
        let player = record.player(seat);
        let colour = seat_colour(seat);
        let won = *turn == TurnState::Over { winner: seat };
        let in_the_light = won || turn.mover() == Some(seat);
        let hops = match (won, in_the_light) {
            (true, _) if ending.shown => 3.0 * canvas.progress(canvas.moments.result_shown, 1.2),
            (false, true) => canvas.progress(canvas.moments.turn_passed, 0.35),
            _ => 0.0,
        };
        let is_startled = seat == Seat::Guest && banter.is_startled(&record) && opponent.is_pausing();
        let jump = (hops * PI).sin().abs() * place.avatar.height();
        let avatar = place.avatar.moved(Vec2::NEG_Y * 0.1 * jump).inflate(if is_startled { 0.14 * jump } else { 0.0 });
        let mood = if is_startled { Mood::Surprised } else { mood(seat, &record, *turn, &opponent, &aids) };

        let (glow, offset) = if in_the_light { (colour, [0, 0]) } else { (Color32::from_black_alpha(170), [2, 3]) };
        let halo = Shadow { offset, blur: if in_the_light { 20 } else { 8 }, spread: 0, color: glow };
        canvas.painter().add(halo.as_shape(to_egui(avatar), avatar.width() / 2.0));
        canvas.is_upside_down = layout.table.is_across(seat);
        canvas.avatar(avatar, player, mood, colour);
        let name = Label::name(player.name(), 17.0).colour(if in_the_light { INK } else { CREAM });
        let needed = canvas.width_of(&name.words, SMALLEST_TEXT) + 4.0;
        if needed > place.name.width() {
            canvas.ask_for_room(|room| &mut room.name_width, needed + GAP);
        }
        canvas.plate(place.name, 14.0, if in_the_light { colour } else { SHADE });
        canvas.write(place.name.at_most(place.name.width() - 4.0, f32::MAX), &name);
        canvas.caption(
            place.name,
            if seat == Seat::Home { "player-home" } else { "player-guest" },
            &player.full_name(),
        );
    }
}

/// It changes only with the turn, so that nobody fidgets while a person thinks.
fn mood(seat: Seat, record: &GameRecord, turn: TurnState, opponent: &Opponent, aids: &Aids) -> Mood {
    let level = record.player(seat).level();
    let sees_the_end = aids.computer_shows_the_end(record);
    match turn {
        TurnState::Over { winner } if winner == seat => Mood::Happy,
        _ if level.is_none() => Mood::Calm,
        TurnState::Over { .. } => Mood::Surprised,
        TurnState::Computer(_) if sees_the_end => Mood::Worried,
        TurnState::Computer(_) if opponent.is_pausing() => Mood::Thinking,
        TurnState::Human(_) if sees_the_end => Mood::Happy,
        _ => Mood::Calm,
    }
}
