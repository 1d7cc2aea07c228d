//! One game for its own sake, against the computer or a friend.

mod animals;
mod choose;
mod cousins;
mod draft;
mod keeping;
mod own_table;
mod places;
mod result;
mod setup;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

pub use choose::CHOOSE_A_GAME;
pub use draft::Draft;

use self::setup::Setup;
use crate::game::gameplay::{Announcement, Deal, ModeId, Referee, Starter, Terms};
use crate::game::navigation::OpensLinks;
use crate::game::persistence::Save;
use crate::game::ui::prelude::*;
use crate::game::ui::table::WayOut;
use crate::model::family::Seat;
use crate::model::options::{First, Options, Rival};
use crate::model::post::Dare;
use crate::model::save::LastPlayed;
use crate::model::single::SingleGame;

const MODE: ModeId = ModeId("single");

pub(super) fn plugin(app: &mut App) {
    app.open_links_with(open).add_plugins((
        keeping::plugin,
        draft::plugin,
        choose::plugin,
        cousins::plugin,
        own_table::plugin,
        animals::plugin,
        result::plugin,
    ));
}

#[derive(SystemParam)]
struct Dealer<'w> {
    referee: Referee<'w>,
    save: ResMut<'w, Save>,
    way_out: ResMut<'w, WayOut>,
}

impl Dealer<'_> {
    fn deal(&mut self, setup: Setup, seed: Option<u64>) {
        let seed = seed.unwrap_or(self.referee.record().next_seed());
        let starter = Seat::starting(setup.first, seed);
        self.referee.deal(Deal {
            game: setup.game.clone(),
            objects: setup.objects,
            players: Seat::BOTH.map(|seat| setup.player(seat, self.save.settings.animals)),
            starter: Starter::Is(starter),
            toss: (setup.first == First::Flip).then_some(starter),
            seed,
            terms: Terms::free(MODE),
        });
        let dealt = keeping::as_saved(self.referee.record());
        if self.save.game.as_ref().is_some_and(|saved| !dealt.can_replace(saved)) {
            // So that Continue leads to the game that waits, and not to a night.
            self.save.change(|save| save.last_played = LastPlayed::Single);
            self.referee.announce(Announcement::Noted(say!("other-game-waits")));
        }
        let offer_again = Draft::edit(move |draft| draft.start_from(&setup));
        let new_game = Button::new(say!("new-game"), offer_again.then(Action::open(CHOOSE_A_GAME)));
        self.way_out.0 = vec![new_game.icon(icon::STAR)];
    }
}

fn start(setup: Setup, seed: Option<u64>) -> Action {
    Action::run(move |mut dealer: Dealer| dealer.deal(setup.clone(), seed))
}

/// What Play starts, where flags or a link name an opponent, a starter or objects.
pub fn quick_start(draft: &Draft) -> Option<Action> {
    draft.is_asked_for.then(|| start(draft.quick.clone(), None))
}

pub fn resume(saved: &SingleGame) -> Action {
    start(Setup::from_saved(saved), saved.seed.parse().ok())
}

fn open(In(options): In<Options>, mut commands: Commands, mut dealer: Dealer) -> bool {
    let setup = Setup::from_options(&options);
    match (Dare::read(&options), &options.game) {
        (Ok(Some(Dare { by, level, seed, .. })), _) => {
            dealer.deal(Setup { rival: Rival::Computer(level), ..setup }, Some(seed));
            let rival = dealer.referee.record().player(Seat::Guest).name();
            dealer.referee.announce(Announcement::Noted(say!("dare-notice", name = by.name(), rival = rival)));
        }
        (_, Some(_)) => dealer.deal(setup, options.seed),
        _ if options.get("by") == Some("message") => commands.queue(places::set_up_by_message),
        _ => return false,
    }
    true
}
