//! Looks at a screen in other languages and at three sizes, for words that are cut, overlap or stay English.

use std::borrow::Cow;
use std::collections::{BTreeSet, HashSet};

use bevy::math::{Rect, Vec2};
use nim_night::driver::{Catalogue, FREE_CORNER, Headless, Level, Locale, MemoryStore, Phrase, Twin, Written};

use crate::{has, play, tap_all, wait_for_computer};

const WINDOWS: [(f32, f32); 3] = [(320.0, 568.0), (640.0, 360.0), (960.0, 600.0)];
/// fluent-pseudo's letters that our font lacks, and letters of about their width that it has.
const MISSING: &str = "ƀƈḓƒɠḿƞƥɋṽẇẋẏẑƁƇḒƑƓḾȠƤɊṼẆẊẎẐ";
const STAND_INS: &str = "þçđťğŵñþğýŵķÿžßÇĐÉĞŴÑÞØÝŴĶŸŽ";
/// They lie over the rest on purpose.
const OVERLAYS: [&str; 3] = ["notice", "cues", "badges"];

/// Every consonant is accented, and the vowels are repeated until the text is 40% longer.
pub fn pseudo() -> Catalogue {
    Catalogue::pseudo(|english| {
        let is_vowel = |letter: char| "aeiouyAEIOU".contains(letter);
        let length = english.chars().count();
        let more = (2 * length).div_ceil(5);
        let vowels = english.matches(is_vowel).count();
        let mut passed = 0;
        let mut longer = String::new();
        for letter in english.chars() {
            longer.push(letter);
            if is_vowel(letter) {
                let copies = (passed + 1) * more / vowels - passed * more / vowels;
                longer.extend(std::iter::repeat_n(letter.to_ascii_lowercase(), copies));
                passed += 1;
            }
        }
        let in_our_font =
            |letter| MISSING.chars().zip(STAND_INS.chars()).find(|pair| pair.0 == letter).map_or(letter, |pair| pair.1);
        Cow::Owned(fluent_pseudo::transform(&longer, false, false).chars().map(in_our_font).collect())
    })
}

/// Row letters, game codes, file names and what players type are the same in every language.
pub fn has_plain_english(text: &str) -> bool {
    let is_consonant = |letter: char| letter.is_ascii_lowercase() && !"aeiou".contains(letter);
    text.split_whitespace()
        .filter(|word| !word.contains("nromal") && !word.contains(".txt"))
        .any(|word| word.contains(is_consonant))
}

pub struct Inspector {
    pub game: Headless,
    pub findings: Findings,
}

pub struct Findings {
    /// The pseudo-language first.
    languages: Vec<Catalogue>,
    /// Each step is seen in the pseudo-language and in one real one, in turn. `EVERY_LANGUAGE=1` sees it in all.
    steps: usize,
    prompts: HashSet<Phrase>,
    faults: BTreeSet<String>,
    screens: BTreeSet<String>,
}

impl Inspector {
    pub fn new(has_large_text: bool, link: &[(&str, &str)]) -> Self {
        let store = MemoryStore::default();
        if has_large_text {
            tap_all(&mut Headless::with_store(&[], store.clone()), &["more", "settings", "large-text"]);
        }
        Self::of(Headless::with_store(link, store))
    }

    pub fn of(mut game: Headless) -> Self {
        game.set_frame_time(0.2);
        let languages = [pseudo()].into_iter().chain(Locale::all()[1..].iter().map(Locale::catalogue)).collect();
        let (prompts, faults, screens) = Default::default();
        Self { game, findings: Findings { languages, steps: 0, prompts, faults, screens } }
    }

    /// Presses each control in turn, then inspects the screen.
    pub fn visit(&mut self, keys: &str) {
        for key in keys.split_whitespace() {
            self.game.until(|game| has(game, key));
            self.game.activate(key, None);
        }
        self.game.wait(0.8);
        self.inspect(keys);
    }

    pub fn inspect(&mut self, step: &str) {
        self.findings.inspect(&mut self.game, step);
    }

    pub fn play_out(&mut self) {
        wait_for_computer(&mut self.game);
        while let Some(step) = Level::Perfect.choose(self.game.record().game(), 0) {
            play(&mut self.game, step);
            wait_for_computer(&mut self.game);
        }
        self.game.until(|game| has(game, "review"));
    }

    pub fn finish(self, screens: &str) {
        assert!(self.findings.faults.is_empty(), "{:#?}", self.findings.faults);
        assert_eq!(self.findings.screens, screens.split(' ').map(str::to_owned).collect());
    }
}

impl Findings {
    fn inspect(&mut self, game: &mut Headless, step: &str) {
        self.screens.insert(game.screen());
        self.steps += 1;
        let sees_all = std::env::var_os("EVERY_LANGUAGE").is_some();
        let real = self.languages.len() - 1;
        let is_due = |&(nth, _): &(usize, &Catalogue)| nth == 0 || sees_all || nth == 1 + self.steps % real;
        // Time stands still, so that every language shows the same moment.
        game.set_frame_time(1e-6);
        for (width, height) in WINDOWS {
            game.resize(width, height);
            let english_twins = game.twins();
            let english = game.written().to_vec();
            for (nth, language) in self.languages.iter().enumerate().filter(is_due) {
                game.set_language(language.clone());
                game.lay_out();
                let twins = game.twins();
                let written = game.written().to_vec();
                let mut faults = text_faults(&written, game.size_in_points());
                faults.extend(twin_faults(&twins, Vec2::new(width, height)));
                faults.extend(missing(&english_twins, &english, &twins, &written));
                faults.extend(if nth == 0 { left_in_english(&twins, &written, game.status()) } else { Vec::new() });
                let case = format!("{} in {} after {step:?} at {width}×{height}", game.screen(), language.language());
                self.faults.extend(faults.into_iter().map(|fault| format!("{case}: {fault}")));
            }
            game.set_language(Catalogue::english().clone());
        }
        game.lay_out();
        game.set_frame_time(0.2);
    }

    pub fn inspect_new_prompt(&mut self, game: &mut Headless, step: &str) {
        if game.prompt().is_some_and(|prompt| self.prompts.insert(prompt.text)) {
            self.inspect(game, step);
        }
    }
}

fn left_in_english(twins: &[Twin], written: &[Written], status: String) -> Vec<String> {
    let names = twins.iter().flat_map(|twin| [Some(&twin.name), twin.description.as_ref()]).flatten();
    let words = names.chain(written.iter().map(|one| &one.text)).chain([&status]);
    let is_a_language = |words: &str| Locale::all().iter().any(|locale| locale.name == words);
    words
        .filter(|words| has_plain_english(words) && !is_a_language(words))
        .map(|it| format!("{it:?} is English"))
        .collect()
}

fn overlap(one: Rect, other: Rect) -> bool {
    // Lines of text are a little higher than their letters.
    one.intersect(other).size().min_element() > 1.5
}

fn text_faults(written: &[Written], window: Vec2) -> Vec<String> {
    let mut faults = Vec::new();
    for (nth, this) in written.iter().enumerate() {
        let is_outside = this.area.min.x < -0.5 || this.area.max.x > window.x + 0.5;
        let is_clipped_sideways = !this.in_view.is_empty() && this.in_view.width() < this.area.width() - 0.5;
        let is_below = this.in_view != this.area && !this.can_scroll;
        if this.is_cut || is_outside || is_clipped_sideways || is_below {
            faults.push(format!("{:?} is cut off", this.text));
        }
        let is_level_with =
            |other: &&Written| this.part == other.part || [this, other].iter().all(|one| !OVERLAYS.contains(&one.part));
        for other in written[..nth].iter().filter(is_level_with).filter(|other| overlap(this.in_view, other.in_view)) {
            faults.push(format!("{:?} overlaps {:?}", this.text, other.text));
        }
    }
    faults
}

fn twin_faults(twins: &[Twin], window: Vec2) -> Vec<String> {
    let mut faults = Vec::new();
    let controls: Vec<&Twin> = twins.iter().filter(|twin| twin.is_control()).collect();
    // Those scrolled out of view lie in a sliver at the edge.
    let lies_over = |one: &Twin, other: &Twin| one.rect().intersect(other.rect()).size().min_element() > 2.0;
    for (nth, twin) in controls.iter().enumerate() {
        let corner = Rect::from_corners(window - FREE_CORNER, window);
        if twin.rect().min.min_element() < -0.1
            || (window - twin.rect().max).min_element() < -0.1
            || overlap(twin.rect(), corner)
        {
            faults.push(format!("{} is out of reach, at {:?}", twin.key, twin.area));
        }
        for other in controls[..nth].iter().filter(|other| lies_over(twin, other)) {
            faults.push(format!("{} clashes with {}", twin.key, other.key));
        }
    }
    let repeated =
        twins.iter().enumerate().filter(|&(nth, twin)| twins[..nth].iter().any(|other| other.key == twin.key));
    faults.extend(repeated.map(|(_, twin)| format!("two twins have the key {}", twin.key)));
    faults.extend(twins.iter().filter(|twin| twin.key.is_empty()).map(|twin| format!("{:?} has no key", twin.name)));
    faults
}

/// Every twin and every message of the English screen must be there, though a control may show its picture alone.
fn missing(english_twins: &[Twin], english: &[Written], twins: &[Twin], written: &[Written]) -> Vec<String> {
    let keys = |twins: &[Twin]| {
        // Longer words can leave the objects so small that − and + appear, and can free a corner for the offer to read.
        twins
            .iter()
            .map(|twin| twin.key.clone())
            .filter(|key| !key.starts_with("one-") && !key.starts_with("pick-") && key != "read-to-me")
            .collect::<Vec<_>>()
    };
    let differing =
        (keys(english_twins) != keys(twins)).then(|| format!("{:?} became {:?}", keys(english_twins), keys(twins)));
    let names_a_control = |text: &str| {
        english_twins.iter().any(|twin| twin.is_control() && twin.name.to_lowercase().contains(&text.to_lowercase()))
    };
    let gone = english.iter().filter(|one| {
        matches!(one.words, Phrase::Message { .. })
            && written.iter().all(|other| other.words != one.words)
            && !names_a_control(&one.text)
            && !has_a_symbol(one)
            && !written.iter().any(|other| is_the_same_in_short(one, other))
    });
    gone.map(|one| format!("{:?} is missing", one.text)).chain(differing).collect()
}

fn is_the_same_in_short(one: &Written, other: &Written) -> bool {
    let pairs = [
        ["take-prompt", "take-prompt-short"],
        ["rule", "rule-short"],
        ["take-any"; 2],
        ["take-limit-in-one-row", "take-limit"],
    ];
    pairs.iter().any(|pair| [one, other].iter().all(|it| it.words.id().is_some_and(|id| pair.contains(&id))))
}

/// The X-ray's notes lie in columns as narrow as one coin. There a figure or a mark stands for them,
/// as a star does for its goal.
fn has_a_symbol(written: &Written) -> bool {
    let notes = ["x-ray-column", "x-ray-column-verdict", "x-ray-worth", "x-ray-aside", "nim-sum", "goal-short", "goal"];
    written.words.id().is_some_and(|id| notes.contains(&id))
}
