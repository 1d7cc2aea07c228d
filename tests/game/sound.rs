use nim_night::driver::{Clip, Headless, Mixer, Objects, SAMPLE_RATE, Surface};

use crate::{against, two_people, wait_for_computer};

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |most, sample| most.max(sample.abs()))
}

fn clips(game: &mut Headless) -> Vec<Clip> {
    game.heard().into_iter().map(|(clip, ..)| clip).collect()
}

#[test]
fn every_clip_is_short_audible_and_silent_at_both_ends() {
    for clip in Clip::all() {
        let samples = clip.samples();
        let seconds = samples.len() as f32 / SAMPLE_RATE as f32;
        assert!((0.03..if clip.is_tune() { 2.0 } else { 0.9 }).contains(&seconds), "{clip:?} lasts {seconds} s");
        assert!((0.1..0.6).contains(&peak(&samples)), "{clip:?}");
        assert!(peak(&samples[..3]) < 0.01 && peak(&samples[samples.len() - 100..]) < 0.001, "{clip:?} clicks");
    }
}

#[test]
fn a_shower_of_forty_coins_is_varied_and_does_not_clip() {
    let mut game = two_people("40 normal");
    game.set_frame_time(1.0 / 60.0);
    game.wait(1.5);
    game.heard();
    game.keys("4 0 Enter");
    game.settle();
    let heard = game.heard();
    assert!(heard.iter().filter(|(clip, ..)| *clip == Clip::Knock(Objects::Coins, Surface::Dish)).count() >= 40);

    let mut mixer = Mixer::default();
    let voices: Vec<_> = heard.iter().filter_map(|&(clip, strength, at)| mixer.admit(clip, strength, at)).collect();
    assert!(voices.len() > 15, "only {} sounds got through", voices.len());
    assert!(voices.iter().any(|voice| voice.rate < 0.97) && voices.iter().any(|voice| voice.rate > 1.03));
    // Adding magnitudes is the worst case: every voice in phase.
    let mut mix = vec![0.0; 12 * SAMPLE_RATE as usize];
    for voice in voices {
        let samples = voice.clip.samples();
        let start = (voice.start * f64::from(SAMPLE_RATE)) as usize;
        let resampled = (0..).map_while(|nth| samples.get((nth as f32 * voice.rate) as usize));
        mix[start..].iter_mut().zip(resampled).for_each(|(sum, sample)| *sum += voice.gain * sample.abs());
    }
    println!("peak of the shower: {:.2}", peak(&mix));
    assert!((0.3..1.0).contains(&peak(&mix)));
}

#[test]
fn each_event_has_its_sound() {
    let mut game = against("beginner", "2-1-1 normal");
    game.wait(1.5);
    assert!(clips(&mut game).contains(&Clip::Knock(Objects::Coins, Surface::Felt)));
    for (keys, clip) in
        [("a 2", Clip::PickUp(Objects::Coins)), ("Left", Clip::PutBack(Objects::Coins)), ("9", Clip::Refusal)]
    {
        game.keys(keys);
        assert!(clips(&mut game).contains(&clip), "{keys}");
    }
    game.keys("2 Enter");
    wait_for_computer(&mut game);
    assert!(clips(&mut game).contains(&Clip::YourTurn));
    game.keys("1 Enter");
    game.settle();
    assert_eq!(clips(&mut game).iter().filter(|&&clip| clip == Clip::Win).count(), 1);
}

#[test]
fn mute_mutes_everything() {
    let mut game = two_people("9 normal");
    game.keys("m");
    game.heard();
    game.keys("Enter 5 Left Enter 5 Enter");
    game.settle();
    assert_eq!((game.turn(), clips(&mut game)), ("over", Vec::new()));
    game.keys("m");
    assert!(!clips(&mut game).is_empty());
}
