//! Scrolling by finger, wheel and keys, for what no arrangement can fit.

use bevy::math::{Rect, Vec2};
use bevy_egui::egui::Key;

use crate::game::ui::canvas::{Canvas, to_egui};

/// A finger that wanders less than this is still tapping.
const SLOP: f32 = 12.0;
/// Kept round a control that is brought into view.
const MARGIN: f32 = 8.0;

#[derive(Default)]
pub struct Scroll {
    pub offset: f32,
    /// Where the pointer was in the last frame of a drag.
    dragged_at: Option<f32>,
    /// The control that was last brought into view.
    revealed: Option<usize>,
}

impl Scroll {
    /// Says whether a drag is scrolling it, or has just ended.
    pub fn follow_input(&mut self, canvas: &Canvas, window: Rect, hidden: f32) -> bool {
        let was_dragging = self.dragged_at.is_some();
        canvas.ui.input(|input| {
            let is_inside = |at: &_| to_egui(canvas.on_screen(window)).contains(*at);
            let press = input.pointer.press_origin().filter(is_inside).zip(input.pointer.latest_pos());
            let drag = press.filter(|(from, at)| was_dragging || (at.y - from.y).abs() > SLOP);
            if let Some((from, at)) = drag {
                self.offset -=
                    (at.y - self.dragged_at.unwrap_or(from.y)) * if canvas.is_upside_down { -1.0 } else { 1.0 };
            }
            self.dragged_at = drag.map(|(_, at)| at.y);

            if input.pointer.hover_pos().filter(is_inside).is_some() {
                self.offset -= input.smooth_scroll_delta.y;
            }
            let pages = input.num_presses(Key::PageDown) as f32 - input.num_presses(Key::PageUp) as f32;
            self.offset += 0.8 * window.height() * pages;
        });
        self.offset = self.offset.clamp(0.0, hidden);
        was_dragging || self.dragged_at.is_some()
    }

    pub fn reveal(&mut self, canvas: &Canvas, window: Rect, focused: Option<(usize, Rect)>) {
        let before = std::mem::replace(&mut self.revealed, focused.map(|(nth, _)| nth));
        if let Some((_, area)) = focused.filter(|_| before != self.revealed) {
            self.offset += (area.max.y + MARGIN - window.max.y).max(0.0).min(area.min.y - MARGIN - window.min.y);
            canvas.keep_awake();
        }
    }

    pub fn draw_bar(&self, canvas: &Canvas, window: Rect, hidden: f32) {
        let share = window.height() / (window.height() + hidden);
        let track = Rect::new(window.max.x + 2.0, window.min.y + 2.0, window.max.x + 6.0, window.max.y - 2.0);
        let top = track.min + Vec2::Y * track.height() * (1.0 - share) * (self.offset / hidden).clamp(0.0, 1.0);
        canvas.plate(track, 2.0, canvas.ink.gamma_multiply(0.1));
        canvas.plate(Rect { min: top, max: top + track.size() * Vec2::new(1.0, share) }, 2.0, canvas.ink);
    }
}
