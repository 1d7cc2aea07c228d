//! The game being set up, shared by the set-up screens and kept in the save.

use bevy::prelude::*;

use super::{CHOOSE_A_GAME, Setup};
use crate::game::navigation::Launch;
use crate::game::persistence::Save;
use crate::game::ui::prelude::{Action, Phrase};
use crate::model::family::Code;
use crate::model::objects::Objects;
use crate::model::options::{Options, Rival, read_code};
use crate::model::single::SavedSetup;
use crate::rules::{Game, Limits, NamedTable, Position, Rule, Variant};

#[derive(Resource)]
pub struct Draft {
    pub(super) setup: Setup,
    /// What Play starts, where flags ask for a game.
    pub(super) quick: Setup,
    pub(super) is_asked_for: bool,
    /// For two people.
    pub(super) by_message: bool,
    own_table: Option<Game>,
    rule_is_chosen: bool,
    objects_are_chosen: bool,
    /// The text in the game code field, and what is wrong with it.
    pub(super) code: String,
    pub(super) problem: Option<Phrase>,
    /// What the save held when the two last agreed.
    saved: Option<SavedSetup>,
}

pub(super) fn plugin(app: &mut App) {
    let draft = Draft::new(&app.world().resource::<Launch>().options, app.world().resource::<Save>().setup.clone());
    app.insert_resource(draft).add_systems(OnEnter(CHOOSE_A_GAME), follow_save);
}

/// An import, an erase or another window may have changed it.
pub(super) fn follow_save(mut draft: ResMut<Draft>, save: Res<Save>, launch: Res<Launch>) {
    if draft.saved != save.setup {
        *draft = Draft::new(&launch.options, save.setup.clone());
    }
}

impl Draft {
    fn new(options: &Options, saved: Option<SavedSetup>) -> Self {
        // A game opened from a code is a visit: it changes neither what Play starts nor what was chosen.
        let options = if options.game.is_some() { &Options::default() } else { options };
        let quick = Setup::from_options(options);
        let setup = saved.as_ref().map_or(quick.clone(), |saved| Setup {
            game: saved.table.0.clone(),
            rival: options.opponent.unwrap_or(saved.computer.map_or(Rival::Human, Rival::Computer)),
            first: options.first.unwrap_or(saved.first),
            objects: options.objects.unwrap_or(saved.objects),
        });
        Self {
            code: setup.game.to_string(),
            setup,
            quick,
            is_asked_for: options.opponent.is_some() || options.first.is_some() || options.objects.is_some(),
            own_table: saved.as_ref().and_then(|saved| Some(saved.own_table.clone()?.0)),
            rule_is_chosen: saved.as_ref().is_some_and(|saved| saved.rule_is_chosen),
            objects_are_chosen: options.objects.is_some()
                || saved.as_ref().is_some_and(|saved| saved.objects_are_chosen),
            by_message: saved.as_ref().is_some_and(|saved| saved.by_message),
            problem: None,
            saved,
        }
    }

    /// Makes a change, and has it saved.
    pub(super) fn edit(edit: impl Fn(&mut Self) + Send + Sync + 'static) -> Action {
        Action::new(move |world| {
            let mut draft = world.resource_mut::<Self>();
            edit(&mut draft);
            let setup = draft.to_saved();
            draft.saved = Some(setup.clone());
            world.resource_mut::<Save>().change(|save| save.setup = Some(setup));
        })
    }

    fn to_saved(&self) -> SavedSetup {
        SavedSetup {
            table: Code(self.setup.game.clone()),
            own_table: self.own_table.clone().map(Code),
            computer: if let Rival::Computer(level) = self.setup.rival { Some(level) } else { None },
            first: self.setup.first,
            objects: self.setup.objects,
            by_message: self.by_message,
            rule_is_chosen: self.rule_is_chosen,
            objects_are_chosen: self.objects_are_chosen,
        }
    }

    /// The table to explain the rules with.
    pub fn quick_table(&self) -> (&Position, Objects) {
        (self.quick.game.start(), self.quick.objects)
    }

    /// `None` while the table is the player's own.
    pub(super) fn named_table(&self) -> Option<&'static NamedTable> {
        NamedTable::of(self.setup.game.start()).filter(|_| self.setup.game.moves().is_empty())
    }

    /// Offers a game again, from its first move. A table from a link does not replace the player's own.
    pub(super) fn start_from(&mut self, setup: &Setup) {
        let own_table = self.own_table.take().map(|own| Game::new(own.start().clone()));
        self.setup = setup.clone();
        self.set_game(Game::new(setup.game.start().clone()));
        self.own_table = own_table.filter(|own| NamedTable::of(own.start()).is_none()).or(self.own_table.take());
        if let Some(table) = self.named_table() {
            self.rule_is_chosen = table.rule != setup.game.start().rule();
        }
    }

    pub fn choose_table(&mut self, table: &NamedTable) {
        self.switch_to(table.game());
    }

    pub fn choose_variant(&mut self, variant: Variant) {
        if variant != self.setup.game.start().variant() {
            // Each game brings its own rule and objects.
            self.rule_is_chosen = false;
            self.objects_are_chosen = false;
            self.choose_table(NamedTable::usual_for(variant));
        }
    }

    /// The latest that the player made, if it is of the chosen game.
    pub(super) fn own_table(&self) -> Option<&Game> {
        self.own_table.as_ref().filter(|own| own.start().variant() == self.setup.game.start().variant())
    }

    /// With none made yet, the chosen table is where the making starts.
    pub fn choose_own_table(&mut self) {
        match self.own_table().cloned().filter(|_| self.named_table().is_some()) {
            Some(own) => self.switch_to(own),
            None => (self.code, self.problem) = (self.setup.game.to_string(), None),
        }
    }

    fn switch_to(&mut self, table: Game) {
        let rule = if self.rule_is_chosen { self.setup.game.start().rule() } else { table.start().rule() };
        self.set_game(table.with_rule(rule));
        if !self.objects_are_chosen || (self.setup.objects == Objects::Numbers && table.start().rows().len() > 1) {
            self.setup.objects = Objects::usual_for(table.start());
        }
    }

    /// Keeps any moves from a typed code: they are legal under either rule.
    pub fn choose_rule(&mut self, rule: Rule) {
        self.rule_is_chosen = self.named_table().is_none_or(|table| table.rule != rule);
        self.set_game(self.setup.game.with_rule(rule));
    }

    pub fn choose_objects(&mut self, objects: Objects) {
        self.setup.objects = objects;
        self.objects_are_chosen = true;
    }

    pub fn reshape(&mut self, rows: Vec<u32>, take_limit: Option<u32>) {
        let before = self.setup.game.start();
        match Position::of(before.variant(), rows, take_limit, before.rule(), Limits::TABLE) {
            Ok(start) => self.set_game(Game::new(start)),
            Err(cause) => self.problem = Some(cause.into()),
        }
    }

    /// Takes the typed code if it is a game. Otherwise the last good one stands.
    pub fn type_code(&mut self, code: &str) {
        match read_code(code) {
            Ok((game, first)) => {
                if game.start().variant() != self.setup.game.start().variant() && !self.objects_are_chosen {
                    self.setup.objects = Objects::usual_for(game.start());
                }
                self.set_game(game);
                self.setup.first = first.unwrap_or(self.setup.first);
            }
            Err(cause) => self.problem = Some(cause.into()),
        }
        code.clone_into(&mut self.code);
    }

    /// Whether the code field holds something other than the game in the draft.
    pub fn code_is_bad(&self) -> bool {
        self.problem.is_some() && read_code(&self.code).is_err()
    }

    fn set_game(&mut self, game: Game) {
        self.code = game.to_string();
        self.problem = None;
        self.setup.game = game;
        if self.named_table().is_none() {
            self.own_table = Some(self.setup.game.clone());
        }
    }
}
