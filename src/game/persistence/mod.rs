//! The save as a resource, and the only code that changes it.

mod settings;
mod transfer;

use bevy::prelude::*;
use bevy::window::{ExitSystems, RequestRedraw};

pub use settings::{BrowserReducesMotion, Settings};
pub use transfer::{
    Bitmap, CarryRequest, CopyRequest, FileArrived, FileRequest, SaveCarried, ShareClosed, ShareRequest,
    StorageNotPromised,
};

use crate::game::frame::FrameSet;
use crate::game::navigation::screen_is_changing;
use crate::game::notice::Notice;
use crate::game::plugins::AddOwnPlugins;
use crate::model::family::Animal;
use crate::model::journey::Day;
use crate::model::preferences::{Offer, Preferences};
use crate::model::save::{Document, Keeper, LastPlayed, SaveNotice, Store, Unsaved};
use crate::model::text::Phrase;

/// Anyone can read the document through it. Changes go through [`Self::change`], which has them stored.
#[derive(Resource, Deref)]
pub struct Save {
    #[deref]
    document: Document,
    keeper: Keeper,
    unsaved: Unsaved,
    /// The local day, as `2026-12-25`.
    pub today: fn() -> String,
}

/// Stores the save in `Last`, before the frame is drawn, so that whatever a player has seen is already stored.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Autosave;

impl Save {
    pub fn open(store: Box<dyn Store>, today: fn() -> String) -> Self {
        let (keeper, document) = Keeper::open(store);
        Self { document, keeper, unsaved: Unsaved::Nothing, today }
    }

    pub fn change(&mut self, change: impl FnOnce(&mut Document)) {
        self.unsaved = self.unsaved.max(self.document.change(change));
    }

    /// The same for a change that is play, which the title's gold button will then go on with.
    pub fn play(&mut self, played: LastPlayed, change: impl FnOnce(&mut Document)) {
        self.change(change);
        self.document.last_played = played;
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Preferences)) {
        self.change(|save| change(&mut save.settings));
    }

    /// Notes that the offer is being made, unless it has been before.
    pub fn makes_offer(&mut self, offer: Offer) -> bool {
        let is_new = !self.settings.offers_made.contains(&offer);
        if is_new {
            self.change_settings(|settings| _ = settings.offers_made.insert(offer));
        }
        is_new
    }

    pub fn delete_player(&mut self, animal: Animal) {
        self.unsaved = self.keeper.delete_player(&mut self.document, animal);
    }

    /// Why the game cannot save, if it cannot.
    pub fn trouble(&self) -> Option<Phrase> {
        self.keeper.trouble.as_ref().map(SaveNotice::text)
    }

    pub fn is_in_trouble(&self) -> bool {
        self.keeper.trouble.is_some()
    }

    /// Takes in what another window has saved.
    pub fn refresh(&mut self) {
        self.keeper.refresh(&mut self.document);
    }

    /// The same as [`Self::today`], to count with.
    pub fn day(&self) -> Day {
        Day::read(&(self.today)()).unwrap_or_default()
    }

    pub fn export_name(&self) -> String {
        format!("nim-night-{}.json", (self.today)())
    }

    pub fn export(&mut self) -> Vec<u8> {
        self.refresh();
        self.to_json()
    }

    /// The error says why nothing was changed.
    pub fn import(&mut self, import: impl FnOnce(&Document) -> Document) -> Result<(), Phrase> {
        self.keeper.import(&mut self.document, import).map_err(|trouble| trouble.cause())
    }

    pub fn before_import(&mut self) -> Option<Document> {
        self.keeper.before_import()
    }

    /// The error says why the stored save is still there.
    pub fn erase(&mut self) -> Result<(), Phrase> {
        self.keeper.erase().map_err(|cause| cause.text())?;
        self.document = Document::default();
        self.unsaved = Unsaved::Anything;
        Ok(())
    }
}

pub fn plugin(app: &mut App) {
    app.add_own_plugins(&[settings::plugin, transfer::plugin])
        .add_systems(Update, catch_up.run_if(screen_is_changing).in_set(FrameSet::Settle))
        .add_systems(Last, autosave.in_set(Autosave))
        .add_systems(Last, leave_whole.run_if(on_message::<AppExit>).after(Autosave).after(ExitSystems));
}

/// A window that has stood idle catches up before it shows a new screen. One that could not save tries again.
fn catch_up(mut save: ResMut<Save>) {
    save.refresh();
    if save.is_in_trouble() {
        save.unsaved = Unsaved::Anything;
    }
}

fn autosave(mut save: ResMut<Save>, mut notice: ResMut<Notice>, mut redraw: MessageWriter<RequestRedraw>) {
    let Save { document, keeper, unsaved, .. } = save.bypass_change_detection();
    redraw.write_batch((*unsaved != Unsaved::Nothing).then_some(RequestRedraw));
    keeper.save_changes(document, std::mem::take(unsaved));
    let news: Vec<Phrase> = keeper.take_notices().iter().map(SaveNotice::text).collect();
    if !news.is_empty() {
        notice.warn(Phrase::Sentences(news));
        redraw.write(RequestRedraw);
    }
}

fn leave_whole(save: ResMut<Save>) {
    let Save { document, keeper, .. } = save.into_inner();
    keeper.make_whole(document);
}
