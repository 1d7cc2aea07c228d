//! The end of a night: the podium, and something true and kind about everyone.

use bevy::prelude::*;

use super::photo::photo;
use super::placings::{Line, Placings};
use super::poster;
use super::wording::face;
use crate::game::navigation::{Navigator, ScreenLink};
use crate::game::persistence::Save;
use crate::game::ui::prelude::*;

pub const PODIUM: Screen = Screen::page("Podium");

#[derive(Resource, Default)]
struct ShownNight(u32);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ShownNight>().add_screen(PODIUM, podium).add_systems(OnEnter(PODIUM), keep_in_address);
}

/// Sets which night [`PODIUM`] shows.
pub fn choose(id: u32) -> Action {
    Action::edit(move |shown: &mut ShownNight| shown.0 = id)
}

/// For a night that has just ended.
pub fn show(id: u32) -> Action {
    choose(id).then(Action::show(PODIUM))
}

fn keep_in_address(shown: Res<ShownNight>, mut link: ResMut<ScreenLink>) {
    *link = ScreenLink(PODIUM, vec![("podium", shown.0.to_string())]);
}

fn podium(mut ui: Ui, shown: Res<ShownNight>, save: Res<Save>, navigator: Res<Navigator>) {
    let mut canvas = ui.canvas("podium");
    let family = &save.family;
    let Some(night) = family.night(shown.0) else { return canvas.request(Action::back()) };
    let age = canvas.moments.screen_opened;
    if navigator.is_outermost() {
        canvas.confetti(canvas.viewport.page_mat(), age);
    }
    // The tap that ended the night must not also leave the podium.
    let too_soon = canvas.may_be_double_tap(age);
    let rise = EaseFunction::BackOut.sample_clamped(canvas.progress(age, 0.7));
    let placings = Placings::of(family, night);
    canvas.aloud(placings.summary.clone());
    for Line { title, remark, .. } in &placings.lines {
        canvas.aloud(Phrase::Sentences(vec![say!("as-sentence", words = title.clone()), remark.clone()]));
    }
    canvas.page(say!("well-played"), &|fit| {
        let lines = placings.lines.iter().map(|Line { who, title, remark }| {
            let is_member = night.is_in_teams() && !who.is_team();
            let title = text(title.clone(), 17.0).colour(if is_member { MINT } else { GOLD });
            let words = stack![title.left(), text(remark.clone(), 16.0).left()].grow(1.0);
            let size = if is_member { 40.0 } else { fit.pick([62.0, 48.0, 44.0]) };
            let line = row![face(family, *who, Mood::Happy, size), words].gap(GAP);
            if is_member { line.pad(3.0 * GAP, 0.0) } else { line.pad(GAP, 3.0).on_felt(12.0) }
        });
        let stage = photo(family, night, rise, fit.pick([210.0, 170.0, 140.0])).grow(1.0);
        let list = stack![lines].gap(3.0);
        let body =
            if fit.is_wide { row![stack![stage].grow(1.1), list.scrolls().grow(1.0)] } else { stack![stage, list] };
        let share = Button::new(say!("share-picture"), poster::share(night.id)).icon(icon::SHARE).icon_only();
        let action = row![share.least_width(56.0), done_button().grow(1.0)].gap(GAP);
        Page { body: body.gap(2.0 * GAP).grow(1.0), action: action.hidden(too_soon) }
    });
    canvas.status(&placings.summary);
}
