//! The language in which phrases are shown.

use bevy::prelude::*;

use crate::text::Catalogue;

/// It can be replaced at any moment: state keeps phrases, and the canvas forgets what it has worded.
#[derive(Resource, Deref)]
pub struct Language(pub Catalogue);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Language(Catalogue::english().clone()));
}
