//! A seeded monkey on the whole game. For a long run: `MONKEY_RUNS=500 cargo test --release --test game monkey`.

use std::collections::BTreeSet;

use bevy::input::touch::TouchPhase;
use bevy::math::Vec2;
use nim_night::driver::{Document, Headless, MemoryStore, Objects, Slot, Store, dice};
use nim_night::rules::{Game, Limits};
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

const STEPS_A_RUN: u32 = 2000;
const KEYS: &str = "a b c d h 0 1 1 2 3 7 Enter Enter Enter Space Esc Tab Shift+Tab Up Down Left Right u r t x ? m PageDown Ctrl+z = -";
const TEXTS: [&str; 8] =
    ["", "Zoë 👩‍👩‍👧‍👦", "40-40-20 max1", "1", "2-2 A2 B2", "8-0-8-0-8-0-8-1 normal max3", "{ $x } <b>", "21 game A3"];

struct Monkey<R> {
    game: Headless,
    store: MemoryStore,
    window: Vec2,
    dice: R,
}

impl<R: Rng> Monkey<R> {
    fn anywhere(&mut self) -> Vec2 {
        self.window * Vec2::new(self.dice.random(), self.dice.random())
    }

    fn step(&mut self) {
        let controls: Vec<_> =
            self.game.twins().into_iter().filter(|twin| twin.is_control() && !twin.disabled).collect();
        // Leaving is made rare, so that the monkey gets deep into games, nights and lessons.
        let weight = |key: &str| {
            if ["back", "menu", "main-menu", "how-to-play", "settings", "finish-now"].contains(&key) { 1 } else { 5 }
        };
        let control = controls.choose_weighted(&mut self.dice, |twin| weight(&twin.key)).ok();
        match (self.dice.random_range(0..200), control) {
            (..80, Some(field)) if field.role == "textbox" => {
                self.game.activate(&field.key, TEXTS.choose(&mut self.dice).copied())
            }
            (..70, Some(control)) => self.game.tap_at(control.centre()),
            (..80, Some(control)) => self.game.activate(&control.key, None),
            (..125, _) => self.game.keys(KEYS.split(' ').collect::<Vec<_>>().choose(&mut self.dice).unwrap()),
            (..150, _) if self.game.turn() == "human" => {
                let position = self.game.record().position();
                let row = position.rows().iter().position(|&size| size > 0).unwrap_or(0);
                let step = position.winning_moves().first().map_or(format!("{} 1", b"abcdefgh"[row] as char), |step| {
                    format!("{} {}", b"abcdefgh"[step.row] as char, step.count % 10)
                });
                self.game.keys(&format!("{step} Enter"));
            }
            (..165, _) => {
                let frames = self.dice.random_range(1..6);
                self.game.frames(frames);
            }
            (..185, _) => {
                let phases = [TouchPhase::Started, TouchPhase::Moved, TouchPhase::Ended, TouchPhase::Canceled];
                let (finger, phase, at) =
                    (self.dice.random_range(0..2), *phases.choose(&mut self.dice).unwrap(), self.anywhere());
                self.game.touch(finger, phase, at);
            }
            (..192, _) => {
                let side = |dice: &mut R| (1.0 + 1400.0 * dice.random::<f32>()).round();
                self.window = Vec2::new(side(&mut self.dice), side(&mut self.dice));
                self.game.resize(self.window.x, self.window.y);
            }
            (..196, _) => {
                self.game.set_frame_time(600.0);
                self.game.frames(1);
                self.game.set_frame_time(0.2);
            }
            (..199, _) => self.check_at_rest(),
            _ => self.reload(),
        }
    }

    fn check(&mut self) {
        assert_eq!(Game::parse(&self.game.code(), Limits::TABLE).as_ref(), Ok(self.game.record().game()));
        assert!(!self.game.status().contains("cannot save"), "{}", self.game.status());
        self.game.until(|game| game.twins().iter().any(|twin| twin.is_control() && !twin.disabled));
    }

    fn check_at_rest(&mut self) {
        self.game.settle();
        if self.game.turn() != "none" && self.game.record().objects() != Objects::Lamps {
            let (rows, dealt) = (
                self.game.record().position().rows().to_vec(),
                self.game.record().game().start().rows().iter().sum::<u32>(),
            );
            let in_dishes =
                self.game.pieces().iter().filter(|piece| piece.in_dish.is_some() && !piece.flying).count() as u32;
            assert_eq!((in_dishes, self.game.bodies().1), (dealt - rows.iter().sum::<u32>(), 0));
            assert_eq!(self.game.piles(), rows);
        }
    }

    fn reload(&mut self) {
        self.game.frames(1);
        let before = self.game.document().clone();
        let stored =
            self.store.read(Slot::Save).unwrap().map_or(Ok(Document::default()), |bytes| Document::read(&bytes));
        assert_eq!(stored.as_ref(), Ok(&before));
        self.game = open(&self.store, self.dice.random());
        self.window = Vec2::new(1280.0, 720.0);
        assert_eq!(self.game.document(), &before);
    }
}

fn open(store: &MemoryStore, seed: u64) -> Headless {
    let mut game = Headless::with_store(&[("seed", &seed.to_string())], store.clone());
    game.set_frame_time(0.2);
    game
}

#[test]
fn after_every_step_the_game_is_legal_and_can_go_on() {
    let number = |name: &str, usual: u64| std::env::var(name).map_or(usual, |value| value.parse().expect("a number"));
    let first = number("MONKEY_FIRST_SEED", 0);
    let mut screens = BTreeSet::new();
    for seed in first..first + number("MONKEY_RUNS", 2) {
        println!("seed {seed}");
        let store = MemoryStore::default();
        let mut monkey = Monkey { game: open(&store, seed), store, window: Vec2::new(1280.0, 720.0), dice: dice(seed) };
        for _ in 0..STEPS_A_RUN {
            monkey.step();
            monkey.check();
            screens.insert(monkey.game.screen());
        }
    }
    println!("{} screens: {screens:?}", screens.len());
    assert!(screens.len() >= 10, "{screens:?}");
}
