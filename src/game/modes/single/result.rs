//! What is offered after a game: a rematch, the next level, a dare, or after two losses a lesson.

use bevy::prelude::*;

use super::keeping::Help;
use super::{Dared, Dealer, MODE, Setup, start};
use crate::game::frame::FrameSet;
use crate::game::gameplay::{Aids, GameEnded, GameRecord, in_mode};
use crate::game::modes::outbox::Outgoing;
use crate::game::modes::review_request::{review_button, turning_point};
use crate::game::persistence::Save;
use crate::game::ui::prelude::*;
use crate::game::ui::table::{DrawsAtTable, ResultCard, ResultOffers, TableLayer, WayOut};
use crate::model::coach::{Lesson, Review};
use crate::model::family::{Animal, Player, Seat};
use crate::model::options::{Options, Rival};
use crate::model::post::Dare;
use crate::model::strategy::Level;
use crate::rules::Game;

/// Games lost in a row to the computer.
#[derive(Resource, Default)]
struct LosingStreak {
    losses: u32,
    /// Losing the same deal again after an undo counts once.
    latest_deal: u64,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LosingStreak>()
        .add_systems(Update, count_losses.in_set(FrameSet::Follow))
        .add_to_table(TableLayer::Result, result.run_if(in_mode(MODE)));
}

fn count_losses(mut endings: MessageReader<GameEnded>, record: Res<GameRecord>, mut streak: ResMut<LosingStreak>) {
    for ending in endings.read().filter(|ending| ending.mode == MODE && record.rival() != Rival::Human) {
        if ending.winner == Seat::Home {
            streak.losses = 0;
        } else if std::mem::replace(&mut streak.latest_deal, record.deals()) != record.deals() {
            streak.losses += 1;
        }
    }
}

fn result(
    mut card: ResultCard,
    streak: Res<LosingStreak>,
    way_out: Res<WayOut>,
    help: Res<Help>,
    save: Res<Save>,
    aids: Res<Aids>,
    dared: Res<Dared>,
) {
    card.show(&|record| {
        let again = |starter: Seat, rival| {
            let game = Game::new(record.game().start().clone());
            start(Setup { game, rival, first: starter.as_first(), ..Setup::of(record) }, None)
        };
        let who_starts = record.player(record.starter().other()).named_in(say!("rematch-starter"));
        let rematch = Button::new(say!("rematch"), again(record.starter().other(), record.rival()));
        let rematch = rematch.description(who_starts).icon(icon::RESTART);
        let mut footnote = None;
        let level = record.player(Seat::Guest).level();
        let beaten = level.filter(|_| record.winner() == Some(Seat::Home));
        let mut buttons = match beaten.and_then(Level::next) {
            Some(next) => {
                let name = say!("next-opponent", name = say!("level-name", level = next.key()));
                let starter = if record.starter() == Seat::Home {
                    record.player(Seat::Home).clone()
                } else {
                    Player::Computer(next)
                };
                let next = Button::new(name, again(record.starter(), Rival::Computer(next)));
                vec![next.description(starter.named_in(say!("next-opponent-starter"))), rematch]
            }
            None => [rematch].into_iter().chain(way_out.0.first().cloned()).collect(),
        };
        buttons.push(review_button(None));
        buttons.extend(beaten.map(|level| dare_button(record, level)));

        let has_star = beaten.is_some_and(|level| save.family.has_star(record.game().start(), level));
        if help.cost_the_star && !has_star {
            footnote = Some(say!("star-needs-no-help"));
        }
        if level.is_some() && beaten.is_none() && streak.losses >= Lesson::OFFERED_AFTER_LOSSES {
            let lesson = Review::new(record.game(), record.starter(), record.players()).lesson_for_loser();
            let open = Action::follow_link(Options::with("lesson", lesson));
            buttons.insert(1, Button::new(say!("lesson-number", lesson = lesson), open).icon(icon::BULB));
            footnote = Some(say!("lesson-offer", lesson = lesson, title = Lesson::title(lesson)));
        }
        match (&dared.0, beaten) {
            (Some(dare), Some(_)) => footnote = Some(say!("dare-won", name = dare.by.name())),
            (Some(dare), None) => {
                let dare = Dare { table: Game::new(dare.table.start().clone()), ..dare.clone() };
                footnote = Some(say!("dare-stands", name = dare.by.name()));
                let again = Action::run(move |mut dealer: Dealer| dealer.take_dare(dare.clone()));
                buttons[0] = Button::new(say!("dare-again"), again);
            }
            (None, _) => {}
        }
        let has_stars = has_star && !help.cost_the_star;
        let turning_point = turning_point(record, &aids, None);
        ResultOffers { buttons, footnote, has_stars, turning_point, ..default() }
    });
}

/// With the same seed, the friend meets the same answers to the same moves.
fn dare_button(record: &GameRecord, level: Level) -> Button {
    let by = record.player(Seat::Home).animal().unwrap_or(Animal::Fox);
    let table = Game::new(record.game().start().clone());
    let parcel =
        Dare { table, starter: record.starter(), by, level, seed: record.seed(), objects: record.objects() }.parcel();
    let greeting = say!("greeting-dare", name = by.name(), rival = Player::Computer(level).full_name());
    Button::new(say!("dare"), Outgoing { greeting, parcel, note_sent: None }.send())
        .description(say!("dare-about"))
        .icon(icon::SHARE)
}
