//! Names, faces and scores, as several of the night's screens show them.

use crate::game::ui::prelude::*;
use crate::model::family::{Climb, Family, Format, Night, Player, Who};
use crate::model::journey::Day;
use crate::model::text::excerpt;

pub fn face(family: &Family, who: Who, mood: Mood, least: f32) -> Element {
    avatar(Player::of(who, family), mood, CREAM, least)
}

/// For the twin that stands for them.
pub fn key_of(who: Who) -> String {
    match who {
        Who::Person(animal) => format!("animal-{}", animal.key()),
        Who::Computer(level) => format!("level-{}", level.key()),
        Who::Team(team) => format!("team-{}", team.key()),
        Who::Gone(_) => "former-player".to_owned(),
    }
}

/// `day` is as the save has it.
pub fn date(day: &str) -> Phrase {
    Day::read(day).map_or_else(|_| excerpt(day).into(), |day| day.named_in(say!("date")))
}

pub fn score(family: &Family, [one, other]: [Who; 2], wins: [usize; 2]) -> Phrase {
    say!("score", one = family.name_of(one), other = family.name_of(other), ones = wins[0], others = wins[1])
}

/// How much is left to play, and about how long that takes.
pub fn length(night: &Night) -> Phrase {
    let Some((games, minutes)) = night.games_left().zip(night.minutes_left()) else { return say!("night-endless") };
    let words = match () {
        () if night.rules.format == Format::AllOfUs && !night.results.is_empty() => {
            return say!("lives-left", count = night.climb().lives);
        }
        () if night.is_series() && games > 1 => say!("night-at-most"),
        () if night.results.is_empty() => say!("night-length"),
        () => say!("night-to-go"),
    };
    words.with("games", games).with("minutes", minutes)
}

pub fn names(family: &Family, people: &[Who]) -> Phrase {
    Phrase::list(people.iter().map(|&who| family.name_of(who)))
}

/// How far all of us got.
pub fn height(climb: Climb) -> Phrase {
    climb.highest().map_or(say!("climb-none"), |level| say!("climb-height", name = Player::Computer(level).name()))
}

pub fn best_climb(climb: Climb) -> Phrase {
    if climb.beaten > 0 { say!("climb-best", height = height(climb)) } else { height(climb) }
}
