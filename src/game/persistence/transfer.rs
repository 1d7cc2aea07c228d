//! What leaves and enters the game. The platform moves it.

use bevy::prelude::*;

use crate::model::coach::Sheet;
use crate::model::save::{ReadError, SaveFile};
use crate::model::text::Phrase;

#[derive(Message, Clone)]
pub enum FileRequest {
    Export,
    Import,
    Print(Sheet),
    SaveSheet(Sheet),
    SharePicture(Bitmap),
}

/// A square, to become a PNG file.
#[derive(Clone)]
pub struct Bitmap {
    pub name: String,
    pub side: u32,
    /// RGBA, from the top left.
    pub pixels: Vec<u8>,
}

/// Text for the clipboard.
#[derive(Message, Clone)]
pub struct CopyRequest {
    pub text: String,
    /// What to say once it is copied.
    pub done: Phrase,
}

/// Text for the device's share sheet or, without one, for the clipboard.
#[derive(Message, Clone)]
pub struct ShareRequest(pub String);

/// The share sheet was closed, and nothing was shared.
#[derive(Message)]
pub struct ShareClosed;

/// The file that the player chose to import.
#[derive(Message)]
pub struct FileArrived(pub Result<SaveFile, ReadError>);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<FileRequest>()
        .add_message::<CopyRequest>()
        .add_message::<ShareRequest>()
        .add_message::<ShareClosed>()
        .add_message::<FileArrived>();
}
