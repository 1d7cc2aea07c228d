//! Exports, imports and sheets on the desktop, through the system's file dialogs.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use rfd::FileDialog;

use crate::coach::Sheet;
use crate::play::{FileArrived, FileRequest, Household, Notice};
use crate::save::LARGEST_SAVE;
use crate::text::say;

pub fn answer_requests(
    mut requests: MessageReader<FileRequest>,
    (mut household, mut notice): (ResMut<Household>, ResMut<Notice>),
    mut arrivals: MessageWriter<FileArrived>,
    mut redraw: MessageWriter<RequestRedraw>,
    _main_thread: NonSendMarker,
) {
    for request in requests.read() {
        let save_as = |name: String, bytes: &[u8]| {
            let path = FileDialog::new().set_file_name(name).save_file()?;
            Some(fs::write(path, bytes).map(|()| say!("exported")))
        };
        let outcome = match request {
            FileRequest::Export => save_as(household.export_name(), &household.export()),
            FileRequest::SaveSheet(sheet) => save_as(sheet.file_name(), sheet.html().as_bytes()),
            FileRequest::Print(sheet) => Some(Ok(match open_in_browser(*sheet) {
                Ok(()) => say!("sheet-opened"),
                Err(error) => say!("sheet-not-opened", cause = error.kind().to_string()),
            })),
            FileRequest::Import => {
                match FileDialog::new().add_filter("JSON", &["json"]).pick_file().map(|path| read_start_of(&path)) {
                    Some(Ok(bytes)) => {
                        arrivals.write(FileArrived(bytes));
                        redraw.write(RequestRedraw);
                        continue;
                    }
                    other => other.map(|read| read.map(|_| String::new())),
                }
            }
        };
        notice.post(match outcome {
            Some(Ok(news)) => news,
            Some(Err(error)) => say!("file-failed", cause = error.kind().to_string()),
            None => say!("no-file-chosen"),
        });
        redraw.write(RequestRedraw);
    }
}

/// The browser does the printing.
fn open_in_browser(sheet: Sheet) -> io::Result<()> {
    let folder = dirs::cache_dir().ok_or(io::ErrorKind::NotFound)?.join("nim-night");
    let path = folder.join(sheet.file_name());
    fs::create_dir_all(&folder)?;
    fs::write(&path, sheet.html())?;
    open::that_detached(path)
}

/// One byte more than a save may have, which is enough to refuse it.
fn read_start_of(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(LARGEST_SAVE as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
