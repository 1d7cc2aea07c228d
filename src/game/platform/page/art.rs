//! Fetching the house's art in a browser. The other side is `web/src/art.js`.

use std::task::Poll;

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use crate::game::render::LateArt;

#[wasm_bindgen(raw_module = "./bridge.js")]
extern "C" {
    #[wasm_bindgen(js_name = takeArt)]
    fn take_art(name: &str) -> Option<Vec<u8>>;
}

pub fn plugin(app: &mut App) {
    app.insert_resource(LateArt::from(|name| match take_art(name) {
        Some(bytes) => Poll::Ready(Some(bytes.leak())),
        None => Poll::Pending,
    }));
}
