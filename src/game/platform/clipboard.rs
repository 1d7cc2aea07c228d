//! Copies text, or what cannot be shared, and tells the player how that went.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::RequestRedraw;

use crate::game::notice::Notice;
use crate::game::persistence::{CopyRequest, ShareRequest};
use crate::model::text::say;

#[derive(SystemParam)]
pub struct CopyRequests<'w, 's> {
    requests: MessageReader<'w, 's, CopyRequest>,
    shares: MessageReader<'w, 's, ShareRequest>,
    notice: ResMut<'w, Notice>,
    redraw: MessageWriter<'w, RequestRedraw>,
}

impl CopyRequests<'_, '_> {
    /// Each says whether it worked.
    pub fn answer(&mut self, open_share_sheet: fn(&str) -> bool, mut copy: impl FnMut(&str) -> bool) {
        let unshared = self.shares.read().filter(|share| !open_share_sheet(&share.0));
        let unshared = unshared.map(|share| CopyRequest { text: share.0.clone(), done: say!("share-copied") });
        for CopyRequest { text, done } in self.requests.read().cloned().chain(unshared) {
            self.notice.report(if copy(&text) { Ok(done) } else { Err(say!("copy-by-hand")) });
            self.redraw.write(RequestRedraw);
        }
    }
}
