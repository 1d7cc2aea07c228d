//! What is offered after a game: a rematch, the next opponent, a dare, or after several losses some teaching.

use bevy::prelude::*;

use super::keeping::Help;
use super::shelf::{self, TROPHIES};
use super::{Dared, Dealer, MODE, Setup, score, short_name};
use crate::game::gameplay::{Aids, GameRecord, in_mode};
use crate::game::modes::guide::go_to;
use crate::game::modes::outbox::Outgoing;
use crate::game::modes::review_request::{review_button, turning_point};
use crate::game::modes::seat_choice::lost_by_the_seat;
use crate::game::persistence::Save;
use crate::game::ui::prelude::*;
use crate::game::ui::table::{DrawsAtTable, ResultCard, ResultOffers, TableLayer, WayOut};
use crate::model::coach::{Lesson, Review, WayBack};
use crate::model::family::{Animal, Player, Seat};
use crate::model::journey::{Place, Stage};
use crate::model::options::{Choice, Options};
use crate::model::post::Dare;
use crate::model::strategy::Level;
use crate::rules::{Game, NamedTable};

const CHAPTER_AFTER_LOSSES: u32 = 3;

pub(super) fn plugin(app: &mut App) {
    app.add_to_table(TableLayer::Result, result.run_if(in_mode(MODE)));
}

fn result(
    mut card: ResultCard,
    way_out: Res<WayOut>,
    help: Res<Help>,
    save: Res<Save>,
    aids: Res<Aids>,
    dared: Res<Dared>,
) {
    card.show(&|record| {
        let level = record.player(Seat::Guest).level();
        let has_won = record.winner() == Some(Seat::Home);
        let chooser = if has_won && level.is_none() { Seat::Guest } else { Seat::Home };
        let rematch = Button::new(say!("rematch"), go_on(Setup::of(record).asking(chooser))).icon(icon::RESTART);
        let rematch = rematch.description(record.player(chooser).named_in(say!("chooses-next-seat")));
        let mut offers = ResultOffers {
            buttons: [rematch].into_iter().chain(way_out.0.first().cloned()).chain([review_button(None)]).collect(),
            inset: lost_by_the_seat(record),
            turning_point: turning_point(record, &aids, None),
            ..default()
        };
        match level {
            Some(level) if has_won => after_a_win(&mut offers, record, level, &help, &save),
            Some(_) => offer_teaching(&mut offers, record, &save),
            None => offers.inset = offers.inset.or_else(|| Some(score::inset(record, &save))),
        }
        match &dared.0 {
            Some(dare) if has_won => offers.footnote = Some(say!("dare-won", name = dare.by.name())),
            Some(dare) => {
                let dare = Dare { table: Game::new(dare.table.start().clone()), ..dare.clone() };
                offers.footnote = Some(say!("dare-stands", name = dare.by.name()));
                let again = Action::run(move |mut dealer: Dealer| dealer.take_dare(dare.clone()));
                offers.buttons[0] = Button::new(say!("dare-again"), again);
            }
            None => {}
        }
        offers
    });
}

/// In the same sitting, even past midnight.
fn go_on(setup: Setup) -> Action {
    Action::run(move |mut dealer: Dealer| dealer.deal(setup.clone(), None, None))
}

fn after_a_win(offers: &mut ResultOffers, record: &GameRecord, level: Level, help: &Help, save: &Save) {
    let player = record.player(Seat::Home).animal().unwrap_or_default();
    let table = record.game().start();
    if let Some(next) = Setup::of(record).after_a_win(save) {
        let name = match next.game.start() {
            other if other != table => short_name(other),
            _ => say!("level-name", level = next.rival.key()),
        };
        let about = next.title(save);
        offers.buttons.truncate(1);
        offers.buttons.insert(0, Button::new(say!("next-opponent", name = name), go_on(next)).description(about));
        offers.buttons.push(review_button(None));
    }
    offers.buttons.push(dare_button(record, player, level));
    let has_star = save.family.has_star(player, table, level);
    offers.has_stars = has_star && !help.cost_the_star;
    offers.footnote = (help.cost_the_star && !has_star).then(|| say!("star-needs-no-help"));
    if offers.has_stars && NamedTable::of(table).is_some_and(NamedTable::is_classic) {
        offers.inset = Some(shelf::with_new_trophy(save, save.family.stars_on(player, table), level));
        offers.buttons.push(Button::new(say!("trophies"), Action::open(TROPHIES)).icon(icon::CUP));
    }
}

/// A lesson, and after more losses a whole chapter of the Journey.
fn offer_teaching(offers: &mut ResultOffers, record: &GameRecord, save: &Save) {
    let [_, losses] = score::wins(record, save);
    let lesson = Review::new(record.game(), record.starter(), record.players()).lesson_for_loser();
    if losses >= CHAPTER_AFTER_LOSSES {
        let first = Stage::first_to_teach(lesson);
        let next = Stage::of_chapter(first.chapter).find(|&stage| !save.traveller().has_won(stage)).unwrap_or(first);
        let title = first.chapter().title();
        let about = say!("offer-of-chapter", title = title.clone());
        let button = Button::new(title, go_to(Place::Stage(next))).key("helpful-chapter").icon(icon::MAP);
        offers.buttons.insert(1, button.description(about.clone()));
        offers.names_second_button = true;
        offers.footnote = Some(about);
    } else if losses >= Lesson::OFFERED_AFTER_LOSSES {
        let open = Action::follow_link(WayBack::lead_to(&record.link(), Options::with("lesson", lesson)));
        offers.buttons.insert(1, Button::new(say!("lesson-number", lesson = lesson), open).icon(icon::BULB));
        offers.footnote = Some(say!("lesson-offer", lesson = lesson, title = Lesson::title(lesson)));
    }
}

/// With the same seed, the friend meets the same answers to the same moves.
fn dare_button(record: &GameRecord, by: Animal, level: Level) -> Button {
    let table = Game::new(record.game().start().clone());
    let parcel =
        Dare { table, starter: record.starter(), by, level, seed: record.seed(), objects: record.objects() }.parcel();
    let greeting = say!("greeting-dare", name = by.name(), rival = Player::Computer(level).full_name());
    Button::new(say!("dare"), Outgoing { greeting, parcel, note_sent: None }.send())
        .description(say!("dare-about"))
        .icon(icon::SHARE)
}
