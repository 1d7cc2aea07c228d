//! Everyone's face, along the edge of the table. The mover steps forward, and the others hop at each move.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::{MODE, Tonight, asking, backing, climb, wording};
use crate::game::gameplay::{Coaching, GameRecord, TurnState, in_mode};
use crate::game::persistence::Save;
use crate::game::table::Ending;
use crate::game::table::layout::Layout;
use crate::game::ui::prelude::*;
use crate::game::ui::table::{DrawsAtTable, TableLayer};
use crate::model::family::{Family, Format, Night, Player, Seat, Who};
use crate::model::sorting::Sort;

#[derive(Clone)]
struct Face {
    player: Player,
    /// Whose side they are on, or back.
    side: Option<Seat>,
    /// Whom they back.
    backed: Option<Player>,
    is_forward: bool,
    /// Their bet or their tip, once the game is over.
    was_right: bool,
}

pub(super) fn plugin(app: &mut App) {
    app.add_to_table(TableLayer::Strip, audience.run_if(in_mode(MODE)));
}

fn audience(
    mut ui: Ui,
    layout: Res<Layout>,
    record: Res<GameRecord>,
    turn: Res<TurnState>,
    ending: Res<Ending>,
    coaching: Res<Coaching>,
    tonight: Res<Tonight>,
    asked: Res<asking::Asking>,
    save: Res<Save>,
) {
    let family = &save.family;
    let place = layout.table.gallery.or(layout.table.strip).filter(|_| coaching.has_audience);
    let Some((area, night)) = place.zip(family.night(tonight.id)) else { return };
    let has_buttons = area.height() >= TOUCH_TARGET - 0.1;
    let is_over = record.winner().is_some();
    let forward = asked.adviser().map(Who::Person).or(tonight.up[record.seat_to_act().index()].map(Who::Person));
    let faces = faces(family, night, &record, &tonight, forward.filter(|_| !is_over), ending.shown);
    let words = in_words(family, night, &record, &faces);
    let mut canvas = ui.canvas("audience");
    if has_buttons && !is_over && night.takes_bets() && !night.onlookers().is_empty() {
        let columns = ((area.width() + GAP) / (backing::WIDTH + GAP)) as usize;
        if let Some(backers) = backing::some_backers(night, columns) {
            return canvas.place(area, &|_| stack![backing::choices(family, night, &backers, columns)].grow(1.0));
        }
    }
    let may_ask = matches!(*turn, TurnState::Human(seat) if night.may_consult(seat, record.game()));
    let winner = record.winner().filter(|_| ending.shown);
    canvas.place(area, &|_| {
        let faces = faces.clone();
        let crowd = picture(0.0, 0.0, move |canvas, area| draw(canvas, area, &faces, winner));
        // The result shows the step that was won or lost.
        let progress = (night.rules.format == Format::AllOfUs && !is_over)
            .then(|| climb::at_the_table(night.climb(), area.height()));
        let ask = (has_buttons && night.is_in_teams())
            .then(|| stack![asking::button().tone(Tone::Quiet).icon_only().hidden(!may_ask)]);
        row![progress, crowd.captioned(words.clone()).key("audience").grow(1.0), ask].gap(3.0).grow(1.0)
    });
}

fn faces(
    family: &Family,
    night: &Night,
    record: &GameRecord,
    tonight: &Tonight,
    forward: Option<Who>,
    shows_result: bool,
) -> Vec<Face> {
    let Some(fixture) = &tonight.fixture else { return Vec::new() };
    let result = night.results.last().filter(|_| shows_result && night.results.len() == tonight.number);
    let mut here = night.present();
    here.order_by_key(|&who| (who.is_computer(), family.age_of(who)));
    let face = |who: Who| {
        let is_on = |seat: &Seat| {
            who.animal().is_some_and(|one| family.members(night, fixture.players[seat.index()]).contains(&one))
        };
        let bet = result.and_then(|result| result.bets.iter().find(|(backer, _)| *backer == who));
        let backed = match (bet, record.winner()) {
            (Some(&(_, was_right)), Some(winner)) => Some(if was_right { winner } else { winner.other() }),
            (None, None) => who
                .animal()
                .and_then(|one| night.backed_by(one))
                .map(|backed| Seat::BOTH[usize::from(backed == fixture.players[1])]),
            _ => None,
        };
        Some(Face {
            player: Player::of(who, family)?,
            side: Seat::BOTH.into_iter().find(is_on).or(backed),
            backed: backed.map(|seat| record.player(seat).clone()),
            is_forward: forward == Some(who),
            was_right: result
                .is_some_and(|result| result.bets.contains(&(who, true)) || result.tips.contains(&(who, true))),
        })
    };
    // Two who play one to one have the table itself.
    let mut faces: Vec<Face> = here.into_iter().filter(|who| !fixture.players.contains(who)).filter_map(face).collect();
    faces.order_by_key(|face| face.side.filter(|_| night.is_in_teams()).map(Seat::index));
    faces
}

fn in_words(family: &Family, night: &Night, record: &GameRecord, faces: &[Face]) -> Phrase {
    let seat = record.seat_to_move();
    let is_in_play = record.chooser().is_none() && record.winner().is_none();
    if let Some(lineup) = record.terms().lineup.as_ref().filter(|_| is_in_play) {
        let teammate = lineup.queues[seat.index()].get(1).unwrap_or(record.player(seat));
        return say!("turn-order", next = record.player(seat.other()).name(), then = teammate.name());
    }
    let bets = faces
        .iter()
        .filter_map(|face| Some(say!("backs", backer = face.player.name(), name = face.backed.as_ref()?.name())));
    Phrase::Sentences(
        [say!("at-the-table", names = wording::names(family, &night.present()))].into_iter().chain(bets).collect(),
    )
}

fn draw(canvas: &mut Canvas, area: Rect, faces: &[Face], winner: Option<Seat>) {
    let large = area.height().min(76.0);
    let step = (area.width() / (faces.len() as f32 + 0.4)).min(0.9 * large);
    let small = (0.78 * large).min(1.25 * step).max(large.min(22.0));
    let age = if winner.is_some() { canvas.moments.result_shown } else { canvas.moments.turn_passed };
    let stepped = EaseFunction::BackOut
        .sample_clamped(canvas.progress(canvas.moments.turn_passed.min(canvas.moments.prompted), 0.35));
    let mut in_order: Vec<(usize, &Face)> = faces.iter().enumerate().collect();
    in_order.order_by_key(|(_, face)| face.is_forward);
    for (nth, face) in in_order {
        let has_won = winner.is_some() && face.side == winner;
        let hops = if has_won { 3.0 } else { 1.0 };
        let part = canvas.progress(age - 0.05 * nth as f32, 0.4 * hops);
        let is_reacting = !face.is_forward && (winner.is_none() || has_won) && part < 1.0;
        let hop = if is_reacting { (part * hops * PI).sin().abs() * 0.22 * small } else { 0.0 };
        let size = if face.is_forward { small.lerp(large, stepped) } else { small };
        let x = area.center().x + step * (nth as f32 - (faces.len() - 1) as f32 / 2.0);
        let place = Rect::from_center_size(Vec2::new(x, area.max.y - size / 2.0 - hop), Vec2::splat(size));
        let mood = if is_reacting || has_won || face.was_right { Mood::Happy } else { Mood::Calm };
        if face.is_forward {
            canvas.plate(place.inflate(2.0), size, CREAM);
        }
        canvas.avatar(place, &face.player, mood, face.side.map_or(CREAM, seat_colour));
        let corner = Rect { min: place.max - 0.5 * size, max: place.max };
        if face.was_right {
            canvas.plate(corner, size, GOLD);
            canvas.tinted(corner.inflate(-0.08 * size), icon::CHECK, INK);
        } else if let Some((backed, seat)) = face.backed.as_ref().zip(face.side) {
            canvas.avatar(corner, backed, Mood::Calm, seat_colour(seat));
        }
    }
}
