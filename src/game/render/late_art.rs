//! The house and its walls. The desktop has them built in, and a browser fetches each when it is first asked for.

use std::collections::BTreeMap;
use std::task::Poll;

use bevy::prelude::*;

use super::Drawing;
use crate::game::navigation::Screen;

/// By a file's name in `assets/art`, without its `.svg`. `None` if it cannot be had.
pub type FetchArt = fn(&str) -> Poll<Option<&'static [u8]>>;

#[derive(Resource)]
pub struct LateArt {
    pub fetch: FetchArt,
    settled: BTreeMap<String, Option<Drawing>>,
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(LateArt::from(built_in)).add_systems(First, try_again.run_if(state_changed::<Screen>));
}

fn try_again(mut art: ResMut<LateArt>) {
    art.settled.retain(|_, drawing| drawing.is_some());
}

impl LateArt {
    pub fn from(fetch: FetchArt) -> Self {
        Self { fetch, settled: BTreeMap::new() }
    }

    pub fn poll(&mut self, folder: &str, file: &str) -> Poll<Option<Drawing>> {
        let name = format!("{folder}/{file}");
        if let Some(&drawing) = self.settled.get(&name) {
            return Poll::Ready(drawing);
        }
        (self.fetch)(&name).map(|bytes| {
            // A network's own page, such as a hotel's, may have come in its place.
            let drawing = bytes.map(|bytes| Drawing::new(name.clone().leak(), bytes)).filter(Drawing::is_whole);
            self.settled.insert(name, drawing);
            drawing
        })
    }

    /// `None` until it has arrived.
    pub fn get(&mut self, folder: &str, file: &str) -> Option<Drawing> {
        if let Poll::Ready(drawing) = self.poll(folder, file) { drawing } else { None }
    }
}

fn built_in(name: &str) -> Poll<Option<&'static [u8]>> {
    #[cfg(not(target_arch = "wasm32"))]
    const FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/late_art.rs"));
    #[cfg(target_arch = "wasm32")]
    const FILES: &[(&str, &[u8])] = &[];
    Poll::Ready(FILES.iter().find(|(file, _)| *file == name).map(|(_, bytes)| *bytes))
}
