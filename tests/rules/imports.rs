use std::fs;
use std::path::{Path, PathBuf};

fn files(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| files(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.with_extension("rs")],
    }
}

#[test]
fn a_module_imports_only_those_before_it_in_lib() {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let lib = fs::read_to_string(src.join("lib.rs")).unwrap();
    let modules: Vec<&str> = lib
        .lines()
        .filter_map(|line| line.trim_start_matches("pub ").strip_prefix("mod ")?.strip_suffix(';'))
        .collect();
    assert!(modules.contains(&"rules") && modules.contains(&"ui"), "{modules:?}");
    for (nth, module) in modules.iter().enumerate() {
        for file in files(&src.join(module)) {
            for path in fs::read_to_string(&file).unwrap().split("crate::").skip(1) {
                let group = path.strip_prefix('{').and_then(|rest| Some(rest.split_once('}')?.0));
                for name in group.map_or(vec![path], |group| group.split(',').collect()) {
                    let name = name.trim().split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap();
                    assert!(!modules[nth + 1..].contains(&name), "{} imports {name}", file.display());
                }
            }
        }
    }
}
