//! The banner that keeps the rule in view.

use std::cell::Cell;
use std::rc::Rc;

use bevy::prelude::*;

use super::{DrawsAtTable, TableLayer};
use crate::game::gameplay::{Coaching, GameRecord, Selection};
use crate::game::narration::{Commentary, about_rule, turn_limit};
use crate::game::persistence::Save;
use crate::game::table::layout::Layout;
use crate::game::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_to_table(TableLayer::Rule, rule_banner);
}

fn rule_banner(
    mut ui: Ui,
    layout: Res<Layout>,
    record: Res<GameRecord>,
    selection: Res<Selection>,
    commentary: Res<Commentary>,
    coaching: Res<Coaching>,
    save: Res<Save>,
) {
    let start = record.game().start();
    let objects = record.objects();
    let rule = start.rule();
    let about = |message| about_rule(message, start, objects);
    let has_limit = start.take_limit().is_some() || start.variant().is_cousin();
    let limit = turn_limit(&record, &selection).or(has_limit.then(|| about(say!("what-to-take"))));
    let spoken = limit.clone().map_or(about(say!("rule")), |limit| about(say!("rule-and-limit")).with("take", limit));
    let mut canvas = ui.canvas("rule");
    let layout = &layout.table;
    // It says what the ghost hand shows.
    let is_first_move = !save.settings.has_moved && coaching.prompt.is_none() && record.chooser().is_none();
    if record.winner().is_none() {
        canvas.aloud(about(say!("status-new-game")));
        let fixed_limit = start.take_limit().map(|_| about(say!("take-limit")));
        let limit = turn_limit(&record, &default()).or(fixed_limit).map(|limit| say!("as-sentence", words = limit));
        let how = [about(say!("how-pick")), say!("how-take")].into_iter().filter(|_| is_first_move);
        limit.into_iter().chain(how).chain(commentary.prompt.clone()).for_each(|line| canvas.aloud(line));
    }
    let unsaved = canvas.unsaved_mark();
    let plate = Rc::new(Cell::new(Rect::default()));
    let waiting = layout.waiting.map(|edge| (edge.seat, edge.rule));
    for (seat, area) in [(layout.reader(), layout.rule)].into_iter().chain(waiting) {
        canvas.is_upside_down = layout.is_across(seat);
        canvas.place_by_mat(area, |room| &mut room.rule_height, &|fit| {
            // Face to face it shares its line with a face and a dish.
            let is_narrow = waiting.is_some();
            let is_across_the_top = fit.is_wide && waiting.is_none();
            let is_one_line = is_across_the_top && fit.is_roomy();
            let size = if is_one_line { 20.0 } else { 18.0 };
            let limit = limit.clone().map(|limit| text(limit, size));
            let dot = limit.as_ref().filter(|_| is_one_line).map(|_| text("·", size));
            let is_short = is_narrow && !fit.is_roomy();
            let rule_words = if is_short { say!("rule-short", rule = rule.to_string()) } else { about(say!("rule")) };
            let words = if is_one_line { row![].gap(10.0) } else { stack![] }.and(text(rule_words, size));
            let words = words.and(dot).and(limit).grow(f32::from(!is_across_the_top));
            let last_one = picture(34.0, 34.0, move |canvas, area| canvas.last_object(area, objects, rule));
            let banner = row![Some(last_one).filter(|_| !(is_narrow && fit.is_tight())), words].gap(GAP);
            let placed = plate.clone();
            let banner = banner.pad(fit.pick([16.0, 10.0, 7.0]), 0.0).paint(move |canvas, area| {
                canvas.plate(area, 22.0, SHADE);
                placed.set(canvas.on_screen(area));
            });
            let banner = banner.captioned(spoken.clone()).key("rule").grow(f32::from(!is_across_the_top));
            row![banner, unsaved().filter(|_| seat == layout.reader())].gap(GAP).grow(1.0)
        });
        if seat == layout.reader() {
            canvas.speaker_over(plate.get().intersect(area));
        }
    }
}
