//! The two old machines, and the history that leads to them.

mod history;

use bevy::prelude::*;

pub use history::HISTORY;

use super::tutor::Tutor;
use crate::game::art;
use crate::game::frame::FrameSet;
use crate::game::gameplay::{ModeId, in_mode};
use crate::game::navigation::OpensLinks;
use crate::game::plugins::AddOwnPlugins;
use crate::game::ui::table::{DrawsAtTable, ResultCard, ResultOffers, TableLayer};
use crate::model::coach::{Machine, Visit};
use crate::model::family::Seat;
use crate::model::options::Options;

const MODE: ModeId = ModeId("exhibit");

#[derive(Resource, Default)]
struct Visiting(Option<Visit>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Visiting>()
        .open_links_with(open)
        .add_systems(Update, follow.run_if(in_mode(MODE)).in_set(FrameSet::Follow))
        .add_to_table(TableLayer::Result, result.run_if(in_mode(MODE)))
        .add_own_plugins(&[history::plugin]);
}

fn open(In(options): In<Options>, mut visiting: ResMut<Visiting>, mut tutor: Tutor) -> bool {
    let Some(Ok(visit)) = Visit::linked(&options) else { return false };
    tutor.offer(&visit, None);
    tutor.set_out(MODE, visiting.0.insert(visit), options.game);
    true
}

fn follow(mut visiting: ResMut<Visiting>, mut tutor: Tutor) {
    if let Some(visit) = &mut visiting.0
        && let Some(coaching) = tutor.follow(visit)
    {
        coaching.counts_in_binary = visit.machine == Machine::Nimrod;
    }
}

fn result(mut card: ResultCard, visiting: Res<Visiting>) {
    let gives_a_token = visiting.0.as_ref().is_some_and(|visit| visit.machine == Machine::Nimatron);
    card.show(&|record| ResultOffers {
        prize: (gives_a_token && record.winner() == Some(Seat::Home)).then_some(art::MEDAL),
        ..default()
    });
}
