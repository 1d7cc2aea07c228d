//! The matchbox or the purse that a classic table is dealt from, and that then lies beside the mat.

use std::f32::consts::PI;

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::layout::{Layout, RectExt, TableLayout};
use super::{InPlay, Pose, TableSet};
use crate::game::gameplay::{GameRecord, TurnState};
use crate::game::navigation::Navigator;
use crate::game::persistence::Settings;
use crate::game::render::{Drawing, Picture, Viewport, drawing, layer};
use crate::model::objects::Objects;
use crate::rules::{NamedTable, Position};

/// In seconds from the deal.
pub(super) const POURING_BEGINS: f32 = 0.2;
const POURING_ENDS: f32 = 0.62;
const PUT_DOWN: f32 = 0.98;
/// Clockwise, while it pours.
const TIPPED: f32 = -0.5;

#[derive(Clone, Copy, PartialEq)]
pub enum Holder {
    Matchbox,
    Purse,
}

/// The entity whose two children show the holder.
#[derive(Component, Default)]
#[require(Transform, Visibility)]
struct ShownHolder {
    seconds_since_deal: f32,
}

/// The inside slides out from under the cover.
#[derive(Component)]
struct Half {
    is_inside: bool,
}

impl Holder {
    pub fn for_table(start: &Position, objects: Objects) -> Option<Self> {
        NamedTable::of(start).filter(|table| table.is_classic() && table.rows.len() > 1)?;
        match objects {
            Objects::Matchsticks => Some(Self::Matchbox),
            Objects::Coins => Some(Self::Purse),
            _ => None,
        }
    }

    pub(super) fn of(record: &GameRecord) -> Option<Self> {
        Self::for_table(record.game().start(), record.objects())
    }

    /// With its mouth downwards.
    pub fn drawing(self) -> Drawing {
        match self {
            Self::Matchbox => drawing!("marks/matchbox"),
            Self::Purse => drawing!("marks/purse"),
        }
    }

    /// How far its inside comes out, in the drawing's units, and how it is turned when it has been put down.
    fn manner(self) -> (f32, f32) {
        match self {
            Self::Matchbox => (38.0, 0.3),
            Self::Purse => (12.0, 0.15 - PI),
        }
    }

    fn pouring(table: &TableLayout) -> Pose {
        let size = 1.2 * table.showpiece();
        let at = table.mat.min + Vec2::new(0.22 * table.mat.width(), 0.1 * size);
        Pose { at, size, lift: 3.0, angle: TIPPED, ..default() }
    }

    /// Where, and how large, a piece comes out.
    pub(super) fn mouth(table: &TableLayout) -> Pose {
        let pose = Self::pouring(table);
        let at = pose.at + Vec2::from_angle(TIPPED).perp() * 0.2 * pose.size;
        Pose { at, size: table.rows.object_size.min(0.4 * pose.size), ..pose }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn).add_systems(Update, show.in_set(TableSet::Move));
}

fn spawn(mut commands: Commands) {
    let half = |is_inside| (Half { is_inside }, Picture::new(Holder::Purse.drawing()));
    commands.spawn((ShownHolder::default(), children![half(true), half(false)]));
}

fn show(
    shown: Single<(&mut ShownHolder, &mut Transform, &mut Visibility)>,
    mut halves: Query<(&Half, &mut Picture, &mut Transform), Without<ShownHolder>>,
    dealt: Query<(), Added<InPlay>>,
    record: Res<GameRecord>,
    turn: Res<TurnState>,
    layout: Res<Layout>,
    navigator: Res<Navigator>,
    viewport: Res<Viewport>,
    settings: Res<Settings>,
    time: Res<Time>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let (mut shown, mut transform, mut visibility) = shown.into_inner();
    let holder = Holder::of(&record).filter(|_| navigator.shows_table());
    visibility.set_if_neq(if holder.is_some() { Visibility::Inherited } else { Visibility::Hidden });
    let Some(holder) = holder else { return };
    let before = if dealt.is_empty() { shown.seconds_since_deal } else { 0.0 };
    let age = before + if turn.holds_up_the_deal() { 0.0 } else { time.delta_secs() };
    let age = if settings.reduced_motion { PUT_DOWN } else { age };
    shown.seconds_since_deal = age;
    redraw.write_batch((age < PUT_DOWN).then_some(RequestRedraw));

    let table = &layout.table;
    let (opening, resting_angle) = holder.manner();
    let pouring = Holder::pouring(table);
    let out_of_view = Rect::from_center_size(pouring.at.with_y(-pouring.size), Vec2::splat(pouring.size));
    let place = table.holder.map_or(out_of_view, RectExt::square);
    let resting = Pose { at: place.center(), size: 1.15 * place.width(), angle: resting_angle, ..default() };
    let eased = |from: f32, to: f32| EaseFunction::SineInOut.sample_clamped((age - from) / (to - from));
    let raised = eased(0.0, POURING_BEGINS) - eased(POURING_ENDS, PUT_DOWN);
    let pose = resting.towards(&pouring, raised);
    let shake = 0.07 * raised * (34.0 * age).sin();
    let height = if raised > 0.0 { layer::AIR + 300.0 } else { layer::MAT + 0.5 };
    let units = holder.drawing().size().x;
    transform.set_if_neq(Transform {
        translation: viewport.to_world(pose.at).extend(height),
        rotation: Quat::from_rotation_z(-pose.angle - shake),
        scale: Vec2::splat(pose.size / units).extend(1.0),
    });
    for (half, mut picture, mut transform) in &mut halves {
        let drawing = holder.drawing().part(if half.is_inside { "inside" } else { "cover" });
        if picture.drawing != drawing {
            *picture = Picture::new(drawing);
        }
        picture.detail = Some(pouring.size.max(resting.size) / units);
        let shift = if half.is_inside { Vec3::NEG_Y * opening * raised } else { Vec3::Z * 0.1 };
        transform.set_if_neq(Transform::from_translation(shift));
    }
}
