//! Teams at the table: whose turn it is, and for which team.

use bevy::prelude::*;

use super::{MODE, Tonight};
use crate::game::gameplay::{GameRecord, Lineup, Referee, in_mode};
use crate::game::persistence::Save;
use crate::game::table::layout::Layout;
use crate::game::ui::prelude::*;
use crate::game::ui::table::{DrawsAtTable, TableLayer};
use crate::model::family::{Player, Seat, Team, Who};

pub(super) fn plugin(app: &mut App) {
    app.add_to_table(TableLayer::Badges, emblems.run_if(in_mode(MODE)));
}

pub(super) fn line_up(mut referee: Referee, mut tonight: ResMut<Tonight>, save: Res<Save>) {
    let record = referee.record();
    let family = &save.family;
    let is_news = referee.record_has_changed() && record.terms().mode == MODE;
    let fixture = tonight.fixture.as_ref().filter(|fixture| is_news && fixture.is_in_teams());
    let Some((night, fixture)) = family.night(tonight.id).zip(fixture) else { return };
    let is_a_member =
        |seat| family.team_chooser(night).is_some_and(|one| family.rotation(night, fixture, seat).contains(&one));
    let queues = Seat::BOTH.map(|seat| match record.chooser() {
        // The youngest may have changed sides since the deal.
        Some(chooser) if chooser == seat && is_a_member(seat) => Vec::from_iter(family.team_chooser(night)),
        _ => family.rotation(night, fixture, seat),
    });
    let up = queues.each_ref().map(|queue| queue.first().copied());
    let lineup = Lineup {
        queues: queues.map(|queue| queue.into_iter().filter_map(|one| Player::of(Who::Person(one), family)).collect()),
        last_mover: fixture.turns.last().and_then(|&who| Player::of(who, family)),
    };
    tonight.bypass_change_detection().up = up;
    referee.line_up(lineup);
}

/// Each member wears their team's sign.
fn emblems(mut ui: Ui, layout: Res<Layout>, record: Res<GameRecord>) {
    let mut canvas = ui.canvas("emblems");
    let wears_a_sign =
        |(seat, team): &(Seat, Player)| team != record.player(*seat) && *team != Player::Team(Team::AllOfUs);
    for (seat, team) in Seat::BOTH.into_iter().zip(record.players()).filter(wears_a_sign) {
        let face = layout.table.badge_holder(seat);
        let sign = Rect::from_corners(face.min - 3.0, face.min + (0.3 * face.width()).max(17.0));
        canvas.is_upside_down = layout.table.is_across(seat);
        canvas.facing(face, &mut |canvas| {
            canvas.drawing(sign, art::face(&team, Mood::Calm));
            canvas.caption(sign, "team", &say!("plays-for", name = record.player(seat).name(), team = team.name()));
        });
    }
}
