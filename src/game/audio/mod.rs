//! Turns what happens into sound.

pub mod mixer;
pub mod playback;
pub mod synth;

use bevy::prelude::*;

use self::synth::Clip;
use crate::game::frame::FrameSet;
use crate::game::gameplay::{Announcement, GameRecord, TurnState};
use crate::game::persistence::Settings;
use crate::game::table::{Ending, Knock};

/// A sound to play now, with a strength from 0 to 1.
#[derive(Message, Clone, Copy, Debug)]
pub struct Cue(pub Clip, pub f32);

/// Decides what should be heard. It needs no sound device.
pub fn cues(app: &mut App) {
    app.add_message::<Cue>().add_systems(Update, choose_cues.in_set(FrameSet::Accompany));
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
    cues.write_batch(clips.into_iter().map(|clip| Cue(clip, 1.0)).chain(knocks));
}
