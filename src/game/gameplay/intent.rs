//! What a player asked for, whichever device they asked with.

use std::collections::VecDeque;

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::Spot;
use crate::model::family::Seat;

#[derive(Clone, Copy, Debug, PartialEq)]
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
    /// Says what help would cost, and gives none.
    Warn,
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
    /// Does to this object what the last `Toggle` or `Grab` did to its own.
    Sweep(Spot),
    /// A press that may become a tap, a sweep or a drag. It picks the object up, and puts nothing back yet.
    Grab(Spot),
    Carry(Carry),
    /// Takes what is picked, if this is the mover's dish.
    Dish(Seat),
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

/// What becomes of the latest [`PickIntent::Grab`]. Once anything else has changed the selection, these do nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Carry {
    /// What has been swept since comes along too.
    Gather,
    /// What has been swept since was only in the way, and goes back.
    Shed,
    /// It was a tap or a sweep. One that began on a picked object now puts back what it touched.
    Finish,
    /// The selection stays as it is.
    LetGo,
    /// The selection returns to what it was before.
    Abandon,
    /// It came to the mover's dish too hastily to be meant.
    Overshoot,
    /// Into this seat's dish.
    Drop(Seat),
}

impl From<Carry> for Intent {
    fn from(carry: Carry) -> Self {
        Self::Pick(PickIntent::Carry(carry))
    }
}

/// Works on the game record.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GameIntent {
    Undo,
    Redo,
    /// Where there is redo, it brings the moves back, so a slip of the finger loses nothing.
    Restart,
    Choose {
        first: bool,
    },
    /// In a replay, to where this many moves had been made.
    GoTo(usize),
    /// In a replay, this many moves on.
    StepBy(isize),
    /// Becomes a [`SpareKey`](super::SpareKey) when its turn comes.
    Letter(char),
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
        let &Intent::Pick(intent) = self.0.front()? else { return None };
        self.0.pop_front().map(|_| intent)
    }

    pub(super) fn next_game(&mut self) -> Option<GameIntent> {
        let &Intent::Game(intent) = self.0.front()? else { return None };
        self.0.pop_front().map(|_| intent)
    }

    pub(super) fn next_aid(&mut self) -> Option<AidIntent> {
        let &Intent::Aid(intent) = self.0.front()? else { return None };
        self.0.pop_front().map(|_| intent)
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Intents>().add_systems(PostUpdate, keep_awake);
}

fn keep_awake(intents: Res<Intents>, mut redraw: MessageWriter<RequestRedraw>) {
    if !intents.is_empty() {
        redraw.write(RequestRedraw);
    }
}
