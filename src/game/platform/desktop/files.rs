//! Exports, imports, sheets and pictures on the desktop, through the system's file dialogs.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::pin::Pin;
use std::sync::{Arc, Mutex};
use std::thread;

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::tasks::block_on;
use bevy::window::RequestRedraw;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};

use super::file_dialogs::{place_to_save, save_to_import, shown};
use crate::game::notice::Notice;
use crate::game::persistence::{Bitmap, FileArrived, FileRequest, Save};
use crate::game::ui::Language;
use crate::model::save::{LARGEST_SAVE, SaveFile, replace_file};
use crate::model::text::{Phrase, say};

enum Outcome {
    Saved(PathBuf),
    Read(Vec<u8>),
}

/// A dialog that blocked inside winit's callback could abort the game on macOS, so each is awaited on a thread.
type Dialog = Pin<Box<dyn Future<Output = Result<Outcome, Phrase>> + Send>>;

/// The outcomes of dialogs that have closed.
#[derive(Resource, Default, Clone)]
struct Outcomes(Arc<Mutex<Vec<Result<Outcome, Phrase>>>>);

pub fn plugin(app: &mut App) {
    app.init_resource::<Outcomes>().add_systems(First, hear_dialogs).add_systems(Last, answer_requests);
}

fn answer_requests(
    language: Res<Language>,
    event_loop: Res<EventLoopProxyWrapper>,
    mut requests: MessageReader<FileRequest>,
    outcomes: Res<Outcomes>,
    mut save: ResMut<Save>,
    mut notice: ResMut<Notice>,
    mut redraw: MessageWriter<RequestRedraw>,
    _main_thread: NonSendMarker,
) {
    for request in requests.read() {
        let dialog = match request {
            FileRequest::Print(sheet) => {
                let opened = open_in_browser(&sheet.file_name(), &sheet.html(&language));
                notice.report(opened.map(|()| say!("sheet-opened")));
                redraw.write(RequestRedraw);
                continue;
            }
            FileRequest::Export => save_as(&save.export_name(), Ok(save.export())),
            FileRequest::SaveSheet(sheet) => save_as(&sheet.file_name(), Ok(sheet.html(&language).into())),
            FileRequest::SharePicture(picture) => save_as(&picture.name, as_png(picture).map_err(io::Error::from)),
            FileRequest::Import => {
                let chosen = save_to_import();
                Box::pin(async { read_start_of(&chosen.await?).map(Outcome::Read).map_err(file_failed) })
            }
        };
        let outcomes = outcomes.clone();
        let event_loop = (**event_loop).clone();
        thread::spawn(move || {
            let outcome = block_on(dialog);
            outcomes.0.lock().expect("nothing panics with it").push(outcome);
            event_loop.send_event(WinitUserEvent::WakeUp)
        });
    }
}

fn hear_dialogs(outcomes: Res<Outcomes>, mut notice: ResMut<Notice>, mut arrivals: MessageWriter<FileArrived>) {
    for outcome in outcomes.0.lock().expect("nothing panics with it").drain(..) {
        match outcome {
            Ok(Outcome::Saved(path)) => notice.tell(say!("exported-to", path = shown(&path))),
            Ok(Outcome::Read(bytes)) => _ = arrivals.write(FileArrived(SaveFile::import(&bytes))),
            Err(why_not) => notice.warn(why_not),
        }
    }
}

fn save_as(name: &str, bytes: io::Result<Vec<u8>>) -> Dialog {
    let chosen = place_to_save(name);
    Box::pin(async {
        let path = chosen.await?;
        // A full disk must not cost an earlier export of that name.
        bytes.and_then(|bytes| replace_file(&path, &path.with_added_extension("part"), &bytes)).map_err(file_failed)?;
        Ok(Outcome::Saved(path))
    })
}

fn as_png(picture: &Bitmap) -> Result<Vec<u8>, png::EncodingError> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, picture.side, picture.side);
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header()?.write_image_data(&picture.pixels)?;
    Ok(bytes)
}

fn file_failed(error: io::Error) -> Phrase {
    say!("file-failed", cause = error)
}

/// The browser does the printing.
fn open_in_browser(name: &str, html: &str) -> Result<(), Phrase> {
    // Ubuntu's browsers may not read hidden folders, and the cache is in one.
    let folder = dirs::download_dir().filter(|_| cfg!(target_os = "linux")).or_else(dirs::cache_dir);
    let folder = folder.ok_or_else(|| say!("sheet-not-opened"))?.join("nim-night");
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
