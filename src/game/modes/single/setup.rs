//! What is chosen before a game.

use crate::game::gameplay::GameRecord;
use crate::model::family::{Animal, Code, Player, Seat};
use crate::model::objects::Objects;
use crate::model::options::{First, Options, Rival};
use crate::model::preferences::Preferences;
use crate::model::single::SingleGame;
use crate::model::strategy::Level;
use crate::rules::{Game, NamedTable};

#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub game: Game,
    pub rival: Rival,
    pub first: First,
    pub objects: Objects,
    /// By seat, for a game that has its players already.
    pub animals: Option<[Animal; 2]>,
}

impl Setup {
    /// With no options, this is a game that a newcomer can win.
    pub fn from_options(options: &Options) -> Self {
        let game = options.game.clone().unwrap_or_else(|| NamedTable::NIM[0].game());
        Self {
            rival: options.opponent.unwrap_or(Rival::Computer(Level::Beginner)),
            first: options.first.unwrap_or(First::You),
            objects: options.objects.unwrap_or_else(|| Objects::usual_for(game.start())),
            game,
            animals: None,
        }
    }

    pub fn from_saved(saved: &SingleGame) -> Self {
        let rival = saved.computer.map_or(Rival::Human, Rival::Computer);
        Self {
            game: saved.code.0.clone(),
            rival,
            first: saved.starter.as_first(),
            objects: saved.objects,
            animals: Some(saved.animals),
        }
    }

    pub fn to_saved(&self, starter: Seat, seed: u64, animals: [Animal; 2]) -> SingleGame {
        let computer = if let Rival::Computer(level) = self.rival { Some(level) } else { None };
        let code = Code(self.game.clone());
        SingleGame { code, computer, animals, starter, objects: self.objects, seed: seed.to_string(), is_aided: false }
    }

    /// The game on the table, as it stands.
    pub fn of(record: &GameRecord) -> Self {
        let [home, guest] = record.players().map(|player| player.animal());
        let usual = Preferences::default().animals;
        let animals = home.map(|home| guest.map_or(Seat::Home.with_animal(usual, home), |guest| [home, guest]));
        let first = record.starter().as_first();
        Self { game: record.game().clone(), rival: record.rival(), first, objects: record.objects(), animals }
    }

    /// Who sits down to it: the current player against the computer, and otherwise the two that set-up shows.
    pub fn seated(&self, settings: &Preferences) -> [Animal; 2] {
        self.animals.unwrap_or(match self.rival {
            Rival::Human => settings.animals,
            Rival::Computer(_) => Seat::Home.with_animal(settings.animals, settings.player),
        })
    }

    pub fn player(&self, seat: Seat, animals: [Animal; 2]) -> Player {
        match (self.rival, seat) {
            (Rival::Human, _) => Player::person(animals[seat.index()]),
            (Rival::Computer(_), Seat::Home) => Player::You(animals[0]),
            (Rival::Computer(level), Seat::Guest) => Player::Computer(level),
        }
    }
}
