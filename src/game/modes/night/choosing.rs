//! The choice of first or second, as a moment of its own for whoever makes it.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::{MODE, Tonight};
use crate::game::gameplay::{Announcement, GameIntent, GameRecord, Referee, TurnState, in_mode};
use crate::game::modes::seat_choice::seat_buttons;
use crate::game::narration::Commentary;
use crate::game::persistence::Save;
use crate::game::table::layout::{Layout, TableLayout};
use crate::game::ui::prelude::*;
use crate::game::ui::table::{DrawsAtTable, TableLayer, answers, messages};
use crate::model::family::{Family, Seat, StartRule, Who, should_go_first};

pub(super) fn plugin(app: &mut App) {
    app.add_to_table(TableLayer::Markings, dim_the_room.run_if(in_mode(MODE)))
        .add_to_table(TableLayer::Mode, first_or_second.run_if(in_mode(MODE)))
        .add_to_table(TableLayer::Badges, call_the_chooser.run_if(in_mode(MODE)));
}

pub(super) fn advise(referee: &mut Referee, tonight: &mut Tonight) {
    tonight.has_had_seat_advice = true;
    let is_first_best = should_go_first(referee.record().position());
    referee.announce(Announcement::Advised(if is_first_best {
        say!("advice-go-first")
    } else {
        say!("advice-go-second")
    }));
}

/// Across the table from everyone, where the opponent would speak. Face to face there is no such place.
fn call_place(table: &TableLayout) -> Option<Rect> {
    Some(table.far_side?.bubble)
}

fn why(record: &GameRecord, tonight: &Tonight, family: &Family) -> Option<Phrase> {
    let seat = record.chooser()?;
    let fixture = tonight.fixture.as_ref()?;
    let youngest = family.youngest_of(family.night(tonight.id)?.people_present());
    let is_the_youngest = tonight.up[seat.index()].is_some_and(|chooser| youngest == [chooser]);
    Some(record.player(seat).named_in(match fixture.opening.by {
        _ if fixture.is_in_teams() && is_the_youngest => say!("choose-youngest"),
        _ if fixture.is_in_teams() || record.player(Seat::Guest).level().is_some() => say!("chooses"),
        StartRule::NewerChooses => say!("choose-newer"),
        StartRule::YoungerChooses => say!("choose-younger"),
        _ => say!("chooses"),
    }))
}

fn dim_the_room(mut ui: Ui, layout: Res<Layout>, record: Res<GameRecord>, turn: Res<TurnState>) {
    if let (Some(side), Some(_), Some(_)) = (layout.table.far_side, record.chooser(), turn.mover()) {
        let canvas = ui.canvas("dimming");
        let room = Rect::new(0.0, 0.0, canvas.viewport.size.x, side.figure.edge.y);
        canvas.plate(
            room,
            0.0,
            Color32::from_black_alpha(150).gamma_multiply(canvas.fading(canvas.moments.prompted, 0.3)),
        );
    }
}

fn call_the_chooser(
    mut ui: Ui,
    layout: Res<Layout>,
    record: Res<GameRecord>,
    turn: Res<TurnState>,
    tonight: Res<Tonight>,
    save: Res<Save>,
) {
    let (Some(area), Some(seat), Some(why)) =
        (call_place(&layout.table), turn.mover(), why(&record, &tonight, &save.family))
    else {
        return;
    };
    let mut canvas = ui.canvas("badges");
    let pop = EaseFunction::BackOut.sample_clamped(canvas.progress(canvas.moments.prompted, 0.5));
    let chooser = record.player(seat).clone();
    canvas.place_by_mat(area, |room| &mut room.bubble_height, &|fit| {
        let (chooser, side) = (chooser.clone(), (area.height() - 6.0).min(0.36 * area.width()).clamp(38.0, 110.0));
        let face = picture(side, 38.0, move |canvas, area| {
            canvas.avatar(area.at_most(side * pop, side * pop), &chooser, Mood::Happy, seat_colour(seat));
        });
        let words = text(why.clone(), fit.pick([24.0, 20.0, 17.0])).key("chooser").grow(1.0);
        row![face, words].gap(GAP).pad(GAP, 2.0).on_card().grow(1.0)
    });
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
    let prompt = match tonight.number {
        _ if needs_help => say!("choose-with-help"),
        0 => say!("choose-in-warm-up"),
        number => say!("choose-prompt", game = number),
    };
    let why = why(&record, &tonight, &save.family);
    why.iter().chain([&prompt]).for_each(|words| canvas.aloud(words.clone()));
    let why = why.filter(|_| call_place(&layout.table).is_none());
    messages(&mut canvas, layout.table.messages, why, Some(commentary.notice.clone().unwrap_or(prompt)));
    if *turn != TurnState::Choosing(seat) {
        return;
    }

    let help = Action::run(|mut referee: Referee, mut tonight: ResMut<Tonight>| advise(&mut referee, &mut tonight));
    let is_advised = tonight.has_had_seat_advice;
    // The tap that brought the advice must not also overrule it.
    let ignores_taps = is_advised && canvas.may_be_double_tap(canvas.moments.advised);
    let for_a_team = [say!("we-go-first"), say!("we-go-second")];
    let mut buttons: Vec<Button> = Vec::new();
    for ((mut button, first), for_a_team) in seat_buttons().into_iter().zip([true, false]).zip(for_a_team) {
        let is_best = first == should_go_first(record.position());
        // A child hears the advice before she can take a lost seat, and may then take it all the same.
        button.action = if has_hand && !is_best && !is_advised {
            help.clone()
        } else {
            Action::intend(GameIntent::Choose { first })
        };
        button.tone = if is_advised && is_best { Tone::Main } else { Tone::Plain };
        button.name = if fixture.is_in_teams() { for_a_team } else { button.name };
        buttons.push(Button { ignores_taps, ..button });
    }
    let help = Button::new(say!("help-me-choose"), help).tone(if needs_help && !is_advised {
        Tone::Main
    } else {
        Tone::Plain
    });
    buttons.extend(has_hand.then_some(Button { icon: layout.table.waiting.map(|_| icon::BULB), ..help }));
    answers(&mut canvas, &layout.table, &buttons);
}

/// On another night a team's name was other people's.
fn lost_from_the_harder_seat(family: &Family, tonight: u32, who: Who) -> bool {
    let nights = family.nights.iter().filter(|night| night.id == tonight || !who.is_team());
    let latest = nights.flat_map(|night| night.games_of(who)).next_back();
    latest.is_some_and(|result| result.winner != who && result.had_the_harder_seat(who))
}
