//! Languages, voices and the system's fonts in a browser.
//!
//! The other side is `languages.js`, `speech.js` and `letters.js` in `web/src`.

use std::task::Poll;

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::egui::{Color32, ColorImage};
use wasm_bindgen::prelude::*;

use crate::navigation::Launch;
use crate::speech::{HasVoice, Speech};
use crate::text::{Catalogue, Locale};
use crate::ui::borrowed_letters::{RUN_BASELINE, RUN_HEIGHT, WIDEST_RUN};
use crate::ui::{Language, LanguageChoice, SystemFonts, language_choice};

#[wasm_bindgen(raw_module = "./bridge.js")]
extern "C" {
    #[wasm_bindgen(js_name = languageHasSettled)]
    fn language_has_settled(tag: &str) -> bool;
    #[wasm_bindgen(js_name = languageWords)]
    fn language_words(tag: &str) -> String;
    #[wasm_bindgen(js_name = languageFont)]
    fn language_font(tag: &str) -> Vec<u8>;
    #[wasm_bindgen(js_name = forgetLanguage)]
    fn forget_language(tag: &str);
    #[wasm_bindgen(js_name = showLanguage)]
    fn show_language(tag: &str, is_from_link: bool);
    #[wasm_bindgen(js_name = hasVoice)]
    fn has_voice() -> bool;
    fn speak(text: &str, volume: f32);
    fn hush();
    #[wasm_bindgen(js_name = paintLetters)]
    fn paint_letters(text: &str, size: f32, ink: &[u8], height: usize, baseline: f32, widest: usize) -> Vec<u8>;
}

pub fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<LanguageChoice>().fetch = fetch;
    app.insert_resource(SystemFonts::new(paint)).add_systems(Last, pass_on_language_and_speech);
}

fn fetch(locale: &'static Locale) -> Poll<Option<Language>> {
    if locale.built_in.is_some() {
        return language_choice::built_in(locale);
    }
    if !language_has_settled(locale.tag) {
        return Poll::Pending;
    }
    let catalogue = Catalogue::read(locale.tag, &language_words(locale.tag));
    let language = catalogue.and_then(|catalogue| Language::new(catalogue, language_font(locale.tag).into()));
    if language.is_none() {
        forget_language(locale.tag);
    }
    Poll::Ready(language)
}

pub fn paint(text: &str, size: f32, ink: Color32) -> ColorImage {
    let height = (RUN_HEIGHT * size).ceil() as usize;
    let pixels = paint_letters(text, size, &ink.to_array(), height, RUN_BASELINE * size, WIDEST_RUN);
    ColorImage::from_rgba_unmultiplied([pixels.len() / 4 / height, height], &pixels)
}

fn pass_on_language_and_speech(
    language: Res<Language>,
    launch: Res<Launch>,
    mut voice: ResMut<HasVoice>,
    mut requests: MessageReader<Speech>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if language.is_changed() {
        show_language(&language.language(), launch.language.is_some());
    }
    redraw.write_batch(voice.set_if_neq(HasVoice(has_voice())).then_some(RequestRedraw));
    match requests.read().last() {
        Some(Speech::Say { text, volume }) => speak(text, *volume),
        Some(Speech::Hush) => hush(),
        None => {}
    }
}
