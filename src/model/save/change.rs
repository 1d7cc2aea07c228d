//! Every way in which play changes the stored document.

use super::{Document, Preferences, SavedSetup, SingleGame};
use crate::model::coach::{Progress, Sheet};
use crate::model::family::{Animal, Code, Fixture, Night, NightRules, Person, Seat, Teams, Who};
use crate::model::journey::Attempt;
use crate::model::post::{GameId, PostedGame};
use crate::model::strategy::Level;
use crate::rules::{Game, Position};

#[derive(Clone, Debug)]
pub enum Change {
    Settings(Preferences),
    Setup(SavedSetup),
    Sheet(Sheet),
    /// `None` once it is over.
    SingleGame(Option<SingleGame>),
    AwardStar(Position, Level),

    Person(Person),
    Ages(Vec<Vec<Animal>>),
    ForgetAge(Animal),
    DeletePlayer(Animal),

    BeginNight {
        id: u32,
        date: String,
        players: Vec<Who>,
        rules: NightRules,
    },
    /// This and the next six concern the night in progress.
    NightRules(NightRules),
    ToggleAttendance(Who),
    Teams(Teams),
    DropAbandonedGame,
    /// On this day.
    CarryOn(String),
    /// See [`Night::catch_up`].
    CatchUp(Game, Seat),
    /// A night with no result leaves no record.
    FinishNight,
    /// The game on a night's table. A finished one becomes a result, unless that game has one already.
    NightGame {
        night: u32,
        /// Counted from 1.
        number: usize,
        fixture: Fixture,
    },

    Learner(Option<Animal>),
    Progress(Progress),
    ResetProgress(Option<Animal>),
    OwnMoves(Game),

    Attempt(Animal, Attempt),
    OpenAllChapters(Animal),

    Post(PostedGame),
    ForgetPost(GameId),
}

impl Change {
    /// Whether it can add, remove or finish a night, or alter a finished one.
    pub fn touches_the_record(&self) -> bool {
        matches!(self, Self::DeletePlayer(_) | Self::BeginNight { .. } | Self::FinishNight)
    }
}

impl Document {
    pub fn apply(&mut self, change: Change) {
        let family = &mut self.family;
        match change {
            Change::Settings(settings) => self.settings = settings,
            Change::Setup(setup) => self.setup = Some(setup),
            Change::Sheet(sheet) => self.sheet = sheet,
            Change::SingleGame(game) => {
                (self.game, self.night_is_latest, self.travels.is_latest) = (game, false, false)
            }
            Change::AwardStar(table, level) => family.award_star(&table, level),

            Change::Person(person) => *family.person_mut(person.animal) = person.clone(),
            Change::Ages(ages) => family.ages = ages,
            Change::ForgetAge(animal) => family.forget_age(animal),
            Change::DeletePlayer(animal) => self.delete_player(animal),

            Change::BeginNight { id, date, players, rules } => family.begin_night(id, date, &players, rules),
            Change::NightRules(rules) => self.change_night(|night| night.agree(rules)),
            Change::Teams(teams) => self.change_night(|night| night.teams = teams),
            Change::ToggleAttendance(who) => {
                who.animal().map(|animal| family.person_mut(animal));
                self.change_night(|night| night.toggle_attendance(who));
            }
            Change::DropAbandonedGame => self.change_night(Night::drop_abandoned_game),
            Change::CarryOn(day) => self.change_night(|night| night.carry_on(day)),
            Change::CatchUp(game, starter) => self.change_night(|night| _ = night.catch_up(&game, starter)),
            Change::FinishNight => {
                let empty = family.night_in_progress().filter(|night| night.results.is_empty()).map(|night| night.id);
                self.change_night(Night::finish);
                self.family.nights.retain(|night| Some(night.id) != empty);
            }
            Change::NightGame { night: id, number, fixture } => {
                if family.night(id).is_none_or(|night| night.game_number() != number) {
                    return;
                }
                (self.night_is_latest, self.travels.is_latest) = (true, false);
                if fixture.code.0.position().is_over() {
                    family.record(id, &fixture);
                } else if let Some(night) = family.night_for(id, &fixture) {
                    night.game = Some(fixture);
                }
            }

            Change::Learner(learner) => self.learning.learner = learner,
            Change::Progress(progress) => self.learning.store(progress),
            Change::ResetProgress(learner) => self.learning.reset(learner),
            Change::OwnMoves(game) => self.learning.own_moves = Some(Code(game)),

            Change::Attempt(animal, attempt) => {
                self.travels.of_mut(animal).enter(attempt);
                self.travels.is_latest = true;
            }
            Change::OpenAllChapters(animal) => self.travels.of_mut(animal).opens_all = true,

            Change::Post(game) => self.post.store(game),
            Change::ForgetPost(id) => self.post.forget(&id),
        }
    }

    fn change_night(&mut self, change: impl FnOnce(&mut Night)) {
        if let Some(night) = self.family.night_in_progress_mut() {
            change(night);
        }
    }
}
