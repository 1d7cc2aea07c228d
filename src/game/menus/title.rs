//! The title screen: a character to greet you, a few big buttons, and a dish of things to play with.

use std::cell::Cell;
use std::rc::Rc;

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::languages;
use super::more::MORE;
use crate::game::gameplay::GameRecord;
use crate::game::modes::single::{CHOOSE_A_GAME, Draft};
use crate::game::modes::{daily, journey, night, post, single, who_is_playing};
use crate::game::narration::Poked;
use crate::game::navigation::Launch;
use crate::game::persistence::Save;
use crate::game::puppets::{friends, host};
use crate::game::table::layout::Layout;
use crate::game::ui::prelude::*;
use crate::model::family::Player;
use crate::model::objects::Objects;
use crate::model::save::LastPlayed;
use crate::rules::NamedTable;

/// What the character says in place of the usual greeting, until the title is left.
#[derive(Resource, Default)]
pub(super) struct HostsTip(pub Option<Phrase>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<HostsTip>()
        .add_systems(OnExit(Screen::TITLE), |mut tip: ResMut<HostsTip>| tip.0 = None)
        .add_screen(Screen::TITLE, (table, room).chain());
}

/// It comes second, so that Tab reaches Play first.
fn room(mut ui: Ui, save: Res<Save>, record: Res<GameRecord>, launch: Res<Launch>, tip: Res<HostsTip>) {
    let mut canvas = ui.canvas("title's room");
    let layout = canvas.viewport.title();
    let player = who_is_playing::button(&save);
    canvas.place(layout.player, &|_| player.clone().bare(who_is_playing::face(&save, TOUCH_TARGET)).grow(1.0));
    canvas.place(layout.globe, &|_| languages::button().tone(Tone::Quiet).icon_only().grow(1.0));
    let host = Player::Computer(host(&save));
    let poke = Button::new(host.name(), Action::send(Poked)).key("scene-host").description(say!("poke"));
    canvas.place(layout.host.area(), &|_| poke.clone().bare(space()).grow(1.0));
    if let Some(problem) = launch.problem.as_ref().filter(|_| record.deals() == 0) {
        let over_the_room = Rect::new(0.0, layout.player.max.y, canvas.viewport.size.x, layout.mat.min.y).inflate(-GAP);
        canvas.place(over_the_room, &|_| {
            text(problem.clone(), 18.0).colour(PROBLEM).pad(12.0, 10.0).on_card().at_most(520.0)
        });
        return canvas.status(problem);
    }
    tip.0.iter().for_each(|words| canvas.also_announce(words));
    let words = tip.0.clone().unwrap_or(say!("tagline"));
    canvas.aloud(host.named_in(say!("banter-spoken", remark = words.clone())));
    let mut bubble = layout.bubble;
    let friends = friends(&save);
    if !friends.is_empty() {
        bubble = Rect::new(bubble.min.x, layout.globe.max.y + 2.0, bubble.max.x, layout.friends.min.y);
        let names = Phrase::list(friends.iter().map(Player::name));
        canvas.caption(layout.friends, "friends", &say!("friends-are-here", names = names));
    }
    canvas.place(bubble, &|fit| row![speech(&host, &words, layout.host.mouth(), fit).key("tagline")].at_start());
}

fn table(mut ui: Ui, save: Res<Save>, draft: Res<Draft>, mut layout: ResMut<Layout>) {
    let mut canvas = ui.canvas("title");
    let title = canvas.viewport.title();
    let mut area = title.mat.inflate(if canvas.viewport.is_low() { -12.0 } else { -18.0 });
    // Clear of the free corner, so that the buttons stay centred.
    let corner = canvas.viewport.free_corner().min;
    if canvas.viewport.is_wide() {
        area.max.x = area.max.x.min(corner.x);
    } else {
        area.max.y = area.max.y.min(corner.y);
    }
    let toy_place = Rc::new(Cell::new(Rect::default()));
    let unsaved = canvas.unsaved_mark();
    canvas.status(&say!("game-name"));
    let (gold, _) = ways_on(&save, &draft);
    canvas.aloud(say!("gold-button-says", button = gold.name));
    canvas.place(title.logo, &|_| logo().grow(1.0));
    canvas.place(area, &|fit| {
        let placed = toy_place.clone();
        let toys = picture(70.0, 70.0, move |_, area| placed.set(area));
        let house = house(fit.pick([if fit.is_wide { 110.0 } else { 84.0 }, 64.0, 48.0])).read_last();
        let quiet = stack![more_button(&save), unsaved()].gap(GAP).read_last();
        let buttons = buttons(&save, &draft, fit);
        if fit.is_wide {
            row![house, toys.grow(fit.pick([0.8, 0.8, 0.2])), stack![buttons].grow(1.2), quiet]
                .gap(fit.pick([16.0, 8.0, 4.0]))
                .grow(1.0)
        } else {
            let things = row![house, toys.grow(1.0), quiet].gap(GAP).grow(1.0);
            stack![things, buttons.at_most(380.0)].gap(10.0).grow(1.0)
        }
    });
    let dish = toy_place.get().inflate(-4.0).square();
    if layout.toy_dish != dish {
        layout.toy_dish = dish;
        canvas.keep_awake();
    }
}

/// It is as large as fits.
fn logo() -> Element {
    let logo = picture(0.0, 40.0, |canvas, area| {
        // A sign, since gold would not show on every wall.
        let sign = area.at_most(350.0, 96.0);
        canvas.plate(sign, 16.0, SHADE);
        // Trying one size after another would rasterise the letters at each, and hold up the first frame.
        let widest = 16.0 * (sign.width() - 24.0) / canvas.width_of(&say!("game-name"), 16.0);
        let name = Label::new(say!("game-name"), widest.min(0.75 * sign.height()).floor());
        canvas.write_with_shadow(sign.at_most(sign.width() - 20.0, f32::MAX), &name.colour(GOLD), Color32::BLACK);
    });
    logo.captioned(say!("game-name")).heading()
}

/// A toy on the table, which is the door to the Journey's house.
fn house(size: f32) -> Element {
    let house = picture(size, size, |canvas, area| canvas.drawing(area, art::HOUSE));
    stack![Button::new(say!("journey"), journey::look_at_house()).key("scene-journey").bare(house)]
}

/// With a letter under it while a message waits.
fn more_button(save: &Save) -> Element {
    let more = Button::new(say!("more"), Action::open(MORE));
    let face = stack![glyph(icon::MORE, 22.0), Element::from(Label::short(say!("more"), 16.0))].pad(GAP, 0.0);
    let letter = Some(post::button(save)).filter(|letter| letter.description.is_some());
    stack![more.card(face), letter.map(|letter| letter.card(glyph(icon::LETTER, 26.0).colour(GOLD)))].gap(GAP)
}

/// The way on, over the other ways to play.
fn buttons(save: &Save, draft: &Draft, fit: Fit) -> Element {
    let gap = fit.pick([10.0, 8.0, 5.0]);
    let (main, other) = ways_on(save, draft);
    let name =
        row![glyph(icon::PLAY, 28.0), Element::from(Label::short(main.name.clone(), fit.pick([32.0, 28.0, 24.0])))];
    let has_one_line = fit.is_wide && fit.is_tight();
    let whereto = main.description.clone().filter(|_| other.is_none() && !has_one_line);
    let main = main.tone(Tone::Main).holding(stack![name.gap(5.0), whereto.map(|words| text(words, 16.0))]);
    let door = |button: Button, icon| {
        let name = Element::from(Label::short(button.name.clone(), 17.0));
        let face = if has_one_line { stack![] } else { row![].gap(5.0) };
        button
            .holding(face.and([glyph(icon, fit.pick([26.0, 22.0, 20.0])), name]).pad(0.0, fit.pick([9.0, 2.0, 0.0])))
            .grow(1.0)
    };
    let doors = [
        door(Button::new(say!("game-night"), Action::open(night::first_screen(save))), icon::FRIENDS),
        door(Button::new(say!("todays-table"), daily::enter()), icon::CALENDAR),
    ];
    let others =
        if has_one_line { row![classics(fit).grow(1.8), doors] } else { stack![classics(fit), row![doors].gap(gap)] };
    let ways_on = row![main.grow(1.0), other.map(|other| other.labelled().grow(0.42))].gap(gap);
    stack![ways_on.least_height(fit.pick([78.0, 60.0, 48.0])), others.gap(gap)].gap(gap)
}

/// It names the three classic tables.
fn classics(fit: Fit) -> Element {
    let names = NamedTable::classics().map(|table| single::short_name(table.game().start()));
    let samples = NamedTable::classics().into_iter().zip(names.clone()).map(|(table, name)| {
        let objects = Objects::usual_for(table.game().start());
        let sample =
            picture(20.0, 22.0, move |canvas, area| canvas.object(area, objects, usize::from(table.rows.len() == 1)));
        row![(!fit.is_tight()).then_some(sample), text(name, 16.0).colour(FAINT_INK)].gap(2.0)
    });
    let face = stack![
        Element::from(Label::short(say!("choose-a-game"), fit.pick([20.0, 20.0, 17.0]))),
        row![samples].wraps().gap(8.0)
    ];
    let button = Button::new(say!("choose-a-game"), Action::open(CHOOSE_A_GAME)).description(Phrase::list(names));
    button.holding(face.pad(0.0, fit.pick([5.0, 2.0, 0.0])))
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
    let journey = |name| Button::new(name, journey::set_off(place)).description(place.title());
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
        (None, Single, None) if let Some(next) = single::next_game(save) => (next, single(say!("other-game"))),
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
