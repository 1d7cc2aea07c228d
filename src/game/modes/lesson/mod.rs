//! The lessons.

mod chart;
mod class;
mod link;
mod value_strip;

use bevy::prelude::*;

pub use class::CLASS;

use super::tutor::Tutor;
use crate::game::frame::FrameSet;
use crate::game::gameplay::{ModeId, in_mode};
use crate::game::navigation::OpensLinks;
use crate::game::plugins::AddOwnPlugins;
use crate::game::ui::table::{DrawsAtTable, ResultCard, TableLayer};
use crate::model::coach::Walkthrough;
use crate::model::options::Options;

const MODE: ModeId = ModeId("lesson");

#[derive(Resource, Default)]
struct OpenLesson(Option<Walkthrough>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OpenLesson>()
        .open_links_with(class::open_card)
        .open_links_with(open)
        .add_systems(Update, follow.run_if(in_mode(MODE)).in_set(FrameSet::Follow))
        .add_to_table(TableLayer::Result, ResultCard::plain.run_if(in_mode(MODE)))
        .add_own_plugins(&[chart::plugin, value_strip::plugin, link::plugin, class::plugin]);
}

fn open(In(options): In<Options>, mut learning: ResMut<OpenLesson>, mut tutor: Tutor) -> bool {
    let Some(Ok(run)) = Walkthrough::linked_lesson(&options) else { return false };
    match run.class() {
        Some(class) => tutor.way_out.0 = vec![class::next_pupil(class)],
        None => tutor.offer(&run, Some(link::button())),
    }
    tutor.set_out(MODE, learning.0.insert(run), options.game);
    true
}

fn follow(mut learning: ResMut<OpenLesson>, mut tutor: Tutor) {
    if let Some(run) = &mut learning.0
        && let Some(coaching) = tutor.follow(run)
    {
        coaching.has_strip = !run.chart().is_empty();
        coaching.has_chart = run.value_strip().is_some();
    }
}
