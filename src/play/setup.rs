//! What is chosen before a game.

use super::Player;
use crate::family::{Animal, Seat};
use crate::objects::Objects;
use crate::options::{Choice, First, Options, Rival};
use crate::rules::{Game, NamedTable};
use crate::save::SingleGame;
use crate::strategy::Level;
use crate::text::say;

#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub game: Game,
    pub rival: Rival,
    pub first: First,
    pub objects: Objects,
    pub animals: [Animal; 2],
}

impl Setup {
    /// With no options, this is a game that a newcomer can win.
    pub fn from_options(options: &Options, animals: [Animal; 2]) -> Self {
        let game = options.game.clone().unwrap_or_else(|| NamedTable::ALL[0].game());
        Self {
            rival: options.opponent.unwrap_or(Rival::Computer(Level::Beginner)),
            first: options.first.unwrap_or(First::You),
            objects: options.objects.unwrap_or_else(|| Objects::usual_for(game.start())),
            animals,
            game,
        }
    }

    pub fn from_saved(saved: &SingleGame, animals: [Animal; 2]) -> Self {
        let rival = saved.computer.map_or(Rival::Human, Rival::Computer);
        Self { game: saved.code.0.clone(), rival, first: saved.starter.as_first(), objects: saved.objects, animals }
    }

    pub fn player(&self, seat: Seat) -> Player {
        match (self.rival, seat) {
            (Rival::Human, _) => Player::friend(self.animals[seat.index()]),
            (Rival::Computer(_), Seat::Home) => Player::You(self.animals[0]),
            (Rival::Computer(level), Seat::Guest) => Player::Computer(level),
        }
    }

    /// The rule in a sentence, and the part of it that matters most.
    pub fn rule_and_stress(&self) -> (String, String) {
        let (rule, objects) = (self.game.start().rule().to_string(), self.objects.key());
        let rule = rule.as_str();
        match (self.objects, self.game.start().rows()) {
            (Objects::Numbers, &[last]) => (
                say!("rule-counting", rule = rule, last = last),
                say!("rule-counting-stress", rule = rule, last = last),
            ),
            _ => (say!("rule", rule = rule, objects = objects), say!("rule-stress", rule = rule, objects = objects)),
        }
    }

    pub fn rule_text(&self) -> String {
        self.rule_and_stress().0
    }
}
