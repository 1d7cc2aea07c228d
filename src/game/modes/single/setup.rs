//! What is chosen before a game.

use super::{seats, short_name};
use crate::game::gameplay::GameRecord;
use crate::model::family::{Animal, Code, Player, Seat, Who};
use crate::model::objects::Objects;
use crate::model::options::{First, Options, Rival};
use crate::model::preferences::Preferences;
use crate::model::rivalry::Rivalry;
use crate::model::save::Document;
use crate::model::single::SingleGame;
use crate::model::strategy::Level;
use crate::model::text::{Phrase, say};
use crate::rules::{Game, NamedTable};

#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub game: Game,
    pub rival: Rival,
    /// While the question is open, this means nothing.
    pub first: First,
    pub question: Option<SeatQuestion>,
    pub objects: Objects,
    /// By seat, for a game that has its players already.
    pub animals: Option<[Animal; 2]>,
}

/// "First or second?", as it is asked at the table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SeatQuestion {
    pub chooser: Seat,
    pub is_answered: bool,
}

impl Setup {
    /// The same table from its start, with the question open.
    pub fn asking(self, chooser: Seat) -> Self {
        let question = Some(SeatQuestion { chooser, is_answered: false });
        Self { game: Game::new(self.game.start().clone()), first: First::You, question, ..self }
    }

    /// With no options, this is a game that a newcomer can win.
    pub fn from_options(options: &Options) -> Self {
        let game = options.game.clone().unwrap_or_else(|| NamedTable::NIM[0].game());
        Self {
            rival: options.opponent.unwrap_or(Rival::Computer(Level::Beginner)),
            first: options.first.unwrap_or(First::You),
            question: seats::linked_question(options),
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
            question: None,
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
        Self {
            game: record.game().clone(),
            rival: record.rival(),
            first,
            question: None,
            objects: record.objects(),
            animals,
        }
    }

    /// Who sits down to it: the current player against the computer, and otherwise the two that set-up shows.
    pub fn seated(&self, settings: &Preferences) -> [Animal; 2] {
        self.animals.unwrap_or(match self.rival {
            Rival::Human => settings.animals,
            Rival::Computer(_) => Seat::Home.with_animal(settings.animals, settings.player),
        })
    }

    /// The game that follows, once this one's computer has been beaten.
    pub fn after_a_win(self, save: &Document) -> Option<Self> {
        let Rival::Computer(level) = self.rival else { return None };
        let (table, level) = save.family.next_challenge(self.seated(&save.settings)[0], self.game.start(), level)?;
        let has_usual_objects = self.objects == Objects::usual_for(self.game.start());
        let objects = if has_usual_objects { Objects::usual_for(&table) } else { self.objects };
        Some(Self { game: Game::new(table), rival: Rival::Computer(level), objects, ..self }.asking(Seat::Home))
    }

    /// The game that follows the latest of this rivalry.
    pub fn after(rivalry: &Rivalry, save: &Document) -> Self {
        let Rivalry { player, rival, latest, .. } = rivalry.clone();
        let again = Self {
            game: latest.table.0,
            rival: if let Who::Computer(level) = rival { Rival::Computer(level) } else { Rival::Human },
            first: First::You,
            question: None,
            objects: latest.objects,
            animals: rival.animal().map(|friend| [player, friend]),
        };
        let next = again.clone().after_a_win(save).filter(|_| latest.winner == Seat::Home);
        next.unwrap_or_else(|| again.clone().asking(again.chooser(save)))
    }

    /// Of two friends, whoever lost their last game, or before that the younger.
    pub fn chooser(&self, save: &Document) -> Seat {
        let [player, friend] = self.seated(&save.settings);
        let ages = [player, friend].map(|animal| save.family.age_of(Who::Person(animal)));
        match (self.rival, save.rivalries.between(player, Who::Person(friend)), ages) {
            (Rival::Human, Some(rivalry), _) => rivalry.latest.winner.other(),
            (Rival::Human, None, [Some(home), Some(guest)]) if guest < home => Seat::Guest,
            _ => Seat::Home,
        }
    }

    /// Such as "3-4-5 against Rocco".
    pub fn title(&self, save: &Document) -> Phrase {
        let animals = self.seated(&save.settings);
        let seat =
            if self.rival == Rival::Human && animals[1] == save.settings.player { Seat::Home } else { Seat::Guest };
        say!("game-against", table = short_name(self.game.start()), name = self.player(seat, animals).name())
    }

    pub fn player(&self, seat: Seat, animals: [Animal; 2]) -> Player {
        match (self.rival, seat) {
            (Rival::Human, _) => Player::person(animals[seat.index()]),
            (Rival::Computer(_), Seat::Home) => Player::You(animals[0]),
            (Rival::Computer(level), Seat::Guest) => Player::Computer(level),
        }
    }
}
