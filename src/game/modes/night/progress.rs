//! Takes a night from one step to the next.

use bevy::prelude::*;

use super::game::{Tonight, deal};
use super::{ages, asking, new_rule, play_off, podium, reopening, standings};
use crate::game::gameplay::Referee;
use crate::game::navigation::{Navigator, OpensLinks};
use crate::game::notice::Notice;
use crate::game::persistence::Save;
use crate::game::ui::prelude::*;
use crate::game::ui::table::WayOut;
use crate::model::family::{Format, Night, Seat};
use crate::model::options::Options;
use crate::model::save::LastPlayed;

pub(super) fn plugin(app: &mut App) {
    app.open_links_with(open);
}

/// Asks for a missing age, returns to the game on the table, deals the next one, or ends the night.
pub fn carry_on() -> Action {
    Action::run(next_step)
}

/// The same from the title, which must not end the night by itself.
pub fn resume() -> Action {
    Action::new(|world| {
        let has_a_game = world.resource::<Save>().family.night_in_progress().and_then(Night::next_pair).is_some();
        if has_a_game { carry_on() } else { Action::show(standings::STANDINGS) }.apply(world);
    })
}

pub fn finish_button() -> Button {
    let question = Question { text: say!("ask-finish"), yes: say!("yes-finish"), action: Action::new(end) };
    Button::new(say!("finish-now"), question.ask())
}

/// A reload during a night returns to the night. Without its save, the link still opens the game.
fn open(In(options): In<Options>, world: &mut World) -> bool {
    if let Some(id) = options.get("podium").and_then(|id| id.parse().ok()) {
        let is_over = world.resource::<Save>().family.night(id).is_some_and(|night| night.finished);
        return is_over.then(|| podium::show(id).apply(world)).is_some();
    }
    let Some((id, live)) = options.get("night").zip(options.game.clone()) else { return false };
    let mut save = world.resource_mut::<Save>();
    let Some(mut night) = id.parse().ok().and_then(|id| save.family.night(id)).cloned() else {
        world.resource_mut::<Notice>().warn(say!("night-is-not-here"));
        return false;
    };
    let starter = Seat::linked(&options);
    let is_in_progress = save.family.night_in_progress().is_some_and(|open| open.id == night.id);
    // A night may play one table all evening, so its code alone does not tell which game it is.
    let number = options.get("round").and_then(|number| number.parse().ok()).unwrap_or(night.game_number());
    if is_in_progress && number == night.results.len() && live.position().is_over() {
        carry_on().apply(world);
    } else if is_in_progress && number == night.game_number() && night.catch_up(&live, starter) {
        save.change(|save| save.family.change_night(|night| _ = night.catch_up(&live, starter)));
        carry_on().apply(world);
    } else {
        show_how_it_stands(world, night.id, number);
    }
    true
}

/// For a window whose game `number` is no longer the night's as it is saved.
pub(super) fn show_how_it_stands(world: &mut World, id: u32, number: usize) {
    let family = &world.resource::<Save>().family;
    let (words, way) = match (family.night_in_progress().filter(|night| night.id == id), family.night(id)) {
        (Some(night), _) if night.game_number() == number && night.playable_game().is_some() => {
            (say!("game-moved-on"), carry_on())
        }
        (Some(_), _) => (say!("night-moved-on"), Action::show(standings::STANDINGS)),
        (None, Some(_)) => (say!("night-ended-elsewhere"), podium::show(id)),
        (None, None) => (say!("night-ended-elsewhere"), Action::show(Screen::TITLE)),
    };
    world.resource_mut::<Notice>().warn(words);
    way.apply(world);
}

fn next_step(mut commands: Commands, mut navigator: ResMut<Navigator>, mut save: ResMut<Save>) {
    save.refresh();
    let Some(night) = save.family.night_in_progress() else { return navigator.show(Screen::TITLE) };
    let today = (save.today)();
    if night.next_pair().is_some() && reopening::is_due(night, &save) {
        return navigator.open(reopening::REOPENING);
    }
    if night.playable_game().is_none() && night.game_has_moves() {
        // Teams that have to change are seen first.
        let then = if night.is_in_teams() { Action::show(standings::STANDINGS) } else { carry_on() };
        let action = Action::save(|save| save.family.change_night(Night::drop_abandoned_game)).then(then);
        let question = Question { text: say!("ask-drop-game"), yes: say!("yes-drop-game"), action };
        return commands.queue(move |world: &mut World| question.ask().apply(world));
    }
    if night.latest_day() != today && night.next_pair().is_some() {
        save.change(|save| save.family.change_night(|night| night.carry_on(today)));
    }
    save.change(|save| save.family.change_night(Night::drop_abandoned_game));
    if save.family.night_in_progress().is_some_and(|night| !save.family.knows_ages_of(&night.people_present())) {
        return navigator.open(ages::AGES);
    }
    if let Some(night) = save.family.night_in_progress().filter(|night| night.rules.format == Format::Teams) {
        let teams = save.family.teams_of(night);
        let is_as_last_time = save.family.last_teams_of(&night.people_present()).as_ref() == Some(&teams);
        let has_changed_sides =
            teams.iter().zip(night.teams.iter().rev()).any(|(now, other)| now.iter().any(|one| other.contains(one)));
        let is_a_suggestion = night.teams.concat().is_empty() && !is_as_last_time || has_changed_sides;
        let has_a_game = night.next_pair().is_some();
        if is_a_suggestion && has_a_game && navigator.current() != standings::STANDINGS {
            return navigator.show(standings::STANDINGS);
        }
        save.change(|save| save.family.change_night(|night| night.teams = teams));
    }
    match save.family.night_in_progress().filter(|night| night.next_pair().is_some()) {
        Some(night) if new_rule::is_due(night) => navigator.show(new_rule::NEW_RULE),
        Some(_) => commands.queue(|world: &mut World| Action::run(deal_next).apply(world)),
        None => commands.queue(end),
    }
}

pub(super) fn deal_next(
    mut referee: Referee,
    mut save: ResMut<Save>,
    mut tonight: ResMut<Tonight>,
    mut way_out: ResMut<WayOut>,
) {
    let next = save.family.night_in_progress().and_then(|night| Some((night, save.family.fixture_to_play(night)?)));
    let Some((night, fixture)) = next else { return referee.navigator.show(standings::STANDINGS) };
    let id = night.id;
    let number = night.game_number();
    referee.deal(deal(&save.family, night, &fixture));
    // A small window has no room for it by the table.
    let ask = night
        .is_in_teams()
        .then(asking::button)
        .map(|ask| Button { action: Action::back().then(ask.action.clone()), ..ask });
    let skip = Action::save(|save| save.family.change_night(Night::end_warm_up)).then(carry_on());
    let skip = (number == 0).then(|| Button::new(say!("skip-warm-up"), skip).icon(icon::NEXT));
    save.play(LastPlayed::Night, |save| save.family.store_game(id, number, fixture.clone()));
    *tonight = Tonight { id, number, fixture: Some(fixture), ..default() };
    way_out.0 = vec![Button::new(say!("standings"), Action::show(standings::STANDINGS)).icon(icon::FRIENDS)];
    way_out.0.extend(skip.or(ask));
}

fn end(world: &mut World) {
    let is_tied =
        world.resource::<Save>().family.night_in_progress().is_some_and(|night| !night.tied_for_first().is_empty());
    if is_tied { Action::open(play_off::PLAY_OFF).apply(world) } else { finish(world) }
}

/// A night with no result leaves no record, and has no podium.
pub(super) fn finish(world: &mut World) {
    let mut save = world.resource_mut::<Save>();
    let id = save.family.night_in_progress().filter(|night| !night.results.is_empty()).map(|night| night.id);
    save.change(|save| save.family.finish_night());
    id.map_or(Action::show(Screen::TITLE), podium::show).apply(world);
}
