//! Fetching a language in a browser. The other side is `web/src/languages.js`.

use std::task::Poll;

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use crate::game::navigation::Launch;
use crate::game::ui::{Language, LanguageChoice, language_choice};
use crate::model::text::{Catalogue, Locale};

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
}

pub fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<LanguageChoice>().fetch = fetch;
    app.add_systems(Last, tell_language);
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

pub fn tell_language(language: Res<Language>, launch: Res<Launch>) {
    if language.is_changed() {
        show_language(&language.language(), launch.language.is_some());
    }
}
