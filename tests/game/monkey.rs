//! A seeded monkey on the whole game. For a long run: `MONKEY_RUNS=500 cargo test --release --test game monkey`.

use std::collections::{BTreeSet, HashSet};

use bevy::input::touch::TouchPhase;
use bevy::math::Vec2;
use nim_night::driver::{
    Attempt, Container, Document, Fixture, Game, Headless, Keeper, Limits, MemoryStore, Night, Objects, Seat, Twin,
    Variant, dice,
};
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use crate::gamepad::BUTTONS;

const STEPS_A_RUN: u32 = 2000;
const STEPS_A_VISIT: u32 = 450;
const KEYS: &str = "a b c d h 0 1 1 2 3 7 Enter Enter Enter Space Esc Tab Shift+Tab Up Down Left Right u r t x ? m PageDown Ctrl+z = -";
const TEXTS: [&str; 18] = [
    "https://example.org/?lesson=17&step=2",
    "7-9t134-5k mixed A2 B3 C1@2",
    "nim-night --riddle 2026-12-20",
    "3-4-5 A1 post cat-owl-bcdfgh",
    "Hi! 3-4-5 A2 B1 C1 post cat-owl-bcdfgh",
    "2 kayles A2@1 post frog-owl-bcdfgj",
    "2-2 first opponent dare cat-7-casual",
    "40-39 wythoff",
    "40 fibonacci A9",
    "40-9-0-2 kayles A2@7",
    "",
    "Zoë 👩‍👩‍👧‍👦",
    "40-40-20 max1",
    "1",
    "2-2 A2 B2",
    "8-0-8-0-8-0-8-1 normal max3",
    "{ $x } <b>",
    "21 game A3",
];

const TRAILS: [&str; 8] = [
    "todays-table menu calendar back scene-journey skip room-kitchen scene-book",
    "choose-a-game trophies trophy-twenty-one-casual",
    "choose-a-game table-marienbad choose-animals face-to-face done level-human",
    "game-night finish-now yes-finish done game-night animal-cat animal-frog animal-panda animal-bear start animal-fox animal-owl animal-bear animal-cat animal-frog animal-rabbit animal-panda animal-penguin done format-teams play help-me-choose go-first ask-the-family",
    "more by-message enter-code",
    "game-night finish-now yes-finish done game-night animal-rabbit animal-penguin start animal-fox animal-owl animal-bear animal-cat animal-frog animal-rabbit animal-panda animal-penguin done format-all-of-us",
    "more by-message new-game table-classic by-message go-first object-a-1 take",
    "more settings volume voices-less done accessibility high-contrast keys-and-buttons back back always-read-aloud language language-ja",
];

struct Monkey {
    game: Headless,
    store: MemoryStore,
    window: Vec2,
    dice: Box<dyn Rng>,
    dragged_moves: u32,
}

impl Monkey {
    fn new(seed: u64) -> Self {
        let store = MemoryStore::default();
        let window = Vec2::new(1280.0, 720.0);
        Self { game: open(&store, seed), store, window, dice: Box::new(dice(seed)), dragged_moves: 0 }
    }

    fn anywhere(&mut self) -> Vec2 {
        self.window * Vec2::new(self.dice.random(), self.dice.random())
    }

    /// Says whether a reload is to follow, once the step has been checked.
    fn step(&mut self) -> bool {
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
            (..8, Some(control)) => self.double_tap(control.centre()),
            (..10, _) => _ = self.game.go_back(),
            (..11, _) => self
                .game
                .set_today([|| "2026-12-25".to_owned(), || "2027-01-01".to_owned()][self.dice.random_range(0..2)]),
            (..70, Some(control)) => self.game.tap_at(control.centre()),
            (..80, Some(control)) => self.game.activate(&control.key, None),
            (..92, _) => self.game.pad(*BUTTONS.choose(&mut self.dice).unwrap()),
            (..125, _) => self.game.keys(KEYS.split(' ').collect::<Vec<_>>().choose(&mut self.dice).unwrap()),
            (..137, _) if self.game.turn() == "human" => self.drag(),
            (..150, _) if self.game.turn() == "human" => {
                let position = self.game.record().position();
                let row = position.rows().iter().position(|&size| size > 0).unwrap_or(0);
                let step = position.winning_moves().first().map_or(format!("{} 1", b"abcdefgh"[row] as char), |step| {
                    format!("{} {}", b"abcdefgh"[step.row] as char, step.count % 10)
                });
                self.game.keys(&format!("{step} Enter"));
            }
            (..158, _) => self.drag(),
            (..165, _) => {
                let frames = self.dice.random_range(1..6);
                self.game.frames(frames);
            }
            (..185, _) => {
                let phases = [TouchPhase::Started, TouchPhase::Moved, TouchPhase::Ended, TouchPhase::Canceled];
                let finger = self.dice.random_range(0..2);
                let phase = *phases.choose(&mut self.dice).unwrap();
                let at = self.anywhere();
                self.game.touch(finger, phase, at);
            }
            (..192, _) => {
                let side = |dice: &mut Box<dyn Rng>| (1.0 + 1400.0 * dice.random::<f32>()).round();
                self.window = Vec2::new(side(&mut self.dice), side(&mut self.dice));
                self.game.resize(self.window.x, self.window.y);
            }
            (..196, _) => {
                self.game.set_frame_time(600.0);
                self.game.frames(1);
                self.game.set_frame_time(0.2);
            }
            (..199, _) => self.check_at_rest(),
            _ => {
                self.game.frames(1);
                return true;
            }
        }
        false
    }

    /// From an object or anywhere, to a dish or anywhere. It is dropped, flicked or cancelled, or left hanging.
    fn drag(&mut self) {
        let twins = self.game.twins();
        let [from, to] = ["object-", "dish-"].map(|kind| {
            let places: Vec<Vec2> = twins.iter().filter(|twin| twin.key.starts_with(kind)).map(Twin::centre).collect();
            places
                .choose(&mut self.dice)
                .copied()
                .filter(|_| self.dice.random_bool(0.8))
                .unwrap_or_else(|| self.anywhere())
        });
        let finger = self.dice.random_bool(0.5).then_some(0);
        let part = *[0.5, 1.0, 1.0].choose(&mut self.dice).unwrap();
        let last = *[TouchPhase::Ended, TouchPhase::Ended, TouchPhase::Canceled, TouchPhase::Moved]
            .choose(&mut self.dice)
            .unwrap();
        let before = self.game.record().revision();
        self.game.set_frame_time(0.02);
        for (phase, along) in
            [(TouchPhase::Started, 0.0), (TouchPhase::Moved, 0.5), (TouchPhase::Moved, 1.0), (last, 1.0)]
        {
            self.game.point(finger, phase, from.lerp(to, part * along));
            self.game.frames(1);
        }
        self.game.set_frame_time(0.2);
        self.dragged_moves +=
            u32::from(self.game.record().revision() != before && self.game.record().person_has_just_moved());
    }

    /// No press lands on a screen younger than the press.
    fn double_tap(&mut self, at: Vec2) {
        self.game.set_frame_time(0.02);
        let before = self.game.screen();
        self.game.tap_at(at);
        let state =
            |game: &Headless| (game.screen(), game.document().family.nights.len(), game.document().settings.clone());
        let after_one = state(&self.game);
        if after_one.0 != before {
            self.game.tap_at(at);
            assert_eq!(state(&self.game), after_one, "from {before}");
        }
        self.game.set_frame_time(0.2);
    }

    /// Whatever a step took from the save, it took with a move or after a question.
    fn check_nothing_is_lost(&self, before: &Document, was_asked: bool) {
        let now = self.game.document();
        let record = self.game.record();
        if let Some(old) = before.game.as_ref().filter(|_| !was_asked) {
            let is_kept = now.unfinished_games().any(|game| game.can_replace(old));
            let is_on_the_table = record.game().start() == old.code.0.start() && record.seed().to_string() == old.seed;
            let was_played = is_on_the_table && (record.winner().is_some() || record.can_redo());
            let has_a_new_move = now.game.as_ref().is_some_and(|game| {
                game.code.0.moves().len() > usize::from(game.computer.is_some() && game.starter == Seat::Guest)
            });
            assert!(is_kept || was_played || has_a_new_move, "{old:?} became {:?}", now.game);
        }
        for old in before.family.nights.iter().filter(|night| !night.is_unplayed() && !was_asked) {
            let night = now.family.night(old.id).expect("the night");
            let moves = |game: &Option<Fixture>| game.as_ref().map_or(0, |game| game.code.0.moves().len());
            let has_moved_on = night.game_number() > old.game_number();
            assert!(has_moved_on || moves(&night.game) + 1 >= moves(&old.game), "{old:?}");
        }
        for old in before.travels.travellers.iter().filter(|_| !was_asked) {
            let new = now.travels.of(old.animal);
            assert!(new.total_stars() >= old.total_stars() && new.best_run >= old.best_run, "{old:?}");
            assert!(old.days.iter().all(|(day, marks)| new.days.get(day) == Some(marks)), "{old:?}");
            assert!(old.riddles.iter().all(|(day, marks)| new.riddles.get(day) == Some(marks)), "{old:?}");
            for begun in old.attempts.iter().filter_map(|attempt| old.under_way(attempt.place)) {
                let is_same = |now: &Attempt| now.round > begun.round || now.game().start() == begun.game().start();
                assert!(new.attempt_at(begun.place).is_some_and(is_same), "{begun:?}");
            }
        }
        for old in before.post.0.iter().filter(|old| !was_asked && old.is_sent && old.winner().is_none()) {
            let new = now.post.game(&old.id).expect("the game by message");
            assert!(new.code.0.moves().starts_with(old.code.0.moves()), "{old:?}");
        }
        for night in &now.family.nights {
            let standings = night.standings();
            let (wins, losses) = standings.iter().fold((0, 0), |sum, one| (sum.0 + one.wins, sum.1 + one.losses));
            assert_eq!(
                [wins, losses],
                [night.results.iter().filter(|result| !result.is_play_off).count(); 2],
                "{night:?}"
            );
            for old in before
                .family
                .night(night.id)
                .filter(|old| old.results.len() == night.results.len())
                .map(Night::standings)
                .unwrap_or_default()
            {
                let new = standings.iter().find(|new| new.who == old.who);
                assert!(new.is_none_or(|new| (new.wins, new.losses) == (old.wins, old.losses)), "{night:?}");
            }
        }
    }

    fn check(&mut self) {
        assert_eq!(Game::parse(&self.game.code(), Limits::TABLE).as_ref(), Ok(self.game.record().game()));
        assert!(!crate::has(&mut self.game, "not-saved"), "{}", self.game.status());
        self.game.until(|game| game.twins().iter().any(|twin| twin.is_control() && !twin.disabled));
    }

    fn check_at_rest(&mut self) {
        self.game.settle();
        if self.game.turn() != "none" && self.game.record().objects() != Objects::Lamps {
            let rows = self.game.record().position().rows().to_vec();
            let dealt = self.game.record().game().start().rows().iter().sum::<u32>();
            let in_dishes =
                self.game.pieces().iter().filter(|piece| piece.in_dish.is_some() && !piece.flying).count() as u32;
            assert_eq!((in_dishes, self.game.bodies().1), (dealt - rows.iter().sum::<u32>(), true));
            assert_eq!(self.game.piles(), rows);
        }
    }

    fn follow_a_trail(&mut self, keys: &str) {
        self.reload();
        self.press_in_turn(keys);
    }

    /// Presses those of `keys` that are there and are not down already.
    fn press_in_turn(&mut self, keys: &str) {
        for key in keys.split(' ') {
            self.game.settle();
            if self.game.twins().iter().any(|twin| twin.is(key) && twin.pressed != Some(true)) {
                self.game.activate(key, None);
            }
        }
    }

    fn reload(&mut self) {
        let before = self.game.document().clone();
        assert_eq!(Keeper::open(Box::new(self.store.clone())).1, before);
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
    let mut dragged_moves = 0;
    let mut moved_in = HashSet::new();
    for seed in first..first + number("MONKEY_RUNS", 2) {
        println!("seed {seed}");
        let mut monkey = Monkey::new(seed);
        for step in 0..STEPS_A_RUN {
            // By itself it seldom finds a cousin, so now and then it follows a link to one.
            if step % STEPS_A_VISIT == STEPS_A_VISIT - 1 {
                let cousin = Variant::COUSINS[(seed as usize + (step / STEPS_A_VISIT) as usize) % 4];
                monkey.game = Headless::with_store(&[("game", cousin.traits().word)], monkey.store.clone());
                monkey.game.set_frame_time(0.2);
                monkey.window = Vec2::new(1280.0, 720.0);
            }
            // The same goes for teams and for messages.
            if step % STEPS_A_VISIT == STEPS_A_VISIT / 2 {
                monkey.follow_a_trail(TRAILS[(4 * seed as usize + (step / STEPS_A_VISIT) as usize) % TRAILS.len()]);
            }
            let before = monkey.game.document().clone();
            let screen = monkey.game.screen();
            let reloads = monkey.step();
            monkey.check();
            monkey.check_nothing_is_lost(&before, ["Confirm", "Reopening", "PlayOff"].contains(&screen.as_str()));
            if reloads {
                monkey.reload();
            }
            screens.insert(screen);
            let record = monkey.game.record();
            screens.extend(record.terms().lineup.as_ref().map(|_| "a team's table".to_owned()));
            screens
                .extend(monkey.game.written().iter().any(|one| one.is_upside_down).then(|| "face to face".to_owned()));
            moved_in.extend(record.person_has_just_moved().then(|| record.position().variant()));
        }
        dragged_moves += monkey.dragged_moves;
    }
    assert_eq!(moved_in.len(), Variant::ALL.len());
    println!("{dragged_moves} moves by dragging, and {} screens: {screens:?}", screens.len());
    let wanted = [
        "House",
        "Story",
        "Book",
        "Calendar",
        "Messages",
        "EnterCode",
        "Outbox",
        "Languages",
        "a team's table",
        "face to face",
    ];
    assert!(wanted.iter().all(|&screen| screens.contains(screen)) && dragged_moves > 0, "{screens:?}");
}

#[test]
fn the_same_holds_among_the_offers_of_a_safer_place_for_the_save() {
    let trails = [
        (Container::ForgetfulFrame, "game-night animal-fox names", "Suggestion"),
        (
            Container::ForeignFrame,
            "more by-message new-game table-classic by-message go-first object-a-1 take send",
            "Suggestion",
        ),
        (Container::SafariTab, "more settings saved-games home-screen", "HomeScreen"),
        (Container::SafariHomeScreen, "", "Suggestion"),
    ];
    for (seed, (container, keys, screen)) in (0..).zip(trails) {
        let mut monkey = Monkey::new(seed);
        monkey.game.set_page("https://example.org/", container);
        monkey.game.set_own_address("https://example.com/");
        monkey.game.frames(2);
        monkey.press_in_turn(keys);
        assert_eq!(monkey.game.screen(), screen);
        for _ in 0..60 {
            monkey.step();
            monkey.check();
        }
        monkey.reload();
    }
}

#[test]
fn and_at_sages_visit() {
    let mut monkey = Monkey::new(5);
    monkey.press_in_turn("play");
    crate::journey::finish(&mut monkey.game, true);
    monkey.press_in_turn("next-table");
    assert!(crate::has(&mut monkey.game, "skip"));
    for _ in 0..150 {
        monkey.step();
        monkey.check();
    }
    monkey.reload();
}
