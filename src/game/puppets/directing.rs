//! Chooses each puppet's act from the game, and adds where it looks and whether it talks.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::acts::{Act, RIGHT, briskness};
use super::casting::Puppet;
use super::posture::{EDGE, Posture};
use super::talking::{Talking, Words};
use crate::game::gameplay::{Aids, Announcement, GameRecord, Opponent, Selection, TurnState};
use crate::game::input::{Phase, PointerEvents};
use crate::game::narration::{Banter, Poked};
use crate::game::navigation::{Backdrop, Screen};
use crate::game::persistence::{Save, Settings};
use crate::game::table::{Ending, Paw, Piles};
use crate::model::family::Seat;
use crate::model::sound::Cue;
use crate::model::text::{Phrase, say};

/// In real seconds after a player's last action. All movement has died away by then, so that drawing can stop.
const SETTLED_BY: f32 = 8.0;
/// In the puppet's units: how far it reaches with the rake, and how far off something must be to draw its full gaze.
const ARMS_LENGTH: f32 = 32.0;
const FULL_GAZE: f32 = 70.0;
/// Behind a name tag, a higher jump would show where the body ends.
const HIGHEST_HOP_BY_A_TAG: f32 = 6.0;

#[derive(Component, Default)]
pub struct Performance {
    pub act: Act,
    /// Seconds into the act.
    age: f32,
    talking: Talking,
    remark: Option<Phrase>,
}

/// What all the puppets know of the player.
#[derive(Default)]
pub(super) struct Audience {
    /// In points.
    attention: Option<Vec2>,
    still_for: f32,
}

#[derive(SystemParam)]
pub(super) struct Situation<'w> {
    screen: Res<'w, State<Screen>>,
    record: Res<'w, GameRecord>,
    turn: Res<'w, TurnState>,
    selection: Res<'w, Selection>,
    opponent: Res<'w, Opponent>,
    aids: Res<'w, Aids>,
    banter: Res<'w, Banter>,
    ending: Res<'w, Ending>,
    paw: Res<'w, Paw>,
}

impl Situation<'_> {
    /// A face that gives the game away shows only where hints are on, as a remark does.
    fn act_for(&self, seat: Seat) -> Act {
        let is_computer = self.record.player(seat).level().is_some();
        let sees_the_end = || is_computer && self.aids.computer_shows_the_end(&self.record);
        match *self.turn {
            _ if self.screen.backdrop != Backdrop::Table => Act::Wait,
            TurnState::Over { .. } if !self.ending.shown => Act::Watch,
            TurnState::Over { winner } if winner == seat => Act::Cheer,
            TurnState::Over { .. } => Act::Concede,
            TurnState::Computer(_) if is_computer => match () {
                () if self.paw.at.is_some() || !self.opponent.is_pausing() => Act::Reach,
                () if self.banter.is_startled(&self.record) => Act::Startle,
                () if sees_the_end() => Act::Worry,
                () => Act::Think,
            },
            _ if is_computer && self.paw.at.is_some() => Act::Reach,
            turn if turn.mover() == Some(seat) => Act::Ready,
            _ if self.selection.count() > 0 => Act::Watch,
            TurnState::Human(_) if sees_the_end() => Act::Gloat,
            _ => Act::Wait,
        }
    }
}

pub(super) fn direct(
    mut puppets: Query<(&mut Puppet, &mut Performance)>,
    mut audience: Local<Audience>,
    mut announcements: MessageReader<Announcement>,
    mut pokes: MessageReader<Poked>,
    game: Situation,
    piles: Piles,
    pointer: Res<PointerEvents>,
    settings: Res<Settings>,
    save: Res<Save>,
    time: Res<Time<Virtual>>,
    mut cues: MessageWriter<Cue>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let news: Vec<&Announcement> = announcements.read().collect();
    let is_poked = pokes.read().count() > 0;
    let is_on_the_title = game.screen.backdrop == Backdrop::Toys;
    let is_new_scene = news.contains(&&Announcement::Dealt) || game.screen.is_changed() && is_on_the_title;
    let is_persons_doing = game.record.person_has_just_moved() && news.contains(&&Announcement::Moved)
        || matches!(*game.turn, TurnState::Human(_)) && news.iter().any(|news| **news != Announcement::Moved);
    let has_acted = is_poked || is_new_scene || is_persons_doing;
    audience.still_for = if has_acted { 0.0 } else { audience.still_for + time.delta_secs() / time.relative_speed() };
    if let Some(event) = pointer.this_frame.last() {
        audience.attention = (event.phase != Phase::Cancel).then_some(event.at);
    } else if news.contains(&&Announcement::PickedUp) {
        let newest = piles.places().into_iter().find(|place| Some(place.spot) == game.selection.newest());
        audience.attention = newest.map(|place| place.target.center());
    }
    if is_new_scene || news.contains(&&Announcement::Moved) {
        audience.attention = None;
    }
    let energy = if settings.reduced_motion { 0.0 } else { (SETTLED_BY - audience.still_for).clamp(0.0, 1.0) };

    for (mut puppet, mut performance) in puppets.iter_mut().filter(|(puppet, _)| puppet.drawing.is_some()) {
        let is_across = puppet.seat == Seat::Guest;
        let usual = game.act_for(puppet.seat);
        let is_playing_out = matches!(performance.act, Act::Greet | Act::Poked)
            && performance.age < performance.act.seconds() * energy
            && !matches!(usual, Act::Reach | Act::Watch);
        let act = match () {
            () if is_poked && is_across => Act::Poked,
            () if is_new_scene && puppet.is_in_the_room && game.record.game().moves().is_empty() => Act::Greet,
            () if is_new_scene && is_on_the_title => Act::Greet,
            () if is_playing_out => performance.act,
            () => usual,
        };
        let begins = std::mem::replace(&mut performance.act, act) != act || is_poked && is_across || is_new_scene;
        performance.age = if begins { 0.0 } else { performance.age + time.delta_secs() };
        let remark = game.banter.shown().filter(|_| is_across);
        let has_new_remark = performance.remark.as_ref() != remark;
        if has_new_remark {
            performance.remark = remark.cloned();
        }
        performance.talking.advance(time.delta_secs() / time.relative_speed());
        let greeting = say!("tagline");
        let words = match remark.filter(|_| has_new_remark) {
            _ if is_on_the_title => is_new_scene.then_some(Words::Remark(&greeting)),
            Some(_) if game.banter.remark.is_none() => Some(Words::Count(game.selection.count())),
            remark => remark.map(Words::Remark),
        };
        match puppet.level.filter(|_| is_across && !save.settings.quiet_opponents) {
            Some(level) => {
                _ = cues.write_batch(performance.talking.begin(level, begins.then_some(act), words).map(Cue::Talk))
            }
            None => performance.talking.stop(),
        }

        let mut posture = act.posture(puppet.level, performance.age, energy);
        posture.talking = performance.talking.mouth().filter(|_| energy > 0.0);
        let in_units = |at: Vec2| {
            EDGE + (at - puppet.figure.edge) / puppet.figure.scale * if puppet.is_upside_down { -1.0 } else { 1.0 }
        };
        let watches = matches!(act, Act::Wait | Act::Ready | Act::Watch | Act::Reach | Act::Gloat);
        if let Some(at) = game.paw.at.or(audience.attention).filter(|_| watches && !settings.reduced_motion) {
            look_at(&mut posture, in_units(at));
        }
        if let Some(at) = game.paw.at.filter(|_| act == Act::Reach) {
            hold_out_rake(&mut posture, in_units(at));
        }
        if !puppet.is_in_the_room {
            posture.shift.y = posture.shift.y.clamp(-HIGHEST_HOP_BY_A_TAG, HIGHEST_HOP_BY_A_TAG);
        }
        let part = 1.0 - (-briskness(puppet.level) * time.delta_secs()).exp();
        let is_fresh = puppet.posture == Posture::default();
        let is_moving = puppet.posture.approach(posture, if settings.reduced_motion || is_fresh { 1.0 } else { part });
        if is_moving || posture.talking.is_some() || energy > 0.0 && performance.age < act.seconds() {
            redraw.write(RequestRedraw);
        }
    }
}

/// The head follows the eyes a little.
fn look_at(posture: &mut Posture, at: Vec2) {
    let way = at - EDGE.with_y(48.0);
    posture.gaze = (way / FULL_GAZE).clamp(Vec2::NEG_ONE, Vec2::ONE);
    posture.nod += posture.gaze * Vec2::new(2.5, 1.5);
    posture.tilt -= 0.07 * posture.gaze.x;
}

fn hold_out_rake(posture: &mut Posture, to: Vec2) {
    posture.lean += 0.1 * ((to.x - EDGE.x) / FULL_GAZE).clamp(-1.0, 1.0);
    let shoulder = posture.shoulder(RIGHT);
    posture.reach(RIGHT, shoulder + (to - shoulder).normalize_or(Vec2::Y) * ARMS_LENGTH);
    posture.fists[RIGHT] = true;
}
