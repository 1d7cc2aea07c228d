//! What a stored family must satisfy to be one that the game could have written.

use super::{Family, Fixture, MOST_TOKENS, Night, Who};
use crate::model::section::{all_differ, first_inside, first_repeat, first_unsound, unless};

impl Family {
    pub(in crate::model) fn unsound_value(&self) -> Option<String> {
        first_repeat("/people", self.people.iter().map(|person| person.animal))
            .or_else(|| first_inside("/people", &self.people, |person| unless(person.tokens <= MOST_TOKENS, "/tokens")))
            .or_else(|| unless(all_differ(self.ages.concat()), "/ages"))
            .or_else(|| first_unsound("/ages", &self.ages, |group| !group.is_empty()))
            .or_else(|| first_repeat("/nights", self.nights.iter().map(|night| night.id)))
            .or_else(|| first_inside("/nights", &self.nights, unsound_in_night))
    }
}

fn unsound_in_night(night: &Night) -> Option<String> {
    let first_computer = night.present().into_iter().find(|who| who.is_computer());
    let is_a_second_computer =
        |who: &Who| who.is_computer() && !night.away.contains(who) && Some(*who) != first_computer;
    let may_play = |who: &Who| !who.is_gone() && !who.is_team() && !is_a_second_computer(who);
    first_repeat("/players", &night.players)
        .or_else(|| first_unsound("/players", &night.players, may_play))
        .or_else(|| unless(all_differ(night.teams.concat()), "/teams"))
        .or_else(|| first_unsound("/results", &night.results, |result| result.involves(result.winner)))
        .or_else(|| unless(night.game.iter().all(|game| game_is_sound(game, night)), "/game"))
}

fn game_is_sound(game: &Fixture, night: &Night) -> bool {
    let played = &game.code.0;
    all_differ(game.players)
        && (game.players[0].animal().is_some() || game.is_in_teams() && !game.players[1].is_gone())
        && game.is_among(&night.players)
        && !played.position().is_over()
        && (game.starter.is_some()
            || played.moves().is_empty() && !game.players[game.opening.seat.index()].is_computer())
        && game.hands.iter().flatten().all(|hand| hand.tokens <= MOST_TOKENS)
        && game.own_hands.iter().all(|(_, hand)| hand.tokens <= MOST_TOKENS)
}
