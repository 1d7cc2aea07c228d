//! One game for its own sake, against the computer or a friend.

mod animals;
mod cousins;
mod draft;
mod keeping;
mod more_tables;
mod opponents;
mod own_table;
mod result;
mod score;
mod seats;
mod setup;
mod shelf;
mod tables;
mod unfinished;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

pub use draft::Draft;
pub use tables::{CHOOSE_A_GAME, short_name};
pub use unfinished::other_games;

use self::setup::Setup;
use crate::game::gameplay::{Announcement, Deal, ModeId, Referee, Starter, Terms};
use crate::game::navigation::OpensLinks;
use crate::game::persistence::Save;
use crate::game::plugins::AddOwnPlugins;
use crate::game::ui::prelude::*;
use crate::game::ui::table::WayOut;
use crate::model::family::Seat;
use crate::model::options::{First, Options, Rival};
use crate::model::post::Dare;
use crate::model::save::LastPlayed;
use crate::model::single::SingleGame;

const MODE: ModeId = ModeId("single");

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Dared>().open_links_with(open).add_own_plugins(&[
        keeping::plugin,
        draft::plugin,
        tables::plugin,
        opponents::plugin,
        more_tables::plugin,
        shelf::plugin,
        seats::plugin,
        score::plugin,
        cousins::plugin,
        own_table::plugin,
        animals::plugin,
        result::plugin,
        unfinished::plugin,
    ]);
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
        let seated = setup.seated(&self.save.settings);
        let dealt_with = |seed| setup.to_saved(Seat::starting(setup.first, seed), seed, seated);
        // Going back to a game would otherwise deal the one that followed it all over again.
        let is_new = |seed: &u64| {
            let copies = Seat::BOTH.map(|starter| self.save.saved_copy_of(&setup.to_saved(starter, *seed, seated)));
            copies.into_iter().flatten().all(SingleGame::is_untouched)
        };
        let mut fresh_seeds = (0..).map(|nth| self.referee.record().next_seed().wrapping_add(nth));
        let seed = seed.or_else(|| fresh_seeds.find(is_new)).unwrap_or_default();
        let dealt = dealt_with(seed);
        let starter = dealt.starter;
        // A reload brings the game by its address, which does not say who is playing.
        let animals = self.save.saved_copy_of(&dealt).filter(|saved| !saved.is_untouched()).unwrap_or(&dealt).animals;
        let asked = setup.question.filter(|question| !question.is_answered);
        self.referee.deal(Deal {
            game: setup.game.clone(),
            objects: setup.objects,
            players: Seat::BOTH.map(|seat| setup.player(seat, animals)),
            starter: asked.map_or(Starter::Is(starter), |question| Starter::ChosenBy(question.chooser)),
            toss: (setup.first == First::Flip && asked.is_none()).then_some(starter),
            seed,
            terms: Terms { chooser: setup.question.map(|question| question.chooser), ..Terms::free(MODE) },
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

    /// For a game that is no rematch.
    fn begin_sitting(&mut self, setup: &Setup) {
        let (friends, today) = (setup.seated(&self.save.settings), (self.save.today)());
        let mut rivalries = self.save.rivalries.clone();
        rivalries.sit_down(friends, &today);
        if setup.rival == Rival::Human && rivalries != self.save.rivalries {
            self.save.change(|save| save.rivalries = rivalries);
        }
    }

    fn take_dare(&mut self, dare: Dare) {
        let Dare { table: game, starter, by, level, seed, objects } = dare.clone();
        let is_beginning = game.moves().is_empty();
        let setup = Setup {
            game,
            rival: Rival::Computer(level),
            first: starter.as_first(),
            question: None,
            objects,
            animals: None,
        };
        self.deal(setup, Some(seed), Some(dare));
        if is_beginning {
            let rival = self.referee.record().player(Seat::Guest).name();
            self.referee.announce(Announcement::Noted(say!("dare-notice", name = by.name(), rival = rival)));
        }
    }
}

fn start(setup: Setup) -> Action {
    Action::run(move |mut dealer: Dealer| {
        dealer.begin_sitting(&setup);
        dealer.deal(setup.clone(), None, None);
    })
}

/// What Play starts, where flags or a link name an opponent, a starter or objects.
pub fn quick_start(draft: &Draft) -> Option<Action> {
    draft.is_asked_for.then(|| start(draft.quick.clone()))
}

/// What Play starts for someone whose last game was one of these.
pub fn next_game(save: &Save) -> Option<Button> {
    let rivalry = save.rivalries.latest_of(save.settings.player).filter(|_| save.last_played == LastPlayed::Single)?;
    let setup = Setup::after(rivalry, save);
    let title = setup.title(save);
    Some(Button::new(say!("play"), start(setup)).description(title))
}

pub fn resume(saved: &SingleGame) -> Action {
    let (setup, seed) = (Setup::from_saved(saved), saved.seed.parse().ok());
    Action::run(move |mut dealer: Dealer| dealer.deal(setup.clone(), seed, None))
}

fn open(In(options): In<Options>, mut commands: Commands, mut dealer: Dealer) -> bool {
    let setup = Setup::from_options(&options);
    let mut act = |action: Action| commands.queue(move |world: &mut World| action.apply(world));
    match (Dare::read(&options), &options.game, seats::linked_invitation(&options)) {
        (Ok(Some(dare)), ..) => dealer.take_dare(dare),
        (_, Some(_), Some(animals)) => act(seats::invite(setup, animals)),
        (_, Some(game), None) => {
            // Only a reload brings the question.
            if game.moves().is_empty() && setup.question.is_none() {
                dealer.begin_sitting(&setup);
            }
            dealer.deal(setup, options.seed, None);
        }
        _ if options.get("by") == Some("message") => act(Draft::for_a_message().then(Action::open(CHOOSE_A_GAME))),
        _ => return false,
    }
    true
}
