//! Setting up a night's next game: who chooses or starts, and who has a helping hand.

use std::cmp::Ordering;

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::{Code, Family, Fixture, HelpingHand, Night, Person, Seat, Who};
use crate::model::dice::dice;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum StartRule {
    #[default]
    YoungerChooses,
    NewerChooses,
    LoserChooses,
    YoungestStarts,
    TakeTurns,
    CoinFlip,
}

impl StartRule {
    pub const ALL: [Self; 6] = [
        Self::YoungerChooses,
        Self::NewerChooses,
        Self::LoserChooses,
        Self::YoungestStarts,
        Self::TakeTurns,
        Self::CoinFlip,
    ];

    pub fn gives_a_choice(self) -> bool {
        matches!(self, Self::YoungerChooses | Self::NewerChooses | Self::LoserChooses)
    }
}

/// Who was singled out to choose or to start, and why.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Opening {
    pub seat: Seat,
    /// The rule that settled it. Where the night's own cannot, age does, and then a coin.
    pub by: StartRule,
}

impl Family {
    /// `None` once the night has no game left to play.
    pub fn next_fixture(&self, night: &Night) -> Option<Fixture> {
        let players = night.next_pair()?;
        if night.is_in_teams() {
            return Some(self.team_fixture(night, players));
        }
        let (game, objects) = night.next_table();
        let opening = self.opening(night, players);
        let starter = match players[opening.seat.index()] {
            _ if !night.rules.start.gives_a_choice() => Some(opening.seat),
            Who::Computer(level) if level.sees_loss(game.start()) => Some(opening.seat.other()),
            Who::Computer(_) => Some(opening.seat),
            _ => None,
        };
        let hands = Seat::BOTH.map(|seat| {
            let person = self.person_or_new(players[seat.index()].animal()?);
            person
                .helping_hand
                .unwrap_or_else(|| self.needs_a_hand(night, players, seat))
                .then(|| HelpingHand::new(person.tokens))
        });
        let (turns, own_hands) = Default::default();
        Some(Fixture { players, code: Code(game), objects, opening, starter, hands, may_undo: false, turns, own_hands })
    }

    /// The game on the table or else the next one, with every correction made since it was dealt.
    /// Once there is a move on it, only the helping hands can still change.
    pub fn fixture_to_play(&self, night: &Night) -> Option<Fixture> {
        let fresh = self.next_fixture(night)?;
        let stands = |dealt: &&Fixture| {
            let is_the_same = (&dealt.code, dealt.opening) == (&fresh.code, fresh.opening)
                && fresh.starter.is_none_or(|starter| dealt.starter == Some(starter));
            is_the_same || !dealt.code.0.moves().is_empty()
        };
        let Some(dealt) = night.playable_game().filter(stands) else { return Some(fresh) };
        let hands = [0, 1].map(|seat| fresh.hands[seat].clone().map(|new| dealt.hands[seat].clone().unwrap_or(new)));
        // Whoever steps out for a moment comes back to the tokens that they had left.
        let had = |animal| dealt.own_hands.iter().find(|(owner, _)| *owner == animal).cloned();
        let set_aside = dealt.own_hands.iter().filter(|(owner, _)| night.away.contains(&Who::Person(*owner))).cloned();
        let own_hands = fresh.own_hands.into_iter().map(|new| had(new.0).unwrap_or(new)).chain(set_aside).collect();
        let mut fixture = Fixture { hands, own_hands, ..dealt.clone() };
        self.note_turns(night, &mut fixture);
        Some(fixture)
    }

    /// The younger of two people. Against the computer, whoever is the youngest here.
    fn needs_a_hand(&self, night: &Night, players: [Who; 2], seat: Seat) -> bool {
        if players[seat.other().index()].animal().is_some() {
            return self.younger(players) == Some(seat);
        }
        let youngest = night.present().into_iter().filter_map(|who| self.age_of(who)).min();
        self.age_of(players[seat.index()]) == youngest
    }

    fn opening(&self, night: &Night, players: [Who; 2]) -> Opening {
        let rule = night.rules.start;
        let by_own_rule = match rule {
            StartRule::YoungerChooses | StartRule::YoungestStarts | StartRule::CoinFlip => None,
            StartRule::NewerChooses => least(players, |who| {
                let is_new = who
                    .animal()
                    .and_then(|animal| self.person(animal))
                    .is_some_and(|person: &Person| person.new_to_nim);
                (who.is_computer(), !is_new, self.results().filter(|result| result.involves(who)).count())
            }),
            // Whoever lost their latest game; if both did, the more recent loser.
            StartRule::LoserChooses => least(players, |who| {
                let latest = night.results.iter().enumerate().rfind(|(_, result)| result.involves(who));
                std::cmp::Reverse(latest.filter(|(_, result)| result.winner != who).map(|(number, _)| number))
            }),
            StartRule::TakeTurns => least(players, |who| {
                let started = |result: &super::GameResult| result.players[0] == who;
                (night.results.iter().filter(|result| started(result)).count(), night.results.iter().rposition(started))
            }),
        };
        let by_age = if rule.gives_a_choice() { StartRule::YoungerChooses } else { StartRule::YoungestStarts };
        match (by_own_rule, self.younger(players)) {
            (Some(seat), _) => Opening { seat, by: rule },
            (None, Some(seat)) if rule != StartRule::CoinFlip => Opening { seat, by: by_age },
            (None, _) => Opening {
                seat: if dice(!night.seed()).random() { Seat::Home } else { Seat::Guest },
                by: StartRule::CoinFlip,
            },
        }
    }

    /// Anyone counts as younger than the computer.
    fn younger(&self, players: [Who; 2]) -> Option<Seat> {
        least(players, |who| (who.is_computer(), self.age_of(who)))
    }
}

fn least<K: Ord>(players: [Who; 2], key: impl Fn(Who) -> K) -> Option<Seat> {
    match key(players[0]).cmp(&key(players[1])) {
        Ordering::Less => Some(Seat::Home),
        Ordering::Greater => Some(Seat::Guest),
        Ordering::Equal => None,
    }
}
