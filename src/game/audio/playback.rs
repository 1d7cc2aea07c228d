//! Plays the cues, and opens the sound device again when it has gone away.

use std::collections::HashMap;
use std::sync::Arc;

use bevy::asset::AssetServerMode;
use bevy::asset::io::AssetSourceBuilders;
use bevy::prelude::*;
use bevy_kira_audio::prelude::{
    Audio, AudioControl, AudioInstance, AudioPlugin, AudioSource, Frame, PlaybackState, StaticSoundData,
};

use super::mixer::Mixer;
use super::synth::{Clip, SAMPLE_RATE};
use super::{Cue, choose_cues};
use crate::game::persistence::Settings;
use crate::game::render::FramesPainted;

/// In seconds. No sound is this long, so one that has not ended by then is not being played.
const STALLED_AFTER: f64 = 4.0;
/// In samples.
const LONG: usize = SAMPLE_RATE as usize;

#[derive(Resource)]
pub struct Loudspeaker {
    /// Whether anything would be heard. A browser says no until the first gesture, and sounds
    /// sent before that would all burst out at once.
    pub is_allowed: bool,
    /// A browser moves sound to another device by itself.
    pub can_be_unplugged: bool,
}

/// bevy_kira_audio opens its device only when its plugin is added, and kira gives up if it finds none after an
/// unplugging. So the plugin has an app of its own, which can be made again and runs only when there is a sound.
struct Device {
    app: App,
    /// The oldest sound that has not been seen to end, and when it was sent.
    watched: Option<(Handle<AudioInstance>, f64)>,
}

#[derive(Default)]
struct Playback {
    device: Option<Device>,
    mixer: Mixer,
    /// At full level.
    frames: HashMap<Clip, Arc<[Frame]>>,
}

pub fn plugin(app: &mut App) {
    app.insert_resource(Loudspeaker { is_allowed: true, can_be_unplugged: true })
        .init_non_send::<Playback>()
        .add_systems(Update, play_cues.after(choose_cues));
}

fn play_cues(
    mut cues: MessageReader<Cue>,
    mut playback: NonSendMut<Playback>,
    loudspeaker: Res<Loudspeaker>,
    settings: Res<Settings>,
    painted: Res<FramesPainted>,
    time: Res<Time<Real>>,
) {
    // Opening the device would hold up the first frame.
    if painted.0 == 0 {
        return cues.clear();
    }
    let (Playback { device, mixer, frames }, now) = (&mut *playback, time.elapsed_secs_f64());
    device.take_if(|device| loudspeaker.can_be_unplugged && !cues.is_empty() && device.has_stalled(now));
    let device = device.get_or_insert_with(Device::open);
    if settings.is_changed() && settings.gain == 0.0 && !device.is_missing() {
        device.audio().stop();
        device.app.update();
    }
    // With no device kira's queue never drains.
    if cues.is_empty() || settings.gain == 0.0 || !loudspeaker.is_allowed || device.is_missing() {
        return cues.clear();
    }
    for &Cue(clip, strength) in cues.read() {
        let Some(voice) = mixer.admit(clip, strength, now) else { continue };
        let full = frames.entry(clip).or_insert_with(|| clip.samples().into_iter().map(Frame::from_mono).collect());
        let level = voice.gain * settings.gain;
        // At any volume but full, kira calls `powf` for each sample, so a short sound is copied at its level.
        // A copy of a long one would now and then find no gap in the memory, which would then grow.
        let (frames, decibels) = match full.len() {
            ..LONG => (full.iter().map(|&frame| frame * level).collect(), 0.0),
            _ => (full.clone(), 20.0 * level.log10()),
        };
        let sound = StaticSoundData { sample_rate: SAMPLE_RATE, frames, settings: default(), slice: None };
        device.play(sound, voice.rate, decibels, now);
    }
    device.app.update();
}

impl Device {
    fn open() -> Self {
        let mut app = App::new();
        // No file is ever loaded, and `AssetPlugin` would add its loading and processing to the download.
        let mut sources = AssetSourceBuilders::default();
        sources.init_default_source("", None);
        let sources = sources.build_sources(false, false).into();
        app.insert_resource(AssetServer::new(sources, AssetServerMode::Unprocessed, false, default()))
            .add_plugins(AudioPlugin)
            .add_systems(Update, forget_finished);
        Self { app, watched: None }
    }

    fn audio(&self) -> &Audio {
        self.app.world().resource()
    }

    fn play(&mut self, sound: StaticSoundData, rate: f32, decibels: f32, now: f64) {
        let source = self.app.world_mut().resource_mut::<Assets<AudioSource>>().add(AudioSource { sound });
        let sound = self.audio().play(source).with_playback_rate(rate.into()).with_volume(decibels).handle();
        if !self.is_waiting() {
            self.watched = Some((sound, now));
        }
    }

    fn is_missing(&self) -> bool {
        self.watched.as_ref().is_some_and(|(sound, _)| self.audio().state(sound) == PlaybackState::Queued)
    }

    /// Whether the watched sound has yet to end.
    fn is_waiting(&self) -> bool {
        let sounds = self.app.world().resource::<Assets<AudioInstance>>();
        let sound = self.watched.as_ref().and_then(|(sound, _)| sounds.get(sound));
        self.is_missing() || sound.is_some_and(|sound| sound.state() != PlaybackState::Stopped)
    }

    fn has_stalled(&self, now: f64) -> bool {
        self.watched.as_ref().is_some_and(|(_, sent)| now - sent > STALLED_AFTER) && self.is_waiting()
    }
}

/// bevy_kira_audio keeps each sound it has played under a fixed id, which nothing ever frees.
fn forget_finished(mut sounds: ResMut<Assets<AudioInstance>>) {
    let finished: Vec<_> =
        sounds.iter().filter(|(_, sound)| sound.state() == PlaybackState::Stopped).map(|(id, _)| id).collect();
    for id in finished {
        sounds.remove(id);
    }
}
