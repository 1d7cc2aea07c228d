//! What is offered after a game on the Journey: the stars and the way on, or another try and then a lesson.

use bevy::prelude::*;

use super::{MAP, MODE, go_to, goals, map_button};
use crate::game::gameplay::{Aids, GameRecord, in_mode};
use crate::game::modes::guide::{Trying, wrong_seat};
use crate::game::modes::review_request::{review_button, turning_point};
use crate::game::notice::Notice;
use crate::game::persistence::Save;
use crate::game::ui::prelude::*;
use crate::game::ui::table::{DrawsAtTable, ResultCard, ResultOffers, TableLayer};
use crate::model::coach::Lesson;
use crate::model::family::Seat;
use crate::model::journey::{Attempt, MOST_STARS, Place, Stage};
use crate::model::options::Options;

pub(super) fn plugin(app: &mut App) {
    app.add_to_table(TableLayer::Result, result.run_if(in_mode(MODE)));
}

fn result(mut card: ResultCard, trying: Res<Trying>, save: Res<Save>, aids: Res<Aids>) {
    card.show(&|record| match trying.place {
        _ if trying.worth == 0 => {
            let buttons = vec![Button::new(say!("play"), go_to(trying.place)), map_button()];
            ResultOffers { buttons, footnote: Some(say!("only-practice")), ..default() }
        }
        Place::Stage(stage) if trying.goes_on() => ResultOffers {
            buttons: vec![Button::new(say!("next-game"), go_to(trying.place))],
            footnote: Some(say!("rounds-won", round = trying.round, left = stage.rounds() - trying.round)),
            ..default()
        },
        Place::Stage(stage) if record.winner() == Some(Seat::Home) => after_a_win(stage, trying.stars(), &save),
        Place::Stage(stage) => after_a_loss(stage, &trying, record, &aids, save.traveller().losses),
        _ => in_the_run(&trying, save.traveller().best_run),
    });
}

fn after_a_win(stage: Stage, earned: u8, save: &Save) -> ResultOffers {
    // A new chapter is met on the map.
    let mut buttons = match save.traveller().next_place() {
        Place::Stage(next) if next.chapter == stage.chapter => {
            vec![Button::new(say!("next-table"), go_to(Place::Stage(next))), map_button()]
        }
        _ => vec![Button::new(say!("onward"), Action::show(MAP))],
    };
    if stage.chapter == 0 && save.traveller().is_due_a_visit() {
        buttons[0].action = Action::follow_link(Options::with("visit", "sage"));
    }
    buttons.extend(
        (earned < MOST_STARS).then(|| Button::new(say!("play-again"), go_to(Place::Stage(stage))).icon(icon::RESTART)),
    );
    let gift = stage.chapter().decor;
    if stage.is_last() && save.settings.decor != gift {
        let tell = Action::edit(|notice: &mut Notice| notice.tell(say!("gift-in-use")));
        let lay = Action::change_settings(move |settings| settings.decor = gift);
        buttons.insert(1, Button::new(say!("use-gift"), lay.then(tell)).icon(icon::GIFT));
    }
    let footnote = stage.is_last().then(|| stage.chapter().gift());
    ResultOffers { buttons, footnote, inset: Some(goals::score(earned)), ..default() }
}

fn after_a_loss(stage: Stage, attempt: &Attempt, record: &GameRecord, aids: &Aids, losses: u32) -> ResultOffers {
    let mut buttons = vec![Button::new(say!("try-again"), go_to(attempt.place)).icon(icon::RESTART), map_button()];
    let mut footnote = wrong_seat(attempt);
    if losses >= Lesson::OFFERED_AFTER_LOSSES {
        let lesson = stage.lesson();
        let open = Action::follow_link(Options::with("lesson", lesson).and("journey", &stage.recipe().key));
        buttons.insert(1, Button::new(say!("lesson-number", lesson = lesson), open).icon(icon::BULB));
        footnote = Some(say!("lesson-offer", lesson = lesson, title = Lesson::title(lesson)));
    }
    let mut turning_point = turning_point(record, aids, None);
    if let Some(point) = turning_point.as_mut().filter(|_| attempt.has_goals() && attempt.worth > 1) {
        point.try_again.name = say!("review-try-for-one-star");
    }
    ResultOffers { buttons, footnote, turning_point, ..default() }
}

fn in_the_run(attempt: &Attempt, best: u32) -> ResultOffers {
    let (name, footnote) = if attempt.goes_on() {
        (say!("next-table"), say!("endless-best", best = best))
    } else {
        (say!("new-run"), say!("endless-over", won = attempt.round - 1, best = best))
    };
    let review = review_button(Some(say!("back-to-result")));
    let buttons = vec![Button::new(name, go_to(Place::Endless)), review, map_button()];
    ResultOffers { buttons, footnote: Some(footnote), ..default() }
}
