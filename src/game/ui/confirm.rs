//! Asks before anything that cannot be undone.

use bevy::prelude::*;

use super::prelude::*;

pub const CONFIRM: Screen = Screen::page("Confirm");

#[derive(Resource, Clone)]
pub struct Question {
    pub text: Phrase,
    pub yes: Phrase,
    /// Runs once the question has been closed.
    pub action: Action,
}

impl Question {
    pub fn ask(self) -> Action {
        Action::new(move |world| world.insert_resource(self.clone())).then(Action::open(CONFIRM))
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_screen(CONFIRM, confirm);
}

fn confirm(mut ui: Ui, question: Res<Question>) {
    let mut canvas = ui.canvas("confirm");
    let too_soon = canvas.may_be_double_tap(canvas.moments.screen_opened);
    canvas.status(&question.text);
    canvas.aloud(question.text.clone());
    let speaker = canvas.speaker_button();
    canvas.place(canvas.viewport.page_mat().inflate(-20.0), &|fit| {
        let no = Button::new(say!("cancel"), Action::back()).tone(Tone::Main);
        let yes = Button::new(question.yes.clone(), Action::back().then(question.action.clone()));
        let answers = line([no, yes].map(Button::labelled)).gap(2.0 * GAP).least_height(56.0).hidden(too_soon);
        let words = text(question.text.clone(), 24.0).heading().key("question");
        stack![row![words.grow(1.0), speaker()].gap(GAP), answers].gap(fit.pick([40.0, 16.0, GAP])).at_most(420.0)
    });
}
