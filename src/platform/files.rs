//! Export and import on the desktop, through the system's file dialogs.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use rfd::FileDialog;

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
        let dialog = FileDialog::new().add_filter("JSON", &["json"]);
        let outcome = match request {
            FileRequest::Export => (dialog.set_file_name(household.export_name()).save_file())
                .map(|path| fs::write(path, household.export()).map(|()| notice.post(say!("exported")))),
            FileRequest::Import => dialog.pick_file().map(|path| {
                arrivals.write(FileArrived(read_start_of(&path)?));
                Ok(())
            }),
        };
        match outcome {
            Some(Ok(())) => {}
            Some(Err(error)) => notice.post(say!("file-failed", cause = error.kind().to_string())),
            None => notice.post(say!("no-file-chosen")),
        }
        redraw.write(RequestRedraw);
    }
}

/// One byte more than a save may have, which is enough to refuse it.
fn read_start_of(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(LARGEST_SAVE as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
