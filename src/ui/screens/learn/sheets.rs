//! Choosing a sheet to print.

use bevy::prelude::*;

use crate::art::icon;
use crate::coach::{Sheet, SheetKind};
use crate::options::Choice;
use crate::play::{FileRequest, Screens};
use crate::table::layout::{Cut, GAP, Layout};
use crate::text::say;
use crate::ui::kit::{Button, CARD_GAP, Easel, Tone, Words};
use crate::ui::theme::MINT;

pub fn sheets(
    mut easel: Easel,
    layout: Res<Layout>,
    mut screens: ResMut<Screens>,
    mut files: MessageWriter<FileRequest>,
    mut sheet: Local<Sheet>,
) {
    let mut kit = easel.kit("sheets");
    let page = kit.page(layout.page, &say!("sheets"), &mut screens);
    let wide = kit.viewport.is_wide();
    let lines = page.body.at_most(620.0, if wide { 280.0 } else { 400.0 }).rows(if wide { 4 } else { 5 }, 2.0 * GAP);

    let kinds = SheetKind::all().into_iter().map(|kind| (kind, say!("sheet-name", sheet = kind.key()))).collect();
    sheet.kind = kit.word_choices(&lines[0].columns(3, 3.0), kinds, &sheet.kind).unwrap_or(sheet.kind);
    kit.label(lines[1], Words::new(&say!("sheet-description", sheet = sheet.kind.key()), 18.0).colour(MINT));
    if sheet.kind != SheetKind::Rules {
        let places = if wide { lines[2].columns(2, 2.0 * GAP) } else { lines[2..4].to_vec() };
        let levels = vec![(false, say!("easy")), (true, say!("hard"))];
        sheet.hard = kit.word_choices(&places[0].columns(2, CARD_GAP), levels, &sheet.hard).unwrap_or(sheet.hard);
        let step = kit.stepper(places[1], &say!("sheet-number"), &sheet.seed.to_string(), [sheet.seed > 1, true]);
        sheet.seed = sheet.seed.saturating_add_signed(step.into());
    }
    if kit.button(lines[lines.len() - 1].at_most(260.0, 52.0), Button::new(&say!("save-as-file"))) {
        files.write(FileRequest::SaveSheet(*sheet));
    }
    if kit.button(page.action, Button::new(&say!("print")).icon(icon::PAGE).tone(Tone::Main)) {
        files.write(FileRequest::Print(*sheet));
    }
}
