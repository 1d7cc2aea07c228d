//! Sound in a browser. The other side is `web/src/sound.js`.
//!
//! kira would mix on the main thread here, where a slow frame starves it. So the clips go to Web Audio.

use std::cell::RefCell;
use std::rc::Rc;

use bevy::platform::time::Instant;
use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use crate::game::navigation::Launch;
use crate::model::sound::{Channel, Clip, Conductor, Cue, SAMPLE_RATE, Sound, SoundOutput};

#[wasm_bindgen(raw_module = "./bridge.js")]
extern "C" {
    #[wasm_bindgen(js_name = openSound)]
    fn open_sound();
    #[wasm_bindgen(js_name = closeSound)]
    fn close_sound();
    #[wasm_bindgen(js_name = soundIsAllowed)]
    fn sound_is_allowed() -> bool;
    #[wasm_bindgen(js_name = addClip)]
    fn add_clip(samples: &[f32], sample_rate: u32);
    #[wasm_bindgen(js_name = playClip)]
    fn play_clip(channel: usize, clip: usize, delay: f32, gain: f32, rate: f32);
    #[wasm_bindgen(js_name = setSoundLevel)]
    fn set_sound_level(channel: usize, level: f32, seconds: f32);
    #[wasm_bindgen(js_name = stopSound)]
    fn stop_sound(channel: usize, seconds: f32);
    #[wasm_bindgen(js_name = onSoundAlarm)]
    fn on_sound_alarm(ring: &Closure<dyn Fn(bool)>);
    #[wasm_bindgen(js_name = setSoundAlarm)]
    fn set_sound_alarm(seconds: Option<f64>);
}

/// The page knows each clip by its place here.
#[derive(Default)]
struct WebAudio(Vec<Clip>);

/// Takes cues, from a frame or from the page's timer.
struct Conduct(Rc<dyn Fn(Vec<Cue>)>);

pub fn plugin(app: &mut App) {
    let conductor = RefCell::new(Conductor::new(WebAudio::default(), app.world().resource::<Launch>().fresh_seed));
    let start = Instant::now();
    let conduct = Rc::new(move |cues: Vec<Cue>| {
        let (mut conductor, now) = (conductor.borrow_mut(), start.elapsed().as_secs_f64());
        cues.into_iter().for_each(|cue| conductor.hear(cue, now));
        set_sound_alarm(conductor.advance(now));
    });
    app.insert_non_send(Conduct(conduct.clone())).add_systems(Last, pass_on_cues);
    let ring = Closure::new(move |is_hidden| conduct(vec![Cue::Hidden(is_hidden)]));
    on_sound_alarm(&ring);
    ring.forget();
}

fn pass_on_cues(mut cues: MessageReader<Cue>, conduct: NonSend<Conduct>) {
    if !cues.is_empty() {
        conduct.0(cues.read().cloned().collect());
    }
}

impl SoundOutput for WebAudio {
    fn open(&mut self) {
        open_sound();
    }

    fn close(&mut self) {
        close_sound();
    }

    fn play(&mut self, channel: Channel, Sound { clip, delay, gain, rate }: Sound) {
        if sound_is_allowed() {
            let number = self.0.iter().position(|known| *known == clip).unwrap_or_else(|| {
                add_clip(&clip.samples(), SAMPLE_RATE);
                self.0.push(clip);
                self.0.len() - 1
            });
            play_clip(channel as usize, number, delay, gain, rate);
        }
    }

    fn set_level(&mut self, channel: Channel, level: f32, seconds: f32) {
        set_sound_level(channel as usize, level, seconds);
    }

    fn stop(&mut self, channel: Channel, seconds: f32) {
        stop_sound(channel as usize, seconds);
    }
}
