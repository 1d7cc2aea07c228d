//! Sound on the desktop: bevy_kira_audio, on a thread of its own, so that the music needs no frames.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use bevy::asset::AssetServerMode;
use bevy::asset::io::AssetSourceBuilders;
use bevy::prelude::*;
use bevy::window::WindowOccluded;
use bevy_kira_audio::prelude::{
    AudioControl, AudioInstance, AudioPlugin, AudioSource, AudioTween, DynamicAudioChannel, DynamicAudioChannels,
    Frame, PlaybackState, StaticSoundData, StaticSoundSettings,
};

use crate::game::navigation::Launch;
use crate::model::sound::{Channel, Clip, Conductor, Cue, SAMPLE_RATE, Sound, SoundOutput};

/// A sound that has not ended this long after it should have is not being played: its device has gone.
const OVERDUE: Duration = Duration::from_secs(2);
/// In seconds. Any quicker would click.
const LAST_FADE: f32 = 0.03;

#[derive(Resource)]
struct ToConductor(Sender<Vec<Cue>>);

#[derive(Default)]
struct Kira {
    device: Option<Device>,
    levels: [f32; 3],
    frames: HashMap<Clip, Arc<[Frame]>>,
}

/// bevy_kira_audio opens its device only when its plugin is added, and kira gives up if it finds none after an
/// unplugging. So the plugin has an app of its own, which can be made again.
struct Device {
    app: App,
    playing: Vec<PlayingSound>,
}

struct PlayingSound {
    instance: Handle<AudioInstance>,
    channel: Channel,
    gain: f32,
    ends: Instant,
}

pub fn plugin(app: &mut App) {
    let seed = app.world().resource::<Launch>().fresh_seed;
    let (sender, cues) = mpsc::channel();
    thread::spawn(move || conduct(Conductor::new(Kira::default(), seed), &cues));
    app.insert_resource(ToConductor(sender)).add_systems(Last, pass_on_cues);
}

fn pass_on_cues(mut cues: MessageReader<Cue>, mut covers: MessageReader<WindowOccluded>, to: Res<ToConductor>) {
    let cues: Vec<Cue> = covers.read().map(|cover| Cue::Hidden(cover.occluded)).chain(cues.read().cloned()).collect();
    if !cues.is_empty() {
        // If a sound driver has brought that thread down, the game goes on in silence.
        let _ = to.0.send(cues);
    }
}

fn conduct(mut conductor: Conductor<Kira>, cues: &Receiver<Vec<Cue>>) {
    let start = Instant::now();
    loop {
        let wait = conductor.advance(start.elapsed().as_secs_f64());
        conductor.output.device.iter_mut().for_each(Device::update);
        match cues.recv_timeout(wait.map_or(Duration::MAX, Duration::from_secs_f64)) {
            Ok(cues) => cues.into_iter().for_each(|cue| conductor.hear(cue, start.elapsed().as_secs_f64())),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}

impl SoundOutput for Kira {
    fn open(&mut self) {
        self.device = None;
        self.device = Some(Device::open());
    }

    fn close(&mut self) {
        Channel::ALL.into_iter().for_each(|channel| self.stop(channel, LAST_FADE));
        self.device.iter_mut().for_each(Device::update);
        thread::sleep(Duration::from_secs_f32(3.0 * LAST_FADE));
        self.device = None;
    }

    fn play(&mut self, channel: Channel, Sound { clip, delay, gain, rate }: Sound) {
        if self.device.as_ref().is_some_and(Device::has_gone) {
            self.open();
        }
        let Some(device) = &mut self.device else { return };
        let frames =
            self.frames.entry(clip).or_insert_with(|| clip.samples().into_iter().map(Frame::from_mono).collect());
        let ends = Instant::now() + Duration::from_secs_f32(delay + frames.len() as f32 / SAMPLE_RATE as f32 / rate);
        let settings = StaticSoundSettings::new().start_time(Duration::from_secs_f32(delay));
        let sound = StaticSoundData { sample_rate: SAMPLE_RATE, frames: frames.clone(), settings, slice: None };
        let source = device.app.world_mut().resource_mut::<Assets<AudioSource>>().add(AudioSource { sound });
        let volume = decibels(gain * self.levels[channel as usize]);
        let instance =
            device.channel(channel).play(source).with_playback_rate(rate.into()).with_volume(volume).handle();
        device.playing.push(PlayingSound { instance, channel, gain, ends });
    }

    /// A channel's own `set_volume` would make its loud and soft notes all alike.
    fn set_level(&mut self, channel: Channel, level: f32, seconds: f32) {
        self.levels[channel as usize] = level;
        let Some(device) = &mut self.device else { return };
        device.update();
        let mut instances = device.app.world_mut().resource_mut::<Assets<AudioInstance>>();
        for sound in device.playing.iter().filter(|sound| sound.channel == channel) {
            if let Some(mut instance) = instances.get_mut(&sound.instance) {
                instance.set_decibels(decibels(sound.gain * level), fade(seconds));
            }
        }
    }

    fn stop(&mut self, channel: Channel, seconds: f32) {
        self.device.iter().for_each(|device| _ = device.channel(channel).stop().fade_out(fade(seconds)));
    }
}

fn decibels(amplitude: f32) -> f32 {
    20.0 * amplitude.max(1e-6).log10()
}

fn fade(seconds: f32) -> AudioTween {
    AudioTween::linear(Duration::from_secs_f32(seconds))
}

impl Device {
    fn open() -> Self {
        let mut app = App::new();
        // No file is ever loaded, so `AssetPlugin` is not needed.
        let mut sources = AssetSourceBuilders::default();
        sources.init_default_source("", None);
        let sources = sources.build_sources(false, false).into();
        app.insert_resource(AssetServer::new(sources, AssetServerMode::Unprocessed, false, default()))
            .add_plugins(AudioPlugin);
        for channel in Channel::ALL {
            app.world_mut().resource_mut::<DynamicAudioChannels>().create_channel(&format!("{channel:?}"));
        }
        Self { app, playing: Vec::new() }
    }

    fn channel(&self, channel: Channel) -> &DynamicAudioChannel {
        self.app.world().resource::<DynamicAudioChannels>().channel(&format!("{channel:?}"))
    }

    fn update(&mut self) {
        self.app.update();
        // bevy_kira_audio keeps each sound that it has played under a fixed id, which nothing else frees.
        let mut instances = self.app.world_mut().resource_mut::<Assets<AudioInstance>>();
        self.playing.retain(|sound| !sound.has_ended(&instances) || instances.remove(&sound.instance).is_none());
    }

    fn has_gone(&self) -> bool {
        let instances = self.app.world().resource::<Assets<AudioInstance>>();
        self.playing.iter().any(|sound| sound.ends.elapsed() > OVERDUE && !sound.has_ended(instances))
    }
}

impl PlayingSound {
    fn has_ended(&self, instances: &Assets<AudioInstance>) -> bool {
        instances.get(&self.instance).is_some_and(|instance| instance.state() == PlaybackState::Stopped)
    }
}
