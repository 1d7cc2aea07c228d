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
mod unfinished;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

pub use choose::CHOOSE_A_GAME;
pub use draft::Draft;
pub use unfinished::other_games;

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
    app.init_resource::<Dared>().open_links_with(open).add_plugins((
        keeping::plugin,
        draft::plugin,
        choose::plugin,
        cousins::plugin,
        own_table::plugin,
        animals::plugin,
        result::plugin,
        unfinished::plugin,
    ));
}

#[derive(SystemParam)]
struct Dealer<'w> {
    referee: Referee<'w>,
    save: ResMut<'w, Save>,
    way_out: ResMut<'w, WayOut>,
    dared: ResMut<'w, Dared>,
}

/// The dare that the game on the table answers.
#[derive(Resource, Default)]
struct Dared(Option<Dare>);

impl Dealer<'_> {
    fn deal(&mut self, setup: Setup, seed: Option<u64>, dare: Option<Dare>) {
        let dealt_with =
            |seed| setup.to_saved(Seat::starting(setup.first, seed), seed, setup.seated(&self.save.settings));
        // Going back to a game would otherwise deal the one that followed it all over again.
        let is_new = |seed: &u64| self.save.saved_copy_of(&dealt_with(*seed)).is_none_or(SingleGame::is_untouched);
        let mut fresh_seeds = (0..).map(|nth| self.referee.record().next_seed().wrapping_add(nth));
        let seed = seed.or_else(|| fresh_seeds.find(is_new)).unwrap_or_default();
        let dealt = dealt_with(seed);
        let starter = dealt.starter;
        // A reload brings the game by its address, which does not say who is playing.
        let animals = self.save.saved_copy_of(&dealt).filter(|saved| !saved.is_untouched()).unwrap_or(&dealt).animals;
        self.referee.deal(Deal {
            game: setup.game.clone(),
            objects: setup.objects,
            players: Seat::BOTH.map(|seat| setup.player(seat, animals)),
            starter: Starter::Is(starter),
            toss: (setup.first == First::Flip).then_some(starter),
            seed,
            terms: Terms { link: dare.iter().map(|dare| ("dare", dare.tag())).collect(), ..Terms::free(MODE) },
        });
        self.dared.0 = dare;
        if self.save.game.as_ref().is_some_and(|saved| !dealt.can_replace(saved)) {
            // So that Continue leads to the game that waits, and not to a night.
            self.save.change(|save| save.last_played = LastPlayed::Single);
        }
        let offer_again = Draft::edit(move |draft| draft.start_from(&setup));
        let new_game = Button::new(say!("new-game"), offer_again.then(Action::open(CHOOSE_A_GAME)));
        self.way_out.0 = vec![new_game.icon(icon::STAR)];
    }

    fn take_dare(&mut self, dare: Dare) {
        let Dare { table: game, starter, by, level, seed, objects } = dare.clone();
        let is_beginning = game.moves().is_empty();
        let setup = Setup { game, rival: Rival::Computer(level), first: starter.as_first(), objects, animals: None };
        self.deal(setup, Some(seed), Some(dare));
        if is_beginning {
            let rival = self.referee.record().player(Seat::Guest).name();
            self.referee.announce(Announcement::Noted(say!("dare-notice", name = by.name(), rival = rival)));
        }
    }
}

fn start(setup: Setup, seed: Option<u64>) -> Action {
    Action::run(move |mut dealer: Dealer| dealer.deal(setup.clone(), seed, None))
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
        (Ok(Some(dare)), _) => dealer.take_dare(dare),
        (_, Some(_)) => dealer.deal(setup, options.seed, None),
        _ if options.get("by") == Some("message") => commands.queue(places::set_up_by_message),
        _ => return false,
    }
    true
}
