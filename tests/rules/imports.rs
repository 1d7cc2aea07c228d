//! Holds the source to the layers of `docs/architecture.md`, and to one meaning for each type's name.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use syn::visit::{self, Visit};
use syn::{Item, UseTree};

#[derive(Default)]
struct Source {
    /// Such as `["game", "modes", "night", "ages"]`.
    module: Vec<String>,
    /// Every path that it names. Those into this crate begin with `crate`, and have no `super`.
    paths: Vec<Vec<String>>,
    types: Vec<String>,
}

impl Source {
    fn parse(module: Vec<String>, code: &str) -> Self {
        let mut source = Self { module, ..Self::default() };
        source.visit_file(&syn::parse_file(code).unwrap());
        source
    }

    fn add(&mut self, written: Vec<String>) {
        let ups = written.iter().take_while(|part| *part == "super").count();
        let path = match ups {
            0 => written,
            _ => [&["crate".to_owned()], &self.module[..self.module.len() - ups], &written[ups..]].concat(),
        };
        self.paths.push(path);
    }

    fn add_tree(&mut self, above: &[String], tree: &UseTree) {
        let with = |name: String| [above, &[name]].concat();
        match tree {
            UseTree::Path(path) => self.add_tree(&with(path.ident.to_string()), &path.tree),
            UseTree::Name(name) => self.add(with(name.ident.to_string())),
            UseTree::Rename(name) => self.add(with(name.ident.to_string())),
            UseTree::Glob(_) => self.add(with("*".to_owned())),
            UseTree::Group(group) => group.items.iter().for_each(|tree| self.add_tree(above, tree)),
        }
    }

    /// Without their `crate`.
    fn imports(&self) -> impl Iterator<Item = &[String]> {
        self.paths.iter().filter(|path| path[0] == "crate" && path.len() > 1).map(|path| &path[1..])
    }

    fn is_in(&self, folder: &str) -> bool {
        is_in(&self.module, folder)
    }
}

impl Visit<'_> for Source {
    fn visit_item(&mut self, item: &Item) {
        match item {
            Item::Use(item) => self.add_tree(&[], &item.tree),
            Item::Struct(item) => self.types.push(item.ident.to_string()),
            Item::Enum(item) => self.types.push(item.ident.to_string()),
            Item::Trait(item) => self.types.push(item.ident.to_string()),
            Item::Type(item) => self.types.push(item.ident.to_string()),
            _ => {}
        }
        visit::visit_item(self, item);
    }

    fn visit_item_mod(&mut self, inline: &syn::ItemMod) {
        self.module.push(inline.ident.to_string());
        visit::visit_item_mod(self, inline);
        self.module.pop();
    }

    /// `pub(super)` imports nothing.
    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        self.add(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    /// Ours all take a list of expressions.
    fn visit_macro(&mut self, call: &syn::Macro) {
        let parser = syn::punctuated::Punctuated::<syn::Expr, syn::Token![,]>::parse_terminated;
        call.parse_body_with(parser).iter().flatten().for_each(|argument| self.visit_expr(argument));
        self.visit_path(&call.path);
    }
}

fn is_in(path: &[String], folder: &str) -> bool {
    format!("{}/", path.join("/")).starts_with(&format!("{folder}/"))
}

fn src() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

fn files(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| files(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.to_owned()],
    }
}

/// Less the files that only list a layer's modules.
fn sources() -> Vec<Source> {
    let source = |file: PathBuf| {
        let path = file.strip_prefix(src()).unwrap().with_extension("");
        let module = path.iter().map(|part| part.to_str().unwrap().to_owned()).filter(|part| part != "mod").collect();
        Source::parse(module, &fs::read_to_string(&file).unwrap())
    };
    let is_a_list = |source: &Source| ["lib", "main", "model", "game"].contains(&&*source.module.join("/"));
    files(&src()).into_iter().map(source).filter(|source| !is_a_list(source)).collect()
}

/// The first column of the table in the docs, such as `game/render`.
fn layers() -> Vec<&'static str> {
    let section = include_str!("../../docs/architecture.md").split("\n## ").find(|text| text.starts_with("Layers"));
    section.unwrap().lines().filter_map(|line| line.strip_prefix("| `")?.split('`').next()).collect()
}

#[test]
fn imports_are_found_however_they_are_written() {
    let module = ["game", "ui", "pass"].map(String::from).into();
    let code = "// crate::a\nuse crate::{b::C as D, e::*}; fn f() { row![super::super::g::h(), \"crate::i\"]; }";
    let found: Vec<String> = Source::parse(module, code).imports().map(|path| path.join("/")).collect();
    assert_eq!(found, ["b/C", "e/*", "game/g/h"]);
}

#[test]
fn the_docs_list_every_module_and_each_imports_only_from_those_before_it() {
    let layers = layers();
    let rank = |path: &[String]| layers.iter().position(|layer| is_in(path, layer));
    let mut seen = BTreeSet::new();
    for source in sources() {
        let own = rank(&source.module).unwrap_or_else(|| panic!("the docs give {:?} no layer", source.module));
        seen.insert(own);
        for path in source.imports() {
            assert!(rank(path).is_some_and(|other| other <= own), "{:?} imports {path:?}", source.module);
        }
    }
    assert_eq!(seen.len(), layers.len(), "the docs list a module that is not there");
}

#[test]
fn no_mode_imports_another_and_what_they_share_imports_none() {
    let is_a_mode = |name: &String| name == "*" || src().join("game/modes").join(name).is_dir();
    let sources = sources();
    let mut checked = BTreeSet::new();
    for source in sources.iter().filter(|source| source.is_in("game/modes") && source.module.len() > 2) {
        for path in source.imports().filter(|path| is_in(path, "game/modes")) {
            let reaches_another = path.get(2).is_none_or(|name| is_a_mode(name) && *name != source.module[2]);
            assert!(!reaches_another, "{:?} imports {path:?}", source.module);
        }
        checked.insert(source.module[2].as_str());
    }
    let modes = ["single", "night", "lesson", "puzzle", "exhibit", "review", "journey", "daily", "post"];
    assert!(checked.is_superset(&modes.into()), "{checked:?}");
}

/// The layers whose code names a path that `is_wanted`.
fn layers_that_name(is_wanted: impl Fn(&[String]) -> bool) -> BTreeSet<&'static str> {
    let users = sources().into_iter().filter(|source| source.paths.iter().any(|path| is_wanted(path)));
    users.filter_map(|source| layers().into_iter().find(|layer| source.is_in(layer))).collect()
}

#[test]
fn only_render_names_the_graphics_api() {
    let users = layers_that_name(|path| is_in(path, "wgpu") || is_in(path, "bevy/render"));
    assert_eq!(users, ["game/render"].into());
}

/// Writing takes a `Keeper`, or a store with its trait in scope.
#[test]
fn no_screen_or_mode_can_reach_what_writes_the_save() {
    let can_write = |path: &[String]| {
        is_in(path, "crate/model/save") && ["Keeper", "Store", "Folder", "*"].contains(&&**path.last().unwrap())
    };
    assert_eq!(layers_that_name(can_write), ["model/save", "game/persistence", "game/platform", "driver"].into());
}

#[test]
fn no_two_types_share_a_name() {
    let mut homes: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for source in sources() {
        source.types.into_iter().for_each(|name| homes.entry(name).or_default().push(source.module.join("/")));
    }
    assert_eq!(homes["Position"], ["rules/position"]);
    homes.retain(|_, modules| modules.len() > 1);
    assert!(homes.is_empty(), "{homes:#?}");
}
