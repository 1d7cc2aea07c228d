//! Exports, imports, sheets and pictures in a browser. The other side is `storage.js` and `share.js` in `web/src`.

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use wasm_bindgen::prelude::*;

use crate::game::persistence::{FileArrived, FileRequest, Save};
use crate::game::ui::Language;
use crate::model::save::{LARGEST_SAVE, ReadError, SaveFile};

#[wasm_bindgen(raw_module = "./bridge.js")]
extern "C" {
    #[wasm_bindgen(js_name = offerFile)]
    fn offer_file(name: &str, text: &str);
    #[wasm_bindgen(js_name = printSheet)]
    fn print_sheet(name: &str, html: &str);
    #[wasm_bindgen(js_name = sharePicture)]
    fn share_picture(name: &str, side: u32, pixels: &[u8]);
    #[wasm_bindgen(js_name = chooseFile)]
    fn choose_file(most_bytes: usize);
    #[wasm_bindgen(js_name = takeChosenFile)]
    fn take_chosen_file() -> Option<String>;
    #[wasm_bindgen(js_name = chosenFileSize)]
    fn chosen_file_size() -> f64;
}

pub fn plugin(app: &mut App) {
    app.add_systems(Last, pass_files);
}

fn pass_files(
    language: Res<Language>,
    mut requests: MessageReader<FileRequest>,
    mut save: ResMut<Save>,
    mut arrivals: MessageWriter<FileArrived>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    for request in requests.read() {
        match request {
            FileRequest::Export => offer_file(&save.export_name(), &String::from_utf8_lossy(&save.export())),
            FileRequest::Print(sheet) => print_sheet(&sheet.file_name(), &sheet.html(&language)),
            FileRequest::SaveSheet(sheet) => offer_file(&sheet.file_name(), &sheet.html(&language)),
            FileRequest::SharePicture(picture) => share_picture(&picture.name, picture.side, &picture.pixels),
            FileRequest::Import => choose_file(LARGEST_SAVE),
        }
    }
    if let Some(text) = take_chosen_file() {
        let is_too_large = chosen_file_size() > LARGEST_SAVE as f64;
        arrivals.write(FileArrived(if is_too_large {
            Err(ReadError::TooLarge)
        } else {
            SaveFile::import(text.as_bytes())
        }));
        redraw.write(RequestRedraw);
    }
}
