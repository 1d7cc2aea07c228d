//! Names in scripts that our font lacks. `scripts/test` installs fonts for them.

use bevy_egui::egui::{Color32, ColorImage};
use nim_night::driver::{Headless, paint_letters};

use crate::night::answer_questions;
use crate::{cut_text, tap_all};

const NAMES: [&str; 8] = ["王小明", "さくら", "김민준", "محمد علي", "שרה לוי", "प्रिया", "สมชาย", "👩‍👩‍👧‍👦"];

fn painted(text: &str) -> ColorImage {
    paint_letters(text, 40.0, Color32::WHITE)
}

fn at_the_table(name: &str) -> Headless {
    let mut game = Headless::new(&[]);
    game.set_frame_time(0.2);
    game.resize(320.0, 568.0);
    tap_all(&mut game, &["game-night", "animal-fox", "animal-owl", "names"]);
    game.activate("name", Some(name));
    tap_all(&mut game, &["done", "start"]);
    answer_questions(&mut game);
    tap_all(&mut game, &["go-first"]);
    game.settle();
    game
}

fn borrowed_in(game: &Headless, part: &str) -> Vec<String> {
    game.written().iter().filter(|one| one.part == part).flat_map(|one| one.borrowed.clone()).collect()
}

#[test]
fn a_name_in_any_script_is_painted_whole_on_its_tag_and_inside_a_sentence() {
    for (name, borrowed) in NAMES.map(|name| (name, name)).into_iter().chain([("Zoë 🦊", "🦊"), ("山本", "山本")])
    {
        let game = at_the_table(name);
        assert_eq!([borrowed_in(&game, "players"), borrowed_in(&game, "take")], [[borrowed]; 2]);
        assert_eq!(cut_text(&game), [""; 0], "{name}");
    }
}

#[test]
fn a_name_too_long_for_its_tag_keeps_its_first_whole_characters() {
    let game = at_the_table(&"👩‍👩‍👧‍👦".repeat(20));
    let shown = borrowed_in(&game, "players").concat();
    assert!((1..20).any(|count| shown == "👩‍👩‍👧‍👦".repeat(count)), "{shown}");
    game.written().iter().for_each(|one| assert!(one.area.min.x >= 0.0 && one.area.max.x <= 320.0, "{one:?}"));
}

#[test]
#[cfg(target_os = "linux")]
fn the_system_has_real_letters_for_each_and_joins_and_orders_them() {
    for name in NAMES {
        let first = name.chars().next().unwrap().to_string();
        assert_ne!(painted(&first).pixels, painted("\u{10FFFD}").pixels, "{name} is drawn as boxes");
        assert!(painted(name).pixels.iter().any(|pixel| pixel.a() == 255), "{name}");
    }
    assert!(painted("بببب").width() < 3 * painted("ب").width(), "Arabic letters join");
    assert_eq!(painted("👩‍👩‍👧‍👦").width(), painted("👩").width());
    assert!(painted("🦊").pixels.iter().any(|pixel| pixel.r() > pixel.b().saturating_add(100)), "a fox is orange");

    // Yod is a small mark and shin a large letter. The first is on the right.
    let picture = painted("יייש");
    let half = painted("יייש").width() / 2;
    let ink = |is_left| {
        picture
            .pixels
            .iter()
            .enumerate()
            .filter(|(at, it)| (at % picture.width() < half) == is_left && it.a() > 128)
            .count()
    };
    assert!(ink(true) > ink(false));
}

#[test]
fn a_name_can_be_composed_with_an_input_method() {
    let mut game = Headless::new(&[]);
    tap_all(&mut game, &["game-night", "animal-fox", "animal-owl", "names", "name"]);
    game.compose(&["s", "さ", "さく", "さくら"], "桜");
    game.compose(&["k", "こ"], "子");
    game.tap("done");
    assert_eq!(game.document().family.people[0].name.as_str(), "桜子");
}

#[test]
fn a_name_survives_a_window_so_small_that_its_letters_are_under_a_pixel() {
    let mut game = at_the_table("王小明");
    game.resize(2.0, 2.0);
    assert_eq!(borrowed_in(&game, "players"), ["王小明"]);
}

#[test]
fn a_name_of_two_borrowed_words_stays_whole_and_inside_its_place() {
    for name in ["عبد الرحمن", "אברהם יצחק"] {
        let mut game = at_the_table(name);
        crate::night::play_out(&mut game);
        game.settle();
        let named: Vec<_> = game.written().iter().filter(|one| !one.borrowed.is_empty()).collect();
        assert!(named.len() >= 2 && named.iter().all(|one| one.borrowed == [name] && !one.is_cut), "{named:#?}");
        // A line that begins with the name must count the name in its width.
        let least = painted(name).width() as f32 * 16.0 / 40.0;
        assert!(named.iter().all(|one| one.area.width() > least && one.area.min.x >= 0.0), "{named:#?}");

        tap_all(&mut game, &["menu", "standings", "join-or-leave"]);
        let card = game.control("animal-fox").rect();
        let caption = game.written().iter().find(|one| !one.borrowed.is_empty()).unwrap();
        assert!(card.contains(caption.area.min) && card.contains(caption.area.max), "{caption:?} in {card:?}");
        assert!(name.starts_with(&caption.borrowed[0]) && caption.is_cut);
    }
}
