//! The rules in three pictures, with the objects and rule of the game at hand.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use crate::game::gameplay::GameRecord;
use crate::game::input::LastDevice;
use crate::game::modes::single::Draft;
use crate::game::narration::about_rule;
use crate::game::navigation::Navigator;
use crate::game::persistence::Save;
use crate::game::ui::prelude::*;
use crate::game::ui::table::invite;
use crate::model::family::Seat;
use crate::model::objects::Objects;
use crate::rules::Position;

const DISH_WOOD: Color32 = Color32::from_rgb(0x7A, 0x4A, 0x26);

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::HOW_TO_PLAY, how_to_play);
}

fn how_to_play(mut ui: Ui, record: Res<GameRecord>, draft: Res<Draft>, navigator: Res<Navigator>, save: Res<Save>) {
    let (start, objects) =
        if navigator.has_table_open() { (record.game().start(), record.objects()) } else { draft.quick_table() };
    let steps: [(Phrase, fn(&mut Canvas, Rect, Objects, &Position)); 3] =
        [(say!("how-pick"), picking), (say!("how-take"), taking), (say!("how-win"), ending)];
    let mut canvas = ui.canvas("how to play");
    steps.iter().for_each(|(words, _)| canvas.aloud(about_rule(words.clone(), start, objects)));
    // A phone on its side has no keys.
    let may_have_keys = canvas.viewport.is_wide() && !canvas.viewport.is_low();
    let controls = if canvas.device == LastDevice::Gamepad {
        Some(if canvas.pad_buttons.are_usual() { say!("how-gamepad") } else { say!("how-changed") })
    } else {
        may_have_keys.then(|| if save.settings.keys.are_usual() { say!("how-keys") } else { say!("how-changed") })
    };
    canvas.page(say!("how-to-play"), &|fit| {
        let cards = steps.clone().map(|(words, draw)| {
            let table = start.clone();
            let scene = picture(104.0, fit.pick([110.0, 90.0, 70.0]), move |canvas, area| {
                draw(canvas, area.at_most(200.0, 160.0).inflate(-4.0), objects, &table);
            });
            let words = text(about_rule(words, start, objects), 20.0);
            let card = if fit.is_wide {
                stack![scene.grow(1.0), words.grow(0.6)]
            } else {
                row![scene.grow(0.8), words.grow(1.0)]
            };
            card.gap(GAP).pad(8.0, fit.pick([8.0, GAP, 4.0])).on_felt(14.0).grow(1.0)
        });
        let cards = if fit.is_wide { row![cards].in_one_piece() } else { stack![cards] };
        let keys = controls.clone().map(|words| text(about_rule(words, start, objects), 16.0).colour(MINT));
        Page { body: stack![cards.gap(8.0).grow(1.0), keys].gap(8.0).grow(1.0), action: done_button() }
    });
}

fn picking(canvas: &mut Canvas, area: Rect, objects: Objects, table: &Position) {
    canvas.sample_move(area, table.variant(), objects);
}

fn taking(canvas: &mut Canvas, mut area: Rect, objects: Objects, _: &Position) {
    let button = area.cut_bottom(30.0, 5.0).at_most(110.0, f32::MAX);
    canvas.plate(button, 10.0, seat_colour(Seat::Home));
    canvas.write(button, &Label::new(say!("how-take-button"), 18.0).colour(INK));
    let side = area.height().min(area.width() * 0.62);
    let dish = area.cut_left(side, 0.0).square();
    canvas.plate(dish, side, DISH_WOOD);
    invite(canvas, dish, Seat::Home, 0.0);
    let held = Rect::from_center_size(dish.center() + Vec2::new(0.62, -0.14) * side, Vec2::splat(0.46 * side));
    canvas.object(held, objects, 0);
    canvas.pointing_hand(held.center(), 0.6 * side);
}

fn ending(canvas: &mut Canvas, area: Rect, objects: Objects, table: &Position) {
    canvas.last_object(area.at_most(110.0, 110.0).inflate(-6.0), objects, table.rule());
}
