//! The game being set up, shared by the set-up screens.

use bevy::prelude::*;

use crate::objects::Objects;
use crate::options::Options;
use crate::play::{Animal, Seat, Session, Setup};
use crate::rules::{Game, Limits, NamedTable, Position, Rule};

#[derive(Resource)]
pub struct Draft {
    pub setup: Setup,
    /// What Play starts.
    quick: Setup,
    /// Once the player has chosen objects, a new table no longer brings its usual ones.
    objects_chosen: bool,
    /// The text in the game code field, and what is wrong with it.
    pub code: String,
    pub problem: Option<String>,
}

impl Draft {
    pub fn new(options: &Options, animals: [Animal; 2]) -> Self {
        let setup = Setup::from_options(options, animals);
        // A game opened from a code is a visit; Play is always the newcomer's game.
        let quick = if options.game.is_some() { Setup::from_options(&default(), animals) } else { setup.clone() };
        Self { code: setup.game.to_string(), setup, quick, objects_chosen: options.objects.is_some(), problem: None }
    }

    pub fn quick_game(&self) -> Setup {
        Setup { animals: self.setup.animals, ..self.quick.clone() }
    }

    /// Offers the game on the table again, from its first move.
    pub fn start_from(&mut self, session: &Session) {
        self.setup = session.setup().clone();
        self.set_game(Game::new(session.game().start().clone()));
    }

    pub fn choose_table(&mut self, table: &NamedTable) {
        // Each table has its usual rule, but a rule that the player changed stays changed.
        let start = self.setup.game.start();
        let changed_rule =
            Some(start.rule()).filter(|&rule| rule != NamedTable::of(start).map_or(default(), |old| old.rule));
        self.set_game(table.game());
        self.choose_rule(changed_rule.unwrap_or(table.rule));
        if !self.objects_chosen || (self.setup.objects == Objects::Numbers && table.rows.len() > 1) {
            self.setup.objects = Objects::usual_for(self.setup.game.start());
        }
    }

    /// Keeps any moves from a typed code: they are legal under either rule.
    pub fn choose_rule(&mut self, rule: Rule) {
        self.set_game(self.setup.game.with_rule(rule));
    }

    pub fn choose_objects(&mut self, objects: Objects) {
        (self.setup.objects, self.objects_chosen) = (objects, true);
    }

    /// Choosing the other player's animal swaps the two, so that their names always differ.
    pub fn choose_animal(&mut self, seat: Seat, animal: Animal) {
        if self.setup.animals[seat.other().index()] == animal {
            self.setup.animals.reverse();
        }
        self.setup.animals[seat.index()] = animal;
    }

    pub fn reshape(&mut self, rows: Vec<u32>, take_limit: Option<u32>) {
        match Position::new(rows, take_limit, self.setup.game.start().rule(), Limits::TABLE) {
            Ok(start) => self.set_game(Game::new(start)),
            Err(cause) => self.problem = Some(cause.to_string()),
        }
    }

    /// Takes the typed code if it is a game. Otherwise the last good one stands.
    pub fn read_code(&mut self) {
        match Game::parse(&self.code, Limits::TABLE) {
            Ok(game) => (self.setup.game, self.problem) = (game, None),
            Err(cause) => self.problem = Some(cause.to_string()),
        }
    }

    /// Whether the code field holds something other than the game in the draft.
    pub fn code_is_bad(&self) -> bool {
        self.problem.is_some() && Game::parse(&self.code, Limits::TABLE).is_err()
    }

    fn set_game(&mut self, game: Game) {
        (self.code, self.problem) = (game.to_string(), None);
        self.setup.game = game;
    }
}
