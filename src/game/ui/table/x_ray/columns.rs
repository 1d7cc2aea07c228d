//! Nim under the X-ray: bundles, links between partners, and binary digits.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::ring_alone;
use crate::game::table::layout::{BundleColumns, Rows, TableLayout};
use crate::game::ui::canvas::point;
use crate::game::ui::prelude::*;
use crate::model::coach::XRay;

pub fn draw(canvas: &mut Canvas, table: &TableLayout, grid: &BundleColumns, x_ray: &XRay, binary: bool) {
    let rows = &table.rows;
    match grid.tile {
        Some(_) => tiles(canvas, grid, x_ray, binary),
        None => {
            // The rings wait for the objects to slide in.
            canvas.fade(canvas.progress(canvas.moments.rearranged - 0.08, 0.2));
            bundles(canvas, grid, rows, x_ray);
            canvas.fade(1.0);
        }
    }
    if binary {
        digits(canvas, grid, rows, x_ray);
        let sum = x_ray.nim_sum();
        let digits = grid.columns.len();
        let words = say!("x-ray-nim-sum", binary = format!("{sum:0digits$b}"), sum = sum);
        canvas.caption(grid.footer.unwrap_or(table.mat), "nim-sum", &words);
    }
    if let Some(header) = grid.header {
        // A name may reach a little into the gap beside its column, but not as far as the next name.
        let named = |size: u32| say!("x-ray-column", size = size);
        let all_fit =
            grid.columns.iter().all(|&(size, span)| canvas.width_of(&named(size), 16.0) <= span.y - span.x + 4.0);
        for &(size, span) in &grid.columns {
            let name = if all_fit { named(size) } else { size.into() };
            let place = across(header.inflate(8.0), span + Vec2::new(-2.5, 2.5));
            canvas.write(place, &Label::new(name, 17.0).colour(MINT));
        }
        if let Some(span) = grid.aside {
            let name = say!("x-ray-aside");
            let name = if canvas.width_of(&name, 16.0) <= span.y - span.x { name } else { grid.group_size().into() };
            canvas
                .write(across(header.inflate(8.0), span + Vec2::new(-1.0, 1.0)), &Label::new(name, 16.0).colour(MINT));
        }
    }
    if let Some(footer) = grid.footer {
        verdicts(canvas, grid, footer, x_ray, binary);
    }
}

fn across(strip: Rect, span: Vec2) -> Rect {
    Rect::new(span.x, strip.min.y, span.y, strip.max.y)
}

fn bundles(canvas: &Canvas, grid: &BundleColumns, rows: &Rows, x_ray: &XRay) {
    let radius = 0.5 * rows.cell.min_element();
    let width = (rows.cell.min_element() / 20.0).clamp(1.0, 2.5);
    for (row, split) in x_ray.rows.iter().enumerate() {
        for group in (0..split.groups).map(|nth| grid.group(row, nth)) {
            canvas.plate(group, radius, canvas.deep_felt().gamma_multiply(0.7));
            canvas.outline(group, radius, 1.0, MINT.gamma_multiply(0.35));
        }
        for bundle in &split.bundles {
            let ring = grid.bundle(row, bundle.size).inflate(width);
            match bundle.partner {
                _ if x_ray.counts_singles => canvas.outline(ring, radius + width, width, GOLD),
                Some(partner) => {
                    canvas.outline(ring, radius + width, width, MINT);
                    let ends = [ring.max.y, grid.bundle(partner, bundle.size).min.y - width];
                    if partner > row {
                        canvas
                            .painter()
                            .line_segment(ends.map(|y| point(Vec2::new(ring.center().x, y))), (2.0 * width, MINT));
                    }
                }
                None => ring_alone(canvas, ring, radius + width, width),
            }
        }
    }
}

/// Each bundle as its number. One with no partner is dark on light, so that colour is not the only sign.
fn tiles(canvas: &mut Canvas, grid: &BundleColumns, x_ray: &XRay, binary: bool) {
    let tile = |canvas: &mut Canvas, area: Rect, number: u32, (fill, ink): (Color32, Color32)| {
        canvas.plate(area, 6.0, fill);
        canvas.write(
            area.at_most(f32::MAX, 22.0).inflate(4.0),
            &Label::new(number, 0.6 * area.size().min_element()).colour(ink),
        );
    };
    for (row, split) in x_ray.rows.iter().enumerate() {
        if let Some(area) = grid.aside_tile(row).filter(|_| split.groups > 0) {
            let look = (felt(canvas.decor.cloth, 1.1), MINT);
            tile(canvas, area, split.groups * grid.group_size(), look);
        }
        for bundle in &split.bundles {
            let area = grid.bundle(row, bundle.size);
            let partner = bundle.partner.filter(|_| !x_ray.counts_singles);
            let look = canvas.tag_colours(partner.is_none());
            tile(canvas, area, if binary { 1 } else { bundle.size }, look);
            let Some(partner) = partner else { continue };
            canvas.outline(area, 6.0, 1.0, MINT);
            if partner > row {
                let ends = [area.max.y, grid.bundle(partner, bundle.size).min.y];
                canvas.painter().line_segment(ends.map(|y| point(Vec2::new(area.center().x, y))), (3.0, MINT));
            }
        }
    }
}

/// Each digit stands just right of its column, or among tiles in it.
fn digit_place(grid: &BundleColumns, strip: Rect, span: Vec2) -> Rect {
    let x = if grid.tile.is_some() { span.x.midpoint(span.y) } else { span.y + 10.0 };
    Rect::from_center_size(Vec2::new(x, strip.center().y), Vec2::new(14.0, 19.0))
}

fn digits(canvas: &mut Canvas, grid: &BundleColumns, rows: &Rows, x_ray: &XRay) {
    for (lane, split) in rows.lanes.iter().zip(&x_ray.rows) {
        for &(size, span) in &grid.columns {
            let is_set = split.value & size != 0;
            if is_set && grid.tile.is_some() {
                continue;
            }
            canvas.plate(digit_place(grid, lane.area, span), 5.0, canvas.deep_felt());
            canvas.write(
                digit_place(grid, lane.area, span),
                &Label::new(if is_set { "1" } else { "0" }, 16.0).colour(if is_set { CREAM } else { MINT }),
            );
        }
    }
}

fn verdicts(canvas: &mut Canvas, grid: &BundleColumns, mut footer: Rect, x_ray: &XRay, binary: bool) {
    let sum = x_ray.nim_sum();
    for &(size, span) in &grid.columns {
        let is_odd = sum & size != 0;
        let (fill, ink) = canvas.tag_colours(is_odd);
        if binary {
            canvas.plate(digit_place(grid, footer, span), 5.0, fill);
            canvas
                .write(digit_place(grid, footer, span), &Label::new(if is_odd { "1" } else { "0" }, 16.0).colour(ink));
        } else if x_ray.columns_decide() && x_ray.bundles().any(|bundle| bundle.size == size) {
            let words = if x_ray.counts_singles {
                say!("x-ray-singles-verdict", odd = u32::from(is_odd))
            } else {
                say!("x-ray-column-verdict", odd = u32::from(is_odd))
            };
            let column = across(footer, span);
            let needed = canvas.width_of(&words, 16.0) + 12.0;
            let has_room = x_ray.counts_singles || needed <= column.width() + 8.0;
            let chip = Rect::from_center_size(column.center(), Vec2::new(if has_room { needed } else { 20.0 }, 21.0));
            canvas.plate(chip, 10.0, fill);
            if has_room {
                canvas.write(chip, &Label::new(words, 16.0).colour(ink));
            } else {
                canvas.tinted(chip.inflate(-3.0).square(), if is_odd { icon::CROSS } else { icon::CHECK }, ink);
            }
        }
    }
    if binary {
        let first = digit_place(grid, footer, grid.columns[0].1);
        canvas.write(
            footer.cut_right(58.0, 0.0).moved(Vec2::NEG_X * 9.0),
            &Label::new(format!("= {sum}"), 18.0).colour(GOLD).right(),
        );
        let name = say!("nim-sum");
        let place = footer.cut_left(first.min.x - footer.min.x - 6.0, 0.0);
        if canvas.width_of(&name, 16.0) <= place.width() {
            canvas.write(place, &Label::new(name, 16.0).colour(MINT).right());
        }
    }
}
