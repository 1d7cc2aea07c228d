//! A mixed table under the X-ray: each row turns into the Nim row that it is worth, and that into bundles.

use bevy::prelude::*;

use super::{TAG, ring_alone};
use crate::game::table::layout::Rows;
use crate::game::ui::canvas::point;
use crate::game::ui::prelude::*;
use crate::model::coach::XRay;
use crate::model::objects::Objects;
use crate::rules::Position;

/// When each step begins, in seconds since the X-ray came on, and how long each takes.
const LEAVING: f32 = 0.3;
const BUNDLING: f32 = 1.4;
const STEP_SECONDS: f32 = 0.5;
const COLUMN_GAP: f32 = 7.0;
const LARGEST_COIN: f32 = 30.0;
/// Smaller coins cannot be counted, so each bundle is shown as its number.
const SMALLEST_COIN: f32 = 9.0;

/// Columns and lines.
fn block(size: u32) -> UVec2 {
    UVec2::new(size.div_ceil(2), size.min(2))
}

pub fn draw(canvas: &mut Canvas, area: Rect, rows: &Rows, start: &Position, x_ray: &XRay) {
    // For all that any row can come to be worth, so that nothing jumps from move to move.
    let worth = |(row, &size): (usize, &u32)| (0..=size).map(move |size| start.row_rule(row).value(size));
    let sizes = XRay::sizes_up_to(start.rows().iter().enumerate().flat_map(worth).max().unwrap_or(1));
    let mut room = Rect { max: area.max - Vec2::X * 10.0, ..area };
    let tags = room.cut_left(TAG.x + 4.0, 4.0);
    let across: u32 = sizes.iter().map(|&size| block(size).x).sum();
    let lowest = rows.lanes.iter().map(|lane| lane.area.height()).fold(f32::MAX, f32::min);
    let coin =
        ((room.width() - COLUMN_GAP * sizes.len() as f32) / across as f32).min(lowest / 2.0 - 6.0).min(LARGEST_COIN);
    let has_coins = coin >= SMALLEST_COIN;
    let columns: Vec<f32> = if has_coins {
        let mut rest = room;
        sizes.iter().map(|&size| rest.cut_left(block(size).x as f32 * coin + COLUMN_GAP, 0.0).center().x).collect()
    } else {
        room.columns(sizes.len(), 0.0).iter().map(|column| column.center().x).collect()
    };
    let place = |row: usize, size: u32| {
        let x = sizes.iter().position(|&other| other == size).map_or(room.min.x, |nth| columns[nth]);
        let extent = if has_coins { block(size).as_vec2() * coin } else { TAG };
        Rect::from_center_size(Vec2::new(x, rows.lanes[row].area.center().y), extent)
    };
    let age = canvas.moments.rearranged;
    let step = |begins: f32| EaseFunction::CubicInOut.sample_clamped(canvas.progress(age - begins, STEP_SECONDS));
    let [left, bundled, tied] = [LEAVING, BUNDLING, BUNDLING + STEP_SECONDS].map(step);

    for (row, split) in x_ray.rows.iter().enumerate() {
        let lane = rows.lanes[row].area;
        canvas.fade(left);
        canvas.plate(Rect::new(area.min.x, lane.min.y, area.max.x - 8.0, lane.max.y), 10.0, SHADE.gamma_multiply(0.6));
        canvas.tag(lane.center().with_x(tags.center().x), split.value, false);
        let in_line = coin.min(room.width() / split.value.max(1) as f32);
        let cells = split.bundles.iter().filter(|_| has_coins).flat_map(|bundle| {
            let UVec2 { x, y } = block(bundle.size);
            place(row, bundle.size).grid(x as usize, y as usize, 0.0)
        });
        for (nth, cell) in cells.enumerate() {
            let lined_up = lane.center().with_x(room.min.x + (nth as f32 + 0.5) * in_line);
            let from = rows.dealt(row, nth as u32, start.rows()[row]).center();
            let centre = from.lerp(lined_up, left).lerp(cell.center(), bundled);
            canvas.object(
                Rect::from_center_size(centre, Vec2::splat(0.9 * in_line.lerp(coin, bundled))),
                Objects::Coins,
                0,
            );
        }
        canvas.fade(if has_coins { tied } else { left });
        for bundle in &split.bundles {
            let ring = place(row, bundle.size).inflate(if has_coins { 2.0 } else { 0.0 });
            match bundle.partner {
                _ if !has_coins => canvas.tag(ring.center(), bundle.size, bundle.partner.is_none()),
                Some(_) => canvas.outline(ring, 0.5 * coin + 2.0, 1.5, MINT),
                None => ring_alone(canvas, ring, 0.5 * coin + 2.0, 1.2),
            }
            if let Some(partner) = bundle.partner.filter(|&partner| partner > row) {
                let ends = [ring.max.y, place(partner, bundle.size).center().y - ring.height() / 2.0];
                canvas.painter().line_segment(ends.map(|y| point(ring.center().with_y(y))), (3.0, MINT));
            }
        }
    }
    canvas.fade(1.0);
}
