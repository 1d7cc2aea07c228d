//! What is chosen before a game.

use crate::model::family::{Animal, Player, Seat};
use crate::model::objects::Objects;
use crate::model::options::{First, Options, Rival};
use crate::model::single::SingleGame;
use crate::model::strategy::Level;
use crate::rules::{Game, NamedTable};

#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub game: Game,
    pub rival: Rival,
    pub first: First,
    pub objects: Objects,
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
        }
    }

    pub fn from_saved(saved: &SingleGame) -> Self {
        let rival = saved.computer.map_or(Rival::Human, Rival::Computer);
        Self { game: saved.code.0.clone(), rival, first: saved.starter.as_first(), objects: saved.objects }
    }

    pub fn player(&self, seat: Seat, animals: [Animal; 2]) -> Player {
        match (self.rival, seat) {
            (Rival::Human, _) => Player::person(animals[seat.index()]),
            (Rival::Computer(_), Seat::Home) => Player::You(animals[0]),
            (Rival::Computer(level), Seat::Guest) => Player::Computer(level),
        }
    }
}
