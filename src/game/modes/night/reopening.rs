//! A night left open on another day: carry on, or start afresh.

use bevy::prelude::*;

use super::players::{PLAYERS, offer_the_last_night_again};
use super::standings::STANDINGS;
use super::wording;
use crate::game::frame::FrameSet;
use crate::game::persistence::Save;
use crate::game::ui::prelude::*;
use crate::model::family::Night;
use crate::model::journey::Day;

pub const REOPENING: Screen = Screen::page("Reopening");

pub(super) fn plugin(app: &mut App) {
    app.add_screen(REOPENING, reopening)
        .add_systems(Update, finish_decided.run_if(in_state(Screen::TITLE)).in_set(FrameSet::Follow));
}

/// Yesterday's may only have run past midnight.
pub fn is_due(night: &Night, save: &Save) -> bool {
    let is_recent = Day::read(night.latest_day()).is_ok_and(|day| day == save.day() || day.plus(1) == save.day());
    !night.is_unplayed() && !is_recent
}

/// One that was closed on its last result has nothing to carry on.
fn finish_decided(mut save: ResMut<Save>) {
    if save.family.night_in_progress().is_some_and(|night| is_due(night, &save) && night.is_decided()) {
        save.change(|save| save.family.finish_night());
    }
}

fn reopening(mut ui: Ui, save: Res<Save>) {
    let mut canvas = ui.canvas("reopening");
    let Some(night) = save.family.night_in_progress() else { return canvas.request(Action::show(Screen::TITLE)) };
    let question = say!("night-left-open", date = wording::date(night.latest_day()));
    let has_moves = night.game_has_moves();
    canvas.page(say!("game-night"), &|fit| {
        let today = save.today;
        let carry_on = Action::save(move |save| save.family.change_night(|night| night.carry_on(today())))
            .then(Action::show(STANDINGS));
        let afresh = Action::save(|save| save.family.finish_night()).then(Action::run(offer_the_last_night_again));
        let body = stack![
            text(question.clone(), 24.0),
            Button::new(say!("start-afresh"), afresh.then(Action::show(PLAYERS)))
                .labelled()
                .least_height(52.0)
                .at_most(260.0),
            text(if has_moves { say!("afresh-drops-the-game") } else { say!("afresh-keeps-results") }, 16.0)
                .colour(MINT),
        ];
        let action = main_button(Button::new(say!("carry-on"), carry_on).icon(icon::PLAY));
        Page { body: body.gap(fit.pick([20.0, 12.0, GAP])).at_most(520.0), action }
    });
    canvas.status(&question);
}
