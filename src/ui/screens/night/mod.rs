//! The screens of a game night.

mod ages;
mod names;
mod options;
mod players;
mod podium;
mod record;
mod standings;

use bevy::prelude::*;

pub use ages::ages;
pub use names::names;
pub use options::options;
pub use players::players;
pub use podium::podium;
pub use record::record;
pub use standings::standings;

use crate::art::Mood;
use crate::family::{Family, Name, Night, Who};
use crate::play::{Household, Player, Screens};
use crate::text::say;
use crate::ui::kit::Kit;
use crate::ui::theme::CREAM;

/// The night that has not begun yet. Once it has, the screens change the saved one instead.
#[derive(Resource, Default)]
pub struct NightDraft(Night);

/// Offers the last night's players and options again, each time set-up is entered from outside.
pub fn prepare_draft(
    screens: Res<Screens>,
    household: Res<Household>,
    mut draft: ResMut<NightDraft>,
    mut was_outside: Local<bool>,
) {
    let is_outside = screens.is_outermost();
    if std::mem::replace(&mut *was_outside, is_outside) && !is_outside {
        let last = household.family.nights.last();
        draft.0 =
            last.map_or_else(default, |last| Night { players: last.present(), rules: last.rules.clone(), ..default() });
    }
}

impl NightDraft {
    fn night<'a>(&'a self, family: &'a Family) -> &'a Night {
        family.night_in_progress().unwrap_or(&self.0)
    }

    fn night_mut<'a>(&'a mut self, family: &'a mut Family) -> &'a mut Night {
        family.night_in_progress_mut().unwrap_or(&mut self.0)
    }
}

fn face(kit: &mut Kit, area: Rect, family: &Family, who: Who, mood: Mood) {
    if let Some(player) = Player::of(who, family) {
        kit.avatar(area, player, mood, CREAM);
    }
}

fn short_name(family: &Family, who: Who) -> String {
    Name::shorten(&family.name_of(who))
}

pub fn score_text(family: &Family, [one, other]: [Who; 2], wins: [usize; 2]) -> String {
    say!("score", one = short_name(family, one), other = short_name(family, other), ones = wins[0], others = wins[1])
}

/// How much is left to play, and about how long that takes.
pub fn length_text(night: &Night) -> String {
    match night.games_left().zip(night.minutes_left()) {
        None => say!("night-endless"),
        Some((games, minutes)) if night.is_series() && games > 1 => {
            say!("night-at-most", games = games, minutes = minutes)
        }
        Some((games, minutes)) if night.results.is_empty() => say!("night-length", games = games, minutes = minutes),
        Some((games, minutes)) => say!("night-to-go", games = games, minutes = minutes),
    }
}
