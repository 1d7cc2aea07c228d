//! The language in which phrases are shown.

use bevy::prelude::*;

use crate::text::Catalogue;

/// It can be replaced at any moment: nothing keeps worded text from one frame to the next.
#[derive(Resource, Deref)]
pub struct Language(pub Catalogue);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Language(Catalogue::english().clone()));
}
