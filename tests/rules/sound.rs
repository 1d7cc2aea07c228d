//! Nobody has listened, so these measure what the conductor would play.

use std::collections::HashSet;
use std::f32::consts::TAU;

use nim_night::driver::{
    Arrangement, Channel, Clip, Cue, Exclamation, Game, Jingle, Level, Limits, Objects, Passage, RecordedSound,
    Recording, Room, SAMPLE_RATE, Surface, Talk,
};

const RATE: f32 = SAMPLE_RATE as f32;
const FULL: Cue = Cue::Levels([1.0; 3]);

fn record(cues: impl IntoIterator<Item = (f64, Cue)>, seconds: f64) -> Recording {
    Recording::of([(0.0, FULL)].into_iter().chain(cues), seconds, 0.0)
}

/// With someone there throughout.
fn music(arrangement: &'static Arrangement, passage: Passage, seconds: u32) -> Recording {
    let inputs = (0..seconds).step_by(60).map(|at| (f64::from(at), Cue::Input));
    record([(0.0, Cue::Music(arrangement, passage))].into_iter().chain(inputs), seconds.into())
}

fn alone(cue: Cue) -> Vec<f32> {
    record([(0.0, cue)], 6.0).mix(&Channel::ALL)
}

fn notes(recording: &Recording) -> Vec<RecordedSound> {
    let mut notes: Vec<_> = recording.on(Channel::Music).filter(|sound| sound.pitch().is_some()).copied().collect();
    notes.sort_by(|one, other| one.start.total_cmp(&other.start));
    notes
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |most, sample| most.max(sample.abs()))
}

/// Four poles at 300 Hz.
fn through_a_phone(samples: &[f32]) -> Vec<f32> {
    let turn = TAU * 300.0 / RATE;
    [1.848, 0.765].into_iter().fold(samples.to_vec(), |samples, damping| {
        let [mut low, mut band] = [0.0; 2];
        let high = |sample: f32| {
            low += turn * band;
            let high = sample - low - damping * band;
            band += turn * high;
            high
        };
        samples.into_iter().map(high).collect()
    })
}

fn talks(level: Level) -> Vec<Talk> {
    let exclamations = [Exclamation::Laugh, Exclamation::Gasp, Exclamation::Hum];
    exclamations.map(|it| Talk::new(level).exclaim(it)).into_iter().chain([Talk::new(level).babble(7)]).collect()
}

fn knocks(objects: Objects) -> Vec<Cue> {
    let knocks = [Surface::Felt, Surface::Dish, Surface::AnotherObject].map(|surface| Clip::Knock(objects, surface));
    knocks.into_iter().chain([Clip::PickUp(objects), Clip::PutBack(objects)]).map(|it| Cue::Effect(it, 1.0)).collect()
}

/// Every sound that any cue leads to.
fn everything() -> Vec<RecordedSound> {
    let mut sounds = Vec::new();
    for (_, arrangement) in Arrangement::all() {
        let passages = [Passage::Full, Passage::Thin, Passage::LastOne, Passage::Result];
        sounds.extend(passages.into_iter().flat_map(|passage| music(arrangement, passage, 120).sounds));
    }
    let cues = (Objects::MATERIALS.iter().copied().flat_map(knocks).chain([Cue::Effect(Clip::Rustle, 1.0)]))
        .chain(Jingle::ALL.map(Cue::Jingle))
        .chain((1..40).map(Cue::Count))
        .chain(Level::ALL.into_iter().flat_map(talks).map(Cue::Talk));
    sounds.extend(record((0..).map(|nth| 9.0 * f64::from(nth)).zip(cues), 2000.0).sounds);
    sounds
}

#[test]
fn each_room_has_its_own_arrangement_and_background() {
    let names = Room::all().iter().map(|room| room.key.as_str()).chain(["living-room", "game-night", "ending"]);
    let mut openings = HashSet::new();
    for name in names {
        let recording = music(Arrangement::named(name), Passage::Full, 10);
        assert!(recording.sounds.iter().any(|it| matches!(it.sound.clip, Clip::Ambience(_))), "{name}");
        let opening: Vec<_> = notes(&recording).iter().map(|note| (note.sound.clip, note.pitch())).take(8).collect();
        assert!(opening.len() == 8 && openings.insert(opening), "{name}");
    }
}

#[test]
fn no_clip_clicks_at_either_end() {
    let clips: HashSet<Clip> = everything().iter().map(|it| it.sound.clip).collect();
    assert!(clips.len() > 80, "{}", clips.len());
    for clip in clips {
        let samples = clip.samples();
        assert!(samples.iter().all(|sample| sample.is_finite()) && peak(&samples) == 1.0, "{clip:?}");
        assert!(peak(&samples[..3]) < 0.02 && peak(&samples[samples.len() - 10..]) < 0.01, "{clip:?} clicks");
    }
}

#[test]
fn every_note_is_within_three_cents_of_its_pitch() {
    let mut seen = HashSet::new();
    for note in everything() {
        let Some(pitch) = note.pitch().filter(|&pitch| seen.insert((note.sound.clip, pitch))) else { continue };
        let samples = &note.sound.clip.samples()[..20_000];
        let strength = |cents: &i32| {
            let hertz = 440.0 * 2_f64.powf(f64::from(100 * (pitch - 69) + cents) / 1200.0);
            let turn = f64::from(TAU) * hertz / f64::from(note.sound.rate * RATE);
            let (mut x, mut y) = (0.0, 0.0);
            for (nth, &sample) in samples.iter().enumerate() {
                let (sin, cos) = (turn * nth as f64).sin_cos();
                (x, y) = (x + cos * f64::from(sample), y + sin * f64::from(sample));
            }
            x.hypot(y) as u64
        };
        assert_eq!([-100, -30, -6, 0, 6, 30, 100].into_iter().max_by_key(strength), Some(0), "{note:?}");
    }
    assert!(seen.len() > 80, "{}", seen.len());
}

#[test]
fn the_music_the_jingles_and_the_count_keep_to_the_rooms_key() {
    for (name, arrangement) in Arrangement::all() {
        let steps = if name == "cellar" { [0, 2, 3, 5, 7, 8, 10] } else { [0, 2, 4, 5, 7, 9, 11] };
        let effects = Jingle::ALL.map(Cue::Jingle).into_iter().chain((1..=40).map(Cue::Count));
        let cues = [Cue::Music(arrangement, Passage::Full), Cue::Input].into_iter().chain(effects);
        let recording = record((0..).map(|nth| 3.0 * f64::from(nth)).zip(cues), 160.0);
        for pitch in recording.sounds.iter().filter_map(RecordedSound::pitch) {
            assert!(steps.contains(&(pitch - arrangement.pitch(0)).rem_euclid(12)), "{pitch} in {name}");
            assert!((48..=104).contains(&pitch), "{pitch} in {name}");
        }
    }
    assert_eq!(["kitchen", "parlour", "attic"].map(|name| Arrangement::named(name).pitch(0)), [72, 70, 75]);
    let count = record((1..=9).map(|count| (f64::from(count), Cue::Count(count))), 10.0);
    let pitches: Vec<i32> = count.sounds.iter().filter_map(RecordedSound::pitch).collect();
    assert_eq!(pitches, [72, 74, 76, 77, 79, 81, 83, 84, 86]);
}

/// A gap of this many seconds is between two.
fn phrases(recording: &Recording) -> Vec<Vec<RecordedSound>> {
    notes(recording).chunk_by(|one, next| next.start - one.start < 4.0).map(<[_]>::to_vec).collect()
}

#[test]
fn ten_minutes_repeat_no_phrase_and_are_more_than_half_silence() {
    for (name, arrangement) in Arrangement::all().filter(|(name, _)| *name != "ending") {
        for passage in [Passage::Full, Passage::Thin] {
            let phrases = phrases(&music(arrangement, passage, 600));
            // By the order of each instrument's notes, which no unevenness of timing can change.
            let written = |phrase: &Vec<RecordedSound>| {
                let mut notes: Vec<_> = phrase.iter().map(|note| (note.sound.gain > 0.023, note.pitch())).collect();
                notes.sort_by_key(|&(is_melody, pitch)| (is_melody, pitch.filter(|&it| !is_melody || it < 60)));
                notes
            };
            let different: HashSet<_> = phrases.iter().map(written).collect();
            assert!(
                phrases.len() > 25 && different.len() == phrases.len(),
                "{name}: {} of {}",
                different.len(),
                phrases.len()
            );
            let played: f64 = phrases.iter().map(|phrase| phrase[phrase.len() - 1].start - phrase[0].start).sum();
            assert!(played < 300.0, "{name} plays for {played} s");
        }
    }
}

#[test]
fn it_thins_holds_its_breath_and_resolves() {
    for (name, arrangement) in Arrangement::all().filter(|(name, _)| *name != "ending") {
        let count = |passage| notes(&music(arrangement, passage, 300)).len();
        assert!(3 * count(Passage::Thin) < 2 * count(Passage::Full), "{name}");
        let passages = [(0.0, Passage::Full), (3.0, Passage::LastOne), (60.0, Passage::Result)];
        let cues = [(0.0, Cue::Input)].into_iter().chain(passages.map(|(at, it)| (at, Cue::Music(arrangement, it))));
        let notes = notes(&record(cues, 66.0));
        let between = |from, to| notes.iter().filter(move |note| (from..to).contains(&note.start));
        assert!((1..=2).contains(&between(3.8, 5.0).count()) && between(5.0, 61.0).count() == 0, "{name}");
        let home = |note: &RecordedSound| note.pitch().unwrap() % 12 == arrangement.pitch(0) % 12;
        assert!(between(61.0, 66.0).rev().take(2).any(home) && !between(3.8, 5.0).any(home), "{name}");
    }
    let ending = phrases(&music(Arrangement::named("ending"), Passage::Full, 120));
    assert_eq!((ending.len(), ending[0].last().unwrap().pitch().unwrap() % 12 % 7), (1, 0));
}

#[test]
fn the_passage_is_the_same_whoever_is_winning() {
    let passage = |code: &str| Passage::of(&Game::parse(code, Limits::TABLE).unwrap(), false);
    assert_eq!(
        ["1-3-5-7 A1", "1-3-5-7 D7 C5", "1-3-5-7 D7 C5 B3"].map(passage),
        [Passage::Full, Passage::Thin, Passage::LastOne]
    );
    // The first of each pair is lost for the mover, and the second won.
    for pair in
        [["4-4 normal A1 B1", "4-4 normal A2"], ["3-3 normal A1 B1", "3-3 normal A2"], ["3 misere A2", "3 normal A2"]]
    {
        assert_eq!(passage(pair[0]), passage(pair[1]), "{pair:?}");
    }
}

#[test]
fn the_music_lies_about_twelve_decibels_under_the_effects_and_survives_a_phone() {
    let effects = knocks(Objects::Coins).into_iter().chain(Jingle::ALL.map(Cue::Jingle));
    let mut effects: Vec<f32> = effects.map(|cue| Recording::loudness(&alone(cue))).collect();
    effects.sort_by(f32::total_cmp);
    let mut misfits = Vec::new();
    for (name, arrangement) in Arrangement::all() {
        let mut recording = music(arrangement, Passage::Full, 24);
        let whole = recording.mix(&Channel::ALL);
        let under = effects[effects.len() / 2] - Recording::loudness(&whole);
        let lost = Recording::loudness(&whole) - Recording::loudness(&through_a_phone(&whole));
        recording.sounds.retain(|sound| sound.pitch().is_none());
        let background = Recording::loudness(&whole) - Recording::loudness(&recording.mix(&Channel::ALL));
        println!(
            "{name}: {under:.1} dB under the effects, {lost:.1} lost on a phone, background {background:.1} lower"
        );
        let fits = (10.0..14.5).contains(&under) && lost < 2.0 && (14.0..32.0).contains(&background);
        misfits.extend((!fits).then_some(name));
    }
    assert_eq!(misfits, [""; 0]);
    for talk in Level::ALL.into_iter().flat_map(talks) {
        let whole = alone(Cue::Talk(talk.clone()));
        let on_a_phone = Recording::loudness(&through_a_phone(&whole));
        assert!(Recording::loudness(&whole) - on_a_phone < 6.0 && on_a_phone > -36.0, "{on_a_phone} dB: {talk:?}");
    }
}

#[test]
fn everything_at_once_does_not_clip() {
    let jingles = Jingle::ALL.map(|jingle| (1.0, Cue::Jingle(jingle)));
    let shower = (0..200).map(|nth| (1.0 + 0.021 * f64::from(nth), knocks(Objects::Coins)[nth as usize % 5].clone()));
    let start = [Cue::Music(Arrangement::named("ending"), Passage::Full), Cue::Input].map(|cue| (0.0, cue));
    let talk = (1.0, Cue::Talk(Talk::new(Level::Casual).exclaim(Exclamation::Laugh).babble(1)));
    let recording = record(start.into_iter().chain([talk]).chain(jingles).chain(shower), 24.0);
    // Adding the channels' peaks is the worst case.
    let peaks = Channel::ALL.map(|channel| peak(&recording.mix(&[channel])));
    assert!(recording.on(Channel::Effects).count() > 60 && peaks.iter().sum::<f32>() < 1.0, "{peaks:?}");
}

#[test]
fn it_starts_after_a_tap_fades_after_two_minutes_and_then_does_no_work() {
    let recording = record([(30.0, Cue::Input), (400.0, Cue::Input)], 420.0);
    let starts = || recording.sounds.iter().map(|sound| sound.start);
    assert!(starts().all(|at| (30.0..151.0).contains(&at) || at >= 400.0));
    assert!(starts().any(|at| (140.0..151.0).contains(&at)) && notes(&recording).last().unwrap().start > 400.0);
    assert!(recording.sounds.iter().filter(|it| it.start < 151.0).all(|it| it.stop.is_some_and(|stop| stop.1 > 2.0)));
    assert!(matches!(recording.openings[..], [(30.0, true), (150.0..160.0, false), (400.0, true)]));
    assert!(recording.alarms.iter().all(|at| (30.0..160.0).contains(at) || *at > 400.0));
}

#[test]
fn muted_or_hidden_it_closes_the_output_and_sets_no_alarm() {
    for [off, on] in [[Cue::Levels([0.0; 3]), FULL], [Cue::Hidden(true), Cue::Hidden(false)]] {
        let meanwhile =
            [Cue::Input, Cue::Count(1), Cue::Jingle(Jingle::Win), Cue::Talk(talks(Level::Casual).remove(0))];
        let cues =
            [(0.0, Cue::Input), (3.0, off)].into_iter().chain(meanwhile.map(|cue| (9.0, cue))).chain([(50.0, on)]);
        let recording = record(cues, 70.0);
        assert_eq!(recording.openings, [(0.0, true), (3.0, false), (50.0, true)]);
        assert!(!recording.sounds.iter().any(|sound| (4.0..50.0).contains(&sound.start)));
        assert!(
            !recording.alarms.iter().any(|at| (3.0..50.0).contains(at))
                && notes(&recording).last().unwrap().start > 50.0
        );
    }
}

#[test]
fn alarms_that_come_a_quarter_of_a_second_late_move_no_note() {
    let starts = |late| {
        let notes = notes(&Recording::of([(0.0, FULL), (0.0, Cue::Input)], 100.0, late));
        notes.iter().take(50).map(|note| note.start).collect::<Vec<_>>()
    };
    assert_eq!(starts(0.25).len(), 50);
    assert!(starts(0.25).iter().zip(starts(0.0)).all(|(late, prompt)| (late - prompt).abs() < 1e-3));
}

#[test]
fn reading_aloud_turns_the_music_down_and_stops_the_babble() {
    let talk = || Cue::Talk(Talk::new(Level::Expert).babble(1));
    let reading = record([(0.0, Cue::Input), (0.8, talk()), (1.0, Cue::Reading(20.0)), (5.0, talk())], 40.0);
    let plain = record([(0.0, Cue::Input)], 40.0);
    let gain = |from: usize, to: usize| {
        let [one, other] =
            [&reading, &plain].map(|it| Recording::loudness(&it.mix(&Channel::ALL)[from * 44_100..to * 44_100]));
        (one - other).round()
    };
    assert_eq!([gain(2, 20), gain(22, 40)], [-10.0, 0.0]);
}

#[test]
fn each_character_has_its_own_voice_and_its_mouth_opens_with_the_sound() {
    let mut counts = Vec::new();
    for level in Level::ALL {
        let talk = Talk::new(level).babble(3);
        let samples = alone(Cue::Talk(talk.clone()));
        let loudest = |is_open: bool| {
            let hundredths = samples.chunks(441).zip(0..).filter(|(_, nth)| {
                let mouth = talk.mouth((*nth as f32 + 0.5) / 100.0).unwrap_or(0.0);
                if is_open { mouth > 0.9 } else { mouth < 0.01 }
            });
            hundredths.map(|(samples, _)| peak(samples)).fold(0.0, f32::max)
        };
        assert!(loudest(true) > 2.5 * loudest(false) && talk.mouth(2.0).is_none(), "{level:?}");
        counts.push(record([(0.0, Cue::Talk(talk))], 3.0).sounds.len());
    }
    assert!(counts[0] > 2 * counts[3], "Pip is quick and Moss is slow: {counts:?}");
}
