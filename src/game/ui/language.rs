//! The language in which phrases are shown, and its fonts.

use std::borrow::Cow;
use std::collections::HashSet;
use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::EguiContext;
use bevy_egui::egui::{FontData, FontDefinitions, FontFamily};
use skrifa::{FontRef, MetadataProvider};

use super::theme::FONT;
use crate::game::frame::FrameSet;
use crate::model::text::Catalogue;

/// It can be replaced at any moment: state keeps phrases, and the canvas forgets what it has worded.
#[derive(Resource, Deref)]
pub struct Language {
    #[deref]
    catalogue: Catalogue,
    fonts: FontDefinitions,
    letters: HashSet<u32>,
}

impl Language {
    /// `own_font` has the letters that the game's font lacks, or is empty. `None` if it is no font.
    pub fn new(catalogue: Catalogue, own_font: Cow<'static, [u8]>) -> Option<Self> {
        let mut language = Self { catalogue, fonts: FontDefinitions::empty(), letters: HashSet::new() };
        for (name, font) in [("rounded", FONT.into()), ("own", own_font)].into_iter().filter(|it| !it.1.is_empty()) {
            language.letters.extend(FontRef::new(&font).ok()?.charmap().mappings().map(|(letter, _)| letter));
            let font = FontData { font, index: 0, tweak: default() };
            language.fonts.font_data.insert(name.to_owned(), Arc::new(font));
            for family in [FontFamily::Proportional, FontFamily::Monospace] {
                language.fonts.families.entry(family).or_default().push(name.to_owned());
            }
        }
        Some(language)
    }

    pub fn has_letter(&self, letter: char) -> bool {
        letter.is_ascii() || self.letters.contains(&letter.into())
    }

    pub(super) fn fonts(&self) -> FontDefinitions {
        self.fonts.clone()
    }
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Language::new(Catalogue::english().clone(), default()).expect("our font can be read"))
        .add_systems(Update, install_fonts.run_if(resource_changed::<Language>).in_set(FrameSet::Accompany));
}

fn install_fonts(language: Res<Language>, mut context: Single<&mut EguiContext>) {
    context.get_mut().set_fonts(language.fonts());
}
