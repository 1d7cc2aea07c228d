//! The end of a night: the podium, and something true and kind about everyone.

use bevy::prelude::*;

use super::wording::face;
use crate::family::{Family, Standing};
use crate::navigation::Navigator;
use crate::persistence::Save;
use crate::ui::prelude::*;

pub const PODIUM: Screen = Screen::page("Podium");

#[derive(Resource, Default)]
struct ShownNight(u32);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ShownNight>().add_screen(PODIUM, podium);
}

/// Sets which night [`PODIUM`] shows.
pub fn choose(id: u32) -> Action {
    Action::edit(move |shown: &mut ShownNight| shown.0 = id)
}

/// For a night that has just ended.
pub fn show(id: u32) -> Action {
    choose(id).then(Action::show(PODIUM))
}

fn podium(mut ui: Ui, shown: Res<ShownNight>, save: Res<Save>, navigator: Res<Navigator>) {
    let (mut canvas, family) = (ui.canvas("podium"), &save.family);
    let Some(night) = family.night(shown.0) else { return canvas.request(Action::back()) };
    let age = canvas.moments.screen_opened;
    if navigator.is_outermost() {
        canvas.confetti(canvas.viewport.page_mat(), age);
    }
    // The tap that ended the night must not also leave the podium.
    let too_soon = canvas.may_be_double_tap(age);
    let rise = EaseFunction::BackOut.sample_clamped(canvas.progress(age, 0.7));
    let (standings, remarks) = (night.standings(), night.remarks());
    canvas.page(say!("well-played"), &|fit| {
        let lines = standings.iter().zip(&remarks).map(|(standing, remark)| {
            let name = family.name_of(standing.who);
            let title = say!("podium-line", place = standing.place, name = name, wins = standing.wins);
            let words = stack![text(title, 17.0).colour(GOLD).left(), text(remark.text(), 16.0).left()].grow(1.0);
            let line = row![face(family, standing.who, Mood::Happy, fit.pick([62.0, 48.0, 44.0])), words];
            line.gap(GAP).pad(GAP, 3.0).on_plate(12.0, DEEP_FELT)
        });
        let (stage, list) = (steps(family, &standings, rise, fit).grow(0.75), stack![lines].gap(3.0));
        let body =
            if fit.is_wide { row![stack![stage].grow(0.75), list.scrolls().grow(1.0)] } else { stack![stage, list] };
        Page { body: body.gap(2.0 * GAP).grow(1.0), action: done_button().hidden(too_soon) }
    });
    let winners = standings.iter().filter(|standing| standing.place == 1).map(|standing| family.name_of(standing.who));
    canvas.status(&say!("status-podium", names = Phrase::list(winners)));
}

/// Second, first and third from the left. Equal places stand equally high.
fn steps(family: &Family, standings: &[Standing], rise: f32, fit: Fit) -> Element {
    let top = [1, 0, 2].into_iter().filter_map(|nth| standings.get(nth)).filter(|one| one.wins + one.losses > 0);
    let (tallest, portrait) = (fit.pick([110.0, 76.0, 62.0]), fit.pick([84.0, 64.0, 52.0]));
    let columns: Vec<Element> = (top.map(|standing| {
        let (place, height) = (standing.place, tallest * [1.0, 0.76, 0.56][standing.place.min(3) - 1]);
        let step = picture(0.0, height, move |canvas, mut area| {
            let step = area.cut_bottom(34.0_f32.lerp(height, rise).max(34.0), 0.0);
            canvas.plate(step, 9.0, if place == 1 { GOLD } else { CREAM });
            canvas.write(step, &Label::new(place, 30.0).colour(INK));
        });
        let name = Element::from(Label::name(family.name_of(standing.who), 17.0)).unspoken();
        stack![space(), face(family, standing.who, Mood::Happy, portrait), name, step].gap(2.0).grow(1.0)
    }))
    .collect();
    let width = 130.0 * columns.len() as f32;
    stack![row![columns].gap(3.0).at_most(width)]
}
