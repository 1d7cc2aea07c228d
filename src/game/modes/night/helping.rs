//! A night at the table: first or second, lucky tokens, and "Sure?".

use bevy::prelude::*;

use super::{MODE, Tonight, game};
use crate::game::frame::FrameSet;
use crate::game::gameplay::{
    Aids, Announcement, GameIntent, GameRecord, PickIntent, Referee, Selection, SpareKey, TurnState, in_mode,
};
use crate::game::narration::Commentary;
use crate::game::persistence::Save;
use crate::game::table::Piles;
use crate::game::table::layout::Layout;
use crate::game::ui::prelude::*;
use crate::game::ui::table::{DrawsAtTable, TableLayer, answers, light_advice, messages};
use crate::model::family::{Advice, Family, HelpingHand, Player, Seat, StartRule, Who, should_go_first};
use crate::model::journey::Tool;
use crate::model::text::{about_move, letter};

pub(super) fn plugin(app: &mut App) {
    let pressed_t = |mut keys: MessageReader<SpareKey>| keys.read().filter(|key| key.0 == 't').count() > 0;
    // Before the game is stored, so that a spent token is stored with it.
    app.add_systems(Update, use_token.run_if(pressed_t).before(game::store).in_set(FrameSet::Follow))
        .add_to_table(TableLayer::Mode, (first_or_second, tokens).run_if(in_mode(MODE)))
        .add_to_table(TableLayer::Badges, badges.run_if(in_mode(MODE)));
}

fn use_token(mut referee: Referee, mut tonight: ResMut<Tonight>, turn: Res<TurnState>) {
    let (TurnState::Human(seat), MODE) = (*turn, referee.record().terms().mode) else { return };
    let Some(hand) = tonight.helping_hand_mut(seat) else { return };
    let advice = match hand.tap(referee.record().game()) {
        Advice::Row(row) => say!("advice-row", row = letter(row)),
        Advice::Move(step) => about_move(say!("advice-move"), step, referee.record().position()),
        Advice::BothRows => say!("advice-both-rows"),
        Advice::NoWinningMove => say!("advice-lost"),
        Advice::NoTokensLeft => say!("advice-no-tokens"),
    };
    referee.announce(Announcement::Advised(advice));
}

fn first_or_second(
    mut ui: Ui,
    layout: Res<Layout>,
    record: Res<GameRecord>,
    turn: Res<TurnState>,
    commentary: Res<Commentary>,
    tonight: Res<Tonight>,
    save: Res<Save>,
) {
    let (Some(seat), Some(_), Some(fixture)) = (record.chooser(), turn.mover(), &tonight.fixture) else { return };
    let mut canvas = ui.canvas("first or second");
    let has_hand = tonight.helping_hand(seat).is_some();
    let needs_help = has_hand && lost_from_the_harder_seat(&save.family, tonight.id, fixture.players[seat.index()]);
    let prompt = if needs_help { say!("choose-with-help") } else { say!("choose-prompt", game = tonight.number) };
    let youngest = save.family.night(tonight.id).map(|night| save.family.youngest_present(night));
    let is_the_youngest = youngest == tonight.up[seat.index()].map(|chooser| vec![chooser]);
    let why = record.player(seat).named_in(match fixture.opening.by {
        _ if fixture.is_in_teams() && is_the_youngest => say!("choose-youngest"),
        _ if fixture.is_in_teams() || record.player(Seat::Guest).level().is_some() => say!("chooses"),
        StartRule::NewerChooses => say!("choose-newer"),
        StartRule::YoungerChooses => say!("choose-younger"),
        _ => say!("chooses"),
    });
    canvas.aloud(prompt.clone());
    messages(&mut canvas, layout.table.messages, Some(why), Some(commentary.notice.clone().unwrap_or(prompt)));
    if *turn != TurnState::Choosing(seat) {
        return;
    }

    let points_out_help = needs_help && commentary.notice.is_none();
    let tone = |is_main| if is_main { Tone::Main } else { Tone::Plain };
    let choice = |name: Phrase, for_a_team, first| {
        let button = Button::new(name, Action::intend(GameIntent::Choose { first })).tone(tone(!points_out_help));
        if fixture.is_in_teams() { Button { name: for_a_team, ..button } } else { button }
    };
    let advice = if should_go_first(record.position()) { say!("advice-go-first") } else { say!("advice-go-second") };
    let help = Button::new(say!("help-me-choose"), Action::send(Announcement::Advised(advice)));
    let buttons = [
        choice(say!("go-first"), say!("we-go-first"), true),
        choice(say!("go-second"), say!("we-go-second"), false),
        help.tone(tone(points_out_help)),
    ];
    answers(&mut canvas, &layout.table, &buttons[..2 + usize::from(has_hand)]);
}

/// On another night a team's name was other people's.
fn lost_from_the_harder_seat(family: &Family, tonight: u32, who: Who) -> bool {
    let nights = family.nights.iter().filter(|night| night.id == tonight || !who.is_team());
    let latest = nights.flat_map(|night| night.games_of(who)).next_back();
    latest.is_some_and(|result| result.winner != who && result.had_the_harder_seat(who))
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
        let number = say!("game-number", game = tonight.number);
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
