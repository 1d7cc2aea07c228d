//! Whose lessons these are: changing the player from Learn, resetting their progress, and claiming a guest's.

use bevy::prelude::*;

use crate::game::modes::who_is_playing::{self, cards};
use crate::game::navigation::Navigator;
use crate::game::persistence::Save;
use crate::game::ui::prelude::*;

pub const LEARNER: Screen = Screen::page("Learner");
const WHOSE_LESSONS: Screen = Screen::page("WhoseLessons");

pub(super) fn plugin(app: &mut App) {
    app.add_screen(LEARNER, learner)
        .add_screen(WHOSE_LESSONS, whose_lessons)
        .add_systems(OnEnter(Screen::LEARN), ask_about_the_guest);
}

fn learner(mut ui: Ui, save: Res<Save>) {
    let player = save.settings.player;
    let reset = Question {
        text: say!("ask-reset", name = who_is_playing::name(&save)),
        yes: say!("yes-reset"),
        action: Action::save(move |save| save.learning.reset(Some(player))),
    };
    let has_progress = save.learning.progress.iter().any(|progress| progress.learner == Some(player));
    let reset = Button::new(say!("reset-progress"), reset.ask()).enabled(has_progress);
    ui.canvas("learner").page(say!("who-travels"), &|fit| {
        let cards = cards(&save, Some(player), who_is_playing::choose, if fit.is_wide { 4 } else { 3 });
        Page { body: stack![cards, reset.clone().labelled().at_most(260.0)].gap(8.0).grow(1.0), action: done_button() }
    });
}

/// Until someone answers, it asks at most once a visit.
fn ask_about_the_guest(save: Res<Save>, mut navigator: ResMut<Navigator>, mut has_asked: Local<bool>) {
    if save.learning.unclaimed().is_some() && !std::mem::replace(&mut *has_asked, true) {
        navigator.open(WHOSE_LESSONS);
    }
}

fn whose_lessons(mut ui: Ui, save: Res<Save>) {
    let claim = |animal| Action::save(move |save| save.learning.claim(animal)).then(Action::back());
    let mut canvas = ui.canvas("whose lessons");
    canvas.aloud(say!("whose-lessons-about"));
    canvas.page(say!("whose-lessons"), &|fit| {
        let cards = cards(&save, None, claim, if fit.is_wide { 4 } else { 3 });
        let body = stack![text(say!("whose-lessons-about"), 17.0).colour(MINT), cards].gap(GAP).grow(1.0);
        Page { body, action: Button::new(say!("not-now"), Action::back()).labelled().at_most(260.0) }
    });
}
