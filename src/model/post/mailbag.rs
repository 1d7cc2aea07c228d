//! The games by message that this device knows, and what a new letter means for them.

use serde::{Deserialize, Serialize};

use super::{GameId, Letter};
use crate::model::family::{Animal, Code, Seat};
use crate::model::objects::Objects;
use crate::model::section::{all_differ, first_repeat, first_unsound, merge_list};
use crate::rules::{Game, Move};

/// They are kept so that their old messages are recognised.
const MOST_FINISHED: usize = 20;

/// The latest to change comes last.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Mailbag(pub Vec<PostedGame>);

/// This device's player sits in [`Seat::Home`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PostedGame {
    pub id: GameId,
    pub code: Code,
    pub starter: Seat,
    /// By seat.
    pub animals: [Animal; 2],
    #[serde(default)]
    pub objects: Objects,
    /// Whether Send has been pressed since the latest move.
    pub is_sent: bool,
    /// How many moves the latest letter had.
    pub heard: Option<usize>,
}

/// What a game is waiting for, the most pressing first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum NextAction {
    Move,
    Send,
    Wait,
    Done,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Arrival {
    /// The game as it now stands.
    News(PostedGame),
    Repeated,
    Old,
    Own,
    /// The game as it would stand, if the letter were believed. That also mends a seat taken by mistake.
    AtOdds(PostedGame),
}

impl PostedGame {
    pub fn new(id: GameId, game: Game, starter: Seat, animals: [Animal; 2], objects: Objects) -> Self {
        Self { id, code: Code(game), starter, animals, objects, is_sent: false, heard: None }
    }

    fn moves(&self) -> &[Move] {
        self.code.0.moves()
    }

    /// Whether the next step is the other player's: to move, or to see the end.
    pub fn is_theirs(&self) -> bool {
        self.starter.after_moves(self.moves().len()) == Seat::Guest
    }

    pub fn winner(&self) -> Option<Seat> {
        self.starter.winner_of(&self.code.0)
    }

    pub fn next_action(&self) -> NextAction {
        match (self.is_theirs(), self.winner()) {
            (true, _) if !self.is_sent => NextAction::Send,
            (_, Some(_)) => NextAction::Done,
            (true, None) => NextAction::Wait,
            (false, None) => NextAction::Move,
        }
    }

    pub fn letter(&self) -> Letter {
        let animals = [self.starter, self.starter.other()].map(|seat| self.animals[seat.index()]);
        Letter { game: self.code.0.clone(), animals, id: self.id.clone(), objects: self.objects }
    }

    /// The game as the device that sent `letter` has it.
    pub fn as_sent(letter: &Letter) -> Self {
        let count = letter.game.moves().len();
        let animals = [letter.sender(), letter.animals[count % 2]];
        let sent =
            Self::new(letter.id.clone(), letter.game.clone(), Seat::Guest.after_moves(count), animals, letter.objects);
        Self { is_sent: true, ..sent }
    }

    pub fn rematch(&self) -> Self {
        let id = GameId::from_seed(&self.id.to_string());
        let table = Game::new(self.code.0.start().clone());
        Self::new(id, table, self.starter.other(), self.animals, self.objects)
    }

    /// Whether nobody has moved in it or been told of it.
    fn is_untouched(&self) -> bool {
        self.moves().is_empty() && !self.is_sent && self.heard.is_none()
    }

    /// The copy that has come further stands whole.
    fn merge(&mut self, _base: Option<&Self>, theirs: Self) {
        let progress = |game: &Self| (game.moves().len(), game.is_sent);
        if progress(&theirs) > progress(self) {
            *self = theirs;
        }
    }
}

impl Mailbag {
    pub fn game(&self, id: &GameId) -> Option<&PostedGame> {
        self.0.iter().find(|game| game.id == *id)
    }

    pub fn store(&mut self, game: PostedGame) {
        self.0.retain(|other| other.id != game.id && !other.is_untouched());
        let finished = self.0.iter().filter(|other| other.next_action() == NextAction::Done);
        if let Some(oldest) = finished.rev().nth(MOST_FINISHED).map(|other| other.id.clone()) {
            self.forget(&oldest);
        }
        self.0.push(game);
    }

    pub fn forget(&mut self, id: &GameId) {
        self.0.retain(|game| game.id != *id);
    }

    pub(in crate::model) fn merge(&mut self, base: &Self, Self(theirs): Self) {
        merge_list(&mut self.0, &base.0, theirs, |game| game.id.clone(), PostedGame::merge);
    }

    pub(in crate::model) fn is_worth_keeping(&self) -> bool {
        self.0.iter().any(|game| game.is_sent)
    }

    pub(in crate::model) fn unsound_value(&self) -> Option<String> {
        let is_sound = |game: &PostedGame| all_differ(game.animals) && game.objects != Objects::Lamps;
        first_repeat("", self.0.iter().map(|game| &game.id)).or_else(|| first_unsound("", &self.0, is_sound))
    }

    /// Who `player` is in games by message, and against whom. Someone who was invited by their own animal
    /// answered as another, and stays that one.
    pub fn animals_of(&self, player: Animal) -> Option<[Animal; 2]> {
        let latest = |seat: usize| self.0.iter().rfind(|game| game.animals[seat] == player);
        latest(0).or(latest(1)).map(|game| game.animals)
    }

    /// Whether an earlier game between the same two shows that this device did not send `letter`.
    pub fn knows_the_sender(&self, letter: &Letter) -> bool {
        let [sender, receiver] = PostedGame::as_sent(letter).animals;
        let has_pair = |animals| self.0.iter().any(|game| game.animals == animals);
        has_pair([receiver, sender]) && !has_pair([sender, receiver])
    }

    /// Someone who is new to the game plays as their `own_animal`, unless the sender has it.
    pub fn receive(&self, letter: &Letter, own_animal: Animal) -> Arrival {
        let game = &letter.game;
        let sender = letter.sender();
        let count = game.moves().len();
        let starter = Seat::Home.after_moves(game.moves().len());
        let known = self.game(&letter.id);
        let is_ours = known.is_some_and(|known| starter != known.starter);
        let animal = match known {
            Some(known) if !is_ours => known.animals[0],
            None if count < 2 => own_animal,
            _ => sender,
        };
        let animals = [if animal == sender { letter.animals[count % 2] } else { animal }, sender];
        let objects = known.map_or(letter.objects, |known| known.objects);
        let believed = PostedGame::new(letter.id.clone(), game.clone(), starter, animals, objects);
        let believed = PostedGame { heard: Some(count), ..believed };
        let Some(known) = known else { return Arrival::News(believed) };

        let is_same_table = game.start() == known.code.0.start();
        let is_known = is_same_table && known.moves().starts_with(game.moves());
        let is_the_reply = is_same_table && game.moves().split_last().is_some_and(|(_, rest)| rest == known.moves());
        match () {
            () if is_known && is_ours => Arrival::Own,
            () if is_known && known.heard == Some(count) => Arrival::Repeated,
            () if is_known && count < known.moves().len() => Arrival::Old,
            // One with nothing new invites us to a rematch that we have begun too.
            () if is_known || is_the_reply && !is_ours => Arrival::News(believed),
            () => Arrival::AtOdds(believed),
        }
    }
}
