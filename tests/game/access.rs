use std::collections::BTreeSet;

use bevy::color::{Color, Luminance};
use bevy_egui::egui::Color32;
use nim_night::driver::theme::*;
use nim_night::driver::{Cloth, Headless, Seat, Twin, WindowAbilities};

use crate::screens::assert_fits;
use crate::{assert_says, has};

/// Every screen, in one walk.
const TOUR: &str = "scene-journey room-kitchen scene-book done gifts the-table done traveller done back todays-table menu calendar back \
    language done more by-message enter-code back back more settings volume music-less done accessibility keys-and-buttons gamepad back back credits done saved-games erase cancel done done more learn more how-to-play done for-a-class class-link back back history back \
    sheets sheet-worksheet back learner done back choose-a-game trophies back more-tables table-own back \
    next choose-animals done level-beginner go-first hint hint x-ray menu game-code done main-menu game-night animal-fox animal-owl names done \
    options tab-turns tab-extras done record done start animal-fox done format-one-to-one go-first menu standings finish-now yes-finish \
    game-night animal-fox animal-owl animal-cat start animal-fox animal-owl done format-teams finish-now yes-finish \
    more by-message new-game back back";

fn focused_key(game: &mut Headless) -> Option<String> {
    game.focused().map(|twin| twin.key)
}

pub fn tour() -> impl Iterator<Item = String> {
    TOUR.split(' ').map(str::to_owned)
}

#[test]
fn tab_reaches_every_control_of_every_screen_and_enter_presses_it() {
    let mut game = Headless::new(&[]);
    for key in tour() {
        game.until(|game| has(game, &key));
        game.settle();
        let mut unreached: Vec<String> =
            game.twins().into_iter().filter(|twin| twin.is_control()).map(|twin| twin.key).collect();
        for _ in 0..2 * unreached.len() + 4 {
            if unreached.is_empty() && focused_key(&mut game).as_ref() == Some(&key) {
                break;
            }
            game.keys("Tab");
            let focused = focused_key(&mut game);
            unreached.retain(|other| Some(other) != focused.as_ref());
        }
        assert_eq!((unreached, focused_key(&mut game)), (vec![], Some(key)));
        game.keys("Enter");
    }
    assert_says(&mut game, "Nim Night");
}

#[test]
fn large_text_magnifies_and_every_screen_still_fits() {
    let mut game = Headless::new(&[]);
    crate::tap_all(&mut game, &["more", "settings"]);
    let before = game.control("done").rect().height();
    game.tap("large-text");
    game.frames(2);
    assert!(game.control("done").rect().height() > 1.4 * before);
    game.tap("done");
    for key in tour() {
        game.until(|game| has(game, &key));
        assert_fits(&mut game, &format!("before {key}"));
        game.tap(&key);
    }
}

/// A child's palms rest on the bottom edge of a phone or tablet.
#[test]
fn no_control_that_quits_loses_or_spoils_a_game_lies_along_the_bottom_edge() {
    const COSTLY: [&str; 5] = ["quit", "erase", "import", "restart", "yes-"];
    const TOOLS: [&str; 4] = ["undo", "redo", "hint", "x-ray"];
    let mut game = Headless::new(&[]);
    game.world().insert_resource(WindowAbilities { is_full_screen: Some(false), can_quit: true });
    let mut along_it = BTreeSet::new();
    for key in tour() {
        game.until(|game| has(game, &key));
        for (width, height) in [(320.0, 568.0), (390.0, 844.0), (568.0, 320.0), (844.0, 390.0), (1024.0, 768.0)] {
            game.resize(width, height);
            let is_a_tool = |twin: &Twin| TOOLS.contains(&twin.key.as_str());
            let is_costly = |twin: &Twin| is_a_tool(twin) || COSTLY.iter().any(|it| twin.key.starts_with(it));
            let low = game.twins().into_iter().filter(|twin| is_costly(twin) && twin.rect().max.y > height - 32.0);
            along_it.extend(low.map(|twin| format!("{} on {} at {width}×{height}", twin.key, game.screen())));
        }
        game.activate(&key, None);
    }
    assert_eq!(along_it, BTreeSet::new());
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
    // The lamp and the nap brighten any cloth as they do the green.
    let lit_cloths = Cloth::ALL.map(|cloth| felt(cloth, 1.16));
    let pairs: [(&[Color32], &[Color32]); 6] = [
        (&[CREAM, MINT, GOLD, PROBLEM], &lit_cloths),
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
