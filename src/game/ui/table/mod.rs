//! The table screen: what every game has, and places for what a mode adds.

mod advice;
mod answers;
mod controls;
mod cues;
mod dishes;
mod ghost_hand;
mod markings;
mod messages;
mod panel;
mod players;
mod reading_offer;
mod result;
mod rows;
mod rule;
mod rule_card;
mod sketch;
mod text_room;
mod tools;
mod x_ray;

use bevy::ecs::system::ScheduleSystem;
use bevy::prelude::*;

pub use advice::light_advice;
pub use answers::answers;
pub use dishes::invite;
pub use messages::messages;
pub use panel::CoachReply;
pub use result::{Inset, ResultCard, ResultOffers, TurningPoint};
pub(super) use rows::object_id;
pub use sketch::outlines;
pub use tools::tool;

use super::pass::DrawScreen;
use super::widgets::Button;
use crate::game::navigation::Screen;
use crate::game::plugins::AddOwnPlugins;

/// The screen's parts, from the bottom up. That is also the order of reading and of Tab.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum TableLayer {
    Markings,
    Result,
    Rows,
    XRay,
    /// Of the mode: whatever it draws on the strip by the panel.
    Strip,
    Panel,
    /// Of the mode: its questions, and its buttons in the places that the terms leave free.
    Mode,
    Take,
    Tools,
    Corners,
    Rule,
    Dishes,
    /// A character's rake lies over all before this.
    Players,
    /// Of the mode: what it pins on the players.
    Badges,
    Cues,
}

/// The mode's own buttons in the table's menu. The first leads out of the game.
#[derive(Resource, Default)]
pub struct WayOut(pub Vec<Button>);

pub trait DrawsAtTable {
    fn add_to_table<M>(&mut self, layer: TableLayer, draw: impl IntoScheduleConfigs<ScheduleSystem, M>) -> &mut Self;
}

impl DrawsAtTable for App {
    fn add_to_table<M>(&mut self, layer: TableLayer, draw: impl IntoScheduleConfigs<ScheduleSystem, M>) -> &mut Self {
        self.add_systems(DrawScreen(Screen::TABLE), draw.into_configs().in_set(layer))
    }
}

pub(super) fn plugin(app: &mut App) {
    use TableLayer::*;
    let layers =
        (Markings, Result, Rows, XRay, Strip, Panel, Mode, Take, Tools, Corners, Rule, Dishes, Players, Badges, Cues);
    app.configure_sets(DrawScreen(Screen::TABLE), layers.chain())
        .init_resource::<WayOut>()
        .add_own_plugins(&[
            text_room::plugin,
            markings::plugin,
            sketch::plugin,
            rows::plugin,
            x_ray::plugin,
            panel::plugin,
        ])
        .add_own_plugins(&[
            controls::plugin,
            tools::plugin,
            rule::plugin,
            reading_offer::plugin,
            rule_card::plugin,
            dishes::plugin,
            players::plugin,
            cues::plugin,
            ghost_hand::plugin,
        ]);
}
