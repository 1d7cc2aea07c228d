//! Lessons for a class: the teacher ticks them, and each pupil ends on a card to show.

use bevy::prelude::*;

use super::link::hand_out;
use crate::game::navigation::{Navigator, ScreenLink};
use crate::game::persistence::FileRequest;
use crate::game::ui::prelude::*;
use crate::model::coach::{ClassLessons, Lesson, Sheet, SheetKind};
use crate::model::options::Options;

pub const CLASS: Screen = Screen::page("Class");
const PUPILS_CARD: Screen = Screen::page("PupilsCard");

#[derive(Resource)]
pub(super) struct Classroom {
    ticked: ClassLessons,
    /// Those on the pupil's card.
    done: ClassLessons,
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Classroom { ticked: ClassLessons::planned(), done: ClassLessons::planned() })
        .add_screen(CLASS, tick_lessons)
        .add_screen(PUPILS_CARD, pupils_card);
}

pub(super) fn open_card(
    In(link): In<Options>,
    mut classroom: ResMut<Classroom>,
    mut navigator: ResMut<Navigator>,
    mut screen_link: ResMut<ScreenLink>,
) -> bool {
    let (Some(Ok(class)), Some(_)) = (ClassLessons::linked(&link), link.get("done")) else { return false };
    *screen_link = ScreenLink(PUPILS_CARD, vec![("lessons", class.to_string()), ("done", "1".to_owned())]);
    classroom.done = class;
    navigator.show(PUPILS_CARD);
    true
}

pub(super) fn next_pupil(class: &ClassLessons) -> Button {
    Button::new(say!("next-pupil"), Action::follow_link(Options::with("lessons", class))).icon(icon::FRIENDS)
}

fn tick_lessons(mut ui: Ui, classroom: Res<Classroom>) {
    let ticked = &classroom.ticked;
    let card = |number: u32, fit: Fit| {
        let flip = Action::edit(move |classroom: &mut Classroom| {
            let ticked = &classroom.ticked.0;
            let flipped = (1..=Lesson::count()).filter(|other| ticked.contains(other) != (*other == number));
            classroom.ticked = ClassLessons(flipped.collect());
        });
        let name = say!("lesson-name", lesson = number, title = Lesson::title(number));
        let mark = text(number, 20.0).colour(GOLD).least_width(fit.pick([30.0, 26.0, 22.0]));
        let face = row![mark, text(Lesson::title(number), 18.0).left().grow(1.0)].gap(5.0);
        Button::new(name, flip).key(format!("lesson-{number}")).choice(ticked.0.contains(&number), face)
    };
    ui.canvas("class").page(say!("for-a-class"), &|fit| {
        let cards = (1..=Lesson::count()).map(|number| card(number, fit)).collect();
        let plan = Action::send(FileRequest::Print(Sheet { kind: SheetKind::Plan, ..default() }));
        let plan = Button::new(say!("sheet-name", sheet = "plan"), plan).key("lesson-plan").icon(icon::PAGE);
        let link = Button::new(say!("class-link"), hand_out(Some(ticked.clone()))).enabled(!ticked.0.is_empty());
        let action = row![main_button(link).grow(1.0), plan.tone(Tone::Quiet).icon_only()].gap(GAP);
        Page { body: grid(if fit.is_wide { 4 } else { 2 }, fit.pick([CARD_GAP, 3.0, 2.0]), cards).grow(1.0), action }
    });
}

fn pupils_card(mut ui: Ui, classroom: Res<Classroom>) {
    let mut canvas = ui.canvas("pupil's card");
    canvas.aloud(say!("show-the-teacher"));
    canvas.page(say!("class-done"), &|fit| {
        let lesson = |&number: &u32| {
            let name = say!("lesson-name", lesson = number, title = Lesson::title(number));
            row![glyph(icon::CHECK, 22.0).colour(GOLD), text(name, 19.0).left().grow(1.0)].gap(GAP)
        };
        let cup = picture(70.0, fit.pick([110.0, 70.0, 44.0]), |canvas, area| canvas.drawing(area, art::CUP));
        let words = stack![text(say!("show-the-teacher"), 24.0).colour(GOLD), classroom.done.0.iter().map(lesson)];
        let words = words.gap(fit.pick([8.0, 4.0, 1.0]));
        let card = if fit.is_wide { row![cup.grow(0.5), words.grow(1.0)] } else { stack![cup.up_to(170.0), words] };
        Page {
            body: card.gap(12.0).pad(16.0, 12.0).on_card().grow(1.0),
            action: main_button(next_pupil(&classroom.done)),
        }
    });
    canvas.status(&Phrase::Sentences(vec![say!("class-done"), say!("show-the-teacher")]));
    canvas.confetti(canvas.viewport.page_mat(), canvas.moments.screen_opened);
}
