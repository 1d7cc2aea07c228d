use nim_night::driver::{
    Arrangement, Channel, Clip, Cue, Headless, Jingle, Level, MemoryStore, Objects, Passage, Recording, Seat, Surface,
};

use crate::house::having_won;
use crate::journey::{finish, saved, visit};
use crate::{against, tap_all, two_people, wait_for_computer};

fn cues(game: &mut Headless) -> Vec<Cue> {
    game.heard().into_iter().map(|(_, cue)| cue).collect()
}

/// Of a game whose cues have not been taken yet.
fn recording(game: &mut Headless) -> Recording {
    let cues = game.heard();
    let seconds = cues.last().unwrap().0 + 6.0;
    Recording::of(cues, seconds, 0.0)
}

fn music(game: &mut Headless) -> Vec<(&'static str, Passage)> {
    let name = |arrangement| Arrangement::all().find(|(_, it)| *it == arrangement).unwrap().0;
    let named =
        |cue| if let Cue::Music(arrangement, passage) = cue { Some((name(arrangement), passage)) } else { None };
    cues(game).into_iter().filter_map(named).collect()
}

fn talkers(game: &mut Headless) -> Vec<Level> {
    cues(game).into_iter().filter_map(|cue| if let Cue::Talk(talk) = cue { Some(talk.level) } else { None }).collect()
}

#[test]
fn a_shower_of_forty_coins_is_varied_and_does_not_clip() {
    let mut game = two_people("40 normal");
    game.set_frame_time(1.0 / 60.0);
    tap_all(&mut game, &["menu", "settings", "volume", "effects-more", "effects-more", "done", "done", "keep-playing"]);
    game.keys("4 0 Enter");
    game.settle();
    let recording = recording(&mut game);
    let in_the_dish = recording.sounds.iter().filter(|it| it.sound.clip == Clip::Knock(Objects::Coins, Surface::Dish));
    let rates: Vec<f32> = in_the_dish.map(|it| it.sound.rate).collect();
    assert!(rates.len() > 10 && rates.iter().any(|&it| it < 0.97) && rates.iter().any(|&it| it > 1.03), "{rates:?}");
    let peak = recording.mix(&Channel::ALL).into_iter().map(f32::abs).fold(0.0, f32::max);
    assert!((0.2..0.9).contains(&peak), "{peak}");
}

#[test]
fn each_event_has_its_sound() {
    let mut game = against("beginner", "2-1-1 normal");
    game.wait(1.5);
    assert!(
        cues(&mut game).iter().any(|cue| matches!(cue, Cue::Effect(Clip::Knock(Objects::Coins, Surface::Felt), _)))
    );
    for (keys, wanted) in [
        ("a 2", [Cue::Effect(Clip::PickUp(Objects::Coins), 1.0), Cue::Count(2)]),
        ("Left", [Cue::Effect(Clip::PutBack(Objects::Coins), 1.0), Cue::Count(1)]),
        ("9", [Cue::Jingle(Jingle::Refusal), Cue::Input]),
    ] {
        game.keys(keys);
        let heard = cues(&mut game);
        assert!(wanted.iter().all(|cue| heard.contains(cue)), "{keys}: {heard:?}");
    }
    game.keys("2 Enter");
    wait_for_computer(&mut game);
    assert!(cues(&mut game).contains(&Cue::Jingle(Jingle::YourTurn)));
    game.keys("1 Enter");
    game.settle();
    assert_eq!(cues(&mut game).iter().filter(|&cue| *cue == Cue::Jingle(Jingle::Win)).count(), 1);
}

#[test]
fn a_lamp_and_a_present_have_theirs() {
    let mut game = Headless::new(&[("journey", "one-and-many"), ("seed", "3")]);
    game.set_frame_time(0.2);
    finish(&mut game, true);
    tap_all(&mut game, &["open-it"]);
    let heard = cues(&mut game);
    assert!([Jingle::Lamp, Jingle::Present].iter().all(|&jingle| heard.contains(&Cue::Jingle(jingle))));
}

#[test]
fn the_spectacles_and_the_ending_have_theirs() {
    let mut game = visit(&[("journey", "mending")], &saved(having_won(20)));
    tap_all(&mut game, &["put-them-on"]);
    game.settle();
    assert!(cues(&mut game).contains(&Cue::Jingle(Jingle::Spectacles)));
    let mut game = visit(&[("journey", "attic")], &saved(having_won(30)));
    tap_all(&mut game, &["scene-host", "skip"]);
    game.settle();
    assert_eq!(music(&mut game).last(), Some(&("ending", Passage::Full)));
}

#[test]
fn the_music_follows_the_room_and_the_game_and_pages_leave_it_alone() {
    let mut game = Headless::new(&[("journey", "attic")]);
    assert_eq!(music(&mut game).last(), Some(&("attic", Passage::Full)));
    tap_all(&mut game, &["zoom", "room-cellar"]);
    assert_eq!(music(&mut game), [("cellar", Passage::Full)]);

    let mut game = two_people("9 normal");
    game.settle();
    game.heard();
    for keys in ["5 Enter", "3 Enter", "1 Enter"] {
        game.keys(keys);
        game.settle();
    }
    assert_eq!(music(&mut game), [Passage::Thin, Passage::LastOne, Passage::Result].map(|it| ("living-room", it)));

    let mut game = Headless::new(&[]);
    tap_all(&mut game, &["more", "settings", "done"]);
    assert_eq!(music(&mut game), [("kitchen", Passage::Full)]);
    let night =
        ["game-night", "animal-fox", "animal-owl", "start", "animal-fox", "done", "format-one-to-one", "go-first"];
    tap_all(&mut game, &night);
    assert_eq!(music(&mut game), [("game-night", Passage::Full)]);
}

#[test]
fn nothing_but_effects_and_voices_is_heard_before_a_tap() {
    let mut game = against("beginner", "3-4-5");
    game.wait(3.0);
    let recording = recording(&mut game);
    assert_eq!(Channel::ALL.map(|channel| recording.on(channel).count() > 0), [false, true, true]);
    let mut title = Headless::new(&[]);
    title.wait(3.0);
    assert!(!self::recording(&mut title).on(Channel::Effects).any(|sound| sound.pitch().is_some()));
}

#[test]
fn a_character_babbles_with_its_mouth_and_laughs_at_a_poke_unless_it_is_told_to_be_quiet() {
    let mut game = against("expert", "3-4-5");
    let is_talking = |game: &mut Headless| game.pictures().iter().any(|(name, _)| name.contains("talking"));
    game.until(is_talking);
    let (began, talk) = game
        .heard()
        .into_iter()
        .find_map(|(at, cue)| if let Cue::Talk(it) = cue { Some((at, it)) } else { None })
        .unwrap();
    let talked = game.until(|game| !is_talking(game));
    assert!(
        began < 0.2
            && talk.level == Level::Expert
            && talk.mouth(talked - 0.1).is_some()
            && talk.mouth(talked + 0.1).is_none()
    );
    game.tap("opponent");
    game.settle();
    assert_eq!(talkers(&mut game), [Level::Expert]);
    tap_all(&mut game, &["menu", "settings", "opponents-talk", "done", "keep-playing", "opponent"]);
    game.keys("a 1 Enter");
    wait_for_computer(&mut game);
    assert!(talkers(&mut game).is_empty() && !game.puppet(Seat::Guest).1.is_empty());
}

#[test]
fn each_channel_has_its_volume_which_lasts_and_reading_aloud_replaces_the_babble() {
    let store = MemoryStore::default();
    let levels = |game: &mut Headless| {
        let last = cues(game).into_iter().rev().find_map(|cue| if let Cue::Levels(it) = cue { Some(it) } else { None });
        last.unwrap().map(|level| (100.0 * level).round())
    };
    let mut game = Headless::with_store(&[], store.clone());
    tap_all(&mut game, &["more", "settings", "volume", "music-less", "music-less", "voices-more"]);
    let mut game = Headless::with_store(&[], store);
    assert_eq!(levels(&mut game), [36.0, 64.0, 81.0]);
    tap_all(&mut game, &["more", "settings", "always-read-aloud"]);
    assert_eq!(levels(&mut game), [36.0, 64.0, 0.0]);
}

#[test]
fn mute_mutes_everything_and_a_silent_link_cannot_be_unmuted() {
    for (link, comes_back) in [("on", true), ("off", false)] {
        let mut game = Headless::new(&[("game", "9 normal"), ("opponent", "beginner"), ("sound", link)]);
        game.keys("m");
        game.wait(1.0);
        game.keys("5 Left Enter");
        game.wait(5.0);
        game.keys("m");
        game.frames(2);
        let recording = recording(&mut game);
        assert!(!recording.sounds.iter().any(|sound| (1.5..6.0).contains(&sound.start)));
        assert_eq!(Channel::ALL.iter().any(|&it| recording.on(it).count() > 0), comes_back);
        assert_eq!(recording.on(Channel::Music).any(|sound| sound.start > 6.0), comes_back);
    }
}
