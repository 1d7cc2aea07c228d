//! Turns what happens into cues for sound. The platform takes them to its conductor.

use bevy::input::keyboard::KeyboardInput;
use bevy::prelude::*;

use crate::game::frame::FrameSet;
use crate::game::gameplay::{Announcement, GameRecord, Selection, TurnState};
use crate::game::input::{PadInput, Phase, PointerEvents};
use crate::game::navigation::{Backdrop, Navigator, Screen};
use crate::game::persistence::{Save, Settings};
use crate::game::puppets::room_shown;
use crate::game::speech::SystemVoice;
use crate::game::table::{Ending, Knock};
use crate::model::sound::{Arrangement, Channel, Clip, Cue, Jingle, Passage};

impl Message for Cue {}

/// The name of an arrangement. The title and the table choose their own, and any other screen may.
#[derive(Resource)]
pub struct Music(pub &'static str);

pub fn plugin(app: &mut App) {
    // The levels and the key come first, because the sounds of the same frame need them.
    let systems = (cue_levels, cue_music, cue_input, cue_effects).chain().in_set(FrameSet::Accompany);
    app.add_message::<Cue>()
        .insert_resource(Music("kitchen"))
        .add_systems(PostStartup, cue_levels)
        .add_systems(Update, systems);
}

fn cue_levels(
    settings: Res<Settings>,
    save: Res<Save>,
    voice: Res<SystemVoice>,
    mut told: Local<Option<[f32; 3]>>,
    mut cues: MessageWriter<Cue>,
) {
    let mut levels = settings.levels;
    // Reading aloud takes the babble's place.
    if save.settings.reads_aloud && voice.may_speak() {
        levels[Channel::Voices as usize] = 0.0;
    }
    cues.write_batch((told.replace(levels) != Some(levels)).then_some(Cue::Levels(levels)));
}

fn cue_music(
    mut music: ResMut<Music>,
    screen: Res<State<Screen>>,
    navigator: Res<Navigator>,
    record: Res<GameRecord>,
    ending: Res<Ending>,
    save: Res<Save>,
    mut told: Local<Option<(&'static str, Passage)>>,
    mut cues: MessageWriter<Cue>,
) {
    match screen.backdrop {
        Backdrop::Table if let Some(own) = record.terms().music => music.0 = own,
        Backdrop::Table | Backdrop::Toys => music.0 = room_shown(screen.backdrop, &record, &save),
        Backdrop::Mat | Backdrop::Scenery => {}
    }
    let is_playing = navigator.has_table_open() && !record.is_replay();
    let passage = if is_playing { Passage::of(record.game(), ending.shown) } else { Passage::Full };
    if told.replace((music.0, passage)) != Some((music.0, passage)) {
        cues.write(Cue::Music(Arrangement::named(music.0), passage));
    }
}

fn cue_input(
    pointer: Res<PointerEvents>,
    mut keys: MessageReader<KeyboardInput>,
    mut pads: MessageReader<PadInput>,
    mut cues: MessageWriter<Cue>,
) {
    let taps = pointer.this_frame.iter().filter(|event| event.phase == Phase::Press).count();
    let presses = keys.read().filter(|key| key.state.is_pressed()).count() + pads.read().count();
    cues.write_batch((taps + presses > 0).then_some(Cue::Input));
}

fn cue_effects(
    mut announcements: MessageReader<Announcement>,
    mut knocks: MessageReader<Knock>,
    record: Res<GameRecord>,
    selection: Res<Selection>,
    turn: Res<TurnState>,
    ending: Res<Ending>,
    mut cues: MessageWriter<Cue>,
) {
    let objects = record.objects_in(selection.row()).material();
    let is_a_persons_turn = matches!(*turn, TurnState::Human(_) | TurnState::Handover { .. } | TurnState::Watching);
    // The count goes down again when one is put back.
    let count = || (selection.count() > 0).then(|| Cue::Count(selection.count()));
    for news in announcements.read() {
        let made = match news {
            Announcement::PickedUp => [Some(Cue::Effect(Clip::PickUp(objects), 1.0)), count()],
            Announcement::PutBack | Announcement::SwitchedRow(_) | Announcement::SwitchedPlace => {
                [Some(Cue::Effect(Clip::PutBack(objects), 1.0)), count()]
            }
            Announcement::Advised(_) => [Some(Cue::Jingle(Jingle::YourTurn)), None],
            Announcement::Refused { .. } | Announcement::Doubted => [Some(Cue::Jingle(Jingle::Refusal)), None],
            Announcement::Moved => [Some(Cue::Moved), is_a_persons_turn.then_some(Cue::Jingle(Jingle::YourTurn))],
            Announcement::Dealt => [Some(Cue::Moved), None],
            _ => continue,
        };
        cues.write_batch(made.into_iter().flatten());
    }
    if let (true, TurnState::Over { winner }) = (ending.is_changed() && ending.shown, *turn) {
        cues.write(Cue::Jingle(if record.player(winner).is_here() { Jingle::Win } else { Jingle::GoodGame }));
    }
    cues.write_batch(knocks.read().map(|knock| Cue::Effect(Clip::Knock(knock.objects, knock.against), knock.strength)));
}
