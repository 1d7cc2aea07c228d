//! Writes every piece of music, voice and effect as a WAV file, and a piano roll of each piece.
//! `cargo run --no-default-features --example sounds -- FOLDER`

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use nim_night::driver::{
    Arrangement, Channel, Clip, Cue, Exclamation, Jingle, Level, Objects, Passage, Recording, SAMPLE_RATE, Surface,
    Talk,
};

const PIECE_SECONDS: f64 = 90.0;

fn main() -> io::Result<()> {
    let folder = PathBuf::from(env::args_os().nth(1).ok_or_else(|| io::Error::other("name a folder to write to"))?);
    fs::create_dir_all(&folder)?;
    println!("{:<22} {:>9} {:>16}", "dBFS", "peak", "loudest 100 ms");
    for (name, arrangement) in Arrangement::all() {
        // A game goes by.
        let passages = [(0.0, Passage::Full), (52.0, Passage::Thin), (72.0, Passage::LastOne), (80.0, Passage::Result)];
        let cues = passages.map(|(at, passage)| (at, Cue::Music(arrangement, passage)));
        let recording = write(&folder, name, [(0.0, Cue::Input)].into_iter().chain(cues), PIECE_SECONDS)?;
        fs::write(folder.join(format!("{name}.svg")), piano_roll(&recording))?;
    }
    let write_each = |name: &str, gap: f64, cues: Vec<Cue>| {
        let seconds = gap * cues.len() as f64 + 1.0;
        write(&folder, name, (0..).map(|nth| gap * f64::from(nth)).zip(cues), seconds).map(drop)
    };
    for level in Level::ALL {
        let exclamations = [Exclamation::Laugh, Exclamation::Gasp, Exclamation::Hum];
        let talks = exclamations.map(|it| Talk::new(level).exclaim(it)).into_iter().chain([Talk::new(level).babble(1)]);
        write_each(&format!("voice-{}", level.key()), 1.2, talks.map(Cue::Talk).collect())?;
    }
    for &objects in Objects::MATERIALS {
        let knocks = [Surface::Felt, Surface::Dish, Surface::AnotherObject].map(|it| Clip::Knock(objects, it));
        let clips = [Clip::PickUp(objects), Clip::PutBack(objects)].into_iter().chain(knocks);
        write_each(&format!("{objects:?}").to_lowercase(), 1.0, clips.map(|clip| Cue::Effect(clip, 1.0)).collect())?;
    }
    write_each("jingles", 3.0, Jingle::ALL.map(Cue::Jingle).into())?;
    write_each("counting", 0.4, (1..=21).map(Cue::Count).collect())
}

fn write(folder: &Path, name: &str, cues: impl Iterator<Item = (f64, Cue)>, seconds: f64) -> io::Result<Recording> {
    let recording = Recording::of([(0.0, Cue::Levels([1.0; 3]))].into_iter().chain(cues), seconds, 0.0);
    let samples = recording.mix(&Channel::ALL);
    let peak = samples.iter().fold(0.0, |most: f32, sample| most.max(sample.abs()));
    println!("{name:<22} {:>9.1} {:>16.1}", 20.0 * peak.log10(), Recording::loudness(&samples));
    fs::write(folder.join(format!("{name}.wav")), wav(&samples))?;
    Ok(recording)
}

/// Each note is as dark as it is loud, and each line is a C.
fn piano_roll(recording: &Recording) -> String {
    let height = |pitch: i32| 5 * (100 - pitch);
    let lines = (48..100).step_by(12).map(|c| format!(r##"<path d="M0 {}h1800" stroke="#ccc"/>"##, height(c) + 2));
    let notes = recording.on(Channel::Music).filter_map(|note| {
        let (x, y, opacity) = (20.0 * note.start, height(note.pitch()?), 24.0 * note.sound.gain);
        Some(format!(r#"<rect x="{x:.1}" y="{y}" width="7" height="5" opacity="{opacity:.2}"/>"#))
    });
    let shapes: String = lines.chain(notes).collect();
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1800 280">{shapes}</svg>"#)
}

/// Mono, 16 bits.
fn wav(samples: &[f32]) -> Vec<u8> {
    let data: Vec<u8> = samples.iter().flat_map(|sample| ((sample * 32_767.0) as i16).to_le_bytes()).collect();
    let size = data.len() as u32;
    let format = [16, 0x0001_0001, SAMPLE_RATE, 2 * SAMPLE_RATE, 0x0010_0002].map(u32::to_le_bytes).concat();
    [b"RIFF", &(36 + size).to_le_bytes()[..], b"WAVEfmt ", &format, b"data", &size.to_le_bytes(), &data].concat()
}
