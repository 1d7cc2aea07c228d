//! The banner that keeps the rule in view.

use bevy::prelude::*;

use super::{DrawsAtTable, TableLayer};
use crate::gameplay::{GameRecord, Selection};
use crate::narration::{about_rule, turn_limit};
use crate::table::layout::Layout;
use crate::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_to_table(TableLayer::Rule, rule_banner);
}

fn rule_banner(mut ui: Ui, layout: Res<Layout>, record: Res<GameRecord>, selection: Res<Selection>) {
    let (start, objects) = (record.game().start(), record.objects());
    let (rule, about) = (start.rule(), |message| about_rule(message, start, objects));
    let has_limit = start.take_limit().is_some() || start.variant().is_cousin();
    let limit = turn_limit(&record, &selection).or(has_limit.then(|| about(say!("what-to-take"))));
    let spoken = limit.clone().map_or(about(say!("rule")), |limit| about(say!("rule-and-limit")).with("take", limit));
    let mut canvas = ui.canvas("rule");
    let unsaved = canvas.unsaved_mark();
    canvas.place_by_mat(layout.table.rule, |room| &mut room.rule_height, &|fit| {
        let is_one_line = fit.is_wide && fit.is_roomy();
        let size = if is_one_line { 20.0 } else { 18.0 };
        let limit = limit.clone().map(|limit| text(limit, size));
        let dot = limit.as_ref().filter(|_| is_one_line).map(|_| text("·", size));
        let words = if is_one_line { row![].gap(10.0) } else { stack![] }.and(text(about(say!("rule")), size));
        let words = words.and(dot).and(limit).grow(f32::from(!fit.is_wide));
        let last_one = picture(34.0, 34.0, move |canvas, area| canvas.last_object(area, objects, rule));
        let banner = row![last_one, words].gap(GAP).pad(fit.pick([16.0, 10.0, 7.0]), 0.0).on_plate(22.0, SHADE);
        let banner = banner.captioned(spoken.clone()).key("rule").grow(f32::from(!fit.is_wide));
        row![banner, unsaved()].gap(GAP).grow(1.0)
    });
}
