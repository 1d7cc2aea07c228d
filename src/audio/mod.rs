//! Turns what happens into sound.

pub mod mixer;
pub mod synth;

use std::collections::HashMap;

use bevy::prelude::*;
use bevy_kira_audio::prelude::{
    Audio, AudioControl, AudioInstance, AudioPlugin, AudioSource, Frame, PlaybackState, StaticSoundData,
};

use self::mixer::Mixer;
use self::synth::{Clip, SAMPLE_RATE};
use crate::frame::FrameSet;
use crate::gameplay::{Announcement, GameRecord, TurnState};
use crate::persistence::Settings;
use crate::table::{Ending, Knock};

/// A sound to play now, with a strength from 0 to 1.
#[derive(Message, Clone, Copy, Debug)]
pub struct Cue(pub Clip, pub f32);

/// Whether anything would be heard. A browser says no until the first gesture, and sounds
/// sent before that would all burst out at once.
#[derive(Resource)]
pub struct SoundAllowed(pub bool);

/// Decides what should be heard. It needs no sound device.
pub fn cues(app: &mut App) {
    app.add_message::<Cue>().add_systems(Update, choose_cues.in_set(FrameSet::Accompany));
}

pub fn playback(app: &mut App) {
    app.add_plugins(AudioPlugin)
        .insert_resource(SoundAllowed(true))
        .add_systems(Update, (play_cues.after(choose_cues), forget_finished));
}

fn choose_cues(
    mut announcements: MessageReader<Announcement>,
    mut knocks: MessageReader<Knock>,
    record: Res<GameRecord>,
    turn: Res<TurnState>,
    ending: Res<Ending>,
    settings: Res<Settings>,
    mut volume_before: Local<Option<f32>>,
    mut cues: MessageWriter<Cue>,
) {
    let objects = record.objects().material();
    let mut clips: Vec<Clip> = (announcements.read())
        .filter_map(|news| match news {
            Announcement::PickedUp => Some(Clip::PickUp(objects)),
            Announcement::PutBack | Announcement::SwitchedRow(_) | Announcement::SwitchedPlace => {
                Some(Clip::PutBack(objects))
            }
            Announcement::Advised(_) => Some(Clip::YourTurn),
            Announcement::Refused { .. } | Announcement::Doubted => Some(Clip::Refusal),
            Announcement::Moved
                if matches!(*turn, TurnState::Human(_) | TurnState::Handover { .. } | TurnState::Watching) =>
            {
                Some(Clip::YourTurn)
            }
            _ => None,
        })
        .collect();
    if let (true, TurnState::Over { winner }) = (ending.is_changed() && ending.shown, *turn) {
        clips.push(if record.player(winner).is_here() { Clip::Win } else { Clip::GoodGame });
    }
    // A sample of the new volume.
    if volume_before.replace(settings.gain).is_some_and(|before| before != settings.gain) {
        clips.push(Clip::YourTurn);
    }
    let knocks = knocks.read().map(|knock| Cue(Clip::Knock(knock.objects, knock.against), knock.strength));
    let wanted: Vec<Cue> = clips.into_iter().map(|clip| Cue(clip, 1.0)).chain(knocks).collect();
    if settings.gain > 0.0 {
        cues.write_batch(wanted);
    }
}

#[derive(Default)]
struct Playback {
    mixer: Mixer,
    samples: HashMap<Clip, Vec<f32>>,
    latest: Option<Handle<AudioInstance>>,
    silenced: bool,
}

fn play_cues(
    mut cues: MessageReader<Cue>,
    mut playback: Local<Playback>,
    mut sources: ResMut<Assets<AudioSource>>,
    audio: Res<Audio>,
    allowed: Res<SoundAllowed>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
) {
    let now = time.elapsed_secs_f64();
    // With no device kira's queue never drains, so one stuck sound means: send no more.
    let is_stuck = playback.latest.as_ref().is_some_and(|sound| audio.state(sound) == PlaybackState::Queued);
    let silent = settings.gain == 0.0;
    if is_stuck || !allowed.0 {
        return cues.clear();
    }
    if std::mem::replace(&mut playback.silenced, silent) != silent && silent {
        audio.stop();
    }
    for &Cue(clip, strength) in cues.read() {
        let Some(voice) = playback.mixer.admit(clip, strength, now) else { continue };
        // The level goes into the samples: at any volume but full, kira calls `powf` for each sample of each voice.
        let samples = playback.samples.entry(clip).or_insert_with(|| clip.samples());
        let frames = samples.iter().map(|sample| Frame::from_mono(sample * voice.gain * settings.gain)).collect();
        let sound = StaticSoundData { sample_rate: SAMPLE_RATE, frames, settings: default(), slice: None };
        let sound = audio.play(sources.add(AudioSource { sound })).with_playback_rate(voice.rate.into()).handle();
        playback.latest = Some(sound);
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
