//! The map: one chapter at a time, laid on its own cloth.

use bevy::prelude::*;

use super::chapter_strip::chapter_strip;
use super::gifts::GIFTS;
use super::trail::{endless_trail, trail};
use super::{go_to, goals};
use crate::game::frame::FrameSet;
use crate::game::modes::who_is_playing;
use crate::game::persistence::Save;
use crate::game::table::ShownDecor;
use crate::game::ui::prelude::*;
use crate::model::family::{Player, Seat, Who};
use crate::model::journey::{Chapter, MOST_STARS, Place, Stage, Traveller};

pub const MAP: Screen = Screen::page("Map");

/// The table that the map points at. `None` is the endless run, which has the page after the last chapter.
#[derive(Resource, Clone, Copy, Default)]
pub struct Pointed(pub Option<Stage>);

impl Pointed {
    pub fn page(self) -> usize {
        self.0.map_or(Chapter::all().len(), |stage| stage.chapter)
    }

    /// The run has the host and the look of the summit.
    fn chapter(self) -> &'static Chapter {
        self.0.unwrap_or_else(Stage::summit).chapter()
    }

    pub fn action(self) -> Action {
        Action::new(move |world| world.insert_resource(self))
    }
}

pub(super) fn plugin(app: &mut App) {
    let lay_cloth = |mut shown_decor: ResMut<ShownDecor>, pointed: Res<Pointed>| {
        shown_decor.page = Some((MAP, pointed.chapter().decor))
    };
    app.init_resource::<Pointed>()
        .add_systems(OnEnter(MAP), (point_ahead, lay_cloth).chain())
        .add_systems(Update, lay_cloth.run_if(in_state(MAP)).in_set(FrameSet::Follow))
        .add_screen(MAP, map);
}

/// After a question or the gifts, the map stays where it was.
fn point_ahead(mut moves: MessageReader<StateTransitionEvent<Screen>>, mut pointed: ResMut<Pointed>, save: Res<Save>) {
    if !moves.read().last().and_then(|last| last.exited).is_some_and(|from| [GIFTS, CONFIRM].contains(&from)) {
        pointed.0 = save.traveller().next_place().stage();
    }
}

fn map(mut ui: Ui, save: Res<Save>, pointed: Res<Pointed>) {
    let traveller = save.traveller();
    let pointed = *pointed;
    let name = save.family.name_of(Who::Person(traveller.animal));
    let why_closed = why_closed(pointed, &traveller);
    let place = pointed.0.map_or(Place::Endless, Place::Stage);
    let action = match why_closed {
        Some(_) => {
            let animal = traveller.animal;
            let action = Action::save(move |save| save.travels.of_mut(animal).opens_all = true);
            let question =
                Question { text: say!("ask-open-all", name = name.clone()), yes: say!("yes-open-all"), action };
            Button::new(say!("open-all"), question.ask()).icon(icon::KEY)
        }
        None if traveller.under_way(place).is_some() => Button::new(say!("continue"), go_to(place)).icon(icon::PLAY),
        None => Button::new(say!("play"), go_to(place)).icon(icon::PLAY),
    };
    let says = why_closed.clone().unwrap_or(pointed.0.map_or(say!("endless-tip"), Stage::tip));
    let heading = pointed.0.map_or(say!("endless-run"), |stage| stage.chapter().title());

    let mut canvas = ui.canvas("map");
    canvas.aloud(Player::Computer(pointed.chapter().host).named_in(say!("banter-spoken", remark = says.clone())));
    canvas.aloud(if pointed.0.is_some() { say!("goals") } else { say!("endless-about") });
    canvas.page(heading, &|fit| {
        let gap = fit.pick([8.0, 4.0, 3.0]);
        let is_open = why_closed.is_none();
        let (way, card) = match pointed.0 {
            Some(stage) => (trail(stage, &traveller, is_open, fit), table_card(stage, &traveller, fit)),
            None => (endless_trail(is_open, fit), run_card(traveller.best_run)),
        };
        let card = card.pad(fit.pick([12.0, 8.0, 6.0]), fit.pick([8.0, 4.0, 2.0])).on_felt(13.0);
        let chapter_strip = chapter_strip(pointed, &traveller);
        let host = host(pointed.chapter(), says.clone(), fit);
        let tools = tools(&save, fit);
        let body = if fit.is_wide {
            let left = stack![chapter_strip, way.grow(1.0), host];
            let right = stack![card.up_to(170.0), tools];
            row![left.gap(gap).grow(1.35), right.gap(gap).grow(1.0)].gap(2.0 * gap)
        } else {
            stack![chapter_strip, host, way.grow(1.0), card, tools].gap(gap)
        };
        // Opening every chapter is for a grown-up, and must not look like the thing to press.
        let action = if is_open { main_button(action.clone()) } else { action.clone().tone(Tone::Quiet).labelled() };
        Page { body: body.grow(1.0), action }
    });
}

fn why_closed(pointed: Pointed, traveller: &Traveller) -> Option<Phrase> {
    let Some(Stage { chapter, .. }) = pointed.0 else { return (!traveller.may_run()).then(|| say!("endless-closed")) };
    let wins = traveller.wins_to_open(chapter);
    let before = Chapter::before(chapter)?;
    (wins > 0).then(|| say!("journey-closed", wins = wins, chapter = Chapter::all()[before].title()))
}

fn host(chapter: &Chapter, says: Phrase, fit: Fit) -> Element {
    let host = Player::Computer(chapter.host);
    let side = fit.pick([58.0, 46.0, 40.0]);
    let spoken = host.named_in(say!("banter-spoken", remark = says.clone()));
    let words = text(says, 17.0).colour(INK).pad(fit.pick([10.0, 7.0, 4.0]), 2.0);
    let bubble =
        words.paint(|canvas, area| canvas.speech_bubble(area, area.center().with_x(area.max.x + 8.0))).grow(1.0);
    row![bubble, avatar(Some(host), Mood::Happy, seat_colour(Seat::Guest), side)].gap(7.0).captioned(spoken).key("host")
}

fn table_card(stage: Stage, traveller: &Traveller, fit: Fit) -> Element {
    let name = text(stage.title(), 20.0).left().colour(GOLD).key("table-name");
    let earned = traveller.stars_at(stage);
    let plain = || row![stars(earned, MOST_STARS, 26.0)].at_start().captioned(say!("journey-stars", stars = earned));
    stack![name, if stage.has_goals() { goals::list(earned, fit) } else { plain() }].gap(fit.pick([3.0, 1.0, 0.0]))
}

fn run_card(best: u32) -> Element {
    stack![text(say!("endless-best", best = best), 20.0).left().colour(GOLD), text(say!("endless-about"), 16.0).left()]
}

fn tools(save: &Save, fit: Fit) -> Element {
    let total = save.traveller().total_stars();
    let face = who_is_playing::face(save, 36.0);
    let who = who_is_playing::button(save).description(say!("journey-stars", stars = total));
    let gifts = (!fit.is_tight()).then(|| Element::from(Label::short(say!("gifts"), 18.0)));
    let gifts = row![glyph(icon::GIFT, 22.0), gifts].gap(5.0);
    row![
        who.card(row![face, star(20.0), text(total, 18.0)].gap(4.0)).grow(1.0),
        Button::new(say!("gifts"), Action::open(GIFTS)).card(gifts).grow(1.0),
    ]
    .gap(fit.pick([8.0, 5.0, 4.0]))
}
