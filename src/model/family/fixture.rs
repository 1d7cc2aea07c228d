//! One of a night's games, while it is played and once it is over.

use serde::{Deserialize, Serialize};

use super::{Animal, HelpingHand, Opening, Seat, Who};
use crate::model::objects::Objects;
use crate::rules::{CodeError, Game, Limits, Position};

/// A game, stored as its code. Reading one replays its moves, so an illegal game cannot load.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Code(pub Game);

impl TryFrom<String> for Code {
    type Error = CodeError;

    fn try_from(code: String) -> Result<Self, CodeError> {
        Game::parse(&code, Limits::TABLE).map(Self)
    }
}

impl From<Code> for String {
    fn from(code: Code) -> Self {
        code.0.to_string()
    }
}

/// A night's game, from the deal until it ends.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fixture {
    /// By seat.
    pub players: [Who; 2],
    pub code: Code,
    pub objects: Objects,
    pub opening: Opening,
    /// `None` until it has been chosen.
    pub starter: Option<Seat>,
    pub hands: [Option<HelpingHand>; 2],
    /// Whether the last move can still be taken back.
    pub may_undo: bool,
    /// In teams: who made each move.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub turns: Vec<Who>,
    /// In teams a helping hand belongs to a person, and not to a seat.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub own_hands: Vec<(Animal, HelpingHand)>,
}

impl Fixture {
    pub fn is_in_teams(&self) -> bool {
        self.players[0].is_team()
    }

    /// Whether it needs nobody but these. A team goes on without any one member.
    pub fn is_among(&self, people: &[Who]) -> bool {
        self.is_in_teams() || self.players.iter().all(|who| people.contains(who))
    }

    pub fn result(&self) -> Option<GameResult> {
        let game = &self.code.0;
        let starter = self.starter?;
        let winner = self.players[starter.winner_of(game)?.index()];
        let were_winning: Vec<bool> = game.positions()[1..].iter().map(Position::is_lost).collect();
        let winning_moves =
            [0, 1].map(|first| were_winning.iter().skip(first).step_by(2).map(|&won| u32::from(won)).sum());
        let turns = self.turns.iter().copied().zip(were_winning).collect();
        let players = [starter, starter.other()].map(|seat| self.players[seat.index()]);
        Some(GameResult {
            players,
            table: Code(Game::new(game.start().clone())),
            winner,
            winning_moves,
            turns,
            line_ups: Vec::new(),
            bets: Vec::new(),
            tips: Vec::new(),
            is_play_off: false,
        })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameResult {
    /// Whoever moved first comes first.
    pub players: [Who; 2],
    pub table: Code,
    pub winner: Who,
    /// How many of each one's moves left the other in a lost position.
    pub winning_moves: [u32; 2],
    /// In teams: who made each move, and whether it was one of those.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub turns: Vec<(Who, bool)>,
    /// In teams: the members of each of `players`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub line_ups: Vec<Vec<Who>>,
    /// Who backed a player, and whether that one won.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub bets: Vec<(Who, bool)>,
    /// Who advised the mover, and whether their tip was a winning one.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tips: Vec<(Who, bool)>,
    /// It only settles a tie, and is nobody's win or loss in the standings.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_play_off: bool,
}

impl GameResult {
    pub(super) fn named(&mut self) -> impl Iterator<Item = &mut Who> {
        let members = self.turns.iter_mut().chain(&mut self.bets).chain(&mut self.tips).map(|(who, _)| who);
        let members = members.chain(self.line_ups.iter_mut().flatten());
        self.players.iter_mut().chain([&mut self.winner]).chain(members)
    }

    pub fn has_member(&self, who: Who) -> bool {
        self.line_ups.iter().flatten().any(|&member| member == who)
    }

    pub fn involves(&self, who: Who) -> bool {
        self.players.contains(&who)
    }

    pub fn loser(&self) -> Who {
        self.players[usize::from(self.players[0] == self.winner)]
    }

    /// Whether `who` began in the seat that loses against perfect play.
    pub fn had_the_harder_seat(&self, who: Who) -> bool {
        (self.players[0] == who) == self.table.0.start().is_lost()
    }
}
