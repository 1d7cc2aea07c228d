//! Letters that our font lacks, painted by the browser. The other side is `web/src/letters.js`.

use bevy_egui::egui::{Color32, ColorImage};
use wasm_bindgen::prelude::*;

use crate::game::ui::borrowed_letters::{RUN_BASELINE, RUN_HEIGHT, WIDEST_RUN};

#[wasm_bindgen(raw_module = "./bridge.js")]
extern "C" {
    #[wasm_bindgen(js_name = paintLetters)]
    fn paint_letters(text: &str, size: f32, ink: &[u8], height: usize, baseline: f32, widest: usize) -> Vec<u8>;
}

pub fn paint(text: &str, size: f32, ink: Color32) -> ColorImage {
    let height = (RUN_HEIGHT * size).ceil() as usize;
    let pixels = paint_letters(text, size, &ink.to_array(), height, RUN_BASELINE * size, WIDEST_RUN);
    ColorImage::from_rgba_unmultiplied([pixels.len() / 4 / height, height], &pixels)
}
