use bevy::color::{Color, Luminance};
use bevy_egui::egui::Color32;
use nim_night::driver::theme::*;
use nim_night::driver::{Headless, Seat};

use crate::screens::assert_fits;
use crate::{assert_says, has};

/// Every screen, in one walk.
const TOUR: &str = "How to play|Done|Settings|Saved games|Delete everything|No, keep it|Done|Done|Learn the secret|Lessons|Done|\
    History|Back|Print sheets|Worksheet|Back|Learning: Guest|Done|Back|Choose a game|Choose animals|Done|Your own|Back|Start|\
    Hint|X-ray|Menu|Game code|Done|Main menu|Game night|Fox|Owl|Names|Done|Options|Done|Record|Done|Start|Fox|I go first|Menu|\
    Standings|Finish now";

fn tour() -> impl Iterator<Item = String> {
    TOUR.split('|').map(str::to_owned)
}

#[test]
fn tab_reaches_every_control_of_every_screen_and_enter_presses_it() {
    let mut game = Headless::new(&[]);
    for name in tour() {
        game.until(|game| has(game, &name));
        game.settle();
        let mut unreached: Vec<String> =
            game.twins().into_iter().filter(|twin| twin.is_control()).map(|twin| twin.name).collect();
        for _ in 0..2 * unreached.len() + 4 {
            if unreached.is_empty() && game.focused().as_ref() == Some(&name) {
                break;
            }
            game.keys("Tab");
            let focused = game.focused();
            unreached.retain(|other| Some(other) != focused.as_ref());
        }
        assert_eq!((unreached, game.focused()), (vec![], Some(name)));
        game.keys("Enter");
    }
    assert_says(&mut game, "Nim Night");
}

#[test]
fn large_text_magnifies_and_every_screen_still_fits() {
    let mut game = Headless::new(&[]);
    game.tap("Settings");
    let before = game.control("Done").rect().height();
    game.tap("Large text");
    game.frames(2);
    assert!(game.control("Done").rect().height() > 1.4 * before);
    game.tap("Done");
    for name in tour() {
        game.until(|game| has(game, &name));
        assert_fits(&mut game, &format!("before {name}"));
        game.tap(&name);
    }
}

fn contrast(one: Color32, other: Color32) -> f32 {
    let [one, other] = [one, other].map(|colour| Color::srgb_u8(colour.r(), colour.g(), colour.b()).luminance() + 0.05);
    one.max(other) / one.min(other)
}

#[test]
fn text_has_wcag_aa_contrast_on_everything_it_is_set_on() {
    // The brightest of each under the lamp, read from screenshots.
    let [lit_felt, chosen_lane, lit_wood] =
        ["#1A6543", "#2D7050", "#BC733B"].map(|hex| Color32::from_hex(hex).unwrap());
    let [home, guest] = Seat::BOTH.map(seat_colour);
    let pairs: [(&[Color32], &[Color32]); 5] = [
        (&[CREAM, MINT, GOLD, PROBLEM], &[DEEP_FELT, FELT, lit_felt]),
        (&[CREAM, MINT], &[chosen_lane]),
        (&[CREAM, GOLD, DISABLED_TEXT, home, guest], &[lit_wood.blend(SHADE)]),
        (&[INK], &[CREAM, GOLD, home, guest]),
        (&[FAINT_INK, RED_INK], &[CREAM]),
    ];
    for (inks, grounds) in pairs {
        for (&ink, &ground) in inks.iter().flat_map(|ink| grounds.iter().map(move |ground| (ink, ground))) {
            assert!(contrast(ink, ground) >= 4.5, "{ink:?} on {ground:?} is {}", contrast(ink, ground));
        }
    }
}
