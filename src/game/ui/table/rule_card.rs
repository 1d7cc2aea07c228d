//! When a table's rule differs from that of the player's last, a card acts out what has changed.

use bevy::prelude::*;

use super::{DrawsAtTable, TableLayer};
use crate::game::frame::FrameSet;
use crate::game::gameplay::{Announcement, Coaching, GameRecord, TurnState};
use crate::game::narration::{about_rule, what_to_take};
use crate::game::persistence::Save;
use crate::game::table::layout::Layout;
use crate::game::ui::moments::RULE_CARD_SECONDS;
use crate::game::ui::prelude::*;
use crate::model::family::{Animal, Seat};
use crate::model::objects::Objects;
use crate::model::preferences::TableRules;

/// The row in which a limit is acted out is no longer than this.
const LONGEST_SAMPLE: u32 = 5;

/// For each thing that has changed.
const LEAST_HEIGHT: f32 = 84.0;

/// What is new to someone at this table.
#[derive(Resource, Default)]
struct Changed {
    what_to_take: bool,
    last_object: bool,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Changed>()
        .add_systems(Update, compare.in_set(FrameSet::Report))
        .add_to_table(TableLayer::Cues, rule_card);
}

fn people_here(record: &GameRecord) -> Vec<Animal> {
    let seats = Seat::BOTH.into_iter();
    let members = seats.flat_map(|seat| match &record.terms().lineup {
        Some(lineup) if !lineup.queues[seat.index()].is_empty() => lineup.queues[seat.index()].iter().collect(),
        _ => vec![record.player(seat)],
    });
    members.filter(|player| player.is_here()).filter_map(|player| player.animal()).collect()
}

/// A rule counts as known once they have moved under it.
fn compare(
    mut announcements: MessageReader<Announcement>,
    record: Res<GameRecord>,
    mut save: ResMut<Save>,
    mut changed: ResMut<Changed>,
) {
    let now = TableRules::of(record.game().start());
    for news in announcements.read().filter(|news| matches!(news, Announcement::Dealt | Announcement::Moved)) {
        let people = people_here(&record);
        let before = || people.iter().map(|animal| save.settings.last_rules.get(animal));
        if *news == Announcement::Dealt {
            changed.what_to_take = before().flatten().any(|rules| (rules.game, rules.limit) != (now.game, now.limit));
            changed.last_object = before().flatten().any(|rules| rules.misere != now.misere);
        } else if record.person_has_just_moved()
            && !record.terms().is_anonymous
            && before().any(|rules| rules != Some(&now))
        {
            save.change_settings(|settings| settings.last_rules.extend(people.iter().map(|&animal| (animal, now))));
        }
    }
}

fn rule_card(
    mut ui: Ui,
    layout: Res<Layout>,
    record: Res<GameRecord>,
    turn: Res<TurnState>,
    coaching: Res<Coaching>,
    changed: Res<Changed>,
) {
    let mut canvas = ui.canvas("cues");
    let age = canvas.moments.dealt;
    let is_news = (changed.what_to_take || changed.last_object) && record.game().moves().is_empty();
    // In a lesson the coach tells of the rule.
    if !is_news || age > RULE_CARD_SECONDS || turn.mover().is_none() || coaching.prompt.is_some() {
        return;
    }
    canvas.keep_awake();
    canvas.fade(canvas.fading(age, 0.2) * (1.0 - canvas.fading(age - RULE_CARD_SECONDS + 0.3, 0.3)));
    let acted = canvas.progress(age - 0.2, 1.0);
    let start = record.game().start();
    let (rule, variant, limit, objects) = (start.rule(), start.variant(), start.take_limit(), record.objects());
    // Whoever is choosing a seat needs to see the objects.
    let mat = layout.table.mat;
    let above = Rect::new(mat.min.x, 0.0, mat.max.x, mat.min.y);
    let height = LEAST_HEIGHT * f32::from(u8::from(changed.what_to_take) + u8::from(changed.last_object));
    let is_above = record.chooser().is_some() && above.height() >= height && layout.table.far_side.is_some();
    canvas.place(if is_above { above.inflate(-3.0) } else { mat.inflate(-8.0) }, &|fit| {
        let height = fit.pick([84.0, 60.0, 44.0]);
        let taking = changed.what_to_take.then(|| {
            let words = text(what_to_take(start, objects), 21.0).unspoken();
            if variant.is_cousin() {
                let sample = picture(84.0, height, move |canvas, area| canvas.sample_move(area, variant, objects));
                return row![sample, words.grow(1.0)].gap(10.0);
            }
            stack![
                picture(180.0, 0.8 * height, move |canvas, area| pick_some(canvas, area, limit, objects, acted)),
                words
            ]
        });
        let last_one = changed.last_object.then(|| {
            let reaching = picture(84.0, height, move |canvas, area| {
                canvas.last_object(area, objects, rule);
                let way = 1.0 - EaseFunction::CubicOut.sample_clamped(acted);
                canvas.pointing_hand(area.center() + Vec2::new(-26.0, 12.0) + Vec2::new(-4.0, 14.0) * way, 40.0);
            });
            row![reaching, text(about_rule(say!("rule-card"), start, objects), 21.0).unspoken().grow(1.0)].gap(10.0)
        });
        stack![taking, last_one].gap(GAP).pad(14.0, fit.pick([14.0, 8.0, 4.0])).on_card().at_most(290.0)
    });
}

/// A hand picks up as many as it may, one by one, and the next is crossed out.
fn pick_some(canvas: &mut Canvas, area: Rect, limit: Option<u32>, objects: Objects, acted: f32) {
    let most = limit.unwrap_or(LONGEST_SAMPLE).min(LONGEST_SAMPLE);
    let is_stopped = limit == Some(most);
    let places = area.at_most(f32::MAX, 40.0).columns((most + u32::from(is_stopped)) as usize, 4.0);
    let reached = acted * most as f32;
    for (nth, place) in (0..).zip(places.iter().map(|place| place.square())) {
        let lift = if nth < most { (reached - nth as f32).clamp(0.0, 1.0) } else { 0.0 };
        let place = place.moved(Vec2::NEG_Y * 9.0 * lift);
        canvas.object(place, objects.material(), 0);
        if lift > 0.0 {
            canvas.ring_object(place, objects.material(), seat_colour(Seat::Home));
        } else if nth == most && acted >= 1.0 {
            canvas.plate(place, place.width(), SHADE);
            canvas.tinted(place.inflate(-6.0), icon::CROSS, CREAM);
        }
    }
    let tip = places[0].center().lerp(places[most as usize - 1].center(), acted);
    canvas.pointing_hand(tip, 34.0);
}
