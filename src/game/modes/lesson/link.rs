//! A link to the lesson on the table, for a teacher to hand out. The desktop gives a command in its place.

use bevy::prelude::*;

use super::OpenLesson;
use crate::game::navigation::Launch;
use crate::game::persistence::{CopyRequest, Save};
use crate::game::ui::prelude::*;
use crate::model::coach::Walkthrough;

const LESSON_LINK: Screen = Screen::page("LessonLink");

#[derive(Resource)]
struct LinkHidesHints(bool);

pub(super) fn plugin(app: &mut App) {
    let follow_the_teacher = |mut link: ResMut<LinkHidesHints>, launch: Res<Launch>, save: Res<Save>| {
        link.0 = launch.options.hides_hints || save.settings.hides_hints;
    };
    app.insert_resource(LinkHidesHints(false))
        .add_systems(OnEnter(LESSON_LINK), follow_the_teacher)
        .add_screen(LESSON_LINK, lesson_link);
}

pub(super) fn button() -> Button {
    Button::new(say!("lesson-link"), Action::open(LESSON_LINK)).icon(icon::FRIENDS)
}

fn lesson_link(mut ui: Ui, learning: Res<OpenLesson>, launch: Res<Launch>, hides_hints: Res<LinkHidesHints>) {
    let lesson = learning.0.as_ref().and_then(Walkthrough::lesson_number).unwrap_or(1);
    let hints = |off: &'static str| if hides_hints.0 { off } else { "" };
    let (link, kind) = match launch.address() {
        Some(address) => (format!("{address}?lesson={lesson}{}", hints("&hints=off")), "link"),
        None => (format!("nim-night --lesson {lesson}{}", hints(" --hints off")), "command"),
    };
    ui.canvas("lesson link").page(say!("lesson-link"), &|fit| {
        let field = Field::read_only("link", say!("lesson-link"), link.clone());
        let flip = Action::edit(|hides_hints: &mut LinkHidesHints| hides_hints.0 ^= true);
        let copy = Action::send(CopyRequest { text: link.clone(), done: say!("link-copied", kind = kind) });
        let body = stack![
            text(say!("lesson-link-about", lesson = lesson, kind = kind), 19.0).colour(MINT),
            Element::from(field),
            Button::new(say!("hints-and-x-ray"), flip).switch(!hides_hints.0).at_most(320.0),
        ];
        let action = main_button(Button::new(say!("copy-link", kind = kind), copy));
        Page { body: body.gap(fit.pick([20.0, 12.0, GAP])).at_most(640.0), action }
    });
}
