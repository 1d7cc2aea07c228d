//! One game for its own sake, against the computer or a friend.

mod animals;
mod choose;
mod draft;
mod own_table;
mod result;
mod setup;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use rand::RngExt;

pub use choose::CHOOSE_A_GAME;
pub use draft::Draft;

use self::setup::Setup;
use crate::dice::dice;
use crate::family::{Code, Seat};
use crate::frame::FrameSet;
use crate::gameplay::{Deal, GameEnded, GameRecord, Host, Referee, Starter, Terms};
use crate::navigation::OpensLinks;
use crate::options::{First, Options};
use crate::persistence::Save;
use crate::save::{Change, SingleGame};
use crate::ui::prelude::*;
use crate::ui::table::WayOut;

const HOST: Host = Host("single");

pub(super) fn plugin(app: &mut App) {
    app.open_links_with(open).add_systems(Update, store.in_set(FrameSet::Follow)).add_plugins((
        draft::plugin,
        choose::plugin,
        own_table::plugin,
        animals::plugin,
        result::plugin,
    ));
}

#[derive(SystemParam)]
struct Dealer<'w> {
    referee: Referee<'w>,
    save: Res<'w, Save>,
    way_out: ResMut<'w, WayOut>,
}

impl Dealer<'_> {
    fn deal(&mut self, setup: Setup, seed: Option<u64>) {
        let seed = seed.unwrap_or(self.referee.record().next_seed());
        let starter = match setup.first {
            First::Opponent => Seat::Guest,
            First::Flip if dice(!seed).random() => Seat::Guest,
            First::You | First::Flip => Seat::Home,
        };
        self.referee.deal(Deal {
            game: setup.game.clone(),
            objects: setup.objects,
            players: Seat::BOTH.map(|seat| setup.player(seat, self.save.settings.animals)),
            starter: Starter::Is(starter),
            toss: (setup.first == First::Flip).then_some(starter),
            seed,
            terms: Terms::free(HOST),
        });
        let offer_again = Action::edit(move |draft: &mut Draft| draft.start_from(&setup));
        let new_game = Button::new(say!("new-game"), offer_again.then(Action::open(CHOOSE_A_GAME)));
        self.way_out.0 = Some(new_game.icon(icon::STAR));
    }
}

fn start(setup: Setup, seed: Option<u64>) -> Action {
    Action::run(move |mut dealer: Dealer| dealer.deal(setup.clone(), seed))
}

/// What Play starts.
pub fn quick_start(draft: &Draft) -> Action {
    start(draft.quick.clone(), None)
}

pub fn resume(saved: &SingleGame) -> Action {
    start(Setup::from_saved(saved), saved.seed.parse().ok())
}

fn open(In(options): In<Options>, mut dealer: Dealer) -> bool {
    options.game.is_some().then(|| dealer.deal(Setup::from_options(&options), None)).is_some()
}

fn store(mut endings: MessageReader<GameEnded>, record: Res<GameRecord>, mut save: ResMut<Save>) {
    let computer = record.player(Seat::Guest).level();
    for ending in endings.read().filter(|ending| ending.host == HOST) {
        save.apply(Change::SingleGame(None));
        if let (Seat::Home, Some(level)) = (ending.winner, computer) {
            save.apply(Change::AwardStar(record.game().start().clone(), level));
        }
    }
    if record.is_changed() && record.terms().host == HOST && record.winner().is_none() {
        let (starter, objects, seed) = (record.starter(), record.objects(), record.seed().to_string());
        let game = SingleGame { code: Code(record.game().clone()), computer, starter, objects, seed };
        save.apply(Change::SingleGame(Some(game)));
    }
}
