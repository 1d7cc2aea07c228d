//! Properties of the layout function, over seeded tables and windows.

use bevy::math::{Rect, Vec2};
use nim_night::driver::{
    AudiencePlace, Choice, Extras, FREE_CORNER, Game, Limits, Move, Objects, Position, Rule, Seat, TOUCH_TARGET,
    TableLayout, Viewport, XRay, XRayLayout, dice,
};
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

/// Allows for rounding.
const HAIR: f32 = 0.02;
const UNDER_THE_X_RAY: Extras = Extras {
    chart: false,
    group: None,
    is_aligned: false,
    tools: [true; 4],
    near_figure: true,
    panel: true,
    strip: true,
    audience: None,
    x_ray: true,
    binary: false,
    face_to_face: None,
};

pub fn assert_apart_and_inside(areas: &[(String, Rect)], window: Vec2, corner: f32, case: &str) {
    let corner = ("the free corner".to_owned(), Rect::from_corners(window - corner, window));
    for (nth, (name, area)) in areas.iter().enumerate() {
        assert!(area.size().min_element() > 0.0, "{case}: {name} is empty");
        assert!(
            area.min.min_element() >= -HAIR && (window - area.max).min_element() >= -HAIR,
            "{case}: {name} is cut off"
        );
        for (other_name, other) in areas[..nth].iter().chain([&corner]) {
            assert!(area.inflate(-HAIR).intersect(*other).is_empty(), "{case}: {name} overlaps {other_name}");
        }
    }
}

/// The smallest allowed windows, then random ones up to 3840×2160, mostly small, either way up.
fn windows(least: Vec2, count: usize, dice: &mut impl Rng) -> Vec<Vec2> {
    let mut grow = |least: f32, most: f32| (least + (most - least) * dice.random::<f32>().powi(4)).round();
    let random: Vec<Vec2> = (0..count).map(|_| Vec2::new(grow(least.x, 3840.0), grow(least.y, 2160.0))).collect();
    [least, Vec2::new(3840.0, 2160.0)]
        .into_iter()
        .chain(random)
        .flat_map(|size| [size, Vec2::new(size.y, size.x)])
        .collect()
}

fn random_table(dice: &mut impl Rng) -> Position {
    loop {
        let longest = *[3, 12, 40].choose(dice).unwrap();
        let rows = (0..dice.random_range(1..=8)).map(|_| dice.random_range(0..=longest)).collect();
        if let Ok(table) = Position::new(rows, dice.random_bool(0.5).then_some(3), Rule::Misere, Limits::TABLE) {
            return table;
        }
    }
}

fn table(code: &str) -> Position {
    Game::parse(code, Limits::TABLE).unwrap().start().clone()
}

/// Checks one layout, and returns its objects' touch target in pixels.
fn check(window: Vec2, start: &Position, objects: Objects, extras: Extras) -> f32 {
    let case = format!("{window} {start:?} {objects:?} {extras:?}");
    let viewport = Viewport::new(window);
    let mut layout = TableLayout::new(viewport, start, objects, extras);
    let named = |areas: Vec<Rect>| {
        areas.into_iter().enumerate().map(|(nth, area)| (format!("#{nth}"), area)).collect::<Vec<_>>()
    };

    let mut areas = vec![layout.menu, layout.take];
    areas.extend(layout.steppers.into_iter().flatten().chain(layout.tools.into_iter().flatten()));
    assert!(layout.seats.iter().all(|seat| seat.dish.width() >= 52.0), "{case}: {:?}", layout.seats);
    assert!(areas.iter().all(|button| button.size().min_element() * viewport.zoom >= TOUCH_TARGET - HAIR), "{case}");
    areas.extend([layout.rule, layout.messages, layout.mat].into_iter().chain(layout.strip).chain(layout.gallery));
    areas.extend(layout.waiting.iter().flat_map(|edge| [edge.rule, edge.take]));
    areas.extend(layout.seats.iter().flat_map(|seat| [seat.name, Some(seat.dish)]).flatten());
    areas.extend(layout.far_side.map(|side| side.figure.area()));
    if let Some(side) = layout.far_side {
        let [near, far] = layout.seats.map(|seat| seat.dish.center().y);
        assert!(far < near && near > layout.mat.max.y, "{case}: each dish is on its own side");
        let covered = [layout.mat, layout.rule, layout.menu, layout.seats[1].dish];
        assert!(covered.iter().all(|area| area.inflate(-HAIR).intersect(side.bubble).is_empty()), "{case}");
    }
    assert_apart_and_inside(&named(areas), viewport.size, FREE_CORNER / viewport.zoom, &case);

    let within = |outer: Rect, inner: Rect| outer.inflate(HAIR).union(inner) == outer.inflate(HAIR);
    let fewer: Vec<u32> = start.rows().iter().map(|size| size * 2 / 3).collect();
    for mut sizes in [start.rows(), &fewer] {
        if let XRayLayout::Columns(columns) = &layout.x_ray_layout {
            // Under the X-ray, the missing objects are picked up instead.
            let left = Position::new(sizes.to_vec(), start.take_limit(), start.rule(), Limits::TABLE);
            let Ok(left) = left else { continue };
            layout.rows.places =
                columns.places(&XRay::of(start), &XRay::of(&left), |spot| spot.index >= sizes[spot.row] as usize);
            sizes = start.rows();
        }
        if let XRayLayout::Heap(blocks) = &layout.x_ray_layout {
            let left = start.after(Move::new(0, start.rows()[0] - sizes[0])).unwrap_or(start.clone());
            layout.rows.places = blocks.places(start, &left, |spot| spot.index as u64 >= left.total());
            sizes = start.rows();
        }
        let rows = &layout.rows;
        assert!(rows.targets(sizes).all(|(spot, target)| within(rows.lanes[spot.row].area, target)), "{case}");
        let labels = rows.lanes.iter().flat_map(|lane| [lane.letter, lane.count]);
        let mut on_the_mat: Vec<Rect> = rows.targets(sizes).map(|(_, target)| target).chain(labels).collect();
        if let XRayLayout::Board(board) = layout.x_ray_layout {
            on_the_mat.push(board);
        }
        assert!(on_the_mat.iter().all(|&area| within(layout.mat, area)), "{case}");
        assert_apart_and_inside(&named(on_the_mat), viewport.size, 0.0, &case);
    }
    let rows = &layout.rows;
    let smallest = if extras.panel { 2.0 } else { 4.0 };
    assert!(rows.object_size <= rows.cell.y && rows.object_size >= smallest, "{case}: objects of {}", rows.object_size);

    let target = rows.cell.min_element() * viewport.zoom;
    assert_eq!(layout.steppers.is_some(), target < TOUCH_TARGET, "{case}");
    target
}

#[test]
fn every_legal_table_fits_every_window() {
    let mut dice = dice(4);
    let hardest =
        ["40-40-14-2-1-1-1-1 max9", "13-13-13-13-12-12-12-12 max2", "40-40-20", "1", "40-0-0-0-0-0-0-0"].map(table);
    for (nth, window) in windows(Vec2::new(568.0, 320.0), 600, &mut dice).into_iter().enumerate() {
        let [near_figure, panel, strip, x_ray, binary] = dice.random();
        let extras = Extras {
            chart: false,
            group: None,
            is_aligned: false,
            tools: dice.random(),
            near_figure,
            panel,
            strip,
            audience: (strip && binary).then(|| AudiencePlace::for_window(Viewport::new(window), false)),
            x_ray: panel && x_ray,
            binary,
            face_to_face: None,
        };
        let start = random_table(&mut dice);
        let objects = *Objects::all().choose(&mut dice).unwrap();
        check(window, &start, objects, extras);
        check(window, &start, objects, Extras { face_to_face: Some(Seat::BOTH[nth / 2 % 2]), ..extras });
        for start in hardest.iter().filter(|_| nth < 40) {
            for extras in [Extras::default(), Extras { binary: true, ..UNDER_THE_X_RAY }] {
                check(window, start, Objects::Coins, extras);
                check(window, start, Objects::Matchsticks, extras);
            }
        }
    }
}

#[test]
fn every_cousin_fits_every_window_under_its_x_ray() {
    let codes = "wythoff,40-40 wythoff,1-40 wythoff,0-1 wythoff,fibonacci,2 fibonacci,33 fibonacci,40 fibonacci,40-40-20 kayles";
    for window in windows(Vec2::new(568.0, 320.0), 40, &mut dice(7)) {
        for (start, objects) in
            codes.split(',').flat_map(|code| [(table(code), Objects::Coins), (table(code), Objects::Skittles)])
        {
            check(window, &start, objects, UNDER_THE_X_RAY);
            check(window, &start, objects, Extras { face_to_face: Some(Seat::Guest), ..UNDER_THE_X_RAY });
        }
    }
}

#[test]
fn the_named_tables_have_finger_sized_targets_from_360_by_640_up() {
    for window in windows(Vec2::new(640.0, 360.0), 300, &mut dice(5)) {
        for start in ["marienbad", "classic", "21 game", "thirteen", "wythoff", "fibonacci", "kayles"].map(table) {
            for objects in [Objects::Coins, Objects::Matchsticks] {
                let target =
                    check(window, &start, objects, Extras { tools: [true; 4], near_figure: true, ..Extras::default() });
                assert!(target >= TOUCH_TARGET, "{window} {start:?} {objects:?}: {target}");
                let across = Extras {
                    tools: [true; 4],
                    near_figure: true,
                    strip: true,
                    face_to_face: Some(Seat::Home),
                    ..Extras::default()
                };
                assert!(TableLayout::new(Viewport::new(window), &start, objects, across).waiting.is_some());
            }
        }
    }
}

#[test]
fn the_21_game_stands_on_end_only_on_a_very_tall_mat() {
    let start = table("21 game");
    for window in windows(Vec2::new(640.0, 360.0), 300, &mut dice(6)) {
        let layout = TableLayout::new(Viewport::new(window), &start, Objects::Coins, Extras::default());
        let block = layout.rows.targets(start.rows()).fold(Rect::EMPTY, |block, (_, target)| block.union(target));
        let is_very_tall = layout.mat.height() > 1.5 * layout.mat.width();
        assert!(is_very_tall || block.width() > 0.85 * block.height(), "{window}: {block:?}");
    }
}
