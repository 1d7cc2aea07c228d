//! Where two people play: side by side, face to face, or far apart.

use bevy::prelude::*;

use super::{CHOOSE_A_GAME, Draft};
use crate::game::modes::seating;
use crate::game::persistence::Save;
use crate::game::ui::prelude::*;
use crate::model::family::Animal;
use crate::model::options::{Options, Rival};

pub fn cards(draft: &Draft, save: &Save) -> Element {
    let by_message = |by_message| Draft::edit(move |draft| draft.by_message = by_message);
    let here = [(say!("side-by-side"), false), (say!("face-to-face"), true)].map(|(name, is_face_to_face)| {
        let is_chosen = !draft.by_message && save.settings.face_to_face == is_face_to_face;
        Button::new(name, by_message(false).then(seating::choose(is_face_to_face))).word_choice(is_chosen)
    });
    let apart = Button::new(say!("by-message"), by_message(true)).word_choice(draft.by_message);
    line(here.into_iter().chain([apart])).pad_unevenly(0.0, 3.0, 0.0)
}

/// The link that begins the draft as a game by message, if that is what it is.
pub fn link_by_message(draft: &Draft, save: &Save) -> Option<Options> {
    let game = Some(draft.setup.game.clone());
    let first = Some(draft.setup.first);
    let objects = Some(draft.setup.objects);
    let animals = draft.animals(save).map(Animal::key).join("-");
    draft.is_by_message().then(|| Options {
        game,
        first,
        objects,
        ..Options::with("by", "message").and("animals", animals)
    })
}

pub fn set_up_by_message(world: &mut World) {
    let choose = Draft::edit(|draft| {
        draft.setup.rival = Rival::Human;
        draft.by_message = true;
    });
    Action::run(super::draft::follow_save).then(choose).then(Action::open(CHOOSE_A_GAME)).apply(world);
}
