//! What each animal has done. These types are stored as they stand (`docs/saves.md`).

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Attempt, Chapter, Day, MOST_STARS, Marks, Place, Present, Stage, Tool};
use crate::model::coach::Progress;
use crate::model::decor::{Decor, Hat};
use crate::model::family::{Animal, Seat};
use crate::model::section::{first_inside, first_repeat, first_unsound, merge_list, merge_value};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Travels {
    pub travellers: Vec<Traveller>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Traveller {
    pub animal: Animal,
    /// The best at each table, by its key.
    pub stars: BTreeMap<String, u8>,
    /// Where on the Journey they last sat, and how often they have lost there since they came or won.
    pub at: Option<Place>,
    pub losses: u32,
    pub opens_all: bool,
    /// Those that they have been handed.
    #[serde(default)]
    pub tools: BTreeSet<Tool>,
    #[serde(default)]
    pub has_met_sage: bool,
    /// The keys of the story's episodes that they have been shown.
    #[serde(default)]
    pub seen: BTreeSet<String>,
    /// The keys of the chapters whose presents they have opened.
    #[serde(default)]
    pub opened: BTreeSet<String>,
    #[serde(default)]
    pub hat: Option<Hat>,
    /// The most tables won in one endless run.
    pub best_run: u32,
    /// Each day's first try, once it is over.
    pub days: BTreeMap<Day, Marks>,
    /// The same for each day's riddle.
    #[serde(default)]
    pub riddles: BTreeMap<Day, Marks>,
    /// Those under way, and last of all the latest.
    pub attempts: Vec<Attempt>,
}

impl Travels {
    pub fn of(&self, animal: Animal) -> Cow<'_, Traveller> {
        let known = self.travellers.iter().find(|traveller| traveller.animal == animal);
        known.map_or_else(|| Cow::Owned(Traveller::new(animal)), Cow::Borrowed)
    }

    /// Adds them if they are new.
    pub fn of_mut(&mut self, animal: Animal) -> &mut Traveller {
        match self.travellers.iter().position(|traveller| traveller.animal == animal) {
            Some(known) => &mut self.travellers[known],
            None => self.travellers.push_mut(Traveller::new(animal)),
        }
    }

    /// The usual look, and each that anyone here has been given. There is only one table to lay.
    pub fn gifts(&self) -> Vec<Decor> {
        let is_given = |chapter: &usize| self.travellers.iter().any(|one| one.has_won(Stage::last_of(*chapter)));
        let given = (0..Chapter::all().len()).filter(is_given).map(|chapter| Chapter::all()[chapter].decor);
        [Decor::default()].into_iter().chain(given).collect()
    }

    /// Those that anyone here has opened.
    pub fn presents(&self) -> Vec<Present> {
        self.travellers.iter().flat_map(Traveller::presents).collect()
    }

    pub(in crate::model) fn delete_player(&mut self, animal: Animal) {
        self.travellers.retain(|traveller| traveller.animal != animal);
    }

    pub(in crate::model) fn merge(&mut self, base: &Self, theirs: Self) {
        let Self { travellers } = theirs;
        merge_list(&mut self.travellers, &base.travellers, travellers, |one| one.animal, Traveller::merge);
    }

    pub(in crate::model) fn is_worth_keeping(&self) -> bool {
        self.travellers.iter().any(|traveller| !traveller.stars.is_empty() || traveller.first_tries() > 0)
    }

    pub(in crate::model) fn unsound_value(&self) -> Option<String> {
        first_repeat("/travellers", self.travellers.iter().map(|traveller| traveller.animal))
            .or_else(|| first_inside("/travellers", &self.travellers, Traveller::unsound_value))
    }
}

impl Traveller {
    fn new(animal: Animal) -> Self {
        let (stars, tools, seen, opened, days, riddles, attempts) = Default::default();
        Self {
            animal,
            stars,
            at: None,
            losses: 0,
            opens_all: false,
            tools,
            has_met_sage: false,
            seen,
            opened,
            hat: None,
            best_run: 0,
            days,
            riddles,
            attempts,
        }
    }

    pub fn stars_at(&self, stage: Stage) -> u8 {
        self.stars.get(&stage.recipe().key).copied().unwrap_or(0)
    }

    pub fn has_won(&self, stage: Stage) -> bool {
        self.stars_at(stage) > 0
    }

    pub fn total_stars(&self) -> u32 {
        Stage::all().map(|stage| u32::from(self.stars_at(stage))).sum()
    }

    /// How many more tables of the chapter before must be won to open this one.
    pub fn wins_to_open(&self, chapter: usize) -> usize {
        let Some(before) = Chapter::before(chapter).filter(|_| !self.opens_all) else { return 0 };
        let won = Stage::of_chapter(before).filter(|&stage| self.has_won(stage)).count();
        (Stage::of_chapter(before).len() / 2 + 1).saturating_sub(won)
    }

    /// Those that are due at this table, and not yet theirs. A first loss brings the hint.
    pub fn new_tools(&self, stage: Stage) -> BTreeSet<Tool> {
        let due = stage.tools().chain((self.losses > 0).then_some(Tool::Hint));
        due.filter(|tool| !self.tools.contains(tool)).collect()
    }

    /// Whoever has won a table of bundles has seen the secret, spectacles or not.
    pub fn has_spectacles(&self) -> bool {
        self.tools.contains(&Tool::XRay) || Stage::all().any(|stage| stage.gives_spectacles() && self.has_won(stage))
    }

    /// In a row, at this table.
    pub fn losses_at(&self, stage: Stage) -> u32 {
        if self.at == Some(Place::Stage(stage)) { self.losses } else { 0 }
    }

    pub fn has_a_present_waiting(&self, chapter: usize) -> bool {
        self.has_won(Stage::last_of(chapter)) && !self.opened.contains(&Chapter::all()[chapter].key)
    }

    pub fn presents(&self) -> impl Iterator<Item = Present> {
        Chapter::all().iter().filter(|chapter| self.opened.contains(&chapter.key)).map(|chapter| chapter.present)
    }

    /// By finishing that lesson, or by winning the last table that has its idea.
    pub fn knows(&self, lesson: u32, progress: &Progress) -> bool {
        let proof = Stage::all().rfind(|stage| stage.lesson() == lesson);
        progress.lessons.contains(&lesson) || proof.is_some_and(|stage| self.has_won(stage))
    }

    /// Someone who has come further than the first chapter needs no telling that there is a secret.
    pub fn is_due_a_visit(&self) -> bool {
        !self.has_met_sage && (1..=Stage::of_chapter(0).len()).contains(&self.stars.len())
    }

    pub fn may_run(&self) -> bool {
        self.opens_all || self.has_won(Stage::summit())
    }

    /// The first open table not yet won, from where they last sat. Past the summit comes the endless run.
    /// The cousins are a side road, which only leads on from a cousin.
    pub fn next_place(&self) -> Place {
        let is_at_a_cousin = self.at.and_then(Place::stage).is_some_and(|stage| stage > Stage::summit());
        let open = || Stage::all().filter(|&stage| !self.has_won(stage) && self.wins_to_open(stage.chapter) == 0);
        let to_win = || open().filter(|&stage| is_at_a_cousin || stage <= Stage::summit());
        let ahead = match self.at {
            Some(Place::Endless) if self.may_run() => return Place::Endless,
            at => to_win().find(|&stage| stage >= at.and_then(Place::stage).unwrap_or_default()),
        };
        ahead
            .or_else(|| to_win().next().filter(|_| !self.has_won(Stage::summit())))
            .map_or(Place::Endless, Place::Stage)
    }

    /// Where the title's gold button leads.
    pub fn current_place(&self) -> Place {
        self.attempts.last().and_then(|latest| self.under_way(latest.place)).map_or(self.next_place(), |it| it.place)
    }

    pub fn attempt_at(&self, place: Place) -> Option<&Attempt> {
        self.attempts.iter().find(|attempt| attempt.place == place)
    }

    pub fn under_way(&self, place: Place) -> Option<&Attempt> {
        self.attempt_at(place).filter(|attempt| attempt.is_under_way() && !self.has_had_first_try(place))
    }

    pub fn has_had_first_try(&self, place: Place) -> bool {
        self.first_try(place).is_some()
    }

    /// Once it is over.
    pub fn first_try(&self, place: Place) -> Option<Marks> {
        match place {
            Place::Day(day) => self.days.get(&day).copied(),
            Place::Riddle(day) => self.riddles.get(&day).copied(),
            Place::Stage(_) | Place::Endless => None,
        }
    }

    /// At days' tables and riddles together.
    pub fn first_tries(&self) -> usize {
        self.days.len() + self.riddles.len()
    }

    /// It is offered to whoever won that day's table at the first try. A link opens it for anyone.
    pub fn has_riddle(&self, day: Day) -> bool {
        let riddle = Place::Riddle(day);
        self.days.get(&day).is_some_and(|marks| marks.is_a_win())
            || self.has_had_first_try(riddle)
            || self.under_way(riddle).is_some()
    }

    /// Keeps the try, and whatever it has achieved. Entering the same one twice changes nothing.
    pub fn enter(&mut self, attempt: Attempt) {
        let place = attempt.place;
        let winner = attempt.winner();
        let is_new = self.attempt_at(place) != Some(&attempt);
        if place.day().is_none() && self.at.replace(place) != Some(place) {
            self.losses = 0;
        }
        match (place, winner) {
            (Place::Day(day), Some(_)) => _ = self.days.entry(day).or_insert(attempt.marks()),
            (Place::Riddle(day), Some(_)) => _ = self.riddles.entry(day).or_insert(attempt.marks()),
            (Place::Endless, Some(Seat::Home)) => self.best_run = self.best_run.max(attempt.round),
            (Place::Stage(_), Some(Seat::Guest)) => self.losses = self.losses.saturating_add(is_new.into()),
            (Place::Stage(stage), Some(Seat::Home)) if !attempt.goes_on() => {
                self.stars.insert(stage.recipe().key.clone(), attempt.stars().max(self.stars_at(stage)));
                self.losses = 0;
            }
            _ => {}
        }
        let others = self.attempts.iter().filter(|other| other.place != place && self.under_way(other.place).is_some());
        self.attempts = others.cloned().chain([attempt]).collect();
    }

    pub fn days_won(&self) -> impl Iterator<Item = Day> {
        self.days.iter().filter(|(_, marks)| marks.is_a_win()).map(|(&day, _)| day)
    }

    /// Days won in a row, while the row can still grow. Those after today count, since a clock can go back.
    pub fn streak(&self, today: Day) -> u32 {
        let mut longest = 0;
        let mut length = 0;
        let mut before = None;
        for day in self.days_won() {
            length = if before.replace(day) == Some(day.plus(-1)) { length + 1 } else { 1 };
            if day >= today || day.plus(1) == today && !self.days.contains_key(&today) {
                longest = longest.max(length);
            }
        }
        longest
    }

    fn merge(&mut self, base: Option<&Self>, theirs: Self) {
        let Self {
            animal,
            stars,
            at,
            losses,
            opens_all,
            tools,
            has_met_sage,
            seen,
            opened,
            hat,
            best_run,
            days,
            riddles,
            attempts,
        } = theirs;
        let base = base.map_or_else(|| Cow::Owned(Self::new(animal)), Cow::Borrowed);
        for (table, stars) in stars {
            let our_stars = self.stars.entry(table).or_default();
            *our_stars = stars.max(*our_stars);
        }
        // The losses count at one table, so the two go together.
        if self.at == base.at && self.losses == base.losses {
            self.at = at;
            self.losses = losses;
        }
        self.opens_all |= opens_all;
        self.tools.extend(tools);
        self.has_met_sage |= has_met_sage;
        self.seen.extend(seen);
        self.opened.extend(opened);
        merge_value(&mut self.hat, &base.hat, hat);
        self.best_run = self.best_run.max(best_run);
        // The first try that was stored first stands.
        self.days.extend(days);
        self.riddles.extend(riddles);
        merge_list(&mut self.attempts, &base.attempts, attempts, |attempt| attempt.place, |_, _, _| {});
    }

    fn unsound_value(&self) -> Option<String> {
        // The choice of seat, and every other move on a table of 100.
        let is_sound = |marks: &Marks| marks.kept <= marks.moves && (1..=51).contains(&marks.moves);
        let too_many = self.stars.iter().find(|(_, stars)| **stars > MOST_STARS);
        let unsound_day = |field, days: &BTreeMap<Day, Marks>| {
            days.iter().find(|(_, marks)| !is_sound(marks)).map(|(day, _)| format!("/{field}/{day}"))
        };
        (too_many.map(|(table, _)| format!("/stars/{}", table.replace('~', "~0").replace('/', "~1"))))
            .or_else(|| unsound_day("days", &self.days))
            .or_else(|| unsound_day("riddles", &self.riddles))
            .or_else(|| first_unsound("/attempts", &self.attempts, Attempt::is_sound))
    }
}
