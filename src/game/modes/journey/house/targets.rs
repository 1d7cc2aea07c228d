//! Whatever in the scenery answers a tap. The targets lie where the camera is going, so they never move under a finger.

use bevy::prelude::*;
use bevy_egui::egui::pos2;

use super::plan::{self, MOON};
use super::scenery::things;
use super::story;
use super::wandering::{Pointed, Wandering};
use crate::game::modes::journey::{book, unwrapping};
use crate::game::persistence::Save;
use crate::game::render::Drawing;
use crate::game::ui::prelude::*;
use crate::model::family::Player;
use crate::model::journey::{Chapter, Episode, Room, Stage, Traveller};
use crate::model::sound::{Cue, Exclamation, Jingle, Talk};

/// In a room's units: left, top, right and bottom. None overlaps another, and each is a finger wide on any phone.
const THINGS: [[f32; 4]; 3] = [[0.0, 194.0, 100.0, 296.0], [102.0, 194.0, 206.0, 296.0], [330.0, 194.0, 400.0, 296.0]];
const HOST: [f32; 4] = [212.0, 206.0, 326.0, 330.0];
const BOOK: [f32; 4] = [8.0, 298.0, 84.0, 380.0];
const ANIMAL: [f32; 4] = [100.0, 298.0, 196.0, 398.0];
const PRESENT: [f32; 4] = [334.0, 326.0, 400.0, 398.0];
const LAMP_HEIGHT: f32 = 126.0;

/// `play` is what the gold button does, and so what a second tap on the same lamp does.
pub fn add(
    canvas: &mut Canvas,
    wandering: &Wandering,
    place: Rect,
    save: &Save,
    art: Option<Drawing>,
    play: Option<Action>,
) {
    let viewport = canvas.viewport;
    let framing = wandering.framing(&viewport);
    let on_screen = |area: Rect| framing.on_screen(area, &viewport);
    let traveller = save.traveller();
    let here = wandering.room;
    let mut targets = Vec::new();
    if wandering.is_whole {
        let moon =
            Button::new(say!("scene-moon"), story::replay(vec![Episode::Opening])).description(say!("see-again"));
        targets.push((MOON, moon));
    } else {
        let point_at = |pointed: Pointed| match play.clone().filter(|_| pointed == wandering.pointed) {
            Some(play) => play,
            None => Action::edit(move |wandering: &mut Wandering| wandering.pointed = pointed),
        };
        targets.extend(here.stages().into_iter().map(|stage| {
            let name = say!("journey-table", number = stage.nth + 1, title = stage.title());
            let button =
                Button::new(name, point_at(Pointed::Table(stage))).key(format!("scene-lamp-{}", stage.recipe().key));
            let is_on = Some(wandering.pointed == Pointed::Table(stage));
            let about = say!("journey-stars", stars = traveller.stars_at(stage));
            (plan::bay(stage).cut_top(LAMP_HEIGHT, 0.0), Button { is_on, ..button.description(about) })
        }));
        let is_lit = traveller.light_in(here) > 0.0;
        for (id, area) in art.map(|art| things(art, here, &traveller)).unwrap_or_default() {
            let key = format!("scene-{}", id.trim_start_matches("thing-"));
            let button = Button::new(Phrase::message(key), poke(id));
            match here.sights.get(id).copied().map(Pointed::Sight) {
                Some(sight) => {
                    let action = button.action.clone().then(point_at(sight));
                    targets.push((
                        target_of(id, area, here),
                        Button { action, is_on: Some(wandering.pointed == sight), ..button },
                    ));
                }
                None if is_lit => targets.push((target_of(id, area, here), button.description(say!("poke-it")))),
                None => {}
            }
        }
        targets
            .extend(people_and_props(here, &traveller).into_iter().map(|(area, button)| (within(here, area), button)));
    }
    for room in Room::all().iter().filter(|&room| wandering.is_whole || room != here) {
        let about = room.chapter().map(|_| {
            let lit = room.stages().into_iter().filter(|&stage| traveller.has_won(stage)).count();
            say!("lamps-lit", lit = lit, lamps = room.stages().len())
        });
        targets.push((
            plan::area(room),
            Button { description: about, ..Button::new(room.name(), Wandering::go_into(room)) },
        ));
    }

    for (area, button) in targets {
        let area = on_screen(area).intersect(place);
        if area.size().min_element() >= TOUCH_TARGET - 0.1 {
            if button.is_on == Some(true) && wandering.has_arrived() {
                ring(canvas, area);
            }
            canvas.area_button(area, &button);
        }
    }
}

fn within(room: &Room, [left, top, right, bottom]: [f32; 4]) -> Rect {
    Rect::new(left, top, right, bottom).moved(plan::area(room).min)
}

/// Where a room has no table, its few things are large and far apart, and keep their own outlines.
fn target_of(id: &str, area: Rect, room: &Room) -> Rect {
    let prize_of = room.stages().into_iter().find(|stage| id.strip_prefix("prize-") == Some(&stage.recipe().key));
    let slot = THINGS.into_iter().rfind(|[left, ..]| *left <= area.center().x).filter(|_| room.chapter().is_some());
    match (prize_of.map(plan::bay), slot) {
        (Some(bay), _) => Rect { min: bay.min + Vec2::Y * (LAMP_HEIGHT + 2.0), ..bay },
        (None, Some(slot)) => within(room, slot),
        (None, None) => area.inflate(-16.0).moved(plan::area(room).min),
    }
}

fn people_and_props(room: &'static Room, traveller: &Traveller) -> Vec<([f32; 4], Button)> {
    let Some(chapter) = room.chapter() else { return Vec::new() };
    let is_finished = room == Room::of(Stage::summit()) && traveller.has_won(Stage::summit());
    let episodes = [(traveller.light_in(room) == 1.0, Episode::RoomLit(room)), (is_finished, Episode::Finale)];
    let episodes: Vec<Episode> = episodes.into_iter().filter_map(|(is_earned, it)| is_earned.then_some(it)).collect();
    let level = Chapter::all()[chapter].host;
    let (action, about) = match episodes[..] {
        [] => (stir("host").then(Action::send(Cue::Talk(Talk::new(level).exclaim(Exclamation::Laugh)))), say!("poke")),
        _ => (story::replay(episodes), say!("see-again")),
    };
    let host = Button::new(Player::Computer(level).name(), action).description(about);
    let animal = Button::new(Player::You(traveller.animal).name(), poke("animal")).description(say!("poke-it"));
    let mut targets =
        vec![(BOOK, Button::new(say!("scene-book"), book::open(room))), (ANIMAL, animal.key("scene-animal"))];
    targets.extend((traveller.wins_to_open(chapter) == 0).then(|| (HOST, host.key("scene-host"))));
    let present = Button::new(say!("scene-present"), unwrapping::open_page(chapter));
    targets.extend(traveller.has_a_present_waiting(chapter).then_some((PRESENT, present)));
    targets
}

fn poke(key: &'static str) -> Action {
    stir(key).then(Action::send(Cue::Jingle(Jingle::Poke)))
}

fn stir(key: &'static str) -> Action {
    Action::edit(move |wandering: &mut Wandering| wandering.poked = Some((key.to_owned(), 0.0)))
}

/// Dashed, so that colour is not the only sign.
fn ring(canvas: &Canvas, area: Rect) {
    let radius = (0.5 * area.size()).min(Vec2::new(f32::MAX, 0.62 * area.width())) - 2.0;
    let around = |step: u8| area.center() + Vec2::from_angle(f32::from(step) * 0.157) * radius + Vec2::Y * 2.0;
    let edge: Vec<Vec2> = (0..=40).map(around).collect();
    canvas.painter().line(edge.iter().map(|at| pos2(at.x, at.y)).collect(), (6.0, INK.gamma_multiply(0.75)));
    canvas.stitch(&edge, 3.0, GOLD);
}
