//! "Which table?": the three classic tables, with the rest one step behind.

use bevy::prelude::*;

use super::Draft;
use super::more_tables::{MORE_TABLES, table_name};
use super::opponents::AGAINST_WHOM;
use super::shelf::{self, TROPHIES};
use crate::game::modes::who_is_playing;
use crate::game::persistence::Save;
use crate::game::table::Holder;
use crate::game::ui::prelude::*;
use crate::model::objects::Objects;
use crate::model::options::Choice;
use crate::rules::{NamedTable, Position};

pub const CHOOSE_A_GAME: Screen = Screen::page("WhichTable");

pub(super) fn plugin(app: &mut App) {
    app.add_screen(CHOOSE_A_GAME, which_table);
}

/// Such as "3-4-5" or "21 Game".
pub fn short_name(table: &Position) -> Phrase {
    match NamedTable::of(table) {
        _ if table.variant().is_cousin() => say!("variant-name", game = table.variant().key()),
        Some(named) => say!("table-short", table = named.key(), rows = named.rows_text()),
        None => say!("table-own"),
    }
}

fn which_table(mut ui: Ui, draft: Res<Draft>, save: Res<Save>) {
    let mut canvas = ui.canvas("which table");
    canvas.aloud(say!("which-table"));
    canvas.page(say!("which-table"), &|fit| {
        let cards = NamedTable::classics().map(|table| card(table, &draft, &save, fit).grow(1.0));
        let cards = if fit.is_wide { row![cards].in_one_piece() } else { stack![cards] };
        let trophies =
            Button::new(say!("trophies"), Action::open(TROPHIES)).icon(icon::CUP).description(shelf::tally(&save));
        let more = Button::new(say!("more-tables"), Action::open(MORE_TABLES)).icon(icon::MORE);
        let others = line([trophies, more].map(|button| button.tone(Tone::Quiet).labelled_at(17.0))).at_most(460.0);
        let gap = fit.pick([9.0, 6.0, 4.0]);
        Page {
            body: stack![cards.gap(gap).grow(1.0), others].gap(gap).grow(1.0),
            action: who_is_playing::named_button(&save),
        }
    });
}

fn card(table: &'static NamedTable, draft: &Draft, save: &Save, fit: Fit) -> Element {
    let (game, objects) = draft.as_chosen(table.game());
    let start = game.start().clone();
    let rule = say!("rule-short", rule = start.rule().to_string());
    let name = Element::from(Label::short(short_name(&start), fit.pick([30.0, 26.0, 22.0])));
    let other_rule = (start.rule() != table.rule).then(|| text(rule.clone(), 16.0).colour(MINT));
    let cups = shelf::cups(save.family.stars_on(save.settings.player, &start), fit.pick([26.0, 22.0, 20.0]));
    let scene =
        picture(110.0, fit.pick([90.0, 70.0, 56.0]), move |canvas, area| setting(canvas, area, &start, objects));
    let words = stack![name, other_rule, cups].gap(2.0);
    let face = if fit.is_wide {
        stack![scene.grow(1.0), words].pad(0.0, 4.0)
    } else {
        row![scene.grow(1.25), words.grow(1.0)]
    };
    let choose = Draft::edit(move |draft| draft.choose_table(table)).then(Action::open(AGAINST_WHOM));
    Button::new(table_name(table), choose).key(format!("table-{}", table.key())).description(rule).card(face)
}

/// The objects as they are dealt, with what they come out of in a corner that the short rows leave free.
fn setting(canvas: &mut Canvas, area: Rect, start: &Position, objects: Objects) {
    let area = area.inflate(-4.0).at_most(260.0, 260.0);
    let holder = Holder::for_table(start, objects);
    let side = holder.map_or(0.0, |_| (0.3 * area.width()).min(0.5 * area.height()));
    canvas.table_picture(Rect { min: area.min + Vec2::new(0.45, 0.2) * side, ..area }, start.rows(), objects);
    if let Some(holder) = holder {
        let corner = Vec2::new(area.min.x - 0.1 * side, area.min.y);
        canvas.drawing(Rect::from_corners(corner, corner + side), holder.drawing());
    }
}
