//! Writes every sound as a WAV file and measures it: `cargo run --example sounds -- FOLDER`.

use std::path::PathBuf;
use std::{env, fs, io};

use nim_night::driver::{Clip, SAMPLE_RATE};

fn main() -> io::Result<()> {
    let folder = PathBuf::from(env::args_os().nth(1).ok_or_else(|| io::Error::other("name a folder to write to"))?);
    fs::create_dir_all(&folder)?;
    println!("{:<34} {:>7} {:>9} {:>9} {:>9}", "clip", "ms", "peak dB", "first", "last");
    for clip in Clip::all() {
        let samples = clip.samples();
        let name = format!("{clip:?}").replace(['(', ','], "-").replace([')', ' '], "");
        let peak = samples.iter().fold(0.0, |most: f32, sample| most.max(sample.abs()));
        let (length, first, last) =
            (samples.len() * 1000 / SAMPLE_RATE as usize, samples[0], samples[samples.len() - 1]);
        println!("{name:<34} {length:>7} {:>9.1} {:>9.5} {:>9.5}", 20.0 * peak.log10(), first.abs(), last.abs());
        fs::write(folder.join(name + ".wav"), wav(&samples))?;
    }
    Ok(())
}

/// Mono, 16 bits.
fn wav(samples: &[f32]) -> Vec<u8> {
    let data: Vec<u8> = samples.iter().flat_map(|sample| ((sample * 32_767.0) as i16).to_le_bytes()).collect();
    let size = data.len() as u32;
    let format = [16, 0x0001_0001, SAMPLE_RATE, 2 * SAMPLE_RATE, 0x0010_0002].map(u32::to_le_bytes).concat();
    [b"RIFF", &(36 + size).to_le_bytes()[..], b"WAVEfmt ", &format, b"data", &size.to_le_bytes(), &data].concat()
}
