//! A night that ends in a tie for first is offered a play-off.

use bevy::prelude::*;

use super::progress::{carry_on, finish};
use super::wording::{self, face};
use crate::game::persistence::Save;
use crate::game::ui::prelude::*;
use crate::model::family::Night;

pub const PLAY_OFF: Screen = Screen::page("PlayOff");

pub(super) fn plugin(app: &mut App) {
    app.add_screen(PLAY_OFF, play_off);
}

fn play_off(mut ui: Ui, save: Res<Save>) {
    let mut canvas = ui.canvas("play-off");
    let family = &save.family;
    let tied = family.night_in_progress().map(Night::tied_for_first).unwrap_or_default();
    if tied.is_empty() {
        return canvas.request(Action::back());
    }
    let offer = say!("play-off-offer", names = wording::names(family, &tied), games = tied.len() - 1);
    canvas.aloud(offer.clone());
    canvas.page(say!("a-tie"), &|fit| {
        let cup =
            picture(80.0, fit.pick([120.0, 90.0, 56.0]), |canvas, area| canvas.drawing(area, art::CUP)).up_to(200.0);
        let faces = row![tied.iter().map(|&who| face(family, who, Mood::Happy, fit.pick([64.0, 48.0, 36.0])))].wraps();
        let decline = Button::new(say!("finish-as-it-stands"), Action::new(finish)).labelled().at_most(260.0);
        let parts = [stack![cup, faces].grow(1.0), stack![text(offer.clone(), 20.0), decline].gap(2.0 * GAP).grow(0.8)];
        let play = Action::save(|save| save.family.change_night(Night::begin_play_off)).then(carry_on());
        let play = Button::new(say!("play-off"), play).icon(icon::PLAY);
        Page {
            body: if fit.is_wide { row![parts] } else { stack![parts] }.gap(GAP).grow(1.0),
            action: main_button(play),
        }
    });
    canvas.status(&offer);
}
