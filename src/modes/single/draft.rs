//! The game being set up, shared by the set-up navigator.

use bevy::prelude::*;

use super::Setup;
use crate::navigation::Launch;
use crate::objects::Objects;
use crate::rules::{Game, Limits, NamedTable, Position, Rule};
use crate::text::Phrase;

#[derive(Resource)]
pub struct Draft {
    pub(super) setup: Setup,
    /// What Play starts.
    pub(super) quick: Setup,
    /// Once the player has chosen objects, a new table no longer brings its usual ones.
    objects_chosen: bool,
    /// The text in the game code field, and what is wrong with it.
    pub(super) code: String,
    pub(super) problem: Option<Phrase>,
}

pub(super) fn plugin(app: &mut App) {
    let options = &app.world().resource::<Launch>().options;
    let setup = Setup::from_options(options);
    // A game opened from a code is a visit; Play is always the newcomer's game.
    let quick = if options.game.is_some() { Setup::from_options(&default()) } else { setup.clone() };
    let objects_chosen = options.objects.is_some();
    let mut draft = Draft { setup: setup.clone(), quick, objects_chosen, code: String::new(), problem: None };
    draft.start_from(&setup);
    app.insert_resource(draft);
}

impl Draft {
    /// The table that Play would deal.
    pub fn quick_table(&self) -> (&Position, Objects) {
        (self.quick.game.start(), self.quick.objects)
    }

    /// Offers a game again, from its first move.
    pub(super) fn start_from(&mut self, setup: &Setup) {
        self.setup = setup.clone();
        self.set_game(Game::new(setup.game.start().clone()));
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

    pub fn reshape(&mut self, rows: Vec<u32>, take_limit: Option<u32>) {
        match Position::new(rows, take_limit, self.setup.game.start().rule(), Limits::TABLE) {
            Ok(start) => self.set_game(Game::new(start)),
            Err(cause) => self.problem = Some(cause.into()),
        }
    }

    /// Takes the typed code if it is a game. Otherwise the last good one stands.
    pub fn type_code(&mut self, code: &str) {
        code.clone_into(&mut self.code);
        match Game::parse(&self.code, Limits::TABLE) {
            Ok(game) => (self.setup.game, self.problem) = (game, None),
            Err(cause) => self.problem = Some(cause.into()),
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
