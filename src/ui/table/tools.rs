//! The small buttons by Take: undo, redo, hint and X-ray, or a review's steps.

use super::advice::light_advice;
use crate::art::icon;
use crate::coach::Review;
use crate::family::Advice;
use crate::play::{AidIntent, Aids, GameIntent, Intents, Session, TurnState};
use crate::table::layout::TableLayout;
use crate::text::say;
use crate::ui::kit::{Button, Kit};

pub fn tools(
    kit: &mut Kit,
    layout: &TableLayout,
    (session, turn, aids): (&Session, TurnState, &Aids),
    intents: &mut Intents,
) {
    if let Some(review) = session.open_review() {
        review_steps(kit, layout, review, session, intents);
    } else {
        if kit.button(layout.undo, Button::new(&say!("undo")).icon(icon::UNDO).enabled(session.can_undo())) {
            intents.push(GameIntent::Undo);
        }
        let hint = aids.hint(session);
        let name = if hint.as_ref().is_some_and(|hint| !hint.is_last) { say!("hint-more") } else { say!("hint") };
        let button = Button::new(&name).key("hint").enabled(matches!(turn, TurnState::Human(_)));
        if layout.aids.is_some_and(|[place, _]| kit.button(place, button)) {
            intents.push(AidIntent::Hint);
        }
        light_advice(kit, layout, hint.and_then(|hint| hint.advice), session);
        if session.night().is_none()
            && kit.button(layout.redo, Button::new(&say!("redo")).icon(icon::REDO).enabled(session.can_redo()))
        {
            intents.push(GameIntent::Redo);
        }
    }
    if let Some([_, place]) = layout.aids.filter(|_| aids.offered)
        && kit.toggle(place, Button::new(&say!("x-ray")).enabled(aids.offers_x_ray(session)), aids.x_ray)
    {
        intents.push(AidIntent::XRay);
    }
}

fn review_steps(kit: &mut Kit, layout: &TableLayout, review: &Review, session: &Session, intents: &mut Intents) {
    let played = session.game().moves().len();
    if kit.button(layout.undo, Button::new(&say!("review-back")).icon(icon::BACK).enabled(played > 0)) {
        intents.push(GameIntent::StepBy(-1));
    }
    if kit.button(layout.redo, Button::new(&say!("review-forward")).icon(icon::NEXT).enabled(played < review.length()))
    {
        intents.push(GameIntent::StepBy(1));
    }
    if let Some([place, _]) = layout.aids
        && kit.button(place, Button::new(&say!("review-key")).enabled(review.key_move().is_some()))
    {
        intents.push(GameIntent::GoTo(review.key_move().unwrap_or(played)));
    }
    light_advice(kit, layout, review.better_move(played).map(Advice::Move), session);
}
