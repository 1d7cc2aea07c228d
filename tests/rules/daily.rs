use nim_night::driver::{Day, Game, Idea, Phrase, Place, Seat, table_of};

use crate::journey::try_knowing;

/// Promised for good. Never edit it.
const PINNED: &str = include_str!("../daily-2027.txt");

pub fn day(text: &str) -> Day {
    Day::read(text).unwrap()
}

fn sorted_rows(day: Day) -> Vec<u32> {
    let mut rows = table_of(day).rows().to_vec();
    rows.sort_unstable();
    rows
}

#[test]
fn a_year_of_tables_is_as_promised() {
    let line = |day: Day| format!("{day} {}\n", Game::new(table_of(day)));
    assert_eq!((0..365).map(|nth| line(day("2027-01-01").plus(nth))).collect::<String>(), PINNED);
}

#[test]
fn half_the_days_favour_each_seat_and_no_table_returns_within_sixty_days() {
    for start in ["2026-01-01", "0001-01-01", "9994-01-01"] {
        let days: Vec<Day> = (0..3 * 364).map(|nth| day(start).plus(nth)).collect();
        let tables: Vec<Vec<u32>> = days.iter().copied().map(sorted_rows).collect();
        assert!(tables.windows(61).all(|window| !window[1..].contains(&window[0])));
        let firsts: Vec<bool> = days.iter().map(|&day| table_of(day).mover_wins() == Some(true)).collect();
        let count = |days: &[bool]| days.iter().filter(|&&is_first| is_first).count();
        assert!(firsts.windows(364).all(|year| (175..=189).contains(&count(year))));
        // Yesterday's seat says nothing of today's.
        assert!((490..600).contains(&firsts.windows(2).filter(|pair| pair[0] == pair[1]).count()));
    }
}

#[test]
fn the_week_runs_from_gentle_to_hard() {
    let days = |weekday: i32| (0..40).map(move |week| day("2027-01-04").plus(7 * week + weekday));
    let objects: Vec<u32> = (0..7).map(|weekday| days(weekday).flat_map(sorted_rows).sum::<u32>() / 40).collect();
    let is_won = |&day: &Day| try_knowing(Some(Idea::Seat), Place::Day(day), 1).winner() == Some(Seat::Home);
    let wins: Vec<usize> = (0..7).map(|weekday| days(weekday).filter(is_won).count()).collect();
    println!("objects {objects:?}; of 40 days, won without the secret {wins:?}");
    assert!(objects.is_sorted() && objects[6] > 2 * objects[0]);
    assert!(wins[0] == 40 && wins[1] >= 36 && wins[6] <= 4);
}

#[test]
fn a_date_is_read_as_people_write_it() {
    for text in [
        "2026-12-25",
        " 2026-12-25\r\n",
        "“2026–12–25”.",
        "2026/12/25",
        "2026.12.25",
        "2026 12 25",
        "20261225",
        "25.12.2026",
        "25/12/2026",
        "12/25/2026",
    ] {
        assert_eq!(day(text).to_string(), "2026-12-25", "{text:?}");
    }
    assert_eq!(["2028-2-29", "4/4/2027"].map(|text| day(text).to_string()), ["2028-02-29", "2027-04-04"]);
}

#[test]
fn a_bad_date_gets_its_cause() {
    for (text, cause) in [
        ("2027-02-29", "February 2027 has 28 days and no day 29"),
        ("2100-02-29", "has 28 days"),
        ("31.04.2027", "April 2027 has 30 days"),
        ("04/31/2027", "April 2027 has 30 days"),
        ("2027-01-00", "no day 0"),
        ("2027-13-01", "no month 13"),
        ("03/04/2027", "ambiguous; write 2027-04-03 or 2027-03-04"),
        ("27-01-02", "its year could be either end"),
        ("2027-01", "not a date"),
        ("2027-01-02-03", "not a date"),
        ("12027-01-02", "not a date"),
        ("next week", "“next week” is not a date"),
        (&"9".repeat(100_000), "999…” is not a date"),
    ] {
        let message = Phrase::from(Day::read(text).unwrap_err()).in_english();
        assert!(message.contains(cause), "{message}");
    }
}
