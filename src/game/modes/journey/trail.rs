//! A chapter's tables as round patches, climbing along a line of stitches to its host.

use bevy::prelude::*;

use super::map::Pointed;
use crate::game::ui::prelude::*;
use crate::model::family::{Player, Seat};
use crate::model::journey::{MOST_STARS, Stage, Traveller};
use crate::model::objects::Objects;

const STAR: f32 = 16.0;
const STEPS_A_BEND: usize = 16;

pub fn trail(pointed: Stage, traveller: &Traveller, is_open: bool, fit: Fit) -> Element {
    let stages: Vec<Stage> = Stage::of_chapter(pointed.chapter).collect();
    let count = stages.len();
    let side = fit.pick([64.0, 52.0, 44.0]);
    let column = |&stage: &Stage| {
        let depth = 10.0 * depth(stage.nth, count);
        let earned = traveller.stars_at(stage);
        let visitor = (stage == pointed && is_open).then_some(Player::You(traveller.animal));
        let patch = picture(TOUCH_TARGET, side, move |canvas, area| {
            patch(canvas, area.square(), stage, earned, is_open, &visitor)
        });
        let name = say!("journey-table", number = stage.nth + 1, title = stage.title());
        let button = Button::new(name, Pointed(Some(stage)).action()).key(format!("table-{}", stage.recipe().key));
        let button =
            Button { is_on: Some(stage == pointed), ..button.description(say!("journey-stars", stars = earned)) };
        let stop = button.bare(stack![patch, stars(earned, MOST_STARS, STAR)]);
        stack![space().grow(depth), stop, space().grow(10.0 - depth)].grow(1.0)
    };
    let walked: Vec<bool> = stages.iter().map(|&stage| traveller.has_won(stage)).collect();
    row![stages.iter().map(column)].pad(0.0, 4.0).paint(move |canvas, area| {
        let centre = |nth: usize| {
            let down = 4.0 + side / 2.0 + (area.height() - 8.0 - side - STAR) * depth(nth, count);
            area.min + Vec2::new(area.width() * (nth as f32 + 0.5) / count as f32, down)
        };
        for nth in 1..count {
            sew(canvas, centre(nth - 1), centre(nth), walked[nth - 1]);
        }
    })
}

/// From 0 at the top to 1 at the bottom: a zigzag that ends high.
fn depth(nth: usize, count: usize) -> f32 {
    let to_go = count - 1 - nth;
    (0.55 * to_go as f32 / (count - 1) as f32 + 0.6 * (to_go % 2) as f32).min(1.0)
}

fn sew(canvas: &Canvas, from: Vec2, to: Vec2, is_walked: bool) {
    let parts = (0..=STEPS_A_BEND).map(|step| step as f32 / STEPS_A_BEND as f32);
    let path: Vec<Vec2> = parts
        .map(|part| from + (to - from) * Vec2::new(part, EaseFunction::SmootherStep.sample_clamped(part)))
        .collect();
    canvas.stitch(&path, 3.0, if is_walked { GOLD } else { CREAM.gamma_multiply(0.3) });
}

/// A won table shows one of its objects. The traveller stands by the one that is pointed at.
fn patch(canvas: &mut Canvas, area: Rect, stage: Stage, earned: u8, is_open: bool, visitor: &Option<Player>) {
    let side = area.width();
    let chapter = stage.chapter();
    canvas.plate(area.moved(Vec2::new(1.5, 2.5)), side, INK.gamma_multiply(0.6));
    canvas.plate(area, side, canvas.deep_felt());
    let hem: Vec<Vec2> =
        (0..=40).map(|step| area.center() + Vec2::from_angle(step as f32 * 0.157) * (side / 2.0 - 4.0)).collect();
    canvas.stitch(&hem, 1.4, CREAM.gamma_multiply(0.5));
    let inside = area.inflate(-0.16 * side);
    match () {
        () if !is_open => canvas.tinted(area.inflate(-0.3 * side), icon::LOCK, MINT),
        () if stage.is_last() => canvas.avatar(area.inflate(-2.0), &Player::Computer(chapter.host), Mood::Calm, CREAM),
        () if earned > 0 => canvas.object(inside, chapter.objects, stage.nth),
        () => canvas.write(inside, &Label::new(stage.nth + 1, 0.42 * side)),
    }
    let badge =
        |x: f32, size: f32| Rect::from_center_size(area.min + Vec2::new(x, 0.14) * side, Vec2::splat(size * side));
    if stage.recipe().landmark.is_some() {
        canvas.tinted(badge(0.94, 0.42).moved(Vec2::splat(1.5)), icon::FLAG, INK);
        canvas.tinted(badge(0.94, 0.42), icon::FLAG, seat_colour(Seat::Home));
    }
    if let Some(visitor) = visitor {
        canvas.outline(area.inflate(2.0), side, 3.5, GOLD);
        canvas.avatar(badge(0.14, 0.5), visitor, Mood::Happy, seat_colour(Seat::Home));
    }
}

/// Tables that grow, and stitches that run off the edge.
pub fn endless_trail(is_open: bool, fit: Fit) -> Element {
    const TABLES: [&[u32]; 3] = [&[1, 2], &[2, 3, 4], &[3, 4, 5, 6]];
    picture(120.0, fit.pick([90.0, 70.0, 56.0]), move |canvas, area| {
        let places = area.at_most(f32::MAX, 0.5 * area.width()).columns(TABLES.len(), 14.0);
        let along = |x: f32, y: f32| Vec2::new(x, places[0].min.y.lerp(places[0].max.y, y));
        sew(canvas, along(area.min.x, 0.95), along(area.max.x, 0.7), is_open);
        for (nth, (rows, place)) in TABLES.into_iter().zip(&places).enumerate() {
            let size = place.square().size() * (0.5 + 0.22 * nth as f32);
            canvas.table_picture(
                Rect::from_center_size(along(place.center().x, 0.6 - 0.12 * nth as f32), size),
                rows,
                Objects::Coins,
            );
        }
    })
}
