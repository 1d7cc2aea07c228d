//! What a player asked for, whichever device they asked with.

use std::collections::VecDeque;

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::{Setup, Spot};
use crate::coach::{Reply, Study};
use crate::rules::Game;

#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    Pick(PickIntent),
    Game(GameIntent),
    Aid(AidIntent),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AidIntent {
    Hint,
    XRay,
    Binary,
}

impl From<AidIntent> for Intent {
    fn from(intent: AidIntent) -> Self {
        Self::Aid(intent)
    }
}

/// Works on the selection.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PickIntent {
    /// Picks an object up or puts it back.
    Toggle(Spot),
    /// Does to this object what the last `Toggle` did to its own.
    Sweep(Spot),
    Focus(Spot),
    ToggleFocused,
    ChooseRow(usize),
    NextRow,
    PreviousRow,
    OneMore,
    OneFewer,
    Digit(u32),
    /// Puts everything back or, with nothing picked up, opens the menu.
    Escape,
    Take,
}

/// Works on the game record.
#[derive(Clone, Debug, PartialEq)]
pub enum GameIntent {
    Start(Setup),
    Undo,
    Redo,
    Restart,
    Rematch,
    /// The same table against the next level up.
    NextOpponent,
    /// Returns to the saved game, or to the night if that was played last.
    Continue,
    /// Goes on to whatever the night needs next: an age, a game or the podium.
    ContinueNight,
    Choose {
        first: bool,
    },
    HelpMeChoose,
    UseToken,
    /// With the game so far, after a reload.
    Study(Box<Study>, Option<Game>),
    Reply(Reply),
    Review,
    /// In a review, to where this many moves had been made.
    GoTo(usize),
    /// In a review, this many moves on.
    StepBy(isize),
}

impl From<PickIntent> for Intent {
    fn from(intent: PickIntent) -> Self {
        Self::Pick(intent)
    }
}

impl From<GameIntent> for Intent {
    fn from(intent: GameIntent) -> Self {
        Self::Game(intent)
    }
}

/// One queue for all kinds, so that keys typed within a single slow frame keep their order.
#[derive(Resource, Default)]
pub struct Intents(VecDeque<Intent>);

impl Intents {
    pub fn push(&mut self, intent: impl Into<Intent>) {
        self.0.push_back(intent.into());
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn next_pick(&mut self) -> Option<PickIntent> {
        match self.0.pop_front_if(|intent| matches!(intent, Intent::Pick(_)))? {
            Intent::Pick(intent) => Some(intent),
            _ => None,
        }
    }

    pub(super) fn next_game(&mut self) -> Option<GameIntent> {
        match self.0.pop_front_if(|intent| matches!(intent, Intent::Game(_)))? {
            Intent::Game(intent) => Some(intent),
            _ => None,
        }
    }

    pub(super) fn next_aid(&mut self) -> Option<AidIntent> {
        match self.0.pop_front_if(|intent| matches!(intent, Intent::Aid(_)))? {
            Intent::Aid(intent) => Some(intent),
            _ => None,
        }
    }
}

pub(super) fn keep_awake(intents: Res<Intents>, mut redraw: MessageWriter<RequestRedraw>) {
    if !intents.is_empty() {
        redraw.write(RequestRedraw);
    }
}
