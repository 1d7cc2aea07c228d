//! The game being set up, shared by the set-up screens and kept in the save.

use bevy::prelude::*;

use super::shelf::TROPHIES;
use super::{CHOOSE_A_GAME, Setup};
use crate::game::navigation::Launch;
use crate::game::persistence::Save;
use crate::game::ui::prelude::{Action, Phrase, Screen};
use crate::model::family::{Animal, Code, Seat};
use crate::model::objects::Objects;
use crate::model::options::{First, Options, Rival, read_code};
use crate::model::single::SavedSetup;
use crate::rules::{Game, Limits, MoveError, NamedTable, Position, RowRule, Rule, SetupError, Variant};

#[derive(Resource)]
pub struct Draft {
    pub(super) setup: Setup,
    /// What Play starts, where flags ask for a game.
    pub(super) quick: Setup,
    pub(super) is_asked_for: bool,
    /// Whether the person who was chosen last is far away.
    by_message: bool,
    /// Set-up was opened in order to begin a game by message.
    is_for_a_message: bool,
    /// From flags or a link. With a starter, the table does not ask "First or second?".
    given: (Option<Rival>, Option<First>),
    /// The typed code says who starts.
    code_has_starter: bool,
    /// Who plays by message, once that has been chosen here.
    message_animals: Option<[Animal; 2]>,
    /// One for each game at most, the latest last.
    own_tables: Vec<Game>,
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
    app.insert_resource(draft)
        .add_systems(OnEnter(CHOOSE_A_GAME), follow_save)
        .add_systems(OnEnter(TROPHIES), follow_save)
        // The next to come to set-up may be another player.
        .add_systems(OnEnter(Screen::TITLE), |mut draft: ResMut<Draft>| {
            draft.message_animals = None;
            draft.is_for_a_message = false;
        });
}

/// An import, an erase or another window may have changed it.
fn follow_save(mut draft: ResMut<Draft>, save: Res<Save>, launch: Res<Launch>) {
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
            game: unfinished(&saved.table),
            animals: None,
            rival: options.opponent.unwrap_or(saved.computer.map_or(Rival::Human, Rival::Computer)),
            first: saved.first,
            question: None,
            objects: options.objects.unwrap_or(saved.objects),
        });
        Self {
            code: setup.game.to_string(),
            setup,
            quick,
            is_asked_for: options.opponent.is_some() || options.first.is_some() || options.objects.is_some(),
            is_for_a_message: false,
            given: (options.opponent, options.first),
            code_has_starter: false,
            message_animals: None,
            own_tables: saved
                .iter()
                .flat_map(|saved| saved.other_own_tables.iter().chain(&saved.own_table))
                .map(unfinished)
                .collect(),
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
            own_table: self.own_tables.last().cloned().map(Code),
            other_own_tables: self.own_tables.iter().rev().skip(1).rev().cloned().map(Code).collect(),
            computer: if let Rival::Computer(level) = self.setup.rival { Some(level) } else { None },
            first: self.setup.first,
            objects: self.setup.objects,
            by_message: self.by_message,
            rule_is_chosen: self.rule_is_chosen,
            objects_are_chosen: self.objects_are_chosen,
        }
    }

    /// With the question open, unless flags or the code have settled who starts.
    pub(super) fn to_deal(&self, save: &Save) -> Setup {
        let setup = self.setup.clone();
        match self.given.1 {
            _ if self.code_has_starter => setup,
            Some(first) => Setup { first, ..setup },
            None if !setup.game.moves().is_empty() => setup,
            None if self.by_message => setup.asking(Seat::Home),
            None => setup.asking(self.setup.chooser(save)),
        }
    }

    pub(super) fn for_a_message() -> Action {
        Action::run(follow_save).then(Action::edit(|draft: &mut Self| draft.is_for_a_message = true))
    }

    pub(super) fn choose_rival(&mut self, rival: Rival, by_message: bool) {
        self.setup.rival = rival;
        self.by_message = by_message;
    }

    /// Whom they came to play, if anyone, and whether by message.
    pub(super) fn usual_rival(&self) -> Option<(Rival, bool)> {
        let person = (self.setup.rival == Rival::Human).then_some((Rival::Human, self.by_message));
        self.is_for_a_message.then_some((Rival::Human, true)).or(self.given.0.map(|rival| (rival, false))).or(person)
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
        let own_tables = std::mem::take(&mut self.own_tables);
        self.setup = Setup { animals: None, question: None, ..setup.clone() };
        self.set_game(Game::new(setup.game.start().clone()));
        for own in own_tables.iter().filter(|own| NamedTable::of(own.start()).is_none()) {
            self.keep_own_table(Game::new(own.start().clone()));
        }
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
        self.own_tables.iter().find(|own| own.start().variant() == self.setup.game.start().variant())
    }

    /// With none made yet, the chosen table is where the making starts.
    pub fn choose_own_table(&mut self) {
        match self.own_table().cloned().filter(|_| self.named_table().is_some()) {
            Some(own) => self.switch_to(own),
            None => {
                self.code = self.setup.game.to_string();
                self.problem = None;
            }
        }
    }

    /// A table under the rule, and with the objects, that the player has chosen. Otherwise it brings its own.
    pub(super) fn as_chosen(&self, table: Game) -> (Game, Objects) {
        let rule = if self.rule_is_chosen { self.setup.game.start().rule() } else { table.start().rule() };
        let keeps_objects =
            self.objects_are_chosen && (self.setup.objects != Objects::Numbers || table.start().rows().len() == 1);
        let objects = if keeps_objects { self.setup.objects } else { Objects::usual_for(table.start()) };
        (table.with_rule(rule), objects.suited_to(table.start()))
    }

    fn switch_to(&mut self, table: Game) {
        let (game, objects) = self.as_chosen(table);
        self.set_game(game);
        self.setup.objects = objects;
    }

    /// Keeps any moves from a typed code: they are legal under either rule.
    pub fn choose_rule(&mut self, rule: Rule) {
        self.rule_is_chosen = self.named_table().is_none_or(|table| table.rule != rule);
        self.set_game(self.setup.game.with_rule(rule));
    }

    pub fn choose_objects(&mut self, objects: Objects) {
        self.setup.objects = objects;
        self.objects_are_chosen = objects != Objects::usual_for(self.setup.game.start());
    }

    pub fn reshape(&mut self, rows: Vec<u32>, take_limit: Option<u32>) {
        self.set_start(self.setup.game.start().reshaped(rows, take_limit));
    }

    pub fn choose_row_rule(&mut self, row: usize, rule: RowRule) {
        let start = self.setup.game.start();
        let mut rows: Vec<(u32, RowRule)> = start.rows().iter().copied().zip(start.row_rules().to_vec()).collect();
        rows[row].1 = rule;
        self.set_start(Position::mixed(&rows, Limits::TABLE));
    }

    fn set_start(&mut self, start: Result<Position, SetupError>) {
        match start {
            Ok(start) => self.set_game(Game::new(start)),
            Err(cause) => self.problem = Some(cause.into()),
        }
    }

    /// Takes the typed code if it is a game. Otherwise the last good one stands.
    pub fn type_code(&mut self, code: &str) {
        match read_table(code) {
            Ok((game, first)) => {
                if game.start().variant() != self.setup.game.start().variant() && !self.objects_are_chosen {
                    self.setup.objects = Objects::usual_for(game.start());
                }
                self.set_game(game);
                self.setup.first = first.unwrap_or(First::You);
                self.code_has_starter = first.is_some();
            }
            Err(cause) => self.problem = Some(cause),
        }
        code.clone_into(&mut self.code);
    }

    /// Whether the code field holds something other than the game in the draft.
    pub fn code_is_bad(&self) -> bool {
        self.problem.is_some() && read_table(&self.code).is_err()
    }

    fn set_game(&mut self, game: Game) {
        self.code = game.to_string();
        self.problem = None;
        self.code_has_starter &= game.start().rows() == self.setup.game.start().rows() && !game.moves().is_empty();
        self.setup.objects = self.setup.objects.suited_to(game.start());
        self.setup.game = game;
        if self.named_table().is_none() {
            self.keep_own_table(self.setup.game.clone());
        }
    }

    fn keep_own_table(&mut self, table: Game) {
        self.own_tables.retain(|own| own.start().variant() != table.start().variant());
        self.own_tables.push(table);
    }

    /// By seat.
    pub(super) fn message_animals(&self, save: &Save) -> [Animal; 2] {
        self.message_animals.unwrap_or_else(|| save.animals_by_message())
    }

    /// The two people whose animals set-up offers to change.
    pub(super) fn animals(&self, save: &Save) -> [Animal; 2] {
        if self.is_for_a_message { self.message_animals(save) } else { save.settings.animals }
    }

    /// It never changes the current player, nor for a message the two who play at this device.
    pub(super) fn choose_animal(seat: Seat, animal: Animal) -> Action {
        Action::run(move |mut draft: ResMut<Self>, mut save: ResMut<Save>| {
            let animals = seat.with_animal(draft.animals(&save), animal);
            draft.message_animals = Some(animals);
            if !draft.is_for_a_message {
                save.change_settings(|settings| settings.animals = animals);
            }
        })
    }
}

/// A game that is over leaves nothing to play.
fn read_table(code: &str) -> Result<(Game, Option<First>), Phrase> {
    let (game, first) = read_code(code)?;
    if game.position().is_over() { Err(MoveError::GameOver.into()) } else { Ok((game, first)) }
}

/// An earlier version may have stored a finished one.
fn unfinished(Code(game): &Code) -> Game {
    if game.position().is_over() { Game::new(game.start().clone()) } else { game.clone() }
}
