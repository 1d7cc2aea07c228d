//! Game night at the table: first or second, lucky tokens, and "Sure?".

use bevy::prelude::*;

use super::advice::light_advice;
use super::messages::messages;
use crate::art::{self, icon};
use crate::family::{Family, HelpingHand, StartRule};
use crate::play::{
    AtNight, Commentary, GameIntent, Household, Intents, PickIntent, Seat, Selection, Session, TurnState,
};
use crate::table::layout::{Cut, GAP, Layout, TableLayout};
use crate::text::say;
use crate::ui::kit::{Button, Easel, Kit, Tone, Words};
use crate::ui::theme::SHADE;

pub fn helping(
    mut easel: Easel,
    (layout, session, selection, turn): (Res<Layout>, Res<Session>, Res<Selection>, Res<TurnState>),
    (household, commentary): (Res<Household>, Res<Commentary>),
    mut intents: ResMut<Intents>,
) {
    let Some(night) = session.night() else { return };
    let mut kit = easel.kit("helping");
    let layout = &layout.table;
    let seat = session.seat_to_act();
    if session.chooser().is_some() {
        if turn.mover().is_none() {
            return;
        }
        let wrong_seat_last_time =
            session.hand(seat).is_some() && lost_from_the_harder_seat(&household.family, night, seat);
        let prompt =
            if wrong_seat_last_time { say!("choose-with-help") } else { say!("choose-prompt", game = night.number) };
        let why = why_they_choose(night, seat);
        messages(&mut kit, layout.messages, Some(why), Some(commentary.notice.clone().unwrap_or(prompt)));
        if *turn == TurnState::Choosing(seat) {
            let point_out_help = wrong_seat_last_time && commentary.notice.is_none();
            first_or_second(&mut kit, layout, session.hand(seat).is_some(), point_out_help, &mut intents);
        }
    } else if selection.is_in_doubt() {
        messages(&mut kit, layout.messages, None, Some(say!("advice-sure")));
        sure(&mut kit, layout, &mut intents);
    } else if let Some(hand) = session.hand(seat).filter(|_| turn.mover().is_some()) {
        if token_button(&mut kit, layout.redo, hand, &session, *turn) {
            intents.push(GameIntent::UseToken);
        }
        light_advice(&kit, layout, hand.showing(session.game()), &session);
    } else if layout.aids.is_none() {
        kit.plate(layout.redo, 13.0, SHADE);
        kit.label(layout.redo, Words::new(&say!("game-number", game = night.number), 17.0));
    }
}

fn why_they_choose(night: &AtNight, seat: Seat) -> String {
    let name = night.players[seat.index()].short_name();
    match night.fixture.opening.by {
        _ if night.players[1].level().is_some() => say!("chooses", name = name),
        StartRule::NewerChooses => say!("choose-newer", name = name),
        StartRule::YoungerChooses => say!("choose-younger", name = name),
        _ => say!("chooses", name = name),
    }
}

fn lost_from_the_harder_seat(family: &Family, night: &AtNight, seat: Seat) -> bool {
    let who = night.fixture.players[seat.index()];
    let latest = family.results().rfind(|result| result.involves(who));
    latest.is_some_and(|result| result.winner != who && result.had_the_harder_seat(who))
}

/// Two answers side by side, and a place for a third, over the usual buttons.
fn answer_places(kit: &Kit, layout: &TableLayout, with_third: bool) -> Vec<Rect> {
    let tools = layout.undo.union(layout.redo);
    if kit.viewport.is_wide() {
        return tools.columns(2 + usize::from(with_third), GAP);
    }
    [layout.answers().columns(2, GAP), vec![tools]].concat()
}

fn first_or_second(kit: &mut Kit, layout: &TableLayout, has_hand: bool, point_out_help: bool, intents: &mut Intents) {
    let places = answer_places(kit, layout, has_hand);
    let tone = if point_out_help { Tone::Plain } else { Tone::Main };
    for (place, name, first) in [(places[0], say!("go-first"), true), (places[1], say!("go-second"), false)] {
        if kit.button(place, Button::new(&name).tone(tone)) {
            intents.push(GameIntent::Choose { first });
        }
    }
    let tone = if point_out_help { Tone::Main } else { Tone::Plain };
    if has_hand && kit.button(places[2], Button::new(&say!("help-me-choose")).tone(tone)) {
        intents.push(GameIntent::HelpMeChoose);
    }
}

fn sure(kit: &mut Kit, layout: &TableLayout, intents: &mut Intents) {
    // It appears where Take was.
    if kit.may_be_double_tap(kit.moments.picked) {
        return;
    }
    let places = answer_places(kit, layout, false);
    if kit.button(places[0], Button::new(&say!("sure-yes"))) {
        intents.push(PickIntent::Take);
    }
    if kit.button(places[1], Button::new(&say!("sure-use-token")).tone(Tone::Main)) {
        intents.push(GameIntent::UseToken);
    }
}

fn token_button(kit: &mut Kit, area: Rect, hand: &HelpingHand, session: &Session, turn: TurnState) -> bool {
    let is_lit = hand.showing(session.game()).is_some();
    let name = if is_lit { say!("token-show-move") } else { say!("token-use") };
    let left = say!("tokens-left", count = hand.tokens);
    let usable = matches!(turn, TurnState::Human(_)) && (is_lit || hand.tokens > 0);
    let blank = kit.blank_button(area, Button::new(&name).key("token").description(&left).enabled(usable));
    let mut face = blank.face.at_most(blank.face.width() - 10.0, 30.0);
    if is_lit || hand.tokens == 0 {
        face = face.at_most(54.0, f32::MAX);
        kit.drawing(face.cut_left(30.0, 0.0), art::TOKEN);
        if is_lit {
            kit.tinted(face.square(), icon::BULB, blank.ink);
        } else {
            kit.write(face, Words::new("0", 22.0).colour(blank.ink));
        }
    } else {
        let step = ((face.width() - 30.0) / f32::from(hand.tokens - 1).max(1.0)).min(31.0);
        for nth in 0..hand.tokens {
            let offset = step * (f32::from(nth) - f32::from(hand.tokens - 1) / 2.0);
            kit.drawing(face.square().moved(Vec2::X * offset), art::TOKEN);
        }
    }
    blank.pressed
}
