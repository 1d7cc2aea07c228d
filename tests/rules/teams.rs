use nim_night::driver::{
    Animal, Climb, Document, Family, Fixture, Format, Keeper, Length, Level, MemoryStore, Night, NightRules, Seat,
    Team, Who, dice,
};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::nights::{assert_adds_up, family_of, play_next};

fn rules(format: Format) -> NightRules {
    NightRules { format, length: Length::KeepGoing, ..NightRules::default() }
}

fn tonight(family: &Family) -> &Night {
    family.night_in_progress().unwrap()
}

fn document_of(people: usize, id: u32, format: Format) -> Document {
    let mut document = Document::default();
    document.family = family_of(people, id, rules(format));
    document
}

fn deal_teams(family: &mut Family) {
    let teams = family.teams_of(tonight(family));
    family.change_night(|night| night.teams = teams);
}

/// As the table does it. Returns the game as it then stands.
fn make_a_move(document: &mut Document, choose: impl Fn(&Fixture) -> Level) -> Option<Fixture> {
    if tonight(&document.family).rules.format == Format::Teams {
        deal_teams(&mut document.family);
    }
    let night = tonight(&document.family);
    let mut fixture = document.family.fixture_to_play(night)?;
    fixture.starter.get_or_insert(if fixture.code.0.start().is_lost() { Seat::Guest } else { Seat::Home });
    let step = choose(&fixture).choose(&fixture.code.0, night.seed()).unwrap();
    fixture.code.0.play(step).unwrap();
    document.family.note_turns(night, &mut fixture);
    document.family.store_game(night.id, night.game_number(), fixture.clone());
    Some(fixture)
}

#[test]
fn suggested_teams_are_even_and_have_young_and_old() {
    for people in 2..=8 {
        let family = family_of(people, 1, rules(Format::Teams));
        let teams = family.teams_of(tonight(&family));
        let mut everyone = teams.concat();
        everyone.sort();
        assert_eq!(everyone, Animal::ALL[..people]);
        assert!(teams[0].len().abs_diff(teams[1].len()) <= 1, "{teams:?}");
        let ages = teams.each_ref().map(|team| team.iter().map(|&animal| animal as usize).collect::<Vec<_>>());
        let means = ages.each_ref().map(|team| team.iter().sum::<usize>() as f32 / team.len() as f32);
        assert!((means[0] - means[1]).abs() <= 1.0, "{teams:?}");
        let is_mixed =
            |team: &Vec<usize>| team.iter().any(|age| 2 * age < people) && team.iter().any(|age| 2 * age >= people);
        assert!(people < 4 || ages.iter().all(is_mixed), "{teams:?}");
    }
}

/// Nobody moves again before each teammate who is here has had a turn since.
#[test]
fn the_rotation_is_fair_for_any_sizes_joins_and_leaves() {
    let mut checked = 0;
    for seed in 0..150 {
        let mut dice = dice(seed);
        let format = *[Format::Teams, Format::Teams, Format::AllOfUs].choose(&mut dice).unwrap();
        let mut document = document_of(dice.random_range(2..=8), seed as u32, format);
        let mut turns: Vec<Animal> = Vec::new();
        for _ in 0..80 {
            let animal = *Animal::ALL.choose(&mut dice).unwrap();
            let moved = document.family.teams_after_moving(tonight(&document.family), animal);
            match (dice.random_range(0..12), moved) {
                (0, _) => document.family.toggle_attendance(Who::Person(animal)),
                (1, Some(teams)) if format == Format::Teams => {
                    document.family.change_night(|night| night.teams = teams)
                }
                _ => {}
            }
            let family = document.family.clone();
            let night = tonight(&document.family).clone();
            let Some(fixture) = make_a_move(&mut document, |_| Level::Beginner) else { continue };
            assert_eq!(Document::read(&document.to_json()).as_ref(), Ok(&document));
            let side = fixture.players[fixture.starter.unwrap().after_moves(fixture.turns.len() - 1).index()];
            let mut team = family.members(&night, side);
            team.retain(|member| night.people_present().contains(member));
            let Who::Person(mover) = *fixture.turns.last().unwrap() else {
                assert!(side.is_computer());
                continue;
            };
            assert!(team.contains(&mover), "{mover:?} is not among {team:?}");
            if let Some(before) = turns.iter().rposition(|&earlier| earlier == mover) {
                for mate in team.iter().filter(|&&mate| mate != mover) {
                    assert!(turns[before..].contains(mate), "seed {seed}: {mate:?} was skipped");
                    checked += 1;
                }
            }
            turns.push(mover);
        }
        assert_adds_up(tonight(&document.family));
    }
    assert!(checked > 5000, "{checked}");
}

#[test]
fn taking_a_move_back_gives_the_turn_back() {
    let mut document = document_of(5, 3, Format::Teams);
    let mut fixture = (0..3).filter_map(|_| make_a_move(&mut document, |_| Level::Perfect)).last().unwrap();
    let family = &document.family;
    let mover = fixture.turns[2];
    let seat = fixture.starter.unwrap();
    assert_ne!(Who::Person(family.rotation(tonight(family), &fixture, seat)[0]), mover);
    fixture.code.0.undo();
    family.note_turns(tonight(family), &mut fixture);
    assert_eq!(Who::Person(family.rotation(tonight(family), &fixture, seat)[0]), mover);
}

#[test]
fn the_youngest_chooses_and_has_the_hand_on_either_team() {
    let mut document = document_of(4, 3, Format::Teams);
    for seat in Seat::BOTH {
        let family = &document.family;
        let night = tonight(&document.family);
        let fixture = family.next_fixture(night).unwrap();
        let owners: Vec<Animal> = fixture.own_hands.iter().map(|(owner, _)| *owner).collect();
        assert_eq!(
            (family.team_chooser(night), fixture.opening.seat, fixture.starter),
            (Some(Animal::Fox), seat, None)
        );
        assert!(owners.contains(&Animal::Fox) && !owners.contains(&Animal::Cat), "{owners:?}");
        let moved = family.teams_after_moving(night, Animal::Fox).unwrap();
        document.family.change_night(|night| night.teams = moved);
    }
}

#[test]
fn nobody_can_leave_a_team_empty() {
    let mut document = document_of(3, 3, Format::Teams);
    let teams = document.family.teams_of(tonight(&document.family));
    assert_eq!(teams, [vec![Animal::Fox, Animal::Bear], vec![Animal::Owl]]);
    assert_eq!(document.family.teams_after_moving(tonight(&document.family), Animal::Owl), None);
    make_a_move(&mut document, |_| Level::Perfect);
    document.family.toggle_attendance(Who::Person(Animal::Owl));
    assert_eq!((make_a_move(&mut document, |_| Level::Perfect), &tonight(&document.family).teams), (None, &teams));
    document.family.change_night(Night::drop_abandoned_game);
    let fixture = make_a_move(&mut document, |_| Level::Perfect).unwrap();
    assert_eq!((fixture.code.0.moves().len(), &tonight(&document.family).teams[1]), (1, &vec![Animal::Bear]));
}

#[test]
fn each_sides_youngest_chooses_in_turn() {
    let mut family = family_of(4, 3, rules(Format::Teams));
    deal_teams(&mut family);
    for chooser in [Animal::Fox, Animal::Owl, Animal::Fox, Animal::Owl] {
        let night = tonight(&family);
        let fixture = family.next_fixture(night).unwrap();
        assert_eq!(family.team_chooser(night), Some(chooser));
        assert!(family.members(night, fixture.players[fixture.opening.seat.index()]).contains(&chooser));
        assert!(fixture.own_hands.iter().map(|(owner, _)| owner).eq(&[Animal::Fox, Animal::Owl]));
        play_next(&mut family);
    }
}

/// A decision is a turn with more than one move to choose from. Prints the figures when run with `--nocapture`.
#[test]
fn every_table_gives_each_person_at_it_two_decisions() {
    for (format, people) in Format::ALL.into_iter().flat_map(|format| (2..=8).map(move |people| (format, people))) {
        let mut fewest = f32::MAX;
        for (id, number) in (0..3).flat_map(|id| (0..7).map(move |number| (id, number))) {
            let mut family = family_of(if format == Format::OneToOne { 2 } else { people }, id, rules(format));
            let result = play_next(&mut family.clone()).unwrap();
            family.nights[0].results = vec![result; number];
            let table = family.nights[0].next_table().0;
            let side = match format {
                Format::OneToOne => 1,
                Format::Teams => people.div_ceil(2),
                Format::AllOfUs => people,
            };
            let decisions = |seed: u64| {
                let mut game = table.clone();
                let mut count = 0;
                while let Some(step) = [Level::Casual, Level::Clever][seed as usize % 2].choose(&game, seed) {
                    count += usize::from(game.position().moves().len() > 1);
                    game.play(step).unwrap();
                }
                count as f32 / (2 * side) as f32
            };
            fewest = fewest.min((0..60).map(decisions).sum::<f32>() / 60.0);
        }
        println!("{format:?} with {people}: {fewest:.1} each, on the smallest table");
        assert!(fewest >= 2.0, "{format:?} with {people}: {fewest}");
    }
}

#[test]
fn team_games_change_nobodys_own_figures() {
    for format in [Format::Teams, Format::AllOfUs] {
        let mut family = family_of(4, 1, NightRules::default());
        while play_next(&mut family).is_some() {}
        family.nights[0].finish();
        let before = (family.head_to_head(), family.people.clone());
        let players = family.nights[0].players.clone();
        family.begin_night(2, "2026-12-26".to_owned(), &players, NightRules { format, ..NightRules::default() });
        while play_next(&mut family).is_some() {}
        assert!(tonight(&family).results.len() >= 2);
        assert_eq!((family.head_to_head(), family.people.clone()), before);
        assert!(players.iter().all(|&who| tonight(&family).games_of(who).next().is_none()));
    }
}

#[test]
fn the_climb_goes_up_with_each_win_and_ends_at_the_top_or_with_the_third_loss() {
    let mut document = document_of(3, 8, Format::AllOfUs);
    let mut rivals = Vec::new();
    while let Some(fixture) = make_a_move(&mut document, |_| Level::Perfect) {
        rivals.extend(fixture.result().map(|_| fixture.players[1]));
    }
    assert_eq!(rivals, Level::ALL.map(Who::Computer));
    document.family.finish_night();

    let date = "2026-12-26".to_owned();
    let players = document.family.nights[0].players.clone();
    document.family.begin_night(9, date, &players, rules(Format::AllOfUs));
    let we_slip = |fixture: &Fixture| match fixture.starter.unwrap().after_moves(fixture.turns.len()) {
        Seat::Home => Level::Beginner,
        Seat::Guest => Level::Perfect,
    };
    while make_a_move(&mut document, we_slip).is_some() {}
    let night = tonight(&document.family);
    assert_eq!((night.climb().lives, night.results.len() - night.wins_of(Who::Team(Team::AllOfUs))), (0, 3));
    assert_eq!(document.family.best_climb(), Some(Climb { beaten: 5, lives: 3 }));
}

#[test]
fn a_returning_family_gets_its_teams_again_and_their_score_adds_up() {
    let mut document = document_of(4, 1, Format::Teams);
    let chosen = [vec![Animal::Fox, Animal::Owl], vec![Animal::Bear, Animal::Cat]];
    document.family.change_night(|night| night.teams = chosen.clone());
    for id in [2, 3] {
        while tonight(&document.family).results.len() < 2 {
            make_a_move(&mut document, |_| Level::Beginner);
        }
        document.family.finish_night();
        let date = "2026-12-26".to_owned();
        let players = document.family.nights[0].players.clone();
        document.family.begin_night(id, date, &players, rules(Format::Teams));
        assert_eq!(document.family.teams_of(tonight(&document.family)), chosen);
    }
    let [(teams, wins)] = &document.family.team_scores()[..] else { panic!("one line-up has met") };
    assert_eq!((teams, wins[0] + wins[1]), (&chosen.map(|team| team.into_iter().map(Who::Person).collect()), 4));
}

#[test]
fn a_deleted_member_leaves_no_trace_and_the_game_goes_on() {
    let mut document = document_of(4, 1, Format::Teams);
    while tonight(&document.family).results.is_empty() || !tonight(&document.family).game_has_moves() {
        make_a_move(&mut document, |_| Level::Perfect);
    }
    document.settings.player = Animal::Frog;
    document.settings.animals = [Animal::Frog, Animal::Panda];
    document.delete_player(Animal::Fox);
    assert!(!String::from_utf8(document.to_json()).unwrap().contains("fox"));
    assert_eq!(make_a_move(&mut document, |_| Level::Perfect).unwrap().turns.len(), 2);
    assert_eq!(Document::read(&document.to_json()), Ok(document));
}

#[test]
fn a_result_stays_with_those_who_played_it() {
    let [fox, owl, bear] = [Animal::Fox, Animal::Owl, Animal::Bear].map(Who::Person);
    let mut document = document_of(3, 1, Format::Teams);
    while tonight(&document.family).results.is_empty() {
        make_a_move(&mut document, |_| Level::Perfect);
    }
    let scores = document.family.team_scores();
    assert_eq!(scores[0].0, [vec![fox, bear], vec![owl]]);
    document.family.toggle_attendance(owl);
    deal_teams(&mut document.family);
    let podium = Team::RIVALS.map(|team| tonight(&document.family).played_for(Who::Team(team)));
    assert_eq!((&document.family.team_scores(), &podium), (&scores, &scores[0].0));

    document.delete_player(Animal::Owl);
    let [([_, moon], wins)] = &document.family.team_scores()[..] else { panic!("the score is gone") };
    assert!(moon[0].is_gone() && *wins == scores[0].1);
}

#[test]
fn a_window_that_is_behind_cannot_change_the_format_of_a_night_that_is_under_way() {
    let store = MemoryStore::default();
    let (mut keeper, _) = Keeper::open(Box::new(store.clone()));
    let mut playing = document_of(4, 1, Format::Teams);
    keeper.save(&mut playing);
    let (mut other_keeper, mut behind) = Keeper::open(Box::new(store));
    make_a_move(&mut playing, |_| Level::Perfect);
    keeper.save(&mut playing);
    behind.family.change_night(|night| night.agree(rules(Format::OneToOne)));
    other_keeper.save(&mut behind);
    assert!(tonight(&behind.family).rules.format == Format::Teams && tonight(&behind.family).game_has_moves());
}

#[test]
fn the_format_stands_once_there_is_a_move() {
    let mut document = document_of(4, 1, Format::OneToOne);
    document.family.toggle_attendance(Who::Computer(Level::Clever));
    document.family.change_night(|night| night.agree(rules(Format::Teams)));
    assert_eq!(tonight(&document.family).present().len(), 4);
    make_a_move(&mut document, |_| Level::Perfect);
    document.family.change_night(|night| night.agree(rules(Format::OneToOne)));
    assert_eq!(tonight(&document.family).rules.format, Format::Teams);
}
