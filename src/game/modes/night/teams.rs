//! Between the games of a night in teams: who is on which, or how far all of us have climbed.

use bevy::prelude::*;

use super::climb;
use super::wording::{self, face, key_of};
use crate::game::ui::prelude::*;
use crate::model::family::{Animal, Family, Format, Night, Seat, Team, Who};

const BETWEEN_TEAMS: f32 = 8.0;

pub fn standings(family: &Family, night: &Night, fit: Fit) -> Element {
    if night.rules.format == Format::AllOfUs {
        return how_far(family, night, fit);
    }
    // Both grounds are painted first, so that an animal that is dragged across stays on top.
    let teams = row![Seat::BOTH.map(|seat| team(family, night, seat, fit).grow(1.0))].gap(BETWEEN_TEAMS).paint(
        |canvas, area| {
            for (seat, ground) in Seat::BOTH.into_iter().zip(area.columns(2, BETWEEN_TEAMS)) {
                canvas.plate(ground, 14.0, seat_colour(seat).gamma_multiply(0.03));
                canvas.outline(ground, 14.0, 2.0, seat_colour(seat));
            }
        },
    );
    let notes = [say!("move-across"), wording::length(night)].map(|words| text(words, 16.0).colour(MINT));
    stack![teams.grow(1.0), if fit.is_wide { row![notes].gap(20.0) } else { stack![notes] }].gap(3.0)
}

pub fn status(family: &Family, night: &Night) -> Phrase {
    if night.rules.format == Format::AllOfUs {
        return Phrase::Sentences(vec![next_rival(family, night), wording::length(night)]);
    }
    let line_up = |team: Team| {
        let members: Vec<Who> = family.members_present(night, Who::Team(team)).into_iter().map(Who::Person).collect();
        say!("team-members", team = team.name(), names = wording::names(family, &members))
    };
    Phrase::Sentences(Team::RIVALS.map(line_up).into())
}

fn team(family: &Family, night: &Night, seat: Seat, fit: Fit) -> Element {
    let [team, other] = [seat, seat.other()].map(|seat| Team::RIVALS[seat.index()]);
    let wins = say!("team-wins", wins = night.wins_of(Who::Team(team)));
    let words = stack![text(team.name(), 18.0), (!night.results.is_empty()).then(|| text(wins, 17.0).colour(GOLD))];
    let sign = face(family, Who::Team(team), Mood::Calm, fit.pick([56.0, 40.0, 32.0]));
    let heading = if fit.is_wide { row![sign, words].gap(GAP) } else { stack![sign, words] };
    let card = |animal: Animal| {
        let who = Who::Person(animal);
        let moved = family.teams_after_moving(night, animal);
        let teams = moved.clone().unwrap_or_else(|| family.teams_of(night));
        let action = Action::save(move |save| save.family.change_night(|night| night.teams = teams.clone()));
        let button = Button::new(family.name_of(who), action).key(key_of(who)).enabled(moved.is_some());
        let button = Button { crosses_over: true, ..button.description(say!("move-to", team = other.name())) };
        let name = Some(Label::name(family.name_of(who), CAPTION)).filter(|_| !fit.is_tight());
        button.card(with_caption(face(family, who, Mood::Happy, fit.pick([52.0, 38.0, 38.0])), name))
    };
    let members: Vec<Element> = family.members_present(night, Who::Team(team)).into_iter().map(card).collect();
    let columns = members.len().clamp(1, if fit.is_wide { 4 } else { 2 });
    let height = 110.0 * members.len().div_ceil(columns) as f32;
    stack![heading, grid(columns, CARD_GAP, members).up_to(height)].gap(GAP).pad(GAP, GAP).at_start()
}

fn next_rival(family: &Family, night: &Night) -> Phrase {
    let next = night.climb().next().map(Who::Computer);
    next.map_or(say!("night-is-over"), |rival| say!("next-opponent", name = family.name_of(rival)))
}

fn how_far(family: &Family, night: &Night, fit: Fit) -> Element {
    let best = family.best_climb().filter(|best| best.beaten > 0);
    let best = best.map(|best| text(wording::best_climb(best), 16.0).colour(MINT));
    let words =
        stack![text(next_rival(family, night), 22.0).colour(GOLD), climb::lives(night.climb(), false, 32.0), best,];
    let ladder = climb::ladder(night.climb(), false, fit.pick([150.0, 120.0, 90.0])).grow(1.0);
    let words = words.gap(GAP);
    if fit.is_wide {
        row![ladder, words.grow(0.7)].gap(GAP)
    } else {
        stack![ladder, words].gap(2.0 * GAP).pad(0.0, GAP)
    }
}
