//! A message of a game that this device has never seen. It may be an invitation, or the player's own.

use bevy::prelude::*;

use super::game;
use crate::game::narration::about_rule;
use crate::game::ui::prelude::*;
use crate::model::family::{Player, Seat};
use crate::model::post::PostedGame;

const WHICH_ONE: Screen = Screen::page("WhichOne");

/// The game as it stands for each of the two.
#[derive(Resource, Clone)]
pub struct Sides {
    pub receiver: PostedGame,
    pub sender: PostedGame,
}

pub(super) fn plugin(app: &mut App) {
    app.add_screen(WHICH_ONE, which_one);
}

impl Sides {
    pub fn ask(self) -> Action {
        Action::new(move |world| world.insert_resource(self.clone())).then(Action::show(WHICH_ONE))
    }
}

fn which_one(mut ui: Ui, sides: Res<Sides>) {
    let Sides { receiver, sender } = &*sides;
    let game = &receiver.code.0;
    let from = if game.moves().len() < 2 { say!("invited-by") } else { say!("found-letter") };
    let from = from.with("name", sender.animals[0].name());
    let rules = [say!("how-pick"), say!("how-win")].map(|words| about_rule(words, game.start(), receiver.objects));
    let rules = Phrase::Sentences(rules.into());
    let mut canvas = ui.canvas("which one");
    canvas.aloud(from.clone());
    canvas.aloud(rules.clone());
    canvas.page(say!("by-message"), &|fit| {
        let side = |key: &str, game: &PostedGame, about: Phrase, seat| {
            let name = say!("i-am", name = game.animals[0].name());
            let face = avatar(Some(Player::person(game.animals[0])), Mood::Happy, seat_colour(seat), 44.0);
            let card = stack![face.up_to(110.0), text(name.clone(), 19.0), text(about.clone(), 16.0).colour(MINT)];
            Button::new(name, game::open(game.clone())).key(key).description(about).card(card.gap(2.0))
        };
        let faces = [
            side("i-am-receiver", receiver, say!("i-was-sent-it"), Seat::Home),
            side("i-am-sender", sender, say!("i-sent-it"), Seat::Guest),
        ];
        let words = stack![text(from.clone(), 20.0).colour(GOLD), text(rules.clone(), 17.0).colour(MINT)].gap(GAP);
        let choice = stack![text(say!("which-one"), 20.0), line(faces).gap(GAP).grow(1.0)].gap(GAP).grow(1.0);
        let body = if fit.is_wide { row![words.grow(1.0), choice] } else { stack![words, choice.up_to(280.0)] };
        Page { body: body.gap(fit.pick([20.0, 12.0, GAP])).grow(1.0), action: Element::default() }
    });
    canvas.status(&Phrase::Sentences(vec![from, say!("which-one")]));
}
