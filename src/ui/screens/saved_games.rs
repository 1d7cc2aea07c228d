//! Export, import and erase.

use bevy::prelude::*;

use crate::play::{FileRequest, Household, Question, Screen, Screens};
use crate::table::layout::{Cut, GAP, Layout};
use crate::text::say;
use crate::ui::kit::{Button, Easel, Words};
use crate::ui::theme::{CREAM, PROBLEM};

pub fn saved_games(
    mut easel: Easel,
    (layout, household): (Res<Layout>, Res<Household>),
    mut screens: ResMut<Screens>,
    mut files: MessageWriter<FileRequest>,
) {
    let mut kit = easel.kit("saved games");
    let page = kit.page(layout.page, &say!("saved-games"), &mut screens);
    let mut body = page.body.at_most(640.0, if kit.viewport.is_wide() { 180.0 } else { 380.0 });
    let (words, colour) = household.trouble().map_or((say!("saved-games-about"), CREAM), |trouble| (trouble, PROBLEM));
    let places = if kit.viewport.is_wide() {
        kit.viewport.clear_of_corner(body.cut_bottom(56.0, GAP)).columns(3, GAP)
    } else {
        body.cut_bottom(190.0, GAP).rows(3, 2.0 * GAP)
    };
    kit.label(body, Words::new(&words, 19.0).colour(colour));

    for (place, name, request) in
        [(places[0], say!("export"), FileRequest::Export), (places[1], say!("import"), FileRequest::Import)]
    {
        if kit.button(place, Button::new(&name)) {
            files.write(request);
        }
    }
    if kit.button(places[2], Button::new(&say!("erase"))) {
        screens.open(Screen::Confirm(Question::Erase));
    }
    kit.done_button(page.action, &mut screens);
}
