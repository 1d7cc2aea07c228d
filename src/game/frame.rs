//! The order of a frame. Each file's `plugin` puts its systems into one of these sets.

use bevy::prelude::*;

/// They run in this order in `Update`. Then egui draws the screen, and `Last` stores the save and lists the scene.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum FrameSet {
    /// The buttons pressed in the last frame take effect, ahead of anything typed since.
    Act,
    /// Devices become intents.
    Input,
    /// Intents and the computer change the selection and ask for moves.
    Decide,
    /// Moves, undo and redo go into the record.
    Referee,
    /// The mode at the table sees the new record, and may change what the coach says or what is allowed.
    Follow,
    /// The turn and the aids are worked out from both.
    Settle,
    /// The status line needs the turn, and a new screen must start from all of the above.
    Report,
    /// The table follows the record.
    Present,
    /// Sound and the interface's clocks follow the table.
    Accompany,
}

pub fn plugin(app: &mut App) {
    use FrameSet::*;
    app.configure_sets(Update, (Act, Input, Decide, Referee, Follow, Settle, Report, Present, Accompany).chain());
}
