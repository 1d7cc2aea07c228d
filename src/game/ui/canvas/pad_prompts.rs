//! While a gamepad is in use, a control shows the button that presses it. Makers letter theirs differently, so a
//! face button is shown by its place among the four.

use bevy::prelude::*;

use super::{Canvas, point};
use crate::game::art::icon;
use crate::game::input::{LastDevice, PadButton};
use crate::game::navigation::Screen;
use crate::game::ui::theme::{CREAM, INK};
use crate::game::ui::widgets::Button;

const RADIUS: f32 = 11.0;

impl Canvas<'_> {
    /// `is_next` says that South would press it.
    pub(super) fn pad_prompt(&mut self, area: Rect, button: &Button, is_next: bool) {
        if self.device != LastDevice::Gamepad || !button.enabled {
            return;
        }
        let pad_button = match (button.key.as_str(), self.screen) {
            _ if is_next => PadButton::South,
            ("take", _) if self.ui.memory(|memory| memory.focused().is_none()) => PadButton::South,
            ("back", _) => PadButton::East,
            ("undo", Screen::TABLE) => PadButton::West,
            ("hint" | "token" | "help-me-choose", _) => PadButton::North,
            ("menu", _) => PadButton::Start,
            ("go-first", _) => PadButton::Left,
            ("go-second", _) => PadButton::Right,
            _ => match button.shoulder {
                Some(shoulder) => shoulder,
                None => return,
            },
        };
        self.pad_button((area.min + 0.4 * RADIUS).max(Vec2::splat(RADIUS)), self.pad_buttons.stand_in(pad_button));
    }

    fn pad_button(&mut self, centre: Vec2, pad_button: PadButton) {
        let face = Rect::from_center_half_size(centre, Vec2::splat(0.62 * RADIUS));
        self.painter().circle(point(centre), RADIUS, INK, (1.0, CREAM));
        match pad_button {
            PadButton::Start => self.tinted(face, icon::PLAY, CREAM),
            PadButton::Left | PadButton::LeftShoulder => self.tinted(face, icon::BACK, CREAM),
            PadButton::Right | PadButton::RightShoulder => self.tinted(face, icon::NEXT, CREAM),
            PadButton::Up => self.tinted(face, icon::UP, CREAM),
            PadButton::Down => self.tinted(face, icon::DOWN, CREAM),
            _ => {
                let places = [
                    (PadButton::South, Vec2::Y),
                    (PadButton::East, Vec2::X),
                    (PadButton::West, Vec2::NEG_X),
                    (PadButton::North, Vec2::NEG_Y),
                ];
                for (one, way) in places {
                    let (radius, colour) =
                        if one == pad_button { (3.6, CREAM) } else { (2.0, CREAM.gamma_multiply(0.25)) };
                    self.painter().circle_filled(point(centre + 5.5 * way), radius, colour);
                }
            }
        }
    }
}
