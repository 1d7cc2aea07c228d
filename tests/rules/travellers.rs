//! What each animal has done, and keeping it.

use nim_night::driver::{
    Animal, Attempt, Code, Document, Idea, Keeper, Marks, MemoryStore, Place, Seat, Stage, Traveller,
};

use crate::daily::day;
use crate::game;
use crate::journey::try_knowing;

fn stage(chapter: usize, nth: usize) -> Place {
    Place::Stage(Stage { chapter, nth })
}

fn attempt(place: Place, code: &str, starter: Seat) -> Attempt {
    Attempt { place, round: 1, code: Code(game(code)), starter: Some(starter), seed: 1, worth: 3 }
}

fn won(place: Place) -> Attempt {
    try_knowing(Some(Idea::Twist), place, 0)
}

fn lost(place: Place) -> Attempt {
    attempt(place, "2 normal A1 A1", Seat::Home)
}

fn after(attempts: impl IntoIterator<Item = Attempt>) -> Traveller {
    let mut document = Document::default();
    attempts.into_iter().for_each(|attempt| document.travels.of_mut(Animal::Fox).enter(attempt));
    document.traveller().into_owned()
}

#[test]
fn each_star_asks_for_more() {
    let stars = |code, starter| attempt(stage(1, 0), code, starter).stars();
    assert_eq!(stars("1-3 normal B2 A1 B1", Seat::Home), 3);
    assert_eq!(stars("1-3 normal A1 B1 B2", Seat::Home), 2);
    assert_eq!(stars("1-3 normal A1 B3", Seat::Home), 0);
    assert_eq!(stars("2-2 normal A2 B2", Seat::Guest), 3);
    assert_eq!(stars("3 normal A1 A2", Seat::Guest), 2, "the wrong seat let the win go");
    assert_eq!(stars("3 misere A2 A1", Seat::Home), 3);

    for (back, starter) in
        [("1-3 normal", Some(Seat::Home)), ("1-3 normal A1", Some(Seat::Home)), ("1-3 normal B2", None)]
    {
        let mut attempt = attempt(stage(1, 0), "1-3 normal B2", Seat::Home);
        attempt.follow(&game(back), starter);
        attempt.follow(&game("1-3 normal B2 A1 B1"), Some(Seat::Home));
        assert_eq!(attempt.stars(), 1, "{back}");
    }
    assert_eq!(attempt(stage(0, 0), "1-3 normal A1 B1 B2", Seat::Home).stars(), 3, "the first chapter has no goals");
}

#[test]
fn a_slip_in_one_round_counts_for_all_and_only_the_last_wins_the_table() {
    let first = attempt(Place::Stage(Stage::last_of(4)), "1-3 normal A1 B1 B2", Seat::Home);
    assert_eq!(first.next_round().map(|next| (next.round, next.worth)), Some((2, 2)));
    assert_eq!(after([first.clone()]).total_stars(), 0);
    assert_eq!(after([Attempt { round: 3, ..first }]).total_stars(), 2);
}

#[test]
fn a_chapter_opens_when_most_of_the_one_before_is_won_and_the_way_on_never_ends() {
    assert_eq!(after([won(stage(0, 0))]).wins_to_open(1), 1);
    let skipping = after([won(stage(0, 0)), won(stage(0, 2))]);
    assert_eq!((skipping.wins_to_open(1), skipping.wins_to_open(2), skipping.next_place()), (0, 3, stage(1, 0)));
    assert_eq!(after([won(stage(0, 2))]).next_place(), stage(0, 0));

    let mut traveller = after([]);
    for stage in Stage::all().filter(|&stage| stage <= Stage::summit()).map(Place::Stage) {
        assert_eq!(traveller.current_place(), stage);
        assert!(!traveller.may_run());
        traveller.enter(lost(stage));
        assert_eq!(traveller.current_place(), stage);
        traveller.enter(won(stage));
    }
    assert_eq!((traveller.current_place(), traveller.total_stars()), (Place::Endless, 90));
}

#[test]
fn a_worse_try_takes_nothing_away_and_a_reopened_loss_counts_once() {
    let traveller =
        after([won(stage(0, 0)), Attempt { worth: 1, ..won(stage(0, 0)) }, lost(stage(0, 0)), lost(stage(0, 0))]);
    assert_eq!((traveller.total_stars(), traveller.losses), (3, 1));
    let run = |round| Attempt { round, ..won(Place::Endless) };
    assert_eq!(after([run(5), Attempt { round: 6, ..lost(Place::Endless) }, run(1)]).best_run, 5);
}

#[test]
fn only_a_days_first_try_counts_and_a_streak_outlasts_a_clock_set_back() {
    let on = |date: &str| Place::Day(day(date));
    let traveller =
        after([won(on("2026-12-31")), won(on("2027-01-01")), won(on("2027-01-02")), lost(on("2027-01-02"))]);
    for (today, streak) in [("2027-01-02", 3), ("2027-01-03", 3), ("2027-01-04", 0), ("2026-12-01", 3)] {
        assert_eq!(traveller.streak(day(today)), streak, "{today}");
    }
    let traveller = after([won(on("2027-01-01")), lost(on("2027-01-02")), won(on("2027-01-02"))]);
    assert_eq!(
        (traveller.streak(day("2027-01-02")), traveller.days[&day("2027-01-02")]),
        (0, Marks { kept: 1, moves: 2 })
    );
}

#[test]
fn two_windows_merge_their_progress() {
    let store = MemoryStore::default();
    let mut windows = [0, 1].map(|_| Keeper::open(Box::new(store.clone())));
    let today = Place::Day(day("2027-01-02"));
    let begun = attempt(stage(1, 0), "5 max2 normal A2", Seat::Home);
    for (window, animal, attempt) in [
        (0, Animal::Fox, won(stage(0, 0))),
        (1, Animal::Fox, Attempt { worth: 1, ..won(stage(0, 0)) }),
        (0, Animal::Fox, lost(today)),
        (1, Animal::Fox, won(today)),
        (0, Animal::Fox, begun.clone()),
        (1, Animal::Fox, won(stage(0, 1))),
        (0, Animal::Fox, Attempt { round: 4, ..won(Place::Endless) }),
        (1, Animal::Cat, won(stage(0, 2))),
        (0, Animal::Fox, won(Place::Day(day("2027-01-01")))),
    ] {
        let (keeper, document) = &mut windows[window];
        document.travels.of_mut(animal).enter(attempt);
        keeper.save(document);
    }
    let mut document = Keeper::open(Box::new(store)).1;
    let fox = document.travels.of(Animal::Fox);
    assert_eq!((fox.total_stars(), fox.best_run, fox.under_way(begun.place)), (6, 4, Some(&begun)));
    assert_eq!((fox.days.len(), fox.days_won().collect()), (2, vec![day("2027-01-01")]));
    assert_eq!((document.travels.of(Animal::Cat).total_stars(), document.travels.gifts().len()), (3, 2));
    document.delete_player(Animal::Cat);
    assert_eq!(document.travels.travellers.len(), 1);
}

#[test]
fn progress_that_the_game_could_not_have_written_is_refused() {
    for (good, bad) in [
        (r#""thirteen": 3"#, r#""thirteen": 200"#),
        (r#""round": 3"#, r#""round": 0"#),
        (r#""kept": 5, "moves": 5"#, r#""kept": 0, "moves": 0"#),
        (r#""starter": "guest", "seed": 12"#, r#""starter": null, "seed": 12"#),
        ("2026-12-23", "2026-02-30"),
        (r#""place": "endless""#, r#""place": "nowhere""#),
    ] {
        let save = include_str!("../saves/version-4.json");
        let read = nim_night::driver::SaveFile::read(save.replace(good, bad).as_bytes()).unwrap();
        assert!(!read.mended.is_empty() && read.document.travels.travellers.len() == 1, "{bad}");
    }
}
