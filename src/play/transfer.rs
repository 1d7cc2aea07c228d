//! What leaves and enters the game. The platform moves it; this checks what arrives.

use bevy::prelude::*;

use super::{Notice, Question, Screen, Screens};
use crate::coach::Sheet;
use crate::save::Document;
use crate::text::say;

#[derive(Message)]
pub enum FileRequest {
    Export,
    Import,
    Print(Sheet),
    SaveSheet(Sheet),
}

/// Text for the clipboard.
#[derive(Message)]
pub struct CopyRequest(pub String);

#[derive(Message)]
pub struct FileArrived(pub Vec<u8>);

/// A good file, waiting for the player to say yes.
#[derive(Resource, Default)]
pub struct PendingImport(pub Option<Document>);

pub(super) fn receive_file(
    mut arrivals: MessageReader<FileArrived>,
    (mut pending, mut notice, mut screens): (ResMut<PendingImport>, ResMut<Notice>, ResMut<Screens>),
) {
    for FileArrived(bytes) in arrivals.read() {
        match Document::import(bytes) {
            Ok(document) => {
                (pending.0, notice.text) = (Some(document), None);
                screens.open(Screen::Confirm(Question::Import));
            }
            Err(cause) => notice.post(say!("import-refused", cause = cause.to_string())),
        }
    }
}
