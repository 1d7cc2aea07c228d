//! Speech in a browser. The other side is `web/src/speech.js`.

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use wasm_bindgen::prelude::*;

use super::language::tell_language;
use crate::game::speech::{HasVoice, Speech};

#[wasm_bindgen(raw_module = "./bridge.js")]
extern "C" {
    #[wasm_bindgen(js_name = hasVoice)]
    fn has_voice() -> bool;
    fn speak(text: &str, volume: f32);
    fn hush();
}

pub fn plugin(app: &mut App) {
    // The page chooses its voice by the language that it was last told.
    app.add_systems(Last, pass_on_speech.after(tell_language));
}

fn pass_on_speech(
    mut voice: ResMut<HasVoice>,
    mut requests: MessageReader<Speech>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    redraw.write_batch(voice.set_if_neq(HasVoice(has_voice())).then_some(RequestRedraw));
    match requests.read().last() {
        Some(Speech::Say { text, volume }) => speak(text, *volume),
        Some(Speech::Hush) => hush(),
        None => {}
    }
}
