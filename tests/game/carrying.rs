//! The offers to take the save somewhere that keeps it, and what happens when it arrives.

use nim_night::driver::{Animal, CarryRequest, Container, Headless, MemoryStore, Options};

use crate::journey::finish;
use crate::{assert_says, has, tap_all};

const OWN_ADDRESS: &str = "https://example.org/nim/";

fn framed(link: &[(&str, &str)], container: Container, store: &MemoryStore) -> Headless {
    let mut game = Headless::with_store(link, store.clone());
    game.set_page("https://frame.example.org/1234/", container);
    game.set_own_address(OWN_ADDRESS);
    game
}

fn win_a_table(game: &mut Headless) {
    finish(game, true);
    assert_eq!(game.screen(), "Table", "the result is not covered");
    game.tap("next-table");
}

#[test]
fn a_frame_that_forgets_offers_the_move_once_there_is_something_to_lose_and_never_again() {
    for container in [Container::ForgetfulFrame, Container::ForeignFrame, Container::OwnFrame, Container::Tab] {
        let store = MemoryStore::default();
        let mut game = framed(&[("journey", "first-coins")], container, &store);
        win_a_table(&mut game);
        assert_eq!(has(&mut game, "move-to-own-address"), container == Container::ForgetfulFrame, "{container:?}");
        if container == Container::ForgetfulFrame {
            game.tap("move-to-own-address");
            assert_eq!(game.carries(), [CarryRequest::ToOwnAddress]);
        }
        let mut game = framed(&[], container, &store);
        tap_all(&mut game, &["more", "settings", "saved-games"]);
        let is_foreign = matches!(container, Container::ForgetfulFrame | Container::ForeignFrame);
        assert_eq!(has(&mut game, "move-to-own-address"), is_foreign, "{container:?}");
    }
}

#[test]
fn a_frame_offers_the_move_before_the_first_name_and_not_now_goes_on_to_the_names() {
    let mut game = framed(&[], Container::ForeignFrame, &MemoryStore::default());
    tap_all(&mut game, &["game-night", "animal-fox", "names"]);
    assert_says(&mut game, "could read a name");
    game.tap("not-now");
    assert_eq!(game.screen(), "Names");
    tap_all(&mut game, &["done", "names"]);
    assert_eq!(game.screen(), "Names");
    assert_eq!(game.carries(), []);
}

#[test]
fn a_game_by_message_moves_with_its_unsent_move_and_is_sent_from_its_new_home() {
    let link = [("game", "3-4-5"), ("by", "message")];
    let mut staying = framed(&link, Container::ForeignFrame, &MemoryStore::default());
    staying.keys("a 2 Enter");
    staying.settle();
    tap_all(&mut staying, &["send", "not-now"]);
    assert!(staying.shared()[0].contains(OWN_ADDRESS), "{:?}", staying.shared());

    let mut frame = framed(&link, Container::ForeignFrame, &MemoryStore::default());
    frame.keys("a 2 Enter");
    frame.settle();
    tap_all(&mut frame, &["send", "move-to-own-address"]);
    assert!(frame.shared().is_empty());
    let mut table = Options::default();
    frame.record().link().iter().for_each(|(name, value)| table.set(name, value).unwrap());

    let mut home = Headless::new(&[]);
    home.set_page(OWN_ADDRESS, Container::Tab);
    home.carry_in(&frame.document().to_json(), Some(table));
    assert_eq!(home.document().post, Default::default(), "nothing is added before the answer");
    home.tap("yes-import");
    assert_eq!(home.code(), "3-4-5 misere A2");
    assert_eq!(home.carries(), [CarryRequest::Answered]);
    home.settle();
    home.tap("send");
    assert_eq!(home.shared().len(), 1);
}

#[test]
fn a_carried_save_is_added_to_what_is_there_and_its_player_goes_on_playing() {
    let mut home = Headless::new(&[("journey", "first-coins")]);
    finish(&mut home, true);
    let before = home.document().clone();
    home.carry_in(include_bytes!("../saves/version-5.json"), None);
    assert_says(&mut home, "have come with you");
    home.tap("back");
    assert_eq!(home.document(), &before);

    home.carry_in(b"{ not a save", None);
    assert_eq!((home.notice_is_a_problem(), home.document()), (Some(true), &before));

    home.carry_in(include_bytes!("../saves/version-5.json"), None);
    home.tap("yes-import");
    assert_eq!(home.document().settings.player, Animal::Cat);
    assert_eq!(home.document().family.people.len(), 3);
    assert!(home.document().travels.of(Animal::Fox).total_stars() >= 3);
}

#[test]
fn the_home_screen_is_offered_once_and_only_where_the_browser_will_not_promise_to_keep_the_save() {
    for is_refused in [true, false] {
        let mut game = Headless::new(&[("journey", "first-coins")]);
        game.set_page(OWN_ADDRESS, Container::SafariTab);
        if is_refused {
            game.refuse_to_persist();
        }
        win_a_table(&mut game);
        assert_eq!(has(&mut game, "show-me-how"), is_refused);
        if is_refused {
            tap_all(&mut game, &["show-me-how", "copy-games", "back"]);
        }
        win_a_table(&mut game);
        assert_eq!(game.screen(), "Table");
    }
}

#[test]
fn other_browsers_get_a_line_on_the_title_that_interrupts_nothing() {
    let mut game = Headless::new(&[("journey", "first-coins")]);
    game.set_page(OWN_ADDRESS, Container::Tab);
    game.refuse_to_persist();
    win_a_table(&mut game);
    assert_eq!((game.screen().as_str(), game.notice_is_a_problem()), ("Table", None));
    tap_all(&mut game, &["menu", "main-menu"]);
    assert_eq!(game.screen(), "Title");
    assert_says(&mut game, "home screen");
}

#[test]
fn a_new_copy_on_the_home_screen_asks_once_for_what_was_copied() {
    let mut game = Headless::new(&[]);
    game.set_page(OWN_ADDRESS, Container::SafariHomeScreen);
    game.frames(2);
    game.tap("paste-games");
    assert_eq!((game.screen().as_str(), game.carries()), ("Title", &[CarryRequest::FromClipboard][..]));
    tap_all(&mut game, &["more", "settings", "saved-games"]);
    assert!(has(&mut game, "paste-games"));
}
