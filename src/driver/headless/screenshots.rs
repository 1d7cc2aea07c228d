//! The headless game with its real painter, on whatever graphics card there is.

use bevy::ecs::system::RunSystemOnce;
use bevy::prelude::*;

use super::Headless;
use crate::game::render::offscreen;
use crate::model::save::Store;

impl Headless {
    /// As [`Self::with_store`], but it can take screenshots.
    pub fn painted(parameters: &[(&str, &str)], store: impl Store + 'static) -> Self {
        Self::prepared(parameters, store, offscreen::plugin)
    }

    /// The latest frame's size, and its RGBA pixels from the top left.
    #[track_caller]
    pub fn screenshot(&mut self) -> (UVec2, Vec<u8>) {
        let taken: Result<Result<_, String>, _> = self.app.world_mut().run_system_once(offscreen::screenshot);
        taken.expect("the game is painted").unwrap_or_else(|cause| panic!("the graphics card refused: {cause}"))
    }

    /// For adding scenery, and moving the camera.
    pub fn world(&mut self) -> &mut World {
        self.app.world_mut()
    }
}
