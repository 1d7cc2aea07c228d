//! Who plays.

use serde::{Deserialize, Serialize};

use super::helping_hand::FIRST_TOKENS;
use super::{Family, GameResult, Name, Team};
use crate::model::strategy::Level;
use crate::model::text::{Phrase, say};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Animal {
    #[default]
    Fox,
    Owl,
    Bear,
    Cat,
    Frog,
    Rabbit,
    Panda,
    Penguin,
}

impl Animal {
    pub const ALL: [Self; 8] =
        [Self::Fox, Self::Owl, Self::Bear, Self::Cat, Self::Frog, Self::Rabbit, Self::Panda, Self::Penguin];

    pub fn key(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    pub fn with_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|animal| animal.key() == key)
    }

    pub fn name(self) -> Phrase {
        say!("animal-name", animal = self.key())
    }
}

/// Stored as one word: `"fox"`, `"clever"`, `"team-sun"` or `"gone-2"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Who {
    Person(Animal),
    Computer(Level),
    Team(Team),
    Gone(Gone),
}

/// A deleted player, whose results stand without a name. The number keeps those of one night apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Gone(usize);

impl TryFrom<String> for Gone {
    type Error = &'static str;

    fn try_from(word: String) -> Result<Self, Self::Error> {
        let number = if word == "gone" { Some("0") } else { word.strip_prefix("gone-") };
        number.and_then(|number| number.parse().ok()).map(Self).ok_or("not a player")
    }
}

impl From<Gone> for String {
    fn from(Gone(number): Gone) -> Self {
        if number == 0 { "gone".to_owned() } else { format!("gone-{number}") }
    }
}

impl Who {
    pub fn animal(self) -> Option<Animal> {
        match self {
            Self::Person(animal) => Some(animal),
            Self::Computer(_) | Self::Team(_) | Self::Gone(_) => None,
        }
    }

    pub fn is_computer(self) -> bool {
        matches!(self, Self::Computer(_))
    }

    pub fn is_team(self) -> bool {
        matches!(self, Self::Team(_))
    }

    pub fn is_gone(self) -> bool {
        matches!(self, Self::Gone(_))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Person {
    pub animal: Animal,
    pub name: Name,
    /// `None` gives them one whenever they are the younger.
    pub helping_hand: Option<bool>,
    /// How many they start a game with.
    pub tokens: u8,
    pub new_to_nim: bool,
}

impl Person {
    pub fn new(animal: Animal) -> Self {
        Self { animal, name: Name::default(), helping_hand: None, tokens: FIRST_TOKENS, new_to_nim: false }
    }
}

impl Family {
    pub fn person(&self, animal: Animal) -> Option<&Person> {
        self.people.iter().find(|person| person.animal == animal)
    }

    /// As they are or, if nothing has been said of them yet, as they would begin.
    pub fn person_or_new(&self, animal: Animal) -> Person {
        self.person(animal).cloned().unwrap_or_else(|| Person::new(animal))
    }

    /// Adds them if they are new.
    pub fn person_mut(&mut self, animal: Animal) -> &mut Person {
        match self.people.iter().position(|person| person.animal == animal) {
            Some(known) => &mut self.people[known],
            None => self.people.push_mut(Person::new(animal)),
        }
    }

    pub fn name_of(&self, who: Who) -> Phrase {
        match who {
            Who::Person(animal) => match self.person(animal).map_or("", |person| person.name.as_str()) {
                "" => animal.name(),
                name => Phrase::Name(name.to_owned(), Box::new(animal.name())),
            },
            Who::Computer(level) => say!("character-name", level = level.key()),
            Who::Team(team) => team.name(),
            Who::Gone(_) => say!("former-player"),
        }
    }

    /// Frees their animal, and takes their name off every result.
    pub fn delete_player(&mut self, animal: Animal) {
        let deleted = Who::Person(animal);
        self.people.retain(|person| person.animal != animal);
        self.stars.retain(|star| star.by != animal);
        self.forget_age(animal);
        for night in &mut self.nights {
            night.game.take_if(|game| game.players.contains(&deleted));
            night.players.retain(|&who| who != deleted);
            night.bets.retain(|&(backer, backed)| backer != animal && backed != deleted);
            night.consultations.iter_mut().for_each(|asked| asked.votes.retain(|vote| vote.by != animal));
            night.series.take_if(|pair| pair.contains(&deleted));
            // Two windows that each delete someone must not come to the same number.
            let numbers = (1 + animal as usize..).step_by(Animal::ALL.len());
            let gone = numbers.map(|number| Who::Gone(Gone(number))).find(|&who| !night.has_played(who));
            night.teams.iter_mut().for_each(|team| team.retain(|&other| other != animal));
            night.game.iter_mut().for_each(|game| game.own_hands.retain(|(owner, _)| *owner != animal));
            let named = night.results.iter_mut().flat_map(GameResult::named);
            let named = named.chain(night.game.iter_mut().flat_map(|game| &mut game.turns));
            let named = named.chain(&mut night.away).chain(&mut night.play_off);
            named.filter(|who| **who == deleted).for_each(|who| *who = gone.expect("the numbers never end"));
            night.away = night.away.iter().copied().filter(|&who| night.has_played(who)).collect();
        }
    }
}
