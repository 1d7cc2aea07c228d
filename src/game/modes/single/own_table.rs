//! Making a table with steppers, or from a typed game code.

use bevy::prelude::*;

use super::Draft;
use crate::game::navigation::Navigator;
use crate::game::ui::prelude::*;
use crate::model::options::Choice;
use crate::model::text::letter;
use crate::rules::{Limits, Position, RowRule, Variant};

pub const OWN_TABLE: Screen = Screen::page("OwnTable");
const NEW_ROW: u32 = 3;
/// Those that a stepper goes through. Any other can be typed.
const ROW_RULES: [RowRule; 8] = [
    RowRule::Any,
    RowRule::only(12),
    RowRule::only(123),
    RowRule::only(13),
    RowRule::only(14),
    RowRule::only(124),
    RowRule::only(134),
    RowRule::Kayles,
];

pub(super) fn plugin(app: &mut App) {
    app.add_screen(OWN_TABLE, own_table);
}

fn own_table(mut ui: Ui, draft: Res<Draft>) {
    let mut canvas = ui.canvas("own table");
    // The arrangement goes by the window alone, so that a new row never moves a stepper from under a finger.
    let is_low = canvas.viewport.is_low();
    let roominess = canvas.viewport.roominess();
    let height = TOUCH_TARGET + 6.0 * roominess;
    let gap = if is_low { 3.0 } else { 7.0 };
    let problem = draft.problem.clone().map(|cause| say!("notice-illegal", cause = cause));
    canvas.page(say!("own-table"), &|fit| {
        // The field is at the top, where a phone's keyboard cannot cover it.
        let field = Field {
            key: "game-code",
            name: say!("game-code"),
            text: draft.code.clone(),
            on_change: Some(Box::new(|code| Draft::edit(move |draft| draft.type_code(&code)))),
            on_enter: Some(Action::new(leave_if_usable)),
        };
        let code =
            row![text(say!("game-code"), 16.0).left().unspoken(), Element::from(field).grow(1.0).least_width(200.0)];
        let note = match problem.clone() {
            Some(problem) => text(problem, 16.0).colour(PROBLEM),
            None => text(say!("game-code-hint"), 16.0).colour(MINT),
        };
        let position = draft.setup.game.position().clone();
        let objects = draft.setup.objects;
        let table = picture(0.0, 0.0, move |canvas, area| {
            if area.height() >= 60.0 {
                canvas.position_picture(area.inflate(-GAP), &position, objects);
            }
        });
        let steppers = steppers(draft.setup.game.start()).into_iter().map(|stepper| stepper.least_height(height));
        let is_mixed = draft.setup.game.start().variant() == Variant::Mixed;
        let steppers = grid(if is_low && !is_mixed { 3 } else { 2 }, gap, steppers.collect());
        let shape = if fit.is_wide && !is_low {
            row![stack![steppers].at_start().grow(1.1), table.grow(1.0)].gap(3.0 * GAP)
        } else {
            stack![steppers, table.grow(1.0)]
        };
        let done = Button::new(say!("done"), Action::new(leave_if_usable)).icon(icon::CHECK);
        Page {
            body: stack![
                code.gap(GAP),
                note.key("note").least_height(if is_low { 22.0 } else { 44.0 }),
                shape.grow(1.0)
            ]
            .grow(1.0),
            action: main_button(done.enabled(!draft.code_is_bad())),
        }
    });
    problem.inspect(|problem| canvas.status(problem));
}

fn leave_if_usable(world: &mut World) {
    if !world.resource::<Draft>().code_is_bad() {
        world.resource_mut::<Navigator>().back();
    }
}

fn steppers(start: &Position) -> Vec<Element> {
    let rows = start.rows();
    let limit = start.take_limit();
    let most = Limits::TABLE;
    let reshape = |rows: Vec<u32>, limit| Draft::edit(move |draft| draft.reshape(rows.clone(), limit));
    let row_count = stepper("rows", say!("rows"), rows.len().into(), &|step| {
        let count = rows.len().saturating_add_signed(step as isize);
        let new_row = NEW_ROW.min((most.total - start.total()) as u32).max(1);
        let rows = rows.iter().copied().chain([new_row]).take(count).collect();
        (1..=most.rows).contains(&count).then(|| reshape(rows, limit))
    });
    let take_limit = stepper("limit", say!("limit"), limit.map_or(say!("no-limit"), Phrase::from), &|step| {
        let limit = limit.unwrap_or(0).checked_add_signed(step).filter(|&limit| limit <= most.per_row)?;
        Some(reshape(rows.to_vec(), Some(limit).filter(|&limit| limit > 0)))
    });
    let size = |row: usize| {
        let key = format!("row-{}", letter(row).to_lowercase());
        stepper(&key, say!("row", row = letter(row)), rows[row].into(), &|step| {
            let mut rows = rows.to_vec();
            rows[row] = rows[row].saturating_add_signed(step);
            (1..=most.per_row).contains(&rows[row]).then(|| reshape(rows, limit))
        })
    };
    let shape =
        [start.traits().rows.is_none().then_some(row_count), (!start.variant().is_cousin()).then_some(take_limit)];
    let rule = |row| start.row_rules().get(row).map(|&rule| rule_stepper(row, rule));
    let by_row = (0..rows.len()).flat_map(|row| [Some(size(row)), rule(row)]);
    // On a mixed table each row's two steppers share a line.
    let filler = (!start.row_rules().is_empty()).then(Element::default);
    shape.into_iter().chain([filler]).chain(by_row).flatten().collect()
}

fn rule_stepper(row: usize, rule: RowRule) -> Element {
    let name = match rule {
        RowRule::Any => say!("any-number"),
        RowRule::Only(amounts) => amounts.all().map(|count| count.to_string()).collect::<Vec<_>>().join(" ").into(),
        RowRule::Kayles => say!("variant-short", game = Variant::Kayles.key()),
    };
    let now = ROW_RULES.iter().position(|&other| other == rule).unwrap_or(1);
    stepper(&format!("rule-{}", letter(row).to_lowercase()), say!("rule-for-row", row = letter(row)), name, &|step| {
        let &next = ROW_RULES.get(now.checked_add_signed(step as isize)?)?;
        Some(Draft::edit(move |draft| draft.choose_row_rule(row, next)))
    })
}
