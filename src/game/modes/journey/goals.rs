//! What each star asks: in the house, under the mat, and in the result.

use bevy::prelude::*;

use bevy_egui::egui::Color32;

use super::MODE;
use crate::game::gameplay::in_mode;
use crate::game::modes::guide::{Trying, on_strip};
use crate::game::persistence::Save;
use crate::game::table::layout::Layout;
use crate::game::ui::prelude::*;
use crate::game::ui::table::{DrawsAtTable, Inset, TableLayer};
use crate::model::journey::{MOST_STARS, Place};

/// Between one star's arrival and the next.
const STAR_SECONDS: f32 = 0.3;

pub(super) fn plugin(app: &mut App) {
    app.add_to_table(TableLayer::Strip, strip.run_if(in_mode(MODE)));
}

pub fn spoken(goal: u8, earned: u8) -> Phrase {
    if goal <= earned { say!("goal-earned", stars = goal) } else { say!("goal", stars = goal) }
}

pub fn list(earned: u8, fit: Fit) -> Element {
    let line = |goal: u8| {
        let words = text(say!("goal", stars = goal), 17.0).left().grow(1.0);
        row![stars(u8::from(goal <= earned), 1, fit.pick([21.0, 19.0, 17.0])), words].gap(GAP)
    };
    stack![(1..=MOST_STARS).map(line)].gap(fit.pick([3.0, 0.0, 0.0]))
}

/// The room's `lamps`, with the `newest` coming on, over three large stars. The first that was missed says what it asks.
pub fn score(earned: u8, lamps: Vec<bool>, newest: usize) -> Inset {
    let words = (earned < MOST_STARS).then(|| say!("goal-short", stars = earned + 1));
    let picture = move |fit: Fit| {
        stack![(!fit.is_tight()).then(|| lamps_coming_on(lamps.clone(), newest, fit)), landing_stars(earned, fit)]
    };
    Inset { picture: Box::new(picture), words }
}

fn lamps_coming_on(lamps: Vec<bool>, newest: usize, fit: Fit) -> Element {
    let about = say!("lamps-lit", lit = lamps.iter().filter(|&&is_lit| is_lit).count(), lamps = lamps.len());
    let row = picture(30.0, fit.pick([48.0, 36.0, 0.0]), move |canvas, area| {
        let places = area.at_most(52.0 * lamps.len() as f32, 60.0).columns(lamps.len(), 0.0);
        for (nth, (place, &is_lit)) in places.into_iter().zip(&lamps).enumerate() {
            let lit = if nth == newest { canvas.fading(canvas.moments.result_shown - 1.0, 0.3) } else { is_lit.into() };
            let light = Color32::WHITE.gamma_multiply(lit);
            canvas.drawing(place, art::PROPS.part("lamp").class("off"));
            canvas.tinted(place.moved(Vec2::Y * 0.3 * place.height()).inflate(14.0), art::PROPS.part("glow"), light);
            canvas.tinted(place, art::PROPS.part("lamp").class("on"), light);
        }
    });
    row.captioned(about)
}

fn landing_stars(earned: u8, fit: Fit) -> Element {
    let column = |goal: u8| {
        let star = picture(30.0, fit.pick([54.0, 38.0, 28.0]), move |canvas, area| {
            let area = area.at_most(76.0, 76.0).square();
            let age = canvas.moments.result_shown;
            canvas.star(area.inflate(-0.06 * area.width()), false);
            if goal <= earned {
                let landed = canvas.progress(age - STAR_SECONDS * f32::from(goal), STAR_SECONDS);
                let size = area.size() * EaseFunction::BackOut.sample_clamped(landed);
                canvas.star(Rect::from_center_size(area.center(), size), true);
            }
        });
        let words = text(say!("goal-short", stars = goal), 16.0).colour(MINT).hidden(goal != earned + 1);
        stack![star.grow(1.0), Some(words).filter(|_| earned < MOST_STARS && !fit.is_tight())]
            .captioned(spoken(goal, earned))
            .key("goal")
            .grow(1.0)
    };
    row![(1..=MOST_STARS).map(column)].gap(GAP).grow(1.0).at_most(280.0)
}

/// A star goes out when help is taken. The last stays lit after a slip, or it would be a hint.
fn strip(mut ui: Ui, layout: Res<Layout>, trying: Res<Trying>, save: Res<Save>) {
    on_strip(&mut ui, &layout, &|fit| match trying.place {
        _ if trying.worth == 0 => row![text(say!("practice"), 16.0)],
        Place::Endless => {
            let best = text(say!("endless-best", best = save.traveller().best_run), 16.0).colour(MINT);
            row![text(say!("endless-table", round = trying.round), 16.0), best].gap(14.0)
        }
        _ => {
            let goal = |goal: u8| {
                let is_open = goal <= trying.worth;
                let words = text(say!("goal-short", stars = goal), 16.0);
                let words = (!fit.is_tight()).then(|| words.colour(if is_open { CREAM } else { DISABLED_TEXT }));
                row![stars(is_open.into(), 1, 15.0), words].gap(2.0)
            };
            row![(1..=MOST_STARS).map(goal)].gap(fit.pick([14.0, 2.0, 8.0])).captioned(say!("goals"))
        }
    });
}
