//! Two tributes, played on lamps. They are not emulations: both play as `perfect` does.

use super::puzzles::random_table;
use super::{Effect, Progress, Prompt, Reply, Study, WayBack};
use crate::model::dice::dice;
use crate::model::family::{Player, Seat};
use crate::model::objects::Objects;
use crate::model::options::{Choice, LinkParameters, Options, choice};
use crate::model::strategy::Level;
use crate::model::text::{Phrase, letter, say};
use crate::rules::{Game, Position, Rule};

const NIMATRON_PAUSE: f32 = 2.8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Machine {
    /// Pauses as if to think, and gives a token to whoever beats it.
    Nimatron,
    /// Shows its working.
    Nimrod,
}

impl Choice for Machine {
    fn all() -> Vec<Self> {
        vec![Self::Nimatron, Self::Nimrod]
    }

    fn key(self) -> &'static str {
        match self {
            Self::Nimatron => "nimatron",
            Self::Nimrod => "nimrod",
        }
    }
}

impl Machine {
    pub const ROWS: usize = 4;
    pub const LAMPS_A_ROW: u32 = 7;

    pub fn name(self) -> Phrase {
        say!("machine-name", machine = self.key())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Visit {
    pub machine: Machine,
    seed: u64,
    /// The game as it stood when Nimrod began its working, and how many steps of that have been read.
    working: Option<(Game, usize)>,
    way_back: WayBack,
}

impl Visit {
    pub fn new(machine: Machine, seed: u64) -> Self {
        Self { machine, seed, working: None, way_back: WayBack::default() }
    }

    /// The exhibit that a link asks for, if it does. The error names the cause.
    pub fn linked(options: &Options) -> Option<Result<Self, Phrase>> {
        let machine = choice("exhibit", options.get("exhibit")?).map_err(Phrase::from);
        let way_back = WayBack::linked(options);
        Some(machine.map(|machine| Self { way_back, ..Self::new(machine, options.seed.unwrap_or(0)) }))
    }

    fn steps_read(&self, game: &Game) -> usize {
        self.working.as_ref().filter(|(at, _)| at == game).map_or(0, |(_, read)| *read)
    }
}

impl Study for Visit {
    fn link(&self) -> LinkParameters {
        let own = [("exhibit", self.machine.key().to_owned()), ("seed", self.seed.to_string())];
        own.into_iter().chain(self.way_back.parameter()).collect()
    }

    fn exit(&self) -> Option<(Phrase, Options)> {
        self.way_back.exit()
    }

    fn opponent(&self) -> Player {
        // Nimrod's working has been its pause.
        let pause = if self.machine == Machine::Nimatron { NIMATRON_PAUSE } else { 0.0 };
        Player::Machine { name: self.machine.name(), pause }
    }

    /// The visitor starts, and can win.
    fn table(&self) -> (Position, Seat, Objects) {
        let mut dice = dice(self.seed);
        let mut tables =
            std::iter::repeat_with(|| random_table(&mut dice, Machine::ROWS, Machine::LAMPS_A_ROW, None, Rule::Normal));
        (tables.find(|table| !table.is_lost()).expect("the tables never end"), Seat::Home, Objects::Lamps)
    }

    fn prompt(&self, game: &Game, seed: u64) -> Prompt {
        let machine = self.machine.key();
        let ways_on = vec![(say!("play-again"), Reply::Next), (say!("done"), Reply::Leave)];
        let (text, replies) = match Seat::Home.winner_of(game) {
            Some(Seat::Home) => (say!("exhibit-beaten", machine = machine), ways_on),
            Some(Seat::Guest) => (say!("exhibit-wins", name = self.machine.name()), ways_on),
            None if game.moves().is_empty() => (say!("exhibit-welcome", machine = machine), Vec::new()),
            // Its pause is too short for the reading.
            None if game.moves().len() == 2 && self.machine == Machine::Nimatron => {
                (say!("nimatron-paused"), Vec::new())
            }
            None if game.moves().len().is_multiple_of(2) => (say!("exhibit-your-turn"), Vec::new()),
            None if self.machine == Machine::Nimatron => (say!("nimatron-pauses"), Vec::new()),
            None => {
                let steps = working(game, seed);
                let read = self.steps_read(game);
                let next = (read < steps.len()).then(|| (say!("next-step"), Reply::Next));
                (steps[read.min(steps.len() - 1)].clone(), next.into_iter().collect())
            }
        };
        Prompt { heading: say!("exhibit-heading", machine = self.machine.key()), text, replies }
    }

    fn follow(&mut self, _: Reply, game: &Game) -> Effect {
        if game.position().is_over() {
            self.seed = self.seed.wrapping_add(1);
            self.working = None;
            return Effect::Deal;
        }
        self.working = Some((game.clone(), self.steps_read(game) + 1));
        Effect::Nothing
    }

    fn credit(&self, game: &Game, progress: &mut Progress) {
        progress.nimatron_token |= self.machine == Machine::Nimatron && Seat::Home.winner_of(game) == Some(Seat::Home);
    }
}

fn working(game: &Game, seed: u64) -> [Phrase; 3] {
    let position = game.position();
    let binary = |number: u32| format!("{number:03b}");
    let step = Level::Perfect.choose(game, seed).expect("the game is not over");
    let row = letter(step.row);
    let size = position.rows()[step.row];
    let decision = if position.is_lost() {
        say!("nimrod-no-win", count = step.count, row = row)
    } else {
        say!("nimrod-move", count = step.count, row = row, from = binary(size), to = binary(size - step.count))
    };
    let rows = Phrase::list(position.rows().iter().copied().map(binary));
    [say!("nimrod-binary", rows = rows), say!("nimrod-columns", sum = binary(position.nim_sum())), decision]
}
