//! The title screen: a few big buttons, and a dish of things to play with.

use std::cell::Cell;
use std::rc::Rc;

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::languages;
use super::settings::SETTINGS;
use crate::game::gameplay::GameRecord;
use crate::game::modes::single::{CHOOSE_A_GAME, Draft};
use crate::game::modes::{daily, journey, night, post, single};
use crate::game::navigation::Launch;
use crate::game::persistence::Save;
use crate::game::table::layout::Layout;
use crate::game::ui::prelude::*;
use crate::model::save::LastPlayed;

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
    let toy_place = Rc::new(Cell::new(Rect::default()));
    let unsaved = canvas.unsaved_mark();
    canvas.status(&say!("game-name"));
    canvas.place(area, &|fit| {
        let placed = toy_place.clone();
        let toys = picture(120.0, fit.pick([190.0, 100.0, 70.0]), move |_, area| placed.set(area));
        let name = stack![logo(fit), text(say!("tagline"), 18.0).colour(MINT)].gap(fit.pick([8.0, 0.0, 0.0]));
        let buttons = buttons(&save, &draft, unsaved(), fit);
        if fit.is_wide {
            let words = stack![name, buttons].gap(fit.pick([26.0, 4.0, 3.0])).grow(1.0).at_most(340.0);
            row![stack![words].grow(fit.pick([1.0, 1.2, 1.2])), toys.grow(1.0)].gap(2.0 * GAP).grow(1.0)
        } else {
            stack![name, toys.grow(2.0), buttons.at_most(360.0)].gap(10.0).grow(1.0)
        }
    });
    // In the corner that the round dish leaves free.
    let top = if canvas.viewport.is_wide() { area.min.y } else { toy_place.get().min.y };
    let corner = Rect::new(area.max.x - TOUCH_TARGET, top, area.max.x, top + TOUCH_TARGET);
    canvas.place(corner, &|_| languages::button().card(row![glyph(icon::GLOBE, 26.0)]).grow(1.0));
    let dish = toy_place.get().inflate(-4.0).square();
    if layout.toy_dish != dish {
        layout.toy_dish = dish;
        canvas.keep_awake();
    }

    if let Some(problem) = launch.problem.as_ref().filter(|_| record.deals() == 0) {
        let mut canvas = ui.canvas("link problem");
        let over_the_dish = Rect::from_center_size(dish.center(), dish.size().max(Vec2::new(260.0, 170.0)));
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

/// Three groups: the way on and its map, the other ways to play, and the quiet tools.
fn buttons(save: &Save, draft: &Draft, unsaved: Option<Element>, fit: Fit) -> Element {
    let gap = fit.pick([10.0, 8.0, 5.0]);
    let (main, other) = ways_on(save, draft);
    let name =
        row![glyph(icon::PLAY, 28.0), Element::from(Label::short(main.name.clone(), fit.pick([32.0, 28.0, 24.0])))];
    let whereto = main.description.clone().filter(|_| other.is_none());
    let main = main.tone(Tone::Main).holding(stack![name.gap(5.0), whereto.map(|words| text(words, 16.0))]);
    let tile = |button: Button, icon| {
        let name = Element::from(Label::short(button.name.clone(), 17.0));
        button.holding(stack![glyph(icon, fit.pick([28.0, 24.0, 20.0])), name].pad(0.0, fit.pick([5.0, 2.0, 0.0])))
    };
    let map = Button::new(say!("journey"), Action::open(journey::MAP));
    let map = if other.is_some() { map.icon(icon::MAP).icon_only() } else { tile(map, icon::MAP).grow(0.47) };
    let doors = [
        tile(Button::new(say!("todays-table"), daily::enter()), icon::CALENDAR),
        tile(Button::new(say!("game-night"), Action::open(night::first_screen(save))), icon::FRIENDS),
        tile(Button::new(say!("choose-a-game"), Action::open(CHOOSE_A_GAME)), icon::STAR),
    ];
    let tools = [
        (Button::new(say!("learn"), Action::open(Screen::LEARN)), say!("learn-short"), icon::BULB, 0.75),
        (post::button(save), say!("by-message"), icon::LETTER, 1.3),
        (Button::new(say!("settings"), Action::open(SETTINGS)), say!("settings"), icon::SETTINGS, 1.0),
    ]
    .map(|(button, caption, icon, share)| {
        let name = (!fit.is_tight()).then(|| Element::from(Label::short(caption, 17.0)));
        let ink = if button.description.is_some() { GOLD } else { CREAM };
        button.card(stack![glyph(icon, 20.0), name].colour(ink)).grow(share)
    });
    let ways_on = row![main.grow(1.0), other.map(|other| other.labelled().grow(0.42)), map].gap(gap);
    stack![
        ways_on.least_height(fit.pick([78.0, 64.0, 48.0])),
        row![doors.map(|door| door.grow(1.0))].gap(gap),
        row![tools, unsaved].gap(gap),
    ]
    .gap(gap)
}

/// A game outside the Journey that has not been finished.
#[derive(Clone, Copy)]
enum Unfinished {
    Single,
    Night,
}

/// The one that Continue returns to.
fn unfinished(save: &Save) -> Option<Unfinished> {
    match (save.last_played, &save.game, save.family.night_in_progress()) {
        (LastPlayed::Night, _, Some(_)) | (_, None, Some(_)) => Some(Unfinished::Night),
        (_, Some(_), _) => Some(Unfinished::Single),
        (_, None, None) => None,
    }
}

/// The gold button goes on with whatever was played last. Another game that waits gets a button beside it.
fn ways_on(save: &Save, draft: &Draft) -> (Button, Option<Button>) {
    let traveller = save.traveller();
    let place = traveller.current_place();
    let is_in_mid_try = traveller.under_way(place).is_some();
    let journey = |name| Button::new(name, journey::go_to(place)).description(place.title());
    // Only a single game needs a second button: Game night leads to a night.
    let single = |name| single::other_games(save, 0).map(|action| Button::new(name, action));
    let earlier = single::other_games(save, 1).map(|action| Button::new(say!("other-game"), action));
    let asked_for = single::quick_start(draft).map(|start| Button::new(say!("play"), start));
    let go_on = Button::new(say!("continue"), Action::new(resume));

    use LastPlayed::{Night, Single};
    match (asked_for, save.last_played, unfinished(save)) {
        (Some(play), _, Some(_)) => (go_on, Some(play)),
        (Some(play), _, None) => (play, single(say!("continue"))),
        (None, Night | Single, Some(Unfinished::Night)) => {
            (go_on, single(say!("other-game")).or(Some(journey(say!("play")))))
        }
        (None, Night | Single, Some(Unfinished::Single)) => (go_on, earlier.or(Some(journey(say!("play"))))),
        (None, _, _) if is_in_mid_try => (journey(say!("continue")), single(say!("other-game"))),
        (None, _, _) => (journey(say!("play")), single(say!("continue"))),
    }
}

/// Another window may have played since the button was drawn.
fn resume(world: &mut World) {
    let mut save = world.resource_mut::<Save>();
    save.refresh();
    match (unfinished(&save), &save.game) {
        (Some(Unfinished::Single), Some(game)) => single::resume(game),
        _ => night::resume(),
    }
    .apply(world);
}
