//! Holds every language to the English: its messages, variables, plurals and letters.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use nim_night::driver::{Catalogue, Locale, Phrase, Sheet, SheetKind, Variant, read_pasted};

use crate::catalogue::{ids_after, sources_under};

const FONT: &[u8] = include_bytes!("../../assets/fonts/MPLUSRounded1c-Bold.ttf");
const CATEGORIES: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// By id, or `id.attribute`.
type Messages = BTreeMap<String, Pattern<String>>;

fn parse(source: &str) -> Messages {
    let resource = fluent_syntax::parser::parse(source.replace("**", "")).unwrap_or_else(|(_, bad)| panic!("{bad:?}"));
    let mut messages = Messages::new();
    for entry in resource.body {
        let Entry::Message(message) = entry else { continue };
        let id = message.id.name;
        let attributes = message.attributes.into_iter().map(|it| (format!("{id}.{}", it.id.name), it.value));
        for (id, pattern) in attributes.chain(message.value.map(|value| (id.clone(), value))) {
            assert!(messages.insert(id.clone(), pattern).is_none(), "{id} is defined twice");
        }
    }
    messages
}

/// Of a message and all that it refers to.
#[derive(Default)]
struct Facts {
    reached: BTreeSet<String>,
    shown: BTreeSet<String>,
    /// For each selector, its variable, its keys and its default key.
    choices: Vec<(String, BTreeSet<String>, String)>,
    text: String,
}

impl Facts {
    fn of(id: &str, messages: &Messages) -> Self {
        let mut facts = Self::default();
        facts.message(id.to_owned(), messages);
        facts
    }

    fn message(&mut self, id: String, messages: &Messages) {
        if self.reached.insert(id.clone()) {
            messages.get(&id).into_iter().for_each(|pattern| self.pattern(pattern, messages));
        }
    }

    fn pattern(&mut self, pattern: &Pattern<String>, messages: &Messages) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.text += value,
                PatternElement::Placeable { expression } => self.expression(expression, messages),
            }
        }
    }

    fn expression(&mut self, expression: &Expression<String>, messages: &Messages) {
        match expression {
            Expression::Inline(InlineExpression::VariableReference { id }) => _ = self.shown.insert(id.name.clone()),
            Expression::Inline(InlineExpression::MessageReference { id, attribute: None }) => {
                self.message(id.name.clone(), messages)
            }
            Expression::Inline(InlineExpression::StringLiteral { value }) => self.text += value,
            Expression::Select { selector: InlineExpression::VariableReference { id }, variants } => {
                let key = |(VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }): &_| {
                    String::clone(key)
                };
                let default = variants.iter().find(|variant| variant.default).map(|variant| key(&variant.key));
                self.choices.push((
                    id.name.clone(),
                    variants.iter().map(|it| key(&it.key)).collect(),
                    default.unwrap(),
                ));
                variants.iter().for_each(|variant| self.pattern(&variant.value, messages));
            }
            other => panic!("the game has no terms or functions: {other:?}"),
        }
    }

    fn variables(&self) -> BTreeSet<String> {
        self.shown.iter().chain(self.choices.iter().map(|choice| &choice.0)).cloned().collect()
    }

    fn plurals(&self) -> impl Iterator<Item = &(String, BTreeSet<String>, String)> {
        self.choices.iter().filter(|choice| choice.1.iter().any(|key| CATEGORIES[..5].contains(&key.as_str())))
    }
}

/// The forms that Fluent chooses for whole numbers in this language.
fn plural_forms(tag: &str) -> BTreeSet<String> {
    let variants = CATEGORIES.map(|form| format!("    {}[{form}] {form}\n", if form == "other" { "*" } else { "" }));
    let probe = Catalogue::read(tag, &format!("language-name = {{ $n ->\n{}}}\n", variants.concat())).unwrap();
    (0..200_u32).map(|number| probe.word(&Phrase::message("language-name").with("n", number))).collect()
}

fn faults(tag: &str, source: &str, font: &[u8]) -> Vec<String> {
    let english = parse(Locale::english().built_in.unwrap().0);
    let theirs = parse(source);
    let forms = plural_forms(tag);
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let code = sources_under(&root.join("src"));
    let terminal = root.join("assets/text/en/command-line.ftl");
    let (said, terminal) = (ids_after(&code, "say!("), parse(&sources_under(&terminal)));
    let referred =
        |id: &String| Facts::of(id, &english).reached.into_iter().filter(|other| other != id).collect::<Vec<_>>();
    let helpers: BTreeSet<String> = english.keys().flat_map(referred).collect();
    let fonts: Vec<_> = [FONT, font].iter().filter_map(|font| ttf_parser::Face::parse(font, 0).ok()).collect();

    let mut faults = Vec::new();
    let mut used = BTreeSet::new();
    for id in english.keys().filter(|&id| said.contains(id.as_str()) || !helpers.contains(id)) {
        let model = Facts::of(id, &english);
        let facts = Facts::of(id, &theirs);
        let mut fault = |what: String| faults.push(format!("{id}: {what}"));
        let mut given = model.variables();
        given.extend(given.contains("name").then(|| "who".to_owned()));
        facts.reached.iter().filter(|id| !theirs.contains_key(*id)).for_each(|id| fault(format!("{id} is missing")));
        facts.variables().difference(&given).for_each(|name| fault(format!("${name} is not given")));
        model.shown.difference(&facts.shown).for_each(|name| fault(format!("${name} is not shown")));
        for (name, keys, default) in facts.plurals() {
            // The default stands for one form.
            let lacking: Vec<_> = forms.difference(keys).collect();
            if lacking.len() > usize::from(!forms.contains(default)) {
                fault(format!("${name} lacks the plural {lacking:?}"));
            }
        }
        for (name, ..) in model.plurals().filter(|_| forms.len() > 1) {
            if facts.plurals().all(|choice| choice.0 != *name) {
                fault(format!("${name} has no plural"));
            }
        }
        let is_drawn = |letter: &char| *letter != '\n' && !terminal.contains_key(id);
        let is_lacking = |letter: &char| fonts.iter().all(|font| font.glyph_index(*letter).is_none());
        facts.text.chars().filter(is_drawn).filter(is_lacking).for_each(|it| fault(format!("the font lacks {it:?}")));
        if tag != "en" && facts.text == model.text && model.text.matches(char::is_lowercase).count() > 24 {
            fault("is still English".to_owned());
        }
        used.extend(facts.reached);
    }
    faults.extend(theirs.keys().filter(|id| !used.contains(*id)).map(|id| format!("{id} is unused")));
    faults
}

#[test]
fn every_language_has_each_message_variable_plural_and_letter() {
    let tags: Vec<&str> = Locale::all().iter().map(|locale| locale.tag).collect();
    assert!(["en", "es", "fr", "de", "pt-BR", "ru", "ja"].iter().all(|tag| tags.contains(tag)), "{tags:?}");
    for locale in Locale::all() {
        let (source, font) = locale.built_in.unwrap();
        assert_eq!(faults(locale.tag, source, font), [""; 0], "{locale:?}");
        assert_eq!(locale.catalogue().language(), locale.tag);
        let plain = |line: &str| !line.contains(['{', '<', '&', '"']);
        assert!(source.lines().filter(|line| line.starts_with("page-") && !line.starts_with("page-of")).all(plain));
    }
}

#[test]
fn each_kind_of_fault_in_a_language_is_found() {
    let russian = Locale::closest_to("ru").unwrap().built_in.unwrap().0;
    let with = |id: &str, value: &str| {
        let source = russian.replace(&format!("\n{id} ="), "\nspare =") + &format!("\n{id} = {value}\n");
        faults("ru", &source.replace("\ntagline = -", ""), &[]).join("; ")
    };
    assert_eq!(with("tagline", "-"), "tagline: tagline is missing; spare is unused");
    assert!(with("row", "Ряд { $letter }").contains("row: $letter is not given; row: $row is not shown"));
    assert!(with("days-won", "{ $days ->\n [one] { $days } день\n *[other] дней\n }").contains("lacks the plural"));
    assert!(with("days-won", "{ $days } дней").contains("$days has no plural"));
    assert!(with("play", "Играть ☃").contains("the font lacks '☃'"));
}

#[test]
fn a_tag_is_understood_as_any_system_writes_it() {
    for (tag, language) in [
        ("de", Some("de")),
        ("de-AT", Some("de")),
        ("es_MX.UTF-8", Some("es")),
        ("es-419", Some("es")),
        ("fr_FR@euro", Some("fr")),
        ("PT-br", Some("pt-BR")),
        ("pt", Some("pt-BR")),
        ("pt-PT", Some("pt-BR")),
        ("ja-Jpan-JP", Some("ja")),
        ("en-GB", Some("en")),
        ("est", None),
        ("zh-CN", None),
        ("", None),
    ] {
        assert_eq!(Locale::closest_to(tag).map(|locale| locale.tag), language, "{tag}");
    }
    assert_eq!(Locale::asked_for(" ja).").unwrap().tag, "ja");
}

#[test]
fn a_message_in_any_language_can_be_pasted_back() {
    let code = "3-4-5 misere A1 post fox-owl-bcdfgh";
    for (locale, greeting) in Locale::all().iter().flat_map(|it| ["invitation", "move", "end"].map(|kind| (it, kind))) {
        let name = Phrase::message("animal-name").with("animal", "fox");
        let greeting = Phrase::message(format!("greeting-{greeting}")).with("name", name);
        let message = Phrase::message("message-with-code").with("greeting", greeting).with("code", code);
        let text = locale.catalogue().word(&message);
        let found = read_pasted(&text).unwrap_or_else(|cause| panic!("{text}: {}", cause.in_english()));
        assert_eq!(found.game.unwrap().to_string(), "3-4-5 misere A1", "{text}");
    }
}

#[test]
fn a_sheet_has_the_same_tables_in_every_language() {
    let codes = |html: &str| {
        html.split("data-code=")
            .skip(1)
            .map(|rest| rest.chars().take_while(|&c| c != '>').collect::<String>())
            .collect::<Vec<_>>()
    };
    for (kind, game) in
        [SheetKind::Worksheet, SheetKind::Answers].into_iter().flat_map(|it| Variant::ALL.map(|game| (it, game)))
    {
        let sheet = Sheet { kind, seed: 7, hard: true, game, hides_secret: false };
        for locale in Locale::all() {
            let html = sheet.html(&locale.catalogue());
            assert!(html.contains(&format!("<html lang=\"{}\">", locale.tag)));
            assert!(!codes(&html).is_empty());
            assert_eq!(codes(&html), codes(&sheet.html(Catalogue::english())));
        }
    }
}
