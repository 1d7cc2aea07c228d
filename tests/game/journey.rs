use bevy::math::Vec2;
use nim_night::driver::{
    Animal, Attempt, Cloth, Day, Decor, DishKind, Document, Extras, Game, Headless, Level, Limits, MemoryStore, Metal,
    Objects, Place, Position, Seat, Slot, Stage, Store, TableLayout, Tool, Viewport, table_of,
};

use crate::screens::assert_fits;
use crate::{assert_says, assert_shows, has, play, reloaded, tap_all, wait_for_computer};

pub fn visit(link: &[(&str, &str)], store: &MemoryStore) -> Headless {
    let mut game = Headless::with_store(link, store.clone());
    game.set_frame_time(0.2);
    game
}

pub fn saved(prepare: impl FnOnce(&mut Document)) -> MemoryStore {
    let mut save = Document::default();
    prepare(&mut save);
    let mut store = MemoryStore::default();
    store.write(Slot::Save, Some(&save.to_json())).unwrap();
    store
}

pub fn with_spectacles() -> MemoryStore {
    saved(|save| _ = save.travels.of_mut(Animal::Fox).tools.insert(Tool::XRay))
}

/// Presses the gold button, through any present, scene and room, until another table is dealt.
pub fn go_on(game: &mut Headless) {
    let deals = game.record().deals();
    game.until(|game| {
        game.keys("Enter");
        game.record().deals() > deals
    });
}

/// Puts on the spectacles, or ties the bundles, where the table asks for that.
fn get_ready(game: &mut Headless) {
    if has(game, "put-them-on") {
        game.activate("put-them-on", None);
        game.wait(5.0);
    }
    for size in game.record().position().rows().to_vec() {
        for bundle in [4, 2, 1].into_iter().filter(|bundle| size & bundle != 0) {
            if has(game, "tie-1") {
                game.activate(&format!("tie-{bundle}"), None);
            }
        }
    }
}

fn at(table: &str) -> (Headless, MemoryStore) {
    let store = with_spectacles();
    (visit(&[("journey", table), ("seed", "3")], &store), store)
}

/// Chooses the seat, if there is a choice, and makes `moves` moves: all of them winning, or all losing where one can.
pub fn make_moves(game: &mut Headless, to_win: bool, moves: usize) {
    get_ready(game);
    wait_for_computer(game);
    if game.record().chooser().is_some() {
        let is_first = game.record().position().mover_wins() == Some(to_win);
        tap_all(game, &[if is_first { "go-first" } else { "go-second" }]);
    }
    for _ in 0..moves {
        wait_for_computer(game);
        let position = game.record().position().clone();
        if position.is_over() {
            return;
        }
        let mut legal = position.moves();
        legal.sort_by_key(|step| position.winning_moves().contains(step) != to_win);
        play(game, legal[0]);
    }
}

pub fn finish(game: &mut Headless, to_win: bool) {
    make_moves(game, to_win, 100);
    assert_eq!(game.record().winner() == Some(Seat::Home), to_win, "{}", game.code());
    game.settle();
}

fn stars(game: &Headless) -> u32 {
    game.document().traveller().total_stars()
}

fn place(game: &Headless) -> String {
    game.record().terms().link[0].1.clone()
}

#[test]
fn the_gold_button_leads_a_newcomer_through_every_table_and_on_into_the_endless_run() {
    let store = MemoryStore::default();
    let mut game = visit(&[], &store);
    game.tap("play");
    game.until(|game| game.turn() == "human");
    for stage in Stage::all().filter(|&stage| stage <= Stage::summit()) {
        let decor = stage.chapter().decor.with_changes(game.document().settings.decor);
        assert_eq!((place(&game), game.decor()), (stage.recipe().key.clone(), decor));
        for _ in 0..stage.rounds() {
            finish(&mut game, true);
            go_on(&mut game);
        }
        if stage == Stage::default() {
            tap_all(&mut game, &["skip"]);
        }
    }
    let traveller = game.document().traveller();
    assert_eq!((traveller.seen.len(), traveller.opened.len()), (9, 7));
    assert_eq!((stars(&game), place(&game).as_str()), (90, "endless"));
    for _ in 0..3 {
        assert!(!has(&mut game, "hint"));
        finish(&mut game, true);
        game = visit(&[], &store);
        game.tap("continue");
    }
    finish(&mut game, false);
    assert_shows(&mut game, "You won 3 tables. Your best run is 3.");
    game.tap("new-run");
    assert_shows(&mut game, "Table 1");
}

#[test]
fn help_of_any_kind_leaves_one_star_even_across_a_reload() {
    for help in ["? ?", "x x x", "u u", "review-try"] {
        let (mut game, store) = at("thirteen");
        if help.starts_with("review") {
            finish(&mut game, false);
            tap_all(&mut game, &[help]);
        } else {
            make_moves(&mut game, true, 1);
            wait_for_computer(&mut game);
            assert_shows(&mut game, "Two stars: win with no hint or undo");
            game.keys(help);
        }
        game.frames(2);
        let mut game = reloaded(&game, store);
        finish(&mut game, true);
        assert_eq!(stars(&game), 1, "{help}");
        assert_shows(&mut game, "Use no hint, X-ray or undo");
    }
}

#[test]
fn a_reload_costs_no_star_and_neither_does_an_x_ray_that_came_with_the_table() {
    let (mut game, store) = at("x-ray");
    make_moves(&mut game, true, 1);
    wait_for_computer(&mut game);
    let mut later = reloaded(&game, store.clone());
    assert_eq!(later.code(), game.code());
    later.keys("x x");
    finish(&mut later, true);
    let mut last = reloaded(&later, store);
    last.settle();
    assert_eq!(stars(&last), 3);
    assert_shows(&mut last, "And never let the win go: earned");
}

#[test]
fn a_game_from_a_link_is_only_practice_and_costs_no_try_under_way() {
    let (mut own, store) = at("summit");
    make_moves(&mut own, true, 1);
    let mut game = visit(&[("journey", "summit"), ("game", "2 misere")], &store);
    finish(&mut game, true);
    assert_shows(&mut game, "only practice");
    game.tap("play");
    assert_eq!(stars(&game), 0);
    assert!(game.code().starts_with(&own.code()));
}

#[test]
fn a_loss_shows_the_turning_point_and_a_second_offers_a_lesson_that_leads_back() {
    let (mut game, store) = at("one-and-many");
    finish(&mut game, false);
    assert!(has(&mut game, "review-try") && !has(&mut game, "lesson-number"));
    let first = game.record().game().start().clone();
    game.tap("try-again");
    assert_ne!(game.record().game().start(), &first);
    finish(&mut game, false);
    game.tap("lesson-number=Lesson 1");
    for reply in ["next", "next", "back-to-journey"] {
        game = reloaded(&game, store.clone());
        finish(&mut game, true);
        tap_all(&mut game, &[reply]);
    }
    assert_eq!((place(&game).as_str(), game.turn()), ("one-and-many", "human"));
    assert!(game.document().progress().lessons.contains(&1));
}

#[test]
fn each_animal_has_its_own_journey_and_a_grown_up_can_open_it() {
    let (mut game, _) = at("first-coins");
    finish(&mut game, true);
    tap_all(&mut game, &["journey-house", "zoom", "room-hall"]);
    assert_shows(&mut game, "Win 1 more table in “Kitchen”");
    game.keys("Enter");
    assert!(game.screen() == "House" && !has(&mut game, "play"));
    tap_all(&mut game, &["traveller", "animal-cat", "done", "zoom", "room-hall"]);
    assert_shows(&mut game, "Win 2 more tables");
    tap_all(&mut game, &["open-all", "yes-open-all", "scene-lamp-thirteen", "play"]);
    assert_eq!(game.code(), "13 max2 normal");
    let travels = &game.document().travels;
    assert_eq!([Animal::Fox, Animal::Cat].map(|animal| travels.of(animal).wins_to_open(1)), [1, 0]);
}

#[test]
fn a_gift_is_locked_until_its_table_is_won_and_then_serves_in_any_mode() {
    let (mut game, store) = at("hidden-stairs");
    tap_all(&mut game, &["menu", "journey-house", "gifts", "the-table", "gift-silver"]);
    assert_eq!(game.document().settings.decor, Decor::default());
    assert_says(&mut game, "Win the last table of “One, two, three”.");
    assert_eq!(game.notice_is_a_problem(), Some(false));
    let mut game = visit(&[("journey", "hidden-stairs")], &store);
    finish(&mut game, true);
    tap_all(&mut game, &["open-it", "onward", "gifts", "the-table", "gift-silver"]);
    let elsewhere = visit(&[("game", "3-4-5"), ("opponent", "human")], &store);
    assert_eq!(elsewhere.decor(), Decor { cloth: Cloth::Ginger, dish: DishKind::Wood, coin: Metal::Silver });
}

#[test]
fn the_title_goes_on_with_what_was_played_last_and_keeps_the_rest_in_reach() {
    let store = MemoryStore::default();
    let mut single = visit(&[("game", "5-6"), ("opponent", "human")], &store);
    single.keys("a 1 Enter");
    let mut journey = visit(&[], &store);
    tap_all(&mut journey, &["play", "skip"]);
    make_moves(&mut journey, true, 1);
    wait_for_computer(&mut journey);
    for (key, code) in [("continue", journey.code()), ("other-game", single.code()), ("play", journey.code())] {
        let mut game = visit(&[], &store);
        assert_fits(&mut game, key);
        game.tap(key);
        assert_eq!(game.code(), code, "{key}");
    }
}

#[test]
fn a_flag_for_the_game_makes_play_deal_it() {
    for flag in [("opponent", "clever"), ("first", "you"), ("objects", "pebbles")] {
        let mut game = Headless::new(&[flag]);
        game.tap("play");
        assert_eq!(game.code(), "3-4-5 misere");
        assert_eq!(game.record().player(Seat::Guest).level() == Some(Level::Clever), flag.0 == "opponent");
    }
}

#[test]
fn a_host_points_the_way_unless_opponents_are_silenced() {
    let (_, store) = at("two-rows");
    let mut game = visit(&[("journey", "two-rows")], &store);
    assert_says(&mut game, "Rocco says: Whatever you do, don’t make the rows equal.");
    tap_all(&mut game, &["menu", "settings", "opponents-talk"]);
    assert!(!visit(&[("journey", "two-rows")], &store).status().contains("says"));
}

/// The side of an object's touch target, in pixels.
fn target(window: Vec2, table: &Position, objects: Objects, x_ray: bool) -> f32 {
    let viewport = Viewport::new(window);
    let extras = Extras { tools: [true; 4], strip: true, panel: x_ray, x_ray, ..Extras::default() };
    TableLayout::new(viewport, table, objects, extras).rows.cell.min_element() * viewport.zoom
}

#[test]
fn every_deal_fits_a_phone() {
    let windows = [Vec2::new(360.0, 640.0), Vec2::new(320.0, 568.0)];
    let least = |tables: &[Position], objects, x_ray| {
        windows.map(|window| tables.iter().map(|table| target(window, table, objects, x_ray)).fold(f32::MAX, f32::min))
    };
    // Where a target is smaller than a finger, − and + appear.
    let mut report = Vec::new();
    for stage in Stage::all() {
        let tables: Vec<Position> = (0..1000).map(|seed| stage.deal(seed)).collect();
        let sizes = least(&tables, stage.chapter().objects, stage.recipe().x_ray);
        assert!(sizes[0] >= 44.0 || stage.recipe().x_ray, "{stage:?}: {sizes:?}");
        report.push((stage.recipe().key.as_str(), sizes));
    }
    let days: Vec<Position> = (0..1000).map(|nth| table_of(Day::read("2027-01-01").unwrap().plus(nth))).collect();
    let late_round = |seed| {
        let mut won = Attempt { round: 30, ..Attempt::new(Place::Endless, seed, None) };
        won.follow(&Game::parse("1 normal A1", Limits::TABLE).unwrap(), Some(Seat::Home));
        won.next_round().unwrap().game().start().clone()
    };
    let run: Vec<Position> = (0..1000).map(late_round).collect();
    report.extend([("daily", least(&days, Objects::Coins, false)), ("endless", least(&run, Objects::Coins, false))]);
    println!("{report:.0?}");
    assert!(report.iter().all(|(_, [phone, small])| *phone >= 26.0 && *small >= 20.0), "{report:.0?}");
}

#[test]
fn a_hosts_tip_shows_at_a_table_that_is_dealt_under_the_x_ray() {
    let tables: Vec<Stage> = Stage::all().filter(|stage| stage.recipe().x_ray).collect();
    assert!(tables.len() >= 3);
    for stage in tables {
        let (mut game, _) = at(&stage.recipe().key);
        game.frames(2);
        assert_shows(&mut game, &stage.tip().in_english());
    }
}
