//! The save in a browser. The other side is `web/src/storage.js`.

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use crate::game::persistence::Save;
use crate::model::save::{Slot, Store};
use crate::model::text::{Phrase, say};

#[wasm_bindgen(raw_module = "./bridge.js")]
extern "C" {
    #[wasm_bindgen(js_name = readStorage, catch)]
    fn read_storage(key: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(js_name = writeStorage, catch)]
    fn write_storage(key: &str, text: Option<&str>) -> Result<(), JsValue>;
    #[wasm_bindgen(js_name = askToKeepStorage)]
    fn ask_to_keep_storage();
}

pub struct LocalStorage;

fn key(slot: Slot) -> String {
    format!("nim-night.save{}", slot.suffix())
}

impl Store for LocalStorage {
    fn read(&mut self, slot: Slot) -> Result<Option<Vec<u8>>, Phrase> {
        read_storage(&key(slot)).map(|text| text.map(String::into_bytes)).map_err(|_| say!("error-storage-blocked"))
    }

    fn write(&mut self, slot: Slot, bytes: Option<&[u8]>) -> Result<(), Phrase> {
        write_storage(&key(slot), bytes.map(String::from_utf8_lossy).as_deref()).map_err(|_| say!("error-storage-full"))
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(Last, keep_storage);
}

/// Not sooner, because Firefox asks the player.
fn keep_storage(save: Res<Save>, mut has_asked: Local<bool>) {
    if !*has_asked && save.is_changed() && save.is_worth_keeping() {
        *has_asked = true;
        ask_to_keep_storage();
    }
}
