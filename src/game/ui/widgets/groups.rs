//! Controls that come in groups.

use crate::game::input::PadButton;
use crate::game::ui::prelude::*;

pub const CARD_GAP: f32 = 5.0;

/// Equally wide where their words allow, and on more lines where they must be.
pub fn line(items: impl IntoIterator<Item = Element>) -> Element {
    row![items.into_iter().map(|item| item.grow(1.0))].wraps().gap(CARD_GAP)
}

pub fn grid(columns: usize, gap: f32, items: Vec<Element>) -> Element {
    let lines = items.len().div_ceil(columns);
    let mut items = items.into_iter();
    let mut next_line = || line((0..columns).map(|_| items.next().unwrap_or_default())).gap(gap).grow(1.0);
    stack![(0..lines).map(|_| next_line())].gap(gap).in_one_piece()
}

pub fn section(heading: Phrase, content: Element) -> Element {
    stack![text(heading, 17.0).left().pad(3.0, 0.0), content.grow(1.0)].gap(1.5)
}

/// Each option is its key, its name and its value.
pub fn word_choices<T: PartialEq>(
    options: impl IntoIterator<Item = (String, Phrase, T)>,
    chosen: &T,
    choose: impl Fn(T) -> Action,
) -> Vec<Element> {
    let card = |(key, name, option)| {
        let is_chosen = option == *chosen;
        Button::new(name, choose(option)).key(key).word_choice(is_chosen)
    };
    options.into_iter().map(card).collect()
}

/// Each tab's key is the id of its name. A gamepad's shoulders press those on either side of the open one.
pub fn tabs<T: PartialEq>(
    tabs: impl IntoIterator<Item = (Phrase, T)>,
    open: &T,
    choose: impl Fn(T) -> Action,
) -> Element {
    let tabs: Vec<(Phrase, T)> = tabs.into_iter().collect();
    let at = tabs.iter().position(|(_, tab)| tab == open).unwrap_or(0);
    let tab = |(nth, (name, tab)): (usize, (Phrase, T))| {
        let shortcut = [(nth + 1, at, PadButton::LeftShoulder), (nth, at + 1, PadButton::RightShoulder)];
        let shoulder = shortcut.into_iter().find(|(one, other, _)| one == other).map(|(.., button)| button);
        Button { shoulder, ..Button::new(name, choose(tab)) }.word_choice(nth == at)
    };
    line(tabs.into_iter().enumerate().map(tab)).gap(GAP)
}

/// A value between − and +. `step` gives the action for −1 or 1, or `None` where the value cannot go that way.
pub fn stepper(key: &str, name: Phrase, value: Phrase, step: &dyn Fn(i32) -> Option<Action>) -> Element {
    let button = |way: &str, words: Phrase, icon, action: Option<Action>| {
        let enabled = action.is_some();
        let button = Button::new(words.with("name", name.clone()), action.unwrap_or_else(|| Action::new(|_| {})));
        button.key(format!("{key}-{way}")).icon(icon).enabled(enabled).icon_only()
    };
    let words = stack![text(name.clone(), 16.0).colour(MINT), text(value.clone(), 20.0)];
    row![
        button("less", say!("step-down"), icon::MINUS, step(-1)),
        words.captioned(say!("step-value", name = name.clone(), value = value)).key(key).grow(1.0),
        button("more", say!("step-up"), icon::PLUS, step(1)),
    ]
    .gap(1.0)
    .on_felt(13.0)
}

/// Arrows for a list that comes in pages. `page` counts from 0.
pub fn pager(page: usize, pages: usize, turn_to: fn(usize) -> Action) -> Option<Element> {
    let arrow = |name, icon, goal: Option<usize>| {
        let button = Button::new(name, turn_to(goal.unwrap_or(page))).icon(icon).tone(Tone::Quiet);
        button.enabled(goal.is_some()).icon_only().least_width(56.0)
    };
    (pages > 1).then(|| {
        row![
            arrow(say!("previous-page"), icon::BACK, page.checked_sub(1)),
            text(say!("page-of", page = page + 1, pages = pages), 16.0).pad(14.0, 0.0),
            arrow(say!("next-page"), icon::NEXT, Some(page + 1).filter(|&next| next < pages)),
        ]
    })
}
