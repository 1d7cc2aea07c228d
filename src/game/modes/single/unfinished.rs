//! The unfinished games, to choose among.

use bevy::prelude::*;

use super::{Setup, resume};
use crate::game::persistence::Save;
use crate::game::ui::prelude::*;
use crate::model::family::Seat;
use crate::model::options::Choice;
use crate::model::single::SingleGame;

const UNFINISHED: Screen = Screen::page("Unfinished");

pub(super) fn plugin(app: &mut App) {
    app.add_screen(UNFINISHED, unfinished);
}

/// Leads to the unfinished games after the first `skipped`: straight to the table if there is only one.
pub fn other_games(save: &Save, skipped: usize) -> Option<Action> {
    let mut others = save.unfinished_games().skip(skipped);
    let first = others.next()?;
    Some(if others.next().is_some() { Action::open(UNFINISHED) } else { resume(first) })
}

fn unfinished(mut ui: Ui, save: Res<Save>) {
    let forget = Action::save(|save| save.forget_all_but_the_latest_game());
    let forget = Question { text: say!("ask-forget-games"), yes: say!("yes-remove"), action: forget };
    let forget = Button::new(say!("forget-games"), forget.ask()).enabled(!save.earlier_games.is_empty());
    ui.canvas("unfinished").page(say!("unfinished-games"), &|fit| {
        let games = save.unfinished_games().enumerate().map(|(nth, game)| entry(nth, game)).collect();
        let games = grid(1 + usize::from(fit.is_wide), CARD_GAP, games).grow(1.0);
        Page { body: stack![games, forget.clone().labelled().at_most(300.0)].gap(GAP).grow(1.0), action: done_button() }
    });
}

fn entry(nth: usize, saved: &SingleGame) -> Element {
    let setup = Setup::from_saved(saved);
    let rival = setup.player(Seat::Guest, saved.animals);
    let name = say!("game-between", one = saved.animals[0].name(), other = rival.name());
    let about = say!("posted-game", game = setup.game.start().variant().key(), moves = setup.game.moves().len());
    let words = stack![text(name.clone(), 18.0).left(), text(about.clone(), 16.0).colour(MINT).left()];
    let table = picture(58.0, 0.0, move |canvas, area| {
        canvas.position_picture(area.inflate(-2.0), setup.game.position(), setup.objects);
    });
    let face = avatar(Some(rival), Mood::Calm, seat_colour(Seat::Guest), 44.0);
    let button = Button::new(name, resume(saved)).key(format!("game-{}", nth + 1));
    button.description(about).card(row![face, words.grow(1.0), table].gap(GAP))
}
