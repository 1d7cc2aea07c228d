//! The title screen: a few big buttons, and a dish of things to play with.

use std::cell::Cell;
use std::rc::Rc;

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::settings::SETTINGS;
use crate::gameplay::GameRecord;
use crate::modes::single::{CHOOSE_A_GAME, Draft};
use crate::modes::{night, single};
use crate::navigation::Launch;
use crate::persistence::Save;
use crate::table::layout::Layout;
use crate::ui::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::TITLE, title);
}

fn title(
    mut ui: Ui,
    save: Res<Save>,
    draft: Res<Draft>,
    record: Res<GameRecord>,
    launch: Res<Launch>,
    mut layout: ResMut<Layout>,
) {
    let mut canvas = ui.canvas("title");
    let mut area = canvas.viewport.title_mat().inflate(-18.0);
    if !canvas.viewport.is_wide() {
        // Clear of the free corner, so that the buttons stay centred.
        area.max.y = area.max.y.min(canvas.viewport.free_corner().min.y);
    }
    let dish = Rc::new(Cell::new(Rect::default()));
    let unsaved = canvas.unsaved_mark();
    canvas.status(&say!("game-name"));
    canvas.place(area, &|fit| {
        let placed = dish.clone();
        let toys =
            picture(120.0, fit.pick([190.0, 100.0, 70.0]), move |_, area| placed.set(area.inflate(-4.0).square()));
        let name = stack![logo(fit), text(say!("tagline"), 18.0).colour(MINT)].gap(fit.pick([8.0, 0.0, 0.0]));
        let buttons = buttons(&save, &draft, unsaved(), fit);
        if fit.is_wide {
            let words = stack![name, buttons].gap(fit.pick([26.0, 4.0, 3.0])).grow(1.0).at_most(340.0);
            row![stack![words].grow(fit.pick([1.0, 1.2, 1.2])), toys.grow(1.0)].gap(2.0 * GAP).grow(1.0)
        } else {
            stack![name, toys.grow(2.0), buttons.at_most(360.0)].gap(10.0).grow(1.0)
        }
    });
    if layout.toy_dish != dish.get() {
        layout.toy_dish = dish.get();
        canvas.keep_awake();
    }

    if let Some(problem) = launch.problem.as_ref().filter(|_| record.deals() == 0) {
        let mut canvas = ui.canvas("link problem");
        let over_the_dish = Rect::from_center_size(dish.get().center(), dish.get().size().max(Vec2::new(260.0, 170.0)));
        canvas.place(over_the_dish, &|_| text(problem.clone(), 18.0).colour(PROBLEM).pad(12.0, 16.0).on_card());
        canvas.status(problem);
    }
}

/// It is as large as fits.
fn logo(fit: Fit) -> Element {
    let logo = picture(0.0, fit.pick([80.0, 66.0, 44.0]), |canvas, area| {
        let name = Label::new(say!("game-name"), 66.0);
        canvas.write_with_shadow(area, &name.colour(GOLD), Color32::from_black_alpha(170));
    });
    logo.captioned(say!("game-name")).heading()
}

fn buttons(save: &Save, draft: &Draft, unsaved: Option<Element>, fit: Fit) -> Element {
    let (gap, height) = (fit.pick([10.0, 8.0, 5.0]), fit.pick([54.0, 49.0, 44.0]));
    let play = Button::new(say!("play"), single::quick_start(draft));
    let can_continue = save.game.is_some() || save.family.night_in_progress().is_some();
    let (main, other) =
        if can_continue { (Button::new(say!("continue"), Action::new(resume)), Some(play)) } else { (play, None) };
    let main = main.icon(icon::PLAY).tone(Tone::Main).labelled_at(fit.pick([32.0, 30.0, 24.0])).grow(1.0);
    let opens = |name, icon, screen| Button::new(name, Action::open(screen)).icon(icon);
    let pair = |wide: Button, square: Button| {
        row![wide.labelled_at(20.0).grow(1.0), square.icon_only().least_width(height)].gap(gap).least_height(height)
    };
    stack![
        row![main, other.map(|play| play.labelled().grow(0.42))].gap(gap).least_height(fit.pick([78.0, 64.0, 48.0])),
        row![opens(say!("game-night"), icon::FRIENDS, night::first_screen(save)).labelled_at(20.0).grow(1.0), unsaved]
            .gap(gap)
            .least_height(height),
        pair(
            opens(say!("choose-a-game"), icon::STAR, CHOOSE_A_GAME),
            opens(say!("how-to-play"), icon::HELP, Screen::HOW_TO_PLAY)
        ),
        pair(opens(say!("learn"), icon::BULB, Screen::LEARN), opens(say!("settings"), icon::SETTINGS, SETTINGS)),
    ]
    .gap(gap)
}

/// Returns to the saved game, or to the night if that was played last.
fn resume(world: &mut World) {
    let mut save = world.resource_mut::<Save>();
    save.refresh();
    let saved = save.game.as_ref().filter(|_| !save.night_is_latest || save.family.night_in_progress().is_none());
    saved.map_or_else(night::resume, single::resume).apply(world);
}
