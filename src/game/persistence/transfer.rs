//! What leaves and enters the game. The platform moves it.

use bevy::prelude::*;

use crate::model::coach::Sheet;
use crate::model::options::Options;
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

/// In a browser, the whole save goes to another window with no file.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum CarryRequest {
    ToOwnAddress,
    FromClipboard,
    /// The player has taken or declined what was carried here, so a reload must not ask again.
    Answered,
}

/// What another window sent, or what was on the clipboard.
#[derive(Message)]
pub struct SaveCarried {
    pub file: Result<SaveFile, ReadError>,
    /// Opens the game that was on the table there.
    pub link: Option<Options>,
}

/// The browser was asked to keep the save, and would not promise to.
#[derive(Message)]
pub struct StorageNotPromised;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<FileRequest>()
        .add_message::<CopyRequest>()
        .add_message::<ShareRequest>()
        .add_message::<ShareClosed>()
        .add_message::<FileArrived>()
        .add_message::<CarryRequest>()
        .add_message::<SaveCarried>()
        .add_message::<StorageNotPromised>();
}
