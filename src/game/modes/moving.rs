//! From another site's frame, offers to take the player and their save to the game's own address.

use bevy::prelude::*;

use crate::game::navigation::Launch;
use crate::game::persistence::{CarryRequest, Save};
use crate::game::ui::prelude::*;
use crate::model::preferences::Offer;

pub fn move_button() -> Button {
    Button::new(say!("move-to-own-address"), Action::send(CarryRequest::ToOwnAddress))
}

/// Makes the offer if there is somewhere to go and it is new. Otherwise, or after "Not now", `wanted` is done.
pub fn offer_to_move(offer: Offer, reason: Phrase, wanted: Option<Action>) -> Action {
    Action::new(move |world| {
        let can_move = world.resource::<Launch>().address_to_move_to().is_some();
        if can_move && world.resource_mut::<Save>().makes_offer(offer) {
            let text = Phrase::Sentences(vec![reason.clone(), say!("move-about")]);
            Suggestion { icon: icon::HOME, text, yes: move_button(), otherwise: wanted.clone() }.make().apply(world);
        } else if let Some(wanted) = &wanted {
            wanted.apply(world);
        }
    })
}
