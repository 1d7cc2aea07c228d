//! The shelf of trophies: three tables by five opponents. A tap on any place deals that game.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::opponents::play;
use super::{Draft, short_name};
use crate::game::modes::who_is_playing;
use crate::game::persistence::Save;
use crate::game::ui::prelude::*;
use crate::game::ui::table::Inset;
use crate::model::family::Player;
use crate::model::options::Rival;
use crate::model::strategy::Level;
use crate::rules::NamedTable;

pub const TROPHIES: Screen = Screen::page("Trophies");

pub(super) fn plugin(app: &mut App) {
    app.add_screen(TROPHIES, trophies);
}

pub fn tally(save: &Save) -> Phrase {
    let places =
        NamedTable::classics().map(|table| save.family.stars_on(save.settings.player, table.game().start())).concat();
    say!("trophies-won", won = places.iter().filter(|&&is_won| is_won).count(), all = places.len())
}

fn trophies(mut ui: Ui, save: Res<Save>) {
    let mut canvas = ui.canvas("trophies");
    canvas.aloud(tally(&save));
    canvas.page(say!("trophies"), &|fit| {
        let shelves = NamedTable::classics().map(|table| shelf(table, &save, fit).grow(1.0));
        let tally = text(tally(&save), 17.0).colour(MINT).key("tally");
        let body = stack![stack![shelves].gap(fit.pick([10.0, 4.0, 2.0])).in_one_piece().grow(1.0), tally].gap(4.0);
        Page { body: body.grow(1.0), action: who_is_playing::named_button(&save) }
    });
}

fn shelf(table: &'static NamedTable, save: &Save, fit: Fit) -> Element {
    let name = short_name(table.game().start());
    let stars = save.family.stars_on(save.settings.player, table.game().start());
    let places = Level::ALL.into_iter().zip(stars).map(|(level, is_won)| {
        let deal = Draft::edit(move |draft| draft.choose_table(table)).then(play(Rival::Computer(level), false));
        let button =
            Button::new(say!("game-against", table = name.clone(), name = Player::Computer(level).name()), deal);
        let button = button.key(format!("trophy-{}-{}", table.key(), level.key()));
        let face = picture(0.0, 44.0, move |canvas, area| trophy(canvas, area, level, is_won));
        button.description(say!("trophy-state", won = is_won)).bare(face).grow(1.0)
    });
    let places = row![places].up_to(120.0);
    let plank = |canvas: &mut Canvas, mut area: Rect| {
        canvas.plate(area.moved(Vec2::new(2.0, 4.0)), 5.0, Color32::from_black_alpha(110));
        canvas.plate(area, 5.0, PLANK);
        canvas.plate(area.cut_top(4.0, 0.0), 3.0, PLANK_TOP);
    };
    let name = text(name, 18.0).key(format!("shelf-{}", table.key()));
    if fit.is_wide && !fit.is_roomy() {
        return row![name.width(100.0), stack![places, picture(0.0, 9.0, plank)].grow(1.0)];
    }
    stack![places, stack![name].pad_unevenly(0.0, 3.0, 0.0).paint(plank)]
}

/// Standing on the bottom of `area`, with the face of whoever was, or has yet to be, beaten.
fn trophy(canvas: &mut Canvas, area: Rect, level: Level, is_won: bool) {
    let side = area.size().min_element();
    let area = area.at_most(side, side).moved(Vec2::Y * (area.height() - side) / 2.0);
    cup(canvas, area, is_won);
    let face = Rect::from_center_size(area.min + Vec2::new(0.5, 0.34) * side, Vec2::splat(0.46 * side));
    let mood = if is_won { Mood::Happy } else { Mood::Calm };
    canvas.tinted(face, art::face(&Player::Computer(level), mood), Color32::from_gray(if is_won { 255 } else { 150 }));
}

/// Gold once it is won, and until then a shadow.
pub fn cup(canvas: &mut Canvas, area: Rect, is_won: bool) {
    canvas.tinted(area, art::CUP, if is_won { Color32::WHITE } else { Color32::from_black_alpha(150) });
}

/// One table's, in small.
pub fn cups(stars: [bool; 5], size: f32) -> Element {
    picture(5.0 * size, size, move |canvas, area| {
        for (place, is_won) in area.at_most(5.0 * size, size).columns(5, 0.0).into_iter().zip(stars) {
            cup(canvas, place, is_won);
        }
    })
}

/// For the result: one table's shelf, on which the trophy for `newest` lands.
pub fn with_new_trophy(save: &Save, stars: [bool; 5], newest: Level) -> Inset {
    let tally = tally(save);
    let shelf = move |fit: Fit| {
        let shelf = picture(150.0, fit.pick([56.0, 44.0, 34.0]), move |canvas, area| {
            let mut area = area.at_most(300.0, area.width().min(300.0) / 5.0 + 8.0);
            canvas.plate(area.cut_bottom(8.0, 0.0), 4.0, PLANK_TOP);
            let landed =
                EaseFunction::BounceOut.sample_clamped(canvas.progress(canvas.moments.result_shown - 0.3, 0.7));
            for ((place, level), is_won) in area.columns(5, 0.0).into_iter().zip(Level::ALL).zip(stars) {
                let drop = if level == newest { 1.0 - landed } else { 0.0 };
                trophy(canvas, place.moved(Vec2::NEG_Y * 30.0 * drop), level, is_won && drop < 1.0);
            }
        });
        shelf.captioned(tally.clone()).key("shelf")
    };
    Inset { picture: Box::new(shelf), words: None }
}
