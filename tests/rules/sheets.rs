use nim_night::driver::{Catalogue, Sheet, SheetKind, Variant};

use crate::brute_force::{BruteForce, in_words};
use crate::game;

/// Each text between `opening` and the next `closing`.
fn between<'a>(html: &'a str, opening: &str, closing: &str) -> Vec<&'a str> {
    html.split(opening).skip(1).map(|rest| rest.split(closing).next().unwrap()).collect()
}

#[test]
fn an_answer_key_matches_its_worksheet_and_brute_force() {
    let mut search = BruteForce::default();
    for (seed, hard) in (0..40).chain([u64::MAX]).flat_map(|seed| [(seed, false), (seed, true)]) {
        let [worksheet, key] = [SheetKind::Worksheet, SheetKind::Answers]
            .map(|kind| Sheet { kind, seed, hard, game: Variant::Nim, hides_secret: false }.html(Catalogue::english()));
        let codes = between(&key, "data-code=\"", "\"");
        assert_eq!((between(&worksheet, "data-code=\"", "\""), codes.len()), (codes.clone(), 9));
        assert!(!worksheet.contains("<path") && !worksheet.contains("Go first, and take"));

        for (code, figure) in codes.iter().zip(between(&key, "<figure", "</figure>")) {
            let table = game(code).start().clone();
            let moves = search
                .winning_moves(&table)
                .into_iter()
                .map(|step| format!("{} from row {}", step.count, &step.to_string()[..1]));
            let answer = moves
                .reduce(|one, other| format!("{one}, or {other}"))
                .map(|moves| format!("Go first, and take {moves}."));
            assert_eq!(
                between(figure, "<figcaption>", "<"),
                [answer.as_deref().unwrap_or("Go second: no first move wins.")]
            );
            assert_eq!(figure.matches("<circle").count() as u32, table.rows().iter().sum::<u32>());
        }

        let terms = between(&worksheet, "There is one row. Last one ", " a turn")[0];
        let rule = if terms.starts_with("wins") { "normal" } else { "misere" };
        let limit = terms.rsplit(' ').next().unwrap();
        let marks = between(between(&key, "W or L</th>", "</tr>")[0], "<td>", "<");
        assert!(marks.len() >= 13);
        for (size, mark) in (1..).zip(marks) {
            assert_eq!(mark == "W", search.mover_wins(game(&format!("{size} max{limit} {rule}")).start()));
        }
    }
}

#[test]
fn sheets_stand_alone_and_follow_their_seed() {
    let rules = Sheet::default().html(Catalogue::english());
    for words in ["17, 13, 9, 5, 1", "take 2 from row A", "Misère", "Normal play"] {
        assert!(rules.contains(words), "{words}");
    }
    let worksheet = |seed| Sheet { kind: SheetKind::Worksheet, seed, ..Sheet::default() }.html(Catalogue::english());
    assert_eq!(worksheet(7), worksheet(7));
    assert_ne!(between(&worksheet(7), "data-code=\"", "\""), between(&worksheet(8), "data-code=\"", "\""));
    assert!(
        [rules, worksheet(7)]
            .iter()
            .all(|html| ["src=", "href=", "url(", "<script"].iter().all(|link| !html.contains(link)))
    );
}

#[test]
fn a_cousins_answer_key_matches_its_worksheet_and_brute_force() {
    let mut search = BruteForce::default();
    for (cousin, chart) in Variant::COUSINS.into_iter().zip([
        "2 1 5 7 3 10 4 13 15 6 18 20 8",
        "L L W L W W L W W W W L W W W W W W W L",
        "1 2 3 1 4 3 2 1 4 2 6 4 1",
    ]) {
        for (seed, hard) in (0..12).flat_map(|seed| [(seed, false), (seed, true)]) {
            let [worksheet, key] = [SheetKind::Worksheet, SheetKind::Answers]
                .map(|kind| Sheet { kind, seed, hard, game: cousin, hides_secret: false }.html(Catalogue::english()));
            let codes = between(&key, "data-code=\"", "\"");
            assert_eq!((between(&worksheet, "data-code=\"", "\""), codes.len()), (codes.clone(), 9));
            assert!(!worksheet.contains("<path") && between(&worksheet, "<td>", "<").ends_with(&[""; 13]));
            assert!(between(&key, "<td>", "<").join(" ").ends_with(chart), "{key}");
            for (code, figure) in codes.iter().zip(between(&key, "<figure", "</figure>")) {
                let table = game(code).start().clone();
                let answer = between(figure, "<figcaption>", "<")[0];
                let winning = search.winning_moves(&table);
                assert_eq!((table.variant(), answer.matches(" from ").count()), (cousin, winning.len()));
                assert!(winning.iter().all(|&step| answer.contains(&in_words(step))), "{code}: {answer}");
            }
        }
    }
}

#[test]
fn the_secret_can_be_left_off_the_rules_and_the_lesson_plan_is_a_sheet_of_its_own() {
    let html = |sheet: Sheet| sheet.html(nim_night::driver::Catalogue::english());
    for hides_secret in [false, true] {
        let rules = html(Sheet { hides_secret, ..Sheet::default() });
        assert!(rules.contains("take as many as you like"));
        assert_eq!(
            ["bundle", "equal rows", "Go second, and leave"].map(|words| rules.contains(words)),
            [!hides_secret; 3]
        );
    }
    assert!(html(Sheet { kind: SheetKind::Plan, ..Sheet::default() }).contains("?lessons=2,3,4,8"));
}
