//! The frame shared by the screens that are laid out on a whole mat.

use bevy::math::Rect;

use super::{Button, Kit, Tone, Words};
use crate::art::icon;
use crate::play::Screens;
use crate::table::layout::{Cut, GAP, TOUCH_TARGET, smallest_window};
use crate::text::say;

pub struct Page {
    pub body: Rect,
    /// For the main action: beside the heading in a wide window, along the bottom in a tall one.
    pub action: Rect,
}

impl Kit<'_> {
    /// Draws the way back and the heading.
    pub fn page(&mut self, mat: Rect, heading: &str, screens: &mut Screens) -> Page {
        let smallest = smallest_window(self.viewport.is_wide());
        let roominess = ((mat.size() - smallest).min_element() / 160.0).clamp(0.0, 1.0);
        let mut body = mat.inflate(-9.0 - 15.0 * roominess);
        let mut header = body.cut_top(TOUCH_TARGET + 8.0 * roominess, 2.0 + 8.0 * roominess);
        let back = header.cut_left(header.height(), 2.0 * GAP);
        let action = if self.viewport.is_wide() {
            header.cut_right(200.0 + 60.0 * roominess, GAP)
        } else {
            let footer = body.cut_bottom(48.0 + 12.0 * roominess, GAP + 6.0 * roominess);
            // What the free corner takes on the right is given up on the left too.
            footer.at_most(2.0 * self.viewport.clear_of_corner(footer).width() - footer.width(), f32::MAX)
        };
        self.heading(header, Words::new(heading, 23.0 + 7.0 * roominess).left());
        self.status(heading);
        if self.button(back, Button::new(&say!("back")).icon(icon::BACK).tone(Tone::Quiet)) {
            screens.back();
        }
        Page { body, action }
    }

    /// The main action of a page that only needs leaving.
    pub fn done_button(&mut self, area: Rect, screens: &mut Screens) {
        if self.button(area, Button::new(&say!("done")).icon(icon::CHECK).tone(Tone::Main)) {
            screens.back();
        }
    }
}
