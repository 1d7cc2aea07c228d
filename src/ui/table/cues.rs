//! What is drawn over the table to teach. None of it takes input.

use std::f32::consts::PI;

use bevy::prelude::*;
use bevy_egui::egui::Stroke;

use crate::art::{self, Mood};
use crate::objects::Objects;
use crate::options::Choice;
use crate::play::{Seat, Selection, Session, TOSS_SECONDS, TurnState, Whereabouts};
use crate::table::layout::{Cut, Layout, TableLayout};
use crate::table::scene::ObjectAtlas;
use crate::table::{InPlay, Pose, TOSS_LANDS};
use crate::text::say;
use crate::ui::kit::{Easel, Kit, Words, point};
use crate::ui::moments::{GHOST_SECONDS, RULE_CARD_SECONDS};
use crate::ui::theme::{CREAM, GOLD, seat_colour};

pub fn cues(
    mut easel: Easel,
    (layout, session, selection): (Res<Layout>, Res<Session>, Res<Selection>),
    turn: Res<TurnState>,
    pieces: Query<(&InPlay, &Pose)>,
) {
    let mut kit = easel.kit("cues");
    let layout = &layout.table;
    if let Some((_, pose)) = pieces.iter().find(|(piece, _)| is_last(piece, &session, &selection)) {
        let side = (pose.size * 0.5).clamp(20.0, 54.0);
        let corner = pose.at + Vec2::new(0.3, -0.34) * pose.size.min(110.0);
        kit.drawing(
            Rect::from_center_size(corner, Vec2::splat(side)),
            art::last_object_mark(session.position().rule()),
        );
    }
    match *turn {
        TurnState::Toss { elapsed } => toss_sides(&mut kit, layout.mat, &session, elapsed),
        // Whoever chooses or studies must see the whole table.
        _ if session.chooser().is_some() || session.study().is_some() => {}
        TurnState::Over { .. } | TurnState::NoGame => {}
        _ if kit.moments.dealt <= RULE_CARD_SECONDS => rule_card(&mut kit, layout.mat, &session),
        TurnState::Human(seat) if kit.moments.ghost < GHOST_SECONDS && !session.can_undo() => {
            ghost_hand(&mut kit, layout, &session, seat)
        }
        _ => {}
    }
}

/// The only object left, the one that the selection would take last, or the one that ended the game.
fn is_last(piece: &InPlay, session: &Session, selection: &Selection) -> bool {
    let left = session.position().total();
    match piece.now {
        Some(Whereabouts::Row(spot)) => {
            left == 1 || (u64::from(selection.count()) == left && selection.newest() == Some(spot))
        }
        Some(Whereabouts::Taken { order, .. }) => order as u64 + 1 == session.game().start().total(),
        None => false,
    }
}

/// A hand reaching for the last object, and what comes of it.
fn rule_card(kit: &mut Kit, mat: Rect, session: &Session) {
    kit.keep_awake();
    if !session.game().moves().is_empty() {
        return;
    }
    let age = kit.moments.dealt;
    let leaving = if kit.reduced_motion { 0.0 } else { kit.progress(age - RULE_CARD_SECONDS + 0.3, 0.3) };
    kit.fade(kit.progress(age, 0.2) * (1.0 - leaving));
    let (rule, objects) = (session.position().rule(), session.setup().objects);
    let card = mat.inflate(-8.0).at_most(290.0, 116.0);
    kit.card(card);
    let mut inside = card.inflate(-14.0);
    let picture = inside.cut_left(84.0, 10.0).square();
    kit.last_object(picture, objects, rule);
    let reach = EaseFunction::CubicOut.sample_clamped(kit.progress(age - 0.2, 0.6));
    kit.hand(picture.center() + Vec2::new(-26.0, 12.0) + Vec2::new(-4.0, 14.0) * (1.0 - reach), 40.0);
    let verdict = say!("rule-card-verdict", rule = rule.to_string());
    kit.write(inside.cut_top(50.0, 0.0), Words::new(&say!("rule-card-if", objects = objects.key()), 19.0));
    kit.write(inside, Words::new(&verdict, 27.0).colour(GOLD));
}

/// Taps an object, then Take. It only pretends: nothing is picked up.
fn ghost_hand(kit: &mut Kit, layout: &TableLayout, session: &Session, seat: Seat) {
    const TAPS: [f32; 2] = [1.1, 2.9];
    let Some((_, object)) = layout.rows.targets(session.position().rows()).last() else { return };
    let (age, still) = (kit.moments.ghost, kit.reduced_motion);
    let part = |from: f32, to: f32| match (age - from) / (to - from) {
        part if still => f32::from(part > 0.5),
        part => EaseFunction::SmoothStep.sample_clamped(part),
    };
    let take = layout.take.center() + Vec2::X * layout.take.width() * 0.3;
    let tip =
        (object.center() + Vec2::new(-70.0, 60.0)).lerp(object.center(), part(0.1, 0.9)).lerp(take, part(1.8, 2.7));

    kit.keep_awake();
    kit.fade(0.92 * part(0.0, 0.3) * (1.0 - part(GHOST_SECONDS - 0.4, GHOST_SECONDS)));
    kit.outline(object, object.width(), 3.0 * part(TAPS[0], TAPS[0] + 0.1), seat_colour(seat));
    kit.outline(layout.take.inflate(3.0), 16.0, 4.0 * part(TAPS[1], TAPS[1] + 0.1), CREAM);
    let mut press = 0.0;
    for tap in TAPS.into_iter().filter(|&tap| !still && (tap - 0.15..tap + 0.6).contains(&age)) {
        let ripple = part(tap, tap + 0.6);
        press = (part(tap - 0.15, tap + 0.15) * PI).sin();
        kit.painter().circle_stroke(point(tip), 34.0 * ripple, Stroke::new(4.0 * (1.0 - ripple), CREAM));
    }
    kit.hand(tip, 66.0 - 8.0 * press);
}

/// Whose side is whose, then who it chose.
fn toss_sides(kit: &mut Kit, mat: Rect, session: &Session, elapsed: f32) {
    let Some(picked) = session.toss() else { return };
    let mut area = mat.inflate(-14.0).at_most(380.0, 400.0);
    let verdict = area.cut_bottom(36.0, 0.0);
    let landed = elapsed >= TOSS_LANDS || kit.reduced_motion;
    let side_width = (area.width() * 0.22).min(72.0);
    for (seat, side) in Seat::BOTH.into_iter().zip([area.cut_left(side_width, 0.0), area.cut_right(side_width, 0.0)]) {
        kit.fade(if landed && seat != picked { 0.35 } else { 1.0 });
        let mut side = side.at_most(f32::MAX, side_width + 40.0);
        kit.avatar(side.cut_top(side_width, 4.0), session.player(seat), Mood::Calm, seat_colour(seat));
        kit.object(side, Objects::Coins, seat.index() * ObjectAtlas::COIN_MOON_SIDE);
    }
    if landed {
        kit.fade(((TOSS_SECONDS - elapsed) / 0.2).clamp(0.0, 1.0));
        let player = session.player(picked);
        let words = if session.chooser().is_some() {
            say!("chooses", name = player.short_name())
        } else {
            player.starts_text()
        };
        kit.label(verdict, Words::new(&words, 28.0).colour(GOLD));
    }
}
