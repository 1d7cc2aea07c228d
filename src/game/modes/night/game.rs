//! The night's game on the table: how it is dealt, and kept in the save.

use bevy::prelude::*;

use super::progress::show_how_it_stands;
use super::{MODE, turns};
use crate::game::frame::FrameSet;
use crate::game::gameplay::{Announcement, Caution, Coaching, Deal, GameEnded, GameRecord, History, Starter, Terms};
use crate::game::navigation::Navigator;
use crate::game::persistence::Save;
use crate::model::family::{Animal, Code, Family, Fixture, HelpingHand, Night, Player, Seat, StartRule, Who};
use crate::model::save::LastPlayed;
use crate::model::text::{Phrase, say};

/// The game that the night dealt last.
#[derive(Resource, Default)]
pub struct Tonight {
    pub(super) id: u32,
    /// Counted from 1. A warm-up is 0.
    pub number: usize,
    pub(super) fixture: Option<Fixture>,
    /// In teams: by seat, the member whose turn comes next.
    pub(super) up: [Option<Animal>; 2],
    pub(super) has_had_seat_advice: bool,
}

impl Tonight {
    pub(super) fn helping_hand(&self, seat: Seat) -> Option<&HelpingHand> {
        let fixture = self.fixture.as_ref()?;
        let own = fixture.own_hands.iter().find(|(owner, _)| Some(*owner) == self.up[seat.index()]);
        own.map(|(_, hand)| hand).or(fixture.hands[seat.index()].as_ref())
    }

    pub(super) fn helping_hand_mut(&mut self, seat: Seat) -> Option<&mut HelpingHand> {
        let fixture = self.fixture.as_mut()?;
        let own = fixture.own_hands.iter_mut().find(|(owner, _)| Some(*owner) == self.up[seat.index()]);
        own.map(|(_, hand)| hand).or(fixture.hands[seat.index()].as_mut())
    }

    /// Whether another window has played on, changed the players or ended the night since this one last stored it.
    fn is_behind(&self, family: &Family) -> bool {
        let Some(ours) = self.fixture.as_ref().filter(|ours| !ours.code.0.position().is_over()) else { return false };
        let night = family.night(self.id).filter(|night| night.game_number() == self.number);
        let Some((night, saved)) = night.zip(night.and_then(Night::playable_game)) else { return true };
        let up = Seat::BOTH.map(|seat| family.rotation(night, ours, seat).first().copied());
        let is_lined_up = ours.starter.is_some() && self.up != [None, None];
        let state = |game: &Fixture| (game.players, game.code.clone(), game.starter, game.turns.clone());
        state(saved) != state(ours) || is_lined_up && up != self.up
    }
}

pub(super) fn plugin(app: &mut App) {
    let follow = (store, turns::line_up, doubt, furnish).chain();
    app.init_resource::<Tonight>().add_systems(Update, follow.in_set(FrameSet::Follow));
}

pub(super) fn deal(family: &Family, night: &Night, fixture: &Fixture) -> Deal {
    let opening = fixture.opening;
    let has_a_choice = night.rules.start.gives_a_choice() || fixture.is_in_teams();
    let host = if let [Who::Team(_), Who::Computer(level)] = fixture.players { Some(level) } else { None };
    let remark = |message: Phrase| host.map(|level| message.with("level", level.key()));
    let has_met = night.results.last().is_some_and(|latest| latest.involves(fixture.players[1]));
    Deal {
        game: fixture.code.0.clone(),
        objects: fixture.objects,
        players: fixture.players.map(|who| Player::of(who, family).expect("a deleted player has no game")),
        starter: fixture.starter.map_or(Starter::ChosenBy(opening.seat), Starter::Is),
        // A game that is being resumed has had its coin flip already.
        toss: (opening.by == StartRule::CoinFlip && night.game.is_none()).then_some(opening.seat),
        seed: night.seed(),
        terms: Terms {
            history: History::LastMove { may_undo: fixture.may_undo },
            chooser: Some(opening.seat).filter(|seat| has_a_choice && !fixture.players[seat.index()].is_computer()),
            aids: night.rules.hints,
            guards_turns: true,
            music: Some(super::MUSIC),
            greeting: remark(if has_met { say!("banter-rematch-after-winning") } else { say!("banter-team-hello") }),
            farewells: remark(say!("banter-lost")).zip(remark(say!("banter-won"))).map(Into::into),
            link: vec![("night", night.id.to_string()), ("round", night.game_number().to_string())],
            ..Terms::free(MODE)
        },
    }
}

pub(super) fn store(
    mut commands: Commands,
    navigator: Res<Navigator>,
    mut announcements: MessageReader<Announcement>,
    mut endings: MessageReader<GameEnded>,
    record: Res<GameRecord>,
    mut tonight: ResMut<Tonight>,
    mut save: ResMut<Save>,
) {
    let is_active = !announcements.is_empty() || record.is_changed() || tonight.is_changed();
    let restarted = announcements.read().filter(|news| **news == Announcement::Restarted).count() > 0;
    let ended = endings.read().count() > 0;
    if !is_active || record.terms().mode != MODE || !navigator.has_table_open() {
        return;
    }
    save.refresh();
    if tonight.is_behind(&save.family) {
        let id = tonight.id;
        let number = tonight.number;
        return commands.queue(move |world: &mut World| show_how_it_stands(world, id, number));
    }
    let is_news = (record.is_changed() || tonight.is_changed()) && (ended || record.winner().is_none());
    let (true, Tonight { id, number, fixture: Some(fixture), .. }) = (is_news, tonight.bypass_change_detection())
    else {
        return;
    };
    // A restart gives the tokens back.
    for (hand, who) in fixture.hands.iter_mut().zip(fixture.players).filter(|_| restarted) {
        *hand =
            hand.as_ref().and(who.animal()).map(|animal| HelpingHand::new(save.family.person_or_new(animal).tokens));
    }
    for (owner, hand) in fixture.own_hands.iter_mut().filter(|_| restarted) {
        *hand = HelpingHand::new(save.family.person_or_new(*owner).tokens);
    }
    fixture.code = Code(record.game().clone());
    fixture.starter = record.chosen_starter();
    fixture.may_undo = record.terms().history == History::LastMove { may_undo: true };
    if let Some(night) = save.family.night(*id) {
        save.family.note_turns(night, fixture);
    }
    save.play(LastPlayed::Night, |save| save.family.store_game(*id, *number, fixture.clone()));
}

/// Has Take ask "Sure?" of whoever has a token to spare.
fn doubt(record: Res<GameRecord>, tonight: Res<Tonight>, mut caution: ResMut<Caution>) {
    if record.terms().mode != MODE || !(record.is_changed() || tonight.is_changed()) {
        return;
    }
    let hand = tonight.helping_hand(record.seat_to_move());
    let position = record.position();
    let moves =
        position.moves().into_iter().filter(|&step| hand.is_some_and(|hand| hand.doubts(position, step))).collect();
    *caution = Caution { revision: record.revision(), moves };
}

/// Asks for what the night needs round the table.
fn furnish(record: Res<GameRecord>, tonight: Res<Tonight>, save: Res<Save>, mut coaching: ResMut<Coaching>) {
    let Some(night) = save.family.night(tonight.id).filter(|_| record.terms().mode == MODE) else { return };
    let has_audience = night.is_in_teams() || night.present().len() > 2;
    let has_tokens = tonight.helping_hand(record.seat_to_act()).is_some();
    if (coaching.has_audience, coaching.has_tokens) != (has_audience, has_tokens) {
        coaching.has_audience = has_audience;
        coaching.has_tokens = has_tokens;
    }
}
