//! There is one current player, and a game keeps who plays it.

use nim_night::driver::{Animal, Document, Headless, MemoryStore, Slot, Store};

use crate::journey::{finish, visit};
use crate::screens::assert_fits;
use crate::teaching::solve_step;
use crate::{assert_says, has, reloaded, tap_all};

fn lessons_of(game: &Headless, animal: Animal) -> Vec<u32> {
    game.document().learning.of(animal).lessons.into_iter().collect()
}

#[test]
fn choosing_animals_for_two_leaves_the_current_player_as_they_are() {
    let mut game = visit(&[("journey", "first-coins")], &MemoryStore::default());
    finish(&mut game, true);
    let stars = game.document().traveller().total_stars();
    tap_all(&mut game, &["menu", "main-menu", "choose-a-game", "table-classic", "choose-animals"]);
    tap_all(&mut game, &["animal-panda", "friend-fox", "done", "level-human", "go-first"]);
    assert_says(&mut game, "Panda’s turn");
    assert!(stars > 0);
    assert_eq!((game.document().settings.player, game.document().traveller().total_stars()), (Animal::Fox, stars));
}

#[test]
fn a_saved_game_and_its_rematch_keep_who_plays_them() {
    let store = MemoryStore::default();
    let mut game = visit(&[], &store);
    tap_all(&mut game, &["choose-a-game", "table-classic", "level-human", "go-first"]);
    game.keys("a 1 Enter");
    let mut link = game.record().link();
    link.retain(|&(name, _)| name != "chooser");
    tap_all(
        &mut game,
        &["menu", "main-menu", "choose-a-game", "table-classic", "choose-animals", "animal-owl", "friend-bear"],
    );
    tap_all(&mut game, &["done", "back", "back", "continue"]);
    assert_says(&mut game, "Fox took 1 coin from row A. Owl’s turn");
    assert_eq!(game.record().link(), link);
    let mut game = reloaded(&game, store);
    assert_says(&mut game, "Fox took 1 coin from row A. Owl’s turn");
    game.keys("a 2 Enter b 4 Enter c 5 Enter");
    tap_all(&mut game, &["rematch"]);
    assert_eq!(game.record().players().map(|player| player.animal()), [Some(Animal::Fox), Some(Animal::Owl)]);
}

#[test]
fn lessons_the_journey_and_the_calendar_are_all_the_current_players() {
    let store = MemoryStore::default();
    let mut game = visit(&[], &store);
    tap_all(&mut game, &["more", "learn", "more", "learner", "animal-cat", "done", "back", "scene-journey", "skip"]);
    game.settle();
    assert_eq!(game.control("traveller").name, "Playing: Cat");
    let mut game = visit(&[("lesson", "1")], &store);
    for _ in 0..3 {
        solve_step(&mut game, &mut |_| {});
        game.keys("Enter");
    }
    assert_eq!([Animal::Cat, Animal::Fox].map(|animal| lessons_of(&game, animal)), [vec![1], vec![]]);

    let mut game = visit(&[("daily", "today")], &store);
    tap_all(&mut game, &["menu", "calendar"]);
    assert_eq!(game.control("traveller").name, "Playing: Cat");
    tap_all(&mut game, &["traveller", "animal-frog", "done"]);
    assert_eq!(game.control("traveller").name, "Playing: Frog");
}

#[test]
fn a_guests_lessons_are_asked_about_once_and_go_to_whoever_is_named() {
    let old = include_str!("../saves/version-4.json");
    let mut store = MemoryStore::default();
    store.write(Slot::Save, Some(old.as_bytes())).unwrap();
    let mut game = visit(&[], &store);
    assert_eq!(game.document().settings.player, Animal::Cat);
    tap_all(&mut game, &["more", "learn"]);
    game.until(|game| has(game, "animal-bear"));
    assert_fits(&mut game, "whose lessons");
    tap_all(&mut game, &["animal-bear"]);
    assert_eq!([Animal::Bear, Animal::Fox].map(|animal| lessons_of(&game, animal)), [vec![1], vec![1, 2, 4]]);
    let mut game = visit(&[], &store);
    tap_all(&mut game, &["more", "learn"]);
    assert_eq!((game.screen().as_str(), game.document().settings.player), ("Learn", Animal::Cat));

    // Someone who only ever took lessons stays the current player.
    let never_travelled = old.replace(r#""animal": "cat""#, r#""animal": "panda""#);
    assert_eq!(Document::read(never_travelled.as_bytes()).unwrap().settings.player, Animal::Fox);
}
