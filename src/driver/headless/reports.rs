//! What the headless game would have shown on the table, played, said, shared and made felt.

use bevy::ecs::query::QueryFilter;
use bevy::ecs::system::RunSystemOnce;
use bevy::prelude::*;

use super::Headless;
use crate::game::persistence::{Bitmap, CarryRequest, FileRequest, ShareRequest};
use crate::game::puppets::{Act, Performance, Puppet};
use crate::game::render::{Drawing, Picture, Viewport};
use crate::game::speech::Speech;
use crate::game::table::layout::Layout;
use crate::game::table::{Flight, Held, InDish, InPlay, Paw, Physics, Piece, Piles, Pose, ShownDecor, Wobble};
use crate::game::ui::TextLog;
use crate::game::vibration::{CanVibrate, Vibration};
use crate::model::decor::Decor;
use crate::model::family::Seat;
use crate::model::sound::Cue;

/// One of the game's objects.
#[derive(Clone, Copy, Debug)]
pub struct PieceReport {
    pub entity: Entity,
    /// In logical pixels.
    pub at: Vec2,
    pub size: f32,
    pub lift: f32,
    pub angle: f32,
    pub tilt: f32,
    pub held: bool,
    pub flying: bool,
    pub in_dish: Option<InDish>,
}

/// With the time of each.
#[derive(Resource, Default)]
struct Heard(Vec<(f64, Cue)>);

/// In milliseconds.
#[derive(Resource, Default)]
struct Vibrations(Vec<u32>);

#[derive(Resource, Default)]
struct Shared(Vec<String>, Vec<Bitmap>);

#[derive(Resource, Default)]
struct Spoken(Vec<Speech>);

#[derive(Resource, Default)]
struct Carries(Vec<CarryRequest>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Spoken>()
        .add_systems(Last, |mut speech: MessageReader<Speech>, mut spoken: ResMut<Spoken>| {
            spoken.0.extend(speech.read().cloned());
        })
        .init_resource::<Heard>()
        .init_resource::<TextLog>()
        .init_resource::<Vibrations>()
        .init_resource::<Shared>()
        .add_systems(Last, |mut requests: MessageReader<ShareRequest>, mut shared: ResMut<Shared>| {
            shared.0.extend(requests.read().map(|request| request.0.clone()));
        })
        .add_systems(Last, |mut requests: MessageReader<FileRequest>, mut shared: ResMut<Shared>| {
            for request in requests.read() {
                if let FileRequest::SharePicture(picture) = request {
                    shared.1.push(picture.clone());
                }
            }
        })
        .init_resource::<Carries>()
        .add_systems(Last, |mut requests: MessageReader<CarryRequest>, mut carries: ResMut<Carries>| {
            carries.0.extend(requests.read());
        })
        .insert_resource(CanVibrate(true))
        .add_systems(Last, |mut vibrations: MessageReader<Vibration>, mut felt: ResMut<Vibrations>| {
            felt.0.extend(vibrations.read().map(|vibration| vibration.0));
        })
        .add_systems(Last, |mut cues: MessageReader<Cue>, time: Res<Time<Real>>, mut heard: ResMut<Heard>| {
            heard.0.extend(cues.read().map(|cue| (time.elapsed_secs_f64(), cue.clone())));
        });
}

impl Headless {
    /// How many entities each `Pile` holds.
    pub fn piles(&mut self) -> Vec<u32> {
        let count = |piles: Piles| piles.rows().iter().map(|pile| pile.places.len() as u32).collect::<Vec<_>>();
        self.app.world_mut().run_system_once(count).expect("queries need nothing")
    }

    pub fn pieces(&mut self) -> Vec<PieceReport> {
        self.pieces_where::<With<InPlay>>()
    }

    /// In logical pixels.
    pub fn mat(&self) -> Rect {
        let (mat, zoom) =
            (self.app.world().resource::<Layout>().table.mat, self.app.world().resource::<Viewport>().zoom);
        Rect { min: mat.min * zoom, max: mat.max * zoom }
    }

    pub fn toys(&mut self) -> Vec<PieceReport> {
        self.pieces_where::<(Without<InPlay>, With<InDish>)>()
    }

    fn pieces_where<F: QueryFilter>(&mut self) -> Vec<PieceReport> {
        let world = self.app.world_mut();
        let zoom = world.resource::<Viewport>().zoom;
        (world
            .query_filtered::<(Entity, &Pose, Has<Held>, Has<Flight>, Option<&InDish>, &Piece, Option<&Wobble>), F>()
            .iter(world))
        .map(|(entity, &pose, held, flying, in_dish, piece, wobble)| {
            let pose = wobble.map_or(pose, |wobble| wobble.apply(piece, pose));
            PieceReport {
                entity,
                at: pose.at * zoom,
                size: pose.drawn_size() * zoom,
                tilt: pose.tilt.length(),
                lift: pose.lift,
                angle: pose.angle,
                held,
                flying,
                in_dish: in_dish.copied(),
            }
        })
        .collect()
    }

    /// What the puppet in this seat is doing, and where its parts are in logical pixels.
    pub fn puppet(&mut self, seat: Seat) -> (Act, Vec<(Drawing, Vec2)>) {
        let world = self.app.world_mut();
        let viewport = *world.resource::<Viewport>();
        let mut puppets = world.query::<(Entity, &Puppet, &Performance)>();
        let (root, _, performance) =
            puppets.iter(world).find(|(_, puppet, _)| puppet.seat == seat).expect("two puppets");
        let act = performance.act;
        let parts = move |tree: Query<&Children>,
                          pictures: Query<(Entity, &Picture, &Visibility)>,
                          transforms: TransformHelper| {
            let shown =
                pictures.iter_many(tree.iter_descendants(root)).filter(|(.., shown)| **shown != Visibility::Hidden);
            let place = |part| {
                let at = transforms.compute_global_transform(part).expect("a joint has a transform").translation();
                viewport.to_layout(at.truncate()) * viewport.zoom
            };
            shown.map(|(part, picture, _)| (picture.drawing, place(part))).collect::<Vec<_>>()
        };
        (act, world.run_system_once(parts).expect("queries need nothing"))
    }

    /// The file and part of each picture in the scene that is not hidden, with its tint.
    pub fn pictures(&mut self) -> Vec<(String, Srgba)> {
        let world = self.app.world_mut();
        let mut pictures = world.query::<(&Picture, &Visibility)>();
        let shown = pictures.iter(world).filter(|(_, visibility)| **visibility != Visibility::Hidden);
        shown.map(|(picture, _)| (format!("{:?}", picture.drawing), picture.tint)).collect()
    }

    /// The tip of the opponent's paw, while that is out.
    pub fn paw(&self) -> Option<Vec2> {
        Some(self.app.world().resource::<Paw>().at? * self.app.world().resource::<Viewport>().zoom)
    }

    /// The vibrations asked for since the last call.
    pub fn felt(&mut self) -> Vec<u32> {
        std::mem::take(&mut self.app.world_mut().resource_mut::<Vibrations>().0)
    }

    pub fn shared(&self) -> &[String] {
        &self.app.world().resource::<Shared>().0
    }

    pub fn carries(&self) -> &[CarryRequest] {
        &self.app.world().resource::<Carries>().0
    }

    pub fn shared_pictures(&self) -> &[Bitmap] {
        &self.app.world().resource::<Shared>().1
    }

    pub fn decor(&self) -> Decor {
        self.app.world().resource::<ShownDecor>().shown
    }

    /// How many pieces have bodies, and whether all of those are at rest.
    pub fn bodies(&self) -> (usize, bool) {
        let physics = self.app.world().resource::<Physics>();
        (physics.bodies.len(), physics.is_at_rest())
    }

    /// The cues since the last call, with their times.
    pub fn heard(&mut self) -> Vec<(f64, Cue)> {
        std::mem::take(&mut self.app.world_mut().resource_mut::<Heard>().0)
    }

    /// What was said since the last call. An empty line stands for being cut off.
    pub fn spoken(&mut self) -> Vec<String> {
        let spoken = std::mem::take(&mut self.app.world_mut().resource_mut::<Spoken>().0);
        spoken.into_iter().map(|speech| if let Speech::Say { text, .. } = speech { text } else { default() }).collect()
    }
}
