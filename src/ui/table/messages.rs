//! The line under the mat that says what just happened.

use bevy::math::Rect;

use crate::table::layout::{Cut, GAP};
use crate::ui::kit::{Kit, Words};
use crate::ui::theme::{GOLD, SHADE};

/// The last move stays in view, with any notice beside or below it.
pub fn messages(kit: &mut Kit, area: Rect, last_move: Option<String>, notice: Option<String>) {
    let text: Vec<&str> = [&last_move, &notice].into_iter().flatten().map(String::as_str).collect();
    if text.is_empty() {
        return;
    }
    let two_lines = !kit.viewport.is_wide() && text.len() == 2;
    let text = text.join(if two_lines { "\n" } else { "   " });
    let plate = area.at_most(kit.width_of(&text, 16.0) + 4.0 * GAP, if two_lines { f32::MAX } else { 28.0 });
    kit.plate(plate, 13.0, SHADE);
    if notice.is_some() {
        kit.outline(plate, 13.0, 1.0, GOLD);
    }
    kit.label(plate, Words::new(&text, 16.0).stress(notice.as_deref().unwrap_or_default()));
}
