//! The least that our engine can be, for `scripts/benchmark` to measure the game against:
//! Bevy's default plugins, egui and kira, drawing 16 squares and a label, with no physics.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::{self, FontData, FontDefinitions, FontFamily};
use bevy_egui::{EguiContexts, EguiPlugin, EguiPrimaryContextPass};
use bevy_kira_audio::AudioPlugin;

fn main() {
    let window = Window { canvas: Some("canvas".to_owned()), fit_canvas_to_parent: true, ..default() };
    App::new()
        .add_plugins(DefaultPlugins.set(WindowPlugin { primary_window: Some(window), ..default() }))
        .add_plugins((EguiPlugin::default(), AudioPlugin))
        .add_systems(Startup, set_out)
        .add_systems(Update, turn)
        .add_systems(EguiPrimaryContextPass, label)
        .run();
}

fn set_out(mut commands: Commands) {
    commands.spawn((Camera2d, Msaa::Off));
    for nth in 0..16 {
        let place = Vec2::new((nth % 4) as f32 - 1.5, (nth / 4) as f32 - 1.5) * 36.0;
        commands.spawn((
            Sprite::from_color(Color::WHITE, Vec2::splat(24.0)),
            Transform::from_translation(place.extend(0.0)),
        ));
    }
}

fn turn(mut squares: Query<&mut Transform, With<Sprite>>, time: Res<Time>) {
    squares.iter_mut().for_each(|mut square| square.rotate_z(time.delta_secs()));
}

fn label(mut contexts: EguiContexts, mut has_font: Local<bool>) -> Result {
    let context = contexts.ctx_mut()?;
    if !std::mem::replace(&mut *has_font, true) {
        let mut fonts = FontDefinitions::empty();
        let font = FontData::from_static(include_bytes!("../assets/fonts/MPLUSRounded1c-Bold.ttf"));
        fonts.font_data.insert("rounded".to_owned(), Arc::new(font));
        fonts.families.insert(FontFamily::Proportional, vec!["rounded".to_owned()]);
        context.set_fonts(fonts);
    }
    egui::Area::new("label".into()).show(context, |ui| ui.label("The floor"));
    Ok(())
}
