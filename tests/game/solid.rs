//! Nothing on the cloth passes through, or rests on, anything else.

use bevy::input::touch::TouchPhase;
use bevy::math::Vec2;
use nim_night::driver::{
    AidIntent, Choice, GameIntent, Headless, Level, Move, Objects, PickIntent, PieceReport, Spot, dice,
};
use rand::RngExt;
use rand::seq::IteratorRandom;

use crate::play;

/// A flying piece is this high, or more, when it can pass over another.
const OVERHEAD: f32 = 0.9;

fn table(code: &str, objects: Objects, opponent: &str) -> Headless {
    let mut game = Headless::new(&[("game", code), ("opponent", opponent), ("objects", objects.key()), ("seed", "5")]);
    game.set_frame_time(1.0 / 60.0);
    game
}

fn on_the_cloth(game: &mut Headless) -> Vec<PieceReport> {
    let is_low = |piece: &PieceReport| if piece.flying { piece.lift < OVERHEAD } else { !piece.held };
    // What rises from a row is over the cloth at first, and what is bound for a row starts in a dish.
    let rows = game.mat();
    game.pieces().into_iter().filter(|piece| is_low(piece) && piece.size > 0.0 && rows.contains(piece.at)).collect()
}

/// By the outlines in `objects.wgsl`, as capsules. Negative where they overlap, and as a part of their size.
fn gap(objects: Objects, one: &PieceReport, other: &PieceReport) -> f32 {
    let girth = match objects {
        Objects::Matchsticks => 0.16,
        Objects::Skittles => 0.33,
        _ => 1.0,
    };
    let spine = |piece: &PieceReport| {
        let half = Vec2::from_angle(piece.angle).perp() * piece.size * (1.0 - girth) / 2.0;
        let (at, steps) = (piece.at, if girth < 1.0 { 8 } else { 0 });
        (-steps..=steps).map(move |step| at + half * step as f32 / 8.0)
    };
    let nearest = spine(one).flat_map(|point| spine(other).map(move |to| point.distance(to))).fold(f32::MAX, f32::min);
    (nearest - girth * (one.size + other.size) / 2.0) / one.size
}

/// Says how close two came.
#[track_caller]
fn watch(game: &mut Headless, objects: Objects, frames: u32) -> f32 {
    let mut closest = f32::MAX;
    for _ in 0..frames {
        game.frames(1);
        let pieces = on_the_cloth(game);
        for (nth, one) in pieces.iter().enumerate() {
            for other in pieces[..nth].iter().filter(|other| other.at.distance(one.at) < 1.2 * one.size) {
                let gap = gap(objects, one, other);
                assert!(gap > -0.02, "{objects:?} overlap by {gap} in {}:\n{one:?}\n{other:?}", game.code());
                closest = closest.min(gap);
            }
        }
    }
    closest
}

#[test]
fn no_two_overlap_in_any_frame_of_seeded_games() {
    let tables = ["1-3-5-7", "3-4-5", "21 game", "13 max2", "20 kayles", "24-9 max5", "5-8 wythoff", "12 fibonacci"];
    for (seed, code) in (0..).zip(tables.repeat(2)) {
        let objects = Objects::MATERIALS[(seed as usize + 1) % Objects::MATERIALS.len()];
        let mut dice = dice(seed);
        let mut game = table(code, objects, if seed % 3 == 0 { "casual" } else { "human" });
        let window = if seed % 2 == 0 { Vec2::new(360.0, 640.0) } else { Vec2::new(960.0, 600.0) };
        game.resize(window.x, window.y);
        for _ in 0..22 {
            let position = game.record().position().clone();
            let is_ours = game.turn() == "human";
            match (dice.random_range(0..16), Level::Beginner.choose(game.record().game(), dice.random())) {
                (0..6, Some(step)) if is_ours && !position.variant().is_cousin() => {
                    let picks = (0..position.rows()[step.row] as usize).sample(&mut dice, step.count.min(4) as usize);
                    picks.into_iter().for_each(|index| game.intend(PickIntent::Toggle(Spot { row: step.row, index })));
                    game.intend(PickIntent::Take);
                }
                (0..7, Some(step)) if is_ours => play(&mut game, step),
                (7..10, _) => drag_about(&mut game, objects, window, &mut dice),
                (10, _) => game.intend(AidIntent::XRay),
                (11, _) => game.intend(AidIntent::Hint),
                (12, _) => game.intend(GameIntent::Redo),
                (13, _) => game.intend(GameIntent::Restart),
                (14, _) => game.intend(GameIntent::Undo),
                _ => {}
            }
            watch(&mut game, objects, dice.random_range(3..45));
        }
    }
}

fn drag_about(game: &mut Headless, objects: Objects, window: Vec2, dice: &mut impl rand::Rng) {
    let Some(object) = game.twins().into_iter().filter(|twin| twin.key.starts_with("object-")).choose(dice) else {
        return;
    };
    let mut at = object.centre();
    game.point(None, TouchPhase::Started, at);
    for _ in 0..2 {
        let goal =
            game.mat().center() + 0.3 * window * Vec2::new(dice.random_range(-1.0..1.0), dice.random_range(-0.4..0.4));
        for _ in 0..10 {
            at = at.lerp(goal, 0.2);
            game.point(None, TouchPhase::Moved, at);
            watch(game, objects, 1);
        }
    }
    game.point(None, TouchPhase::Ended, at);
}

fn by_place(game: &mut Headless) -> Vec<PieceReport> {
    let mut pieces: Vec<PieceReport> = game.pieces().into_iter().filter(|piece| piece.in_dish.is_none()).collect();
    pieces.sort_by(|one, other| one.at.x.total_cmp(&other.at.x));
    pieces
}

#[test]
fn a_row_closes_with_a_shove_that_travels_from_its_end_and_rattles_the_coins() {
    let mut game = table("9", Objects::Coins, "human");
    game.keys("Right Left");
    game.settle();
    play(&mut game, Move::new(0, 4));
    let before = by_place(&mut game);
    let mut set_off = [None; 5];
    let (mut closest, mut steepest) = (f32::MAX, 0.0_f32);
    for frame in 0..90 {
        closest = closest.min(watch(&mut game, Objects::Coins, 1));
        for ((now, then), set_off) in by_place(&mut game).iter().zip(&before).zip(&mut set_off) {
            *set_off = set_off.or((then.at.x - now.at.x > 1.0).then_some(frame));
            steepest = steepest.max(now.tilt);
        }
    }
    let set_off = set_off.map(Option::unwrap);
    assert!(set_off.is_sorted_by(|inner, outer| inner >= outer) && set_off[0] > set_off[4] + 3, "{set_off:?}");
    assert!(closest < 0.02 && steepest > 0.1, "they come within {closest}, and tilt by {steepest}");
    assert_eq!(game.code(), "9 misere A4");
}

#[test]
fn a_held_object_nudges_those_that_it_crosses_and_they_settle_back() {
    for objects in [Objects::Coins, Objects::Matchsticks] {
        let mut game = table("3-5", objects, "human");
        game.keys("Right Left");
        game.settle();
        let before = by_place(&mut game);
        let (from, over) = (game.control("object-a-2").centre(), game.control("object-b-3").centre() + Vec2::X * 12.0);
        game.point(None, TouchPhase::Started, from);
        let (mut furthest, mut steepest) = (0.0_f32, 0.0_f32);
        for step in 1..=40 {
            game.point(None, TouchPhase::Moved, from.lerp(over, (step as f32 / 20.0).min(1.0)));
            watch(&mut game, objects, 1);
            for now in game.pieces().iter().filter(|piece| !piece.held) {
                furthest =
                    furthest.max(before.iter().find(|then| then.entity == now.entity).unwrap().at.distance(now.at));
                steepest = steepest.max(now.tilt);
            }
        }
        assert!(furthest > 6.0 && steepest > 0.2, "{objects:?} move by {furthest}, and spin or roll by {steepest}");
        game.point(None, TouchPhase::Ended, over);
        watch(&mut game, objects, 60);
        game.settle();
        let places = |pieces: &[PieceReport]| pieces.iter().map(|piece| piece.at).collect::<Vec<_>>();
        assert_eq!((places(&by_place(&mut game)), game.code()), (places(&before), "3-5 misere".to_owned()));
    }
}

#[test]
fn neighbours_in_a_row_that_wraps_lie_side_by_side() {
    let mut game = table("20 kayles", Objects::Skittles, "human");
    game.resize(360.0, 640.0);
    let places: Vec<_> = (1..=20).map(|number| game.control(&format!("object-a-{number}")).rect()).collect();
    assert!(places[0].min.y < places[19].min.y, "it wraps");
    for pair in places.windows(2) {
        assert!(pair[0].inflate(1.0).intersect(pair[1]).size().max_element() > 10.0, "{pair:?}");
    }
}
