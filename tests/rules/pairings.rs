//! Who plays whom as people join, leave and are deleted.

use nim_night::driver::{Animal, Document, Night, NightRules, Who, dice};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::nights::{assert_adds_up, assert_no_pair_meets_twice, family_of, play_next};

fn games_of_those_present(night: &Night) -> Vec<usize> {
    night.present().into_iter().map(|who| night.games_of(who).count()).collect()
}

fn spread(games: &[usize]) -> usize {
    games.iter().max().unwrap() - games.iter().min().unwrap()
}

/// Each player's games, for every set of further pairs that gives everyone three or all the opponents they have left.
fn every_full_ending(night: &Night) -> Vec<Vec<usize>> {
    let present = night.present();
    let games = games_of_those_present(night);
    let pairs = (0..present.len()).flat_map(|one| (0..one).map(move |other| [one, other]));
    let open: Vec<[usize; 2]> =
        pairs.filter(|&[one, other]| !night.games_of(present[one]).any(|game| game.involves(present[other]))).collect();
    let after = |chosen: u32| -> Vec<usize> {
        let more =
            |player| (0..open.len()).filter(|&nth| chosen >> nth & 1 == 1 && open[nth].contains(&player)).count();
        (0..present.len()).map(|player| games[player] + more(player)).collect()
    };
    let most = after(u32::MAX);
    let is_full = |ending: &Vec<usize>| ending.iter().zip(&most).all(|(&games, &most)| games >= most.min(3));
    (0..1 << open.len()).map(after).filter(is_full).collect()
}

#[test]
fn after_any_joins_and_leaves_nobody_gets_a_game_more_than_is_needed() {
    let mut checked = 0;
    for id in 0..600 {
        let mut dice = dice(id.into());
        let mut family = family_of(dice.random_range(3..=6), id, NightRules::default());
        play_next(&mut family);
        for _ in 0..dice.random_range(1..5) {
            family.nights[0].toggle_attendance(Who::Person(*Animal::ALL[..7].choose(&mut dice).unwrap()));
            (0..dice.random_range(0..3)).for_each(|_| drop(play_next(&mut family)));
        }
        let before = family.nights[0].clone();
        if !(3..=6).contains(&before.present().len()) || before.series.is_some() {
            continue;
        }
        while play_next(&mut family).is_some() {}
        let night = &family.nights[0];
        let endings = every_full_ending(&before);
        assert_no_pair_meets_twice(night);
        assert_eq!(Some(night.results.len() - before.results.len()), before.games_left(), "{before:?}");

        let (games, total) = (games_of_those_present(night), |games: &Vec<usize>| games.iter().sum::<usize>());
        let fewest = endings.iter().map(total).min().unwrap();
        let evenest =
            endings.iter().filter(|ending| total(ending) == fewest).map(|ending| spread(ending)).min().unwrap();
        assert!(total(&games) <= fewest && spread(&games) <= evenest, "{games:?} after {before:?}");
        assert!(endings.contains(&games) || games.len() == 3 && spread(&games) < evenest, "{games:?} after {before:?}");
        checked += 1;
    }
    assert!(checked > 300, "{checked}");
}

#[test]
fn when_one_leaves_and_another_joins_everyone_still_gets_as_many_games() {
    for (players, games_before, games_each) in [(4, 4, 3), (3, 1, 2), (6, 3, 3)] {
        let mut family = family_of(players, 1, NightRules::default());
        (0..games_before).for_each(|_| drop(play_next(&mut family)));
        let leaver = family.nights[0].results[0].players[0];
        [leaver, Who::Person(Animal::Penguin)].into_iter().for_each(|who| family.nights[0].toggle_attendance(who));
        while play_next(&mut family).is_some() {}
        let games = games_of_those_present(&family.nights[0]);
        // Where the games do not come out even, one player has to have one more.
        let extra = games.iter().sum::<usize>() - games_each * players;
        assert!(games.iter().all(|&games| games >= games_each) && extra <= 1, "{players}: {games:?}");
    }
}

#[test]
fn a_visitor_does_not_cut_a_series_short() {
    for (id, visitors_games) in (0..30).flat_map(|id| [(id, 0), (id, 1), (id, 2)]) {
        let mut family = family_of(2, id, NightRules::default());
        (0..id % 3).for_each(|_| drop(play_next(&mut family)));
        family.nights[0].toggle_attendance(Who::Person(Animal::Cat));
        (0..visitors_games).for_each(|_| drop(play_next(&mut family)));
        family.nights[0].toggle_attendance(Who::Person(Animal::Cat));
        while play_next(&mut family).is_some() {}
        let (_, wins) = family.nights[0].series_score().unwrap();
        assert_eq!(wins.into_iter().max(), Some(2), "{:?}", family.nights[0]);
    }
}

#[test]
fn deleting_players_changes_nobody_elses_place_or_record() {
    for id in 0..200 {
        let mut document = Document::default();
        document.family = family_of(2 + id as usize % 7, id, NightRules::default());
        while play_next(&mut document.family).is_some() {}
        let before = document.family.nights[0].standings();
        for &animal in Animal::ALL.sample(&mut dice(id.into()), 4) {
            document.delete_player(animal);
            let night = &Document::read(&document.to_json()).unwrap().family.nights[0];
            assert_adds_up(night);
            assert!(night.standings().iter().all(|standing| standing.who.is_gone() || before.contains(standing)));
            assert_eq!(night.standings().len(), before.len());
        }
    }
}

#[test]
fn a_child_who_joins_in_mid_night_has_a_helping_hand() {
    let mut family = family_of(2, 1, NightRules::default());
    play_next(&mut family);
    family.nights[0].toggle_attendance(Who::Person(Animal::Cat));
    family.ages.insert(0, vec![Animal::Cat]);
    let fixture = family.next_fixture(&family.nights[0]).unwrap();
    assert_eq!(fixture.hands.map(|hand| hand.is_some()), fixture.players.map(|who| who.animal() == Some(Animal::Cat)));
}
