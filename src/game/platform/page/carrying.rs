//! The save on its way to or from another window. The other side is `web/src/carrying.js`.

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use serde::Deserialize;
use wasm_bindgen::prelude::*;

use super::link;
use crate::game::navigation::Launch;
use crate::game::notice::Notice;
use crate::game::persistence::{CarryRequest, Save, SaveCarried};
use crate::model::save::{LARGEST_SAVE, SaveFile};
use crate::model::text::say;

#[wasm_bindgen(raw_module = "./bridge.js")]
extern "C" {
    #[wasm_bindgen(js_name = carryTo)]
    fn carry_to(address: &str, save: &str) -> bool;
    #[wasm_bindgen(js_name = pasteSave)]
    fn paste_save();
    #[wasm_bindgen(js_name = forgetOpener)]
    fn forget_opener();
    #[wasm_bindgen(js_name = takeCarried)]
    fn take_carried(most_characters: usize) -> Option<String>;
}

#[derive(Default, Deserialize)]
struct Carried {
    save: String,
    link: Vec<(String, String)>,
}

pub fn plugin(app: &mut App) {
    app.add_systems(Last, (send, receive));
}

fn send(
    mut requests: MessageReader<CarryRequest>,
    mut save: ResMut<Save>,
    mut notice: ResMut<Notice>,
    launch: Res<Launch>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    for request in requests.read() {
        match request {
            CarryRequest::ToOwnAddress => {
                let text = String::from_utf8_lossy(&save.export()).into_owned();
                let has_opened = launch.address_to_move_to().is_some_and(|address| carry_to(address, &text));
                notice.report(if has_opened { Ok(say!("moved")) } else { Err(say!("move-blocked")) });
                redraw.write(RequestRedraw);
            }
            CarryRequest::FromClipboard => paste_save(),
            CarryRequest::Answered => forget_opener(),
        }
    }
}

fn receive(mut arrivals: MessageWriter<SaveCarried>, mut redraw: MessageWriter<RequestRedraw>) {
    // One more than fits, so that a longer one is refused for its size.
    let Some(json) = take_carried(LARGEST_SAVE + 1) else { return };
    let Carried { save, link } = serde_json::from_str(&json).unwrap_or_default();
    let link = (!link.is_empty()).then(|| link::launch(&link).options);
    arrivals.write(SaveCarried { file: SaveFile::import(save.as_bytes()), link });
    redraw.write(RequestRedraw);
}
