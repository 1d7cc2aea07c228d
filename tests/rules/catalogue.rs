use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use nim_night::driver::{Choice, Objects, Phrase};
use proc_macro2::{TokenStream, TokenTree};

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

/// The first argument of each `say!`, however deep in other macros.
fn said_in(code: TokenStream, ids: &mut BTreeSet<String>) {
    let tokens: Vec<TokenTree> = code.into_iter().collect();
    for (nth, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        if let [.., TokenTree::Ident(name), TokenTree::Punct(_)] = &tokens[..nth]
            && name == "say"
            && let Some(TokenTree::Literal(id)) = group.stream().into_iter().next()
        {
            ids.insert(id.to_string().trim_matches('"').to_owned());
        }
        said_in(group.stream(), ids);
    }
}

#[test]
fn every_message_that_is_used_exists_and_every_one_that_exists_is_used() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let [code, page, catalogue] =
        ["src", "web/index.html", "assets/text/en"].map(|path| sources_under(&root.join(path)));
    let mut said = BTreeSet::new();
    said_in(code.parse().unwrap(), &mut said);
    let messages = catalogue.lines().filter(|line| !line.starts_with('#')).collect::<Vec<_>>().join("\n");
    let defined: BTreeSet<&str> = catalogue
        .lines()
        .filter(|line| line.starts_with(char::is_alphabetic))
        .filter_map(|line| line.split(' ').next())
        // The build reads it.
        .filter(|&id| id != "language-name")
        // The lessons, the Journey and the house are read as data, and have tests of their own.
        .filter(|id| !id.starts_with("chapter-") && !id.starts_with("stage-"))
        .filter(|id| !["room-", "scene-"].iter().any(|kind| id.starts_with(kind)) || said.contains(*id))
        .filter(|id| !id.strip_prefix("lesson-").is_some_and(|rest| rest.starts_with(char::is_numeric)))
        .collect();
    let used = &(&said.iter().map(String::as_str).collect::<BTreeSet<_>>() | &ids_after(&page, "{{"))
        | &ids_after(&messages, "{ ");
    assert_eq!(used.symmetric_difference(&defined).collect::<Vec<_>>(), [] as [&&str; 0]);
}

/// The catalogue would quietly call a new object a coin. A missing shader fails the picture tests.
#[test]
fn every_object_has_its_names() {
    for id in ["thing", "things", "objects-name"] {
        let name = |objects: Objects| Phrase::message(id).with("objects", objects.key()).in_english();
        let names: BTreeSet<String> = Objects::all().into_iter().map(name).collect();
        assert_eq!(names.len(), Objects::all().len(), "{id}: {names:?}");
    }
}
