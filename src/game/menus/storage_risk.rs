//! Says once that this browser may throw the save away, and offers the export.

use bevy::prelude::*;

use crate::game::frame::FrameSet;
use crate::game::gameplay::GameRecord;
use crate::game::navigation::{Launch, Navigator, screen_is_changing};
use crate::game::persistence::{FileRequest, Save};
use crate::game::ui::prelude::*;

const STORAGE_RISK: Screen = Screen::page("StorageRisk");

pub(super) fn plugin(app: &mut App) {
    // Between two things, so that it covers neither a move nor a result.
    let is_dealt = |record: Res<GameRecord>, mut before: Local<u64>| {
        std::mem::replace(&mut *before, record.deals()) != record.deals()
    };
    let is_a_pause = screen_is_changing.or_eager(is_dealt);
    app.add_systems(Update, warn.run_if(is_a_pause).in_set(FrameSet::Follow)).add_screen(STORAGE_RISK, storage_risk);
}

fn warn(launch: Res<Launch>, mut save: ResMut<Save>, mut navigator: ResMut<Navigator>) {
    let is_at_risk = launch.page.as_ref().is_some_and(|page| page.may_lose_storage);
    if is_at_risk && !save.settings.knows_storage_risk && save.is_worth_keeping() {
        save.change_settings(|settings| settings.knows_storage_risk = true);
        navigator.open(STORAGE_RISK);
    }
}

fn storage_risk(mut ui: Ui) {
    let mut canvas = ui.canvas("storage risk");
    canvas.status(&say!("storage-at-risk"));
    canvas.aloud(say!("storage-at-risk"));
    let speaker = canvas.speaker_button();
    canvas.place(canvas.viewport.page_mat().inflate(-20.0), &|fit| {
        let export = Button::new(say!("export"), Action::send(FileRequest::Export).then(Action::back()));
        let later = Button::new(say!("not-now"), Action::back()).icon(icon::PLAY);
        let answers = stack![main_button(export).least_height(52.0), later.labelled()].gap(GAP);
        let words = text(say!("storage-at-risk"), 22.0).heading();
        let marks = row![glyph(icon::WARNING, 40.0).colour(GOLD), speaker()].gap(2.0 * GAP);
        stack![marks, words, answers].gap(fit.pick([28.0, 12.0, GAP])).at_most(420.0)
    });
}
