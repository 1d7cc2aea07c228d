//! Speech in a browser. The other side is `web/src/speech.js`.

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use wasm_bindgen::prelude::*;

use super::language::tell_language;
use crate::game::speech::{Speech, SystemVoice, VoiceSearch};

#[wasm_bindgen(raw_module = "./bridge.js")]
extern "C" {
    #[wasm_bindgen(js_name = findVoice)]
    fn find_voice(is_wanted: bool) -> Option<bool>;
    #[wasm_bindgen(js_name = voiceIsPrivate)]
    fn voice_is_private() -> bool;
    fn speak(text: &str, volume: f32);
    fn hush();
}

pub fn plugin(app: &mut App) {
    // The page chooses its voice by the language that it was last told.
    app.add_systems(Last, pass_on_speech.after(tell_language));
}

fn pass_on_speech(
    mut voice: ResMut<SystemVoice>,
    mut requests: MessageReader<Speech>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if let Some(has_voice) = find_voice(voice.search == VoiceSearch::Wanted) {
        let found = SystemVoice { search: VoiceSearch::ended(has_voice), is_private: voice_is_private() };
        redraw.write_batch(voice.set_if_neq(found).then_some(RequestRedraw));
    }
    match requests.read().last() {
        Some(Speech::Say { text, volume }) => speak(text, *volume),
        Some(Speech::Hush) => hush(),
        None => {}
    }
}
