//! Tells the player how copying went.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::RequestRedraw;

use crate::notice::Notice;
use crate::persistence::CopyRequest;
use crate::text::say;

#[derive(SystemParam)]
pub struct CopyRequests<'w, 's> {
    requests: MessageReader<'w, 's, CopyRequest>,
    notice: ResMut<'w, Notice>,
    redraw: MessageWriter<'w, RequestRedraw>,
}

impl CopyRequests<'_, '_> {
    /// `copy` says whether it worked.
    pub fn answer(&mut self, mut copy: impl FnMut(&str) -> bool) {
        for CopyRequest { text, done } in self.requests.read() {
            self.notice.report(if copy(text) { Ok(done.clone()) } else { Err(say!("copy-by-hand")) });
            self.redraw.write(RequestRedraw);
        }
    }
}
