//! Help at the table: what the coach says, whether hints and the X-ray are on offer, and what has been asked for.

use bevy::prelude::*;

use super::{AidIntent, Announcement, Deciding, GameRecord, Intents, Refusal, TurnState};
use crate::game::frame::FrameSet;
use crate::game::navigation::{Launch, Navigator, Screen};
use crate::game::persistence::Save;
use crate::model::coach::{Hint, Prompt};
use crate::model::family::Seat;
use crate::model::objects::Objects;
use crate::model::text::say;

/// The mode fills it in. A new deal, or new terms, empty it.
#[derive(Resource, Default, PartialEq)]
pub struct Coaching {
    pub prompt: Option<Prompt>,
    /// Whether the mode wants a strip by the panel to draw on.
    pub has_strip: bool,
    /// Whether it wants a part of the mat, for a chart.
    pub has_chart: bool,
    /// Whether it wants room for the faces of those who look on.
    pub has_audience: bool,
    /// Nobody can move, though the coach has nothing to say.
    pub is_on_hold: bool,
    /// Something is to be savoured.
    pub is_in_slow_motion: bool,
    /// Whether the player to act has lucky tokens, which then take the place of hints on a gamepad.
    pub has_tokens: bool,
    pub counts_in_binary: bool,
    pub help_cost: HelpCost,
    /// The record's revision when the player was told so.
    pub warned_at: Option<u64>,
}

/// What a hint or the X-ray would cost. Whatever costs must be asked for twice, and the first asking only says so.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum HelpCost {
    #[default]
    Nothing,
    /// That for beating this level. Only the buttons ask twice: a keyboard player is told before the first move.
    TheStar,
    /// All but one of the Journey's. An undo costs them too.
    Stars,
}

impl Coaching {
    pub fn owes_a_warning(&self, cost: HelpCost, record: &GameRecord) -> bool {
        self.help_cost == cost && self.warned_at != Some(record.revision())
    }

    pub fn waits_for_a_reply(&self) -> bool {
        self.is_on_hold || self.prompt.as_ref().is_some_and(|prompt| !prompt.replies.is_empty())
    }
}

#[derive(Resource, Clone, Default, PartialEq)]
pub struct Aids {
    pub offered: bool,
    pub x_ray: bool,
    pub binary: bool,
    /// Once a hint has made room for the coach, the room stays for that game, so that the table jumps only once.
    pub needs_panel: bool,
    /// The revision at which a hint was asked for, and how many times.
    asked: Option<(u64, u8)>,
    x_ray_was_dealt: bool,
    /// The latest deals in which each was asked for.
    x_rayed_in: Option<u64>,
    hinted_in: Option<u64>,
}

impl Aids {
    pub fn hint(&self, record: &GameRecord) -> Option<Hint> {
        Some(Hint::at(self.hint_step(record)?, record.position(), record.objects()))
    }

    fn hint_step(&self, record: &GameRecord) -> Option<u8> {
        self.asked.filter(|&(revision, _)| revision == record.revision()).map(|(_, step)| step)
    }

    /// Whether a hint or the X-ray has been asked for in this game, or a person has just moved under the X-ray.
    /// An X-ray that came with the table is no help.
    pub fn have_helped(&self, record: &GameRecord) -> bool {
        let used_x_ray = self.x_rayed_in == Some(record.deals()) || self.x_ray && record.person_has_just_moved();
        self.hinted_in == Some(record.deals()) || used_x_ray && record.terms().x_ray != Some(true)
    }

    /// Whether the computer sees that the player to move is lost, and may let it show. That is a hint like any other.
    /// In the opening it never does, or `perfect` would give the result away before the first move.
    pub fn computer_shows_the_end(&self, record: &GameRecord) -> bool {
        let level = record.player(Seat::Guest).level().filter(|_| self.offered && record.game().moves().len() > 1);
        let knowledge = record.terms().knowledge;
        let position = record.position();
        level.is_some_and(|level| {
            knowledge.map_or_else(|| level.sees_loss(position), |knowledge| knowledge.sees_loss(position))
        })
    }

    pub fn offers_x_ray(&self, record: &GameRecord) -> bool {
        self.offered && record.objects() != Objects::Lamps && !record.terms().keeps_the_secret
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Aids>()
        .init_resource::<Coaching>()
        .add_systems(Update, (follow_intents.in_set(Deciding::Aids), follow_record.in_set(FrameSet::Settle)));
}

fn follow_intents(
    mut intents: ResMut<Intents>,
    mut aids: ResMut<Aids>,
    record: Res<GameRecord>,
    turn: Res<TurnState>,
    mut coaching: ResMut<Coaching>,
    mut announcements: MessageWriter<Announcement>,
) {
    while let Some(intent) = intents.next_aid() {
        let may_hint = aids.offered && matches!(*turn, TurnState::Human(_));
        let is_help = match intent {
            AidIntent::Hint => may_hint,
            AidIntent::XRay => aids.offers_x_ray(&record) && !aids.x_ray && record.terms().x_ray != Some(true),
            AidIntent::Binary | AidIntent::Warn => false,
        };
        match intent {
            _ if intent == AidIntent::Warn || is_help && coaching.owes_a_warning(HelpCost::Stars, &record) => {
                coaching.warned_at = Some(record.revision());
                announcements.write(Announcement::Warned(coaching.help_cost));
                continue;
            }
            AidIntent::Binary => aids.binary ^= true,
            AidIntent::XRay if aids.offers_x_ray(&record) => aids.x_ray ^= true,
            AidIntent::Hint if may_hint => {
                let before = aids.hint_step(&record).unwrap_or(0);
                aids.asked = Some((record.revision(), before.saturating_add(1)));
                aids.hinted_in = Some(record.deals());
            }
            AidIntent::XRay if aids.offered && record.terms().keeps_the_secret => {
                announcements.write(Announcement::Noted(say!("no-spectacles-yet")));
                continue;
            }
            _ if aids.offered => continue,
            _ => {
                announcements.write(Announcement::Refused { why: Refusal::AidsAreOff, spot: None });
                continue;
            }
        }
        announcements.write(Announcement::Aided);
        if aids.x_ray {
            // The coach's words stand where the X-ray's verdict would, so nothing else says what it is for.
            let hides_verdict = coaching.prompt.is_some() && !coaching.waits_for_a_reply();
            if intent == AidIntent::XRay && aids.x_rayed_in.is_none() && hides_verdict {
                announcements.write(Announcement::Noted(say!("x-ray-about")));
            }
            aids.x_rayed_in = Some(record.deals());
        }
    }
}

fn follow_record(
    mut announcements: MessageReader<Announcement>,
    mut current: ResMut<Aids>,
    record: Res<GameRecord>,
    coaching: Res<Coaching>,
    save: Res<Save>,
    launch: Res<Launch>,
    navigator: Res<Navigator>,
) {
    let dealt_x_ray = record.terms().x_ray;
    let are_hidden = save.settings.hides_hints || launch.options.hides_hints;
    let mut aids = Aids { offered: !are_hidden && record.terms().aids, ..current.clone() };
    let news: Vec<&Announcement> = announcements.read().collect();
    if news.contains(&&Announcement::Restarted) {
        aids.hinted_in = None;
        aids.x_rayed_in = None;
    }
    if news.contains(&&Announcement::Dealt) {
        // The player's own choice stays for a rematch.
        aids.x_ray = dealt_x_ray.unwrap_or(aids.x_ray && !aids.x_ray_was_dealt);
        aids.binary &= dealt_x_ray.is_none();
        aids.asked = None;
        aids.x_ray_was_dealt = dealt_x_ray.is_some();
    }
    if !aids.offered || navigator.current() == Screen::TITLE {
        aids.x_ray = dealt_x_ray == Some(true);
        aids.asked = None;
    }
    aids.needs_panel = coaching.prompt.is_some() || (record.winner().is_none() && (aids.x_ray || aids.asked.is_some()));
    current.set_if_neq(aids);
}
