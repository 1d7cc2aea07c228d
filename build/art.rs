//! Compiles each SVG file of `assets/art`, and fails the build on one that the game could not draw.

use std::path::Path;
use std::{fs, io};

use super::{sorted, svg};

pub fn compile_folder(sources: &Path, out: &Path) -> io::Result<()> {
    // Or a drawing that has been renamed would still be sent to players.
    fs::remove_dir_all(out).unwrap_or_default();
    fs::create_dir_all(out)?;
    for source in sorted(sources)? {
        let target = out.join(source.file_name().unwrap_or_default());
        if source.is_dir() {
            compile_folder(&source, &target)?;
        } else if source.extension().is_some_and(|ending| ending == "svg") {
            match svg::compile(&fs::read_to_string(&source)?) {
                Ok(artwork) => fs::write(target.with_extension("bin"), artwork)?,
                Err(cause) => println!("cargo::error={}: {cause}", source.display()),
            }
        }
    }
    Ok(())
}

/// A Rust expression for the drawings that a browser fetches when they are near. `web/tools/bundle.js` has the folders.
pub fn list_late(compiled: &Path) -> io::Result<String> {
    let mut list = String::new();
    for folder in ["house", "rooms"] {
        for file in sorted(&compiled.join(folder))? {
            let name = format!("{folder}/{}", file.file_stem().unwrap_or_default().to_string_lossy());
            list += &format!("({name:?}, include_bytes!({file:?})),\n");
        }
    }
    Ok(format!("&[{list}]"))
}
