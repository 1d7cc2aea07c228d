//! The code of the game on the table, to read out or copy.

use bevy::prelude::*;

use crate::play::{CopyRequest, Screens, Session};
use crate::table::layout::{Cut, GAP, Layout, TOUCH_TARGET};
use crate::text::say;
use crate::ui::kit::{Button, Easel, Words};
use crate::ui::theme::MINT;

pub fn game_code(
    mut easel: Easel,
    (layout, session): (Res<Layout>, Res<Session>),
    mut screens: ResMut<Screens>,
    mut copies: MessageWriter<CopyRequest>,
) {
    let mut kit = easel.kit("game code");
    let page = kit.page(layout.page, &say!("game-code"), &mut screens);
    let mut body = page.body.at_most(640.0, 240.0);
    let code = session.game().to_string();
    kit.label(body.cut_top(body.height() - 116.0, GAP), Words::new(&say!("game-code-about"), 19.0).colour(MINT));
    kit.fixed_text_field(body.cut_top(TOUCH_TARGET, 2.0 * GAP), &say!("game-code"), &code);
    if kit.button(body.at_most(220.0, f32::MAX), Button::new(&say!("copy"))) {
        copies.write(CopyRequest(code));
    }
    kit.done_button(page.action, &mut screens);
}
