//! Wythoff's game under the X-ray: a queen who walks to the corner, on a board with its safe squares.

use bevy::prelude::*;

use crate::game::ui::canvas::point;
use crate::game::ui::prelude::*;
use crate::model::text::letter;
use crate::rules::{Game, Position, Secret};

/// For each row's letter and count.
const MARGIN: f32 = 20.0;
const LARGEST_SQUARE: f32 = 44.0;
/// Finer squares would only shimmer.
const SMALLEST_CHEQUER: f32 = 6.0;

/// Row A counts upwards and row B to the right, so that every move is down, left or both.
pub fn draw(canvas: &mut Canvas, area: Rect, game: &Game, shown: &Position) {
    let Secret::SafePairs(pairs) = game.start().secret() else { return };
    let square_of = |position: &Position| UVec2::new(position.rows()[1], position.rows()[0]);
    let far = square_of(game.start());
    let queen = square_of(game.position());
    let goal = square_of(shown);
    let room = Rect { min: area.min + Vec2::X * MARGIN, max: area.max - Vec2::Y * MARGIN };
    let side = (room.size() / (far + 1).as_vec2()).min_element().min(LARGEST_SQUARE);
    let board = Rect::from_center_size(room.center(), (far + 1).as_vec2() * side);
    let centre =
        |square: UVec2| Vec2::new(board.min.x, board.max.y) + (square.as_vec2() + 0.5) * Vec2::new(side, -side);
    let around = |square: UVec2, size: f32| Rect::from_center_size(centre(square), Vec2::splat(size));

    canvas.plate(board.inflate(2.0), 4.0, canvas.deep_felt());
    canvas.outline(board.inflate(2.0), 4.0, 1.0, MINT.gamma_multiply(0.35));
    let squares = (0..=far.x).flat_map(|x| (0..=far.y).map(move |y| UVec2::new(x, y)));
    for square in squares.filter(|square| side >= SMALLEST_CHEQUER && (square.x + square.y) % 2 == 1) {
        canvas.plate(around(square, side), 0.0, CREAM.gamma_multiply(0.015));
    }
    // Her ways on from where she would stand.
    for end in [goal.with_x(0), goal.with_y(0), goal - goal.min_element()] {
        let way = [goal, end].map(|square| point(centre(square)));
        canvas.painter().line_segment(way, ((0.2 * side).clamp(1.5, 4.0), MINT.gamma_multiply(0.5)));
    }
    let safe = pairs.iter().flat_map(|&[low, high]| [UVec2::new(low, high), UVec2::new(high, low)]);
    for square in safe.filter(|square| square.cmple(far).all()) {
        canvas.star(around(square, (1.15 * side).max(7.0)), true);
    }
    let size = (1.1 * side).max(17.0);
    if goal != queen {
        canvas.stitch(&[centre(queen), centre(goal)], 2.0, CREAM);
        canvas.tinted(around(queen, size), icon::QUEEN, CREAM.gamma_multiply(0.2));
    }
    let ring = if shown.is_lost() { GOLD } else { CREAM };
    canvas.painter().circle(point(centre(goal)), 0.6 * size, ring, (1.5, INK));
    canvas.tinted(around(goal, 0.9 * size), icon::QUEEN, INK);

    let mut write = |at: Vec2, words: String, ink| {
        canvas.write(Rect::from_center_size(at, Vec2::splat(28.0)), &Label::new(words, 16.0).colour(ink));
    };
    let left = board.min.x - 0.65 * MARGIN;
    let below = board.max.y + 0.65 * MARGIN;
    // A letter keeps out of its count's way.
    let apart = |count: f32, [near, far]: [f32; 2]| if (count - far).abs() > MARGIN { far } else { near };
    let a = centre(goal).y;
    let b = centre(goal).x;
    write(Vec2::new(left, a), goal.y.to_string(), CREAM);
    write(Vec2::new(b, below), goal.x.to_string(), CREAM);
    if board.size().min_element() > 2.5 * MARGIN {
        write(Vec2::new(left, apart(a, [board.max.y - 8.0, board.min.y + 8.0])), letter(0), MINT);
        write(Vec2::new(apart(b, [board.min.x + 8.0, board.max.x - 8.0]), below), letter(1), MINT);
    }
}
