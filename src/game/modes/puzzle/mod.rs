//! The endless puzzles, and the few in each room's book.

use bevy::prelude::*;

use super::tutor::Tutor;
use crate::game::frame::FrameSet;
use crate::game::gameplay::{ModeId, in_mode};
use crate::game::navigation::OpensLinks;
use crate::game::ui::table::{DrawsAtTable, ResultCard, TableLayer};
use crate::model::coach::Walkthrough;
use crate::model::journey::Room;
use crate::model::options::Options;

const MODE: ModeId = ModeId("puzzle");

#[derive(Resource, Default)]
struct Puzzling(Option<Walkthrough>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Puzzling>()
        .open_links_with(open)
        .add_systems(Update, follow.run_if(in_mode(MODE)).in_set(FrameSet::Follow))
        .add_to_table(TableLayer::Result, ResultCard::plain.run_if(in_mode(MODE)));
}

fn open(In(options): In<Options>, mut puzzling: ResMut<Puzzling>, mut tutor: Tutor) -> bool {
    let Some(Ok(run)) = Walkthrough::linked_puzzle(&options) else { return false };
    let run = match options.get("room").and_then(Room::named).filter(|room| room.chapter().is_some()) {
        Some(room) => run.in_book(room.key.clone(), |seed| room.puzzles(seed), &options),
        None => run,
    };
    tutor.offer(&run, None);
    tutor.set_out(MODE, puzzling.0.insert(run), options.game);
    true
}

fn follow(mut puzzling: ResMut<Puzzling>, mut tutor: Tutor) {
    if let Some(run) = &mut puzzling.0 {
        tutor.follow(run);
    }
}
