//! Choosing between Nim and its cousins.

use bevy::prelude::*;

use super::Draft;
use crate::game::ui::prelude::*;
use crate::model::objects::Objects;
use crate::model::options::Choice;
use crate::rules::{NamedTable, Variant};

pub const COUSINS: Screen = Screen::page("Cousins");

pub(super) fn plugin(app: &mut App) {
    app.add_screen(COUSINS, cousins);
}

fn cousins(mut ui: Ui, draft: Res<Draft>) {
    let chosen = draft.setup.game.start().variant();
    let mut canvas = ui.canvas("cousins");
    // There only the chosen game has room for its rule.
    let is_low = canvas.viewport.is_low();
    canvas.page(say!("nim-and-cousins"), &|fit| {
        let card = |variant: Variant| {
            let name = say!("variant-name", game = variant.key());
            let rule = say!("variant-rule", game = variant.key());
            let words = stack![
                text(name.clone(), 20.0).left().colour(GOLD),
                (!is_low).then(|| text(rule.clone(), 16.0).left())
            ];
            let face = row![sample(variant, fit.pick([70.0, 56.0, 44.0])).grow(1.0), words.grow(2.0)];
            let button = Button::new(name, Draft::edit(move |draft| draft.choose_variant(variant)));
            let button = button.key(format!("game-{}", variant.key())).description(rule);
            button
                .choice(variant == chosen, face.gap(fit.pick([12.0, 8.0, 4.0])).pad(GAP, 0.0))
                .least_height(TOUCH_TARGET)
        };
        let cards = grid(1 + usize::from(fit.is_wide), CARD_GAP, Variant::ALL.map(card).into());
        let rule = is_low.then(|| text(say!("variant-rule", game = chosen.key()), 16.0).unspoken().least_height(40.0));
        Page { body: stack![cards.grow(1.0), rule].grow(1.0), action: done_button() }
    });
}

pub fn sample(variant: Variant, height: f32) -> Element {
    let objects = Objects::usual_for(NamedTable::usual_for(variant).game().start());
    picture(84.0, height, move |canvas, area| {
        canvas.sample_move(area.at_most(170.0, 110.0).inflate(-4.0), variant, objects)
    })
}
