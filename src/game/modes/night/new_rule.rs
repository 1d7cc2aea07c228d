//! Between two games with opposite rules, the change is announced.

use bevy::prelude::*;

use super::progress::deal_next;
use crate::game::persistence::Save;
use crate::game::ui::prelude::*;
use crate::model::family::Night;
use crate::model::options::Choice;
use crate::rules::Rule;

pub const NEW_RULE: Screen = Screen::page("NewRule");

pub(super) fn plugin(app: &mut App) {
    app.add_screen(NEW_RULE, new_rule);
}

pub fn is_due(night: &Night) -> bool {
    night.game.is_none() && night.latest_rule().is_some_and(|before| before != night.next_table().0.start().rule())
}

fn new_rule(mut ui: Ui, save: Res<Save>) {
    let mut canvas = ui.canvas("new rule");
    let Some(night) = save.family.night_in_progress() else { return canvas.request(Action::show(Screen::TITLE)) };
    let (table, objects) = night.next_table();
    let rule = table.start().rule();
    let words = say!("rule-card", rule = rule.to_string(), objects = objects.key());
    [say!("new-rule"), words.clone()].into_iter().for_each(|line| canvas.aloud(line));
    let age = canvas.moments.screen_opened;
    canvas.confetti(canvas.viewport.page_mat(), age - 0.8);
    let turned = canvas.progress(age - 0.4, 0.8);
    canvas.page(say!("new-rule"), &|fit| {
        // The old badge shrinks away, and the new one bursts out.
        let last_one = picture(120.0, fit.pick([200.0, 150.0, 110.0]), move |canvas, area| {
            let area = area.at_most(280.0, 280.0).square();
            let before = if rule == Rule::Misere { Rule::Normal } else { Rule::Misere };
            let (shown, size) = if turned < 0.4 {
                (before, 1.0 - turned / 0.4)
            } else {
                (rule, EaseFunction::BackOut.sample_clamped((turned - 0.4) / 0.6))
            };
            canvas.object(area.inflate(-0.12 * area.width()).moved(Vec2::splat(-0.08 * area.width())), objects, 0);
            let badge = Rect::from_center_size(area.min + 0.7 * area.size(), 0.58 * area.size() * size.max(0.02));
            canvas.drawing(badge, art::last_object_mark(shown));
        });
        let parts = [last_one.grow(1.0), text(words.clone(), fit.pick([34.0, 28.0, 24.0])).grow(0.7)];
        let play = Button::new(say!("play"), Action::run(deal_next)).icon(icon::PLAY);
        Page { body: if fit.is_wide { row![parts] } else { stack![parts] }.grow(1.0), action: main_button(play) }
    });
    canvas.status(&Phrase::Sentences(vec![say!("new-rule"), words]));
}
