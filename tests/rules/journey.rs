//! The recipes, and whether they teach. `docs/journey.md` has the printed tables.

use std::collections::BTreeSet;

use nim_night::driver::{
    Aid, Attempt, Chapter, Game, Idea, Knowledge, Lesson, Level, Limits, Move, Place, Seat, Sketch, Stage, Start, dice,
};
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use crate::brute_force::{BruteForce, legal_moves};

const DEALS: u64 = 1000;

/// Plays one try to its end, through all its rounds. A move that is missing or illegal gives up.
pub fn play_out(
    mut attempt: Attempt,
    goes_first: &mut dyn FnMut(&Game) -> bool,
    choose: &mut dyn FnMut(&Game) -> Option<Move>,
) -> Attempt {
    let starter = attempt.starter.unwrap_or_else(|| if goes_first(attempt.game()) { Seat::Home } else { Seat::Guest });
    let mut game = attempt.game().clone();
    let seed = attempt.seed.into();
    while !game.position().is_over() {
        let step = match (starter.after_moves(game.moves().len()), attempt.place.stage().and_then(Stage::knowledge)) {
            (Seat::Home, _) => choose(&game),
            (Seat::Guest, Some(knowledge)) => knowledge.choose(&game, seed),
            (Seat::Guest, None) => Level::Perfect.choose(&game, seed),
        };
        if step.is_none_or(|step| game.play(step).is_err()) {
            break;
        }
    }
    attempt.follow(&game, Some(starter));
    match attempt.next_round().filter(|_| attempt.place != Place::Endless) {
        Some(next) => play_out(next, goes_first, choose),
        None => attempt,
    }
}

/// A try by someone who knows `idea` and those before it. Without that of the seat, they toss a coin for it.
pub fn try_knowing(idea: Option<Idea>, place: Place, seed: u64) -> Attempt {
    let mut coin = dice(!seed);
    let mut guess = dice(seed + DEALS);
    let mut goes_first = |game: &Game| match idea.filter(|&idea| idea >= Idea::Seat) {
        Some(idea) => !idea.calls_lost(game.position()),
        None => coin.random(),
    };
    let mut choose = |game: &Game| match idea {
        Some(idea) => Knowledge::knowing(idea).choose(game, guess.next_u64()),
        None => legal_moves(game.position()).choose(&mut guess).copied(),
    };
    play_out(Attempt::new(place, seed, None), &mut goes_first, &mut choose)
}

fn percent(wins: impl Fn(u64) -> Attempt) -> f32 {
    (0..DEALS).filter(|&seed| wins(seed).winner() == Some(Seat::Home)).count() as f32 * 100.0 / DEALS as f32
}

#[test]
fn every_deal_of_every_recipe_is_legal_and_can_be_won() {
    let mut search = BruteForce::default();
    for stage in Stage::all() {
        let tables: Vec<_> = (0..DEALS).map(|seed| stage.deal(seed)).collect();
        let codes: BTreeSet<String> = tables.iter().map(|table| Game::new(table.clone()).to_string()).collect();
        assert!(codes.iter().all(|code| Game::parse(code, Limits::TABLE).is_ok()));
        let first_wins = tables.iter().filter(|table| search.mover_wins(table)).count() as u64;
        let expected = match (stage.recipe().start, &stage.recipe().landmark) {
            (Start::You, _) => DEALS..=DEALS,
            (Start::Host, _) | (Start::Choose, Some(_)) => 0..=0,
            (Start::Choose, None) => 440..=560,
        };
        assert!(expected.contains(&first_wins), "{stage:?}: {first_wins}");
        // Bare stairs can only go up or down.
        let least = if stage.recipe().key == "staircase" { 2 } else { 3 };
        assert!(codes.len() >= least || stage.recipe().landmark.is_some(), "{stage:?}: {codes:?}");
    }
}

#[test]
fn a_new_try_is_dealt_another_table() {
    for stage in Stage::all().filter(|stage| stage.recipe().landmark.is_none() && stage.recipe().start != Start::Choose)
    {
        for seed in 0..50 {
            let before = Attempt::new(Place::Stage(stage), seed, None).game().start().clone();
            assert_ne!(Attempt::new(Place::Stage(stage), seed, Some(&before)).game().start(), &before);
        }
    }
}

#[test]
fn the_chapters_come_in_the_order_of_their_ideas_with_their_words_and_lessons() {
    let ideas: Vec<Idea> = Chapter::all()[..=Stage::summit().chapter].iter().map(|chapter| chapter.idea).collect();
    assert!(ideas.windows(2).all(|pair| pair[1].earlier() == Some(pair[0])));
    assert_eq!(Stage::all().map(|stage| &stage.recipe().key).collect::<BTreeSet<_>>().len(), Stage::all().count());
    let mut words = BTreeSet::new();
    for stage in Stage::all() {
        assert!(Lesson::get(stage.lesson()).is_some());
        for phrase in [stage.title(), stage.tip(), stage.chapter().title()] {
            assert_ne!(Some(&*phrase.in_english()), phrase.id());
            words.insert(phrase.id().unwrap().to_owned());
        }
    }
    let catalogue = include_str!("../../assets/text/en/journey.ftl");
    assert_eq!(words.len(), 2 * catalogue.matches("\nstage-").count() + catalogue.matches("\nchapter-").count());
    assert_eq!(Game::new(Stage::summit().deal(0)).to_string(), "1-3-5-7 misere");
    assert_eq!((Stage::summit().chapter().host, Stage::summit().knowledge()), (Level::Perfect, None));
}

#[test]
fn a_last_table_is_won_by_its_idea_and_not_by_the_earlier_ones() {
    println!("| Chapter | Knows its idea | Knows the earlier ones | The same player, table by table |");
    for (number, chapter) in Chapter::all().iter().enumerate() {
        let wins = |idea, stage| percent(|seed| try_knowing(idea, Place::Stage(stage), seed));
        let knowing = wins(Some(chapter.idea), Stage::last_of(number));
        let earlier: Vec<f32> = Stage::of_chapter(number).map(|stage| wins(chapter.idea.earlier(), stage)).collect();
        let (last, before) = earlier.split_last().unwrap();
        println!("| {} | {knowing:.1}% | {last:.1}% | {before:.0?} |", chapter.title().in_english());
        assert!(knowing >= 80.0 && *last <= 30.0);
    }
}

#[test]
fn a_random_player_wins_the_very_first_table_at_least_half_the_time() {
    let wins = percent(|seed| try_knowing(None, Place::Stage(Stage::default()), seed));
    println!("a random player wins the first table: {wins:.1}%");
    assert!(wins >= 50.0);
}

#[test]
fn the_moves_that_won_one_try_seldom_win_the_next() {
    let mut rates = Vec::new();
    for stage in Stage::all() {
        let wins = percent(|seed| {
            let won = try_knowing(Some(stage.chapter().idea.max(Idea::Twist)), Place::Stage(stage), seed);
            let starter = won.starter.unwrap();
            let mut remembered = won.game().moves().iter().copied().skip(starter.index()).step_by(2);
            let again = Attempt::new(won.place, seed + DEALS, Some(won.game().start()));
            play_out(again, &mut |_| starter == Seat::Home, &mut |_| remembered.next())
        });
        rates.push((wins, &stage.recipe().key));
    }
    rates.sort_by(|one, other| other.0.total_cmp(&one.0));
    println!("remembered moves win most at {:?}", &rates[..4]);
    assert!(rates[0].0 <= 30.0);
}

#[test]
fn the_endless_run_grows_and_whoever_knows_the_secret_never_loses_it() {
    let mut search = BruteForce::default();
    let (mut sizes, mut firsts) = ([0; 24], 0);
    for seed in 0..20 {
        let mut attempt = Attempt::new(Place::Endless, seed, None);
        for size in &mut sizes {
            *size += attempt.game().start().rows().iter().sum::<u32>();
            let goes_first = search.mover_wins(attempt.game().start());
            firsts += u32::from(goes_first);
            let won = play_out(attempt, &mut |_| goes_first, &mut |game| game.position().winning_moves().pop());
            attempt = won.next_round().expect("a win");
        }
    }
    assert!(sizes[0] < sizes[4] && sizes[4] < sizes[8] && sizes[8] < sizes[12] && sizes[12] < sizes[20], "{sizes:?}");
    assert!((200..280).contains(&firsts), "{firsts}");
}

#[test]
fn a_chapters_first_table_has_the_full_aid_and_its_last_has_none() {
    for stage in Stage::all() {
        assert_eq!(stage.aid(0) == Aid::Full, stage.nth == 0);
        assert!(!stage.is_last() || stage.aid(0) == Aid::None);
        assert!((stage.aid(1) > stage.aid(0) || stage.nth == 0) && stage.aid(2) == Aid::Full);
    }
}

#[test]
fn the_sketch_of_what_an_idea_leaves_accounts_for_every_object_and_gives_no_later_idea_away() {
    for (stage, seed) in Stage::all().flat_map(|stage| (0..40).map(move |seed| (stage, seed))) {
        let (idea, table) = (stage.chapter().idea, stage.deal(seed));
        let left = table.moves().into_iter().map(|step| table.after(step).unwrap()).chain([table.clone()]);
        for left in left {
            let sketch = Sketch::of(&left, idea);
            assert!(sketch.bunches.iter().all(|bunch| bunch.objects.end <= left.rows()[bunch.row] as usize));
            let splits_a_row = sketch.bunches.iter().any(|bunch| bunch.objects.len() < left.rows()[bunch.row] as usize);
            assert!(idea >= Idea::Bundles || left.take_limit().is_some() || !splits_a_row, "{left:?}");
            let drawn: usize = sketch.bunches.iter().map(|bunch| bunch.objects.len()).sum();
            let drawn = drawn + sketch.stairs.map_or(0, |_| 6) + usize::from(sketch.odd_one.is_some());
            assert!(!idea.calls_lost(&left) || drawn as u64 == left.total(), "{idea:?} {left:?} {sketch:?}");
        }
    }
}
