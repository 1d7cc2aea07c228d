use nim_night::driver::{
    Animal, Code, Family, GameResult, Length, Level, Name, Night, NightRules, Remark, Rule, Seat, StartRule, Who,
    WinRule, dice,
};
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::game;

const FOX: Who = Who::Person(Animal::Fox);
const OWL: Who = Who::Person(Animal::Owl);
const BEAR: Who = Who::Person(Animal::Bear);

/// The first `count` animals, youngest first, in a night that has begun.
pub fn family_of(count: usize, id: u32, rules: NightRules) -> Family {
    let mut family =
        Family { ages: Animal::ALL[..count].iter().map(|&animal| vec![animal]).collect(), ..Family::default() };
    family.begin_night(id, "2026-12-25".to_owned(), &Animal::ALL.map(Who::Person)[..count], rules);
    family
}

/// Plays the next game between two beginners, if there is one.
pub fn play_next(family: &mut Family) -> Option<GameResult> {
    let night = family.night_in_progress()?.clone();
    let mut fixture = family.next_fixture(&night)?;
    fixture.starter.get_or_insert(fixture.opening.seat);
    while let Some(step) = Level::Beginner.choose(&fixture.code.0, night.seed()) {
        fixture.code.0.play(step).unwrap();
    }
    family.note_turns(&night, &mut fixture);
    family.record(night.id, &fixture);
    fixture.result()
}

fn beats(winner: Who, loser: Who) -> GameResult {
    GameResult {
        players: [winner, loser],
        table: Code(game("3-4-5")),
        winner,
        winning_moves: [0, 0],
        turns: Vec::new(),
        line_ups: Vec::new(),
        bets: Vec::new(),
        tips: Vec::new(),
        is_play_off: false,
    }
}

/// Every game is one player's win and another's loss.
pub fn assert_adds_up(night: &Night) {
    let (wins, losses) = night.standings().iter().fold((0, 0), |sum, one| (sum.0 + one.wins, sum.1 + one.losses));
    assert_eq!([wins, losses], [night.results.len(); 2], "{night:?}");
}

pub fn assert_no_pair_meets_twice(night: &Night) {
    for (nth, result) in night.results.iter().enumerate() {
        let [one, other] = result.players;
        assert!(
            one != other
                && !night.results[..nth].iter().any(|earlier| earlier.involves(one) && earlier.involves(other)),
            "{night:?}"
        );
    }
}

#[test]
fn pairings_are_fair_for_every_size_of_family() {
    for (count, id) in (3..=8).flat_map(|count| (0..20).map(move |id| (count, id))) {
        let mut family = family_of(count, id, NightRules::default());
        let promised = family.nights[0].games_left().unwrap();
        while play_next(&mut family).is_some() {}
        let night = &family.nights[0];
        assert_eq!(night.results.len(), promised);
        assert_no_pair_meets_twice(night);

        let mut games: Vec<usize> = night.players.iter().map(|&who| night.games_of(who).count()).collect();
        games.sort_unstable();
        let mut fair = vec![3.min(count - 1); count];
        // An odd number of players cannot all play three.
        fair[count - 1] += usize::from(count > 4 && count % 2 == 1);
        assert_eq!(games, fair);
        let three_running = night
            .results
            .windows(3)
            .any(|run| run[0].players.iter().any(|&who| run.iter().all(|game| game.involves(who))));
        assert!(!three_running, "{night:?}");
    }
}

#[test]
fn pairings_stay_fair_as_people_come_and_go() {
    for id in 0..400 {
        let mut dice = dice(id.into());
        let mut family = family_of(dice.random_range(3..=8), id, NightRules::default());
        play_next(&mut family);
        for _ in 0..dice.random_range(1..8) {
            let who = Who::Person(*Animal::ALL.choose(&mut dice).unwrap());
            family.nights[0].set_present(who, dice.random());
            let present = family.nights[0].present();
            let is_series = family.nights[0].is_series();
            assert!(
                is_series
                    || play_next(&mut family)
                        .iter()
                        .all(|result| result.players.iter().all(|who| present.contains(who)))
            );
        }
        if family.nights[0].is_series() {
            continue;
        }
        while play_next(&mut family).is_some() {}
        let night = &family.nights[0];
        let present = family.nights[0].present();
        assert_no_pair_meets_twice(night);
        for &who in &present {
            let met = |other: Who| other == who || night.games_of(who).any(|result| result.involves(other));
            assert!(
                night.games_of(who).count() >= 3.min(present.len() - 1) || present.iter().all(|&other| met(other)),
                "{night:?}"
            );
        }
    }
}

#[test]
fn a_series_ends_as_soon_as_it_is_decided() {
    for (length, wins_needed) in [(Length::BestOfOne, 1), (Length::BestOfThree, 2), (Length::BestOfFive, 3)] {
        for id in 0..20 {
            let mut family = family_of(2, id, NightRules { length, ..NightRules::default() });
            while play_next(&mut family).is_some() {}
            let standings = family.nights[0].standings();
            assert!(standings[0].wins == wins_needed && standings[1].wins < wins_needed);
        }
    }
    let mut endless = family_of(2, 0, NightRules { length: Length::KeepGoing, ..NightRules::default() });
    assert!((0..40).all(|_| play_next(&mut endless).is_some()));
}

#[test]
fn tables_change_and_either_seat_can_be_the_right_one_while_the_rule_stays() {
    for (win, rules_seen) in
        [(WinRule::Misere, [true, false]), (WinRule::Normal, [false, true]), (WinRule::Mixed, [true, true])]
    {
        let mut family = family_of(2, 5, NightRules { length: Length::KeepGoing, win, ..NightRules::default() });
        let tables: Vec<_> = (0..200).map(|_| play_next(&mut family).unwrap().table.0.start().clone()).collect();
        assert!(tables.windows(2).all(|pair| pair[0].rows() != pair[1].rows()));
        assert!((70..=130).contains(&tables.iter().filter(|table| table.mover_wins() == Some(true)).count()));
        assert_eq!(
            [Rule::Misere, Rule::Normal].map(|rule| tables.iter().any(|table| table.rule() == rule)),
            rules_seen
        );
    }
}

#[test]
fn each_way_of_starting_singles_out_the_right_player() {
    let opening = |start, prepare: &dyn Fn(&mut Family)| {
        let mut family = family_of(2, 1, NightRules { start, ..NightRules::default() });
        prepare(&mut family);
        let fixture = family.next_fixture(&family.nights[0]).unwrap();
        (fixture.players[fixture.opening.seat.index()], fixture.starter.is_none())
    };
    let fox_started_and_won = |family: &mut Family| family.nights[0].results.push(beats(FOX, OWL));
    assert_eq!(opening(StartRule::YoungerChooses, &|family| family.ages.reverse()), (OWL, true));
    assert_eq!(opening(StartRule::YoungestStarts, &fox_started_and_won), (FOX, false));
    assert_eq!(
        opening(StartRule::NewerChooses, &|family| family.person_mut(Animal::Owl).new_to_nim = true),
        (OWL, true)
    );
    assert_eq!(
        opening(StartRule::NewerChooses, &|family| family.nights[0].results.push(beats(FOX, BEAR))),
        (OWL, true)
    );
    assert_eq!(opening(StartRule::LoserChooses, &|_| {}), (FOX, true));
    assert_eq!(opening(StartRule::LoserChooses, &fox_started_and_won), (OWL, true));
    assert_eq!(opening(StartRule::TakeTurns, &fox_started_and_won), (OWL, false));
}

#[test]
fn with_equal_ages_a_coin_decides_who_chooses_and_nobody_gets_a_hand() {
    let chooser = |id| {
        let mut family = family_of(2, id, NightRules::default());
        family.ages = vec![vec![Animal::Fox, Animal::Owl]];
        let fixture = family.next_fixture(&family.nights[0]).unwrap();
        assert_eq!((fixture.opening.by, fixture.starter, fixture.hands), (StartRule::CoinFlip, None, [None, None]));
        fixture.opening.seat
    };
    assert!((35..=65).contains(&(0..100).filter(|&id| chooser(id) == Seat::Home).count()));
}

#[test]
fn whoever_need_not_line_up_again_is_in_the_right_order_of_age() {
    let mut dice = dice(6);
    let mut spared = 0;
    for _ in 0..200 {
        let ages = Animal::ALL.map(|_| dice.random_range(0..6));
        let age = |animal: Animal| ages[animal as usize];
        let mut family = Family::default();
        for _ in 0..12 {
            let mut here = Animal::ALL.to_vec();
            here.shuffle(&mut dice);
            here.truncate(dice.random_range(2..=8));
            here.sort_by_key(|&one| age(one));
            if family.knows_ages_of(&here) {
                spared += 1;
            } else {
                family.set_ages(
                    &here.chunk_by(|&one, &next| age(one) == age(next)).map(<[_]>::to_vec).collect::<Vec<_>>(),
                );
            }
            assert!(family.knows_ages_of(&here));
            for pair in here.windows(2) {
                let [one, next] = [pair[0], pair[1]].map(|animal| family.age_of(Who::Person(animal)));
                assert_eq!(one.cmp(&next), age(pair[0]).cmp(&age(pair[1])), "{family:?}");
            }
        }
    }
    assert!(spared > 400, "{spared}");
}

#[test]
fn going_home_does_not_rank_above_staying_and_losing() {
    let cat = Who::Person(Animal::Cat);
    let results = vec![beats(FOX, cat), beats(FOX, BEAR), beats(OWL, BEAR), beats(FOX, BEAR)];
    let night = Night { players: vec![FOX, OWL, BEAR, cat], away: vec![cat], results, ..Night::default() };
    assert_eq!(night.standings().iter().map(|one| one.who).collect::<Vec<_>>(), [FOX, OWL, BEAR, cat]);
}

#[test]
fn a_play_off_leaves_one_winner_and_changes_nobodys_wins() {
    let mut family = family_of(3, 1, NightRules::default());
    family.nights[0].results = vec![beats(FOX, OWL), beats(OWL, BEAR), beats(BEAR, FOX)];
    assert_eq!(family.nights[0].tied_for_first().len(), 3);
    family.nights[0].begin_play_off();
    let games = std::iter::from_fn(|| play_next(&mut family)).collect::<Vec<_>>();
    let standings = family.nights[0].standings();
    assert_eq!((games.len(), standings[0].who), (2, games[1].winner));
    assert!(standings.iter().all(|one| (one.wins, one.losses) == (1, 1)) && standings[1].place == 2);
    assert_eq!(family.nights[0].tied_for_first(), []);
}

#[test]
fn the_games_that_count_begin_with_the_three_classic_tables() {
    let mut family = family_of(4, 1, NightRules::default());
    let tables = [(); 3].map(|()| play_next(&mut family).unwrap().table.0.start().clone());
    assert_eq!(tables, ["3-4-5", "1-3-5-7", "21 game"].map(|code| game(code).start().clone()));
}

#[test]
fn ties_break_on_fewer_losses_then_on_who_beat_whom() {
    let cat = Who::Person(Animal::Cat);
    let places = |results: Vec<GameResult>| {
        let night = Night { players: vec![FOX, OWL, BEAR, cat], results, ..Night::default() };
        [FOX, OWL, BEAR, cat].map(|who| night.standings().iter().find(|standing| standing.who == who).unwrap().place)
    };
    assert_eq!(places(vec![beats(FOX, OWL), beats(OWL, BEAR)]), [1, 2, 3, 4]);
    assert_eq!(places(vec![beats(OWL, FOX), beats(FOX, BEAR), beats(cat, OWL)]), [3, 2, 4, 1]);
    assert_eq!(places(vec![beats(FOX, OWL), beats(OWL, BEAR), beats(BEAR, FOX)]), [1, 1, 1, 4]);
}

#[test]
fn every_remark_is_true() {
    for id in 0..300 {
        let mut family = family_of(2 + id as usize % 7, id, NightRules::default());
        (0..=id % 13).for_each(|_| drop(play_next(&mut family)));
        let night = &family.nights[0];
        for (standing, remark) in night.standings().into_iter().zip(night.remarks()) {
            let who = standing.who;
            let played = standing.wins + standing.losses;
            let began_lost =
                |result: &GameResult| result.table.0.start().mover_wins() != Some(result.players[0] == who);
            let is_true = match remark {
                Remark::WonEveryGame => standing.losses == 0 && played > 1,
                Remark::BeatTheWinner => {
                    let is_first = |other| night.standings().iter().any(|one| one.who == other && one.place == 1);
                    standing.place > 1 && night.games_of(who).any(|game| game.winner == who && is_first(game.loser()))
                }
                Remark::WonFromTheHarderSeat => {
                    night.games_of(who).any(|result| result.winner == who && began_lost(result))
                }
                Remark::BouncedBack => {
                    night.games_of(who).skip_while(|game| game.winner == who).any(|game| game.winner == who)
                }
                Remark::WinningMoves(count) => {
                    let own = |game: &GameResult| {
                        game.winning_moves[game.players.iter().position(|&one| one == who).unwrap()]
                    };
                    count > 0 && count == night.games_of(who).map(own).sum::<u32>()
                }
                Remark::TookOnTheHarderSeat => night.games_of(who).any(began_lost),
                Remark::PlayedToTheEnd(games) => games == played && played > 0,
                Remark::Joined => played == 0,
                Remark::TookTurns(_) | Remark::WonThePlayOff | Remark::GuessedBest(_) | Remark::GaveGoodTips(_) => {
                    false
                }
            };
            assert!(is_true, "{remark:?} of {standing:?}");
        }
    }
}

#[test]
fn deleting_a_player_leaves_the_others_their_wins() {
    let mut family = family_of(3, 1, NightRules::default());
    family.nights[0].results = vec![beats(FOX, OWL), beats(BEAR, FOX), beats(FOX, BEAR), beats(BEAR, FOX)];
    family.delete_player(Animal::Owl);
    assert_eq!(family.nights[0].wins_of(FOX), 2);
    assert_eq!(family.head_to_head(), [([BEAR, FOX], [2, 1])]);
    assert!(!serde_json::to_string(&family).unwrap().contains("owl"));
}

#[test]
fn a_name_holds_twenty_characters_as_people_see_them() {
    let name = |typed: &str| Name::try_from(typed.to_owned()).ok().map(|name| name.as_str().to_owned());
    for whole in
        ["👨‍👩‍👧‍👦".repeat(20), "e\u{301}".repeat(20), "Ζωή".to_owned(), "小明".to_owned(), "{ $name } <b>".to_owned()]
    {
        assert_eq!(name(&whole), Some(whole));
    }
    assert_eq!(name(" A\nB\t").as_deref(), Some("A B"));
    assert_eq!([name(&"x".repeat(21)), name(&format!("x{}", "\u{301}".repeat(600)))], [None, None]);
}

#[test]
fn a_new_opponent_starts_a_new_series_and_a_tournament_stays_one() {
    let [fox, owl, bear] = [Animal::Fox, Animal::Owl, Animal::Bear].map(Who::Person);
    let mut family = family_of(2, 1, NightRules::default());
    play_next(&mut family);
    let night = &mut family.nights[0];
    night.set_present(bear, true);
    night.set_present(owl, false);
    assert_eq!((night.series_score(), night.games_left()), (Some(([fox, bear], [0, 0])), Some(3)));

    let mut family = family_of(3, 1, NightRules::default());
    play_next(&mut family);
    family.delete_player(Animal::Owl);
    assert_eq!((family.nights[0].is_series(), family.nights[0].games_left()), (false, Some(1)));
}

#[test]
fn a_player_who_leaves_by_a_slip_comes_back_to_the_same_game() {
    let mut family = family_of(3, 1, NightRules::default());
    let fixture = family.next_fixture(&family.nights[0]);
    let night = &mut family.nights[0];
    let leaver = fixture.as_ref().unwrap().players[0];
    night.game = fixture.clone();
    night.set_present(leaver, false);
    assert_eq!(night.playable_game(), None);
    night.set_present(leaver, true);
    assert_eq!(night.playable_game(), fixture.as_ref());
    night.set_present(leaver, false);
    night.drop_abandoned_game();
    assert!(night.game.is_none() && !night.players.contains(&leaver));
}
