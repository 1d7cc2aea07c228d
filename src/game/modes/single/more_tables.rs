//! What lies one step behind the three classic tables: the others, the rule and the objects.

use bevy::prelude::*;

use super::cousins::{COUSINS, sample};
use super::opponents::AGAINST_WHOM;
use super::own_table::OWN_TABLE;
use super::{Draft, Setup};
use crate::game::persistence::Save;
use crate::game::ui::prelude::*;
use crate::model::journey::{Chapter, Present};
use crate::model::objects::Objects;
use crate::model::options::Choice;
use crate::rules::{NamedTable, Rule, Variant};

pub const MORE_TABLES: Screen = Screen::page("MoreTables");

pub(super) fn plugin(app: &mut App) {
    app.add_screen(MORE_TABLES, more_tables);
}

fn more_tables(mut ui: Ui, draft: Res<Draft>, save: Res<Save>) {
    let setup = &draft.setup;
    let opened = save.travels.presents();
    let is_wrapped = |present| Chapter::all().iter().any(|it| it.present == present) && !opened.contains(&present);
    let mut kinds = Objects::MATERIALS.to_vec();
    kinds.retain(|&objects| objects == setup.objects || !is_wrapped(Present::Objects(objects)));
    ui.canvas("more tables").page(say!("more-tables"), &|fit| {
        // On a mixed table the rows' rules decide the objects.
        let materials = (setup.game.start().variant() != Variant::Mixed).then(|| materials(&kinds, setup, fit));
        let sections =
            stack![tables(&draft, fit).grow(2.0), rules(setup, fit).grow(0.8), materials.map(|it| it.grow(1.4))];
        let next = Button::new(say!("next"), Action::open(AGAINST_WHOM)).icon(icon::NEXT);
        Page { body: sections.gap(fit.pick([12.0, 6.0, 1.0])).grow(1.0), action: main_button(next) }
    });
}

/// With no room for captions, the heading still names what is chosen.
fn picture_card(button: Button, is_chosen: bool, picture: Element, caption: Option<Phrase>) -> Element {
    button.choice(is_chosen, with_caption(picture, caption.map(|words| Label::new(words, CAPTION))))
}

fn tables(draft: &Draft, fit: Fit) -> Element {
    let current = draft.named_table();
    let name_of = |table: Option<&NamedTable>| table.map_or(say!("table-own"), table_name);
    let height = fit.pick([40.0, 30.0, 26.0]);
    let named = NamedTable::all_of(draft.setup.game.start().variant()).map(|table| {
        let choose = Draft::edit(|draft| draft.choose_table(table));
        let button = Button::new(table_name(table), choose).key(format!("table-{}", table.key()));
        let rows = picture(0.0, height, |canvas, area| {
            let game = table.game();
            canvas.position_picture(area.inflate(-2.0), game.start(), Objects::usual_for(game.start()));
        });
        picture_card(button, current == Some(table), rows, Some(table.rows_text().into()))
    });
    let (own_table, objects) = match current {
        Some(_) => (draft.own_table(), Objects::Coins),
        None => (Some(&draft.setup.game), draft.setup.objects.material()),
    };
    let rows = own_table.map(|game| game.position().clone());
    let face = picture(0.0, height, move |canvas, area| match &rows {
        Some(rows) => {
            canvas.position_picture(area.inflate(-2.0), rows, objects);
            canvas.tinted(Rect::from_corners(area.min, area.min + 13.0), icon::PENCIL, CREAM);
        }
        None => canvas.tinted(area.at_most(36.0, 36.0).square(), icon::PENCIL, CREAM),
    });
    let own = Button::new(say!("table-own"), Draft::edit(Draft::choose_own_table).then(Action::open(OWN_TABLE)));
    let own = Button { description: own_table.map(|game| game.to_string().into()), ..own };
    let own = picture_card(own, current.is_none(), face, Some(say!("table-own-short")));
    section(say!("setup-table", choice = name_of(current)), line(named.chain([own])))
}

pub(super) fn table_name(table: &NamedTable) -> Phrase {
    say!("table-name", table = table.key(), rows = table.rows_text())
}

fn rules(setup: &Setup, fit: Fit) -> Element {
    let current = setup.game.start().rule();
    let objects = setup.objects;
    let variant = setup.game.start().variant();
    let cousins = Button::new(say!("cousins"), Action::open(COUSINS));
    if variant.is_cousin() {
        let rule = say!("variant-rule", game = variant.key());
        let face = row![sample(variant, 0.0), text(rule.clone(), 16.0).grow(1.0), glyph(icon::NEXT, 18.0)].gap(4.0);
        let heading = say!("setup-game", choice = say!("variant-name", game = variant.key()));
        return section(heading, cousins.description(rule).card(face));
    }
    let cards = [Rule::Misere, Rule::Normal].map(|rule| {
        let name = say!("rule-short", rule = rule.to_string());
        let last_one =
            picture(fit.pick([36.0, 30.0, 24.0]), 0.0, move |canvas, area| canvas.last_object(area, objects, rule));
        let face = row![last_one, text(name.clone(), 17.0).grow(1.0)]
            .gap(fit.pick([GAP, GAP, 0.0]))
            .pad(fit.pick([5.0, 5.0, 1.0]), 0.0);
        let choose = Draft::edit(move |draft| draft.choose_rule(rule));
        Button::new(name, choose).key(format!("rule-{rule}")).choice(rule == current, face)
    });
    let cousins = cousins.card(stack![glyph(icon::QUEEN, 20.0), text(say!("cousins"), CAPTION)]);
    let cards = row![cards.map(|card| card.grow(1.0)), cousins.grow(0.55)].wraps().gap(CARD_GAP);
    section(say!("setup-rule", choice = say!("rule-name", rule = current.to_string())), cards)
}

fn materials(kinds: &[Objects], setup: &Setup, fit: Fit) -> Element {
    let name_of = |objects: Objects| say!("objects-name", objects = objects.key());
    let cards = kinds.iter().map(|&objects| {
        let sample = picture(0.0, fit.pick([36.0, 26.0, 26.0]), move |canvas, area| {
            canvas.table_picture(area.inflate(-2.0), &[2 + u32::from(objects.shape().is_long())], objects);
        });
        let choose = Draft::edit(move |draft| draft.choose_objects(objects));
        let button = Button::new(name_of(objects), choose).key(format!("objects-{}", objects.key()));
        picture_card(button, objects == setup.objects, sample, (!fit.is_tight()).then(|| name_of(objects)))
    });
    section(say!("setup-objects", choice = name_of(setup.objects)), line(cards))
}
