//! How a game between two people offers to be played face to face.

use crate::game::persistence::Save;
use crate::game::ui::prelude::*;

pub fn choose(is_face_to_face: bool) -> Action {
    Action::change_settings(move |settings| settings.face_to_face = is_face_to_face)
}

pub fn toggle(save: &Save) -> Button {
    Button::new(say!("face-to-face"), choose(!save.settings.face_to_face))
}

/// For the table's menu, which it closes so that the change is seen.
pub fn change_button(save: &Save) -> Button {
    let is_on = save.settings.face_to_face;
    let name = if is_on { say!("side-by-side") } else { say!("face-to-face") };
    Button::new(name, choose(!is_on).then(Action::back())).icon(icon::FACE_TO_FACE)
}
