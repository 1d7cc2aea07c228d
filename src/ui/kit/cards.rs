//! Rows of cards under a heading, and lists that come in pages.

use bevy::prelude::*;

use super::{Button, Kit, Tone, Words};
use crate::art::icon;
use crate::table::layout::{Cut, GAP, TOUCH_TARGET};
use crate::text::say;

pub const HEADING: f32 = 22.0;
pub const CARD_GAP: f32 = 5.0;
const CAPTION_MARGIN: f32 = 8.0;

impl Kit<'_> {
    /// Writes the heading, which names what is chosen, and returns a card for each option.
    /// Where equal cards would be too narrow for their `captions`, they share the width by need.
    pub fn cards(&mut self, mut area: Rect, heading: &str, chosen: &str, captions: &[String]) -> Vec<Rect> {
        let text = if chosen.is_empty() {
            heading.to_owned()
        } else {
            say!("setup-chosen", heading = heading, choice = chosen)
        };
        self.label(area.cut_top(HEADING, 0.0).moved(Vec2::X * 3.0), Words::new(&text, 17.0).left().stress(chosen));
        let mut area = self.viewport.clear_of_corner(area);
        let equal = area.columns(captions.len(), CARD_GAP);
        let needs: Vec<f32> =
            captions.iter().map(|caption| (self.width_of(caption, 16.0) + CAPTION_MARGIN).max(TOUCH_TARGET)).collect();
        let spare = (area.width() + CARD_GAP - needs.iter().sum::<f32>()) / needs.len() as f32 - CARD_GAP;
        if spare < 0.0 || self.all_fit(captions, &equal) {
            return equal;
        }
        needs.iter().map(|need| area.cut_left(need + spare, CARD_GAP)).collect()
    }

    /// Writes `name` under a card's picture if there is room, and returns the place for the picture.
    pub fn captioned(&mut self, mut face: Rect, name: &str, row_fits: bool) -> Rect {
        if row_fits && face.height() >= 48.0 {
            self.write(face.cut_bottom(18.0, 0.0).inflate(2.0), Words::new(name, 16.0));
        }
        face.inflate(-2.0)
    }

    /// Captions appear on all the cards of a row or on none.
    pub fn all_fit(&self, captions: &[String], cards: &[Rect]) -> bool {
        captions
            .iter()
            .zip(cards)
            .all(|(caption, card)| self.width_of(caption, 16.0) + CAPTION_MARGIN <= card.width() + 0.1)
    }

    /// Cards with only words on them. Returns the option that was pressed.
    pub fn word_choices<T: PartialEq>(&mut self, places: &[Rect], options: Vec<(T, String)>, chosen: &T) -> Option<T> {
        let mut pressed = None;
        for ((option, name), &place) in options.into_iter().zip(places) {
            if self.choice(place, Button::new(&name), option == *chosen, |kit, face| {
                kit.write(face.inflate(2.0), Words::new(&name, 17.0))
            }) {
                pressed = Some(option);
            }
        }
        pressed
    }

    /// Places for the items on the current `page` of a list, with arrows below if there are more pages.
    pub fn paged(&mut self, mut area: Rect, count: usize, height: f32, page: &mut usize) -> Vec<(usize, Rect)> {
        let fitting = |area: Rect| (((area.height() + 3.0) / (height + 3.0)) as usize).max(1);
        if count > fitting(area) {
            let mut arrows = area.cut_bottom(TOUCH_TARGET, GAP).at_most(190.0, f32::MAX);
            let pages = count.div_ceil(fitting(area));
            let [back, on] = [arrows.cut_left(56.0, 0.0), arrows.cut_right(56.0, 0.0)];
            *page = (*page).min(pages - 1);
            *page -= usize::from(self.button(
                back,
                Button::new(&say!("previous-page")).icon(icon::BACK).tone(Tone::Quiet).enabled(*page > 0),
            ));
            self.label(arrows, Words::new(&say!("page-of", page = *page + 1, pages = pages), 16.0));
            *page += usize::from(self.button(
                on,
                Button::new(&say!("next-page")).icon(icon::NEXT).tone(Tone::Quiet).enabled(*page + 1 < pages),
            ));
        } else {
            *page = 0;
        }
        let each = fitting(area);
        (*page * each..count)
            .take(each)
            .map(|item| (item, self.viewport.clear_of_corner(area.cut_top(height, 3.0))))
            .collect()
    }
}
