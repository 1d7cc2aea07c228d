//! Keeps the unfinished game in the save, and awards the star.

use bevy::prelude::*;

use super::{MODE, Setup};
use crate::game::frame::FrameSet;
use crate::game::gameplay::{Aids, Announcement, Coaching, GameEnded, GameRecord, HelpCost, in_mode};
use crate::game::modes::review_request::turning_point;
use crate::game::persistence::Save;
use crate::model::family::Seat;
use crate::model::save::LastPlayed;
use crate::model::single::SingleGame;
use crate::model::text::say;

/// What the game on the table has had in the way of help.
#[derive(Resource, Default)]
pub(super) struct Help {
    deal: u64,
    was_given: bool,
    /// Before a restart, whose moves redo can still bring back.
    is_in_undone_moves: bool,
    /// The computer has been beaten, but with help.
    pub cost_the_star: bool,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Help>()
        .add_systems(Update, (store, price_help.run_if(in_mode(MODE))).chain().in_set(FrameSet::Follow));
}

fn price_help(
    mut coaching: ResMut<Coaching>,
    help: Res<Help>,
    record: Res<GameRecord>,
    save: Res<Save>,
    aids: Res<Aids>,
    mut announcements: MessageWriter<Announcement>,
) {
    let level = record.player(Seat::Guest).level().filter(|_| !help.was_given);
    let player = record.player(Seat::Home).animal().unwrap_or_default();
    let is_at_stake = level.is_some_and(|level| !save.family.has_star(player, record.game().start(), level));
    let cost = if is_at_stake { HelpCost::TheStar } else { HelpCost::Nothing };
    let is_news = coaching.reborrow().map_unchanged(|coaching| &mut coaching.help_cost).set_if_neq(cost);
    // An X-ray that was left on costs the star with no press at all.
    if is_news && is_at_stake && aids.x_ray {
        announcements.write(Announcement::Noted(say!("star-needs-no-help")));
    }
}

fn store(
    mut endings: MessageReader<GameEnded>,
    mut announcements: MessageReader<Announcement>,
    record: Res<GameRecord>,
    aids: Res<Aids>,
    mut help: ResMut<Help>,
    mut save: ResMut<Save>,
) {
    let has_ended = endings.read().count() > 0;
    let news: Vec<&Announcement> = announcements.read().collect();
    let is_restarted = news.contains(&&Announcement::Restarted);
    let is_redone = news.contains(&&Announcement::Redid);
    let has_gone_back = is_restarted || news.contains(&&Announcement::Undid);
    // A review shows the better moves, and can hand the game back.
    help.was_given |= record.is_replay();
    let is_helped = || aids.have_helped(&record) || turning_point(&record, &aids, None).is_some();
    if record.terms().mode != MODE || !(record.is_changed() || !help.was_given && is_helped()) {
        return;
    }
    save.refresh();
    let setup = Setup::of(&record);
    let live = setup.to_saved(record.starter(), record.seed(), setup.seated(&save.settings));
    let same_deal = save.saved_copy_of(&live).cloned();
    if help.deal != record.deals() {
        let was_aided = same_deal.as_ref().is_some_and(|saved| saved.is_aided);
        let was_given = was_aided || !live.was_played_here(same_deal.as_ref());
        *help = Help { deal: record.deals(), was_given, ..default() };
    }
    // A restart is a fresh try, for as long as nothing is redone.
    help.is_in_undone_moves &= !record.person_has_just_moved();
    help.is_in_undone_moves |= is_restarted && help.was_given;
    help.was_given = !is_restarted && (help.was_given || is_helped() || is_redone && help.is_in_undone_moves);

    if has_ended {
        if same_deal.is_some() {
            save.play(LastPlayed::Single, |save| save.forget_game(&live));
        }
        let beaten = live.computer.filter(|_| record.winner() == Some(Seat::Home));
        help.cost_the_star = beaten.is_some() && help.was_given;
        if let Some(level) = beaten.filter(|_| !help.was_given) {
            save.change(|save| save.family.award_star(live.animals[0], record.game().start(), level));
        }
    } else if record.winner().is_none() && record.chooser().is_none() {
        // A deal or a link alone never displaces the saved game: only a move, or going back, does.
        let is_meant = record.is_changed() && record.person_has_just_moved() || has_gone_back && same_deal.is_some();
        if is_meant || save.game.iter().chain(&same_deal).all(|saved| live.can_replace(saved)) {
            save.play(LastPlayed::Single, |save| save.keep_game(SingleGame { is_aided: help.was_given, ..live }));
        }
    }
}
