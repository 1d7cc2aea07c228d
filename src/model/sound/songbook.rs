//! The tunes, and how each room plays them. The data is `assets/music.json`, and `docs/sound.md` has its notation.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::Instrument;
use super::ambience::Ambience;

/// In semitones above the key note.
const MAJOR: [i32; 7] = [0, 2, 4, 5, 7, 9, 11];
const MINOR: [i32; 7] = [0, 2, 3, 5, 7, 8, 10];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Songbook {
    tunes: BTreeMap<String, Vec<Motif>>,
    arrangements: BTreeMap<String, Arrangement>,
    jingles: BTreeMap<String, JingleScore>,
}

static SONGBOOK: LazyLock<Songbook> =
    LazyLock::new(|| serde_json::from_str(include_str!("../../../assets/music.json")).expect("the music parses"));

/// One phrase of a tune.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Motif {
    pub melody: String,
    /// For each bar, the number of the note that its chord is built on.
    pub chords: Vec<i32>,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Arrangement {
    tune: String,
    /// The melody's note 1, such as `Bb4`.
    key: String,
    #[serde(default)]
    minor: bool,
    /// In quarter notes a minute.
    pub(super) tempo: f32,
    /// How late each second eighth note comes, as a part of its length.
    #[serde(default)]
    pub(super) swing: f32,
    pub(super) lead: Instrument,
    pub(super) harmony: Instrument,
    /// One bar, whose numbers count from the root of the chord.
    pub(super) figure: String,
    pub(super) bass: Option<bool>,
    /// The least and most seconds between two phrases. Without it the tune is played once through, as written.
    pub(super) rest: Option<[f32; 2]>,
    pub(super) ambience: Ambience,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Jingle {
    YourTurn,
    Refusal,
    Win,
    /// The computer won. Warm, never mocking.
    GoodGame,
    Poke,
    Lamp,
    Present,
    Spectacles,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct JingleScore {
    pub notes: String,
    /// In seconds.
    pub step: f32,
    pub instrument: Instrument,
    pub strength: f32,
}

impl Jingle {
    pub const ALL: [Self; 8] = {
        use Jingle::*;
        [YourTurn, Refusal, Win, GoodGame, Poke, Lamp, Present, Spectacles]
    };

    pub(super) fn score(self) -> &'static JingleScore {
        let names = ["your-turn", "refusal", "win", "good-game", "poke", "lamp", "present", "spectacles"];
        &SONGBOOK.jingles[names[self as usize]]
    }
}

impl Arrangement {
    pub fn all() -> impl Iterator<Item = (&'static str, &'static Self)> {
        SONGBOOK.arrangements.iter().map(|(name, arrangement)| (name.as_str(), arrangement))
    }

    /// By a room's key, or `game-night` or `ending`.
    pub fn named(name: &str) -> &'static Self {
        &SONGBOOK.arrangements[name]
    }

    pub(super) fn tune(&self) -> &'static [Motif] {
        tune(&self.tune)
    }

    /// The MIDI number of the note that is this many steps of the scale above the key note.
    pub fn pitch(&self, step: i32) -> i32 {
        let of_sign = |sign: char| match sign {
            'A'..='G' => MAJOR[(sign as usize - 'A' as usize + 5) % 7],
            'b' => -1,
            '#' => 1,
            octave => 12 * (octave as i32 - '0' as i32 + 1),
        };
        let scale = if self.minor { MINOR } else { MAJOR };
        self.key.chars().map(of_sign).sum::<i32>() + 12 * step.div_euclid(7) + scale[step.rem_euclid(7) as usize]
    }
}

pub(super) fn tune(name: &str) -> &'static [Motif] {
    &SONGBOOK.tunes[name]
}

/// For each slot of a line of notes, the steps above the key note that are struck in it.
pub(super) fn slots(line: &str) -> Vec<Vec<i32>> {
    let of_sign = |sign: char| match sign {
        '1'..='7' => sign as i32 - '1' as i32,
        '\'' => 7,
        ',' => -7,
        _ => panic!("a line of music has the sign {sign}"),
    };
    let slot = |word: &str| word.split('+').filter(|it| *it != "-").map(|it| it.chars().map(of_sign).sum()).collect();
    line.split_ascii_whitespace().filter(|word| *word != "|").map(slot).collect()
}
