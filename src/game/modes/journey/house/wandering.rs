//! Where the player is in the house, what they point at, and the way that they and the camera get there.

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::HOUSE;
use super::plan::{self, ANIMAL, Framing};
use super::scenery::POKE_SECONDS;
use super::tableau::{RoomLight, Tableau, Walker};
use crate::game::audio::Music;
use crate::game::frame::FrameSet;
use crate::game::navigation::ScreenLink;
use crate::game::persistence::{Save, Settings};
use crate::game::render::{LateArt, Viewport};
use crate::game::table::ShownDecor;
use crate::game::ui::prelude::*;
use crate::model::family::Player;
use crate::model::journey::{Place, Room, Sight, Stage, Traveller};

const CAMERA_SECONDS: f32 = 0.8;
/// In units a second, until a walk would take too long.
const PACE: f32 = 650.0;
const LONGEST_WALK: f32 = 1.8;

#[derive(Resource)]
pub struct Wandering {
    pub room: &'static Room,
    /// The camera has pulled back.
    pub is_whole: bool,
    pub pointed: Pointed,
    pub poked: Option<(String, f32)>,
    /// Where the camera set out from. `None` if it has not moved.
    came_from: Option<Framing>,
    camera_age: f32,
    route: Vec<Vec2>,
    walk_age: f32,
}

/// What the gold button plays.
#[derive(Clone, Copy, PartialEq)]
pub enum Pointed {
    Table(Stage),
    Sight(Sight),
}

impl Pointed {
    fn first_in(room: &Room, traveller: &Traveller) -> Self {
        let stages = room.stages();
        let next = traveller.next_place().stage().filter(|next| stages.contains(next));
        let to_win = stages.iter().copied().find(|&stage| !traveller.has_won(stage));
        match next.or(to_win).or(stages.first().copied()) {
            Some(stage) => Self::Table(stage),
            None => Self::Sight(room.sights.values().copied().next().unwrap_or(Sight::Endless)),
        }
    }
}

impl Wandering {
    /// Without a room, it shows the whole house, with the player where their Journey goes on.
    pub fn new(room: Option<&'static Room>, traveller: &Traveller) -> Self {
        let next = traveller.next_place().stage();
        let is_whole = room.is_none();
        let pointed = match room {
            Some(room) => Pointed::first_in(room, traveller),
            None => next.map_or(Pointed::Sight(Sight::Endless), Pointed::Table),
        };
        Self::standing(room.unwrap_or(Room::of(next.unwrap_or_else(Stage::summit))), is_whole, pointed)
    }

    fn standing(room: &'static Room, is_whole: bool, pointed: Pointed) -> Self {
        let route = vec![plan::area(room).min + ANIMAL];
        Self { room, is_whole, pointed, poked: None, came_from: None, camera_age: 0.0, route, walk_age: 0.0 }
    }

    pub fn after_a_table(traveller: &Traveller) -> Self {
        let mut next = Self { is_whole: false, ..Self::new(None, traveller) };
        let before = Room::of(traveller.at.and_then(Place::stage).unwrap_or_else(Stage::summit));
        next.route = plan::route(plan::area(before).min + ANIMAL, next.room, ANIMAL);
        next
    }

    /// Walks there, with the camera going ahead.
    pub fn go_into(room: &'static Room) -> Action {
        Action::new(move |world| {
            let arrived = Self::new(Some(room), &world.resource::<Save>().traveller());
            let Tableau { framing, walkers, .. } = world.resource();
            let route = plan::route(walkers.first().map_or(arrived.route[0], |walker| walker.feet), room, ANIMAL);
            world.insert_resource(Self { came_from: Some(*framing), route, ..arrived });
        })
    }

    /// Pulls the camera back, or brings it close again.
    pub fn zoom() -> Action {
        Action::new(|world| {
            let framing = world.resource::<Tableau>().framing;
            let mut wandering = world.resource_mut::<Self>();
            (wandering.came_from, wandering.camera_age) = (Some(framing), 0.0);
            wandering.is_whole ^= true;
        })
    }

    pub fn framing(&self, viewport: &Viewport) -> Framing {
        Framing::usual(Some(self.room).filter(|_| !self.is_whole), viewport)
    }

    /// Whether the camera has.
    pub fn has_arrived(&self) -> bool {
        self.came_from.is_none() || self.camera_age >= CAMERA_SECONDS
    }

    /// One whose cloth the room's card is cut from.
    fn stage(&self) -> Stage {
        self.room.stages().first().copied().unwrap_or_else(Stage::summit)
    }
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Wandering::standing(Room::of(Stage::default()), true, Pointed::Table(Stage::default())))
        .add_systems(Update, wander.run_if(in_state(HOUSE)).in_set(FrameSet::Present));
}

fn wander(
    mut wandering: ResMut<Wandering>,
    mut tableau: ResMut<Tableau>,
    mut late_art: ResMut<LateArt>,
    mut shown_decor: ResMut<ShownDecor>,
    mut screen_link: ResMut<ScreenLink>,
    mut music: ResMut<Music>,
    save: Res<Save>,
    settings: Res<Settings>,
    viewport: Res<Viewport>,
    time: Res<Time>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let seconds = time.delta_secs();
    let moved = if settings.reduced_motion { LONGEST_WALK } else { seconds };
    wandering.camera_age += moved;
    wandering.walk_age += moved;
    wandering.poked =
        wandering.poked.take().map(|(key, age)| (key, age + seconds)).filter(|(_, age)| *age < POKE_SECONDS);

    let here = wandering.room;
    let goal = wandering.framing(&viewport);
    let panned = if wandering.came_from.is_some() { wandering.camera_age / CAMERA_SECONDS } else { 1.0 };
    let walked = (wandering.walk_age / (plan::length(&wandering.route) / PACE).clamp(0.01, LONGEST_WALK)).min(1.0);
    let traveller = save.traveller();
    let light = |room: &Room| {
        let is_open = room.chapter().is_none_or(|chapter| traveller.wins_to_open(chapter) == 0);
        RoomLight::as_won(room, &traveller, if room == here && is_open { walked } else { 0.0 })
    };
    *tableau = Tableau {
        framing: wandering.came_from.filter(|_| panned < 1.0).map_or(goal, |from| from.towards(goal, panned)),
        close_up: (!wandering.is_whole || panned < 1.0).then(|| (here, Framing::usual(Some(here), &viewport))),
        rooms: Room::all().iter().map(light).collect(),
        walkers: vec![Walker::on(&wandering.route, walked, Player::You(traveller.animal))],
        poked: wandering.poked.clone(),
        ..default()
    };
    redraw.write_batch((panned < 1.0 || walked < 1.0 || wandering.poked.is_some()).then_some(RequestRedraw));

    // So that it is there when they sit down.
    late_art.get("rooms", &here.key);
    music.0 = &here.key;
    shown_decor.page = Some((HOUSE, wandering.stage().chapter().decor));
    let key = if wandering.is_whole { Room::WHOLE_HOUSE } else { &here.key };
    *screen_link = ScreenLink(HOUSE, vec![("journey", key.to_owned())]);
}
