//! Takes a night from one step to the next.

use bevy::prelude::*;

use super::game::{Tonight, deal};
use super::{ages, podium, standings};
use crate::family::Seat;
use crate::gameplay::Referee;
use crate::navigation::OpensLinks;
use crate::options::{First, Options};
use crate::persistence::Save;
use crate::save::Change;
use crate::ui::prelude::*;
use crate::ui::table::WayOut;

pub(super) fn plugin(app: &mut App) {
    app.open_links_with(open);
}

/// Asks for a missing age, returns to the game on the table, deals the next one, or ends the night.
pub fn carry_on() -> Action {
    Action::run(next_step)
}

pub fn finish_button() -> Button {
    Button::new(say!("finish-now"), Action::new(finish))
}

/// A reload during a night returns to the night. Without its save, the link still opens the game.
fn open(In(options): In<Options>, world: &mut World) -> bool {
    let mut save = world.resource_mut::<Save>();
    let linked = save.family.night_in_progress().filter(|night| options.get("night") == Some(&night.id.to_string()));
    let starter = if options.first == Some(First::Opponent) { Seat::Guest } else { Seat::Home };
    let Some(live) = options.game.filter(|live| linked.is_some_and(|night| night.clone().catch_up(live, starter)))
    else {
        return false;
    };
    save.apply(Change::CatchUp(live, starter));
    carry_on().apply(world);
    true
}

fn next_step(
    mut commands: Commands,
    mut referee: Referee,
    mut save: ResMut<Save>,
    mut tonight: ResMut<Tonight>,
    mut way_out: ResMut<WayOut>,
) {
    save.refresh();
    save.apply(Change::DropAbandonedGame);
    let Some(night) = save.family.night_in_progress() else { return referee.navigator.show(Screen::TITLE) };
    if ages::are_missing(&save.family) {
        return referee.navigator.open(ages::AGES);
    }
    let Some(fixture) = night.game.clone().or_else(|| save.family.next_fixture(night)) else {
        return commands.queue(finish);
    };
    referee.deal(deal(&save.family, night, &fixture));
    *tonight = Tonight { id: night.id, number: night.results.len() + 1, fixture: Some(fixture) };
    way_out.0 = Some(Button::new(say!("standings"), Action::show(standings::STANDINGS)).icon(icon::FRIENDS));
}

/// A night with no result leaves no record, and has no podium.
fn finish(world: &mut World) {
    let mut save = world.resource_mut::<Save>();
    let id = save.family.night_in_progress().filter(|night| !night.results.is_empty()).map(|night| night.id);
    save.apply(Change::FinishNight);
    id.map_or(Action::show(Screen::TITLE), |id| podium::choose(id).then(Action::show(podium::PODIUM))).apply(world);
}
