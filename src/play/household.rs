//! The save as a resource: the game is copied into it as it is played, and every change is stored.

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::{Announcement, Notice, Screen, Screens, Session};
use crate::family::{Code, Seat};
use crate::save::{Document, Keeper, SingleGame, Store};

#[derive(Resource, Deref, DerefMut)]
pub struct Household {
    #[deref]
    document: Document,
    keeper: Keeper,
    /// The local day, as `2026-12-25`.
    pub today: fn() -> String,
}

impl Household {
    pub fn open(store: Box<dyn Store>, today: fn() -> String) -> Self {
        let (keeper, document) = Keeper::open(store);
        Self { document, keeper, today }
    }

    /// Why the game cannot save, if it cannot.
    pub fn trouble(&self) -> Option<String> {
        self.keeper.trouble.as_ref().map(|trouble| trouble.text())
    }

    pub fn export_name(&self) -> String {
        format!("nim-night-{}.json", (self.today)())
    }

    /// Takes in what another window has saved.
    pub fn refresh(&mut self) {
        self.keeper.refresh(&mut self.document);
    }

    pub fn export(&mut self) -> Vec<u8> {
        self.refresh();
        self.to_json()
    }

    pub fn import(&mut self, imported: Document) {
        self.refresh();
        self.keeper.keep_before_import(&self.document);
        self.document = imported;
    }

    /// The error says why the stored save is still there.
    pub fn erase(&mut self) -> Result<(), String> {
        self.keeper.erase().map_err(|cause| cause.text())?;
        self.document = Document::default();
        Ok(())
    }
}

pub(super) fn record_game(
    mut announcements: MessageReader<Announcement>,
    session: Res<Session>,
    mut household: ResMut<Household>,
) {
    use Announcement::*;

    let news: Vec<Announcement> = announcements.read().copied().collect();
    let has_changed = |news: &Announcement| match news {
        Dealt | Moved | Undid | Redid | Restarted | Chose | Advised(_) => true,
        // A review may end in a game that is played on, or in one that is already recorded.
        Coached => session.winner().is_none(),
        _ => false,
    };
    if !news.iter().any(has_changed) {
        return;
    }
    let (moved, winner) = (news.contains(&Moved), session.winner());
    household.settings.has_moved |= moved && session.player(session.seat_to_move().other()).level().is_none();
    if session.is_practice() {
        return;
    }
    household.night_is_latest = session.night().is_some();

    match session.night().zip(session.fixture()) {
        Some((night, fixture)) if winner.is_some() => household.family.record(night.id, &fixture),
        Some((night, fixture)) => {
            if let Some(night) = household.family.night_for(night.id, &fixture) {
                night.game = Some(fixture);
            }
        }
        None => {
            let computer = session.player(Seat::Guest).level();
            if let (true, Some(Seat::Home), Some(level)) = (moved, winner, computer) {
                household.family.award_star(session.game().start(), level);
            }
            let (starter, objects, seed) = (session.starter(), session.setup().objects, session.seed().to_string());
            household.game = winner.is_none().then(|| SingleGame {
                code: Code(session.game().clone()),
                computer,
                starter,
                objects,
                seed,
            });
        }
    }
}

/// A window that has stood idle catches up before it shows a new screen.
pub(super) fn refresh_on_new_screen(
    screens: Res<Screens>,
    mut household: ResMut<Household>,
    mut seen: Local<Option<Screen>>,
) {
    if seen.replace(screens.current()).is_some_and(|before| before != screens.current()) {
        household.bypass_change_detection().refresh();
    }
}

/// Runs before the frame is drawn, so whatever a player has seen is already stored.
pub fn autosave(
    mut household: ResMut<Household>,
    (session, mut notice): (Res<Session>, ResMut<Notice>),
    mut redraw: MessageWriter<RequestRedraw>,
) {
    // Merely opening the title screen stores nothing.
    let has_changed = household.is_changed() && (!household.is_added() || session.deals() > 0);
    let Household { document, keeper, .. } = household.bypass_change_detection();
    if has_changed {
        keeper.save(document);
        redraw.write(RequestRedraw);
    }
    let news: Vec<String> = keeper.take_notices().iter().map(|notice| notice.text()).collect();
    if !news.is_empty() {
        notice.post(news.join(" "));
        redraw.write(RequestRedraw);
    }
}
