//! The two faces and names.

use std::f32::consts::PI;

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Shadow};

use crate::art::{self, Mood};
use crate::play::{Opponent, Seat, Session, TurnState};
use crate::table::Ending;
use crate::table::layout::{Cut, Layout};
use crate::text::say;
use crate::ui::kit::{Easel, Words, to_egui};
use crate::ui::theme::{CREAM, INK, SHADE, seat_colour};

pub fn players(
    mut easel: Easel,
    (layout, session, turn): (Res<Layout>, Res<Session>, Res<TurnState>),
    (opponent, ending): (Res<Opponent>, Res<Ending>),
) {
    let mut kit = easel.kit("players");
    for seat in Seat::BOTH {
        let (place, player, colour) = (&layout.table.seats[seat.index()], session.player(seat), seat_colour(seat));
        let won = *turn == TurnState::Over { winner: seat };
        let in_the_light = won || turn.mover() == Some(seat);
        let hops = match (won, in_the_light) {
            (true, _) if ending.shown => 3.0 * kit.progress(kit.moments.result_shown, 1.2),
            (false, true) => kit.progress(kit.moments.turn_passed, 0.35),
            _ => 0.0,
        };
        let avatar = place.avatar.moved(Vec2::NEG_Y * 0.1 * place.avatar.height() * (hops * PI).sin().abs());

        let (glow, offset) = if in_the_light { (colour, [0, 0]) } else { (Color32::from_black_alpha(170), [2, 3]) };
        let halo = Shadow { offset, blur: if in_the_light { 20 } else { 8 }, spread: 0, color: glow };
        kit.painter().add(halo.as_shape(to_egui(avatar), avatar.width() / 2.0));
        kit.avatar(avatar, player.clone(), mood(seat, &session, *turn, &opponent), colour);
        if let Some(hand) = session.hand(seat) {
            let mut badge = Rect::from_center_size(place.avatar.max - Vec2::new(2.0, 11.0), Vec2::new(38.0, 22.0));
            kit.plate(badge, 11.0, SHADE);
            kit.caption(badge, &say!("tokens-of", name = player.name(), count = hand.tokens));
            kit.drawing(badge.cut_left(22.0, 0.0), art::TOKEN);
            kit.write(badge.moved(Vec2::NEG_X * 2.0), Words::new(&hand.tokens.to_string(), 16.0));
        }
        kit.plate(place.name, 14.0, if in_the_light { colour } else { SHADE });
        kit.label(place.name, Words::new(&player.name(), 17.0).colour(if in_the_light { INK } else { CREAM }));
    }
}

/// A computer's face shows only what its level really sees, and not in the opening:
/// `perfect` would otherwise give the result away before the first move.
fn mood(seat: Seat, session: &Session, turn: TurnState, opponent: &Opponent) -> Mood {
    let position = session.position();
    let level = session.player(seat).level();
    let sees_the_end = level.is_some_and(|level| session.game().moves().len() > 1 && level.sees_loss(position));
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
