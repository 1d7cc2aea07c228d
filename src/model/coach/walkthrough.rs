//! The way through a lesson or the puzzles. Its phase is read off the game, so undo cannot confuse it.

use super::charting::Charting;
use super::pattern::about_pattern;
use super::{
    ClassLessons, Effect, Exercise, Lesson, Progress, Prompt, Reply, Study, Task, ValueStrip, WayBack, puzzle,
};
use crate::model::family::Seat;
use crate::model::objects::Objects;
use crate::model::options::{Choice, First, LinkParameters, Options};
use crate::model::text::{Phrase, about_move, excerpt, say};
use crate::rules::{Game, Position};

#[derive(Clone, Debug, PartialEq)]
pub struct Walkthrough {
    course: Course,
    /// Of the step or puzzle, from 1.
    number: u32,
    step: Exercise,
    /// The answer to "first or second?".
    goes_first: Option<bool>,
    has_read: bool,
    /// The lost game that the learner chose to see out. Undoing any of it withdraws that.
    seen_out: Option<Game>,
    charting: Charting,
    way_back: WayBack,
    /// These lessons take the place of the usual order, and count for no one.
    class: Option<ClassLessons>,
}

#[derive(Clone, Debug, PartialEq)]
enum Course {
    Lesson(Lesson),
    Puzzles {
        seed: u64,
    },
    /// The few puzzles of one room's book. They are practice.
    Book {
        room: String,
        seed: u64,
        puzzles: Vec<Exercise>,
    },
}

#[derive(Clone, Copy, PartialEq)]
enum StudyPhase {
    Charting,
    Choosing,
    /// The computer starts, but not until the task has been read.
    Reading,
    Playing,
    Slipped,
    Solved,
}

impl Walkthrough {
    /// `None` where there is no such lesson or step.
    pub fn lesson(number: u32, step: u32) -> Option<Self> {
        let lesson = Lesson::get(number)?;
        let first = lesson.steps.get(step.checked_sub(1)? as usize)?.clone();
        Some(Self::at(Course::Lesson(lesson), step, first))
    }

    pub fn puzzles(seed: u64, number: u32) -> Self {
        Self::at(Course::Puzzles { seed }, number, puzzle(seed, number))
    }

    fn at(course: Course, number: u32, step: Exercise) -> Self {
        let (goes_first, has_read, seen_out, charting, way_back, class) = Default::default();
        Self { course, number, step, goes_first, has_read, seen_out, charting, way_back, class }
    }

    /// The lesson that flags or a link ask for, if they do. The error names the cause.
    pub fn linked_lesson(options: &Options) -> Option<Result<Self, Phrase>> {
        let class = match ClassLessons::linked(options).transpose() {
            Ok(class) => class,
            Err(cause) => return Some(Err(cause)),
        };
        let is_due =
            |asked: &&str| class.as_ref().is_none_or(|class| asked.parse().is_ok_and(|it| class.0.contains(&it)));
        let first = class.as_ref().map(|class| class.0[0].to_string());
        let asked = options.get("lesson").filter(is_due).or(first.as_deref())?;
        let at = |step| Self::lesson(asked.parse().ok()?, step);
        let run = options.get("step").and_then(|step| at(step.parse().ok()?)).or_else(|| at(1));
        let run = run.ok_or_else(|| say!("error-no-such-lesson", text = excerpt(asked), most = Lesson::count()));
        Some(run.map(|run| Self { class, ..run.resumed(options) }))
    }

    /// Likewise for a puzzle.
    pub fn linked_puzzle(options: &Options) -> Option<Result<Self, Phrase>> {
        let asked = options.get("puzzle")?;
        let number = asked.parse().ok().filter(|&number| number > 0);
        let number = number.ok_or_else(|| say!("error-no-such-puzzle", text = excerpt(asked)));
        Some(number.map(|number| Self::puzzles(options.seed.unwrap_or(0), number).resumed(options)))
    }

    /// Puts the `puzzles` that its seed deals in place of the endless ones.
    pub fn in_book(self, room: String, puzzles: impl Fn(u64) -> Vec<Exercise>, options: &Options) -> Self {
        let Course::Puzzles { seed } = self.course else { return self };
        let puzzles = puzzles(seed);
        let nth = (self.number as usize).min(puzzles.len());
        let step = puzzles[nth - 1].clone();
        Self::at(Course::Book { room, seed, puzzles }, nth as u32, step).resumed(options)
    }

    pub fn class(&self) -> Option<&ClassLessons> {
        self.class.as_ref()
    }

    /// Takes up the answers that a link's game shows to have been given.
    fn resumed(mut self, options: &Options) -> Self {
        self.way_back = WayBack::linked(options);
        let Some(game) = &options.game else { return self };
        match self.step.task {
            task if task.is_by_size() => self.charting = Charting::at(&self.step, game.start()),
            Task::Choose if game.start() == &self.step.table && !game.moves().is_empty() => {
                self.goes_first = Some(options.first != Some(First::Opponent));
            }
            _ => {}
        }
        self
    }

    /// `None` for a puzzle.
    pub fn lesson_number(&self) -> Option<u32> {
        if let Course::Lesson(lesson) = &self.course { Some(lesson.number) } else { None }
    }

    /// For each size from 1, whether the player to move wins, if that is filled in. It stays for the rest of its lesson.
    pub fn chart(&self) -> Vec<Option<bool>> {
        self.latest(Task::Chart).map_or(Vec::new(), |(step, charting)| charting.chart(step))
    }

    /// It stays for the rest of its lesson, until the X-ray takes its place.
    pub fn value_strip(&self) -> Option<ValueStrip> {
        self.latest(Task::Values).filter(|_| !self.step.x_ray).map(|(step, charting)| charting.value_strip(step))
    }

    /// Of this lesson's steps so far, with how much of it is filled in.
    fn latest(&self, task: Task) -> Option<(&Exercise, Charting)> {
        let Course::Lesson(lesson) = &self.course else { return None };
        let step = lesson.steps[..self.number as usize].iter().rfind(|step| step.task == task)?;
        Some((step, if self.step.task == task { self.charting } else { Charting::FULL }))
    }

    fn position(&self) -> Position {
        if self.step.task.is_by_size() { self.charting.row(&self.step) } else { self.step.table.clone() }
    }

    fn starter(&self) -> Seat {
        if self.step.task == Task::GoSecond || self.goes_first == Some(false) { Seat::Guest } else { Seat::Home }
    }

    fn is_learners_turn(&self, played: usize) -> bool {
        self.starter().after_moves(played) == Seat::Home
    }

    fn holds_the_win(&self, game: &Game) -> bool {
        self.is_learners_turn(game.moves().len()) != game.position().is_lost()
    }

    fn plays_on(&self, game: &Game) -> bool {
        self.seen_out.as_ref().is_some_and(|lost| game.moves().starts_with(lost.moves()))
    }

    fn phase(&self, game: &Game) -> StudyPhase {
        let played = game.moves().len();
        let is_over = game.position().is_over();
        let has_answered = self.step.won.is_none() && (played > 0 || self.step.task == Task::Choose);
        // A wrong move is played out: the learner first sees what the computer makes of it.
        let has_been_shown = played > 0 && self.is_learners_turn(played) && !self.plays_on(game);
        match self.step.task {
            task if task.is_by_size() && self.charting.is_full(&self.step) => StudyPhase::Solved,
            task if task.is_by_size() => StudyPhase::Charting,
            Task::Choose if self.goes_first.is_none() => StudyPhase::Choosing,
            Task::GoSecond if played == 0 && !self.has_read => StudyPhase::Reading,
            _ if self.holds_the_win(game) && (is_over || has_answered) => StudyPhase::Solved,
            _ if !self.holds_the_win(game) && (is_over || has_been_shown) => StudyPhase::Slipped,
            _ => StudyPhase::Playing,
        }
    }

    fn ways_on(&self) -> Vec<(Phrase, Reply)> {
        let leave = (say!("done"), Reply::Leave);
        match (&self.course, self.following()) {
            (_, Some(next)) if self.class.is_some() && next.number == 1 => vec![(say!("next-lesson"), Reply::Next)],
            (_, next)
                if next.as_ref().is_none_or(|next| next.number == 1)
                    && let Some((name, _)) = self.exit() =>
            {
                vec![(name, Reply::Leave)]
            }
            (_, None) => vec![leave],
            (Course::Puzzles { .. } | Course::Book { .. }, _) => vec![(say!("next-puzzle"), Reply::Next), leave],
            (Course::Lesson(_), Some(next)) if next.number == 1 => vec![(say!("next-lesson"), Reply::Next), leave],
            (Course::Lesson(_), Some(_)) => vec![(say!("next"), Reply::Next)],
        }
    }

    fn following(&self) -> Option<Self> {
        match &self.course {
            Course::Lesson(lesson) => {
                let next = self.class.as_ref().map_or(Some(lesson.number + 1), |class| class.after(lesson.number));
                Self::lesson(lesson.number, self.number + 1).or_else(|| Self::lesson(next?, 1))
            }
            Course::Book { puzzles, .. } => {
                Some(Self::at(self.course.clone(), self.number + 1, puzzles.get(self.number as usize)?.clone()))
            }
            Course::Puzzles { seed } => Some(Self::puzzles(*seed, self.number.saturating_add(1))),
        }
    }

    fn playing_text(&self, game: &Game) -> Phrase {
        let played = game.moves().len();
        let has_moved = played > self.starter().index();
        match (self.is_learners_turn(played), self.holds_the_win(game)) {
            (true, _) if !has_moved && self.step.task == Task::Choose && !self.plays_on(game) => {
                say!("coach-your-move")
            }
            (false, _) if !has_moved && self.step.task == Task::Choose => say!("coach-watch"),
            (true, false) => say!("coach-playing-on"),
            _ if played == 0 => self.step.says.clone(),
            (true, true) => self.step.tip.clone().unwrap_or_else(|| say!("coach-keep-going")),
            (false, true) => say!("coach-good-move"),
            (false, false) => say!("coach-watch"),
        }
    }

    fn slip_text(&self, game: &Game) -> Phrase {
        let objects = self.step.objects;
        let advice = if self.last_chance(game).is_some() { say!("slip-other-move") } else { say!("slip-other-seat") };
        let what = if game.position().is_over() {
            say!("slip-lost", rule = game.position().rule().to_string(), objects = objects.key())
        } else {
            about_pattern(say!("slip-left"), game.position(), objects)
        };
        Phrase::Sentences(vec![what, advice])
    }

    fn answer_text(&self, game: &Game) -> Phrase {
        let position = game.position();
        let objects = self.step.objects;
        match position.advised_win() {
            _ if !game.moves().is_empty() => about_pattern(say!("puzzle-found"), position, objects),
            None => about_pattern(say!("puzzle-second"), position, objects),
            Some(step) => {
                let words = about_move(say!("puzzle-first"), step, position);
                about_pattern(words, &position.after_legal(step), objects)
            }
        }
    }

    /// How many moves had been made when the learner last had a winning one.
    fn last_chance(&self, game: &Game) -> Option<usize> {
        let positions = game.positions();
        (0..game.moves().len()).rfind(|&played| self.is_learners_turn(played) && !positions[played].is_lost())
    }
}

impl Study for Walkthrough {
    fn table(&self) -> (Position, Seat, Objects) {
        (self.position(), self.starter(), self.step.objects)
    }

    fn shows_x_ray(&self) -> bool {
        self.step.x_ray
    }

    fn link(&self) -> LinkParameters {
        let mut link = match &self.course {
            Course::Lesson(lesson) => vec![("lesson", lesson.number.to_string()), ("step", self.number.to_string())],
            Course::Puzzles { seed } => vec![("puzzle", self.number.to_string()), ("seed", seed.to_string())],
            Course::Book { room, seed, .. } => {
                vec![("puzzle", self.number.to_string()), ("seed", seed.to_string()), ("room", room.clone())]
            }
        };
        link.extend(self.way_back.parameter());
        link.extend(self.class.as_ref().map(|class| ("lessons", class.to_string())));
        link
    }

    fn prompt(&self, game: &Game, _: u64) -> Prompt {
        let (text, replies) = match self.phase(game) {
            StudyPhase::Charting => self.charting.prompt(&self.step),
            StudyPhase::Choosing => (
                self.step.says.clone(),
                vec![
                    (say!("go-first"), Reply::Choose { first: true }),
                    (say!("go-second"), Reply::Choose { first: false }),
                ],
            ),
            StudyPhase::Reading => (self.step.says.clone(), vec![(say!("coach-ready"), Reply::Ready)]),
            StudyPhase::Playing => (self.playing_text(game), Vec::new()),
            StudyPhase::Slipped => {
                let play_on = (!game.position().is_over()).then(|| (say!("play-on"), Reply::PlayOn));
                (self.slip_text(game), [(say!("try-again"), Reply::Retry)].into_iter().chain(play_on).collect())
            }
            StudyPhase::Solved => (self.step.won.clone().unwrap_or_else(|| self.answer_text(game)), self.ways_on()),
        };
        let heading = match &self.course {
            Course::Lesson(lesson) => {
                say!("lesson-heading", lesson = lesson.number, step = self.number, steps = lesson.steps.len())
            }
            Course::Puzzles { .. } | Course::Book { .. } => say!("puzzle-number", number = self.number),
        };
        Prompt { heading, text, replies }
    }

    fn follow(&mut self, reply: Reply, game: &Game) -> Effect {
        self.seen_out = (reply == Reply::PlayOn).then(|| game.clone());
        match reply {
            Reply::Next => {
                let next = self.following().unwrap_or_else(|| self.clone());
                *self = Self { way_back: self.way_back.clone(), class: self.class.take(), ..next };
            }
            Reply::Choose { first } => self.goes_first = Some(first),
            Reply::CanWin(_) | Reply::Worth(_) => self.charting.answer(reply, game.position()),
            Reply::Retry => match self.last_chance(game) {
                Some(played) => return Effect::Rewind(played),
                None => self.goes_first = None,
            },
            Reply::Ready => {
                self.has_read = true;
                return Effect::Nothing;
            }
            Reply::PlayOn | Reply::SwapSeats | Reply::Leave => return Effect::Nothing,
        }
        Effect::Deal
    }

    fn has_chosen_seat(&self) -> bool {
        self.goes_first.is_some()
    }

    fn withdraw_choice(&mut self) {
        self.goes_first = None;
    }

    fn exit(&self) -> Option<(Phrase, Options)> {
        match &self.class {
            Some(class) => Some((say!("done"), Options::with("lessons", class).and("done", 1))),
            None => self.way_back.exit(),
        }
    }

    fn is_stored(&self) -> bool {
        self.class.is_none()
    }

    /// Only the next step or puzzle counts, so that a link to a later one skips none.
    fn credit(&self, game: &Game, progress: &mut Progress) {
        match &self.course {
            _ if self.phase(game) != StudyPhase::Solved => {}
            Course::Lesson(lesson) if self.number != progress.next_step(lesson.number) => {}
            Course::Lesson(lesson) if self.number as usize == lesson.steps.len() => {
                progress.steps.remove(&lesson.number);
                progress.lessons.insert(lesson.number);
            }
            Course::Lesson(lesson) => _ = progress.steps.insert(lesson.number, self.number),
            Course::Puzzles { .. } => progress.puzzles += u32::from(self.number - 1 == progress.puzzles),
            Course::Book { .. } => {}
        }
    }
}
