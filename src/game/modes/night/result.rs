//! What is offered after one of the night's games.

use bevy::prelude::*;

use super::progress::{carry_on, finish_button};
use super::standings::STANDINGS;
use super::{MODE, Tonight, podium, wording};
use crate::game::gameplay::{Aids, in_mode};
use crate::game::modes::review_request::{review_button, turning_point};
use crate::game::persistence::Save;
use crate::game::ui::prelude::*;
use crate::game::ui::table::{DrawsAtTable, ResultCard, ResultOffers, TableLayer};
use crate::model::family::Format;

pub(super) fn plugin(app: &mut App) {
    app.add_to_table(TableLayer::Result, result.run_if(in_mode(MODE)));
}

fn result(mut card: ResultCard, tonight: Res<Tonight>, save: Res<Save>, aids: Res<Aids>) {
    card.show(&|record| {
        let Some(night) = save.family.night(tonight.id) else { return default() };
        let standings = |name| Button::new(name, Action::show(STANDINGS)).icon(icon::FRIENDS);
        let finish = finish_button().icon(icon::FLAG);
        let mut buttons = match night.next_pair() {
            _ if night.finished => vec![Button::new(say!("to-the-podium"), podium::show(night.id))],
            None => vec![Button::new(say!("to-the-podium"), carry_on()), standings(say!("standings"))],
            Some([_, rival]) if night.rules.format == Format::AllOfUs => {
                let name = say!("next-opponent", name = save.family.name_of(rival));
                vec![Button::new(name, carry_on()).key("next-game"), standings(say!("standings"))]
            }
            Some(_) if night.is_series() => vec![Button::new(say!("next-game"), carry_on()), finish],
            Some(_) => vec![standings(say!("who-is-next")), finish],
        };
        let way_back = Some(say!("back-to-the-night"));
        buttons.push(review_button(way_back.clone()));
        let turning_point = turning_point(record, &aids, way_back);
        let score = night
            .series_score()
            .filter(|_| night.rules.format != Format::AllOfUs)
            .map(|(pair, wins)| wording::score(&save.family, pair, wins));
        ResultOffers {
            buttons,
            footnote: Some(score.unwrap_or_else(|| wording::length(night))),
            turning_point,
            ..default()
        }
    });
}
