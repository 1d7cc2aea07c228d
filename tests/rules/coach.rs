use nim_night::driver::{Advice, Animal, Game, Hint, Objects, Player, Review, Seat, XRay};

use crate::brute_force::{BruteForce, legal_moves, small_positions};
use crate::game;

fn review(game: &Game) -> Review {
    Review::new(game, Seat::Home, [Animal::Fox, Animal::Owl].map(Player::person))
}

#[test]
fn the_hint_wins_whenever_a_move_does() {
    let mut search = BruteForce::default();
    for position in small_positions() {
        let [first, second, third] = [1, 2, 3].map(|step| Hint::at(step, &position, Objects::Coins));
        let Some(Advice::Move(step)) = third.advice else { panic!("{position:?}") };
        assert!(position.after(step).is_ok(), "{position:?}");
        if search.mover_wins(&position) {
            assert!(search.winning_moves(&position).contains(&step), "{position:?}");
            assert!(first.text.in_english().starts_with("Yes") && first.advice.is_none(), "{position:?}");
            let has_a_choice_of_row = position.rows().iter().filter(|&&size| size > 0).count() > 1;
            assert_eq!(
                second.advice,
                Some(if has_a_choice_of_row { Advice::Row(step.row) } else { Advice::Move(step) })
            );
        } else {
            assert!(first.text.in_english().starts_with("No move wins") && first.is_last, "{position:?}");
        }
    }
}

#[test]
fn the_hint_gives_the_simplest_true_reason() {
    for (code, reason) in [
        ("4 normal", "Take 4, to leave nothing. You win!"),
        ("4", "to leave just the last coin."),
        ("1-1-3", "to leave 3 single coins. They will get the last."),
        ("thirteen", "to leave 4 groups of 3. Then make their take and yours add up to 3."),
        ("7 max3", "to leave a group of 4 and 1 more."),
        ("2-5", "two equal rows. Then copy them, until you can leave just an odd number of singles."),
        ("1-1-2-4 normal", "rows that pair up. Then copy their moves."),
        ("1-2-5", "1-2-3"),
        ("3-4-5", "bundles that all pair up"),
        ("2-7 max2 normal", "values whose bundles pair up"),
        ("5-7 max2", "values whose bundles pair up"),
        ("3-5 max2", "an odd number of rows worth 1"),
    ] {
        let text = Hint::at(3, game(code).position(), Objects::Coins).text.in_english();
        assert!(text.contains(reason), "{code}: {text}");
    }
}

#[test]
fn what_the_x_ray_shows_and_says_agrees_with_brute_force() {
    let mut search = BruteForce::default();
    for position in small_positions() {
        let x_ray = XRay::of(&position);
        let wins = search.mover_wins(&position);
        let shown = if x_ray.counts_singles {
            x_ray.bundles().count().is_multiple_of(2)
        } else {
            x_ray.bundles().any(|bundle| bundle.partner.is_none())
        };
        assert_eq!(shown, wins, "{position:?}");
        assert_eq!(x_ray.verdict(false).in_english().ends_with("can win."), wins, "{position:?}");
        assert_eq!(x_ray.verdict(true).in_english().ends_with("winning take!"), !wins, "{position:?}");
        for (row, split) in x_ray.rows.iter().enumerate() {
            let aside = split.groups * position.take_limit().map_or(0, |limit| limit + 1);
            assert_eq!(aside + split.bundles.iter().map(|bundle| bundle.size).sum::<u32>(), position.rows()[row]);
            for (size, partner) in split.bundles.iter().filter_map(|bundle| Some((bundle.size, bundle.partner?))) {
                assert!(
                    partner != row
                        && x_ray.rows[partner]
                            .bundles
                            .iter()
                            .any(|other| (other.size, other.partner) == (size, Some(row)))
                );
            }
        }
    }
}

#[test]
fn the_review_marks_every_move_as_brute_force_does() {
    let mut search = BruteForce::default();
    for position in small_positions() {
        let winning = search.winning_moves(&position);
        for step in legal_moves(&position) {
            let mut game = Game::new(position.clone());
            game.play(step).unwrap();
            let review = review(&game);
            assert_eq!(
                [review.holder(0) == Seat::Home, review.holder(1) == Seat::Home],
                [!winning.is_empty(), winning.contains(&step)]
            );
            assert_eq!(review.is_slip(0), !winning.is_empty() && !winning.contains(&step), "{game}");
            assert_eq!(
                review.better_move(0).map(|better| winning.contains(&better)),
                review.is_slip(0).then_some(true)
            );
        }
    }
}

#[test]
fn the_key_move_is_the_last_slip_and_names_the_lesson_that_was_missed() {
    for (code, key, lesson) in [
        ("3-4-5 normal A1 A2 C2 B1 B1 C1 B1 C1 B1 C1", Some(2), 4),
        ("3-4-5 normal B4 C2 A3 C3", Some(0), 8),
        ("1-1-3 C3 A1 B1", Some(0), 11),
        ("2-2 normal A2 B2", None, 10),
        ("5 max3 A1 A3 A1", None, 3),
    ] {
        let review = review(&game(code));
        assert_eq!((review.key_move(), review.lesson_for_loser()), (key, lesson), "{code}");
    }
}

#[test]
fn a_hint_takes_from_the_row_whose_bundle_the_x_ray_shows_alone() {
    let mut checked = 0;
    for position in crate::brute_force::small_positions() {
        let x_ray = XRay::of(&position);
        if position.take_limit().is_some() || !x_ray.columns_decide() || position.mover_wins() != Some(true) {
            continue;
        }
        let Some(Advice::Move(step)) = Hint::at(3, &position, Objects::Coins).advice else { panic!("a move") };
        if let Some(largest) = x_ray.bundles().filter(|it| it.partner.is_none()).map(|it| it.size).max() {
            assert!(
                x_ray.rows[step.row].bundles.iter().any(|it| it.size == largest && it.partner.is_none()),
                "{position:?}"
            );
            checked += 1;
        }
    }
    assert!(checked > 500, "{checked}");
}
