//! Takes a game night from one step to the next.

use super::{Announcement, AtNight, Player, Screen, Screens, Session, Setup};
use crate::family::{Animal, Family, Night, Seat, Who};
use crate::options::Rival;

/// Asks for a missing age, returns to the game on the table, deals the next one, or ends the night.
pub(super) fn go_on(session: &mut Session, family: &mut Family, screens: &mut Screens) -> Option<Announcement> {
    family.night_in_progress_mut().into_iter().for_each(Night::drop_abandoned_game);
    let Some(night) = family.night_in_progress().cloned() else {
        screens.show(Screen::Title);
        return None;
    };
    if family.next_age_question(&night.present()).is_some() {
        screens.open(Screen::Ages);
        return None;
    }
    let Some(fixture) = night.game.clone().or_else(|| family.next_fixture(&night)) else {
        screens.show(finish_night(family));
        return None;
    };

    let [home, guest] = fixture.players.map(|who| Player::of(who, family));
    let setup = Setup {
        game: fixture.code.0.clone(),
        rival: if let Who::Computer(level) = fixture.players[1] { Rival::Computer(level) } else { Rival::Human },
        first: fixture.starter.unwrap_or(Seat::Home).as_first(),
        objects: fixture.objects,
        animals: fixture.players.map(|who| who.animal().unwrap_or(Animal::Owl)),
    };
    let at_night = AtNight { id: night.id, number: night.results.len() + 1, players: [home?, guest?], fixture };
    session.deal_at_night(setup, night.seed(), at_night, night.game.is_some());
    screens.show(Screen::Table);
    Some(Announcement::Dealt)
}

/// Ends the night and returns the screen to show. A night with no result leaves no record.
pub fn finish_night(family: &mut Family) -> Screen {
    let Some(night) = family.night_in_progress_mut() else { return Screen::Title };
    night.finish();
    let (id, is_empty) = (night.id, night.results.is_empty());
    family.nights.retain(|night| night.id != id || !is_empty);
    if is_empty { Screen::Title } else { Screen::Podium(id) }
}
