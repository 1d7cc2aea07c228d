//! Prepares what the game includes: the list of languages, the art, and on Windows the program's icon.

#[cfg(feature = "game")]
mod art;
#[cfg(feature = "game")]
#[path = "../src/game/render/artwork.rs"]
mod artwork;
mod languages;
#[cfg(feature = "game")]
mod svg;

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    // The resource compiler comes with Windows' own tools, so a type check from elsewhere goes without.
    if cfg!(windows) && env::var_os("CARGO_CFG_WINDOWS").is_some() {
        println!("cargo::rerun-if-changed=assets/art/icon.ico");
        winresource::WindowsResource::new()
            .set_icon("assets/art/icon.ico")
            .set("ProductName", "Nim Night")
            .compile()?;
    }
    let variable = |name| PathBuf::from(env::var_os(name).expect("Cargo sets it"));
    let assets = variable("CARGO_MANIFEST_DIR").join("assets");
    let out = variable("OUT_DIR");
    println!("cargo::rerun-if-changed=assets/art");
    #[cfg(feature = "game")]
    {
        art::compile_folder(&assets.join("art"), &out.join("art"))?;
        fs::write(out.join("late_art.rs"), art::list_late(&out.join("art"))?)?;
    }
    println!("cargo::rerun-if-changed=assets/text");
    fs::write(out.join("locales.rs"), languages::list(&assets.join("text"))?)
}

fn sorted(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}
