//! What a mode hands over to start a game: a table, two seats, and what is allowed.

use bevy::prelude::*;

use super::GameRecord;
use crate::model::coach::Aid;
use crate::model::decor::Decor;
use crate::model::family::{Player, Seat};
use crate::model::journey::Tool;
use crate::model::objects::Objects;
use crate::model::options::LinkParameters;
use crate::model::strategy::{Idea, Knowledge};
use crate::model::text::Phrase;
use crate::rules::{Game, Move};

#[derive(Clone, Debug)]
pub struct Deal {
    /// With any moves made so far.
    pub game: Game,
    pub objects: Objects,
    /// By seat.
    pub players: [Player; 2],
    pub starter: Starter,
    /// Shows a coin flip that lands on this seat.
    pub toss: Option<Seat>,
    /// Fixes the computer's moves. [`GameRecord::next_seed`] gives a new one.
    pub seed: u64,
    pub terms: Terms,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Starter {
    Is(Seat),
    /// This seat has yet to choose between first and second.
    ChosenBy(Seat),
}

/// The mark by which a mode knows its own games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ModeId(pub &'static str);

#[derive(Clone, Debug)]
pub struct Terms {
    pub mode: ModeId,
    pub history: History,
    /// Who chose between first and second. Until they move, undo takes that back.
    pub chooser: Option<Seat>,
    /// Whether hints and the X-ray may be offered.
    pub aids: bool,
    /// Those that have buttons. The keys of the others work too.
    pub tools: Vec<Tool>,
    /// The one that the character hands over at the deal.
    pub new_tool: Option<Tool>,
    /// Whether the X-ray starts on. `None` leaves it as the player had it.
    pub x_ray: Option<bool>,
    /// Whether people wait out the coin flip and a short handover, so that nobody plays another's turn by accident.
    pub guards_turns: bool,
    pub may_restart: bool,
    /// What the computer knows, in place of what its level does.
    pub knowledge: Option<Knowledge>,
    /// Whether the computer ends a lost game quickly, once its moves are being copied.
    pub hurries: bool,
    /// The table's own look, which the player's choices are laid over.
    pub decor: Option<Decor>,
    /// What the character says at the deal, in place of hello.
    pub greeting: Option<Phrase>,
    /// What the character says at the end, by the seat that has won.
    pub farewells: Option<[Phrase; 2]>,
    /// The key of the room that it is played in, if that is not the opponent's own.
    pub room: Option<&'static str>,
    /// The name of the arrangement that is played, if that is not the room's.
    pub music: Option<&'static str>,
    /// The idea that the table teaches, and how much of it is drawn on the cloth.
    pub sketch: Option<(Idea, Aid)>,
    /// The player has yet to earn the X-ray.
    pub keeps_the_secret: bool,
    /// Nothing about the player goes into the save.
    pub is_anonymous: bool,
    /// Where the players are teams.
    pub lineup: Option<Lineup>,
    /// The move that a distant player has sent. It is shown being played, as the computer's is.
    pub arriving: Option<Move>,
    /// Added to the game's link, or put in the place of parameters of the same name.
    pub link: LinkParameters,
}

/// The members who play for each team. The mode keeps it up to date.
#[derive(Clone, Debug, PartialEq)]
pub struct Lineup {
    /// By seat, in the order of their turns.
    pub queues: [Vec<Player>; 2],
    pub last_mover: Option<Player>,
}

/// What may be done with the moves made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum History {
    /// Undo and redo, at any time.
    Free,
    /// A move is final once it is answered or has ended the game. There is no redo.
    LastMove { may_undo: bool },
    /// They can be stepped through, and no new one can be made.
    Replay,
}

impl Terms {
    /// Everything is allowed.
    pub fn free(mode: ModeId) -> Self {
        Self {
            mode,
            history: History::Free,
            chooser: None,
            aids: true,
            tools: Tool::ALL.into(),
            new_tool: None,
            x_ray: None,
            guards_turns: false,
            may_restart: true,
            knowledge: None,
            hurries: false,
            decor: None,
            greeting: None,
            farewells: None,
            room: None,
            music: None,
            sketch: None,
            keeps_the_secret: false,
            is_anonymous: false,
            lineup: None,
            arriving: None,
            link: Vec::new(),
        }
    }
}

/// A run condition: the game on the table is this mode's.
pub fn in_mode(mode: ModeId) -> impl FnMut(Res<GameRecord>) -> bool + Clone {
    move |record| record.terms().mode == mode
}
