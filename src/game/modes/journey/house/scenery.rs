//! Turns the tableau into pictures, and aims the camera at them.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::plan::{self, BOOK, Framing, HOST, PRESENT};
use super::tableau::{RoomLight, Tableau, Walker};
use crate::game::navigation::Backdrop;
use crate::game::persistence::{Save, Settings};
use crate::game::render::{Drawing, LateArt, MainCamera, Picture, Viewport};
use crate::game::ui::prelude::*;
use crate::model::family::Player;
use crate::model::journey::{Chapter, MOST_STARS, Room, Stage, Traveller};

pub const POKE_SECONDS: f32 = 1.5;
const NIGHT: Srgba = Srgba::rgb(0.15, 0.18, 0.4);
/// Rasterising while the camera moves would make it stutter, so there are only two levels of detail. Rooms other than
/// the close-up, and the outside round it, have at least this share of its own.
const OUT_OF_FOCUS: f32 = 0.45;

/// From back to front. Pictures of one kind are painted together, which takes few draws.
#[derive(Clone, Copy)]
enum Depth {
    Outside,
    Rooms,
    Things,
    Glows,
    Lamps,
    Stars,
    Hosts,
    Tables,
    Props,
    Walkers,
}

/// One of the entities that show the house. They are dealt out afresh in each frame.
#[derive(Component)]
pub(super) struct HousePicture;

struct Collage<'a> {
    pictures: Vec<(Picture, Transform)>,
    tableau: &'a Tableau,
    save: &'a Save,
    viewport: Viewport,
    is_still: bool,
    /// Of what is being added.
    detail: f32,
    tint: Srgba,
    dimming: f32,
}

/// The parts of a room's picture that answer a poke, as far as they have been won.
pub fn things(art: Drawing, room: &Room, traveller: &Traveller) -> Vec<(&'static str, Rect)> {
    let stages = room.stages();
    let is_won = |key| stages.iter().any(|&it| it.recipe().key == key && traveller.stars_at(it) == MOST_STARS);
    let mut parts = art.parts();
    parts.retain(|(id, _)| id.starts_with("thing-") || id.strip_prefix("prize-").is_some_and(is_won));
    parts
}

pub(super) fn show(
    mut commands: Commands,
    mut shown: Query<(Entity, &mut Picture, &mut Transform), (With<HousePicture>, Without<MainCamera>)>,
    camera: Single<(&mut Transform, &mut Projection), With<MainCamera>>,
    mut late_art: ResMut<LateArt>,
    tableau: Res<Tableau>,
    screen: Res<State<Screen>>,
    save: Res<Save>,
    settings: Res<Settings>,
    viewport: Res<Viewport>,
) {
    let is_showing = screen.backdrop == Backdrop::Scenery;
    if !is_showing && shown.is_empty() {
        return;
    }
    let framing = if is_showing { tableau.framing } else { Framing { centre: viewport.size / 2.0, scale: 1.0 } };
    let (mut place, mut projection) = camera.into_inner();
    place.translation = viewport.to_world(framing.centre).extend(0.0);
    if let Projection::Orthographic(flat) = &mut *projection {
        flat.scale = framing.scale.recip();
    }

    let (viewport, is_still) = (*viewport, settings.reduced_motion);
    let mut collage = Collage {
        pictures: Vec::new(),
        tableau: &tableau,
        save: &save,
        viewport,
        is_still,
        detail: 1.0,
        tint: Srgba::WHITE,
        dimming: 0.0,
    };
    if is_showing {
        collage.house(&mut late_art);
    }
    let mut pictures = collage.pictures.into_iter();
    for (entity, mut picture, mut transform) in &mut shown {
        match pictures.next() {
            Some(next) => (*picture, *transform) = next,
            None => commands.entity(entity).despawn(),
        }
    }
    pictures.for_each(|(picture, transform)| _ = commands.spawn((HousePicture, picture, transform)));
}

impl Collage<'_> {
    fn house(&mut self, late_art: &mut LateArt) {
        let whole = Framing::usual(None, &self.viewport);
        let coarse = whole.scale.max(OUT_OF_FOCUS * Framing::usual(Room::all().first(), &self.viewport).scale);
        if let Some(outside) = late_art.get("house", "outside") {
            self.outside(outside, whole);
        }
        let view = self.tableau.framing.view(&self.viewport);
        // The rooms round a close-up lie under the controls, and must not draw the eye.
        let closeness = self.tableau.close_up.map_or(0.0, |(_, close)| {
            f32::inverse_lerp(1.15 * whole.scale, close.scale, self.tableau.framing.scale).clamp(0.0, 1.0)
        });
        for (room, light) in Room::all().iter().zip(&self.tableau.rooms) {
            if !view.intersect(plan::area(room)).is_empty() {
                let close_up = self.tableau.close_up.filter(|(close, _)| *close == room);
                self.detail = close_up.map_or(coarse, |(_, framing)| framing.scale);
                self.dimming = if close_up.is_some() { 0.0 } else { 0.55 * closeness };
                self.room(room, light, late_art.get("house", &room.key), close_up.is_some());
            }
        }
        self.detail = self.tableau.close_up.map_or(coarse, |(_, framing)| framing.scale);
        (self.tint, self.dimming) = (Srgba::WHITE, 0.0);
        self.tableau.walkers.iter().for_each(|walker| self.walker(walker));
    }

    /// Only what the window can show of it is rasterised.
    fn outside(&mut self, art: Drawing, whole: Framing) {
        let view = self.tableau.framing.view(&self.viewport);
        let all = art.bounds();
        let close_up = self.tableau.close_up.map(|(_, framing)| (framing.view(&self.viewport).inflate(20.0), framing));
        let is_covered = close_up.is_some_and(|(area, _)| area.union(view) == area);
        let widest = whole.view(&self.viewport).union(Framing::filling(None, &self.viewport).view(&self.viewport));
        let far = (!is_covered).then(|| (widest.inflate(160.0), 0.7 * whole.scale));
        let near = close_up.map(|(area, framing)| (area, OUT_OF_FOCUS * framing.scale));
        // In a very wide window its edges are drawn out.
        for (edge, beyond) in [(all.min.x, view.min.x), (all.max.x - 8.0, view.max.x)] {
            if !(all.min.x..=all.max.x).contains(&beyond) {
                self.detail = 0.5 * whole.scale;
                let sliver = Rect::new(edge, all.min.y, edge + 8.0, all.max.y);
                let middle = sliver.center().with_x(edge.midpoint(beyond));
                self.add(art.part(""), sliver, middle, Depth::Outside).scale.x = (edge - beyond).abs() / 8.0 + 8.0;
            }
        }
        for (area, detail) in far.into_iter().chain(near) {
            self.detail = detail;
            self.add(art, area.intersect(all), area.intersect(all).center(), Depth::Outside);
        }
    }

    fn room(&mut self, room: &Room, light: &RoomLight, art: Option<Drawing>, is_close: bool) {
        let corner = plan::area(room).min;
        let traveller = self.save.traveller();
        let shade = NIGHT.mix(&Srgba::WHITE, light.level);
        self.tint = shade;
        if let Some(art) = art {
            self.add(art.part(""), art.bounds(), plan::area(room).center(), Depth::Rooms);
            for (nth, (id, area)) in things(art, room, &traveller).into_iter().enumerate() {
                let age = self.age_of_poke(id, 0.15 * nth as f32).filter(|_| is_close);
                let thing = art.part(id).class(if age.is_some() { "poked" } else { "still" });
                let hop = self.hop(age);
                self.add(thing, area, corner + area.center() - Vec2::Y * 8.0 * hop, Depth::Things).scale *=
                    1.0 + 0.1 * hop;
            }
            if let Some(area) = art.part("table").find() {
                self.add(art.part("table"), area, corner + area.center(), Depth::Tables);
            }
        }
        let Some(chapter) = room.chapter() else {
            return self.eyes(corner + Vec2::new(200.0, 110.0), light);
        };
        self.prop("book", corner + BOOK, 54.0, Depth::Props);
        self.eyes(corner + HOST, light);
        self.tint = shade.mix(&Srgba::WHITE, 0.6).with_alpha((light.level / 0.25).min(1.0));
        if light.level > 0.0 && !self.tableau.is_gathering {
            let age = self.age_of_poke("host", 0.0).filter(|_| is_close);
            let mood = if age.is_some() || light.level > 0.99 { Mood::Happy } else { Mood::Calm };
            let face = art::face(&Player::Computer(Chapter::all()[chapter].host), mood);
            self.small(face, corner + HOST - Vec2::Y * 12.0 * self.hop(age), 112.0, Depth::Hosts);
        }
        if traveller.has_a_present_waiting(chapter) {
            ["box", "lid"].into_iter().for_each(|part| self.prop(part, corner + PRESENT, 56.0, Depth::Props));
        }
        for (stage, &lit) in Stage::of_chapter(chapter).zip(&light.lamps) {
            self.lamp(stage, lit, traveller.stars_at(stage), is_close, shade);
        }
    }

    fn eyes(&mut self, at: Vec2, light: &RoomLight) {
        if light.level < 0.25 {
            self.tint = Srgba::WHITE.with_alpha(1.0 - light.level / 0.25);
            self.prop("eyes", at, 74.0, Depth::Props);
        }
    }

    fn lamp(&mut self, stage: Stage, lit: f32, stars: u8, is_close: bool, shade: Srgba) {
        let at = plan::bay(stage).center().with_y(plan::bay(stage).min.y + 46.0);
        if lit < 1.0 {
            self.tint = shade.mix(&Srgba::WHITE, 0.6);
            self.small(art::PROPS.part("lamp").class("off"), at, 92.0, Depth::Lamps);
        }
        if lit > 0.0 {
            self.tint = Srgba::WHITE.with_alpha(lit);
            self.small(art::PROPS.part("lamp").class("on"), at, 92.0, Depth::Lamps);
            self.prop("glow", at + Vec2::Y * 36.0, 170.0, Depth::Glows);
        }
        self.tint = Srgba::WHITE;
        if stage.is_last() && is_close {
            self.prop("crown", at - Vec2::Y * 12.0, 32.0, Depth::Stars);
        }
        for nth in (0..MOST_STARS).filter(|_| stars > 0 && lit > 0.0 && is_close) {
            let star = art::PROPS.part("star").class(if nth < stars { "on" } else { "off" });
            self.small(star, at + Vec2::new(22.0 * (f32::from(nth) - 1.0), 60.0), 23.0, Depth::Stars);
        }
    }

    fn walker(&mut self, Walker { player, feet, stride }: &Walker) {
        let swing = (PI * stride).sin();
        let rise = 12.0 * swing.abs() + 14.0 * self.hop(self.age_of_poke("animal", feet.x % 7.0 / 20.0));
        // Whoever stands far back in a room is behind its table.
        let is_behind = self.tableau.close_up.is_some_and(|(room, _)| {
            let room = plan::area(room);
            room.contains(*feet) && feet.y < room.max.y - 60.0 && feet.x > room.center().x
        });
        let depth = if is_behind { Depth::Hosts } else { Depth::Walkers };
        for side in [-1.0, 1.0] {
            let foot = *feet + Vec2::new(side * 17.0, -6.0 - 10.0 * (side * swing).max(0.0));
            self.small(art::PROPS.part("foot"), foot, 42.0, depth).scale.x *= side;
        }
        let face = *feet - Vec2::Y * (52.0 + rise);
        let hat = art::hat_of(player, &self.save.travels).map(|hat| (hat, art::HAT_RISES));
        for (drawing, above) in [(art::face(player, Mood::Happy), 0.0)].into_iter().chain(hat) {
            self.small(drawing, face - Vec2::Y * above * 90.0, 90.0, depth);
        }
    }

    /// At a party each thing takes its turn, after `delay`.
    fn age_of_poke(&self, key: &str, delay: f32) -> Option<f32> {
        let poked = self.tableau.poked.as_ref().filter(|(poked, _)| poked == key).map(|(_, age)| *age);
        poked.or(self.tableau.party.map(|age| age - delay).filter(|&age| age > 0.0))
    }

    /// From 0 to 1: a few bounces that die away.
    fn hop(&self, age: Option<f32>) -> f32 {
        age.filter(|_| !self.is_still).map_or(0.0, |age| (2.5 * PI * age).sin().abs() * (1.0 - age / 1.2).max(0.0))
    }

    fn prop(&mut self, part: &'static str, at: Vec2, side: f32, depth: Depth) {
        self.small(art::PROPS.part(part), at, side, depth);
    }

    /// A face or a prop, which is 100 units square.
    fn small(&mut self, drawing: Drawing, at: Vec2, side: f32, depth: Depth) -> &mut Transform {
        let transform = self.add(drawing, Rect::new(0.0, 0.0, 100.0, 100.0), at, depth);
        transform.scale = Vec2::splat(side / 100.0).extend(1.0);
        transform
    }

    fn add(&mut self, drawing: Drawing, area: Rect, at: Vec2, depth: Depth) -> &mut Transform {
        // Entities come in no fixed order, so what is added later lies a little higher.
        let height = f32::from(depth as u8) + 0.001 * self.pictures.len() as f32;
        let picture = Picture {
            drawing,
            area,
            pivot: area.center(),
            tint: self.tint.mix(&NIGHT.with_alpha(self.tint.alpha), self.dimming),
            detail: Some(self.detail),
        };
        &mut self.pictures.push_mut((picture, Transform::from_translation(self.viewport.to_world(at).extend(height)))).1
    }
}
