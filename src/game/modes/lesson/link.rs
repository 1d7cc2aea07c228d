//! A link to one lesson or to a class's lessons, for a teacher to hand out. The desktop gives a command in its place.

use bevy::prelude::*;

use super::OpenLesson;
use crate::game::navigation::{Launch, Navigator};
use crate::game::persistence::{CopyRequest, Save};
use crate::game::ui::prelude::*;
use crate::model::coach::{ClassLessons, Walkthrough};

const LESSON_LINK: Screen = Screen::page("LessonLink");

#[derive(Resource, Default)]
struct Handout {
    /// Without any, it is for the lesson on the table.
    class: Option<ClassLessons>,
    hides_hints: bool,
    is_silent: bool,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Handout>().add_screen(LESSON_LINK, lesson_link);
}

pub(super) fn button() -> Button {
    Button::new(say!("lesson-link"), hand_out(None)).icon(icon::FRIENDS)
}

/// It starts with hints as the teacher has them.
pub(super) fn hand_out(class: Option<ClassLessons>) -> Action {
    Action::new(move |world| {
        let hides_hints =
            world.resource::<Launch>().options.hides_hints || world.resource::<Save>().settings.hides_hints;
        *world.resource_mut::<Handout>() = Handout { class: class.clone(), hides_hints, is_silent: false };
        world.resource_mut::<Navigator>().open(LESSON_LINK);
    })
}

fn lesson_link(mut ui: Ui, learning: Res<OpenLesson>, launch: Res<Launch>, handout: Res<Handout>) {
    let lesson = learning.0.as_ref().and_then(Walkthrough::lesson_number).unwrap_or(1);
    let (heading, about, lessons) = match &handout.class {
        Some(class) => (say!("class-link"), say!("class-link-about"), ("lessons", class.to_string())),
        None => (say!("lesson-link"), say!("lesson-link-about", lesson = lesson), ("lesson", lesson.to_string())),
    };
    let off = [("hints", handout.hides_hints), ("sound", handout.is_silent)].into_iter().filter(|(_, is_off)| *is_off);
    let parameters = [lessons].into_iter().chain(off.map(|(name, _)| (name, "off".to_owned())));
    let join = |equals, between| {
        parameters.map(|(name, value)| [name, equals, &value].concat()).collect::<Vec<_>>().join(between)
    };
    let (link, kind) = match launch.address() {
        Some(address) => (format!("{address}?{}", join("=", "&")), "link"),
        None => (format!("nim-night --{}", join(" ", " --")), "command"),
    };
    ui.canvas("lesson link").page(heading.clone(), &|fit| {
        let field = Field::read_only("link", heading.clone(), link.clone());
        let hints = Button::new(say!("hints-and-x-ray"), Action::edit(|it: &mut Handout| it.hides_hints ^= true));
        let sound = Button::new(say!("sound"), Action::edit(|it: &mut Handout| it.is_silent ^= true));
        let copy = Action::send(CopyRequest { text: link.clone(), done: say!("link-copied", kind = kind) });
        let body = stack![
            text(about.clone().with("kind", kind), 19.0).colour(MINT),
            Element::from(field),
            grid(
                1 + usize::from(fit.is_wide),
                GAP,
                vec![hints.switch(!handout.hides_hints), sound.switch(!handout.is_silent)]
            ),
        ];
        let action = main_button(Button::new(say!("copy-link", kind = kind), copy));
        Page { body: body.gap(fit.pick([20.0, 12.0, GAP])).at_most(640.0), action }
    });
}
