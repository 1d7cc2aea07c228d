//! Today's table and Sage's riddle, and those of other days.

mod calendar;
mod share;

use bevy::prelude::*;

use self::calendar::CALENDAR;
use super::guide::{Guide, Trying, go_to, on_strip, wrong_seat};
use super::review_request::review_button;
use crate::game::gameplay::{ModeId, in_mode};
use crate::game::navigation::OpensLinks;
use crate::game::persistence::Save;
use crate::game::plugins::AddOwnPlugins;
use crate::game::table::layout::Layout;
use crate::game::ui::prelude::*;
use crate::game::ui::table::{DrawsAtTable, Inset, ResultCard, ResultOffers, TableLayer};
use crate::model::journey::{Day, Place, Traveller};
use crate::model::options::Options;

const MODE: ModeId = ModeId("daily");

/// The day on the table, or the one that is chosen on the calendar.
#[derive(Resource, Default)]
struct ChosenDay(Day);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ChosenDay>()
        .open_links_with(open)
        .add_to_table(TableLayer::Strip, strip.run_if(in_mode(MODE)))
        .add_to_table(TableLayer::Result, result.run_if(in_mode(MODE)))
        .add_own_plugins(&[calendar::plugin, share::plugin]);
}

/// Leads to today's table or, once that has had its first try, to the calendar. The day is that of the press.
pub fn enter() -> Action {
    Action::new(|world| {
        let mut save = world.resource_mut::<Save>();
        save.refresh();
        let today = save.day();
        let is_done = save.traveller().days.contains_key(&today);
        world.insert_resource(ChosenDay(today));
        if is_done { Action::open(CALENDAR) } else { go_to(Place::Day(today)) }.apply(world);
    })
}

fn open(In(options): In<Options>, mut guide: Guide, mut chosen: ResMut<ChosenDay>) -> bool {
    let Some(Ok(place @ (Place::Day(day) | Place::Riddle(day)))) = Place::linked(&options, guide.save.day()) else {
        return false;
    };
    chosen.0 = day;
    guide.open(MODE, place, &options);
    guide.way_out.0 = vec![calendar_button().icon(icon::CALENDAR)];
    true
}

fn calendar_button() -> Button {
    Button::new(say!("calendar"), Action::show(CALENDAR)).icon(icon::CALENDAR)
}

fn riddle_button(day: Day) -> Button {
    Button::new(say!("riddle"), go_to(Place::Riddle(day))).icon(icon::RIDDLE)
}

/// A streak that has ended is simply not mentioned.
fn tally(traveller: &Traveller, today: Day) -> Phrase {
    match (traveller.streak(today), traveller.days_won().count()) {
        (days @ 2.., _) => say!("streak", days = days),
        (_, days @ 1..) => say!("days-won", days = days),
        _ => say!("daily-come-back"),
    }
}

fn strip(mut ui: Ui, layout: Res<Layout>, trying: Res<Trying>, chosen: Res<ChosenDay>) {
    let words = chosen.0.named_in(match (trying.place, trying.worth) {
        (Place::Riddle(_), 0) => say!("riddle-practice"),
        (Place::Riddle(_), _) => say!("riddle-first-try"),
        (_, 0) => say!("practice-try"),
        _ => say!("first-try"),
    });
    on_strip(&mut ui, &layout, &|_| row![text(words.clone(), 16.0)]);
}

fn result(mut card: ResultCard, trying: Res<Trying>, save: Res<Save>, chosen: Res<ChosenDay>) {
    card.show(&|_| {
        let traveller = save.traveller();
        let is_riddle = trying.place == Place::Riddle(chosen.0);
        let marks = trying.marks();
        let review = review_button(Some(say!("back-to-result")));
        let practise = Button::new(say!("practise"), go_to(trying.place)).icon(icon::RESTART);
        let (mut buttons, footnote) = match trying.worth {
            0 => (vec![practise, review, calendar_button()], say!("only-practice")),
            _ if marks.is_a_win() && is_riddle => (vec![share::button(), calendar_button()], say!("riddle-solved")),
            _ if marks.is_a_win() => (vec![share::button(), calendar_button()], tally(&traveller, save.day())),
            _ => {
                let footnote = wrong_seat(&trying).unwrap_or(say!("daily-come-back"));
                (vec![practise, share::button(), review, calendar_button()], footnote)
            }
        };
        if !is_riddle && traveller.has_riddle(chosen.0) && !traveller.has_had_first_try(Place::Riddle(chosen.0)) {
            buttons.truncate(3);
            buttons.insert(0, riddle_button(chosen.0));
        }
        // The page may have stood open overnight, or a link may have led straight to the riddle.
        let today = save.day();
        if (chosen.0 < today || is_riddle) && !traveller.days.contains_key(&today) {
            buttons.truncate(3);
            buttons.insert(0, Button::new(say!("todays-table"), enter()).icon(icon::PLAY));
        }
        let score =
            Inset { picture: Box::new(move |fit| share::tiles(marks, fit.pick([44.0, 32.0, 24.0]))), words: None };
        ResultOffers { buttons, footnote: Some(footnote), inset: Some(score), ..default() }
    });
}
