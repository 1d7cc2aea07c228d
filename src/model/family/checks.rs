//! What a stored family must satisfy to be one that the game could have written.

use super::{Family, MOST_TOKENS, Night};
use crate::model::section::{all_differ, first_unsound};

impl Family {
    pub(in crate::model) fn unsound_field(&self) -> Option<&'static str> {
        first_unsound(&[
            ("people", all_differ(self.people.iter().map(|person| person.animal))),
            ("tokens", self.people.iter().all(|person| person.tokens <= MOST_TOKENS)),
            ("ages", all_differ(self.ages.concat()) && self.ages.iter().all(|group| !group.is_empty())),
            ("nights", all_differ(self.nights.iter().map(|night| night.id)) && self.nights.iter().all(night_is_sound)),
        ])
    }
}

fn night_is_sound(night: &Night) -> bool {
    let computers = night.present().iter().filter(|who| who.animal().is_none()).count();
    let game_is_sound = night.game.iter().all(|game| {
        let played = &game.code.0;
        all_differ(game.players)
            && (game.players[0].animal().is_some() || game.is_in_teams() && !game.players[1].is_gone())
            && game.is_among(&night.players)
            && !played.position().is_over()
            && (game.starter.is_some()
                || played.moves().is_empty() && !game.players[game.opening.seat.index()].is_computer())
            && game.hands.iter().flatten().all(|hand| hand.tokens <= MOST_TOKENS)
            && game.own_hands.iter().all(|(_, hand)| hand.tokens <= MOST_TOKENS)
    });
    all_differ(&night.players)
        && !night.players.iter().any(|who| who.is_gone() || who.is_team())
        && all_differ(night.teams.concat())
        && computers <= 1
        && night.results.iter().all(|result| result.involves(result.winner))
        && game_is_sound
}
