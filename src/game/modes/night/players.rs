//! Who is playing tonight. During a night, this is where people join and leave.

use bevy::prelude::*;
use rand::Rng;

use super::names::NAMES;
use super::options::{OPTIONS, key};
use super::progress::carry_on;
use super::record::RECORD;
use super::standings::STANDINGS;
use super::wording::{self, face, key_of};
use crate::game::gameplay::GameRecord;
use crate::game::modes::moving::offer_to_move;
use crate::game::persistence::Save;
use crate::game::ui::prelude::*;
use crate::model::dice::dice;
use crate::model::family::{Animal, Family, Format, Night, NightRules, Who};
use crate::model::preferences::Offer;
use crate::model::strategy::Level;

pub const PLAYERS: Screen = Screen::page("NightPlayers");

/// The night that has not begun yet. Once it has, the screens change the saved one instead.
#[derive(Resource, Default)]
pub struct NightDraft(Night);

impl NightDraft {
    pub fn night<'a>(&'a self, family: &'a Family) -> &'a Night {
        family.night_in_progress().unwrap_or(&self.0)
    }

    pub fn agree(rules: NightRules) -> Action {
        Action::new(move |world| match world.resource::<Save>().family.night_in_progress() {
            Some(_) => {
                world.resource_mut::<Save>().change(|save| save.family.change_night(|night| night.agree(rules.clone())))
            }
            None => world.resource_mut::<Self>().0.agree(rules.clone()),
        })
    }

    fn toggle_attendance(who: Who) -> Action {
        Action::new(move |world| match world.resource::<Save>().family.night_in_progress() {
            Some(_) => world.resource_mut::<Save>().change(|save| save.family.toggle_attendance(who)),
            None => world.resource_mut::<Self>().0.toggle_attendance(who),
        })
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<NightDraft>()
        .add_systems(OnTransition { exited: Screen::TITLE, entered: PLAYERS }, offer_the_last_night_again)
        .add_screen(PLAYERS, players);
}

pub(super) fn offer_the_last_night_again(save: Res<Save>, mut draft: ResMut<NightDraft>) {
    let last = save.family.nights.last();
    draft.0 =
        last.map_or_else(default, |last| Night { players: last.present(), rules: last.rules.clone(), ..default() });
}

fn begin(world: &mut World) {
    let mut ids = dice(world.resource::<GameRecord>().seed());
    let night = world.resource::<NightDraft>().0.clone();
    let mut save = world.resource_mut::<Save>();
    let id = std::iter::repeat_with(|| ids.next_u32()).find(|&id| save.family.night(id).is_none()).unwrap_or_default();
    let date = (save.today)();
    save.change(|save| save.family.begin_night(id, date, &night.present(), night.rules));
}

fn players(mut ui: Ui, save: Res<Save>, draft: Res<NightDraft>) {
    let family = &save.family;
    let night = draft.night(&save.family);
    let present = night.present();
    let format = night.rules.format;
    let has_begun = family.night_in_progress().is_some();
    let fewest = if has_begun { 2 } else { format.fewest_players() };
    let summary = match format {
        _ if present.len() < fewest => vec![say!("tap-players", fewest = fewest)],
        Format::OneToOne => vec![say!("start-rule", rule = format!("{:?}", night.rules.start)), wording::length(night)],
        Format::Teams | Format::AllOfUs => vec![wording::length(night)],
    };
    let computers_heading = match present.iter().find(|who| who.is_computer()) {
        Some(&computer) => say!("computer-seat-taken", name = family.name_of(computer)),
        None => say!("computer-seat"),
    };
    let mut canvas = ui.canvas("night players");
    let is_low = canvas.viewport.is_low();
    canvas.page(say!("who-is-playing"), &|fit| {
        let animals = Animal::ALL.map(|animal| seat(family, &present, Who::Person(animal), true));
        // Where they have no captions, the heading names the one that plays.
        let computers = Level::ALL.map(|level| seat(family, &present, Who::Computer(level), !fit.is_tight()));
        let summary = summary.iter().map(|words| text(words.clone(), 16.0).colour(MINT));
        let summary = if fit.is_wide { row![summary].wraps().gap(20.0) } else { stack![summary].least_height(40.0) };
        let has_people = present.iter().any(|who| who.animal().is_some());
        let names = offer_to_move(Offer::MoveForName, say!("move-for-name"), Some(Action::open(NAMES)));
        let pages = [
            Button::new(say!("names"), names).enabled(has_people),
            Button::new(say!("options"), Action::open(OPTIONS)),
            Button::new(say!("record"), Action::open(RECORD)),
        ]
        .map(Button::labelled);
        let formats =
            Format::ALL.map(|one| (key("format", &one), say!("format-name", format = format!("{one:?}")), one));
        let formats =
            word_choices(formats, &format, |format| NightDraft::agree(NightRules { format, ..night.rules.clone() }));
        let rivals = match format {
            Format::OneToOne => section(computers_heading.clone(), line(computers)),
            _ => stack![text(say!("format-about", format = format!("{format:?}")), 17.0)].least_height(62.0),
        };
        let body = stack![
            night.is_unplayed().then(|| line(formats)),
            grid(if is_low { 8 } else { 4 }, CARD_GAP, animals.into()).grow(3.0),
            rivals.grow(1.0),
            summary,
            line(pages).gap(GAP),
        ];
        let action = match family.night_in_progress() {
            Some(_) => Button::new(say!("done"), Action::show(STANDINGS)).icon(icon::CHECK),
            None => Button::new(say!("start"), Action::new(begin).then(carry_on()))
                .icon(icon::PLAY)
                .enabled(present.len() >= fewest),
        };
        Page { body: body.gap(fit.pick([GAP, 3.0, 2.0])).grow(1.0), action: main_button(action) }
    });
    canvas.status(&Phrase::List(summary));
}

fn seat(family: &Family, present: &[Who], who: Who, has_caption: bool) -> Element {
    let is_in = present.contains(&who);
    // A computer takes another's seat, so it needs no free one.
    let swaps = who.is_computer() && present.iter().any(|who| who.is_computer());
    let toggle = NightDraft::toggle_attendance(who);
    let picture = face(family, who, if is_in { Mood::Happy } else { Mood::Calm }, 38.0);
    let name =
        if let Who::Computer(level) = who { say!("level-name", level = level.key()) } else { family.name_of(who) };
    Button::new(name.clone(), toggle)
        .key(key_of(who))
        .enabled(is_in || swaps || present.len() < Night::MOST_PLAYERS)
        .choice(is_in, with_caption(picture, has_caption.then(|| Label::name(name, CAPTION))))
}
