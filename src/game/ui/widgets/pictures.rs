//! Pictures as elements.

use bevy::math::Vec2;
use bevy_egui::egui::Color32;

use crate::game::render::Drawing;
use crate::game::ui::prelude::*;
use crate::model::family::Player;

/// An icon in the colour of the words round it.
pub fn glyph(icon: Drawing, size: f32) -> Element {
    picture(size, size, move |canvas, area| canvas.tinted(area.at_most(size, size), icon, canvas.ink))
}

pub fn star(size: f32) -> Element {
    picture(size, size, move |canvas, area| canvas.star(area.at_most(size, size), true))
}

/// Side by side, the first `earned` of them gold.
pub fn stars(earned: u8, count: u8, size: f32) -> Element {
    picture(size * f32::from(count), size, move |canvas, area| {
        for (nth, place) in (0..).zip(area.at_most(size * f32::from(count), size).columns(count.into(), 0.0)) {
            canvas.star(place, nth < earned);
        }
    })
}

/// As large as its place allows. A question mark stands for a deleted player.
pub fn avatar(player: Option<Player>, mood: Mood, ring: Color32, least: f32) -> Element {
    picture(least, least, move |canvas, area| match &player {
        Some(player) => canvas.avatar(area.inflate(-2.0), player, mood, ring),
        None => canvas.tinted(area.square().inflate(-0.2 * area.size().min_element()), icon::HELP, MINT),
    })
}

pub const CAPTION: f32 = 16.0;

/// The face of a card: a picture that takes the spare room, over its name.
pub fn with_caption(picture: Element, name: Option<Label>) -> Element {
    stack![picture.up_to(110.0), name.map(Element::from)].pad(0.0, 1.0)
}

/// A bubble whose tail points at `mouth`.
pub fn speech(speaker: &Player, words: &Phrase, mouth: Vec2, fit: Fit) -> Element {
    let spoken = speaker.named_in(say!("banter-spoken", remark = words.clone()));
    let words = text(words.clone(), 19.0).colour(INK).pad(fit.pick([12.0, 9.0, 6.0]), fit.pick([9.0, 5.0, 2.0]));
    words.paint(move |canvas, area| canvas.speech_bubble(area, mouth)).captioned(spoken)
}
