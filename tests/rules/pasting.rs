use nim_night::driver::{Animal, Dare, First, Letter, Level, Objects, Seat, dice, read_pasted};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::game;
use crate::mailbag::{ADDRESS, letter_of};

/// The game that was found, or the problem.
fn found(text: &str) -> String {
    read_pasted(text).map_or_else(|cause| cause.in_english(), |options| options.game.unwrap().to_string())
}

fn letter_in(text: &str) -> Letter {
    let options = read_pasted(text).unwrap_or_else(|cause| panic!("{text:?}: {}", cause.in_english()));
    Letter::read(&options).unwrap().unwrap_or_else(|| panic!("{text:?} has no letter"))
}

/// As chat and mail programs, and their users, pass text on.
const MANGLERS: [fn(&str) -> String; 16] = [
    |text| format!("“{text}”"),
    |text| format!("« {text} »."),
    |text| format!("[29/12/2026, 10:15] Gran: {text} see you at 5-6!"),
    |text| format!("29.12.26, 10:15 - {text}"),
    |text| format!("Sent 2026-12-29\r\n{text}\r\n-- \r\nSent from my phone"),
    |text| format!("> {}", text.replace('\n', "\n> ")),
    |text| format!("(<{text}>)"),
    |text| format!("**{text}**, good luck 🍀"),
    |text| format!("これだよ：{text}。よろしく"),
    |text| format!("\u{FEFF}\u{200E}{text}\u{200B}"),
    |text| text.replace('-', "–"),
    |text| text.replace('-', "—").replace(' ', "\u{A0}"),
    |text| text.replace(' ', "\r\n"),
    |text| text.replace('\n', " ").replace('&', "&amp;"),
    |text| text.replace('-', "-\n"),
    |text| text.to_uppercase(),
];

#[test]
fn a_letter_is_found_however_it_was_passed_on() {
    for code in
        ["3-4-5 normal A2 B1", "21 max3 misere", "8-12 wythoff AB1 B2", "20 fibonacci A2", "3-4-5 kayles C1@2 B2@3"]
    {
        let letter = letter_of(game(code));
        let code = letter.parcel().code();
        let link = letter.parcel().link(ADDRESS);
        let whole = format!(
            "Fox has moved in Nim Night. It’s your turn!\n{link}\nOr paste this message under By message, Enter a code.\n{code}"
        );
        for text in [&code, &link, &whole] {
            MANGLERS.iter().for_each(|mangle| assert_eq!(letter_in(&mangle(text)), letter));
        }
        let wrapped: String = link.bytes().map(|byte| format!("%{byte:02X}")).collect();
        assert_eq!(letter_in(&format!("https://mail.example.com/?url={wrapped}&data=05")), letter);
        // A mail program may break the line anywhere in the link.
        let start = whole.find(ADDRESS).unwrap();
        for cut in start..start + link.len() {
            assert_eq!(letter_in(&format!("{}\n{}", &whole[..cut], &whole[cut..])), letter);
            assert_eq!(letter_in(&format!("{}\n{}", &whole[start..cut], &link[cut - start..])), letter);
        }
    }
}

#[test]
fn a_plain_code_or_link_is_found_too() {
    for (text, expected) in [
        ("marienbad", "1-3-5-7 misere"),
        ("Try “3 – 4 – 5 normal A2”, it's hard", "3-4-5 normal A2"),
        ("how about 3, 4, 5 misère?", "3-4-5 misere"),
        ("Let's play 1-3-5-7!", "1-3-5-7 misere"),
        ("[29/12/2026, 10:15] let's play 1-3-5-7", "1-3-5-7 misere"),
        ("Let's play 3-4-5 (normal) A2", "3-4-5 normal A2"),
        ("Try 3-4-5: normal", "3-4-5 normal"),
        ("Try 21 max 3", "21 max3 misere"),
        ("play kayles 5-6 with me", "5-6 kayles normal"),
        ("At 10:15 21 max 3 normal A 2", "21 max3 normal A2"),
        ("Here: https://example.org/?utm=1&game=3-4-5%20normal%20A2&opponent=perfect.", "3-4-5 normal A2"),
        ("[play](https://example.org/?game=3-4+normal)", "3-4 normal"),
        ("https://example.org/?game=3-4-5 normal A2", "3-4-5 normal A2"),
        ("https://example.org/?game=3-4#game=3-4+misere+A1&first=you", "3-4 misere A1"),
        ("3-4-5 normal\nI said 3-4-5 normal", "3-4-5 normal"),
    ] {
        assert_eq!(found(text), expected, "{text}");
    }
    assert_eq!(read_pasted("go on: 3-4 normal A1 first opponent!").unwrap().first, Some(First::Opponent));
    let link = "https://example.org/?daily=2027-01-04";
    for place in [link, &format!("Ready?{link}"), &format!("#nim{link}"), "nim-night --daily 2027-01-04"] {
        let options = read_pasted(&format!("Nim Night 2027-01-04\n✅✅\nI beat Sage!\n{place}")).unwrap();
        assert_eq!(options.get("daily"), Some("2027-01-04"));
    }
}

#[test]
fn a_dare_keeps_its_table_seat_and_opponent() {
    let dare = Dare {
        table: game("21 game"),
        starter: Seat::Guest,
        by: Animal::Cat,
        level: Level::Expert,
        seed: u64::MAX,
        objects: Objects::Coins,
    };
    let code = dare.parcel().code();
    let link = dare.parcel().link(ADDRESS);
    for cut in 0..link.len() {
        let options = read_pasted(&format!("{}\n{}", &link[..cut], &link[cut..])).unwrap();
        assert_eq!(Dare::read(&options), Ok(Some(dare.clone())), "{}", &link[..cut]);
    }
    for text in [format!("Can you?\n{link}\n{code}"), code, link] {
        for mangle in MANGLERS {
            assert_eq!(Dare::read(&read_pasted(&mangle(&text)).unwrap()), Ok(Some(dare.clone())));
        }
    }
}

#[test]
fn what_cannot_be_opened_names_its_cause() {
    let [one, other] = ["3-4-5 A1", "3-4-5 A1 B1"].map(|code| letter_of(game(code)).parcel().code());
    for (text, cause) in [
        (String::new(), "no game code"),
        ("See you on 2026-12-29 at 5, flat 3 b2. https://example.org/?a=1".to_owned(), "no game code"),
        (format!("{other}\n> {}", one.replace("A1", "A2")), "two different codes"),
        (format!("{other}\n> {}", one.replace("k7m2qx", "k7m2qz")), "two different codes"),
        (format!("{one} and 2-2 normal"), "two different codes"),
        ("either 3-4-5 normal or 3-4-5 misere".to_owned(), "two different codes"),
        (format!("Your turn! {}", &one[..one.len() - 2]), "cut short"),
        ("Your turn! 3-4-5 normal A1 post fox fox k7m2qx".to_owned(), "mistyped"),
        ("Your turn! …A1 post fox-owl-k7m2qx".to_owned(), "start of that code"),
        ("Try 3-4-5 normal A9 now".to_owned(), "move 1"),
        ("[29/12/2026, 10:15] hello".to_owned(), "no game code"),
        ("Game 2\n21 max3 misere A1 post fox-owl-k7m2qx".to_owned(), "start of that code"),
        (format!("{ADDRESS}?sent=1&game=3-4-5+misere+A2"), "end of that link"),
        ("3-4-5 nromal".to_owned(), "nromal"),
        (format!("{one}{}", " ".repeat(64 * 1024)), "64 KiB"),
    ] {
        assert!(found(&text).contains(cause), "{:?}: {}", text.trim(), found(&text));
    }
}

#[test]
fn any_text_is_safe_to_paste() {
    let pieces = "3-4-5 21 0 99999999999 - – , . : ? # & = + % %4 %ff @ A1 ab2 B2@3 max max3 normal misère kayles wythoff \
        first you post dare fox owl clever k7m2qx game= post= daily= lesson= --daily https://x/ İ ß 🦊 \u{0} \u{1} \u{202E} \n \r { $x } <b>";
    let (pieces, mut dice, mut opened): (Vec<&str>, _, _) = (pieces.split(' ').collect(), dice(16), 0);
    for _ in 0..60_000 {
        let text: String = (0..dice.random_range(1..12))
            .flat_map(|_| [*pieces.choose(&mut dice).unwrap(), *["", " ", " "].choose(&mut dice).unwrap()])
            .collect();
        match read_pasted(&text) {
            Ok(options) => {
                assert!(Letter::read(&options).is_ok() && Dare::read(&options).is_ok());
                opened += 1;
            }
            Err(cause) => assert!(!cause.in_english().contains(char::is_control), "{text:?}"),
        }
    }
    assert!(opened > 500, "{opened}");
    for piece in ["1-", "1 ", "1 a ", "3-4 normal ", "?game=3 ", "?a=+ ", "post fox "] {
        _ = read_pasted(&piece.repeat(64 * 1024 / piece.len()));
    }
}

#[test]
fn a_reply_that_quotes_earlier_messages_gives_the_latest() {
    let mut letters = ["3-4-5 A1", "3-4-5 A1 B1", "3-4-5 A1 B1 C2"].map(|code| letter_of(game(code)));
    // Whoever was invited has answered as their own animal.
    letters[0].animals[1] = Animal::Bear;
    let [first, second, third] =
        letters.each_ref().map(|it| format!("{}\n{}", it.parcel().link(ADDRESS), it.parcel().code()));
    for text in [format!("{third}\n\n> {second}\n>> {first}"), format!("> {first}\n> {second}\n{third}")] {
        assert_eq!(letter_in(&text), letters[2]);
    }
}

#[test]
fn full_width_letters_and_a_link_escaped_twice_read_as_plain_ones() {
    for typed in ["３－４－５", "３ー４ー５", "３、４、５　ＭＩＳＥＲＥ", "（３，４，５）"]
    {
        assert_eq!((found(typed), game(typed).to_string()), ("3-4-5 misere".to_owned(), "3-4-5 misere".to_owned()));
    }
    assert_eq!(nim_night::driver::Day::read("２０２７／０１／０４").unwrap().to_string(), "2027-01-04");
    let letter = letter_of(game("3-4-5 normal A2"));
    assert_eq!(letter_in(&letter.parcel().link(ADDRESS).replace('+', "%2B")), letter);
}

#[test]
fn a_letter_and_a_dare_keep_their_objects() {
    let letter = Letter { objects: Objects::Pebbles, ..letter_of(game("3-4-5 normal A2")) };
    let dare = Dare {
        table: game("3-4"),
        starter: Seat::Home,
        by: Animal::Cat,
        level: Level::Expert,
        seed: 4,
        objects: Objects::Skittles,
    };
    for mangle in MANGLERS {
        for text in [letter.parcel().code(), letter.parcel().link(ADDRESS)] {
            assert_eq!(letter_in(&mangle(&format!("Your turn! {text}"))), letter);
        }
        assert_eq!(Dare::read(&read_pasted(&mangle(&dare.parcel().code())).unwrap()), Ok(Some(dare.clone())));
    }
}

#[test]
fn a_teachers_command_keeps_its_switches() {
    let options = read_pasted("Run nim-night --lessons 2,4 --hints off --sound off. Thanks!").unwrap();
    assert_eq!((options.get("lessons"), options.hides_hints, options.is_silent), (Some("2,4"), true, true));
}
