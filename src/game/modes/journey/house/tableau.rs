//! How the house looks in one frame.

use bevy::prelude::*;

use super::plan::{self, Framing};
use crate::model::family::Player;
use crate::model::journey::{Room, Stage, Traveller};

/// How light a room is with one's own eyes in it, before any lamp is lit.
const MOONLIGHT: f32 = 0.3;

#[derive(Resource, Default)]
pub struct Tableau {
    pub framing: Framing,
    /// The room that is drawn sharply, and the framing that it is seen in.
    pub close_up: Option<(&'static Room, Framing)>,
    /// In the order of [`Room::all`].
    pub rooms: Vec<RoomLight>,
    pub walkers: Vec<Walker>,
    /// The key of a thing in the close-up, and the seconds since it was poked.
    pub poked: Option<(String, f32)>,
    /// Seconds since everything in the close-up began to dance.
    pub party: Option<f32>,
    /// The hosts have left their rooms.
    pub is_gathering: bool,
}

pub struct RoomLight {
    /// Each from 0 to 1.
    pub lamps: Vec<f32>,
    /// From 0, where only shapes and a pair of eyes show, to 1.
    pub level: f32,
}

pub struct Walker {
    pub player: Player,
    pub feet: Vec2,
    /// In steps. It stands still on each whole number.
    pub stride: f32,
}

impl RoomLight {
    /// `presence` is how far the player has come into it.
    pub fn new(room: &Room, lamp: impl Fn(Stage) -> f32, presence: f32) -> Self {
        let lamps: Vec<f32> = room.stages().into_iter().map(lamp).collect();
        let lit: f32 = lamps.iter().sum();
        let level = match lamps.len() {
            0 => presence,
            count => MOONLIGHT * lit.min(1.0).max(presence) + (1.0 - MOONLIGHT) * lit / count as f32,
        };
        Self { lamps, level }
    }

    pub fn as_won(room: &Room, traveller: &Traveller, presence: f32) -> Self {
        Self::new(room, |stage| traveller.has_won(stage).into(), presence)
    }
}

impl Walker {
    /// This `part` of the way along a route.
    pub fn on(route: &[Vec2], part: f32, player: Player) -> Self {
        let part = EaseFunction::SineInOut.sample_clamped(part);
        let steps = (plan::length(route) / 90.0).ceil().min(12.0);
        Self { player, feet: plan::along(route, part), stride: part * steps }
    }
}
