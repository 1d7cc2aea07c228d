//! What hints and the X-ray say of the cousins, read back from their words and checked by brute force.

use std::collections::HashSet;

use nim_night::driver::{Advice, Hint, Objects, Position, XRay};

use crate::brute_force::{BruteForce, in_words, legal_moves};
use crate::game;

/// Every position that can come of these tables.
fn positions() -> HashSet<Position> {
    let mut found = HashSet::new();
    let codes = ["13-13 wythoff", "40 fibonacci", "12 kayles", "3-4-5 kayles"];
    let mut open: Vec<Position> = codes.map(|code| game(code).start().clone()).into();
    while let Some(position) = open.pop() {
        if !position.is_over() && found.insert(position.clone()) {
            open.extend(legal_moves(&position).into_iter().map(|step| position.after(step).unwrap()));
        }
    }
    found
}

fn numbers_after(text: &str, opening: &str) -> Vec<u32> {
    let rest = text.split_once(opening).unwrap().1.split(char::is_alphabetic).next().unwrap();
    rest.split(|c: char| !c.is_ascii_digit()).filter_map(|number| number.parse().ok()).collect()
}

pub fn runs(position: &Position) -> Vec<u32> {
    let of_row = |row| {
        position.places(row).chunk_by(|one, next| one + 1 == *next).map(|run| run.len() as u32).collect::<Vec<_>>()
    };
    (0..position.rows().len()).flat_map(of_row).collect()
}

pub fn has_twins(position: &Position) -> bool {
    runs(position).iter().all(|run| runs(position).iter().filter(|&other| other == run).count() % 2 == 0)
}

/// By the published values.
pub fn values_cancel(position: &Position) -> bool {
    runs(position).iter().fold(0, |sum, &run| sum ^ [0, 1, 2, 3, 1, 4, 3, 2, 1, 4, 2, 6, 4][run as usize]) == 0
}

pub fn is_a_safe_pair(position: &Position) -> bool {
    let a = position.rows()[0];
    let b = position.rows()[1];
    [(0, 0), (1, 2), (3, 5), (4, 7), (6, 10), (8, 13)].contains(&(a.min(b), a.max(b)))
}

pub fn smallest_bundle(position: &Position) -> u32 {
    let mut left = position.rows()[0];
    [34, 21, 13, 8, 5, 3, 2, 1]
        .into_iter()
        .filter(|&size| {
            size <= left && {
                left -= size;
                true
            }
        })
        .last()
        .unwrap()
}

#[test]
fn every_hint_and_its_reason_are_true() {
    let mut search = BruteForce::default();
    let mut reasons = HashSet::new();
    for position in positions() {
        let hints = [1, 2, 3].map(|step| Hint::at(step, &position, Objects::Coins));
        let (Some(Advice::Move(step)), text) = (hints[2].advice, hints[2].text.in_english()) else { panic!() };
        let left = position.after(step).unwrap();
        assert_eq!(hints[0].text.in_english().starts_with("Yes"), search.mover_wins(&position));
        let words = in_words(step);
        let words = if position.rows().len() == 1 { words.replace(" from row A", "") } else { words };
        assert!(text.contains(&words), "{text}");
        if !search.mover_wins(&position) {
            continue;
        }
        assert!(
            !search.mover_wins(&left)
                && [Advice::rows_of(step), Advice::Move(step)].contains(&hints[1].advice.unwrap())
        );
        let answers: Vec<Position> = legal_moves(&left).into_iter().map(|step| left.after(step).unwrap()).collect();
        let can_be_kept = |holds: fn(&Position) -> bool| {
            let mends = |now: &Position| legal_moves(now).into_iter().any(|step| holds(&now.after(step).unwrap()));
            holds(&left) && answers.iter().all(|now| !holds(now) && mends(now))
        };
        let reason =
            ["nothing", "the pair", "twin", "balance", "may take only"].into_iter().find(|it| text.contains(it));
        let is_true = match reason.expect(&text) {
            "nothing" => left.is_over(),
            "the pair" => {
                let named = numbers_after(&text, "the pair");
                left.rows().iter().all(|size| named.contains(size)) && can_be_kept(is_a_safe_pair)
            }
            "twin" => can_be_kept(has_twins),
            "balance" => can_be_kept(values_cancel),
            _ => {
                let bundles = numbers_after(&text, if text.contains("bundles") { "bundles" } else { "number" });
                let most = numbers_after(&text, "only")[0];
                let needed = numbers_after(&text, "need")[0];
                let sizes = (bundles.iter().sum::<u32>(), bundles[bundles.len() - 1], most);
                sizes == (left.rows()[0], smallest_bundle(&left), answers.len() as u32)
                    && needed == sizes.1
                    && most < needed
            }
        };
        assert!(is_true, "{position:?}: {text}");
        reasons.insert(reason);
    }
    assert_eq!(reasons.len(), 5);
}

#[test]
fn the_x_ray_says_who_wins_and_why() {
    let mut search = BruteForce::default();
    for position in positions() {
        let verdict = XRay::of(&position).verdict(false).in_english();
        let is_hopeless = ["is a safe pair", "but the limit", "Every run has a twin", "values pair up"]
            .iter()
            .any(|finding| verdict.contains(finding))
            || verdict.contains("cancel out") && !verdict.contains("do not");
        assert_eq!([!is_hopeless, verdict.ends_with("can win.")], [search.mover_wins(&position); 2], "{verdict}");
    }
}
