//! Colours and type.

use bevy_egui::egui::{self, Color32};

use crate::model::decor::Cloth;
use crate::model::family::Seat;

pub const CREAM: Color32 = Color32::from_rgb(0xFF, 0xF6, 0xE3);
pub const INK: Color32 = Color32::from_rgb(0x2B, 0x1D, 0x12);
/// Quieter text, and a warning, on cream.
pub const FAINT_INK: Color32 = Color32::from_rgb(0x6B, 0x52, 0x38);
pub const RED_INK: Color32 = Color32::from_rgb(0xA0, 0x2C, 0x10);
/// For the one main action.
pub const GOLD: Color32 = Color32::from_rgb(0xFF, 0xC9, 0x4A);
/// Quieter text on the felt.
pub const MINT: Color32 = Color32::from_rgb(0xD5, 0xEE, 0xDC);
pub const DEEP_FELT: Color32 = Color32::from_rgb(0x0F, 0x3E, 0x2E);
pub const FELT: Color32 = Color32::from_rgb(0x1B, 0x60, 0x48);
pub const PLANK: Color32 = Color32::from_rgb(0x8A, 0x55, 0x2B);
pub const PLANK_TOP: Color32 = Color32::from_rgb(0xB9, 0x7F, 0x48);
/// Behind words that lie on the wood.
pub const SHADE: Color32 = Color32::from_rgba_premultiplied(0x1A, 0x0F, 0x07, 0xE6);
pub const DISABLED_TEXT: Color32 = Color32::from_rgb(0xA8, 0x98, 0x84);
pub const PROBLEM: Color32 = Color32::from_rgb(0xFF, 0xD2, 0xC4);

pub static FONT: &[u8] = include_bytes!("../../../assets/fonts/MPLUSRounded1c-Bold.ttf");
pub const SMALLEST_TEXT: f32 = 16.0;
/// The large-text setting magnifies the whole layout. On top of that, text grows by this where it has room.
pub const LARGE_TEXT: f32 = 1.25;

/// A cloth's colour, times `brightness`.
pub fn felt(cloth: Cloth, brightness: f32) -> Color32 {
    let [red, green, blue] = cloth.colour().map(|part| (f32::from(part) * brightness) as u8);
    Color32::from_rgb(red, green, blue)
}

/// `quad.wgsl` has the same two.
pub fn seat_colour(seat: Seat) -> Color32 {
    match seat {
        Seat::Home => Color32::from_rgb(0xFF, 0x9A, 0x4D),
        Seat::Guest => Color32::from_rgb(0x6C, 0xC3, 0xF5),
    }
}

pub(super) fn install(context: &egui::Context) {
    context.set_theme(egui::Theme::Dark);
    context.all_styles_mut(|style| {
        // Each glyph would be drawn and kept up to four times, and look softer.
        style.visuals.text_options.subpixel_binning = false;
        // A blinking cursor would keep the game drawing frames.
        style.visuals.text_cursor.blink = false;
        style.visuals.text_cursor.stroke.color = INK;
        style.visuals.selection.bg_fill = GOLD;
        style.visuals.selection.stroke.color = INK;
    });
}
