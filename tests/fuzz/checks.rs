//! What must hold for any input.

use nim_night::driver::{Animal, Document, Game, Level, Limits, Phrase, Walkthrough, Seat, read_pasted};

pub fn check_code(text: &str) {
    if let Err(cause) = read_pasted(text) {
        assert!(!cause.in_english().contains(char::is_control));
    }
    for limits in [Limits::TABLE, Limits::SOLVER] {
        match Game::parse(text, limits) {
            Ok(game) => {
                assert_eq!(Game::parse(&game.to_string(), limits).as_ref(), Ok(&game));
                for step in game.position().winning_moves() {
                    assert_ne!(game.position().after(step).unwrap().mover_wins(), Some(true));
                }
            }
            Err(cause) => assert!(!cause.to_string().contains(char::is_control)),
        }
    }
}

/// A save that is accepted can be shown, played on and deleted from, and can still be read after each.
pub fn check_save(bytes: &[u8]) {
    let mut document = match Document::read(bytes) {
        Ok(document) => document,
        Err(cause) => return assert!(!Phrase::from(cause).in_english().contains(char::is_control)),
    };
    let reads_back = |document: &Document| assert_eq!(Document::read(&document.to_json()).as_ref(), Ok(document));
    reads_back(&document);
    document.family.head_to_head();
    Walkthrough::puzzles(0, document.progress().puzzles.saturating_add(1));
    for traveller in &document.travels.travellers {
        traveller.current_place().title();
        traveller.streak(Default::default());
        traveller.attempts.iter().for_each(|attempt| _ = (attempt.marks(), attempt.next_round()));
    }
    for night in &document.family.nights {
        assert!(night.remarks().into_iter().all(|remark| !remark.text().in_english().is_empty()));
        night.minutes_left();
        document.family.teams_of(night);
    }
    document.family.team_scores();

    let family = &mut document.family;
    family.night_in_progress_mut().into_iter().for_each(|night| night.drop_abandoned_game());
    if let Some(night) = family.night_in_progress().cloned() {
        if !family.knows_ages_of(&night.people_present()) {
            family.set_ages(&night.people_present().into_iter().map(|one| vec![one]).collect::<Vec<_>>());
        }
        if let Some(mut fixture) = night.game.clone().or_else(|| family.next_fixture(&night)) {
            fixture.starter.get_or_insert(Seat::Home);
            while let Some(step) = Level::Beginner.choose(&fixture.code.0, 0) {
                fixture.hands.iter_mut().flatten().for_each(|hand| _ = hand.tap(&fixture.code.0));
                fixture.code.0.play(step).unwrap();
            }
            family.note_turns(&night, &mut fixture);
            family.record(night.id, &fixture);
        }
    }
    reads_back(&document);
    document.delete_player(Animal::Fox);
    reads_back(&document);
}
