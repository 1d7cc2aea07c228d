use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use nim_night::driver::{Choice, Objects};

pub fn sources_under(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| sources_under(&entry.unwrap().path())).collect(),
        Err(_) if path.extension().is_some_and(|ending| ending == "txt") => String::new(),
        Err(_) => fs::read_to_string(path).unwrap(),
    }
}

/// The message id that follows each `opening`.
pub fn ids_after<'a>(text: &'a str, opening: &str) -> BTreeSet<&'a str> {
    let id = |rest: &'a str| {
        rest.trim_start_matches([' ', '\n', '"']).split(|c: char| !c.is_alphanumeric() && c != '-').next()
    };
    text.split(opening).skip(1).filter_map(id).filter(|id| !id.is_empty()).collect()
}

#[test]
fn every_message_that_is_used_exists_and_every_one_that_exists_is_used() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let [code, page, catalogue] =
        ["src", "web/index.html", "assets/text/en"].map(|path| sources_under(&root.join(path)));
    let code: String = code.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
    let defined: BTreeSet<&str> = catalogue
        .lines()
        .filter(|line| line.starts_with(char::is_alphabetic))
        .filter_map(|line| line.split(' ').next())
        // build.rs reads it.
        .filter(|&id| id != "language-name")
        // The lessons and the Journey are read as data, and have tests of their own.
        .filter(|id| !id.starts_with("chapter-") && !id.starts_with("stage-"))
        .filter(|id| !id.strip_prefix("lesson-").is_some_and(|rest| rest.starts_with(char::is_numeric)))
        .collect();
    let used = &(&ids_after(&code, "say!(") | &ids_after(&page, "{{")) | &ids_after(&catalogue, "{ ");
    assert_eq!(used.symmetric_difference(&defined).collect::<Vec<_>>(), [] as [&&str; 0]);
}

/// The catalogue would quietly call a new object a coin, and a missing shader shows only on a screen.
#[test]
fn every_object_has_its_names_and_its_paint() {
    let [names, shader] =
        [include_str!("../../assets/text/en/table.ftl"), include_str!("../../assets/shaders/objects.wgsl")];
    for objects in Objects::all() {
        let key = objects.key();
        assert_eq!(names.matches(&format!("[{key}]")).count(), 3, "{key} needs a thing, things and an objects-name");
        let paint = format!("fn paint_{}(", objects.material().key());
        assert!(shader.contains(&paint), "objects.wgsl needs {paint}");
    }
}
