//! Exports, imports, sheets and pictures on the desktop, through the system's file dialogs.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use rfd::FileDialog;

use crate::notice::Notice;
use crate::persistence::{FileArrived, FileRequest, Picture, Save};
use crate::save::{Document, LARGEST_SAVE};
use crate::text::{Phrase, say};
use crate::ui::Language;

pub fn plugin(app: &mut App) {
    app.add_systems(Last, answer_requests);
}

fn answer_requests(
    language: Res<Language>,
    mut requests: MessageReader<FileRequest>,
    mut save: ResMut<Save>,
    mut notice: ResMut<Notice>,
    mut arrivals: MessageWriter<FileArrived>,
    mut redraw: MessageWriter<RequestRedraw>,
    _main_thread: NonSendMarker,
) {
    for request in requests.read() {
        match request {
            FileRequest::Export => notice.report(save_as(save.export_name(), &save.export())),
            FileRequest::SaveSheet(sheet) => {
                notice.report(save_as(sheet.file_name(), sheet.html(&language).as_bytes()))
            }
            FileRequest::Print(sheet) => {
                let opened = open_in_browser(&sheet.file_name(), &sheet.html(&language));
                notice.report(opened.map(|()| say!("sheet-opened")));
            }
            FileRequest::SharePicture(picture) => {
                let file = as_png(picture).map_err(|error| file_failed(error.into()));
                notice.report(file.and_then(|bytes| save_as(picture.name.clone(), &bytes)));
            }
            FileRequest::Import => {
                match use_chosen(FileDialog::new().add_filter("JSON", &["json"]).pick_file(), read_start_of) {
                    Ok(bytes) => drop(arrivals.write(FileArrived(Document::import(&bytes)))),
                    Err(why_not) => notice.warn(why_not),
                }
            }
        }
        redraw.write(RequestRedraw);
    }
}

/// Returns what to tell the player.
fn save_as(name: String, bytes: &[u8]) -> Result<Phrase, Phrase> {
    let path = FileDialog::new().set_file_name(name).save_file();
    use_chosen(path, |path| fs::write(path, bytes)).map(|()| say!("exported"))
}

fn as_png(picture: &Picture) -> Result<Vec<u8>, png::EncodingError> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, picture.side, picture.side);
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header()?.write_image_data(&picture.pixels)?;
    Ok(bytes)
}

fn use_chosen<T>(path: Option<PathBuf>, work: impl FnOnce(&Path) -> io::Result<T>) -> Result<T, Phrase> {
    work(&path.ok_or_else(|| say!("no-file-chosen"))?).map_err(file_failed)
}

fn file_failed(error: io::Error) -> Phrase {
    say!("file-failed", cause = error)
}

/// The browser does the printing.
fn open_in_browser(name: &str, html: &str) -> Result<(), Phrase> {
    let folder = dirs::cache_dir().ok_or_else(|| say!("sheet-not-opened"))?.join("nim-night");
    let path = folder.join(name);
    fs::create_dir_all(&folder).and_then(|()| fs::write(&path, html)).map_err(file_failed)?;
    open::that_detached(path).map_err(|_| say!("sheet-not-opened"))
}

/// One byte more than a save may have, which is enough to refuse it.
fn read_start_of(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(LARGEST_SAVE as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
