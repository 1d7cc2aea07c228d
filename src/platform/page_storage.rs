//! The save and other files in a browser. The other side is `web/src/storage.js`.

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use wasm_bindgen::prelude::*;

use crate::play::{FileArrived, FileRequest, Household};
use crate::save::{LARGEST_SAVE, Slot, Store};
use crate::text::say;

#[wasm_bindgen(raw_module = "./bridge.js")]
extern "C" {
    #[wasm_bindgen(js_name = readStorage, catch)]
    fn read_storage(key: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(js_name = writeStorage, catch)]
    fn write_storage(key: &str, text: Option<&str>) -> Result<(), JsValue>;
    #[wasm_bindgen(js_name = offerFile)]
    fn offer_file(name: &str, text: &str);
    #[wasm_bindgen(js_name = printSheet)]
    fn print_sheet(html: &str);
    #[wasm_bindgen(js_name = chooseFile)]
    fn choose_file(most_bytes: usize);
    #[wasm_bindgen(js_name = takeChosenFile)]
    fn take_chosen_file() -> Option<Vec<u8>>;
}

pub struct LocalStorage;

fn key(slot: Slot) -> String {
    format!("nim-night.save{}", slot.suffix())
}

impl Store for LocalStorage {
    fn read(&mut self, slot: Slot) -> Result<Option<Vec<u8>>, String> {
        read_storage(&key(slot)).map(|text| text.map(String::into_bytes)).map_err(|_| say!("error-storage-blocked"))
    }

    fn write(&mut self, slot: Slot, bytes: Option<&[u8]>) -> Result<(), String> {
        write_storage(&key(slot), bytes.map(String::from_utf8_lossy).as_deref()).map_err(|_| say!("error-storage-full"))
    }
}

pub fn pass_files(
    mut requests: MessageReader<FileRequest>,
    mut household: ResMut<Household>,
    mut arrivals: MessageWriter<FileArrived>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    for request in requests.read() {
        match request {
            FileRequest::Export => offer_file(&household.export_name(), &String::from_utf8_lossy(&household.export())),
            FileRequest::Print(sheet) => print_sheet(&sheet.html()),
            FileRequest::SaveSheet(sheet) => offer_file(&sheet.file_name(), &sheet.html()),
            FileRequest::Import => choose_file(LARGEST_SAVE + 1),
        }
    }
    if let Some(bytes) = take_chosen_file() {
        arrivals.write(FileArrived(bytes));
        redraw.write(RequestRedraw);
    }
}
