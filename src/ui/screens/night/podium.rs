//! The end of a night: the podium, and something true and kind about everyone.

use bevy::prelude::*;

use super::{face, short_name};
use crate::art::Mood;
use crate::family::{Family, Standing};
use crate::play::{Household, Screen, Screens};
use crate::table::layout::{Cut, GAP, Layout};
use crate::text::say;
use crate::ui::kit::{Easel, Kit, Words};
use crate::ui::theme::{CREAM, DEEP_FELT, GOLD, INK};

pub fn podium(
    mut easel: Easel,
    (layout, household): (Res<Layout>, Res<Household>),
    mut screens: ResMut<Screens>,
    mut list_page: Local<usize>,
) {
    let mut kit = easel.kit("podium");
    let Screen::Podium(id) = kit.screen else { return };
    let family = &household.family;
    let Some(night) = family.night(id) else { return screens.back() };
    if screens.is_outermost() {
        kit.confetti(layout.page, kit.moments.screen_opened);
    }
    // The tap that ended the night must not also leave the podium.
    let may_leave = !kit.may_be_double_tap(kit.moments.screen_opened);
    let page = kit.page(layout.page, &say!("well-played"), &mut screens);
    let (standings, mut body) = (night.standings(), page.body);
    let stage = if kit.viewport.is_wide() {
        body.cut_left(body.width() * 0.42, 2.0 * GAP)
    } else {
        body.cut_top(body.height() * 0.42, 2.0 * GAP)
    };
    steps(&mut kit, stage, family, &standings);

    let remarks = night.remarks();
    let height = (body.height() / standings.len().max(1) as f32 - 3.0).clamp(62.0, 76.0);
    for (nth, mut line) in kit.paged(body, standings.len(), height, &mut list_page) {
        let standing = standings[nth];
        let title =
            say!("podium-line", place = standing.place, name = short_name(family, standing.who), wins = standing.wins);
        kit.plate(line, 12.0, DEEP_FELT);
        face(
            &mut kit,
            line.cut_left(height.min(line.width() * 0.2), 2.0).inflate(-5.0),
            family,
            standing.who,
            Mood::Happy,
        );
        kit.label(line.cut_top(22.0 + (height - 62.0) / 2.0, 0.0), Words::new(&title, 17.0).colour(GOLD).left());
        kit.label(line, Words::new(&remarks[nth].text(), 16.0).left());
    }
    let winners: Vec<String> =
        standings.iter().filter(|standing| standing.place == 1).map(|standing| family.name_of(standing.who)).collect();
    kit.status(&say!("status-podium", names = winners.join(", ")));
    if may_leave {
        kit.done_button(page.action, &mut screens);
    }
}

/// Second, first and third from the left. Equal places stand equally high.
fn steps(kit: &mut Kit, stage: Rect, family: &Family, standings: &[Standing]) {
    let top: Vec<&Standing> =
        [1, 0, 2].into_iter().filter_map(|nth| standings.get(nth)).filter(|one| one.wins + one.losses > 0).collect();
    let stage = stage.at_most(130.0 * top.len() as f32, 290.0);
    let rise = EaseFunction::BackOut.sample_clamped(kit.progress(kit.moments.screen_opened, 0.7));
    for (standing, mut column) in top.iter().zip(stage.columns(top.len().max(1), 3.0)) {
        let share = [0.44, 0.32, 0.22][standing.place.min(3) - 1];
        let step = column.cut_bottom(34.0_f32.lerp(stage.height() * share, rise).max(34.0), 3.0);
        kit.plate(step, 9.0, if standing.place == 1 { GOLD } else { CREAM });
        kit.write(step, Words::new(&standing.place.to_string(), 30.0).colour(INK));
        kit.write(column.cut_bottom(22.0, 2.0), Words::new(&family.name_of(standing.who), 17.0));
        let size = column.width().min(stage.height() * 0.56 - 28.0) - 4.0;
        face(kit, column.cut_bottom(size, 0.0), family, standing.who, Mood::Happy);
    }
}
