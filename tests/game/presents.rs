//! What the hosts give.

use nim_night::driver::{Animal, Chapter, Cloth, Decor, DishKind, Hat, Metal, Objects, Present, Seat, Stage};

use crate::house::{having_won, pictures_of, reload};
use crate::journey::{finish, saved, visit};
use crate::screens::assert_fits;
use crate::{assert_says, assert_shows, has, tap_all};

#[test]
fn each_present_is_something_not_seen_before() {
    let chapters = Chapter::all();
    for (nth, chapter) in chapters.iter().enumerate() {
        let is_in_use = |other: &Chapter| {
            [Present::Objects(other.objects), Present::Cloth(other.decor.cloth)].contains(&chapter.present)
        };
        assert!(!chapters.iter().any(is_in_use) && chapters[..nth].iter().all(|it| it.present != chapter.present));
    }
}

#[test]
fn the_box_waits_through_a_reload_and_its_hat_is_then_worn_everywhere_by_its_winner_alone() {
    let store = saved(|_| {});
    let mut game = visit(&[("journey", "one-and-many")], &store);
    assert_shows(&mut game, "Flags are out");
    finish(&mut game, true);
    let mut game = reload(&game, &store);
    game.settle();
    assert_says(&mut game, "Pip has a present for you");
    assert_fits(&mut game, "a box");
    tap_all(&mut game, &["scene-present"]);
    assert_says(&mut game, "Party hat");
    assert_fits(&mut game, "a hat");
    assert_eq!(
        [Animal::Fox, Animal::Owl].map(|animal| game.document().travels.of(animal).hat),
        [Some(Hat::Party), None]
    );

    let mut game = visit(&[("game", "3-4-5"), ("opponent", "human")], &store);
    let wears = |seat| game.puppet(seat).1.iter().any(|(drawing, _)| format!("{drawing:?}").contains("hats/party"));
    assert_eq!(Seat::BOTH.map(wears), [true, false]);
    let mut game = visit(&[("journey", "kitchen")], &store);
    assert_eq!(pictures_of(&mut game, &["hats/party"]), 1);
    tap_all(&mut game, &["gifts", "gift-no-hat", "done"]);
    assert_eq!(pictures_of(&mut game, &["hats/"]), 0);
}

#[test]
fn a_cloth_shows_at_once_and_on_the_journey_and_leaves_the_rest_of_the_table_alone() {
    let store = saved(|save| save.settings.decor.dish = DishKind::China);
    let mut game = visit(&[("journey", "hidden-stairs")], &store);
    finish(&mut game, true);
    tap_all(&mut game, &["open-it"]);
    assert_eq!(game.decor(), Decor { cloth: Cloth::Ginger, dish: DishKind::China, coin: Metal::Silver });
    let elsewhere = visit(&[("journey", "after-you")], &store);
    assert_eq!(elsewhere.decor(), Decor { cloth: Cloth::Ginger, dish: DishKind::China, coin: Metal::Copper });
}

#[test]
fn gifts_won_before_stay_won_and_their_presents_wait_in_the_rooms() {
    let store = saved(having_won(7));
    let mut game = visit(&[], &store);
    assert_shows(&mut game, "come too: Pip, Biscuit");
    tap_all(&mut game, &["choose-a-game", "more-tables"]);
    assert!(!has(&mut game, "objects-biscuits"));
    let mut game = visit(&[("journey", "hall")], &store);
    tap_all(&mut game, &["gifts", "the-table"]);
    assert_eq!(["gift-china", "gift-blue", "gift-wine"].map(|key| game.control(key).disabled), [false, false, true]);
    tap_all(&mut game, &["done", "scene-present", "open-it"]);
    assert_fits(&mut game, "biscuits");
    tap_all(&mut game, &["done"]);
    assert!(!has(&mut game, "scene-present"));
    for stage in Stage::all() {
        let keeps_its_own =
            stage.recipe().landmark.is_some() || matches!(stage.chapter().objects, Objects::Skittles | Objects::Pieces);
        let objects = visit(&[("journey", &stage.recipe().key)], &store).record().objects();
        assert_eq!(objects == Objects::Biscuits, !keeps_its_own, "{stage:?}");
    }
    let mut game = visit(&[], &store);
    tap_all(&mut game, &["choose-a-game", "more-tables"]);
    assert!(has(&mut game, "objects-biscuits") && !has(&mut game, "objects-shells"));
}

#[test]
fn set_up_has_room_for_every_plaything() {
    let mut game = visit(&[], &saved(|save| Chapter::all().iter().for_each(|chapter| save.open_present(chapter))));
    tap_all(&mut game, &["choose-a-game", "more-tables", "objects-shells"]);
    assert_fits(&mut game, "eight kinds");
}
