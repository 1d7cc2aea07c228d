//! The words and buttons round the house.

use bevy::prelude::*;

use super::plan::HouseLayout;
use super::wandering::{Pointed, Wandering};
use super::{HOUSE, targets};
use crate::game::gameplay::GameRecord;
use crate::game::modes::guide::go_to;
use crate::game::modes::journey::gifts::GIFTS;
use crate::game::modes::journey::goals;
use crate::game::modes::who_is_playing::{self, WHO_IS_PLAYING};
use crate::game::persistence::Save;
use crate::game::render::LateArt;
use crate::game::ui::prelude::*;
use crate::model::coach::Machine;
use crate::model::family::Player;
use crate::model::journey::{Chapter, MOST_STARS, Place, Room, Sight, Stage, Traveller};
use crate::model::options::{Choice, Options};

/// What the card and the gold button say of whatever is pointed at.
struct Invitation {
    title: Phrase,
    says: Phrase,
    button: Button,
    is_open: bool,
}

pub(super) fn plugin(app: &mut App) {
    app.add_screen(HOUSE, screen).add_systems(OnExit(WHO_IS_PLAYING), follow_the_player);
}

/// Another player has come to another place.
fn follow_the_player(mut wandering: ResMut<Wandering>, save: Res<Save>) {
    let is_whole = wandering.is_whole;
    *wandering = Wandering::new(None, &save.traveller());
    wandering.is_whole = is_whole;
}

fn screen(
    mut ui: Ui,
    wandering: Res<Wandering>,
    save: Res<Save>,
    record: Res<GameRecord>,
    mut late_art: ResMut<LateArt>,
) {
    let mut canvas = ui.canvas("house");
    let layout = HouseLayout::new(&canvas.viewport, wandering.is_whole);
    let traveller = save.traveller();
    let room = wandering.room;
    let invitation = invite(wandering.pointed, room, &save, record.seed());
    let Invitation { title, says, button, is_open } = &invitation;
    let host = room.chapter().map(|chapter| Player::Computer(Chapter::all()[chapter].host));
    let spoken = host.as_ref().map_or(says.clone(), |host| host.named_in(say!("banter-spoken", remark = says.clone())));

    if wandering.is_whole {
        let lit = Stage::all().filter(|&stage| traveller.has_won(stage)).count();
        let about = say!("house-about", lit = lit, lamps = Stage::all().count());
        canvas.aloud(about.clone());
        canvas.status(&about);
        canvas.caption(layout.picture, "heading", &say!("journey"));
    } else {
        [title.clone(), spoken.clone()].into_iter().for_each(|line| canvas.aloud(line));
        let about = say!("room-and-idea", room = room.name(), idea = title.clone());
        canvas.status(&Phrase::Sentences(vec![about, spoken.clone()]));
        let speaker = canvas.speaker_button();
        canvas.place(layout.card, &|fit| {
            let goals = match wandering.pointed {
                Pointed::Table(stage) => Some(goals_of(stage, &traveller, fit)),
                Pointed::Sight(Sight::Endless) => {
                    Some(text(say!("endless-best", best = traveller.best_run), 17.0).left())
                }
                Pointed::Sight(_) => None,
            };
            let place = text(room.name(), 16.0).left().colour(MINT).heading().key("heading");
            let name = stack![place, text(title.clone(), 22.0).left().colour(GOLD).key("table-name")];
            let words = text(says.clone(), 18.0).left().captioned(spoken.clone()).key("host");
            let card = stack![row![name.grow(1.0), speaker()].gap(GAP), words, goals.filter(|_| *is_open)];
            card.gap(fit.pick([6.0, 2.0, 0.0])).pad(fit.pick([14.0, 12.0, 10.0]), fit.pick([10.0, 6.0, 4.0])).on_card()
        });
    }
    // Opening every room is for a grown-up, and must not look like the thing to press.
    let action = || if *is_open { main_button(button.clone()) } else { button.clone().tone(Tone::Quiet).labelled() };
    canvas.place(layout.footer, &|_| action().grow(1.0));
    let unsaved = canvas.unsaved_mark();
    canvas.place(layout.bar, &|_| bar(&save, wandering.is_whole, unsaved()));

    let play = is_open.then(|| button.action.clone());
    targets::add(&mut canvas, &wandering, layout.picture, &save, late_art.get("house", &room.key), play);
}

/// It says the same to a screen reader, however much of it there is room to show.
fn goals_of(stage: Stage, traveller: &Traveller, fit: Fit) -> Element {
    let earned = traveller.stars_at(stage);
    let shown = match stage.has_goals() && fit.is_roomy() {
        true => goals::list(earned, fit),
        false => row![stars(earned, MOST_STARS, fit.pick([22.0, 22.0, 14.0]))].at_start(),
    };
    let goals = (1..=MOST_STARS).filter(|_| stage.has_goals()).map(|goal| goals::spoken(goal, earned));
    shown.captioned(Phrase::list([say!("journey-stars", stars = earned)].into_iter().chain(goals))).key("stars")
}

fn invite(pointed: Pointed, room: &Room, save: &Save, seed: u64) -> Invitation {
    let traveller = save.traveller();
    let machine = |machine: Machine| {
        let link = Options { seed: Some(seed), ..Options::with("exhibit", machine.key()).and("journey", &room.key) };
        let button = Button::new(say!("play"), Action::follow_link(link)).icon(icon::PLAY);
        Invitation { title: machine.name(), says: say!("cellar-about", machine = machine.key()), button, is_open: true }
    };
    let (place, tip, why_closed) = match pointed {
        Pointed::Sight(Sight::Nimatron) => return machine(Machine::Nimatron),
        Pointed::Sight(Sight::Nimrod) => return machine(Machine::Nimrod),
        Pointed::Sight(Sight::Endless) => {
            let tip = Phrase::Sentences(vec![say!("endless-tip"), say!("endless-about")]);
            (Place::Endless, tip, (!traveller.may_run()).then(|| say!("endless-closed")))
        }
        Pointed::Table(stage) => {
            let wins = traveller.wins_to_open(stage.chapter);
            let before = Chapter::before(stage.chapter).filter(|_| wins > 0).map(|it| Room::of(Stage::last_of(it)));
            (
                Place::Stage(stage),
                stage.tip(),
                before.map(|it| say!("journey-closed", wins = wins, chapter = it.name())),
            )
        }
    };
    let button = match why_closed {
        Some(_) => {
            let animal = traveller.animal;
            let action = Action::save(move |save| save.travels.of_mut(animal).opens_all = true);
            let text = say!("ask-open-all", name = who_is_playing::name(save));
            Button::new(say!("open-all"), Question { text, yes: say!("yes-open-all"), action }.ask()).icon(icon::KEY)
        }
        None => {
            let name = if traveller.under_way(place).is_some() { say!("continue") } else { say!("play") };
            Button::new(name, go_to(place)).description(place.title()).icon(icon::PLAY)
        }
    };
    Invitation { title: place.title(), is_open: why_closed.is_none(), says: why_closed.unwrap_or(tip), button }
}

fn bar(save: &Save, is_whole: bool, unsaved: Option<Element>) -> Element {
    let quiet = |name, action, icon| Button::new(name, action).icon(icon).tone(Tone::Quiet).icon_only();
    let total = save.traveller().total_stars();
    let who = who_is_playing::button(save).description(say!("journey-stars", stars = total)).tone(Tone::Quiet);
    let score = unsaved.is_none().then(|| row![star(18.0), text(total, 17.0)].gap(1.0));
    let (zoom, symbol) = if is_whole { (say!("this-room"), icon::PLUS) } else { (say!("whole-house"), icon::MAP) };
    row![
        quiet(say!("back"), Action::back(), icon::BACK),
        who.holding(row![who_is_playing::face(save, 36.0), score].gap(2.0)),
        space(),
        unsaved,
        quiet(say!("gifts"), Action::open(GIFTS), icon::GIFT),
        Button::new(zoom, Wandering::zoom()).key("zoom").icon(symbol).tone(Tone::Quiet).icon_only(),
    ]
    .gap(2.0)
}
