//! Who is shown in each seat and where, and how one gives way to the next.

use std::f32::consts::PI;

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::directing::Performance;
use super::posture::Posture;
use super::rig::assemble;
use crate::game::art::{self, Mood};
use crate::game::gameplay::GameRecord;
use crate::game::narration::Banter;
use crate::game::navigation::{Backdrop, Screen};
use crate::game::persistence::{Save, Settings};
use crate::game::render::{Drawing, Viewport, layer};
use crate::game::table::Paw;
use crate::game::table::layout::{Figure, Layout};
use crate::model::family::{Player, Seat};
use crate::model::strategy::Level;

const ENTRANCE_SECONDS: f32 = 0.3;
/// For each second.
const SLIDE_BRISKNESS: f32 = 9.0;
/// In the puppet's units: far enough to be hidden by the table. Sage comes and goes by air.
const DUCKS: f32 = 130.0;
const FLIES: f32 = -190.0;

/// Its children are its parts.
#[derive(Component)]
#[require(Transform, Visibility, Performance)]
pub struct Puppet {
    pub seat: Seat,
    /// Where it is now.
    pub figure: Figure,
    pub(super) level: Option<Level>,
    pub(super) posture: Posture,
    /// Otherwise it sits behind its name tag.
    pub(super) is_in_the_room: bool,
    pub(super) is_upside_down: bool,
    /// Above its body's.
    pub(super) arms_layer: f32,
    /// `None` while it is not shown.
    pub(super) drawing: Option<Drawing>,
    hat: Option<Drawing>,
    /// From 0 out of sight to 1 in its seat.
    presence: f32,
}

/// Who greets the player on the title: the host of the table that they have come to.
pub fn host(save: &Save) -> Level {
    save.traveller().next_place().stage().map_or(Level::Perfect, |stage| stage.chapter().host)
}

pub(super) fn spawn(mut commands: Commands) {
    commands.spawn_batch(Seat::BOTH.map(|seat| Puppet {
        seat,
        figure: Figure::default(),
        level: None,
        posture: Posture::default(),
        is_in_the_room: false,
        is_upside_down: false,
        arms_layer: 0.0,
        drawing: None,
        hat: None,
        presence: 1.0,
    }));
}

pub(super) fn cast(
    mut commands: Commands,
    mut puppets: Query<(Entity, &mut Puppet, &mut Transform, &mut Visibility)>,
    screen: Res<State<Screen>>,
    layout: Res<Layout>,
    viewport: Res<Viewport>,
    record: Res<GameRecord>,
    banter: Res<Banter>,
    paw: Res<Paw>,
    save: Res<Save>,
    settings: Res<Settings>,
    time: Res<Time>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    for (entity, mut puppet, mut transform, mut visibility) in &mut puppets {
        let seat = puppet.seat;
        let table = &layout.table;
        let far_side = table.far_side.filter(|_| seat == Seat::Guest);
        let in_the_room = far_side.map(|side| side.place(banter.shown().is_some(), settings.reduced_motion));
        let role = match screen.backdrop {
            Backdrop::Toys if seat == Seat::Guest => Some((Player::Computer(host(&save)), viewport.title().host)),
            Backdrop::Table => {
                in_the_room.or(table.seats[seat.index()].figure).map(|at| (record.player(seat).clone(), at))
            }
            Backdrop::Toys | Backdrop::Mat | Backdrop::Scenery => None,
        };
        visibility.set_if_neq(if role.is_some() { Visibility::Inherited } else { Visibility::Hidden });
        let Some((player, figure)) = role else {
            puppet.drawing = None;
            continue;
        };
        let is_at_the_table = screen.backdrop == Backdrop::Table;
        puppet.is_in_the_room = !is_at_the_table || far_side.is_some();
        puppet.is_upside_down = is_at_the_table && table.is_across(seat);

        // A new screen fades in, so there nobody need make an entrance.
        let cuts = settings.reduced_motion || screen.is_changed() || puppet.drawing.is_none() || !puppet.is_in_the_room;
        let drawing = art::face(&player, Mood::Calm);
        let step = time.delta_secs() / ENTRANCE_SECONDS;
        let hat = art::hat_of(&player, &save.travels);
        let is_leaving = puppet.drawing != Some(drawing) || puppet.hat != hat;
        puppet.presence =
            if cuts { 1.0 } else { (puppet.presence + if is_leaving { -step } else { step }).clamp(0.0, 1.0) };
        if is_leaving && (cuts || puppet.presence == 0.0) {
            puppet.drawing = Some(drawing);
            puppet.level = player.character();
            puppet.hat = hat;
            assemble(&mut commands, entity, drawing, hat);
        }
        let way = figure.edge.x - puppet.figure.edge.x;
        let slides = !cuts && way.abs() > 0.5 && !viewport.is_changed();
        puppet.figure =
            figure.at(figure.edge.x - if slides { way * (-SLIDE_BRISKNESS * time.delta_secs()).exp() } else { 0.0 });
        if slides || puppet.presence < 1.0 {
            redraw.write(RequestRedraw);
        }

        let body_layer = if puppet.is_in_the_room { layer::BEHIND_TABLE + 1.0 } else { layer::MAT + 2.0 };
        puppet.arms_layer = match () {
            () if puppet.presence < 1.0 || !puppet.is_in_the_room => 0.0,
            () if paw.at.is_some() && **screen == Screen::TABLE => layer::OVER_CONTROLS + 3.0 - body_layer,
            () => layer::MAT + 1.0 - body_layer,
        };
        let away = if puppet.level == Some(Level::Perfect) { FLIES } else { DUCKS };
        let away = away * (1.0 - EaseFunction::QuadraticOut.sample_clamped(puppet.presence));
        transform.set_if_neq(Transform {
            translation: viewport.to_world(puppet.figure.edge + Vec2::Y * away * figure.scale).extend(body_layer),
            rotation: Quat::from_rotation_z(if puppet.is_upside_down { PI } else { 0.0 }),
            scale: Vec2::splat(figure.scale).extend(1.0),
        });
    }
}
