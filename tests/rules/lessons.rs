use nim_night::driver::{
    Effect, Game, Lesson, Level, Machine, Move, Progress, Reply, Seat, Study, Task, Visit, Walkthrough, puzzle,
};

use crate::brute_force::{BruteForce, legal_moves};

/// A study on a table, as the game runs it, with `perfect` answering at once.
#[derive(Clone)]
struct Desk<S> {
    study: S,
    game: Game,
    starter: Seat,
    /// What was achieved before this table.
    earlier: Progress,
}

impl<S: Study + Clone> Desk<S> {
    fn new(study: S) -> Self {
        let (table, starter, _) = study.table();
        let mut desk = Self { study, game: Game::new(table), starter, earlier: Progress::default() };
        desk.let_perfect_move();
        desk
    }

    fn let_perfect_move(&mut self) {
        if self.replies().is_empty() && self.starter.after_moves(self.game.moves().len()) == Seat::Guest {
            self.game.play(Level::Perfect.choose(&self.game, 0).unwrap()).unwrap();
        }
    }

    fn replies(&self) -> Vec<Reply> {
        let prompt = self.study.prompt(&self.game, 0);
        let text = prompt.text.in_english();
        let ends = text.split(' ').filter(|word| word.ends_with(['.', '!', '?'])).count();
        assert!((1..=2).contains(&ends), "more than two sentences: {text}");
        prompt.replies.into_iter().map(|(_, reply)| reply).collect()
    }

    fn play(&mut self, step: Move) {
        assert_eq!(self.replies(), []);
        self.game.play(step).unwrap();
        self.let_perfect_move();
    }

    fn reply(&mut self, reply: Reply) {
        assert!(self.replies().contains(&reply), "{reply:?} in {:?}", self.study.prompt(&self.game, 0));
        let earlier = self.progress();
        match self.study.reply(reply, &self.game, 0) {
            Effect::Deal => *self = Self { earlier, ..Self::new(self.study.clone()) },
            Effect::Rewind(played) => (played..self.game.moves().len()).for_each(|_| _ = self.game.undo()),
            _ => self.let_perfect_move(),
        }
    }

    fn progress(&self) -> Progress {
        let mut progress = self.earlier.clone();
        self.study.credit(&self.game, &mut progress);
        progress
    }

    /// Gets through the step on the table. With `stumbles`, it first goes wrong at every chance.
    fn solve(&mut self, search: &mut BruteForce, stumbles: bool) {
        loop {
            let position = self.game.position().clone();
            let can_win = search.mover_wins(self.game.position());
            let winning = search.winning_moves(&position);
            match self.replies()[..] {
                [Reply::CanWin(_), ..] => {
                    if stumbles {
                        self.reply(Reply::CanWin(!can_win));
                        assert_eq!(self.game.position(), &position);
                    }
                    self.reply(Reply::CanWin(can_win));
                }
                [Reply::Worth(_), ..] => {
                    let code = Game::new(position.clone()).to_string();
                    let beside = |value| crate::game(&code.replace(" mixed", &format!("-{value} mixed")));
                    let worth = (0..).find(|&value| !search.mover_wins(beside(value).start())).unwrap();
                    for wrong in self.replies().into_iter().filter(|&reply| stumbles && reply != Reply::Worth(worth)) {
                        self.reply(wrong);
                        assert_eq!(self.game.position(), &position);
                    }
                    self.reply(Reply::Worth(worth));
                }
                [Reply::Choose { .. }, ..] => {
                    if stumbles {
                        self.reply(Reply::Choose { first: !can_win });
                        self.lose_and_retry();
                    }
                    self.reply(Reply::Choose { first: can_win });
                }
                [Reply::Ready] => self.reply(Reply::Ready),
                [] => {
                    for wrong in legal_moves(&position).into_iter().filter(|step| stumbles && !winning.contains(step)) {
                        self.play(wrong);
                        self.lose_and_retry();
                        assert_eq!(self.game.position(), &position);
                    }
                    self.play(winning[0]);
                }
                ref ways_on => return assert!(!ways_on.contains(&Reply::Retry)),
            }
        }
    }

    fn lose_and_retry(&mut self) {
        if self.replies().contains(&Reply::PlayOn) {
            self.reply(Reply::PlayOn);
        }
        while self.replies().is_empty() {
            self.play(legal_moves(self.game.position())[0]);
        }
        assert_eq!(self.progress(), self.earlier);
        self.reply(Reply::Retry);
    }
}

#[test]
fn every_lesson_is_completed_by_the_right_path_and_by_every_wrong_turn() {
    assert!(Lesson::count() >= 10);
    let mut search = BruteForce::default();
    for (number, stumbles) in (1..=Lesson::count()).flat_map(|number| [(number, false), (number, true)]) {
        let mut desk = Desk::new(Walkthrough::lesson(number, 1).unwrap());
        desk.solve(&mut search, stumbles);
        for done in 1..Lesson::get(number).unwrap().steps.len() as u32 {
            assert_eq!(desk.progress(), Progress { steps: [(number, done)].into(), ..Progress::default() });
            desk.reply(Reply::Next);
            desk.solve(&mut search, stumbles);
        }
        assert_eq!(desk.starter.winner_of(&desk.game), Some(Seat::Home), "lesson {number} ends with beating perfect");
        assert_eq!(desk.progress(), Progress { lessons: [number].into(), ..Progress::default() });
    }
}

#[test]
fn a_later_step_or_puzzle_by_itself_changes_no_progress() {
    let last_steps = (1..=Lesson::count())
        .map(|number| Walkthrough::lesson(number, Lesson::get(number).unwrap().steps.len() as u32));
    for run in last_steps.map(Option::unwrap) {
        let mut desk = Desk::new(run);
        desk.solve(&mut BruteForce::default(), false);
        assert_eq!(desk.progress(), Progress::default());
    }
    let mut desk = Desk::new(Walkthrough::puzzles(0, 26));
    desk.play(desk.game.position().winning_moves()[0]);
    assert_eq!((desk.replies()[0], desk.progress()), (Reply::Next, Progress::default()));
}

#[test]
fn no_step_lets_the_computer_move_before_its_task_has_been_read() {
    for lesson in (1..=Lesson::count()).filter_map(Lesson::get) {
        for (number, step) in (1..).zip(lesson.steps) {
            let desk = Desk::new(Walkthrough::lesson(lesson.number, number).unwrap());
            assert_eq!((desk.game.moves(), desk.study.prompt(&desk.game, 0).text), (&[][..], step.says));
        }
    }
}

#[test]
fn the_lessons_words_are_exactly_those_that_their_steps_ask_for() {
    let mut written = Vec::new();
    let mut message = "";
    for line in include_str!("../../assets/text/en/lessons.ftl").lines() {
        match line.trim_start().split_once(" =").map(|(id, _)| id).filter(|_| !line.starts_with('#')) {
            Some(attribute) if attribute.starts_with('.') => written.push(format!("{message}{attribute}")),
            Some(id) => {
                message = id;
                written.push(id.to_owned());
            }
            None => {}
        }
    }
    let words_of = |lesson: Lesson| {
        let steps = lesson.steps.into_iter().flat_map(|step| [Some(step.says), step.tip, step.won]).flatten();
        [lesson.title].into_iter().chain(steps)
    };
    let lessons = (1..=Lesson::count()).filter_map(Lesson::get);
    let mut asked: Vec<String> = lessons.flat_map(words_of).map(|words| words.id().unwrap().to_owned()).collect();
    written.sort();
    asked.sort();
    assert_eq!(written, asked);
}

#[test]
fn a_thousand_puzzles_accept_every_right_answer_and_no_other() {
    let mut search = BruteForce::default();
    for (seed, number) in (0..25).flat_map(|seed| (1..=40).map(move |number| (seed, number))) {
        let desk = Desk::new(Walkthrough::puzzles(seed, number));
        let table = puzzle(seed, number).table;
        let is_accepted = |answer: &dyn Fn(&mut Desk<Walkthrough>)| {
            let mut desk = Desk { earlier: Progress { puzzles: number - 1, ..Progress::default() }, ..desk.clone() };
            answer(&mut desk);
            desk.progress().puzzles == number
        };
        let winning = search.winning_moves(&table);
        if puzzle(seed, number).task == Task::Choose {
            let accepted = [true, false].map(|first| is_accepted(&|desk| desk.reply(Reply::Choose { first })));
            assert_eq!(accepted, [!winning.is_empty(), winning.is_empty()], "{table:?}");
        } else {
            let accepted: Vec<Move> =
                legal_moves(&table).into_iter().filter(|&step| is_accepted(&|desk| desk.play(step))).collect();
            assert!(!accepted.is_empty() && accepted.len() < legal_moves(&table).len());
            assert_eq!(accepted, winning, "{table:?}");
        }
    }
}

#[test]
fn puzzles_grow_and_first_or_second_is_a_real_question() {
    let objects = |number| (0..50).map(|seed| puzzle(seed, number).table.rows().iter().sum::<u32>()).sum::<u32>();
    assert!([1, 7, 13, 19, 31, 46].map(objects).is_sorted_by(|easier, harder| easier < harder));
    let won = (0..400).filter(|&seed| puzzle(seed, 9).table.mover_wins() == Some(true)).count();
    assert!((160..240).contains(&won), "{won}");
}

#[test]
fn every_exhibit_start_can_be_won_and_only_the_nimatron_gives_a_token() {
    let mut search = BruteForce::default();
    for (seed, machine) in (0..100).flat_map(|seed| [(seed, Machine::Nimatron), (seed, Machine::Nimrod)]) {
        let mut desk = Desk::new(Visit::new(machine, seed));
        while !desk.game.position().is_over() {
            desk.play(search.winning_moves(desk.game.position())[0]);
            if machine == Machine::Nimrod && !desk.game.position().is_over() {
                (0..3).for_each(|_| desk.reply(Reply::Next));
            }
        }
        assert_eq!(desk.progress().nimatron_token, machine == Machine::Nimatron);
    }
}
