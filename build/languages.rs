//! Lists the folders of `assets/text`, so that adding a language is adding one folder.

use std::path::Path;
use std::{env, fs, io};

use super::sorted;

/// A Rust expression for `Locale::all`.
pub fn list(text: &Path) -> io::Result<String> {
    let is_for_browsers = env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32");
    let mut folders = sorted(text)?;
    folders.retain(|path| path.is_dir());
    folders.sort_by_key(|folder| !folder.ends_with("en"));

    let mut list = String::new();
    for folder in folders {
        let tag = folder.file_name().unwrap_or_default().to_string_lossy();
        let mut words = String::new();
        for file in sorted(&folder)?.iter().filter(|file| file.extension().is_some_and(|ending| ending == "ftl")) {
            if !(is_for_browsers && file.ends_with("command-line.ftl")) {
                let text = fs::read_to_string(file)?;
                let messages = text.trim_start_matches('\u{FEFF}').lines().filter(|line| !line.starts_with('#'));
                words.extend(messages.flat_map(|line| [line, "\n"]));
            }
        }
        let name = words.lines().find_map(|line| line.strip_prefix("language-name = "));
        let name = name.ok_or_else(|| io::Error::other(format!("assets/text/{tag} has no language-name")))?;
        // A browser fetches any other language when it is chosen.
        let files = match folder.join("font.ttf") {
            _ if is_for_browsers && tag != "en" => "None".to_owned(),
            font if font.exists() => format!("Some(({words:?}, include_bytes!({font:?})))"),
            _ => format!("Some(({words:?}, &[]))"),
        };
        list += &format!("Locale {{ tag: {tag:?}, name: {name:?}, built_in: {files} }},\n");
    }
    Ok(format!("&[{list}]"))
}
