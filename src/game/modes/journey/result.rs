//! What is offered after a game on the Journey: the stars and the way on, or another try and then a lesson.

use bevy::prelude::*;

use super::house::{has_its_art, leave_table};
use super::unwrapping::Unwrapping;
use super::{MODE, go_to, goals, house_button};
use crate::game::frame::FrameSet;
use crate::game::gameplay::{Aids, GameRecord, in_mode};
use crate::game::modes::guide::Trying;
use crate::game::modes::review_request::{review_button, turning_point};
use crate::game::modes::seat_choice::lost_by_the_seat;
use crate::game::persistence::Save;
use crate::game::render::{Drawing, LateArt};
use crate::game::table::Ending;
use crate::game::ui::prelude::*;
use crate::game::ui::table::{DrawsAtTable, ResultCard, ResultOffers, TableLayer};
use crate::model::coach::Lesson;
use crate::model::family::Seat;
use crate::model::journey::{Attempt, MOST_STARS, Place, Room, Stage};
use crate::model::options::Options;
use crate::model::sound::{Cue, Jingle};

pub(super) fn plugin(app: &mut App) {
    app.add_to_table(TableLayer::Result, result.run_if(in_mode(MODE)))
        .add_systems(Update, ring_for_the_lamp.run_if(in_mode(MODE)).in_set(FrameSet::Accompany));
}

fn ring_for_the_lamp(ending: Res<Ending>, record: Res<GameRecord>, trying: Res<Trying>, mut cues: MessageWriter<Cue>) {
    let has_a_lamp = trying.place.stage().is_some() && trying.worth > 0 && !trying.goes_on();
    if ending.is_changed() && ending.shown && has_a_lamp && record.winner() == Some(Seat::Home) {
        cues.write(Cue::Jingle(Jingle::Lamp));
    }
}

fn result(
    mut card: ResultCard,
    trying: Res<Trying>,
    save: Res<Save>,
    aids: Res<Aids>,
    unwrapping: Res<Unwrapping>,
    record: Res<GameRecord>,
    mut late_art: ResMut<LateArt>,
) {
    // It is asked for during the game, so that it is there for the result.
    let art = trying.place.stage().and_then(|stage| late_art.get("house", &Room::of(stage).key));
    if let Some(episode) = record.winner().and_then(|_| save.traveller().episode_due()) {
        has_its_art(episode, &mut late_art);
    }
    if unwrapping.replaces_the_result(&record) {
        return;
    }
    card.show(&|record| match trying.place {
        _ if trying.worth == 0 => {
            let buttons = vec![Button::new(say!("play"), go_to(trying.place)), house_button()];
            ResultOffers { buttons, footnote: Some(say!("only-practice")), ..default() }
        }
        Place::Stage(stage) if trying.goes_on() => ResultOffers {
            buttons: vec![Button::new(say!("next-game"), go_to(trying.place))],
            footnote: Some(say!("rounds-won", round = trying.round, left = stage.rounds() - trying.round)),
            ..default()
        },
        Place::Stage(stage) if record.winner() == Some(Seat::Home) => after_a_win(stage, trying.stars(), &save, art),
        Place::Stage(stage) => after_a_loss(stage, &trying, record, &aids, save.traveller().losses),
        _ => in_the_run(&trying, save.traveller().best_run),
    });
}

fn after_a_win(stage: Stage, earned: u8, save: &Save, art: Option<Drawing>) -> ResultOffers {
    let traveller = save.traveller();
    // A new room is walked to.
    let mut buttons = match traveller.next_place() {
        Place::Stage(next) if next.chapter == stage.chapter => {
            vec![Button::new(say!("next-table"), go_to(Place::Stage(next))), house_button()]
        }
        _ => vec![Button::new(say!("onward"), leave_table())],
    };
    if stage.chapter == 0 && traveller.is_due_a_visit() && traveller.episode_due().is_none() {
        buttons[0].action = Action::follow_link(Options::with("visit", "sage"));
    }
    buttons.extend(
        (earned < MOST_STARS).then(|| Button::new(say!("play-again"), go_to(Place::Stage(stage))).icon(icon::RESTART)),
    );
    let id = format!("prize-{}", stage.recipe().key);
    let part = art
        .filter(|_| earned == MOST_STARS)
        .and_then(|art| Some(art.part(art.parts().into_iter().find(|(it, _)| *it == id)?.0)));
    let footnote = part.map(|_| say!("new-in-the-room", thing = Phrase::message(format!("scene-{id}"))));
    let lamps = Stage::of_chapter(stage.chapter).map(|other| traveller.has_won(other)).collect();
    ResultOffers { buttons, footnote, prize: part, inset: Some(goals::score(earned, lamps, stage.nth)), ..default() }
}

fn after_a_loss(stage: Stage, attempt: &Attempt, record: &GameRecord, aids: &Aids, losses: u32) -> ResultOffers {
    let again = Button::new(say!("try-again"), go_to(attempt.place)).icon(icon::RESTART);
    let mut buttons = vec![again, review_button(Some(say!("back-to-result"))), house_button()];
    let mut footnote = None;
    if losses >= Lesson::OFFERED_AFTER_LOSSES {
        let lesson = stage.lesson();
        let open = Action::follow_link(Options::with("lesson", lesson).and("journey", &stage.recipe().key));
        buttons.insert(1, Button::new(say!("lesson-number", lesson = lesson), open).icon(icon::BULB));
        footnote = Some(say!("lesson-offer", lesson = lesson, title = Lesson::title(lesson)));
    }
    let inset = attempt.has_the_wrong_seat().then(|| lost_by_the_seat(record)).flatten();
    let mut turning_point = turning_point(record, aids, None);
    if let Some(point) = turning_point.as_mut().filter(|_| attempt.has_goals() && attempt.worth > 1) {
        point.try_again.name = say!("review-try-for-one-star");
    }
    ResultOffers { buttons, footnote, inset, turning_point, ..default() }
}

fn in_the_run(attempt: &Attempt, best: u32) -> ResultOffers {
    let (name, footnote) = if attempt.goes_on() {
        (say!("next-table"), say!("endless-best", best = best))
    } else {
        (say!("new-run"), say!("endless-over", won = attempt.round - 1, best = best))
    };
    let review = review_button(Some(say!("back-to-result")));
    let buttons = vec![Button::new(name, go_to(Place::Endless)), review, house_button()];
    ResultOffers { buttons, footnote: Some(footnote), ..default() }
}
