//! Compiles each SVG file of `assets/art`, and fails the build on one that the game could not draw.

use std::path::Path;
use std::{fs, io};

use super::{sorted, svg};

pub fn compile_folder(sources: &Path, out: &Path) -> io::Result<()> {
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
