//! Send, in the place of Take, and what is offered at the end.

use bevy::prelude::*;

use super::MODE;
use super::game::{self, OnTheTable};
use super::list::GAMES;
use crate::game::gameplay::{Announcement, GameRecord, Referee, TurnState, in_mode};
use crate::game::modes::moving::offer_to_move;
use crate::game::modes::outbox::Outgoing;
use crate::game::modes::review_request::review_button;
use crate::game::table::layout::Layout;
use crate::game::ui::prelude::*;
use crate::game::ui::table::{DrawsAtTable, ResultCard, ResultOffers, TableLayer};
use crate::model::post::{NextAction, PostedGame};
use crate::model::preferences::Offer;

pub(super) fn plugin(app: &mut App) {
    app.add_to_table(TableLayer::Mode, while_waiting.run_if(in_mode(MODE)))
        .add_to_table(TableLayer::Result, result.run_if(in_mode(MODE)));
}

fn send_button(game: &PostedGame) -> Button {
    let name = if game.is_sent { say!("send-again") } else { say!("send-to", name = game.animals[1].name()) };
    let send = offer_to_move(Offer::MoveForMessage, say!("move-for-message"), Some(Action::new(send)));
    Button::new(name, send).key("send").icon(icon::SHARE)
}

fn send(world: &mut World) {
    let sent = world.resource::<OnTheTable>().0.clone();
    if !sent.is_theirs() || !mark_sent(world, true) {
        return;
    }
    let greeting = match sent.winner() {
        Some(_) => say!("greeting-end"),
        None if sent.code.0.moves().len() < 2 => say!("greeting-invitation"),
        None => say!("greeting-move"),
    };
    // Closing the sheet on a message that went earlier changes nothing.
    let note_sent = (!sent.is_sent).then_some((|world, is_sent| _ = mark_sent(world, is_sent)) as fn(&mut World, bool));
    let greeting = greeting.with("name", sent.animals[0].name());
    Outgoing { greeting, parcel: sent.letter().parcel(), note_sent }.send().apply(world);
}

/// A move that is sent can no longer be undone. Says whether the game was still as this window had it.
fn mark_sent(world: &mut World, is_sent: bool) -> bool {
    let posted = PostedGame { is_sent, ..world.resource::<OnTheTable>().0.clone() };
    let is_kept = posted.is_theirs() && game::keep(world, posted.clone());
    let hand_over = move |mut referee: Referee| {
        referee.hand_over(game::terms(&posted));
        match posted.next_action() {
            NextAction::Wait => referee.announce(game::waiting(&posted)),
            NextAction::Send => referee.announce(Announcement::Noted(say!("not-sent"))),
            NextAction::Move | NextAction::Done => {}
        }
    };
    if is_kept && world.resource::<GameRecord>().terms().mode == MODE {
        Action::run(hand_over).apply(world);
    }
    is_kept
}

fn while_waiting(
    mut ui: Ui,
    layout: Res<Layout>,
    turn: Res<TurnState>,
    record: Res<GameRecord>,
    game: Res<OnTheTable>,
) {
    if *turn != TurnState::Away || record.terms().arriving.is_some() {
        return;
    }
    let mut canvas = ui.canvas("sending");
    // The Enter that made the move may come twice.
    let takes_enter = Some(!canvas.may_be_double_tap(canvas.moments.turn_passed));
    let gold = |button| Button { tone: Tone::Main, takes_enter, ..button };
    canvas.place_by_mat(layout.table.answers(), |room| &mut room.take_height, &|_| {
        let send = send_button(&game.0);
        if !game.0.is_sent {
            return gold(send).labelled_at(24.0).grow(1.0);
        }
        let answer = gold(Button::new(say!("enter-code"), Action::open(Screen::ENTER_CODE)));
        row![[Button { icon: None, ..send }, answer].map(|button| button.labelled().grow(1.0))].gap(GAP).grow(1.0)
    });
}

fn result(mut card: ResultCard, game: Res<OnTheTable>) {
    card.show(&|record| {
        let game = &game.0;
        let rematch = Button::new(say!("rematch"), game::open(game.rematch())).icon(icon::RESTART);
        let review = review_button(Some(say!("back-to-the-game")));
        let who_starts = record.player(game.starter.other()).named_in(say!("rematch-starter"));
        let rematch = rematch.description(who_starts);
        let games = Button::new(say!("your-games"), Action::show(GAMES)).icon(icon::LETTER);
        let (buttons, footnote) = match game.next_action() {
            NextAction::Send => {
                (vec![send_button(game), rematch, review], Some(say!("send-the-end", name = game.animals[1].name())))
            }
            _ if game.is_theirs() => (vec![rematch, send_button(game), review], None),
            _ => (vec![rematch, games, review], None),
        };
        ResultOffers { buttons, footnote, ..default() }
    });
}
