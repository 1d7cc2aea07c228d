//! Teams at the table: whose turn it is, and who is next.

use bevy::prelude::*;

use super::{MODE, Tonight};
use crate::game::gameplay::{GameRecord, Lineup, Referee, in_mode};
use crate::game::persistence::Save;
use crate::game::table::layout::Layout;
use crate::game::ui::prelude::*;
use crate::game::ui::table::{DrawsAtTable, TableLayer};
use crate::model::family::{Player, Seat, Who};

pub(super) fn plugin(app: &mut App) {
    app.add_to_table(TableLayer::Strip, who_is_next.run_if(in_mode(MODE)))
        .add_to_table(TableLayer::Badges, emblems.run_if(in_mode(MODE)));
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
    let has_next = referee.record().winner().is_none();
    referee.coaching.reborrow().map_unchanged(|coaching| &mut coaching.has_strip).set_if_neq(has_next);
}

fn who_is_next(mut ui: Ui, layout: Res<Layout>, record: Res<GameRecord>) {
    let Some((area, lineup)) = layout.table.strip.zip(record.terms().lineup.as_ref()) else { return };
    if record.chooser().is_some() || record.winner().is_some() {
        return;
    }
    let seat = record.seat_to_move();
    let teammate = lineup.queues[seat.index()].get(1).unwrap_or(record.player(seat));
    let next = [(record.player(seat.other()), seat.other()), (teammate, seat)];
    let words = say!("turn-order", next = next[0].0.name(), then = teammate.name());
    ui.canvas("who is next").place(area, &|fit| {
        let faces = next.map(|(player, seat)| {
            let player = player.clone();
            picture(22.0, 22.0, move |canvas, area| canvas.avatar(area, &player, Mood::Calm, seat_colour(seat)))
        });
        let faces = faces.into_iter().filter(|_| !fit.is_tight());
        row![row![faces, text(words.clone(), 16.0)].gap(4.0).pad(GAP, 0.0).on_plate(11.0, SHADE)].grow(1.0)
    });
}

/// Each member wears their team's sign.
fn emblems(mut ui: Ui, layout: Res<Layout>, record: Res<GameRecord>) {
    let mut canvas = ui.canvas("emblems");
    for (seat, team) in Seat::BOTH.into_iter().zip(record.players()).filter(|(seat, team)| team != record.player(*seat))
    {
        let face = layout.table.badge_holder(seat);
        let sign = Rect::from_corners(face.min - 3.0, face.min + (0.3 * face.width()).max(17.0));
        canvas.is_upside_down = layout.table.is_across(seat);
        canvas.facing(face, &mut |canvas| {
            canvas.drawing(sign, art::face(&team, Mood::Calm));
            canvas.caption(sign, "team", &say!("plays-for", name = record.player(seat).name(), team = team.name()));
        });
    }
}
