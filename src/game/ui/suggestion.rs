//! Suggests something that the player did not ask for, and can pass over.

use bevy::prelude::*;

use super::prelude::*;
use crate::game::render::Drawing;

const SUGGESTION: Screen = Screen::page("Suggestion");

#[derive(Resource, Clone)]
pub struct Suggestion {
    pub icon: Drawing,
    pub text: Phrase,
    /// The gold button. Its action runs once the suggestion has been closed.
    pub yes: Button,
    /// What "Not now" goes on to do.
    pub otherwise: Option<Action>,
}

impl Suggestion {
    pub fn make(self) -> Action {
        Action::new(move |world| world.insert_resource(self.clone())).then(Action::open(SUGGESTION))
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_screen(SUGGESTION, suggest);
}

fn suggest(mut ui: Ui, suggestion: Res<Suggestion>) {
    let Suggestion { icon, text: words, yes, otherwise } = &*suggestion;
    let mut canvas = ui.canvas("suggestion");
    canvas.status(words);
    canvas.aloud(words.clone());
    let speaker = canvas.speaker_button();
    canvas.place(canvas.viewport.page_mat().inflate(-20.0), &|fit| {
        let yes = Button { action: Action::back().then(yes.action.clone()), ..yes.clone() };
        let later = Button::new(say!("not-now"), otherwise.iter().cloned().fold(Action::back(), Action::then));
        let answers = stack![main_button(yes).least_height(52.0), later.labelled()].gap(GAP);
        let marks = row![glyph(*icon, 40.0).colour(GOLD), speaker()].gap(2.0 * GAP);
        let words = text(words.clone(), fit.pick([22.0, 20.0, 18.0])).heading();
        stack![marks, words, answers].gap(fit.pick([28.0, 12.0, GAP])).at_most(460.0)
    });
}
