//! Who is playing tonight. During a night, this is where people join and leave.

use bevy::prelude::*;
use rand::Rng;

use super::ages::AGES;
use super::formats::{self, FORMATS};
use super::names::NAMES;
use super::options::OPTIONS;
use super::progress::carry_on;
use super::record::RECORD;
use super::standings::STANDINGS;
use super::wording::{self, face, key_of};
use crate::game::gameplay::GameRecord;
use crate::game::modes::moving::offer_to_move;
use crate::game::persistence::Save;
use crate::game::ui::prelude::*;
use crate::model::dice::dice;
use crate::model::family::{Animal, Family, Format, Night, NightRules, NightTables, WarmUp, Who};
use crate::model::preferences::Offer;
use crate::model::sorting::Sort;
use crate::rules::Rule;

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

    /// A computer can only take a seat one to one.
    fn toggle_attendance(who: Who) -> Action {
        Action::run(move |mut draft: ResMut<Self>, mut save: ResMut<Save>| {
            let make_room = |night: &mut Night| {
                night.agree(NightRules {
                    format: if who.is_computer() { Format::OneToOne } else { night.rules.format },
                    ..night.rules.clone()
                });
            };
            if save.family.night_in_progress().is_some() {
                save.change(|save| {
                    save.family.change_night(make_room);
                    save.family.toggle_attendance(who);
                });
            } else {
                make_room(&mut draft.0);
                draft.0.toggle_attendance(who);
            }
        })
    }

    pub fn forget(animal: Animal) -> Action {
        Action::edit(move |draft: &mut Self| draft.0.set_present(Who::Person(animal), false))
    }

    /// Whether the very same people played last time, so that they need not be asked how.
    fn is_as_last_time(&self, family: &Family) -> bool {
        let sorted = |night: &Night| family.youngest_first(night.people_present());
        let has_enough = self.0.present().len() >= self.0.rules.format.fewest_players();
        has_enough && family.nights.last().is_some_and(|last| sorted(last) == sorted(&self.0))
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

/// To whatever has yet to be asked, or else to the table.
pub fn go_on() -> Action {
    Action::new(|world| {
        let (draft, family) = (world.resource::<NightDraft>(), &world.resource::<Save>().family);
        match () {
            () if family.night_in_progress().is_some() => carry_on(),
            () if !family.knows_ages_of(&draft.0.people_present()) => Action::open(AGES),
            () if draft.is_as_last_time(family) || draft.0.present().iter().any(|who| who.is_computer()) => begin(),
            () => Action::open(FORMATS),
        }
        .apply(world);
    })
}

pub fn begin() -> Action {
    Action::run(enter_the_night).then(carry_on())
}

fn enter_the_night(record: Res<GameRecord>, draft: Res<NightDraft>, mut save: ResMut<Save>) {
    let family = &save.family;
    if family.night_in_progress().is_some() {
        return;
    }
    let mut ids = dice(record.seed());
    let id = std::iter::repeat_with(|| ids.next_u32()).find(|&id| family.night(id).is_none()).unwrap_or_default();
    let mut players = draft.0.present();
    // Two keep the seats in which they were chosen.
    if players.len() > 2 {
        players.order_by_key(|&who| (who.is_computer(), family.age_of(who)));
    }
    let rules = draft.0.rules.clone();
    // A child who has played alone may have done so as the usual animal.
    let mut youngest = family.youngest_of(draft.0.people_present()).into_iter().chain([save.settings.player]);
    let known_rule = youngest.find_map(|animal| save.settings.last_rules.get(&animal));
    let misere = known_rule.map_or(draft.0.next_table().0.start().rule() == Rule::Misere, |known| known.misere);
    let is_the_first = family.results().next().is_none() && rules.tables == NightTables::Varied;
    let date = (save.today)();
    save.change(|save| {
        save.family.begin_night(id, date, &players, rules);
        save.family.change_night(|night| night.warm_up = is_the_first.then_some(WarmUp { misere, is_over: false }));
    });
}

fn players(mut ui: Ui, save: Res<Save>, draft: Res<NightDraft>) {
    let family = &save.family;
    let night = draft.night(&save.family);
    let present = night.present();
    let computer = present.iter().copied().find(|who| who.is_computer());
    let is_settled = family.night_in_progress().is_some() || draft.is_as_last_time(family) || computer.is_some();
    let summary = match () {
        () if present.len() < 2 => vec![say!("tap-players")],
        () if !is_settled => vec![say!("players-here", count = present.len())],
        () => computer
            .map(|who| say!("computer-plays", name = family.name_of(who)))
            .into_iter()
            .chain([wording::length(night)])
            .collect(),
    };
    let may_change_format = is_settled && night.is_unplayed() && computer.is_none();
    let mut canvas = ui.canvas("night players");
    canvas.aloud(say!("tap-players"));
    let is_low = canvas.viewport.is_low();
    canvas.page(say!("who-is-playing"), &|fit| {
        let animals = Animal::ALL.map(|animal| seat(family, &present, Who::Person(animal), true));
        let summary = summary.iter().map(|words| text(words.clone(), 17.0).colour(MINT));
        let format = may_change_format.then(|| {
            let name = formats::name(night.rules.format);
            let face = row![text(name.clone(), 18.0), glyph(icon::PENCIL, 18.0)].gap(GAP).pad(GAP, 0.0);
            Button::new(say!("how-shall-we-play"), Action::open(FORMATS)).description(name).card(face)
        });
        let summary = row![format, stack![summary].grow(1.0)].gap(GAP).least_height(TOUCH_TARGET).at_most(520.0);
        let has_people = present.iter().any(|who| who.animal().is_some());
        let names = offer_to_move(Offer::MoveForName, say!("move-for-name"), Some(Action::open(NAMES)));
        let pages = [
            Button::new(say!("names"), names).enabled(has_people),
            Button::new(say!("options"), Action::open(OPTIONS)),
            Button::new(say!("record"), Action::open(RECORD)),
        ]
        .map(|button| button.tone(Tone::Quiet).labelled_at(17.0));
        let columns = if is_low { 8 } else { 4 };
        let body =
            stack![grid(columns, CARD_GAP, animals.into()).grow(1.0), summary, line(pages).gap(GAP).at_most(520.0)];
        let action = match family.night_in_progress() {
            Some(_) => Button::new(say!("done"), Action::show(STANDINGS)).icon(icon::CHECK),
            None => Button::new(say!("start"), go_on()).icon(icon::PLAY).enabled(present.len() >= 2),
        };
        Page { body: body.gap(fit.pick([GAP, 3.0, 2.0])).grow(1.0), action: main_button(action) }
    });
    canvas.status(&Phrase::List(summary));
}

pub fn seat(family: &Family, present: &[Who], who: Who, has_caption: bool) -> Element {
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
