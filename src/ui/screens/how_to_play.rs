//! The rules in three pictures, with the objects and rule of the game at hand.

use bevy::prelude::*;

use super::Draft;
use crate::objects::Shape;
use crate::options::Choice;
use crate::play::{Screens, Seat, Session, Setup};
use crate::table::layout::{Cut, GAP, Layout};
use crate::text::say;
use crate::ui::kit::{Easel, Kit, Words};
use crate::ui::theme::{DEEP_FELT, INK, MINT, seat_colour};

pub fn how_to_play(
    mut easel: Easel,
    (layout, session, draft): (Res<Layout>, Res<Session>, Res<Draft>),
    mut screens: ResMut<Screens>,
) {
    let mut kit = easel.kit("how to play");
    let setup = if screens.has_table_open() { session.setup().clone() } else { draft.quick_game() };
    let page = kit.page(layout.page, &say!("how-to-play"), &mut screens);
    let (mut body, wide) = (page.body, kit.viewport.is_wide());
    if wide && body.height() > 300.0 {
        kit.label(body.cut_bottom(44.0, GAP), Words::new(&say!("how-keys"), 16.0).colour(MINT));
    }

    let (start, objects) = (setup.game.start(), setup.objects.key());
    let steps: [(String, fn(&mut Kit, Rect, &Setup)); 3] = [
        (say!("how-pick", objects = objects, limit = start.take_limit().unwrap_or(0)), picking),
        (say!("how-take"), taking),
        (say!("how-win", rule = setup.rule_text()), ending),
    ];
    let cards = if wide { kit.viewport.clear_of_corner(body).columns(3, GAP + 2.0) } else { body.rows(3, GAP + 2.0) };
    for ((text, draw), card) in steps.into_iter().zip(cards) {
        kit.plate(card, 14.0, DEEP_FELT);
        let mut inside = card.inflate(-8.0);
        let picture = if wide {
            inside.cut_top(inside.height() * 0.52, 4.0)
        } else {
            inside.cut_left(inside.width() * 0.44, 8.0)
        };
        draw(&mut kit, picture.at_most(200.0, 160.0).inflate(-4.0), &setup);
        let stress = say!("rule-stress", rule = start.rule().to_string(), objects = objects);
        kit.label(inside, Words::new(&text, 20.0).stress(&stress));
    }
    kit.done_button(page.action, &mut screens);
}

fn picking(kit: &mut Kit, area: Rect, setup: &Setup) {
    let places = kit.table_picture(area, &[2, 3, 4], setup.objects);
    for place in &places[1][1..] {
        let slim = if setup.objects.shape() == Shape::Stick { 0.45 } else { 1.0 };
        let ring = place.at_most(place.width() * slim, f32::MAX).inflate(2.5);
        kit.outline(ring, ring.width(), 2.5, seat_colour(Seat::Home));
    }
    kit.hand(places[1][2].center(), area.height() * 0.42);
}

fn taking(kit: &mut Kit, area: Rect, _: &Setup) {
    let button = area.at_most(140.0, 46.0).moved(Vec2::NEG_Y * area.height() * 0.12);
    kit.plate(button, 13.0, seat_colour(Seat::Home));
    kit.write(button, Words::new(&say!("how-take-button"), 22.0).colour(INK));
    kit.hand(button.center() + button.size() * Vec2::new(0.3, 0.2), area.height() * 0.42);
}

fn ending(kit: &mut Kit, area: Rect, setup: &Setup) {
    kit.last_object(area.at_most(110.0, 110.0).inflate(-6.0), setup.objects, setup.game.start().rule());
}
