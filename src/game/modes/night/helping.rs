//! A night at the table: lucky tokens, and "Sure?".

use bevy::prelude::*;

use super::{MODE, Tonight, choosing, game};
use crate::game::frame::FrameSet;
use crate::game::gameplay::{
    Aids, Announcement, GameRecord, PickIntent, Referee, Selection, SpareKey, TurnState, in_mode,
};
use crate::game::table::Piles;
use crate::game::table::layout::Layout;
use crate::game::ui::prelude::*;
use crate::game::ui::table::{DrawsAtTable, TableLayer, answers, light_advice, messages};
use crate::model::family::{Advice, HelpingHand, Player, Seat};
use crate::model::journey::Tool;
use crate::model::text::{about_move, letter};

pub(super) fn plugin(app: &mut App) {
    let pressed_t = |mut keys: MessageReader<SpareKey>| keys.read().filter(|key| key.0 == 't').count() > 0;
    // Before the game is stored, so that a spent token is stored with it.
    app.add_systems(Update, use_token.run_if(pressed_t).before(game::store).in_set(FrameSet::Follow))
        .add_to_table(TableLayer::Mode, tokens.run_if(in_mode(MODE)))
        .add_to_table(TableLayer::Badges, badges.run_if(in_mode(MODE)));
}

fn use_token(mut referee: Referee, mut tonight: ResMut<Tonight>, turn: Res<TurnState>) {
    let (TurnState::Human(seat) | TurnState::Choosing(seat), MODE) = (*turn, referee.record().terms().mode) else {
        return;
    };
    let Some(hand) = tonight.helping_hand_mut(seat) else { return };
    if referee.record().chooser().is_some() {
        return choosing::advise(&mut referee, &mut tonight);
    }
    let advice = match hand.tap(referee.record().game()) {
        Advice::Row(row) => say!("advice-row", row = letter(row)),
        Advice::Move(step) => about_move(say!("advice-move"), step, referee.record().position()),
        Advice::BothRows => say!("advice-both-rows"),
        Advice::NoWinningMove => say!("advice-lost"),
        Advice::NoTokensLeft => say!("advice-no-tokens"),
    };
    referee.announce(Announcement::Advised(advice));
}

/// A night has no redo, so the tokens or the game's number lie in its place.
fn tokens(
    mut ui: Ui,
    layout: Res<Layout>,
    piles: Piles,
    record: Res<GameRecord>,
    selection: Res<Selection>,
    turn: Res<TurnState>,
    aids: Res<Aids>,
    tonight: Res<Tonight>,
) {
    let layout = &layout.table;
    let Some(place) = layout.tool(Tool::Redo).filter(|_| record.chooser().is_none()) else { return };
    let mut canvas = ui.canvas("tokens");
    if selection.is_in_doubt() {
        messages(&mut canvas, layout.messages, None, Some(say!("advice-sure")));
        // The answers appear where Take was.
        if !canvas.may_be_double_tap(canvas.moments.picked) {
            let yes = Button::new(say!("sure-yes"), Action::intend(PickIntent::Take));
            let token = Button::new(say!("sure-use-token"), Action::run(use_token)).tone(Tone::Main);
            let no = Button::new(say!("sure-no"), Action::intend(PickIntent::Escape));
            answers(&mut canvas, layout, &[yes, token, no]);
        }
    } else if let Some(hand) = turn.mover().and_then(|seat| tonight.helping_hand(seat)) {
        let advice = hand.showing(record.game());
        let may_tap = matches!(*turn, TurnState::Human(_));
        canvas.place(place, &|_| token_button(hand, advice.is_some(), may_tap).grow(1.0));
        light_advice(&canvas, &piles, advice, &record, &aids);
    } else if !aids.offered && record.winner().is_none() {
        let number = if tonight.number == 0 { say!("warm-up") } else { say!("game-number", game = tonight.number) };
        canvas.place(place, &|_| text(number.clone(), 17.0).on_plate(13.0, SHADE).grow(1.0));
    }
}

fn token_button(hand: &HelpingHand, is_lit: bool, may_tap: bool) -> Element {
    let tokens = hand.tokens;
    let face = picture(0.0, 30.0, move |canvas, area| {
        let mut face = area.at_most(f32::MAX, 30.0);
        if is_lit || tokens == 0 {
            face = face.at_most(54.0, f32::MAX);
            canvas.drawing(face.cut_left(face.width() * 0.55, 0.0).square(), art::TOKEN);
            return if is_lit {
                canvas.tinted(face.square(), icon::BULB, canvas.ink)
            } else {
                canvas.write(face, &Label::new(tokens, 22.0))
            };
        }
        let step = ((face.width() - 30.0) / f32::from(tokens - 1).max(1.0)).min(31.0);
        for nth in 0..tokens {
            let offset = step * (f32::from(nth) - f32::from(tokens - 1) / 2.0);
            canvas.drawing(face.square().moved(Vec2::X * offset), art::TOKEN);
        }
    });
    Button::new(if is_lit { say!("token-show-move") } else { say!("token-use") }, Action::run(use_token))
        .key("token")
        .description(say!("tokens-left", count = tokens))
        .enabled(may_tap && (is_lit || tokens > 0))
        .holding(face)
}

fn badges(mut ui: Ui, layout: Res<Layout>, record: Res<GameRecord>, tonight: Res<Tonight>) {
    let mut canvas = ui.canvas("badges");
    for (seat, key) in Seat::BOTH.into_iter().zip(["tokens-home", "tokens-guest"]) {
        let is_a_team = matches!(record.player(seat), Player::Team(_));
        let Some(hand) = tonight.helping_hand(seat).filter(|_| !is_a_team) else { continue };
        let face = layout.table.badge_holder(seat);
        canvas.is_upside_down = layout.table.is_across(seat);
        canvas.facing(face, &mut |canvas| {
            let mut badge =
                Rect::from_center_size(Vec2::new(face.max.x - 14.0, face.min.y + 9.0), Vec2::new(38.0, 22.0));
            canvas.plate(badge, 11.0, SHADE);
            canvas.caption(badge, key, &say!("tokens-of", name = record.player(seat).name(), count = hand.tokens));
            canvas.drawing(badge.cut_left(22.0, 0.0), art::TOKEN);
            canvas.write(badge.moved(Vec2::NEG_X * 2.0), &Label::new(hand.tokens, 16.0));
        });
    }
}
