//! The banner that keeps the whole rule in view.

use std::cell::Cell;
use std::rc::Rc;

use bevy::prelude::*;

use super::{DrawsAtTable, TableLayer};
use crate::game::gameplay::{Coaching, GameRecord, Selection};
use crate::game::narration::{Commentary, about_rule, turn_limit, what_to_take};
use crate::game::persistence::Save;
use crate::game::table::Ending;
use crate::game::table::layout::Layout;
use crate::game::ui::prelude::*;
use crate::model::text::row_rules;

/// In less width than this, the rule of the last object has a short form.
const NARROW: f32 = 250.0;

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
    ending: Res<Ending>,
) {
    let start = record.game().start();
    let objects = record.objects();
    let rule = start.rule();
    let about = |message| about_rule(message, start, objects);
    let take = turn_limit(&record, &selection).unwrap_or_else(|| what_to_take(start, objects));
    // A low window has room for two lines, and the second must be the one that says who wins.
    let short_take = match (start.variant().is_cousin() || start.rows().len() == 1, start.take_limit()) {
        (true, _) => take.clone(),
        (false, Some(_)) => about(say!("take-limit")),
        (false, None) => say!("take-any", rows = 1_u32),
    };
    let spoken = about(say!("rule-and-limit")).with("take", take.clone());
    let mut canvas = ui.canvas("rule");
    let layout = &layout.table;
    // It says what the ghost hand shows.
    let is_first_move = !save.settings.has_moved && coaching.prompt.is_none() && record.chooser().is_none();
    if record.winner().is_none() {
        canvas.aloud(about(say!("status-new-game")));
        let fixed_limit = start.take_limit().map(|_| about(say!("take-limit")));
        let limit = turn_limit(&record, &default()).or(fixed_limit).map(|limit| say!("as-sentence", words = limit));
        let limit = limit.or((!start.row_rules().is_empty()).then(|| row_rules(start)));
        let how = [about(say!("how-pick")), say!("how-take")].into_iter().filter(|_| is_first_move);
        limit.into_iter().chain(how).chain(commentary.prompt.clone()).for_each(|line| canvas.aloud(line));
    }
    let unsaved = canvas.unsaved_mark();
    let mut readers_area = layout.rule;
    if unsaved().is_some() {
        canvas.place(readers_area.cut_right(TOUCH_TARGET, GAP), &|_| stack![unsaved()]);
    }
    if ending.shown {
        // The result has few words.
        let speaker = canvas.speaker_button();
        return canvas.place(readers_area, &|_| row![speaker()].at_start());
    }
    let has_voice = canvas.has_voice;
    let is_low = canvas.viewport.is_low();
    let plate = Rc::new(Cell::new(Rect::default()));
    let waiting = layout.waiting.map(|edge| (edge.seat, edge.rule));
    for (seat, area) in [(layout.reader(), readers_area)].into_iter().chain(waiting) {
        canvas.is_upside_down = layout.is_across(seat);
        canvas.place_by_mat(area, |room| &mut room.rule_height, &|fit| {
            // Face to face it shares its line with a face and a dish.
            let is_narrow = waiting.is_some();
            let is_short = is_narrow && !fit.is_roomy() || fit.is_tight() && (is_low || area.width() < NARROW);
            let take = if is_short && is_low { &short_take } else { &take };
            let rule_words = if is_short { say!("rule-short", rule = rule.to_string()) } else { about(say!("rule")) };
            let words = stack![text(take.clone(), 18.0), text(rule_words, 18.0)].grow(f32::from(!fit.is_wide));
            let last_one = picture(34.0, 34.0, move |canvas, area| canvas.last_object(area, objects, rule));
            // The speaker lies on the picture's corner, and must not lie on a word.
            let margin = picture(f32::from(has_voice) * if is_low { 20.0 } else { 12.0 }, 0.0, |_, _| {});
            let banner = row![if fit.is_tight() { margin } else { last_one }, words].gap(fit.pick([GAP, GAP, 2.0]));
            let placed = plate.clone();
            let banner = banner.pad(fit.pick([14.0, 8.0, 4.0]), 0.0).paint(move |canvas, area| {
                canvas.plate(area, 16.0, SHADE);
                placed.set(canvas.on_screen(area));
            });
            let banner = banner.captioned(spoken.clone()).key("rule").grow(f32::from(is_narrow || !fit.is_wide));
            row![banner].at_start().grow(1.0)
        });
        if seat == layout.reader() {
            canvas.speaker_over(plate.get().intersect(area));
        }
    }
}
