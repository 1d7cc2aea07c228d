//! Words and controls, drawn with egui over the table. One file for each screen.

mod frame;
mod kit;
mod moments;
mod notice;
mod screens;
mod table;
pub mod theme;
mod twins;
pub mod uploads;

use std::mem::discriminant;

use bevy::prelude::*;
use bevy_egui::{EguiGlobalSettings, EguiPlugin, EguiPreUpdateSet, EguiPrimaryContextPass};

pub use kit::Misfits;
#[cfg(target_arch = "wasm32")]
pub use kit::PageTakesText;
pub use moments::{Moments, PATIENCE};
pub use screens::{Draft, LaunchProblem};
pub use twins::{Twin, TwinAction, Twins};

use crate::play::{Question, Screen, Step};

/// The screen being drawn. It is fixed for the whole pass, or one click could act on two screens.
#[derive(Resource)]
struct Showing(Screen);

pub fn plugin(app: &mut App) {
    // By kind: which question or which podium makes no difference here.
    let on = |screen: Screen| move |showing: Res<Showing>| discriminant(&showing.0) == discriminant(&screen);
    app.add_plugins(EguiPlugin::default())
        .insert_resource(Showing(Screen::Title))
        .init_resource::<LaunchProblem>()
        .init_resource::<screens::night::NightDraft>()
        .init_resource::<moments::Moments>()
        .init_resource::<kit::Textures>()
        .init_resource::<Misfits>()
        .add_message::<TwinAction>()
        .add_systems(Startup, frame::attach_to_camera.after(crate::table::spawn_camera))
        .add_systems(PreUpdate, frame::prepare_input.after(EguiPreUpdateSet::ProcessInput))
        .add_systems(
            Update,
            (frame::pass_on_pointer, notice::age, screens::night::prepare_draft, moments::tick, frame::follow_screen)
                .after(Step::Present),
        )
        .add_systems(
            EguiPrimaryContextPass,
            (
                frame::begin,
                screens::title.run_if(on(Screen::Title)),
                screens::setup.run_if(on(Screen::Setup)),
                screens::own_table.run_if(on(Screen::OwnTable)),
                screens::animals.run_if(on(Screen::Animals)),
                screens::how_to_play.run_if(on(Screen::HowToPlay)),
                screens::settings.run_if(on(Screen::Settings)),
                screens::menu.run_if(on(Screen::Menu)),
                screens::game_code.run_if(on(Screen::GameCode)),
                screens::saved_games.run_if(on(Screen::SavedGames)),
                screens::confirm.run_if(on(Screen::Confirm(Question::Erase))),
                (
                    screens::night::players.run_if(on(Screen::NightPlayers)),
                    screens::night::options.run_if(on(Screen::NightOptions)),
                    screens::night::names.run_if(on(Screen::Names)),
                    screens::night::ages.run_if(on(Screen::Ages)),
                    screens::night::standings.run_if(on(Screen::Standings)),
                    screens::night::podium.run_if(on(Screen::Podium(0))),
                    screens::night::record.run_if(on(Screen::Record)),
                ),
                (
                    screens::learn::hub.run_if(on(Screen::Learn)),
                    screens::learn::lessons.run_if(on(Screen::Lessons)),
                    screens::learn::learner.run_if(on(Screen::Learner)),
                    screens::learn::history.run_if(on(Screen::History)),
                    screens::learn::sheets.run_if(on(Screen::Sheets)),
                ),
                (
                    table::lamps,
                    table::numbers,
                    table::result,
                    table::rows,
                    table::x_ray,
                    table::strip,
                    table::panel,
                    table::helping,
                    table::controls,
                    table::players,
                    table::cues,
                )
                    .chain()
                    .run_if(on(Screen::Table)),
                notice::notice,
                frame::end,
            )
                .chain(),
        );
    app.world_mut().resource_mut::<EguiGlobalSettings>().auto_create_primary_context = false;
}
