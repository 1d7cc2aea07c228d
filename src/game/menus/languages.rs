//! The list of languages, each in its own name.

use bevy::prelude::*;

use crate::game::ui::LanguageChoice;
use crate::game::ui::prelude::*;
use crate::model::text::Locale;

const LANGUAGES: Screen = Screen::page("Languages");

pub(super) fn plugin(app: &mut App) {
    app.add_screen(LANGUAGES, languages);
}

/// Its globe can be found by someone who cannot read the language that is shown.
pub(super) fn button() -> Button {
    Button::new(say!("language"), Action::open(LANGUAGES)).icon(icon::GLOBE)
}

fn languages(mut ui: Ui, choice: Res<LanguageChoice>) {
    let mut canvas = ui.canvas("languages");
    let shown = canvas.language.language();
    let on_its_way = choice.picked.map(|locale| say!("language-on-its-way", language = locale.name));
    canvas.page(say!("language"), &|fit| {
        let card = |locale: &'static Locale| {
            let pick = Action::edit(move |choice: &mut LanguageChoice| choice.picked = Some(locale));
            let button = Button::new(locale.name.into(), pick).key(format!("language-{}", locale.tag));
            button.choice(locale.tag == shown, text(locale.name, 20.0)).least_height(fit.pick([60.0, 52.0, 44.0]))
        };
        let list = grid(if fit.is_wide { 4 } else { 2 }, GAP, Locale::all().iter().map(card).collect());
        // Its place is kept, so that the list does not jump under a finger.
        let waiting = stack![on_its_way.clone().map(|words| text(words, 16.0).colour(GOLD))].least_height(20.0);
        let body = stack![list, waiting, text(say!("language-about"), 16.0).colour(MINT)];
        Page { body: body.gap(fit.pick([10.0, 4.0, 2.0])).at_most(720.0), action: done_button() }
    });
    on_its_way.inspect(|words| canvas.status(words));
}
