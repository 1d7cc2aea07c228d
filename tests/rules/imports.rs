//! Holds the code to the layers of `docs/architecture.md`.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

/// A module may import only those before it.
const WITHOUT_BEVY: &str = "rule_sets rules dice strategy objects decor options text family coach journey post save";
const SERVICES: &str =
    "frame notice navigation persistence gameplay art table input narration audio speech vibration ui";
const FEATURES: &str = "modes menus";
const WHOLE: &str = "app platform cli driver";

struct Source {
    /// Such as `["modes", "night", "ages"]`.
    module: Vec<String>,
    code: String,
}

fn files(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| files(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.to_owned()],
    }
}

fn src() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

fn sources() -> Vec<Source> {
    let source = |file: PathBuf| {
        let path = file.strip_prefix(src()).unwrap().with_extension("");
        let module = path.iter().map(|part| part.to_str().unwrap().to_owned()).filter(|part| part != "mod").collect();
        let text = fs::read_to_string(&file).unwrap();
        Source { module, code: text.lines().filter(|line| !line.trim_start().starts_with("//")).collect() }
    };
    files(&src()).into_iter().map(source).filter(|source| !["lib", "main"].contains(&&*source.module[0])).collect()
}

/// Reads a path or a `use` tree off the front of `code`, and adds each full path that it names to `found`.
fn read_paths<'a>(code: &'a str, mut path: Vec<String>, found: &mut Vec<Vec<String>>) -> &'a str {
    if let Some(mut rest) = code.strip_prefix('{') {
        while !rest.trim_start().starts_with('}') {
            rest = read_paths(rest.trim_start(), path.clone(), found);
            rest = rest[rest.find([',', '}']).unwrap()..].trim_start_matches(',');
        }
        return &rest.trim_start()[1..];
    }
    let (name, rest) = code.split_at(code.find(|c: char| !c.is_alphanumeric() && c != '_' && c != '*').unwrap());
    match name {
        "crate" => path.clear(),
        "super" => drop(path.pop()),
        "self" => {}
        _ => path.push(name.to_owned()),
    }
    match rest.strip_prefix("::") {
        Some(rest) => read_paths(rest, path, found),
        None => {
            found.push(path);
            rest
        }
    }
}

/// `super` counts from the file, so an inline module must import with `crate`.
fn imports(source: &Source) -> Vec<Vec<String>> {
    let (mut found, mut rest) = (Vec::new(), source.code.as_str());
    while let Some(start) = ["crate::", "super::"].into_iter().filter_map(|opening| rest.find(opening)).min() {
        rest = read_paths(&rest[start..], source.module.clone(), &mut found);
    }
    found
}

#[test]
fn every_module_has_its_layer_and_imports_only_from_those_before_it() {
    let order: Vec<&str> =
        [WITHOUT_BEVY, SERVICES, FEATURES, WHOLE].iter().flat_map(|layer| layer.split(' ')).collect();
    let sources = sources();
    let modules: BTreeSet<&str> = sources.iter().map(|source| source.module[0].as_str()).collect();
    assert_eq!(modules, order.iter().copied().collect());
    let rank = |module: &str| order.iter().position(|&other| other == module).unwrap_or(usize::MAX);
    for source in &sources {
        for path in imports(source) {
            assert!(rank(&path[0]) <= rank(&source.module[0]), "{:?} imports {path:?}", source.module);
        }
    }
}

#[test]
fn no_mode_imports_another_and_what_they_share_imports_none() {
    let is_a_mode = |name: &String| name == "*" || src().join("modes").join(name).is_dir();
    let sources = sources();
    let in_modes = sources.iter().filter(|source| source.module[0] == "modes" && source.module.len() > 1);
    let mut checked = BTreeSet::new();
    for source in in_modes {
        for path in imports(source).into_iter().filter(|path| path[0] == "modes") {
            let reaches_another = path.get(1).is_none_or(|name| is_a_mode(name) && *name != source.module[1]);
            assert!(!reaches_another, "{:?} imports {path:?}", source.module);
        }
        checked.insert(source.module[1].as_str());
    }
    assert!(
        checked.is_superset(&["single", "night", "lesson", "puzzle", "exhibit", "review", "journey", "daily"].into()),
        "{checked:?}"
    );
}

#[test]
fn only_persistence_holds_what_writes_the_save() {
    for source in sources().iter().filter(|source| !["save", "persistence"].contains(&&*source.module[0])) {
        assert!(!source.code.contains("Keeper"), "{:?}", source.module);
    }
}

#[test]
fn the_architecture_lists_the_modules_in_this_order() {
    let table =
        include_str!("../../docs/architecture.md").split("## Layers").nth(1).unwrap().split("\n## ").next().unwrap();
    let listed: Vec<&str> = table.lines().filter_map(|line| line.strip_prefix("| `")?.split('`').next()).collect();
    assert_eq!(listed.join(" "), [WITHOUT_BEVY, SERVICES, FEATURES, WHOLE].join(" "));
}
