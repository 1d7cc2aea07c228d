//! "First or second?" in a single game, and before the first move of a game by message.

use bevy::prelude::*;

use super::setup::{SeatQuestion, Setup};
use super::{Dared, MODE};
use crate::game::frame::FrameSet;
use crate::game::gameplay::{Deal, GameRecord, History, ModeId, Referee, Starter, Terms, TurnState, in_mode};
use crate::game::modes::seat_choice;
use crate::game::narration::Commentary;
use crate::game::table::layout::Layout;
use crate::game::ui::prelude::*;
use crate::game::ui::table::{DrawsAtTable, TableLayer, WayOut};
use crate::model::family::{Animal, Player, Seat};
use crate::model::options::{Choice, LinkParameters, Options};

/// A game by message, until its seats are chosen.
const INVITATION: ModeId = ModeId("invitation");

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (keep_in_address.run_if(in_mode(MODE)), send_on.run_if(in_mode(INVITATION))).in_set(FrameSet::Follow),
    )
    .add_to_table(TableLayer::Mode, ask.run_if(in_mode(MODE).or_else(in_mode(INVITATION))));
}

fn ask(mut ui: Ui, layout: Res<Layout>, record: Res<GameRecord>, turn: Res<TurnState>, commentary: Res<Commentary>) {
    let TurnState::Choosing(seat) = *turn else { return };
    let whose = record.is_between_people_here().then(|| record.player(seat).named_in(say!("chooses")));
    seat_choice::ask(&mut ui, &layout, &commentary, whose, say!("choose-a-seat"));
}

/// So that a reload asks again, or can still undo the answer.
fn keep_in_address(mut referee: Referee, dared: Res<Dared>) {
    if referee.record_has_changed() {
        let record = referee.record();
        let mut link: LinkParameters = dared.0.iter().map(|dare| ("dare", dare.tag())).collect();
        let name = if record.chooser().is_some() { "asking" } else { "chooser" };
        link.extend(record.terms().chooser.map(|seat| (name, seat.as_first().key().to_owned())));
        referee.set_link(link);
    }
}

pub(super) fn linked_question(options: &Options) -> Option<SeatQuestion> {
    let seat = |name| Seat::BOTH.into_iter().find(|seat| options.get(name) == Some(seat.as_first().key()));
    let is_open = seat("asking").is_some() && options.game.as_ref().is_some_and(|game| game.moves().is_empty());
    Some(SeatQuestion { chooser: seat("asking").or(seat("chooser"))?, is_answered: !is_open })
}

pub(super) fn linked_invitation(options: &Options) -> Option<[Animal; 2]> {
    let (one, other) = options.get("inviting")?.split_once('-').filter(|(one, other)| one != other)?;
    Some([Animal::with_key(one)?, Animal::with_key(other)?])
}

/// Begins a game by message, once its seats are settled.
pub(super) fn invite(setup: Setup, animals: [Animal; 2]) -> Action {
    let names = animals.map(Animal::key).join("-");
    if setup.question.is_none_or(|question| question.is_answered) {
        let link = Options::with("by", "message").and("animals", names);
        return Action::follow_link(Options {
            game: Some(setup.game),
            first: Some(setup.first),
            objects: Some(setup.objects),
            ..link
        });
    }
    Action::run(move |mut referee: Referee, mut way_out: ResMut<WayOut>| {
        let terms = Terms {
            history: History::LastMove { may_undo: false },
            aids: false,
            link: vec![("inviting", names.clone()), ("asking", Seat::Home.as_first().key().to_owned())],
            ..Terms::free(INVITATION)
        };
        referee.deal(Deal {
            game: setup.game.clone(),
            objects: setup.objects,
            players: [Player::You(animals[0]), Player::Distant(animals[1])],
            starter: Starter::ChosenBy(Seat::Home),
            toss: None,
            seed: referee.record().next_seed(),
            terms,
        });
        way_out.0.clear();
    })
}

fn send_on(mut commands: Commands, record: Res<GameRecord>) {
    if record.is_changed() && record.chooser().is_none() {
        let begin = invite(Setup::of(&record), record.players().map(|player| player.animal().unwrap_or_default()));
        commands.queue(move |world: &mut World| begin.apply(world));
    }
}
